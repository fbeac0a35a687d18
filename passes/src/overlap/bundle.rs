//! Gathers a layer's weights in one bundle, during the layer before.
//!
//! ```text
//! loop layer {                         loop layer carrying bundle = gather(join(a[0], b[0])) {
//!   x @ gather(a[layer])        ->       a', b' = cut(bundle)
//!     @ gather(b[layer])                 bundle = gather(join(a[layer + 1], b[layer + 1]))
//! }                                      x @ a' @ b'
//!                                      }
//! ```
//!
//! A barrier holds each gather back until the cut has emptied its buffer, so one buffer serves all
//! turns. The last turn gathers the first layer again, which spares the loop a branch.

use itertools::Itertools;
use palmc_ir::{
    Builder, Collective, DType, Dim, Edge, Function, Fusion, Loop, LoopKind, Op, OpKind, Overlap,
    Part, Rewrite, Type, Value, ValueMap, Work,
};

use crate::Plan;
use crate::forms::{Ir, PerDevice};
use crate::local::Local;

pub fn run(mut ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    let is_ahead = match plan.overlap {
        Overlap::None => return ir,
        Overlap::Weights | Overlap::All => true,
        Overlap::Auto => super::hides_transfers(plan),
    };
    let (source, mut local) = (&ir.step, Local::new(&mut ir.schema.dims, &plan.mesh));
    let mut bundles = find(source, &local, plan);
    if !is_ahead {
        bundles.retain(|bundle| bundle.members.len() > 1);
    }
    if bundles.is_empty() {
        return ir;
    }
    let map = local.builder.copy_params(source);
    let mut pass = Pass { local, source, map, bundles: &bundles, is_ahead };
    pass.block(&source.body);
    ir.step = pass.local.builder.finish_copy(source, &pass.map);
    ir
}

/// Weights of one loop that are gathered in the same way.
struct Bundle<'a> {
    repeat: &'a Loop,
    along: Dim,
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    stack: Value,
    /// The loop's slice of the stack.
    slice: Value,
    /// What is done to that before it is gathered, such as rounding.
    preparation: Vec<&'a Op>,
    gather: &'a Op,
}

fn find<'a>(function: &'a Function, local: &Local, plan: &Plan) -> Vec<Bundle<'a>> {
    let definitions = function.definitions();
    let is_weight = |slice: Value| !plan.layouts(local.dims).is_activation(function.ty(slice));
    let mut bundles: Vec<Bundle> = Vec::new();
    function.body.walk(&mut |op| {
        let OpKind::Loop(repeat) = &op.kind else { return };
        // A stage gathers its weights once a step.
        if repeat.kind != LoopKind::Layers
            || repeat.staged.is_some()
            || local.dims.size(repeat.dim) == 1
        {
            return;
        }
        for gather in &repeat.body.ops {
            let OpKind::Collective(Collective::AllGather(along, _)) = gather.kind else { continue };
            let (slice, preparation) = origin(function, &definitions, gather.operands[0]);
            let at = repeat.sliced_params().iter().position(|&it| it == slice);
            let Some(at) = at.filter(|_| is_weight(slice)) else { continue };
            let member =
                Member { stack: op.operands[repeat.carried + at], slice, preparation, gather };
            let takes_it = |bundle: &&mut Bundle| {
                std::ptr::eq(bundle.repeat, &**repeat)
                    && bundle.members.iter().all(|it| are_alike(function, it.gather, gather))
            };
            match bundles.iter_mut().find(takes_it) {
                Some(bundle) => bundle.members.push(member),
                None => bundles.push(Bundle { repeat, along, members: vec![member] }),
            }
        }
    });
    // A loop and its reverse then have one kind of bundle.
    bundles.iter_mut().for_each(|bundle| bundle.members.sort_by_key(|member| member.stack));
    bundles
}

/// The value from which another is made element by element, and the ops that do so.
fn origin<'a>(
    function: &Function,
    definitions: &[Option<&'a Op>],
    mut value: Value,
) -> (Value, Vec<&'a Op>) {
    let mut ops = Vec::new();
    while let Some(op) = definitions[value.index()]
        && let ([operand], [_]) = (&op.operands[..], &op.results[..])
        && op.body().is_none()
        && function.declaration(op).work == Work::Elementwise
    {
        ops.insert(0, op);
        value = *operand;
    }
    (value, ops)
}

/// Whether the operands of two gathers can be joined.
fn are_alike(function: &Function, first: &Op, second: &Op) -> bool {
    let [a, b] = [first, second].map(|op| function.ty(op.operands[0]));
    let is_split_alike = |&dim: &Dim| !b.has(dim) || a.layout.axes(dim) == b.layout.axes(dim);
    first.kind == second.kind && a.dtype == b.dtype && a.dims.iter().all(is_split_alike)
}

struct Pass<'a> {
    local: Local<'a>,
    source: &'a Function,
    map: ValueMap,
    bundles: &'a [Bundle<'a>],
    is_ahead: bool,
}

