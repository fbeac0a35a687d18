//! Writes the loop over ticks, with the buffers that it carries.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::{Axis, Collective, Dim, Function, Loop, LoopKind, Op, Type, Value, ValueMap};
use rustc_hash::FxHashMap;

use super::chain::Chain;
use super::held::{self, Held};
use super::messages::Message;
use super::schedule::{Direction, Schedule};
use super::{Pipeline, segment};
use crate::local::Local;

/// What a buffer that passes from tick to tick is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Buffer {
    /// A field of the forward message, or of the backward one.
    Forward(usize),
    Backward(usize),
    /// What a forward segment keeps of a value, for the microbatches in flight.
    Kept(usize, Value),
    /// A result of the microbatch loop, so far.
    Result(usize),
}

impl Buffer {
    pub fn field(direction: Direction, at: usize) -> Self {
        if direction == Direction::Forward { Self::Forward(at) } else { Self::Backward(at) }
    }
}

/// Where a segment keeps its values. Each stretch has a part of the dimension, which its microbatches
/// take in turn.
pub struct Shelf {
    pub dim: Dim,
    /// For each stretch: where its part starts, and how many places a microbatch takes.
    pub starts: Vec<u64>,
    pub widths: Vec<u64>,
}

/// How often a segment keeps a value, in one task.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Keeps {
    Once,
    EachTurn,
}

pub struct Ticks<'a, 'b> {
    pub local: &'a mut Local<'b>,
    pub held: &'a mut Held,
    pub source: &'a Function,
    /// The values from outside the microbatch loop.
    pub outside: &'a ValueMap,
    pub microbatches: &'a Loop,
    pub chain: &'a Chain<'a>,
    pub schedule: Schedule,
    /// Forward, and backward.
    pub messages: [Message; 2],
    /// Each as it is so far.
    pub buffers: BTreeMap<Buffer, Value>,
    /// By forward segment.
    pub shelves: FxHashMap<(usize, Keeps), Shelf>,
    /// The stacks that stand for gathers in the loops.
    pub gathered: FxHashMap<Value, Value>,
    /// Those of all stages.
    pub stretches: Dim,
}

