//! One block of threads multiplies a part of a result on the tensor cores. It fetches the operands
//! some steps ahead of their use.

use itertools::{Itertools, iproduct};
use palmc_ir::{Comparison, DType};

use super::blocking::Blocking;
use crate::gpu::{
    ACCESS_BYTES, Control, PANEL, PANEL_PITCH, Panels, Reg, TILE, Thread, Ty, WARP, WARPGROUP,
    pitch,
};

/// So many bf16s are copied at once, so a row in memory must be a multiple of it.
pub const RUN: u64 = ACCESS_BYTES / 2;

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
    pub blocking: Blocking,
    /// The thread's.
    pub number: Reg,
    pub operands: [Operand; 2],
    pub depth: Stretch,
    pub result: Matrix,
}

impl Product {
    pub fn write(&self, thread: &mut Thread) {
        let [tall, wide] = self.blocking.warp;
        let zeros = vec![thread.constant(0.0, Ty::F32); (tall * wide / WARP) as usize];
        // If a path led past the loop to its last wait, ptxas would make each `wgmma` wait.
        let has_terms = thread.compare(Comparison::Lt, self.depth.first, self.depth.end);
        let sums = thread.change_when(has_terms, &zeros, |thread| self.add_to(thread, &zeros));
        self.store(thread, &sums);
    }

    fn add_to(&self, thread: &mut Thread, sums: &[Reg]) -> Vec<Reg> {
        let Blocking { has_warpgroups, depth, stages, running, .. } = self.blocking;
        let ahead = self.blocking.ahead();
        for step in 0..ahead {
            let at = thread.linear(step * depth, &[(self.depth.first, 1)]);
            let stage = thread.int(step);
            self.fetch(thread, at, stage);
        }
        let initial = [&[self.depth.first, thread.int(0)], sums].concat();
        let goes_on = |thread: &mut Thread, state: &[Reg]| {
            thread.compare(Comparison::Lt, state[0], self.depth.end)
        };
        let last = thread.repeat_while(&initial, goes_on, |thread, state| {
            let (at, stage, sums) = (state[0], state[1], &state[2..]);
            let later = |thread: &mut Thread, steps: u64| {
                let unwrapped = thread.linear(steps, &[(stage, 1)]);
                [thread.linear(steps * depth, &[(at, 1)]), thread.divide(unwrapped, stages)[1]]
            };
            let [far, free_stage] = later(thread, ahead);
            // After the barrier this stage is full, and no warp is still reading the free one.
            thread.wait_for_copies(ahead - 1);
            let sums = if has_warpgroups {
                thread.publish_copies();
                thread.barrier();
                let sums = self.start_step(thread, stage, sums);
                self.fetch(thread, far, free_stage);
                thread.wait_for_products(running);
                sums
            } else {
                thread.barrier();
                self.fetch(thread, far, free_stage);
                self.step(thread, stage, sums.to_vec())
            };
            [later(thread, 1).to_vec(), sums].concat()
        });
        if has_warpgroups {
            thread.wait_for_products(0);
        }
        last[2..].to_vec()
    }

    /// Each step commits a group of copies, even an empty one, so that waits can count them.
    fn fetch(&self, thread: &mut Thread, first: Reg, stage: Reg) {
        let is_needed = thread.compare(Comparison::Lt, first, self.depth.end);
        thread.when(is_needed, |thread| {
            for side in 0..2 {
                self.start_copy(thread, side, Stretch { first, ..self.depth }, stage);
            }
        });
        thread.commit_copies();
    }

    /// Fills an operand's part of a stage, with zeros beyond either end.
    fn start_copy(&self, thread: &mut Thread, side: usize, depth: Stretch, stage: Reg) {
        let (operand, start) = (self.operands[side], self.staged(thread, stage, side));
        let [rows, columns] = operand.as_stored([operand.free, depth]);
        let [height, width] = self.staged_sides(side);
        let [row, run] = thread.divide(self.number, width / RUN);
        let top = thread.linear(0, &[(rows.first, 1), (row, 1)]);
        let left = thread.linear(0, &[(columns.first, 1), (run, RUN)]);
        let from = operand.matrix.address(thread, [top, left]);
        let (to, pitch) = if self.blocking.has_warpgroups {
            (thread.in_panels(start, height, [row, run]), PANEL_PITCH)
        } else {
            (thread.address(start, 0, &[(row, pitch(width)), (run, ACCESS_BYTES)]), pitch(width))
        };
        for later in (0..height).step_by((self.blocking.threads() * RUN / width) as usize) {
            let is_real = [rows.has(thread, top, later), columns.has(thread, left, 0)];
            let is_real = thread.all(is_real);
            let to = thread.address(to, later * pitch, &[]);
            let from = thread.address(from, operand.matrix.offset([later, 0]), &[]);
            thread.start_copy(to, from, Some(is_real));
        }
    }

