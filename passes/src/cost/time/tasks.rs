//! Groups a step's ops into the kernels and transfers that XLA would run.
//!
//! An elementwise result is written to memory only if something other than an elementwise op or a
//! reduction reads it. Its kernel then reads the stored tensors that it is made from. Kernels with
//! no reduction, matmul or collective between them fuse too, and so read each tensor once.

use palmc_ir::hardware::Platform;
use palmc_ir::{Axis, Block, Collective, Func, Loop, LoopKind, Op, OpKind, Value};
use rustc_hash::FxHashSet;

use super::Pattern;
use super::arithmetic::Device;
use crate::Unit;
use crate::plan::placement::Traffic;

/// XLA stops fusing at about so many operands.
const MOST_SOURCES: usize = 12;

pub struct Body<'a> {
    /// Each comes after those that it needs.
    pub tasks: Vec<Task<'a>>,
}

pub struct Task<'a> {
    pub op: &'a Op,
    pub label: &'static str,
    pub work: Work<'a>,
    pub needs: Vec<usize>,
}

pub enum Work<'a> {
    Matmul(f64),
    Attention(f64),
    Memory(f64),
    Transfer { pattern: Pattern, axes: &'a [Axis], bytes: f64, timing: Timing },
    Loop { repeat: &'a Loop, turns: f64, body: Body<'a> },
}

/// In which turn of its loop a transfer runs. No kernel waits for one that runs in another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    InTurn,
    /// The backend can move it a turn early or late.
    Movable,
    /// It serves the next turn, and the first has a transfer of its own before the loop.
    Ahead,
}

pub fn of(unit: &Unit) -> Body<'_> {
    let step = &unit.step;
    let mut grouper = Grouper {
        unit,
        device: Device::new(unit),
        values: vec![State::default(); step.values.len()],
        blocks: 0,
    };
    grouper.block(&step.body, None)
}

#[derive(Clone, Default)]
struct State {
    must_be_stored: bool,
    /// If it is not stored: the stored values that it is made from.
    sources: Option<Vec<Value>>,
    /// The next three hold within this block.
    block: usize,
    task: Option<usize>,
    /// The most unfusable ops on a path to it.
    stage: u32,
    /// Whether it changes from turn to turn in a way that cannot be known a turn early.
    is_late: bool,
    /// The block and stage of the last elementwise kernel that had it at hand.
    at_hand: Option<(usize, u32)>,
}

struct Grouper<'a> {
    unit: &'a Unit,
    device: Device<'a>,
    values: Vec<State>,
    blocks: usize,
}

/// A block that is being grouped.
struct Open<'a> {
    id: usize,
    turns: u64,
    /// What it gives its next turn.
    carried: &'a [Value],
    tasks: Vec<Task<'a>>,
}

