//! From the global program to the one that each device runs.
//!
//! Each op gets an assignment of mesh axes to its dimensions ([`assign`]), and its operands are
//! brought to that assignment ([`reshard`]). An op that sums over a split dimension leaves the sum
//! pending, and [`pending`] puts off finishing it for as long as that is free.

mod assign;
mod pending;
mod reshard;

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::{
    Builder, Collective, Dims, Function, Layout, Loop, Op, OpKind, Reduction, Type, Value,
};

use crate::{Plan, Unit};

pub fn run(mut unit: Unit) -> Unit {
    let Unit { program, plan, step, .. } = &unit;
    let step = partition(step, &program.dims, plan);
    let init = partition(&program.init, &program.dims, plan);
    unit.restart = unit.restart.as_ref().map(|restart| partition(restart, &program.dims, plan));
    (unit.step, unit.program.init) = (step, init);
    unit
}

/// The function's parameters and results lie in their resting layouts.
fn partition(source: &Function, dims: &Dims, plan: &Plan) -> Function {
    let mut pass = Partitioner {
        source,
        dims,
        plan,
        uses: source.use_counts(),
        builder: Builder::default(),
        placed: HashMap::new(),
        generated: vec![HashMap::new()],
    };
    for &param in &source.body.params {
        let ty = source.ty(param);
        let local = pass.builder.input(Type { layout: plan.resting_layout(ty), ..ty.clone() });
        pass.place(param, vec![local]);
    }
    source.body.ops.iter().for_each(|op| pass.op(op));
    let results = source.body.results.iter().map(|&result| pass.at_rest(result)).collect();
    pass.builder.finish(results).pruned()
}

enum Placed<'a> {
    /// The value is the sum of these local values. There are several only while one is pending.
    Terms(Vec<Value>),
    /// The value is larger than all it is made from, as random bits and masks are. Each user makes
    /// just its own shard.
    OnDemand(&'a Op),
}

struct Partitioner<'a> {
    source: &'a Function,
    dims: &'a Dims,
    plan: &'a Plan,
    uses: Vec<u32>,
    builder: Builder,
    placed: HashMap<Value, Placed<'a>>,
    /// For each open block, the on-demand values that were made in it.
    generated: Vec<HashMap<(Value, Layout), Value>>,
}

impl<'a> Partitioner<'a> {
    fn op(&mut self, op: &'a Op) {
        self.builder.span = op.span;
        if let OpKind::Loop(repeat) = &op.kind {
            self.repeat(op, repeat);
        } else if self.is_on_demand(op) {
            self.placed.insert(op.results[0], Placed::OnDemand(op));
        } else if let Some(terms) = self.pass_pending_through(op) {
            self.place(op.results[0], terms);
        } else {
            let layout = self.assign(op);
            for (&result, local) in op.results.iter().zip(self.local_op(op, &layout)) {
                self.place(result, vec![local]);
            }
        }
    }

    fn is_on_demand(&self, op: &Op) -> bool {
        let result = self.source.ty(op.results[0]);
        let anchors = |operand: &Value| {
            matches!(self.placed[operand], Placed::Terms(_))
                && self.source.ty(*operand).same_dims(result)
        };
        matches!(
            op.kind,
            OpKind::Iota(_) | OpKind::Table(..) | OpKind::Map(_) | OpKind::Broadcast(_)
        ) && !op.operands.iter().any(anchors)
    }

    fn place(&mut self, value: Value, terms: Vec<Value>) {
        if let [local] = terms[..] {
            self.builder.info_mut(local).names = self.source.info(value).names.clone();
        }
        self.placed.insert(value, Placed::Terms(terms));
        if self.uses[value.index()] > 1 {
            self.settle(value);
        }
    }

    /// The local form of a value, with these splits and no sum pending.
    fn get(&mut self, value: Value, layout: &Layout) -> Value {
        let layout = layout.restricted_to(&self.source.ty(value).dims);
        match self.placed[&value] {
            Placed::Terms(_) => self.total(value, &layout),
            Placed::OnDemand(op) => {
                let key = (value, layout);
                if let Some(&local) = self.generated.iter().find_map(|made| made.get(&key)) {
                    return local;
                }
                let user = std::mem::replace(&mut self.builder.span, op.span);
                let local = self.local_op(op, &key.1)[0];
                self.builder.span = user;
                self.generated.last_mut().expect("the function's block").insert(key, local);
                local
            }
        }
    }