    /// Each warpgroup takes its own rows of the left operand, which fill as many bytes either way round.
    fn start_step(&self, thread: &mut Thread, stage: Reg, sums: &[Reg]) -> Vec<Reg> {
        let [mut left, right] = [0, 1].map(|side| Panels {
            start: self.staged(thread, stage, side),
            is_summed_down: self.operands[side].is_summed_down,
        });
        let [group, _] = thread.divide(self.number, WARPGROUP);
        left.start = thread.address(left.start, 0, &[(group, PANEL * PANEL_PITCH)]);
        thread.start_product([left, right], sums)
    }

    fn step(&self, thread: &mut Thread, stage: Reg, mut sums: Vec<Reg>) -> Vec<Reg> {
        for deep in 0..self.blocking.depth / TILE {
            let [lefts, rights] = [0, 1].map(|side| self.squares(thread, side, stage, deep));
            for ((left, right, half), sum) in
                iproduct!(&lefts, &rights, 0..2).zip_eq(sums.as_chunks_mut().0)
            {
                *sum = thread.multiply_matrices(*left, &[right[half], right[half + 2]], *sum);
            }
        }
        sums
    }

    /// A warp's squares at one depth. The quarters of each go along the free axis, and then deeper.
    fn squares(&self, thread: &mut Thread, side: usize, stage: Reg, deep: u64) -> Vec<[Reg; 4]> {
        let (operand, start) = (self.operands[side], self.staged(thread, stage, side));
        let ((warp, lane), [_, width]) = (self.place(thread), self.staged_sides(side));
        let (length, stride) = (self.blocking.warp[side], operand.as_stored([pitch(width), 2])[0]);
        let own = thread.address(start, 0, &[(warp[side], length * stride)]);
        let square = |tile| {
            let place = operand.as_stored([tile, deep]);
            let [a, b, c, d] =
                thread.load_square([own, lane], width, place, operand.is_summed_down);
            if operand.is_summed_down { [a, c, b, d] } else { [a, b, c, d] }
        };
        (0..length / TILE).map(square).collect()
    }

    /// The sums pass through shared memory, so that a warp writes whole cache lines.
    fn store(&self, thread: &mut Thread, sums: &[Reg]) {
        let ([height, width], bytes) = (self.blocking.block, self.result.dtype.bytes());
        // The padding puts the pairs that a warp stores at once in different banks.
        let (start, pitch) = (thread.shared(), (width + 8) * bytes);
        assert!(height * pitch <= self.blocking.shared_bytes(), "the stages have room for them");
        thread.barrier();
        // Lane `4g + t` has rows `g` and `g + 8` of a tile, and columns `2t` and `2t + 1` of every eight.
        let ((warp, lane), [tall, wide]) = (self.place(thread), self.blocking.warp);
        let [down, across] = thread.divide(lane, 4);
        let indices =
            [(warp[0], tall * pitch), (down, pitch), (warp[1], wide * bytes), (across, 2 * bytes)];
        let corner = thread.address(start, 0, &indices);
        for ((tile, eighth, half), pair) in
            iproduct!(0..tall / TILE, 0..wide / 8, 0..2).zip_eq(sums.chunks(2))
        {
            let offset = (TILE * tile + 8 * half) * pitch + 8 * eighth * bytes;
            let address = thread.address(corner, offset, &[]);
            thread.store(address, self.result.dtype, pair);
        }
        thread.barrier();

        let ([rows, columns], runs) =
            (self.operands.map(|it| it.free), width * bytes / ACCESS_BYTES);
        let [row, run] = thread.divide(self.number, runs);
        let top = thread.linear(0, &[(rows.first, 1), (row, 1)]);
        let left = thread.linear(0, &[(columns.first, 1), (run, width / runs)]);
        let from = thread.address(start, 0, &[(row, pitch), (run, ACCESS_BYTES)]);
        let to = self.result.address(thread, [top, left]);
        for later in (0..height).step_by((self.blocking.threads() / runs) as usize) {
            let from = thread.address(from, later * pitch, &[]);
            let words = thread.load(from, DType::I32, ACCESS_BYTES / 4);
            let is_inside = [rows.has(thread, top, later), columns.has(thread, left, 0)];
            let is_inside = thread.all(is_inside);
            thread.when(is_inside, |thread| {
                let to = thread.address(to, self.result.offset([later, 0]), &[]);
                thread.store(to, DType::I32, &words);
            });
        }
    }

    /// How far down and across the block the thread's warp is, and its lane.
    fn place(&self, thread: &mut Thread) -> ([Reg; 2], Reg) {
        let [warp, lane] = thread.divide(self.number, WARP);
        (thread.divide(warp, self.blocking.warps()[1]), lane)
    }

    fn staged(&self, thread: &mut Thread, stage: Reg, side: usize) -> Reg {
        let (start, blocking) = (thread.shared(), self.blocking);
        thread.address(start, blocking.bytes_before(side), &[(stage, blocking.stage_bytes())])
    }

    /// The rows and the columns that an operand has in a stage.
    fn staged_sides(&self, side: usize) -> [u64; 2] {
        self.operands[side].as_stored([self.blocking.block[side], self.blocking.depth])
    }
}

impl Operand {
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
