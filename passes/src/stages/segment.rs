//! Writes one segment of a tick, as a loop that runs for as many turns as the stage's task has of it.

use itertools::Itertools;
use palmc_ir::{DType, Dim, Func, Loop, LoopKind, Op, OpKind, Value, ValueMap};

use super::chain::Segment;
use super::held;
use super::schedule::{Direction, Task};
use super::ticks::{Buffer, Keeps, Ticks};

/// Gives the loop's dimension, unless the segment has nothing to do. `microbatches` is the old loop.
pub fn write(
    ticks: &mut Ticks,
    microbatches: &Op,
    at: usize,
    (task, is_busy): (Task<Value>, Value),
) -> Option<Dim> {
    let (segment, direction) = (&ticks.chain.segments[at], ticks.chain.direction(at));
    let map = ticks.outside.clone();
    let mut writer = Writer { ticks, microbatches, segment, at, direction, task, map };
    if writer.is_empty() {
        return None;
    }
    let count = writer.of_stretch(segment.counts.iter().copied());
    let local = &mut *writer.ticks.local;
    local.builder.span = segment.ops.first().unwrap_or(&microbatches).span;
    let none = local.builder.constant(0.0, DType::I32);
    let count = local.builder.map(Func::Select, [is_busy, count, none]);
    let header = match segment.layers {
        Some(repeat) => {
            let name = format!("{}.stretch", local.dims.name(repeat.dim));
            let dim = local.dims.add(&name, segment.counts.iter().copied().max().unwrap_or(1));
            Loop { reverse: repeat.reverse, ..Loop::over(LoopKind::Stretch, dim) }
        }
        None => Loop::over(LoopKind::Once, local.dims.add("once", 1)),
    };
    let (dim, touched) = (header.dim, writer.touched());
    let initial = [count].into_iter().chain(touched.iter().map(|it| writer.ticks.buffers[it]));
    let start = writer.ticks.local.builder.open_loop(header, &initial.collect_vec());
    writer.ticks.buffers.extend(touched.iter().copied().zip(start.carried[1..].iter().copied()));
    match segment.layers {
        Some(repeat) => writer.layer(segment.ops[0], repeat, start.index),
        None => writer.once(start.index),
    }
    let next =
        [start.carried[0]].into_iter().chain(touched.iter().map(|it| writer.ticks.buffers[it]));
    let results = writer.ticks.local.builder.end_loop(&next.collect_vec(), &[], &[]);
    writer.ticks.buffers.extend(touched.into_iter().zip(results[1..].iter().copied()));
    Some(dim)
}

struct Writer<'a, 'b, 'c> {
    ticks: &'c mut Ticks<'a, 'b>,
    microbatches: &'c Op,
    segment: &'a Segment<'a>,
    at: usize,
    direction: Direction,
    task: Task<Value>,
    map: ValueMap,
}

impl<'a> Writer<'a, '_, '_> {
    fn field(&self, value: Value) -> Buffer {
        Buffer::field(self.direction, self.ticks.messages[self.direction as usize].places[&value].0)
    }

    /// The forward segment of this one's pair.
    fn keeper(&self) -> usize {
        self.at.min(self.ticks.chain.mirror(self.at))
    }

    /// For each field that a segment outside the layers changes: the value for it, or none for zeros.
    fn written(&self) -> Vec<(Buffer, Option<Value>)> {
        let chain = self.ticks.chain;
        let running =
            chain.segments.get(self.at + 1).map(Segment::running_results).unwrap_or_default();
        let written = self.ticks.messages[self.direction as usize].written_by(self.at).into_iter();
        let written = written.map(|(_, value)| match running.iter().find(|it| it.1 == value) {
            Some(&(place, _)) => {
                (self.field(value), chain.starts_after(self.at).get(place).copied())
            }
            None => (self.field(value), Some(value)),
        });
        let is_there = |(field, value): &(Buffer, Option<Value>)| {
            value.is_some_and(|it| self.segment.received.contains(&it) && self.field(it) == *field)
        };
        written.filter(|it| !is_there(it)).collect()
    }

    fn is_empty(&self) -> bool {
        let Segment { ops, kept, terms, .. } = self.segment;
        ops.is_empty() && kept.is_empty() && terms.is_empty() && self.written().is_empty()
    }

