use fastrand::Rng;
use palmc_ir::cpu::{Kernel, Matmul};

use crate::support::{Memory, Tensor, axes, float};

pub struct Case {
    pub memory: Memory,
    pub matmul: Matmul,
    tensors: [Tensor; 3],
}

/// Takes the lengths of the batch, the rows, the columns and the depth.
pub fn case(rng: &mut Rng, groups: [&[u64]; 4]) -> Case {
    let mut lengths = Vec::new();
    let [batch, rows, columns, depth] = groups.map(|group| axes(&mut lengths, group));
    let mut memory = Memory::new(lengths.clone());
    let mut operand = |rng: &mut Rng, free: &[usize]| {
        let order = if rng.bool() { [&batch, free, &depth] } else { [&batch, &depth, free] };
        let dtype = float(rng);
        memory.random(rng, &order.concat(), dtype)
    };
    let (left, right) = (operand(rng, &rows), operand(rng, &columns));
    let (dtype, adds) = (float(rng), rng.bool());
    let result = memory.output(rng, &[&batch[..], &rows, &columns].concat(), dtype);
    if adds {
        memory.fill(&result, |_| rng.f64());
    }
    let tensors = [left, right, result];
    let [left, right, result] = tensors.clone().map(|it| it.view);
    let matmul = Matmul { lengths, batch, rows, columns, depth, left, right, result, adds };
    Case { memory, matmul, tensors }
}

fn check(rng: &mut Rng, groups: [&[u64]; 4]) {
    let Case { memory, matmul, tensors: [left, right, result] } = case(rng, groups);
    let depth = memory.indices(&[], &matmul.depth);
    let along = |tensor: &Tensor, free: &[usize]| -> Vec<Vec<f64>> {
        let line = |index: Vec<u64>| {
            memory.indices(&index, &matmul.depth).iter().map(|at| memory.get(tensor, at)).collect()
        };
        memory.indices(&[], &[&matmul.batch, free].concat()).into_iter().map(line).collect()
    };
    let (rows, columns) = (along(&left, &matmul.rows), along(&right, &matmul.columns));
    let number = |index: &[u64], free: &[usize]| {
        let axes = matmul.batch.iter().chain(free);
        axes.fold(0, |number, &axis| number * matmul.lengths[axis] + index[axis]) as usize
    };
    let after = memory.after(&Kernel::Matmul(matmul.clone().into()));
    after.check(&format!("{matmul:?}"), &result, |index| {
        let (row, column) =
            (&rows[number(index, &matmul.rows)], &columns[number(index, &matmul.columns)]);
        let start = if matmul.adds { memory.get(&result, index) } else { 0.0 };
        let sum: f64 = row.iter().zip(column).map(|(a, b)| a * b).sum();
        (start + sum, 2e-7 + 1e-7 * depth.len() as f64)
    });
}

#[test]
fn small_products_of_any_layout_match_f64() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..400 {
        let group = |most: u64| match rng.u8(..4) {
            0 => vec![],
            1 => vec![rng.u64(1..4), rng.u64(1..=most / 2)],
            _ => vec![rng.u64(1..=most)],
        };
        let groups = [3, 30, 70, 40].map(group);
        check(rng, groups.each_ref().map(Vec::as_slice));
    }
}

#[test]
fn products_of_several_blocks_and_tasks_match_f64() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..3 {
        check(rng, [&[], &[101], &[275], &[613]]);
        check(rng, [&[], &[2, 1061], &[19], &[23]]);
        check(rng, [&[2], &[7], &[320], &[3, 401]]);
    }
}

#[test]
fn a_few_rows_times_a_large_matrix_match_f64() {
    let rng = &mut Rng::with_seed(3);
    for rows in [1, 1, 1, 1, 2, 3, 4, 4, 5, 8, 19, 19, 64, 64, 75, 75] {
        check(rng, [&[], &[rows], &[907], &[333]]);
    }
}
