//! From the global program to the one that each device runs.
//!
//! Each op gets an assignment of mesh axes to its dimensions ([`assign`]), and its operands are
//! brought to that assignment ([`reshard`]). An op that sums over a split dimension leaves the sum
//! pending, and [`pending`] puts off finishing it for as long as that is free. [`slices`] puts
//! off a sum over the slices for longer.

mod assign;
mod boundary;
mod pending;
mod reshard;
mod slices;

use itertools::Itertools;
use palmc_ir::{
    Builder, Collective, Declaration, Dim, Dims, Edge, Function, Layout, Loop, LoopKind, Op,
    OpKind, Outcome, Reduction, Rewrite, Value, Work,
};
use rustc_hash::FxHashMap;

use crate::forms::{Complete, Ir, PerDevice};
use crate::plan::Layouts;
use crate::{Plan, Start};
pub(crate) use boundary::{Form, Forms, Parcel};

pub fn run(ir: Ir<Complete>, plan: &Plan) -> Ir<PerDevice> {
    with_forms(ir, plan, &Forms::default())
}

pub(crate) fn with_forms(ir: Ir<Complete>, plan: &Plan, forms: &Forms) -> Ir<PerDevice> {
    let Ir { schema, step, form: Complete(start) } = ir;
    let layouts = plan.layouts(&schema.dims);
    let at_rest = |function| partition(&function, layouts, &Forms::default());
    let start = start.map(|it| Start { init: at_rest(it.init), restart: it.restart.map(at_rest) });
    Ir { step: partition(&step, layouts, forms), schema, form: PerDevice(start) }
}

fn partition(source: &Function, layouts: Layouts, forms: &Forms) -> Function {
    let mut pass = Partitioner {
        source,
        dims: layouts.dims,
        plan: layouts.plan,
        layouts,
        uses: source.use_counts(),
        builder: Builder::default(),
        placed: FxHashMap::default(),
        generated: vec![FxHashMap::default()],
        loops: Vec::new(),
    };
    for (role, param) in source.params() {
        pass.receive(role, param, forms.params.get(&role).unwrap_or(&Form::AtRest));
    }
    pass.block(&source.body);
    let results = source.results().map(|(role, result)| {
        (role, pass.deliver(result, forms.results.get(&role).unwrap_or(&Form::AtRest)))
    });
    let results = results.collect_vec();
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
    layouts: Layouts<'a>,
    uses: Vec<u32>,
    builder: Builder,
    placed: FxHashMap<Value, Placed<'a>>,
    /// For each open block, the on-demand values that were made in it.
    generated: Vec<FxHashMap<(Value, Layout), Value>>,
    /// Those that are open, outermost first.
    loops: Vec<LoopKind>,
}

impl<'a> Rewrite<'a> for Partitioner<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &'a Op) {
        let linear = self.linear_operands(op);
        if linear.is_none() && self.is_on_demand(op) {
            self.placed.insert(op.results[0], Placed::OnDemand(op));
        } else if let Some(terms) = self.pass_pending_through(op) {
            self.place(op.results[0], terms);
        } else {
            let layout = self.assign(op);
            let locals = match linear {
                Some(linear) => self.in_each_slice(op, linear, &layout),
                None => self.local_op(op, &layout),
            };
            for (&result, local) in op.results.iter().zip(locals) {
                self.place(result, vec![local]);
            }
        }
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Carried { .. } => self.at_rest(old),
            Edge::Sliced(repeat) => {
                let mut layout = self.natural_layout(old);
                layout.set(repeat.dim, self.header(repeat).stack_axes());
                self.get(old, &layout)
            }
            Edge::Stacked => self.for_stack(old),
            Edge::Summed => self.for_sum(old),
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.place(old, vec![new]);
    }

    fn header(&self, repeat: &Loop) -> Loop {
        let is_staged = match self.loops[..] {
            [] => repeat.kind == LoopKind::Microbatches,
            [LoopKind::Microbatches] => self.dims.deal(repeat.dim).is_some(),
            _ => false,
        };
        Loop { staged: self.plan.stage_axis().filter(|_| is_staged), ..repeat.header() }
    }

    fn body(&mut self, repeat: &'a Loop) -> Vec<Value> {
        self.loops.push(repeat.kind);
        self.layouts.is_in_pipeline = self.loops[0] == LoopKind::Microbatches;
        self.generated.push(FxHashMap::default());
        self.block(&repeat.body);
        Vec::new()
    }

    fn closed(&mut self, _: Vec<Value>) {
        self.generated.pop();
        self.loops.pop();
        self.layouts.is_in_pipeline &= !self.loops.is_empty();
    }
}