    /// The buffers that it changes, and the fields that it reads: work on those must stay in its loop.
    fn touched(&self) -> Vec<Buffer> {
        let running = self.segment.running_results().into_iter().map(|(_, result)| result);
        let fields = self.segment.received.iter().copied().chain(running).map(|it| self.field(it));
        let mut touched =
            fields.chain(self.written().into_iter().map(|(field, _)| field)).collect_vec();
        touched.extend(self.segment.terms.iter().map(|&(place, _)| Buffer::Result(place)));
        if self.direction == Direction::Forward {
            let stacks = self.ticks.stacks_kept(self.at).into_iter().map(|(stack, _)| stack);
            let kept = self.segment.kept.iter().copied().chain(stacks);
            touched.extend(kept.map(|value| Buffer::Kept(self.at, value)));
        }
        touched.into_iter().sorted().dedup().collect()
    }

    /// `turn` is always zero. Whatever is made from it stays in the loop, and so on this stage.
    fn once(&mut self, turn: Value) {
        self.task.microbatch = self.add(self.task.microbatch, turn);
        self.begin();
        self.segment.ops.iter().for_each(|op| self.copy(op));
        self.keep();
        for &(place, term) in &self.segment.terms {
            let term = self.value(term);
            self.add_term(place, term);
        }
        for (field, value) in self.written() {
            let value = match value {
                Some(value) => self.value(value),
                None => self.ticks.local.zeros(self.ticks.local.ty(self.ticks.buffers[&field])),
            };
            self.ticks.buffers.insert(field, value);
        }
    }

    fn layer(&mut self, op: &'a Op, repeat: &'a Loop, turn: Value) {
        self.begin();
        let deal = self.ticks.local.dims.deal(repeat.dim).expect("it is dealt").clone();
        let first_layer = self.of_stretch(deal.stretches().map(|it| it.layers.start));
        let first_slot = self.of_stretch(deal.stretches().map(|it| it.slot));
        let (layer, slot) = (self.add(first_layer, turn), self.add(first_slot, turn));
        let slots = self.ticks.held.slots(self.ticks.local, repeat.dim);

        self.map.insert(repeat.body.params[0], layer);
        for (&param, &result) in repeat.carried_params().iter().zip(&op.results) {
            self.map.insert(param, self.ticks.buffers[&self.field(result)]);
        }
        for (&param, &stack) in repeat.sliced_params().iter().zip(&op.operands[repeat.carried..]) {
            let slice = match self.ticks.buffers.contains_key(&Buffer::Kept(self.keeper(), stack)) {
                true => self.read_kept(stack, Some(turn)),
                false => {
                    let stack = self.value(stack);
                    let own = self.ticks.held.own(self.ticks.local, stack, repeat.dim);
                    self.ticks.local.op(OpKind::Pick(slots), &[own, slot])
                }
            };
            self.map.insert(param, slice);
        }
        for op in &repeat.body.ops {
            match self.ticks.gathered.get(&op.results[0]) {
                Some(&stack) => {
                    let weight = self.ticks.local.op(OpKind::Pick(slots), &[stack, slot]);
                    self.map.insert(op.results[0], weight);
                }
                None => self.copy(op),
            }
        }

        self.keep();
        if self.direction == Direction::Forward {
            for (stack, yielded) in self.ticks.stacks_kept(self.at) {
                let value = self.value(yielded);
                self.write_kept(stack, Some(turn), value);
            }
        }
        for &(place, term) in &self.segment.terms {
            let at = op.results.iter().position(|&it| it == term).expect("the loop gives it");
            let yielded = repeat.body.results[at];
            if self.ticks.stacking(place).is_some() {
                let term = self.value(held::unsummed(self.ticks.source, repeat, yielded).0);
                self.add_to_slot(place, (slots, slot), term);
            } else {
                let term = self.value(yielded);
                self.add_term(place, term);
            }
        }
        for (at, result) in self.segment.running_results() {
            let (field, mut next) = (self.field(result), self.value(repeat.body.results[at]));
            if at >= repeat.carried {
                next = self.add(self.ticks.buffers[&field], next);
            }
            self.ticks.buffers.insert(field, next);
        }
    }

