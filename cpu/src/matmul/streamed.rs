//! An inner kernel for a left operand that is read only once, as the weights are for a few dozen tokens.
//! It fetches the next strip line by line while it sums: a processor drops prefetches that come all at once.

#![allow(unsafe_code)]

use std::{array, slice};

use crate::Isa;
use crate::matrix::{Matrix, Product, stretches};

pub const ROWS: usize = 6;
/// The `f32`s of a cache line.
const LINE: usize = 16;

/// As [`Isa::multiply`], with the same result.
///
/// # Safety
/// The same. The product must have [`ROWS`] whole rows, and at most a tile's columns.
pub unsafe fn multiply(isa: Isa, product: Product, coming: Matrix) {
    isa.vectorised(
        #[inline(always)]
        // SAFETY: passed on from the caller.
        || unsafe {
            match product.size[1].div_ceil(LINE) {
                1 => tile::<LINE>(isa, product, coming),
                2 => tile::<{ 2 * LINE }>(isa, product, coming),
                3 => tile::<{ 3 * LINE }>(isa, product, coming),
                _ => tile::<{ 4 * LINE }>(isa, product, coming),
            }
        },
    );
}

#[inline(always)]
unsafe fn tile<const WIDTH: usize>(isa: Isa, product: Product, coming: Matrix) {
    let Product { size: [_, columns, depth], left, right, result, adds } = product;
    let next: [_; ROWS] = array::from_fn(|row| coming.address(row.min(coming.height() - 1)));
    let (element, mut sums) = (coming.dtype().bytes() as usize, [[0.0; WIDTH]; ROWS]);
    for line in stretches(depth, LINE) {
        next.iter().for_each(|row| isa.prefetch(row.wrapping_add(line.start * element), 1));
        for at in line {
            // SAFETY: the elements are within the product, or the padding of the right operand.
            let factors = unsafe { right.from(at, 0).start.cast::<[f32; WIDTH]>().read() };
            for (row, sums) in sums.iter_mut().enumerate() {
                // SAFETY: as above.
                let weight = unsafe { *left.start.add(row * left.row + at) };
                for lane in 0..WIDTH {
                    sums[lane] = weight.mul_add(factors[lane], sums[lane]);
                }
            }
        }
    }
    for (row, sums) in sums.into_iter().enumerate() {
        // SAFETY: the row is within the product.
        let results = unsafe { slice::from_raw_parts_mut(result.from(row, 0).start, columns) };
        for (result, sum) in results.iter_mut().zip(sums) {
            *result = if adds { *result + sum } else { sum };
        }
    }
}
