//! What one block of threads does. It holds some tokens of one side in shared memory, and streams the
//! visible ones of the other side past them, fetching each step's while it computes the step before.

use itertools::Itertools;
use palmc_ir::{Attention, DType};

use super::Pass;
use super::arithmetic::Step;
use super::arrays::{Array, HEADS, Run, TOKENS};
use super::fragments::{Fragments, Grid};
use super::sizes::{STAGES, Sizes};
use super::visits::{Visit, Visits};
use crate::attention::tile::{Place, Running};
use crate::gpu::{Control, Reg, Thread, Ty, WARP, pitch};
use crate::hlo::Tensor;

/// The queries or the keys.
pub struct Side<'a> {
    /// Positions and documents, padded to whole blocks.
    pub places: [Array<'a>; 2],
    pub bounds: Array<'a>,
    /// The queries and any output gradient, or the keys and the values.
    pub matrices: &'a [Array<'a>],
}

pub struct Pipeline<'a> {
    pub options: &'a Attention,
    pub pass: Pass,
    pub sizes: Sizes,
    pub held: Side<'a>,
    pub streamed: Side<'a>,
    /// For the gradients, each query's log-sum-exp and expected gradient, padded to whole blocks.
    pub statistics: &'a [Array<'a>],
    pub results: &'a [Array<'a>],
}

/// A block's share of the work.
struct Task<'a> {
    /// The thread's number.
    number: Reg,
    warp: Reg,
    held: Run,
    first_streamed_head: Reg,
    result_head: Reg,
    visits: Visits<'a>,
}