    /// Makes the microbatch's inputs known, and what was sent or kept for this segment.
    fn begin(&mut self) {
        let (repeat, microbatch) = (self.ticks.microbatches, self.task.microbatch);
        self.map.insert(repeat.body.params[0], microbatch);
        for (&slice, &stack) in repeat.sliced_params().iter().zip(&self.microbatches.operands) {
            let stack = self.ticks.outside[stack];
            self.map
                .insert(slice, self.ticks.local.op(OpKind::Pick(repeat.dim), &[stack, microbatch]));
        }
        for &value in &self.segment.received {
            self.map.insert(value, self.ticks.buffers[&self.field(value)]);
        }
        if self.direction == Direction::Backward {
            for &value in &self.segment.kept {
                let kept = self.read_kept(value, None);
                self.map.insert(value, kept);
            }
        }
    }

    fn keep(&mut self) {
        if self.direction == Direction::Forward {
            self.segment
                .kept
                .iter()
                .for_each(|&value| self.write_kept(value, None, self.map[value]));
        }
    }

    fn value(&mut self, old: Value) -> Value {
        if self.map.get(old).is_none() {
            self.copy(self.ticks.chain.repeated[&old]);
        }
        self.map[old]
    }

    fn copy(&mut self, op: &'a Op) {
        op.inputs().into_iter().for_each(|input| _ = self.value(input));
        self.ticks.local.copy(self.ticks.source, op, &mut self.map);
    }

    /// The number for the task's stretch, of one for each.
    fn of_stretch(&mut self, numbers: impl Iterator<Item = u64>) -> Value {
        let (dim, builder) = (self.ticks.stretches, &mut self.ticks.local.builder);
        let table = OpKind::Table(dim, numbers.map(|it| (it as f64).into()).collect(), DType::I32);
        let table = builder.single(table, &[]);
        builder.single(OpKind::Pick(dim), &[table, self.task.stretch])
    }

    fn add(&mut self, total: Value, term: Value) -> Value {
        self.ticks.local.op(OpKind::Map(Func::Add), &[total, term])
    }

    /// Where this microbatch's values lie: those of one `turn` of a loop, or else the others.
    fn on_shelf(&mut self, turn: Option<Value>) -> (Dim, Value) {
        let (shelf, schedule) = (
            &self.ticks.shelves[&(self.keeper(), turn.map_or(Keeps::Once, |_| Keeps::EachTurn))],
            self.ticks.schedule,
        );
        let in_flight = (0..schedule.all_stretches()).map(|it| schedule.in_flight(it)).collect();
        let (dim, lists) = (shelf.dim, [shelf.starts.clone(), shelf.widths.clone(), in_flight]);
        let [start, width, in_flight] = lists.map(|list| self.of_stretch(list.into_iter()));
        let builder = &mut self.ticks.local.builder;
        let place = builder.map(Func::Rem, [self.task.microbatch, in_flight]);
        let offset = builder.map(Func::Mul, [place, width]);
        (dim, [offset].into_iter().chain(turn).fold(start, |index, more| self.add(index, more)))
    }

    fn read_kept(&mut self, value: Value, turn: Option<Value>) -> Value {
        let ((dim, index), kept) = (self.on_shelf(turn), Buffer::Kept(self.keeper(), value));
        self.ticks.local.op(OpKind::Pick(dim), &[self.ticks.buffers[&kept], index])
    }

    fn write_kept(&mut self, value: Value, turn: Option<Value>, new: Value) {
        let place = self.on_shelf(turn);
        self.overwrite(Buffer::Kept(self.at, value), place, new);
    }

    fn overwrite(&mut self, buffer: Buffer, (dim, index): (Dim, Value), new: Value) {
        let whole = self.ticks.local.overwritten(self.ticks.buffers[&buffer], (dim, index), new);
        self.ticks.buffers.insert(buffer, whole);
    }

    fn add_term(&mut self, place: usize, term: Value) {
        let (buffer, repeat) = (Buffer::Result(place), self.ticks.microbatches);
        if place < repeat.stacked {
            return self.overwrite(buffer, (repeat.dim, self.task.microbatch), term);
        }
        let total = self.add(self.ticks.buffers[&buffer], term);
        self.ticks.buffers.insert(buffer, total);
    }

    fn add_to_slot(&mut self, place: usize, (slots, slot): (Dim, Value), term: Value) {
        let buffer = Buffer::Result(place);
        let so_far = self.ticks.local.op(OpKind::Pick(slots), &[self.ticks.buffers[&buffer], slot]);
        let total = self.add(so_far, term);
        self.overwrite(buffer, (slots, slot), total);
    }
}