impl Partitioner<'_> {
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
        self.record(value, terms);
        if self.uses[value.index()] > 1 {
            self.settle(value);
        }
    }

    fn record(&mut self, value: Value, terms: Vec<Value>) {
        if let [local] = terms[..] {
            self.builder.info_mut(local).names = self.source.info(value).names.clone();
        }
        self.placed.insert(value, Placed::Terms(terms));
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
        self.get(value, &self.layouts.resting(self.source.ty(value)))
    }

    /// Writes an op with its dimensions split as `layout` says.
    fn local_op(&mut self, op: &Op, layout: &Layout) -> Vec<Value> {
        let operands = op.operands.iter().map(|&operand| self.get(operand, layout)).collect_vec();
        self.apply(&op.kind, operands, layout)
    }

    fn apply(&mut self, kind: &OpKind, mut operands: Vec<Value>, layout: &Layout) -> Vec<Value> {
        let types = operands.iter().map(|&operand| self.builder.ty(operand)).collect_vec();
        let declaration = kind.declare(&types);
        let inherited = types.iter().flat_map(|ty| &ty.layout.pending).copied().collect_vec();
        self.mask_padding(kind, &declaration, &mut operands);
        let reduction = declaration.reduction();
        let placed = |Outcome { mut ty, summed }| {
            ty.layout = layout.restricted_to(&ty.dims);
            // Rows that travel to their matrices are summed there.
            let axes = summed.iter().flat_map(|&dim| layout.axes(dim));
            let axes = axes.filter(|&&axis| !ty.layout.splits_over(axis)).collect_vec();
            ty.layout.pending.extend(axes.into_iter().chain(&inherited));
            ty
        };
        let types = declaration.results.into_iter().map(placed).collect_vec();
        let pending = types[0].layout.pending.iter().copied().collect_vec();
        let results = self.builder.typed_op(kind.clone(), &operands, types);
        // Only a sum can be left pending.
        if reduction == Reduction::Sum || pending.is_empty() {
            return results;
        }
        vec![self.collective(results[0], Collective::AllReduce(reduction, pending))]
    }

    /// Padding holds anything at all, so it is overwritten wherever it could reach a real element.
    fn mask_padding(&mut self, kind: &OpKind, declaration: &Declaration, operands: &mut [Value]) {
        let summed = declaration.summed().collect_vec();
        for (at, operand) in operands.iter_mut().enumerate() {
            let ty = self.builder.ty(*operand);
            let mut fill = declaration.reduction().identity();
            let exposed = match (kind, declaration.work) {
                // A row of padding picks no matrix, and is then never read.
                (OpKind::PickedDot(_) | OpKind::ScatterDot(_), _) if !ty.dtype.is_float() => {
                    fill = -1.0;
                    &ty.dims
                }
                (OpKind::ScatterDot(_), _) => continue,
                (OpKind::Join(parts, _), _) => &parts[at][..],
                (OpKind::Tile(tiles), _) => std::slice::from_ref(&tiles.whole),
                // A lookup checks its indices against the real extent.
                (_, Work::Gather) => continue,
                // Indices, positions and documents are no terms of the sum.
                (_, Work::Scatter | Work::Attention) if !ty.dtype.is_float() => continue,
                _ => &summed,
            };
            let is_padded = |dim: &Dim| ty.is_padded(*dim, self.dims, &self.plan.mesh);
            let padded = exposed.iter().copied().filter(is_padded).unique().collect_vec();
            if !padded.is_empty() {
                let mask = OpKind::Mask(padded, fill.into());
                *operand = self.builder.typed_op(mask, &[*operand], vec![ty.clone()])[0];
            }
        }
    }
}
