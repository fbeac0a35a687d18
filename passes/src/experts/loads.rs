//! Has a training step report each layer's load: how many rows its busiest expert gets, over the mean.

use itertools::Itertools;
use palmc_ir::{
    Builder, Comparison, DType, Dim, Dims, Edge, Func, Function, Loop, Op, OpKind, Reduction,
    Rewrite, Role, Value, ValueMap,
};

use crate::Plan;
use crate::forms::{Forward, Ir};

pub fn run(mut ir: Ir<Forward>, plan: &Plan) -> Ir<Forward> {
    if plan.experts.is_empty() {
        return ir;
    }
    let (source, mut builder) = (&ir.step, Builder::default());
    let (map, dims) = (builder.copy_params(source), &mut ir.schema.dims);
    let (routed, counts) = Default::default();
    let mut pass = Counter { source, dims, builder, map, routed, counts, inner: Vec::new() };
    pass.block(&source.body);
    let Counter { mut builder, map, counts, .. } = pass;
    let loads = counts.iter().map(|it| load(&mut builder, dims, it)).collect_vec();
    let parts = loads.iter().map(|&it| builder.ty(it).dims.clone()).collect_vec();
    let [stacked, in_order] =
        ["stacked_load", "load"].map(|name| dims.add(name, dims.total(&parts)));
    let loads = builder.single(OpKind::Join(parts, stacked), &loads);
    let moments = counts.iter().flat_map(|it| &it.moments).enumerate();
    let order = moments.sorted_by_key(|&(_, moment)| moment).map(|(at, _)| (at as f64).into());
    let order = builder.single(OpKind::Table(in_order, order.collect(), DType::I32), &[]);
    let loads = builder.single(OpKind::Lookup(stacked), &[loads, order]);
    ir.step = builder.finish(map.results(source).into_iter().chain([(Role::Loads, loads)]));
    ir
}

/// The rows that each expert gets at one place of the program, stacked over the loops around it.
struct Counts {
    value: Value,
    experts: Dim,
    /// For each layer of the stack, a key that sorts as the layers run.
    moments: Vec<Vec<u64>>,
}

/// It is 1 for even loads, and where there are no rows.
fn load(builder: &mut Builder, dims: &Dims, &Counts { value, experts, .. }: &Counts) -> Value {
    let [most, all] =
        [Reduction::Max, Reduction::Sum].map(|it| builder.reduce(it, value, &[experts]));
    let [count, one] = [dims.size(experts) as f64, 1.0].map(|it| builder.constant(it, DType::F32));
    let (if_all_had_most, all) =
        (builder.map(Func::Mul, [most, count]), builder.map(Func::Max, [all, one]));
    let ratio = builder.map(Func::Div, [if_all_had_most, all]);
    builder.map(Func::Max, [ratio, one])
}

struct Counter<'a> {
    source: &'a Function,
    dims: &'a mut Dims,
    builder: Builder,
    map: ValueMap,
    /// The indices that have been counted.
    routed: Vec<Value>,
    /// Those of the open block.
    counts: Vec<Counts>,
    /// Those of the loop that is about to close.
    inner: Vec<Counts>,
}

impl<'a> Rewrite<'a> for Counter<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        self.builder.copy_op(self.source, op, &mut self.map);
        let Some(picks) = op.kind.picks().filter(|_| !self.routed.contains(&op.operands[2])) else {
            return;
        };
        self.routed.push(op.operands[2]);
        let (builder, indices) = (&mut self.builder, self.map[op.operands[2]]);
        let experts = builder.single(OpKind::Iota(picks.dim), &[]);
        let is_picked = builder.map(Func::Compare(Comparison::Eq), [indices, experts]);
        let (ones, rows) = (builder.cast(is_picked, DType::F32), builder.ty(indices).dims.clone());
        let value = builder.reduce(Reduction::Sum, ones, &rows);
        self.counts.push(Counts {
            value,
            experts: picks.dim,
            moments: vec![vec![self.routed.len() as u64]],
        });
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, &mut self.map);
    }

    fn body(&mut self, repeat: &'a Loop) -> Vec<Value> {
        let (outer, start) = (std::mem::take(&mut self.counts), self.routed.len() as u64 + 1);
        self.block(&repeat.body);
        self.inner = std::mem::replace(&mut self.counts, outer);
        for Counts { moments, .. } in &mut self.inner {
            let turns = (0..self.dims.size(repeat.dim)).cartesian_product(&*moments);
            *moments = turns.map(|(turn, within)| [&[start, turn], &within[..]].concat()).collect();
        }
        self.inner.iter().map(|it| it.value).collect()
    }

    fn closed(&mut self, stacks: Vec<Value>) {
        let stacked =
            self.inner.drain(..).zip(stacks).map(|(inner, value)| Counts { value, ..inner });
        self.counts.extend(stacked);
    }
}
