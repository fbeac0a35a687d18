//! Moves a block's tokens between a kernel's arrays, shared memory and registers.

use itertools::Itertools;
use palmc_ir::Comparison::Eq;
use palmc_ir::DType;

use super::fragments::{Fragments, Grid, Matrix, QUAD};
use crate::gpu::{ACCESS_BYTES, Control, Reg, Thread, pitch};
use crate::hlo::{Label, Tensor};

pub const ROWS: Label = Label::Own("rows");
pub const TOKENS: Label = Label::Own("tokens");
pub const HEADS: Label = Label::Own("heads");
pub const FEATURES: Label = Label::Own("features");

/// An operand or a result. It has the first two of the axes above, and perhaps the others.
#[derive(Clone, Copy)]
pub struct Array<'a> {
    pub start: Reg,
    pub tensor: &'a Tensor,
}

/// Consecutive tokens of one head.
#[derive(Clone, Copy)]
pub struct Run {
    pub row: Reg,
    pub head: Reg,
    pub first: Reg,
    pub tokens: u64,
}

impl Array<'_> {
    pub fn features(self) -> u64 {
        self.tensor.len(FEATURES)
    }

    /// Starts to fill a matrix, with zeros after the row's end. All the block's threads take part.
    pub fn start_copy(self, thread: &mut Thread, [number, to]: [Reg; 2], threads: u64, run: Run) {
        let (pitch, stride) = (pitch(self.features()), self.stride(TOKENS));
        let accesses = 2 * self.features() / ACCESS_BYTES;
        let at_once = threads / accesses.next_power_of_two();
        let [token, access] = thread.divide(number, accesses.next_power_of_two());
        let from = self.address(thread, run);
        let limits = [(access, accesses), (token, run.tokens)];
        let has_work = limits.map(|(index, limit)| thread.is_below(index, limit));
        let has_work = thread.all(has_work);
        thread.when(has_work, |thread| {
            for later in (0..run.tokens).step_by(at_once as usize) {
                let [to, from] = [(to, pitch), (from, stride)].map(|(start, stride)| {
                    thread.address(
                        start,
                        later * stride,
                        &[(token, stride), (access, ACCESS_BYTES)],
                    )
                });
                let is_real = (!self.tensor.len(TOKENS).is_multiple_of(run.tokens)).then(|| {
                    let token = thread.linear(later, &[(run.first, 1), (token, 1)]);
                    thread.is_below(token, self.tensor.len(TOKENS))
                });
                thread.start_copy(to, from, is_real);
            }
        });
    }

    pub fn matrix(self, start: Reg, tokens: u64, is_held: bool) -> Matrix {
        Matrix { start, tokens, features: self.features(), is_held }
    }

    /// A number for each token, down a tile if they are held and else across. The array is padded.
    pub fn by_token(self, tiles: &mut Fragments, run: Run, is_held: bool) -> Tensor {
        let (thread, dtype) = (&mut *tiles.thread, self.tensor.dtype);
        let [row, pair] = thread.divide(tiles.lane, QUAD);
        let (index, count) = if is_held { (row, 1) } else { (pair, 2) };
        let start = self.address(thread, run);
        let loads = (0..run.tokens / 8).map(|eighth| {
            let address = thread.address(start, 32 * eighth, &[(index, 4 * count)]);
            thread.load(address, dtype, count)
        });
        let loads = loads.collect_vec();
        tiles.registers(dtype, Grid(if is_held { loads } else { vec![loads.concat()] }))
    }

    /// Stores a warp's tile, or one number for each of its tokens, up to the row's end.
    pub fn store(self, tiles: &mut Fragments, run: Run, tile: &Tensor) {
        let Grid(rows) = tiles.grid(tile);
        let (thread, dtype, stride) = (&mut *tiles.thread, self.tensor.dtype, self.stride(TOKENS));
        let [row, pair] = thread.divide(tiles.lane, QUAD);
        let start = self.address(thread, run);
        for (down, values) in (0..).step_by(8).zip(rows) {
            let token = thread.linear(down, &[(run.first, 1), (row, 1)]);
            let mut conditions = vec![thread.is_below(token, self.tensor.len(TOKENS))];
            conditions.extend((values.len() == 1).then(|| thread.is(pair, Eq, 0.0)));
            let is_stored = thread.all(conditions);
            thread.when(is_stored, |thread| {
                for (across, values) in (0..).step_by(8).zip(values.chunks(2)) {
                    let corner = down * stride + across * dtype.bytes();
                    let address =
                        thread.address(start, corner, &[(row, stride), (pair, 2 * dtype.bytes())]);
                    thread.store(address, dtype, values);
                }
            });
        }
    }

    /// All four numbers of one block, from an array of bounds.
    pub fn bounds(self, thread: &mut Thread, row: Reg, block: Reg) -> Vec<Reg> {
        let indices = [(row, self.stride(ROWS)), (block, self.stride(TOKENS))];
        let address = thread.address(self.start, 0, &indices);
        thread.load(address, DType::I32, 4)
    }

    fn address(self, thread: &mut Thread, run: Run) -> Reg {
        let indices = [(run.row, ROWS), (run.head, HEADS), (run.first, TOKENS)];
        thread.address(self.start, 0, &indices.map(|(index, axis)| (index, self.stride(axis))))
    }

    /// In bytes, and zero for an axis that it lacks.
    fn stride(self, axis: Label) -> u64 {
        let Tensor { shape, dtype, .. } = self.tensor;
        let inner = || crate::hlo::elements(&shape[self.tensor.axis(axis) + 1..]);
        if self.tensor.has(axis) { inner() * dtype.bytes() } else { 0 }
    }
}