impl<'a> Grouper<'a> {
    fn block(&mut self, block: &'a Block, of: Option<(&'a Op, &'a Loop)>) -> Body<'a> {
        self.blocks += 1;
        let turns = of.map_or(1, |(_, repeat)| self.unit.schema.dims.size(repeat.dim));
        let carried = &block.results[..of.map_or(0, |(_, repeat)| repeat.carried)];
        let mut open = Open { id: self.blocks, turns, carried, tasks: Vec::new() };
        // XLA moves nothing between the turns of a loop whose count it does not know.
        let late = of.filter(|(_, repeat)| !repeat.kind.is_counted());
        let late = late.map_or(&block.params[..], |(_, repeat)| repeat.carried_params());
        for param in late {
            self.values[param.index()] =
                State { block: open.id, is_late: true, ..State::default() };
        }
        let inputs: Vec<_> = block.ops.iter().map(|op| op.body().map(|_| op.inputs())).collect();
        let ops = block.ops.iter().zip(&inputs);
        let ops = ops.map(|(op, inputs)| (op, inputs.as_deref().unwrap_or(&op.operands)));
        let barriers = ops.clone().filter(|(op, _)| self.reads_memory(&op.kind));
        for value in barriers.flat_map(|(_, it)| it).chain(&block.results).collect::<Vec<_>>() {
            self.values[value.index()].must_be_stored = true;
        }
        ops.for_each(|(op, inputs)| self.op(&mut open, op, inputs));
        if let Some((op, repeat)) = of {
            self.end_turn(&mut open, op, repeat);
        }
        Body { tasks: open.tasks }
    }

    /// Whether an op needs its operands in memory. A TPU fuses elementwise ops into a matmul.
    fn reads_memory(&self, kind: &OpKind) -> bool {
        match kind {
            OpKind::Dot { .. } => self.unit.plan.cluster.chip.platform != Platform::Tpu,
            OpKind::Collective(collective) => Pattern::of(collective).is_some(),
            OpKind::Attention(_) | OpKind::AttentionBackward(_) => true,
            OpKind::PickedDot(_) | OpKind::ScatterDot(_) => true,
            OpKind::Loop(_) | OpKind::Barrier | OpKind::Offload | OpKind::Fetch => true,
            _ => false,
        }
    }

    fn op(&mut self, open: &mut Open<'a>, op: &'a Op, inputs: &[Value]) {
        let sources = self.sources(inputs);
        let bytes = |values: &[Value]| bytes_of(&self.device, values);
        let (label, work) = match &op.kind {
            OpKind::Dot { over, .. } => {
                let moved = bytes(&sources) + bytes(&op.results);
                ("matmul", Work::Matmul(self.device.matmul(op, over, moved)))
            }
            OpKind::PickedDot(picks) | OpKind::ScatterDot(picks) => {
                let moved = bytes(&sources) + bytes(&op.results);
                ("matmul", Work::Matmul(self.device.picked_matmul(op, picks, moved)))
            }
            OpKind::Attention(options) | OpKind::AttentionBackward(options) => {
                let moved = bytes(&sources) + bytes(&op.results);
                let is_forward = matches!(op.kind, OpKind::Attention(_));
                let label = if is_forward { "attention" } else { "attention backward" };
                (label, Work::Attention(self.device.attention(op, options, open.turns, moved)))
            }
            // Loads are taken to be even, so the first round holds every row.
            OpKind::Loop(repeat) if repeat.kind == LoopKind::Rounds => {
                ("rounds", Work::Memory(self.device.traffic(0.0)))
            }
            OpKind::Loop(repeat) => {
                let turns = self.unit.mean_turns(repeat);
                let body = self.block(&repeat.body, Some((op, repeat)));
                ("loop", Work::Loop { repeat, turns, body })
            }
            OpKind::Collective(collective) if let Some(pattern) = Pattern::of(collective) => {
                let bytes = bytes(&op.operands).max(bytes(&op.results));
                let (axes, timing) = (collective.axes(), self.timing(open, op, &sources));
                (collective.name(), Work::Transfer { pattern, axes, bytes, timing })
            }
            OpKind::Offload | OpKind::Fetch => {
                let (label, pattern) = match op.kind {
                    OpKind::Fetch => ("fetch", Pattern::Fetch),
                    _ => ("offload", Pattern::Offload),
                };
                let timing = match self.timing(open, op, &sources) {
                    Timing::Movable => Timing::InTurn,
                    timing => timing,
                };
                (label, Work::Transfer { pattern, axes: &[], bytes: bytes(&op.results), timing })
            }
            // On the host, the transfer reads or writes the part where it lies.
            OpKind::Pick(_) | OpKind::Overwrite { .. } if self.is_on_host(op.results[0]) => {
                return self.in_place(open, op);
            }
            OpKind::Overwrite { .. } => {
                let part = self.sources(&op.operands[1..2]);
                let moved = self.read(open, &part) + bytes_of(&self.device, &op.operands[1..2]);
                ("elementwise", Work::Memory(self.device.traffic(moved)))
            }
            OpKind::Barrier => return self.barrier(open, op),
            _ => match self.moved_by(open, op, &sources) {
                Some((label, moved)) => (label, Work::Memory(self.device.traffic(moved))),
                None => return self.elementwise(open, op, sources),
            },
        };
        let is_late = !matches!(work, Work::Transfer { timing: Timing::Movable, .. });
        let (stage, task) = (self.stage(open, &sources) + 1, Some(open.tasks.len()));
        self.push(open, op, label, work, &sources);
        for result in &op.results {
            self.values[result.index()] =
                State { block: open.id, task, stage, is_late, ..State::default() };
        }
    }

    fn timing(&self, open: &Open, transfer: &Op, sources: &[Value]) -> Timing {
        match self.is_late(open, sources) {
            true => Timing::InTurn,
            false if open.carried.contains(&transfer.results[0]) => Timing::Ahead,
            false => Timing::Movable,
        }
    }

    fn is_on_host(&self, value: Value) -> bool {
        self.unit.step.ty(value).layout.on_host
    }

    /// For an op that costs nothing.
    fn in_place(&mut self, open: &Open, op: &Op) {
        let task = op.operands.iter().filter_map(|&it| self.task(open, it)).max();
        let is_late = self.is_late(open, &op.operands);
        self.values[op.results[0].index()] =
            State { block: open.id, task, is_late, ..State::default() };
    }

    /// Each result is its operand, but waits for them all.
    fn barrier(&mut self, open: &mut Open<'a>, op: &'a Op) {
        let (stage, task) = (self.stage(open, &op.operands) + 1, Some(open.tasks.len()));
        self.push(open, op, "barrier", Work::Memory(0.0), &op.operands);
        for (&operand, result) in op.operands.iter().zip(&op.results) {
            let is_late = self.is_late(open, &[operand]);
            self.values[result.index()] =
                State { block: open.id, task, stage, is_late, ..State::default() };
        }
    }

    /// The bytes that an op moves through memory, if it does not fuse into its users.
    fn moved_by(&mut self, open: &Open, op: &Op, sources: &[Value]) -> Option<(&'static str, f64)> {
        use palmc_ir::Work::*;
        let written = bytes_of(&self.device, &op.results);
        match self.unit.step.declaration(op).work {
            Gather => Some(("lookup", 2.0 * written + self.transposed_table(op))),
            // It reads each update, and reads and writes that update's place.
            Scatter => Some(("scatter", 3.0 * bytes_of(&self.device, &op.operands[..1]) + written)),
            Reduction(_) => Some(("reduction", self.read(open, sources) + written)),
            Choice => Some(("choice", self.read(open, sources) + written)),
            Elementwise | Transfer | Matmul | Attention | Loop => None,
        }
    }

    /// A table whose rows do not lie end to end is transposed before it is read, and its gradient back.
    fn transposed_table(&self, lookup: &Op) -> f64 {
        let ([table, indices], step) = (lookup.operands(), &self.unit.step);
        let (dims, read) = (&step.ty(table).dims, &step.ty(lookup.results[0]).dims);
        let is_by_columns =
            dims.first().is_some_and(|dim| read.contains(dim) && !step.ty(indices).has(*dim));
        if is_by_columns { 4.0 * self.device.bytes(table) } else { 0.0 }
    }

    /// Any op that only computes or moves elements one by one.
    fn elementwise(&mut self, open: &mut Open<'a>, op: &'a Op, sources: Vec<Value>) {
        let (stage, is_late) = (self.stage(open, &sources), self.is_late(open, &sources));
        let new = State { block: open.id, stage, is_late, ..State::default() };
        let is_view = matches!(
            op.kind,
            OpKind::Reshape { .. }
                | OpKind::Retype(_)
                | OpKind::Map(Func::StopGradient)
                | OpKind::Collective(Collective::Slice(..))
        );
        let viewed = match op.kind {
            OpKind::Pick(_) => Some(op.operands[0]),
            _ => (sources == op.operands && sources.len() == 1).then(|| sources[0]),
        };
        for &result in &op.results {
            let is_stored = self.values[result.index()].must_be_stored;
            let is_part = matches!(op.kind, OpKind::Cut(..) | OpKind::Pick(_));
            self.values[result.index()] = match viewed {
                Some(whole) if is_view || (is_part && !is_stored) => {
                    State { task: self.task(open, whole), ..new.clone() }
                }
                _ if !is_stored && sources.len() <= MOST_SOURCES => {
                    State { sources: Some(sources.clone()), ..new.clone() }
                }
                _ => {
                    let written = self.device.bytes(result);
                    let read = if is_part { written } else { self.read(open, &sources) };
                    let task = Some(open.tasks.len());
                    let work = Work::Memory(self.device.traffic(read + written));
                    self.push(open, op, "elementwise", work, &sources);
                    State { task, at_hand: Some((open.id, stage)), ..new.clone() }
                }
            };
        }
    }

    /// Adds the copies into a loop's stacks and sums, and frees the transfers that only they need.
    fn end_turn(&mut self, open: &mut Open<'a>, op: &'a Op, repeat: &Loop) {
        let [carried, stacked, summed] = repeat.split(&repeat.body.results);
        let mut is_needed = vec![false; open.tasks.len()];
        carried.iter().filter_map(|&it| self.task(open, it)).for_each(|at| is_needed[at] = true);
        for (at, task) in open.tasks.iter_mut().enumerate().rev() {
            match &mut task.work {
                // No backend moves those of the host into another turn.
                Work::Transfer { axes: [], .. } if !is_needed[at] => {}
                Work::Transfer { timing, .. } if !is_needed[at] => *timing = Timing::Movable,
                Work::Memory(_) if !is_needed[at] => {}
                _ => task.needs.iter().for_each(|&need| is_needed[need] = true),
            }
        }
        // A kernel writes straight into a stack. Anything else is copied there.
        let is_written = |value: &&Value| {
            let work = self.task(open, **value).map(|at| &open.tasks[at].work);
            matches!(work, Some(Work::Matmul(_) | Work::Memory(_))) || self.is_on_host(**value)
        };
        let copied: Vec<_> = match repeat.rotation {
            None => stacked.iter().filter(|it| !is_written(it)).chain(summed).collect(),
            // Nor does it read or write in place at an index that differs between devices.
            Some(_) => {
                let passed_on = carried.iter().filter(|it| !is_written(it));
                passed_on.chain(stacked).chain(repeat.sliced_params()).collect()
            }
        };
        for &value in copied {
            let work = Work::Memory(self.device.traffic(2.0 * self.device.bytes(value)));
            self.push(open, op, "copy", work, &[value]);
        }
    }

    fn push(
        &self,
        open: &mut Open<'a>,
        op: &'a Op,
        label: &'static str,
        work: Work<'a>,
        sources: &[Value],
    ) {
        let needs = sources.iter().filter_map(|&source| self.task(open, source)).collect();
        open.tasks.push(Task { op, label, work, needs });
    }

    /// The stored values that these are made from.
    fn sources(&self, values: &[Value]) -> Vec<Value> {
        let mut sources = Vec::with_capacity(values.len());
        for value in values {
            let known = self.values[value.index()].sources.as_deref();
            sources.extend(known.unwrap_or(std::slice::from_ref(value)));
        }
        sources.sort_unstable();
        sources.dedup();
        sources
    }

    /// The bytes that an elementwise kernel reads, beyond what those that it fuses with have.
    fn read(&mut self, open: &Open, sources: &[Value]) -> f64 {
        let now = Some((open.id, self.stage(open, sources)));
        let unread = sources.iter().filter(|source| {
            std::mem::replace(&mut self.values[source.index()].at_hand, now) != now
        });
        unread.map(|&source| self.device.bytes(source)).sum()
    }

    fn own(&self, open: &Open, value: Value) -> Option<&State> {
        Some(&self.values[value.index()]).filter(|state| state.block == open.id)
    }

    fn task(&self, open: &Open, value: Value) -> Option<usize> {
        self.own(open, value)?.task
    }

    fn stage(&self, open: &Open, values: &[Value]) -> u32 {
        values.iter().filter_map(|&it| self.own(open, it)).map(|it| it.stage).max().unwrap_or(0)
    }

    fn is_late(&self, open: &Open, values: &[Value]) -> bool {
        open.turns == 1 || values.iter().filter_map(|&it| self.own(open, it)).any(|it| it.is_late)
    }
}

fn bytes_of(device: &Device, values: &[Value]) -> f64 {
    values.iter().map(|&value| device.bytes(value)).sum()
}

impl<'a> Body<'a> {
    pub fn add_movable(&self, results: &mut FxHashSet<Value>) {
        for task in &self.tasks {
            match &task.work {
                Work::Loop { body, .. } => body.add_movable(results),
                Work::Transfer { timing: Timing::Movable, .. } => results.extend(&task.op.results),
                _ => {}
            }
        }
    }

    /// Adds the transfers of so many runs. Those of one pattern and the same axes count together.
    pub fn add_traffic(&self, runs: f64, pipelined_weight: f64, traffic: &mut Vec<Traffic<'a>>) {
        for task in &self.tasks {
            match task.work {
                Work::Loop { turns, ref body, .. } => {
                    body.add_traffic(runs * turns, pipelined_weight, traffic)
                }
                Work::Transfer { pattern, axes: axes @ [_, ..], bytes, timing } => {
                    let times =
                        if timing == Timing::InTurn { runs } else { runs * pipelined_weight };
                    match traffic.iter_mut().find(|it| (it.pattern, it.axes) == (pattern, axes)) {
                        Some(known) => {
                            let total = known.bytes * known.times + bytes * times;
                            known.times += times;
                            known.bytes = total / known.times;
                        }
                        None => traffic.push(Traffic { pattern, axes, bytes, times }),
                    }
                }
                _ => {}
            }
        }
    }
}