    fn at_rest(&mut self, value: Value) -> Value {
        self.get(value, &self.plan.resting_layout(self.source.ty(value)))
    }

    /// Writes an op with its dimensions split as `layout` says.
    fn local_op(&mut self, op: &Op, layout: &Layout) -> Vec<Value> {
        let operands = op.operands.iter().map(|&operand| self.get(operand, layout)).collect_vec();
        self.apply(&op.kind, operands, layout)
    }

    fn apply(&mut self, kind: &OpKind, mut operands: Vec<Value>, layout: &Layout) -> Vec<Value> {
        let types = operands.iter().map(|&operand| self.builder.ty(operand)).collect_vec();
        let summed = kind.summed_dims(&types);
        let inherited = types.iter().flat_map(|ty| &ty.layout.pending).copied().collect_vec();
        self.mask_padding(kind, &summed.concat(), &mut operands);
        let mut results = self.builder.infer(kind, &operands);
        for (ty, summed) in results.iter_mut().zip(&summed) {
            ty.layout = layout.restricted_to(&ty.dims);
            ty.layout
                .pending
                .extend(summed.iter().flat_map(|&dim| layout.axes(dim)).chain(&inherited));
        }
        let pending = results[0].layout.pending.iter().copied().collect_vec();
        let results = self.builder.typed_op(kind.clone(), &operands, results);
        match *kind {
            OpKind::Reduce(extreme @ (Reduction::Max | Reduction::Min), _)
                if !pending.is_empty() =>
            {
                vec![self.collective(results[0], Collective::AllReduce(extreme, pending))]
            }
            _ => results,
        }
    }

    /// Padding holds anything at all, so it is overwritten wherever it could reach a real element.
    fn mask_padding(&mut self, kind: &OpKind, summed: &[palmc_ir::Dim], operands: &mut [Value]) {
        for (at, operand) in operands.iter_mut().enumerate() {
            let ty = self.builder.ty(*operand).clone();
            let (exposed, fill) = match kind {
                OpKind::Reduce(reduction, _) => (summed, reduction.identity()),
                OpKind::Join(parts, _) => (&parts[at][..], 0.0),
                // A lookup checks its indices against the real extent.
                OpKind::Lookup(_) => continue,
                _ if ty.dtype.is_float() => (summed, 0.0),
                _ => continue,
            };
            let is_padded = |dim: &palmc_ir::Dim| {
                let shards = self.plan.mesh.shards(ty.layout.axes(*dim));
                !self.dims.is_fused(*dim) && !self.dims.size(*dim).is_multiple_of(shards)
            };
            let padded = exposed.iter().copied().unique().filter(is_padded).collect_vec();
            if !padded.is_empty() {
                let mask = OpKind::Mask(padded, fill.into());
                *operand = self.builder.typed_op(mask, &[*operand], vec![ty])[0];
            }
        }
    }

    fn repeat(&mut self, op: &'a Op, repeat: &'a Loop) {
        let (initial, stacks) = op.operands.split_at(repeat.carried);
        let initial = initial.iter().map(|&value| self.at_rest(value)).collect_vec();
        let stacks = (stacks.iter())
            .map(|&stack| {
                let mut layout = self.natural_layout(stack);
                layout.set(repeat.dim, &[]);
                self.get(stack, &layout)
            })
            .collect_vec();
        let start = self.builder.begin_loop(repeat.dim, repeat.reverse, &initial);
        self.generated.push(HashMap::new());
        let slices =
            stacks.iter().map(|&stack| self.builder.slice(stack, repeat.dim)).collect_vec();
        let locals = [start.index].into_iter().chain(start.carried).chain(slices);
        repeat
            .body
            .params
            .iter()
            .zip(locals)
            .for_each(|(&param, local)| self.place(param, vec![local]));
        repeat.body.ops.iter().for_each(|op| self.op(op));

        let [carried, stacked, summed] = repeat.split(&repeat.body.results);
        let carried = carried.iter().map(|&value| self.at_rest(value)).collect_vec();
        let stacked = stacked.iter().map(|&value| self.for_stack(value)).collect_vec();
        let summed = summed.iter().map(|&value| self.for_sum(value)).collect_vec();
        self.generated.pop();
        let locals = self.builder.end_loop(&carried, &stacked, &summed);
        op.results.iter().zip(locals).for_each(|(&result, local)| self.place(result, vec![local]));
    }
}
