//! The emulator and palmc's kernels could share a wrong idea of the tensor cores' layouts. So it must
//! also run matmuls that XLA generates with Triton.

use itertools::{Itertools, iproduct};
use palmc_emulator::{Kernel, Launch};
use palmc_ir::DType;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::array::{Array, between};
use crate::common::{Scratch, assert_contains, command, contents, relative_error, run};

/// Its name; its rows, columns and depth; each operand's strides, first of the rows or columns and then
/// of the sum; and a part of its text.
type Matmul<'a> = (&'a str, [usize; 3], [[usize; 2]; 2], &'a str);

#[test]
fn it_runs_the_matmuls_of_xla() {
    let matmuls = [
        ("gemm_fusion_dot_2", [32, 96, 64], [[64, 1], [64, 1]], "x4.shared"),
        ("gemm_fusion_dot_13", [96, 64, 32], [[1, 96], [1, 64]], "trans.shared"),
    ];
    compare("vocab=96,seq=32 --cluster a100:1", "", matmuls);
}

#[test]
fn it_runs_those_for_hopper() {
    let blocks = "--xla_gpu_experimental_force_split_k=1 --xla_gpu_override_gemm_autotuner=\
                  'block_m:64 block_n:128 block_k:64 num_stages:1 num_warps:4 num_ctas:1'";
    // A `wgmma` ends with whether each operand is transposed.
    let matmuls = [
        ("gemm_fusion_dot_2", [64, 256, 64], [[64, 1], [64, 1]], ", 1, 1, 0, 0;"),
        ("gemm_fusion_dot_17", [64, 128, 64], [[1, 64], [1, 128]], ", 1, 1, 1, 1;"),
    ];
    compare("vocab=256,seq=64 --cluster h100:1", blocks, matmuls);
}

fn compare(arguments: &str, flags: &str, matmuls: [Matmul; 2]) {
    let scratch = Scratch::new();
    let flags = format!(
        "{flags} --xla_dump_to={} --xla_dump_emitter_re=ptx --xla_gpu_enable_triton_gemm=true \
         --xla_gpu_cublas_fallback=false --xla_gpu_gemm_rewrite_size_threshold=0",
        scratch.path("")
    );
    let model = "tests/models/two-matmuls.palm --set embed=64,hidden=128,batch=1";
    let mut compile = command(&format!("compile {model},{arguments} --kernels none --aot"));
    assert_eq!(run(compile.env("XLA_FLAGS", flags)).status, Some(0));
    let files =
        contents(scratch.path("")).into_iter().filter_map(|(_, it)| String::from_utf8(it).ok());
    let files = files.collect_vec();
    let find = |text: String| files.iter().find(|file| file.contains(&text)).expect(&text);

    for (name, [rows, columns, depth], [left, right], part) in matmuls {
        let (ptx, start) = (find(format!(".entry {name}(")), format!("{name} grid"));
        assert_contains(ptx, part);
        let line = between(find(start.clone()), &start, "\n");
        let [blocks, threads, shared_bytes] =
            [(": [", ","), ("threads: [", ","), ("memory: ", " ")]
                .map(|(start, end)| between(line, start, end).parse().unwrap());

        let mut random = ChaCha8Rng::seed_from_u64(0);
        let [a, b] = [rows, columns].map(|len| {
            Array::from_fn(DType::Bf16, vec![(len * depth) as u64], || {
                random.random_range(-1.0..1.0)
            })
        });
        let mut product = Array::poisoned(&format!("tensor<{rows}x{columns}xf32>"));
        let launch = Launch { blocks: blocks as u64, threads, shared_bytes };
        ptx.parse::<Kernel>()
            .unwrap()
            .run(&launch, &[&a.bytes, &b.bytes], &mut [&mut product.bytes])
            .unwrap();
        let [a, b] = [a, b].map(|it| it.floats());
        let expected = iproduct!(0..rows, 0..columns).map(|(row, column)| {
            (0..depth)
                .map(|at| a[row * left[0] + at * left[1]] * b[column * right[0] + at * right[1]])
                .sum()
        });
        assert!(relative_error(&product.floats(), &expected.collect_vec()) < 1e-6, "{name}");
    }
}
