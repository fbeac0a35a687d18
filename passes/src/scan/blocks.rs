//! Runs a scan as a loop over blocks of steps. The backward pass keeps the state at the start of each
//! block, and takes its steps again.
//!
//! Within a block, only the ops that lead from one state to the next run a step at a time. Those before
//! and after them run once, on all of its steps.

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Builder, Dim, LoopKind, Op, OpKind, Tiles, Value, ValueMap};
use rustc_hash::FxHashSet;

use super::step::{Arguments, Step, copy_for_each, with_leading};
use super::{NAME, Writer};

pub struct Blocks {
    tiles: Tiles,
    /// Absent if a block is one step.
    step: Option<Dim>,
    chunk: Option<Dim>,
    pub is_padded: bool,
}

/// The CPU works best on what fits its cache, and an accelerator on as much as it can take at once.
fn most_steps(chunk: u64, platform: Platform) -> u64 {
    let indices = if platform == Platform::Cpu { 32 } else { 2048 };
    (indices / chunk).clamp(1, 64)
}

impl Blocks {
    pub fn new(writer: &mut Writer, whole: Dim, chunk: Option<Dim>, platform: Platform) -> Self {
        let (length, width) = (writer.dims.size(whole), writer.dims.product(chunk.as_slice()));
        let (all_steps, most) = (length.div_ceil(width), most_steps(width, platform));
        let even = (most.div_ceil(2)..=most).rfind(|&steps| all_steps.is_multiple_of(steps));
        let steps = even.unwrap_or(all_steps.div_ceil(all_steps.div_ceil(most)));
        let count = all_steps.div_ceil(steps);
        let [index, tile] = [("block", count), ("in_block", steps * width)]
            .map(|(role, size)| writer.dim(whole, role, size));
        Self {
            tiles: Tiles { whole, index, tile, axes: Vec::new() },
            step: (steps > 1).then(|| writer.dim(whole, "step", steps)),
            chunk,
            is_padded: count * steps * width > length,
        }
    }

    /// Gives the last state and the stacked outputs. The state must have every dimension that any
    /// argument has gained.
    pub fn run(&self, writer: &mut Writer, step: &Step, arguments: &Arguments) -> Vec<Value> {
        let index = self.tiles.index;
        let blocks = arguments.stacks.iter().map(|&stack| self.open(writer, stack)).collect_vec();

        let (span, builder) = (writer.builder.span, &mut *writer.builder);
        let state = builder.begin_loop(LoopKind::Blocks, index, &arguments.state).carried;
        let slices = blocks.iter().map(|&it| builder.slice(it, index)).collect_vec();
        let mut map = ValueMap::default();
        map.extend(&step.function.body.params, &[&state[..], &slices, &arguments.shared].concat());
        let next = self.block(builder, step, &mut map);
        builder.span = span;
        let outputs = map.all(step.results()[1]).into_iter();
        let gained = builder.ty(state[0]).dims_except(&step.function.ty(step.params()[0][0]).dims);
        let gained = gained.into_iter().chain(self.step).collect_vec();
        let outputs = outputs.map(|it| with_leading(builder, it, &gained)).collect_vec();
        let mut results = builder.end_loop(&next, &outputs, &[]);
        results.iter().for_each(|&it| builder.info_mut(it).names.push(NAME.into()));
        results[step.carried..].iter_mut().for_each(|stack| *stack = self.close(writer, *stack));
        results
    }

    /// Those of one block.
    fn within(&self) -> Vec<Dim> {
        self.step.into_iter().chain(self.chunk).collect()
    }

    fn open(&self, writer: &mut Writer, value: Value) -> Value {
        let Tiles { whole, index, tile, .. } = self.tiles;
        if !self.is_padded {
            return writer.reshape(value, &[whole], &[vec![index], self.within()].concat());
        }
        let tiles = writer.builder.single(OpKind::Tile(self.tiles.clone()), &[value]);
        writer.reshape(tiles, &[tile], &self.within())
    }

    fn close(&self, writer: &mut Writer, value: Value) -> Value {
        let Tiles { whole, index, tile, .. } = self.tiles;
        if !self.is_padded {
            return writer.reshape(value, &[vec![index], self.within()].concat(), &[whole]);
        }
        let tiles = writer.reshape(value, &self.within(), &[tile]);
        writer.builder.single(OpKind::Untile(self.tiles.clone()), &[tiles])
    }

    /// Gives the state after the block, and leaves the outputs in `map`.
    fn block(&self, builder: &mut Builder, step: &Step, map: &mut ValueMap) -> Vec<Value> {
        let (source, [state, ..], [next, _]) = (&step.function, step.params(), step.results());
        let copy = |builder: &mut Builder, ops: &[&Op], map: &mut ValueMap| {
            ops.iter().for_each(|op| copy_for_each(builder, source, op, map));
        };
        let as_before = |builder: &mut Builder, map: &ValueMap| {
            let pairs = map.all(state).into_iter().zip(map.all(next));
            pairs
                .map(|(before, after)| builder.broadcast(after, &builder.ty(before).dims.clone()))
                .collect_vec()
        };
        let Some(dim) = self.step else {
            copy(builder, &source.body.ops.iter().collect_vec(), map);
            return as_before(builder, map);
        };
        let (span, [before, within, after]) = (builder.span, phases(step));
        copy(builder, &before, map);

        builder.span = span;
        let mut inner = map.clone();
        inner.extend(state, &builder.begin_loop(LoopKind::Steps, dim, &map.all(state)).carried);
        for old in within.iter().flat_map(|op| op.inputs()).chain(next.iter().copied()) {
            if let Some(stack) = map.get(old).filter(|&it| builder.ty(it).has(dim)) {
                inner.insert(old, builder.slice(stack, dim));
            }
        }
        copy(builder, &within, &mut inner);
        let made =
            state.iter().chain(within.iter().flat_map(|op| &op.results)).copied().collect_vec();
        let carried = as_before(builder, &inner);
        let mut results = builder.end_loop(&carried, &inner.all(&made), &[]);
        map.extend(&made, &results.split_off(state.len()));
        copy(builder, &after, map);
        results
    }
}

/// The ops that do not read the state, those that lead from it to the next, and the rest.
fn phases(step: &Step) -> [Vec<&Op>; 3] {
    let mut from_state: FxHashSet<Value> = step.params()[0].iter().copied().collect();
    let (later, before): (Vec<&Op>, Vec<&Op>) = step.function.body.ops.iter().partition(|op| {
        let reads_state = op.inputs().iter().any(|input| from_state.contains(input));
        from_state.extend(op.results.iter().filter(|_| reads_state));
        reads_state
    });
    let mut to_next: FxHashSet<Value> = step.results()[0].iter().copied().collect();
    for op in later.iter().rev() {
        if op.results.iter().any(|result| to_next.contains(result)) {
            to_next.extend(op.inputs());
        }
    }
    let (within, after) =
        later.into_iter().partition(|op| op.results.iter().any(|it| to_next.contains(it)));
    [before, within, after]
}
