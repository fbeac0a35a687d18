//! Copies a function into a [`Builder`], with changes. This is the one place that copies a loop: a
//! pass says what becomes of each other op, and of each value that crosses a loop's edge.

use std::ops::Index;

use itertools::Itertools;

use crate::{Block, Builder, ByRole, Function, Loop, Op, OpKind, Role, Value};

/// How a value enters or leaves a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge<'a> {
    /// As a carried value, at the start or after a turn. `next` is what the old body gives for it.
    Carried {
        next: Value,
    },
    /// As a stack, of which each turn of this loop reads a slice.
    Sliced(&'a Loop),
    Stacked,
    Summed,
}

pub trait Rewrite<'a> {
    fn builder(&mut self) -> &mut Builder;

    /// Writes any op but a loop, and records what stands for its results.
    fn op(&mut self, op: &'a Op);

    /// What stands for an old value at the edge of a loop.
    fn read(&mut self, old: Value, edge: Edge) -> Value;

    /// Records what stands for a parameter of a loop's body, or for a result of the loop.
    fn bind(&mut self, old: Value, new: Value);

    /// What the new loop is to be.
    fn header(&self, repeat: &Loop) -> Loop {
        repeat.header()
    }

    /// Is called before a loop opens, with the first of its carried values. It may replace those, and
    /// add others for the new loop to carry besides.
    fn opening(&mut self, _op: &'a Op, _repeat: &'a Loop, _initial: &mut Vec<Value>) {}

    /// Is called before [`Self::body`], with the values that are carried besides. Gives the next ones.
    fn turn(&mut self, _op: &'a Op, _repeat: &'a Loop, _carried: &[Value]) -> Vec<Value> {
        Vec::new()
    }

    /// Writes the ops of a loop's body, and gives any values that the new loop is to stack besides.
    fn body(&mut self, repeat: &'a Loop) -> Vec<Value> {
        self.block(&repeat.body);
        Vec::new()
    }

    /// Is called once a loop is closed, with the stacks of what [`Self::body`] gave.
    fn closed(&mut self, _stacks: Vec<Value>) {}

    fn block(&mut self, block: &'a Block) {
        block.ops.iter().for_each(|op| self.any_op(op));
    }

    fn any_op(&mut self, op: &'a Op) {
        self.builder().span = op.span;
        match &op.kind {
            OpKind::Loop(repeat) => copy_loop(self, op, repeat),
            _ => self.op(op),
        }
    }
}

fn copy_loop<'a>(pass: &mut (impl Rewrite<'a> + ?Sized), op: &'a Op, repeat: &'a Loop) {
    let (initial, stacks) = op.operands.split_at(repeat.carried);
    let [carried, stacked, summed] = repeat.split(&repeat.body.results);
    let initial = initial.iter().zip(carried);
    let mut initial =
        initial.map(|(&old, &next)| pass.read(old, Edge::Carried { next })).collect_vec();
    let stacks = stacks.iter().map(|&old| pass.read(old, Edge::Sliced(repeat))).collect_vec();
    pass.opening(op, repeat, &mut initial);

    let header = pass.header(repeat);
    let (dim, builder) = (header.dim, pass.builder());
    builder.span = op.span;
    let mut start = builder.open_loop(header, &initial);
    let also_carried = start.carried.split_off(repeat.carried);
    let slices = stacks.iter().map(|&stack| builder.slice(stack, dim)).collect_vec();
    let params = [start.index].into_iter().chain(start.carried).chain(slices);
    repeat.body.params.iter().zip_eq(params).for_each(|(&old, new)| pass.bind(old, new));
    let also_carried = pass.turn(op, repeat, &also_carried);
    let also_stacked = pass.body(repeat);

    let carried = carried.iter().map(|&next| pass.read(next, Edge::Carried { next })).collect_vec();
    let stacked = stacked.iter().map(|&old| pass.read(old, Edge::Stacked)).collect_vec();
    let summed = summed.iter().map(|&old| pass.read(old, Edge::Summed)).collect_vec();
    let all_carried = [&carried[..], &also_carried].concat();
    let all_stacked = [&stacked[..], &also_stacked].concat();
    let mut results = pass.builder().end_loop(&all_carried, &all_stacked, &summed);
    results.drain(carried.len()..all_carried.len());
    let own = carried.len() + stacked.len();
    pass.closed(results.drain(own..own + also_stacked.len()).collect());
    op.results.iter().zip_eq(results).for_each(|(&old, new)| pass.bind(old, new));
}

