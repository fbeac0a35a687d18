//! Attention over a split sequence becomes attention on each device, and communication.
//!
//! The context axes are at most two. The inner one trades tokens for heads ([`ulysses`]). Along the
//! outer one the keys and values travel, all at once ([`gather`]) or in turns ([`ring`]). Each step
//! takes a [`Call`] and makes another that is less split, so they combine, and none cares what
//! kind of attention it is. [`order`] balances the causal mask between the devices beforehand.

mod gather;
mod local;
pub mod order;
mod ring;
mod ulysses;

use itertools::Itertools;
use palmc_ir::{Attention, Block, Builder, Function, Op, OpKind, Type, Value, ValueMap};

use crate::Unit;
use crate::plan::{Context, Travel};
use local::Local;

/// The document of a shard's padding, which no real token has.
const NO_DOCUMENT: f64 = -1.0;

/// An attention op or its backward op, by the roles of its operands.
#[derive(Clone)]
struct Call {
    attention: Attention,
    query: Value,
    key: Value,
    value: Value,
    /// Positions and documents.
    places: [Value; 2],
    /// For the backward op: the output, the log-sum-exp and the output's gradient.
    backward: Option<[Value; 3]>,
}

impl Call {
    fn map(&self, mut change: impl FnMut(Value) -> Value) -> Self {
        let [query, key, value] = [self.query, self.key, self.value].map(&mut change);
        let places = self.places.map(&mut change);
        Self {
            query,
            key,
            value,
            places,
            backward: self.backward.map(|it| it.map(change)),
            ..*self
        }
    }

    /// `key_places` are there if the keys are not those of the queries' own tokens.
    fn emit(&self, builder: &mut Builder, key_places: &[Value]) -> Vec<Value> {
        let (kind, more) = match &self.backward {
            None => (OpKind::Attention(self.attention), &[][..]),
            Some(more) => (OpKind::AttentionBackward(self.attention), &more[..]),
        };
        let operands = [&[self.query, self.key, self.value], &self.places[..], more, key_places];
        builder.op(kind, &operands.concat())
    }
}

pub fn run(mut unit: Unit) -> Unit {
    let Unit { program, plan, step, .. } = &mut unit;
    let Some(context) = &plan.context else { return unit };
    let mut local = Local::new(&mut program.dims, &plan.mesh);
    let mut map = local.builder.copy_inputs(step);
    block(&mut local, context, step, &step.body, &mut map);
    unit.step = local.builder.finish(map.all(&step.body.results)).pruned();
    unit
}

fn block(
    local: &mut Local,
    context: &Context,
    source: &Function,
    body: &Block,
    map: &mut ValueMap,
) {
    for op in &body.ops {
        local.builder.span = op.span;
        let operands = map.all(&op.operands);
        let types = source.types(&op.results).into_iter().cloned().collect_vec();
        let results = match &op.kind {
            OpKind::Loop(repeat) => {
                local.builder.begin_copy_of_loop(source, repeat, &operands, map);
                block(local, context, source, &repeat.body, map);
                let [carried, stacked, summed] =
                    repeat.split(&repeat.body.results).map(|values| map.all(values));
                local.builder.end_loop(&carried, &stacked, &summed)
            }
            kind => match split_call(local, op, &operands) {
                Some(call) => attend(local, context, &call, &types),
                None => local.builder.typed_op(kind.clone(), &operands, types),
            },
        };
        for (&old, new) in op.results.iter().zip(results) {
            local.builder.bind(source, old, new, map);
        }
    }
}

fn split_call(local: &Local, op: &Op, operands: &[Value]) -> Option<Call> {
    let (OpKind::Attention(attention) | OpKind::AttentionBackward(attention)) = op.kind else {
        return None;
    };
    let (&[query, key, value, position, document], more) = operands.split_first_chunk()?;
    let call = Call {
        attention,
        query,
        key,
        value,
        places: [position, document],
        backward: more.try_into().ok(),
    };
    (!local.builder.ty(query).layout.axes(attention.along).is_empty()).then_some(call)
}

/// Gives results of these types.
fn attend(local: &mut Local, context: &Context, call: &Call, types: &[Type]) -> Vec<Value> {
    let along = call.attention.along;
    let mut masked = call.map(|value| local.mask(value, along, 0.0));
    masked.places[1] = local.mask(call.places[1], along, NO_DOCUMENT);
    let call = masked.map(|value| local.own_part(value, &[along]));
    let across_devices = |local: &mut Local, call: &Call| {
        let Some((axis, travel)) = context.outer else {
            return local.on_own_shards(call, |local, call| call.emit(&mut local.builder, &[]));
        };
        let shards = local.mesh.size(axis);
        let turns = context.order.turns(&call.attention, local.dims.size(along), shards);
        if travel == Travel::Gather && turns.count == shards {
            gather::attend(local, call, axis)
        } else {
            local.on_own_shards(call, |local, call| ring::attend(local, call, axis, turns))
        }
    };
    let results = match context.ulysses {
        Some(axis) => ulysses::attend(local, &call, axis, across_devices),
        None => across_devices(local, &call),
    };
    let restore = |(result, ty): (Value, &Type)| {
        let result = local.cast(result, ty.dtype);
        local.shard_of(result, &ty.dims, &ty.layout)
    };
    results.into_iter().zip(types).map(restore).collect()
}
