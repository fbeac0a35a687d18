//! The grouped matmul and its gradient against sums in f64, however the rows fall to the matrices.

use itertools::{Itertools, iproduct};
use palmc_emulator::Counts;
use palmc_ir::{DType, Kernels};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::device::{Device, card, linked};
use crate::array::{self, Array};
use crate::common::{assert_contains, relative_error};
use crate::program::{Grouped, Program};

/// One has `mma.sync`, and the other `wgmma`.
const CARDS: [&str; 2] = ["a100", "h100"];

/// `sizes` are each matrix's rows, and then those that pick none.
fn compare(sizes: &[usize], widths: [usize; 2], dtype: DType) -> Vec<(String, Counts)> {
    CARDS.into_iter().flat_map(|chip| run(chip, sizes, widths, dtype, "").unwrap()).collect()
}

/// The first kernel lacks the op `removed`, once.
fn run(
    chip: &str,
    sizes: &[usize],
    [inputs, outputs]: [usize; 2],
    dtype: DType,
    removed: &str,
) -> Result<Vec<(String, Counts)>, String> {
    let indices = sizes.iter().enumerate().flat_map(|(at, &size)| vec![at; size]).collect_vec();
    let (rows, matrices) = (indices.len(), sizes.len() - 1);
    let (mut program, mut random) = (Program::default(), ChaCha8Rng::seed_from_u64(0));
    let results = program.add_grouped(Grouped { rows, matrices, inputs, outputs, dtype });
    let mut arguments = [vec![rows, inputs], vec![matrices, inputs, outputs], vec![rows, outputs]]
        .map(|shape| shape.into_iter().map(|len| len as u64).collect())
        .map(|shape| Array::from_fn(DType::Bf16, shape, || random.random_range(-1.0..1.0)))
        .to_vec();
    // What a row holds that picks nothing must reach no result.
    for (at, width) in [(0, inputs), (2, outputs)] {
        arguments[at].bytes[2 * width * (rows - sizes[matrices])..].fill(0xff);
    }
    let [x, stack, y] = [0, 1, 2].map(|at| arguments[at].floats());
    let mut each = indices.iter();
    arguments.push(Array::from_fn(DType::I32, vec![rows as u64], || *each.next().unwrap() as f32));

    let mut expected = [y.len(), x.len(), stack.len()].map(|len| vec![0.0; len]);
    for (row, input, output) in iproduct!(0..rows - sizes[matrices], 0..inputs, 0..outputs) {
        let (in_x, in_y) = (row * inputs + input, row * outputs + output);
        let in_stack = (indices[row] * inputs + input) * outputs + output;
        expected[0][in_y] += f64::from(x[in_x] * stack[in_stack]);
        expected[1][in_x] += f64::from(y[in_y] * stack[in_stack]);
        expected[2][in_stack] += f64::from(x[in_x] * y[in_y]);
    }

    let device = Device::new();
    let mut module = program.module(&card(chip), Kernels::Auto, results);
    module.kernels[0].mlir = module.kernels[0].mlir.replacen(removed, "", 1);
    let module = device.emulating(&linked(module, chip));
    let found = array::run(&module, &arguments).map_err(|error| error.to_string())?;
    for (found, expected) in found.iter().zip_eq(expected) {
        let expected = expected.into_iter().map(|it| it as f32).collect_vec();
        let error = relative_error(&found.floats(), &expected);
        assert!(error < if dtype == DType::F32 { 1e-6 } else { 3e-3 }, "{sizes:?}: {error}");
    }
    let launches = device.launches();
    assert_eq!(launches.len(), 3);
    assert!(launches.iter().all(|(_, counts)| counts.bank_conflicts == 0), "{launches:?}");
    Ok(launches)
}

#[test]
fn uneven_groups_and_odd_widths() {
    compare(&[131, 0, 1, 170, 0, 9], [328, 264], DType::F32);
    compare(&[3, 5, 0], [13, 130], DType::Bf16);
    compare(&[0, 1, 0, 0], [8, 3], DType::F32);
}

#[test]
fn the_work_is_that_of_the_picked_rows_however_they_fall() {
    for sizes in [[128, 128, 0, 0, 200], [0, 0, 256, 0, 200]] {
        for (kernel, counts) in compare(&sizes, [256, 256], DType::Bf16) {
            assert_eq!(counts.products * 16 * 16 * 8, 256 * 256 * 256, "{kernel}");
        }
    }
}

#[test]
fn a_kernel_that_lacks_a_fence_or_a_wait_fails() {
    for removed in [
        "nvvm.cp.async.wait.group 1",
        "nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}",
        "gpu.barrier",
        "nvvm.wgmma.wait.group.sync.aligned 1",
        "nvvm.wgmma.wait.group.sync.aligned 0",
    ] {
        let fault = run("h100", &[8, 0], [320, 8], DType::Bf16, removed).expect_err(removed);
        assert_contains(&fault, "a race");
    }
}
