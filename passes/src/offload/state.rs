//! The optimizer's state lies on the host, and passes through the device a layer at a time.
//!
//! ```text
//! w, m = update(w, m, g)   ->   loop layer carrying w, m {
//!                                 w[layer], m' = update(w[layer], fetch(m[layer]), g[layer])
//!                                 m[layer] = offload(m')
//!                               }
//! ```
//!
//! An optimizer never mixes layers, so that gives the same. The state of a weight outside any `repeat`
//! is fetched whole.

use itertools::Itertools;
use palmc_ir::{
    Builder, Dim, Edge, Function, LoopKind, Op, OpKind, Rewrite, Role, Schema, Stored, Type, Value,
    ValueMap, Work,
};
use rustc_hash::FxHashSet;

use crate::Plan;
use crate::forms::{Ir, PerDevice};
use crate::local::Local;
use crate::stages::held::Held;

/// Vectors and scalars are too small to be worth a transfer.
pub fn is_offloaded(schema: &Schema, slot: &Stored) -> bool {
    schema.declared_in(slot).dims.len() >= 2
}

pub fn run(mut ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    let schema = &ir.schema;
    let slots = schema.state().filter(|(role, it)| !role.is_weight() && is_offloaded(schema, it));
    let on_host = slots.map(|(role, _)| role).collect_vec();
    let is_updated = on_host.first().is_some_and(|&role| ir.step.param(role).is_some());
    if !plan.offload.optimizer || !is_updated {
        return ir;
    }
    let layers = |(role, stored): (Role, &Stored)| {
        let dims = stored.pieces[0].stacks.iter().map(|stack| stack.dim);
        Some((dims.clone().find(|&dim| schema.dims.size(dim) > 1)?, role))
    };
    let stacked = schema.state().filter_map(layers).into_group_map().into_iter().sorted();
    let stacked = stacked.collect_vec();

    let dims = &mut ir.schema.dims;
    ir.step = updating(Local::new(dims, &plan.mesh), &ir.step, &on_host, &stacked);
    for start in ir.form.0.iter_mut() {
        for function in [&mut start.init].into_iter().chain(&mut start.restart) {
            *function = updating(Local::new(dims, &plan.mesh), function, &on_host, &[]);
        }
    }
    ir
}

/// The function with the state in these roles on the host. `stacked` has the roles of the buffers that
/// are stacked along each dimension.
fn updating(
    mut local: Local,
    source: &Function,
    on_host: &[Role],
    stacked: &[(Dim, Vec<Role>)],
) -> Function {
    let mut params = ValueMap::default();
    for (role, old) in source.params() {
        let mut ty = source.ty(old).clone();
        ty.layout.on_host = on_host.contains(&role);
        params.insert(old, local.builder.param(role, ty));
    }
    // First all of it is written for whole buffers. Pruning drops what the loops then replace.
    let of_state = made_from(source, on_host.iter().filter_map(|&role| source.param(role)));
    let mut outside = params.clone();
    let (late, early): (Vec<&Op>, Vec<&Op>) =
        source.body.ops.iter().partition(|op| of_state.contains(&op.results[0]));
    early.into_iter().for_each(|op| local.copy(source, op, &mut outside));
    fetch_whole(&mut local, source, on_host, &mut outside);
    late.into_iter().for_each(|op| local.copy(source, op, &mut outside));

    let mut results = outside.results(source);
    for (role, result) in &mut results {
        if on_host.contains(role) {
            *result = local.moved(*result);
        }
    }
    for (dim, roles) in stacked {
        let state =
            roles.iter().filter_map(|&it| Some((it, source.param(it)?, source.result(it)?)));
        let (roles, old, new): (Vec<_>, Vec<_>, Vec<_>) =
            state.filter(|(.., new)| of_state.contains(new)).multiunzip();
        let held = &mut Held::default();
        let is_dealt = local.dims.deal(*dim).is_some();
        let turns = if is_dealt { held.slots(&mut local, *dim) } else { *dim };
        let mut layer = Layer {
            turns,
            held,
            local: &mut local,
            source,
            definitions: source.definitions(),
            of_state: &of_state,
            dim: *dim,
            outside: &outside,
            inside: ValueMap::default(),
        };
        for (role, buffer) in roles.into_iter().zip(layer.update(&params.all(&old), &old, &new)) {
            results.iter_mut().filter(|it| it.0 == role).for_each(|it| it.1 = buffer);
        }
    }
    local.builder.finish(results).pruned()
}

/// These values, and those of the function's own block that depend on them.
fn made_from(function: &Function, values: impl Iterator<Item = Value>) -> FxHashSet<Value> {
    let mut found: FxHashSet<Value> = values.collect();
    for op in &function.body.ops {
        if op.inputs().iter().any(|input| found.contains(input)) {
            found.extend(&op.results);
        }
    }
    found
}

