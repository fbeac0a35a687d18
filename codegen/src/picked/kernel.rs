//! One block of threads multiplies a square of a result on the tensor cores. It fetches the operands
//! some steps ahead of their use.

use itertools::{Itertools, iproduct};
use palmc_ir::{Comparison, DType};

use crate::gpu::{ACCESS_BYTES, Control, Reg, TILE, Thread, Ty, WARP, pitch};

/// The rows and the columns of a block. Each of its four warps has a quarter.
pub const SIDE: u64 = 128;
pub const THREADS: u64 = 4 * WARP;
/// So many bf16s are copied at once, so a row in memory must be a multiple of it.
pub const RUN: u64 = ACCESS_BYTES / 2;
pub const SHARED_BYTES: u64 = STAGES * STAGE_BYTES;

/// How far one step sums.
const DEPTH: u64 = 32;
/// With more, an A100's multiprocessor would hold just one block.
const STAGES: u64 = 4;
const OPERAND_BYTES: u64 = SIDE * pitch(DEPTH);
const STAGE_BYTES: u64 = 2 * OPERAND_BYTES;
/// A warp's, each way.
const TILES: u64 = SIDE / 2 / TILE;

/// The indices from `first`, as far as they are below `end`.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub first: Reg,
    pub end: Reg,
}

/// A row-major matrix in global memory.
#[derive(Clone, Copy)]
pub struct Matrix {
    pub start: Reg,
    pub width: u64,
    pub dtype: DType,
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub matrix: Matrix,
    /// Whether the sum runs down its columns, and not along its rows.
    pub is_summed_down: bool,
    /// The block's part of its other axis.
    pub free: Stretch,
}

pub struct Product {
    pub operands: [Operand; 2],
    pub depth: Stretch,
    pub result: Matrix,
}

impl Product {
    /// `number` is the thread's.
    pub fn write(&self, thread: &mut Thread, number: Reg) {
        for ahead in 0..STAGES - 1 {
            let (at, stage) =
                (thread.linear(ahead * DEPTH, &[(self.depth.first, 1)]), thread.int(ahead));
            self.fetch(thread, number, at, stage);
        }
        let sums = vec![thread.constant(0.0, Ty::F32); (SIDE * SIDE / THREADS) as usize];
        let initial = [vec![self.depth.first, thread.int(0)], sums].concat();
        let goes_on = |thread: &mut Thread, state: &[Reg]| {
            thread.compare(Comparison::Lt, state[0], self.depth.end)
        };
        let last = thread.repeat_while(&initial, goes_on, |thread, state| {
            let (at, stage) = (state[0], state[1]);
            let later = |thread: &mut Thread, steps: u64| {
                let unwrapped = thread.linear(steps, &[(stage, 1)]);
                [thread.linear(steps * DEPTH, &[(at, 1)]), thread.divide(unwrapped, STAGES)[1]]
            };
            // After the barrier this stage is full, and no warp is still reading the one before.
            thread.wait_for_copies(STAGES - 2);
            thread.barrier();
            let [far, free_stage] = later(thread, STAGES - 1);
            self.fetch(thread, number, far, free_stage);
            let sums = self.step(thread, number, stage, state[2..].to_vec());
            [later(thread, 1).to_vec(), sums].concat()
        });
        self.store(thread, number, &last[2..]);
    }

    /// Each step commits a group of copies, even an empty one, so that waits can count them.
    fn fetch(&self, thread: &mut Thread, number: Reg, first: Reg, stage: Reg) {
        let is_needed = thread.compare(Comparison::Lt, first, self.depth.end);
        thread.when(is_needed, |thread| {
            for (side, operand) in (0..).zip(&self.operands) {
                let to = staged(thread, stage, side);
                operand.start_copy(thread, number, Stretch { first, ..self.depth }, to);
            }
        });
        thread.commit_copies();
    }

    fn step(&self, thread: &mut Thread, number: Reg, stage: Reg, mut sums: Vec<Reg>) -> Vec<Reg> {
        let (quarter, lane) = place(thread, number);
        for deep in 0..DEPTH / TILE {
            let [lefts, rights] = [0, 1].map(|side| {
                let start = staged(thread, stage, side as u64);
                self.operands[side].squares(thread, start, [quarter[side], lane], deep)
            });
            for ((left, right, half), sum) in
                iproduct!(&lefts, &rights, 0..2).zip_eq(sums.as_chunks_mut().0)
            {
                *sum = thread.multiply_matrices(*left, &[right[half], right[half + 2]], *sum);
            }
        }
        sums
    }