impl<'a, 'b> Ticks<'a, 'b> {
    pub fn new(
        local: &'a mut Local<'b>,
        held: &'a mut Held,
        source: &'a Function,
        outside: &'a ValueMap,
        (microbatches, chain): (&'a Loop, &'a Chain<'a>),
        schedule: Schedule,
    ) -> Self {
        let messages =
            [Direction::Forward, Direction::Backward].map(|it| Message::of(chain, source, it));
        let (buffers, shelves, gathered) = Default::default();
        let stretches = local.dims.add("stretch", schedule.all_stretches());
        Self {
            local,
            held,
            source,
            outside,
            microbatches,
            chain,
            schedule,
            messages,
            buffers,
            shelves,
            gathered,
            stretches,
        }
    }

    /// Gives what stands for the results of the microbatch loop.
    pub fn write(mut self, op: &Op, axis: Axis) -> (Vec<Value>, Pipeline) {
        self.gather_weights();
        self.make_buffers(op);
        let is_idle = |at: usize| self.chain.segments[at].ops.is_empty();
        let half = self.chain.segments.len() / 2;
        let last =
            if (half..2 * half).all(is_idle) { Direction::Forward } else { Direction::Backward };
        let ticks = self.local.dims.add("tick", self.schedule.ticks(last));
        let stage = self.local.coordinate(axis);

        let initial = self.buffers.values().copied().collect_vec();
        let start = self.local.builder.begin_loop(LoopKind::Ticks, ticks, &initial);
        self.buffers.values_mut().zip(start.carried).for_each(|(buffer, param)| *buffer = param);
        let (mut segments, stages) = (Vec::new(), self.schedule.stages);
        for (direction, range) in
            [(Direction::Forward, 0..half), (Direction::Backward, half..2 * half)]
        {
            self.local.builder.span = op.span;
            match direction {
                Direction::Forward => {
                    self.send(Direction::Backward, Collective::Shift(axis, stages - 1))
                }
                Direction::Backward => self.send(Direction::Forward, Collective::Shift(axis, 1)),
            }
            let task =
                self.schedule.write_task(&mut self.local.builder, [stage, start.index], direction);
            for at in range {
                let dim = segment::write(&mut self, op, at, task);
                segments.extend(
                    dim.map(|dim| (dim, direction, self.chain.segments[at].counts.clone())),
                );
            }
        }
        let next = self.buffers.values().copied().collect_vec();
        let results = self.local.builder.end_loop(&next, &[], &[]);
        self.buffers.values_mut().zip(results).for_each(|(buffer, result)| *buffer = result);

        self.local.builder.span = op.span;
        let results =
            (0..op.results.len()).map(|at| self.finish(at, self.source.ty(op.results[at])));
        (results.collect(), Pipeline { ticks, schedule: self.schedule, segments })
    }

    fn gather_weights(&mut self) {
        for segment in &self.chain.segments {
            let Some(repeat) = segment.layers else { continue };
            for (gather, slice, steps) in held::gathers(self.source, repeat) {
                let stack = segment.ops[0].operands[repeat.carried + slice];
                let Some(stack) = self.outside.get(stack) else { continue };
                self.local.builder.span = gather.span;
                let own = self.held.own(self.local, stack, repeat.dim);
                let gathered = self.held.each(self.local, own, repeat.dim, steps);
                self.gathered.insert(gather.results[0], gathered);
            }
        }
    }

    fn make_buffers(&mut self, op: &Op) {
        let (source, mut types) = (self.source, Vec::new());
        for direction in [Direction::Forward, Direction::Backward] {
            let fields = self.messages[direction as usize].fields.iter().enumerate();
            types
                .extend(fields.map(|(at, field)| (Buffer::field(direction, at), field.ty.clone())));
        }
        for at in 0..self.chain.segments.len() / 2 {
            let whole =
                self.chain.segments[at].kept.iter().map(|&value| (value, value, Keeps::Once));
            let by_layer = self
                .stacks_kept(at)
                .into_iter()
                .map(|(stack, layer)| (stack, layer, Keeps::EachTurn));
            for (value, element, keeps) in whole.chain(by_layer) {
                let ty = stacked(self.shelf(at, keeps), source.ty(element));
                types.push((Buffer::Kept(at, value), ty));
            }
        }
        for (at, &result) in op.results.iter().enumerate() {
            let mut ty = source.ty(self.microbatches.body.results[at]).clone();
            if let Some((repeat, yielded)) = self.stacking(at) {
                let (term, _) = held::unsummed(source, repeat, yielded);
                ty = stacked(self.held.slots(self.local, repeat.dim), source.ty(term));
            } else if at < self.microbatches.stacked {
                ty.dims.clone_from(&source.ty(result).dims);
            }
            types.push((Buffer::Result(at), ty));
        }
        self.local.builder.span = op.span;
        self.buffers =
            types.into_iter().map(|(buffer, ty)| (buffer, self.local.zeros(ty))).collect();
    }

    /// The stacks of a forward loop that its reverse loop reads, each with what a turn gives for it.
    pub fn stacks_kept(&self, at: usize) -> Vec<(Value, Value)> {
        let (forward, backward) =
            (&self.chain.segments[at], &self.chain.segments[self.chain.mirror(at)]);
        let (Some(repeat), Some(reverse)) = (forward.layers, backward.layers) else {
            return Vec::new();
        };
        let read = &backward.ops[0].operands[reverse.carried..];
        let entries = crate::differentiate::tape::entries(forward.ops[0], repeat);
        entries
            .filter(|(_, stack)| read.contains(stack))
            .map(|(layer, stack)| (stack, layer))
            .collect()
    }

    fn shelf(&mut self, at: usize, keeps: Keeps) -> Dim {
        let shelf = self.shelves.entry((at, keeps)).or_insert_with(|| {
            let counts = self.chain.segments[at].counts.iter();
            let widths = counts
                .map(|&it| if keeps == Keeps::EachTurn { it } else { it.min(1) })
                .collect_vec();
            let (mut filled, mut starts) = (vec![0; self.schedule.stages as usize], Vec::new());
            for (stretch, &width) in (0..).zip(&widths) {
                let filled = &mut filled[(stretch % self.schedule.stages) as usize];
                // Nothing is kept for a stretch of no width, but its start is still read.
                starts.push(if width > 0 { *filled } else { 0 });
                *filled += width * self.schedule.in_flight(stretch);
            }
            let dim = self.local.dims.add("in_flight", filled.into_iter().max().unwrap_or(1));
            Shelf { dim, starts, widths }
        });
        shelf.dim
    }

    /// If a result of the microbatch loop is a stack of layers: their loop, and what a turn gives for it.
    pub fn stacking(&self, result: usize) -> Option<(&'a Loop, Value)> {
        let stack = self.microbatches.body.results[result];
        self.chain.segments.iter().find_map(|segment| {
            let repeat = segment.layers?;
            let mut entries = crate::differentiate::tape::entries(segment.ops[0], repeat);
            Some((repeat, entries.find(|entry| entry.1 == stack)?.0))
        })
    }

    fn send(&mut self, direction: Direction, shift: Collective) {
        let fields = self.messages[direction as usize].fields.iter();
        for at in fields.positions(|field| field.is_sent) {
            let buffer = self.buffers.get_mut(&Buffer::field(direction, at)).expect("it was made");
            *buffer = self.local.collective(*buffer, shift.clone());
        }
    }

    fn finish(&mut self, at: usize, ty: &Type) -> Value {
        let total = self.buffers[&Buffer::Result(at)];
        let Some((repeat, yielded)) = self.stacking(at) else {
            return self.local.retype(total, &[], &ty.layout);
        };
        let (_, sums) = held::unsummed(self.source, repeat, yielded);
        let summed = self.held.each(self.local, total, repeat.dim, sums);
        self.held.whole(self.local, summed, repeat.dim, &ty.layout)
    }
}

fn stacked(dim: Dim, ty: &Type) -> Type {
    Type { dims: [&[dim], &ty.dims[..]].concat(), ..ty.clone() }
}