/// Not before the gradients are known, or XLA might hold the state throughout the step.
fn fetch_whole(local: &mut Local, source: &Function, on_host: &[Role], map: &mut ValueMap) {
    let norm = source.result(Role::GradientNorm).and_then(|norm| map.get(norm));
    for old in on_host.iter().filter_map(|&role| source.param(role)) {
        let (mut slot, mut norm) = (map[old], norm);
        local.barrier([&mut slot].into_iter().chain(&mut norm).collect());
        map.insert(old, local.moved(slot));
    }
}

/// Writes one layer's update, as the same ops on types without the dimension of the layers.
struct Layer<'a, 'b> {
    local: &'a mut Local<'b>,
    source: &'a Function,
    definitions: Vec<Option<&'a Op>>,
    of_state: &'a FxHashSet<Value>,
    dim: Dim,
    /// The same, or the slots of a stage that holds only some of them.
    turns: Dim,
    held: &'a mut Held,
    outside: &'a ValueMap,
    inside: ValueMap,
}

impl<'a> Layer<'a, '_> {
    /// A loop that overwrites each layer of the `buffers`, which hold the `old` values, with the `new`.
    fn update(&mut self, buffers: &[Value], old: &[Value], new: &[Value]) -> Vec<Value> {
        let (dim, own) = (self.turns, buffers.iter().map(|&it| self.own(it)).collect_vec());
        let start = self.local.builder.begin_loop(LoopKind::Update, dim, &own);
        for (&old, &buffer) in old.iter().zip(&start.carried) {
            let layer = self.local.op(OpKind::Pick(dim), &[buffer, start.index]);
            let is_away = self.local.ty(buffer).layout.on_host;
            self.inside.insert(old, if is_away { self.local.moved(layer) } else { layer });
        }
        let mut next = Vec::new();
        for (&new, &buffer) in new.iter().zip(&start.carried) {
            let layer = self.value(new);
            next.push(self.local.overwritten(buffer, (dim, start.index), layer));
        }
        let results = self.local.builder.end_loop(&next, &[], &[]).into_iter().zip(buffers);
        let whole = |(result, &buffer): (Value, &Value)| match dim == self.dim {
            true => result,
            false => self.held.whole(self.local, result, self.dim, &self.local.ty(buffer).layout),
        };
        results.map(whole).collect()
    }

    /// A stack along the loop's own dimension.
    fn own(&mut self, stack: Value) -> Value {
        if self.turns == self.dim { stack } else { self.held.own(self.local, stack, self.dim) }
    }

    /// This layer's part of an old value.
    fn value(&mut self, old: Value) -> Value {
        if let Some(known) = self.inside.get(old) {
            return known;
        }
        if !self.source.ty(old).has(self.dim) {
            return self.outside[old];
        }
        // Outside the loop, even elementwise work on the gradients would fill a whole stack.
        let is_wanted = |op: &&Op| {
            self.of_state.contains(&old) || self.source.declaration(op).work == Work::Elementwise
        };
        let op = self.definitions[old.index()].filter(is_wanted);
        let Some(op) = op.filter(|op| self.treats_layers_alone(op)) else {
            let stack = self.own(self.outside[old]);
            return self.local.builder.slice(stack, self.turns);
        };
        op.inputs().into_iter().for_each(|input| _ = self.value(input));
        self.any_op(op);
        self.inside[old]
    }

    fn treats_layers_alone(&self, op: &Op) -> bool {
        let declaration = self.source.declaration(op);
        let mut names_them = false;
        op.kind.renamed(|dim| {
            names_them |= dim == self.dim && !matches!(op.kind, OpKind::Broadcast(_));
            dim
        });
        !names_them
            && !declaration.mixed.contains(&self.dim)
            && !declaration.sums_over(self.dim)
            && op.body().is_none_or(|body| body.ops.iter().all(|op| self.treats_layers_alone(op)))
    }
}

impl<'a> Rewrite<'a> for Layer<'a, '_> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.local.builder
    }

    fn op(&mut self, op: &Op) {
        let operands = op.operands.iter().map(|&operand| self.value(operand)).collect_vec();
        let of_a_layer = |ty: &Type| {
            let mut ty = Type { dims: ty.dims_except(&[self.dim]), ..ty.clone() };
            ty.layout.set(self.dim, &[]);
            ty
        };
        let types = self.source.types(&op.results).into_iter().map(of_a_layer).collect_vec();
        let kind = match op.kind {
            OpKind::Broadcast(_) => OpKind::Broadcast(types[0].dims.clone()),
            _ => op.kind.clone(),
        };
        let results = self.local.builder.typed_op(kind, &operands, types);
        self.inside.extend(&op.results, &results);
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.value(old)
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.inside.insert(old, new);
    }
}
