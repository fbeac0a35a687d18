//! Hopper's `wgmma`, with both operands in shared memory. Each warp computes its own rows, and at once.

use crate::block::Thread;
use crate::memory::{MANY, Moment, Shared};
use crate::{Counts, Fault};

const DEPTH: usize = 16;
const RUN_BYTES: usize = 16;

/// `place` is the warp's among the four. Returns the runs of shared memory that stay in use until the
/// product is waited for.
pub fn multiply(
    operands: &[Vec<usize>],
    (place, warp): (usize, &mut [Thread]),
    shared: &mut Shared,
    barriers: u32,
    counts: &mut Counts,
) -> Result<Vec<(u64, usize)>, Fault> {
    let [left, right, adds, scales @ .., left_is_transposed, right_is_transposed] =
        [1, 2, 3, 4, 5, 6, 7].map(|at| warp[0].registers[operands[at][0]]);
    if scales != [1; 2] {
        return Err("negated operands are not emulated".into());
    }
    let (sums, mut runs) = (&operands[0], Vec::new());
    let mut read = |descriptor, is_transposed, first: usize, count: usize| {
        let mut matrix = vec![[0_f32; DEPTH]; count];
        for run in 0..2 * count {
            let (free, deep) =
                if is_transposed { (run / DEPTH * 8, run % DEPTH) } else { (run / 2, run % 2 * 8) };
            let address = address(descriptor, is_transposed, first + free, deep)?;
            let bytes = shared.lend(Moment { thread: MANY, barriers }, address, RUN_BYTES)?;
            for (at, &[low, high]) in bytes.as_chunks().0.iter().enumerate() {
                let (free, deep) =
                    if is_transposed { (free + at, deep) } else { (free, deep + at) };
                matrix[free][deep] = f32::from_le_bytes([0, 0, low, high]);
            }
            runs.push((address, RUN_BYTES));
        }
        Ok::<_, Fault>(matrix)
    };
    let left = read(left, left_is_transposed == 1, 16 * place, 16)?;
    let right = read(right, right_is_transposed == 1, 0, 2 * sums.len())?;
    counts.products += sums.len() as u64 / 4;
    for (lane, thread) in warp.iter_mut().enumerate() {
        for (at, &register) in sums.iter().enumerate() {
            let (row, column) = (lane / 4 + 8 * (at / 2 % 2), at / 4 * 8 + 2 * (lane % 4) + at % 2);
            let (terms, sum) =
                (left[row].iter().zip(&right[column]), &mut thread.registers[register]);
            let start = if adds & 1 == 1 { f32::from_bits(*sum as u32) } else { 0.0 };
            *sum = terms.fold(start, |sum, (a, b)| sum + a * b).to_bits().into();
        }
    }
    Ok(runs)
}

/// Where an element lies in the "canonical layouts" with a swizzle of 128 bytes.
fn address(descriptor: u64, is_transposed: bool, free: usize, deep: usize) -> Result<u64, Fault> {
    if descriptor >> 46 != 1 << 16 {
        return Err("only the swizzle of 128 bytes is emulated".into());
    }
    let [start, leading, stride] =
        [0, 16, 32].map(|bit| (descriptor >> bit & 0x3fff) as usize * 16);
    let offset = match is_transposed {
        true => free / 64 * leading + free % 64 * 2 + deep / 8 * stride + deep % 8 * 128,
        false => free / 8 * stride + free % 8 * 128 + deep * 2,
    };
    let plain = (start + offset) as u64;
    Ok(plain ^ (plain >> 7 & 7) << 4)
}