impl Pipeline<'_> {
    pub fn write(&self, thread: &mut Thread) {
        let [number, block] = thread.numbers();
        let [warp, lane] = thread.divide(number, WARP);
        let task = &self.task(thread, [number, warp, block]);
        let tiles = &mut Fragments::new(thread, lane);
        for (at, array) in self.held_arrays().iter().enumerate() {
            let to = self.held_start(tiles.thread, at);
            array.start_copy(tiles.thread, [number, to], self.sizes.threads(), task.held);
        }
        let (first, stage) = (task.visits.first(tiles), tiles.thread.int(0));
        self.fetch(tiles.thread, task, first, stage);

        let empty = self.empty_sums(tiles.thread);
        let sums = |tiles: &mut Fragments, state: &[Reg]| {
            let registers = &mut state[Visit::REGISTERS + 1..].iter().copied();
            let sum = |grid: &Grid| tiles.registers(DType::F32, grid.refilled(registers));
            empty.iter().map(sum).collect_vec()
        };
        let pack = |visit: Visit, stage: Reg, sums: &[Grid]| {
            let sums = sums.iter().flat_map(|grid| grid.0.concat());
            visit.registers().into_iter().chain([stage]).chain(sums).collect_vec()
        };
        let goes_on =
            |thread: &mut Thread, state: &[Reg]| Visit::from_registers(state).exists(thread);
        let last = tiles.repeat_while(&pack(first, stage, &empty), goes_on, |tiles, state| {
            let (visit, stage) = (Visit::from_registers(state), state[Visit::REGISTERS]);
            let next = task.visits.after(tiles, visit);
            // After this barrier this stage is full, and no warp is still reading the other.
            tiles.thread.finish_copies();
            tiles.thread.barrier();
            let other = tiles.thread.with_constant("xori", stage, 1.0);
            self.fetch(tiles.thread, task, next, other);
            let sums = sums(tiles, state);
            let sums = self.step(tiles, task, visit, stage, &sums);
            pack(next, other, &sums.iter().map(|sum| tiles.grid(sum)).collect_vec())
        });
        // A block that visits nothing has not waited for its own tokens.
        tiles.thread.finish_copies();

        let sums = sums(tiles, &last);
        let run = Run { head: task.result_head, ..self.warp_run(tiles.thread, task) };
        for (array, tile) in self.results.iter().zip(self.pass.finish(tiles, self.options, sums)) {
            array.store(tiles, run, &tile);
        }
    }

    /// Blocks that read the same tokens are neighbours, and those with the most causal work go first.
    fn task(&self, thread: &mut Thread, [number, warp, block]: [Reg; 3]) -> Task<'_> {
        let holds_keys = self.pass.holds_keys();
        let heads = [&self.held, &self.streamed].map(|side| side.matrices[0].tensor.len(HEADS));
        let (key_heads, blocks) = (heads[0].min(heads[1]), self.held.bounds.tensor.len(TOKENS));
        let members = self.results[0].tensor.len(HEADS) / key_heads;
        let indices = thread.indices(block, &[0, key_heads, blocks, members]);
        let [row, key_head, mut held_block, member] = indices[..] else { unreachable!() };
        if !holds_keys {
            let last = thread.int(blocks - 1);
            held_block = thread.binary("subi", last, held_block);
        }
        let result_head = thread.linear(0, &[(key_head, members), (member, 1)]);
        let heads = if holds_keys { heads[1] / key_heads / members } else { 1 };
        let (head, first_streamed_head) = match holds_keys {
            true => (key_head, thread.linear(0, &[(result_head, heads)])),
            false => (result_head, key_head),
        };
        let (tokens, bounds) = (self.sizes.held(), [self.held.bounds, self.streamed.bounds]);
        Task {
            number,
            warp,
            held: Run { row, head, first: thread.linear(0, &[(held_block, tokens)]), tokens },
            first_streamed_head,
            result_head,
            visits: Visits { options: self.options, holds_keys, bounds, row, held_block, heads },
        }
    }

    fn empty_sums(&self, thread: &mut Thread) -> Vec<Grid> {
        let starts = match self.pass {
            Pass::Output => {
                [self.results[0].features(), 1, 1].into_iter().zip(Running::START).collect()
            }
            _ => self.results.iter().map(|result| (result.features(), 0.0)).collect_vec(),
        };
        let filled = |(columns, start)| {
            Grid::filled(thread.constant(start, Ty::F32), [self.sizes.rows, columns])
        };
        starts.into_iter().map(filled).collect()
    }

    fn fetch(&self, thread: &mut Thread, task: &Task, visit: Visit, stage: Reg) {
        let exists = visit.exists(thread);
        thread.when(exists, |thread| {
            let run = self.streamed_run(thread, task, visit);
            for (at, array) in self.streamed.matrices.iter().enumerate() {
                let to = self.streamed_start(thread, at, stage);
                array.start_copy(thread, [task.number, to], self.sizes.threads(), run);
            }
        });
    }

    fn step(
        &self,
        tiles: &mut Fragments,
        task: &Task,
        visit: Visit,
        stage: Reg,
        sums: &[Tensor],
    ) -> Vec<Tensor> {
        let Sizes { rows, streamed: columns, .. } = self.sizes;
        let held = self.held_arrays().iter().enumerate().map(|(at, array)| {
            let start = self.held_start(tiles.thread, at);
            let own =
                tiles.thread.address(start, 0, &[(task.warp, rows * pitch(array.features()))]);
            tiles.matrix(array.matrix(own, rows, true))
        });
        let held = (held.collect_vec(), &self.held, self.warp_run(tiles.thread, task), true);
        let streamed = self.streamed.matrices.iter().enumerate().map(|(at, array)| {
            let start = self.streamed_start(tiles.thread, at, stage);
            tiles.matrix(array.matrix(start, columns, false))
        });
        let streamed = streamed.collect_vec();
        let streamed =
            (streamed, &self.streamed, self.streamed_run(tiles.thread, task, visit), false);
        let [queries, keys] =
            if self.pass.holds_keys() { [streamed, held] } else { [held, streamed] };

        let statistics = self.statistics.iter().map(|it| it.by_token(tiles, queries.2, queries.3));
        let statistics = statistics.collect_vec();
        let places = |tiles: &mut Fragments| {
            [&queries, &keys].map(|&(_, side, run, is_held)| {
                let [position, document] = side.places.map(|it| it.by_token(tiles, run, is_held));
                Place { position, document }
            })
        };
        let step = Step {
            options: self.options,
            queries: &queries.0,
            keys: &keys.0,
            statistics: &statistics,
            needs_mask: visit.needs_mask(tiles.thread),
            places: &places,
        };
        step.add_to(tiles, self.pass, sums)
    }

    fn warp_run(&self, thread: &mut Thread, task: &Task) -> Run {
        let first = thread.linear(0, &[(task.held.first, 1), (task.warp, self.sizes.rows)]);
        Run { first, tokens: self.sizes.rows, ..task.held }
    }

    fn streamed_run(&self, thread: &mut Thread, task: &Task, visit: Visit) -> Run {
        let (block, tokens) = (visit.block(thread), self.sizes.streamed);
        let head = thread.binary("addi", task.first_streamed_head, visit.head);
        Run { row: task.held.row, head, first: thread.linear(0, &[(block, tokens)]), tokens }
    }

    fn held_arrays(&self) -> &[Array<'_>] {
        &self.held.matrices[..self.pass.held_matrices()]
    }

    /// Shared memory has the held matrices, and then each stage's streamed ones.
    fn held_start(&self, thread: &mut Thread, at: usize) -> Reg {
        let start = thread.shared();
        thread.address(start, self.sizes.held() * pitches(&self.held.matrices[..at]), &[])
    }

    fn streamed_start(&self, thread: &mut Thread, at: usize, stage: Reg) -> Reg {
        const { assert!(STAGES == 2, "a step flips one bit to change the stage") };
        let (start, all) =
            (self.held_start(thread, self.pass.held_matrices()), self.streamed.matrices);
        let [before, each] = [&all[..at], all].map(|arrays| self.sizes.streamed * pitches(arrays));
        thread.address(start, before, &[(stage, each)])
    }
}

fn pitches(arrays: &[Array]) -> u64 {
    arrays.iter().map(|array| pitch(array.features())).sum()
}