/// Changes nothing by itself, and leaves the ops of a loop's body to a function.
struct Copy<'a, F> {
    builder: &'a mut Builder,
    source: &'a Function,
    map: &'a mut ValueMap,
    fill: F,
}

impl<'a, F: FnMut(&mut Builder, &Block, &mut ValueMap)> Rewrite<'a> for Copy<'_, F> {
    fn builder(&mut self) -> &mut Builder {
        self.builder
    }

    fn op(&mut self, op: &Op) {
        let results = self.builder.op(op.kind.clone(), &self.map.all(&op.operands));
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, self.map);
    }

    fn body(&mut self, repeat: &Loop) -> Vec<Value> {
        (self.fill)(self.builder, &repeat.body, self.map);
        Vec::new()
    }
}

impl Builder {
    /// Records that `new` stands for `old`, and hands on what the source says about it.
    pub fn bind(&mut self, source: &Function, old: Value, new: Value, map: &mut ValueMap) {
        let (from, to) = (source.info(old), self.info_mut(new));
        to.between_layers |= from.between_layers;
        for name in &from.names {
            if !to.names.contains(name) {
                to.names.push(name.clone());
            }
        }
        map.insert(old, new);
    }

    /// Copies an op of another function. Its types follow from the copied operands.
    pub fn copy_op(&mut self, source: &Function, op: &Op, map: &mut ValueMap) {
        self.copy_op_with(source, op, map, |builder, body, map| {
            body.ops.iter().for_each(|op| builder.copy_op(source, op, map));
        });
    }

    /// Copies any op of a per-device function but a loop, with the types that it has.
    pub fn copy_typed_op(&mut self, source: &Function, op: &Op, map: &mut ValueMap) {
        let types = source.types(&op.results).into_iter().cloned().collect();
        let results = self.typed_op(op.kind.clone(), &map.all(&op.operands), types);
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(source, old, new, map));
    }

    /// As [`Self::copy_op`], but leaves the ops of a loop's body to `fill`.
    pub fn copy_op_with(
        &mut self,
        source: &Function,
        op: &Op,
        map: &mut ValueMap,
        fill: impl FnMut(&mut Self, &Block, &mut ValueMap),
    ) {
        Copy { builder: self, source, map, fill }.any_op(op);
    }

    /// Copies a whole function, whose parameters are among `arguments`, and returns its results.
    pub fn inline(&mut self, source: &Function, arguments: &ByRole) -> Vec<(Role, Value)> {
        let mut map = ValueMap::default();
        source.params().for_each(|(role, param)| map.insert(param, arguments[&role]));
        source.body.ops.iter().for_each(|op| self.copy_op(source, op, &mut map));
        map.results(source)
    }

    /// Gives this function the parameters of another.
    pub fn copy_params(&mut self, source: &Function) -> ValueMap {
        let mut map = ValueMap(vec![None; source.values.len()]);
        self.reserve(source.values.len());
        for (role, old) in source.params() {
            let new = self.param(role, source.ty(old).clone());
            self.bind(source, old, new, &mut map);
        }
        map
    }

    /// Ends the copy of a function, and drops what its results no longer need.
    pub fn finish_copy(self, source: &Function, map: &ValueMap) -> Function {
        self.finish(map.results(source)).pruned()
    }
}

/// From the values of a function that is being copied to their copies.
#[derive(Clone, Default)]
pub struct ValueMap(Vec<Option<Value>>);

impl ValueMap {
    pub fn insert(&mut self, old: Value, new: Value) {
        self.0.resize(self.0.len().max(old.index() + 1), None);
        self.0[old.index()] = Some(new);
    }

    pub fn extend(&mut self, old: &[Value], new: &[Value]) {
        old.iter().zip(new).for_each(|(&old, &new)| self.insert(old, new));
    }

    pub fn forget<'a>(&mut self, old: impl IntoIterator<Item = &'a Value>) {
        for value in old {
            self.0.get_mut(value.index()).map(Option::take);
        }
    }

    pub fn get(&self, old: Value) -> Option<Value> {
        *self.0.get(old.index())?
    }

    pub fn all(&self, old: &[Value]) -> Vec<Value> {
        old.iter().map(|&value| self[value]).collect()
    }

    /// The copies of a function's results.
    pub fn results(&self, source: &Function) -> Vec<(Role, Value)> {
        source.results().map(|(role, result)| (role, self[result])).collect()
    }
}

impl Index<Value> for ValueMap {
    type Output = Value;

    fn index(&self, old: Value) -> &Value {
        self.0[old.index()].as_ref().expect("a value is copied before it is read")
    }
}
