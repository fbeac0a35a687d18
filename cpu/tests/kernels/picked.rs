use fastrand::Rng;
use palmc_ir::DType;
use palmc_ir::cpu::{Kernel, Matmul, PickedMatmul};

use crate::support::{Memory, Tensor, axes, float};

pub struct Case {
    pub memory: Memory,
    pub matmul: PickedMatmul,
    /// The operands, the result and the indices.
    tensors: [Tensor; 4],
}

/// Takes the numbers of matrices, of tokens, and of a matrix's inputs and outputs. Each token picks
/// twice, with a row for each pick or one for both.
pub fn case(rng: &mut Rng, [matrices, tokens, inputs, outputs]: [u64; 4]) -> Case {
    let mut lengths = Vec::new();
    let [batch, picking, inputs, columns] =
        [&[matrices][..], &[tokens, 2], &[inputs], &[outputs]].map(|it| axes(&mut lengths, it));
    let (mut memory, scatters, adds) = (Memory::new(lengths.clone()), rng.bool(), rng.bool());
    let of_rows = [&picking[..rng.usize(1..=2)], &inputs].concat();
    let of_stack =
        if rng.bool() { [&batch[..], &inputs, &columns] } else { [&batch[..], &columns, &inputs] };
    let (of_stack, of_product) = (of_stack.concat(), [&picking[..], &columns].concat());
    let [of_right, of_result] =
        if scatters { [of_product, of_stack] } else { [of_stack, of_product] };
    let [left, right] = [of_rows, of_right].map(|axes| {
        let dtype = float(rng);
        memory.random(rng, &axes, dtype)
    });
    let dtype = float(rng);
    let result = memory.output(rng, &of_result, dtype);
    memory.fill(&result, |_| if adds { rng.f64() } else { f64::NAN });
    // Some rows pick nothing, and in some cases most matrices get no row.
    let (indices, end) = (memory.input(rng, &picking, DType::I32), rng.i64(1..matrices as i64 + 2));
    memory.fill(&indices, |_| rng.i64(-1..end) as f64);

    let tensors = [left, right, result, indices];
    let [left, right, result, indices] = tensors.clone().map(|it| it.view);
    let [rows, depth] = if scatters { [inputs, picking] } else { [picking, inputs] };
    let matmul = Matmul { lengths, batch, rows, columns, depth, left, right, result, adds };
    Case { memory, matmul: PickedMatmul { matmul, indices, scatters }, tensors }
}

fn check(rng: &mut Rng, sizes: [u64; 4]) {
    let Case { memory, matmul: picked, tensors: [left, right, result, indices] } = case(rng, sizes);
    let PickedMatmul { matmul, scatters, .. } = &picked;
    let after = memory.after(&Kernel::PickedMatmul(picked.clone().into()));
    after.check(&format!("{picked:?}"), &result, |index| {
        let depth = memory.indices(index, &matmul.depth);
        let tolerance = 2e-7 + 1e-7 * depth.len() as f64;
        let terms = depth.into_iter().filter_map(|mut at| {
            let pick = u64::try_from(memory.get(&indices, &at) as i64).ok()?;
            let counts = if *scatters { pick == at[0] } else { pick < sizes[0] };
            at[0] = pick;
            counts.then(|| memory.get(&left, &at) * memory.get(&right, &at))
        });
        let start = if matmul.adds { memory.get(&result, index) } else { 0.0 };
        (start + terms.sum::<f64>(), tolerance)
    });
}

#[test]
fn any_routing_in_any_layout_matches_f64() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..200 {
        let sizes = [9, 14, 20, 40].map(|most| rng.u64(1..=most));
        check(rng, sizes);
    }
}

#[test]
fn groups_of_several_blocks_and_tasks_match_f64() {
    let rng = &mut Rng::with_seed(2);
    for sizes in [[1, 2300, 5, 7], [2, 9, 600, 19], [2, 9, 11, 1100], [16, 1, 70, 300]].repeat(3) {
        check(rng, sizes);
    }
}