impl<'a> Rewrite<'a> for Pass<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.local.builder
    }

    fn op(&mut self, op: &Op) {
        // A bundle has given it.
        if self.map.get(op.results[0]).is_none() {
            self.local.builder.copy_typed_op(self.source, op, &mut self.map);
        }
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.local.builder.bind(self.source, old, new, &mut self.map);
    }

    fn opening(&mut self, op: &Op, repeat: &'a Loop, initial: &mut Vec<Value>) {
        let bundles = self.bundles_of(repeat);
        if !self.is_ahead || bundles.is_empty() {
            return;
        }
        let first = if repeat.reverse { self.local.dims.size(repeat.dim) - 1 } else { 0 };
        let mut index = self.local.builder.constant(first as f64, DType::I32);
        // The first bundle would otherwise be gathered as the step begins, and held until here.
        self.local.builder.span = op.span;
        self.local.barrier([&mut index].into_iter().chain(initial.first_mut()).collect());
        for bundle in bundles {
            initial.push(self.gather_layer(bundle, index));
        }
    }

    fn turn(&mut self, _: &Op, repeat: &'a Loop, carried: &[Value]) -> Vec<Value> {
        let mut next = Vec::new();
        for (at, bundle) in self.bundles_of(repeat).into_iter().enumerate() {
            self.local.builder.span = bundle.members[0].gather.span;
            let weights = if self.is_ahead {
                let mut weights = self.cut(bundle, carried[at]);
                let mut index = self.local.next_index(repeat, self.map[repeat.body.params[0]]);
                self.local.barrier(weights.iter_mut().chain([&mut index]).collect());
                next.push(self.gather_layer(bundle, index));
                weights
            } else {
                let slices = bundle.members.iter().map(|it| self.map[it.slice]).collect();
                let gathered = self.gather(bundle, slices);
                self.cut(bundle, gathered)
            };
            for (member, weight) in bundle.members.iter().zip(weights) {
                self.bind(member.gather.results[0], weight);
            }
        }
        next
    }
}

impl<'a> Pass<'a> {
    fn bundles_of(&self, repeat: &Loop) -> Vec<&'a Bundle<'a>> {
        self.bundles.iter().filter(|bundle| std::ptr::eq(bundle.repeat, repeat)).collect()
    }

    fn gather_layer(&mut self, bundle: &Bundle, index: Value) -> Value {
        self.local.builder.span = bundle.members[0].gather.span;
        let pick = |it: &Member| {
            self.local.op(OpKind::Pick(bundle.repeat.dim), &[self.map[it.stack], index])
        };
        let slices = bundle.members.iter().map(pick).collect();
        self.gather(bundle, slices)
    }

    fn gather(&mut self, bundle: &Bundle, slices: Vec<Value>) -> Value {
        let (source, (parts, dim)) = (self.source, self.joined_dim(bundle));
        let prepare = |(member, slice): (&Member, Value)| {
            member.preparation.iter().fold(slice, |value, op| {
                let ty = source.ty(op.results[0]).clone();
                self.local.builder.typed_op(op.kind.clone(), &[value], vec![ty])[0]
            })
        };
        let shards = bundle.members.iter().zip(slices).map(prepare).collect_vec();
        let first = self.local.ty(shards[0]);
        let mut layout = first.layout.restricted_to(&[bundle.along]);
        layout.set(dim, &self.local.dims.fusion(dim).expect("it is fused").axes);
        let ty = Type { dtype: first.dtype, dims: vec![bundle.along, dim], layout };
        let joined = self.local.builder.typed_op(OpKind::Join(parts, dim), &shards, vec![ty])[0];
        let OpKind::Collective(gather) = &bundle.members[0].gather.kind else {
            unreachable!("each member has a gather")
        };
        self.local.collective(joined, gather.clone())
    }

    fn cut(&mut self, bundle: &Bundle, gathered: Value) -> Vec<Value> {
        let (parts, dim) = self.joined_dim(bundle);
        let types = bundle.members.iter().map(|it| self.source.ty(it.gather.results[0]).clone());
        self.local.builder.typed_op(OpKind::Cut(parts, dim), &[gathered], types.collect())
    }

    /// All of each member's dimensions but the gathered one, and the one in which they lie end to end.
    fn joined_dim(&mut self, bundle: &Bundle) -> (Vec<Part>, Dim) {
        let Local { dims, mesh, .. } = &mut self.local;
        let mut fusion = Fusion { parts: Vec::new(), axes: Vec::new(), local_size: 0 };
        for ty in bundle.members.iter().map(|it| self.source.ty(it.gather.operands[0])) {
            let part = ty.dims_except(&[bundle.along]);
            let extents = part.iter().map(|&dim| ty.extent(dim, dims, mesh));
            fusion.local_size =
                fusion.local_size.saturating_add(extents.fold(1, u64::saturating_mul));
            fusion.axes.extend(part.iter().flat_map(|&dim| ty.layout.axes(dim)));
            fusion.parts.push(part);
        }
        fusion.axes = fusion.axes.into_iter().sorted().dedup().collect();
        let parts = fusion.parts.clone();
        let known = dims.all().find(|&dim| dims.fusion(dim) == Some(&fusion));
        (parts, known.unwrap_or_else(|| dims.add_fused("bundle", fusion)))
    }
}