    /// Lane `4g + t` has rows `g` and `g + 8` of a tile, and columns `2t` and `2t + 1` of every eight.
    fn store(&self, thread: &mut Thread, number: Reg, sums: &[Reg]) {
        let (quarter, lane) = place(thread, number);
        let ([rows, columns], [down, across]) =
            (self.operands.map(|it| it.free), thread.divide(lane, 4));
        let top = thread.linear(0, &[(rows.first, 1), (quarter[0], SIDE / 2), (down, 1)]);
        let left = thread.linear(0, &[(columns.first, 1), (quarter[1], SIDE / 2), (across, 2)]);
        let corner = self.result.address(thread, [top, left]);
        for ((tile, eighth, half), pair) in
            iproduct!(0..TILES, 0..2 * TILES, 0..2).zip_eq(sums.chunks(2))
        {
            let (row, column) = (TILE * tile + 8 * half, 8 * eighth);
            let is_inside = [rows.has(thread, top, row), columns.has(thread, left, column)];
            let is_inside = thread.all(is_inside);
            thread.when(is_inside, |thread| {
                let address = thread.address(corner, self.result.offset([row, column]), &[]);
                thread.store(address, self.result.dtype, pair);
            });
        }
    }
}

impl Operand {
    /// Fills a stage, with zeros beyond either end. All the block's threads take part.
    fn start_copy(&self, thread: &mut Thread, number: Reg, depth: Stretch, to: Reg) {
        let ([rows, columns], [height, width]) =
            (self.as_stored([self.free, depth]), self.as_stored([SIDE, DEPTH]));
        let [row, run] = thread.divide(number, width / RUN);
        let top = thread.linear(0, &[(rows.first, 1), (row, 1)]);
        let left = thread.linear(0, &[(columns.first, 1), (run, RUN)]);
        let from = self.matrix.address(thread, [top, left]);
        for later in (0..height).step_by((THREADS * RUN / width) as usize) {
            let is_real = [rows.has(thread, top, later), columns.has(thread, left, 0)];
            let is_real = thread.all(is_real);
            let to = thread.address(
                to,
                later * pitch(width),
                &[(row, pitch(width)), (run, ACCESS_BYTES)],
            );
            let from = thread.address(from, self.matrix.offset([later, 0]), &[]);
            thread.start_copy(to, from, Some(is_real));
        }
    }

    /// A warp's squares at one depth. The quarters of each go along the free axis, and then deeper.
    fn squares(
        &self,
        thread: &mut Thread,
        start: Reg,
        [half, lane]: [Reg; 2],
        deep: u64,
    ) -> Vec<[Reg; 4]> {
        let width = self.as_stored([SIDE, DEPTH])[1];
        let free_stride = self.as_stored([pitch(width), 2])[0];
        let own = thread.address(start, 0, &[(half, SIDE / 2 * free_stride)]);
        let square = |tile| {
            let [a, b, c, d] = thread.load_square(
                [own, lane],
                width,
                self.as_stored([tile, deep]),
                self.is_summed_down,
            );
            if self.is_summed_down { [a, c, b, d] } else { [a, b, c, d] }
        };
        (0..TILES).map(square).collect()
    }

    /// From the order of the free axis and the depth to that of rows and columns, or back.
    fn as_stored<T>(&self, [free, depth]: [T; 2]) -> [T; 2] {
        if self.is_summed_down { [depth, free] } else { [free, depth] }
    }
}

impl Stretch {
    fn has(self, thread: &mut Thread, index: Reg, offset: u64) -> Reg {
        let index = thread.linear(offset, &[(index, 1)]);
        thread.compare(Comparison::Lt, index, self.end)
    }
}

impl Matrix {
    fn offset(self, [row, column]: [u64; 2]) -> u64 {
        (row * self.width + column) * self.dtype.bytes()
    }

    fn address(self, thread: &mut Thread, [row, column]: [Reg; 2]) -> Reg {
        thread.address(self.start, 0, &[(row, self.offset([1, 0])), (column, self.offset([0, 1]))])
    }
}

/// Which half of the rows and of the columns a thread's warp has, and its lane.
fn place(thread: &mut Thread, number: Reg) -> ([Reg; 2], Reg) {
    let [warp, lane] = thread.divide(number, WARP);
    (thread.divide(warp, 2), lane)
}

fn staged(thread: &mut Thread, stage: Reg, side: u64) -> Reg {
    let start = thread.shared();
    thread.address(start, side * OPERAND_BYTES, &[(stage, STAGE_BYTES)])
}
