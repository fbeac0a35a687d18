//! Stores the weights for decoding, whose time goes into reading each of them once.
//!
//! A matrix lies with its summed dimensions last, so that each result is one pass along a row. It
//! is kept in bf16 wherever that changes no result.

use std::collections::HashMap;

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Block, Builder, DType, Dim, Func, Function, Input, OpKind, Value, ValueMap};

use crate::Unit;

/// What a function does with one weight.
#[derive(Clone, Default)]
struct Uses {
    /// By its first matmul.
    summed: Option<Vec<Dim>>,
    needs_f32: bool,
}

pub fn run(mut unit: Unit) -> Unit {
    let Unit { program, plan, step, exact_in_bf16, .. } = &mut unit;
    let narrow =
        if plan.cluster.chip.platform == Platform::Cpu { DType::Bf16Bits } else { DType::Bf16 };
    let (inputs, weights) = step.body.params.split_at(Input::ALL.len());
    let mut uses = vec![Uses::default(); weights.len()];
    let mut weight_of = weights.iter().copied().zip(0..).collect();
    find_uses(step, &step.body, &mut weight_of, &mut uses);

    let (mut builder, mut map) = (Builder::default(), ValueMap::default());
    inputs.iter().for_each(|&old| map.insert(old, builder.input(step.ty(old).clone())));
    for ((stored, uses), &old) in program.weights.iter_mut().zip(uses).zip(weights) {
        let summed = uses.summed.as_deref().unwrap_or_default();
        stored.ty.dims.sort_by_key(|dim| summed.contains(dim));
        let is_exact = stored.pieces.iter().all(|piece| exact_in_bf16.contains(&piece.declared));
        if !uses.needs_f32 || (is_exact && !summed.is_empty()) {
            stored.ty.dtype = narrow;
        }
        map.insert(old, builder.input(stored.ty.clone()));
    }
    widen_at_each_use(&mut builder, step, &step.body, &mut map);
    unit.step = builder.finish(map.all(&unit.step.body.results)).pruned();
    unit
}

/// `weight_of` follows a weight into loops and through casts.
fn find_uses(
    function: &Function,
    block: &Block,
    weight_of: &mut HashMap<Value, usize>,
    uses: &mut [Uses],
) {
    for op in &block.ops {
        for (at, &operand) in op.operands.iter().enumerate() {
            let Some(&weight) = weight_of.get(&operand) else { continue };
            match &op.kind {
                OpKind::Loop(repeat) if at >= repeat.carried => {
                    weight_of.insert(repeat.body.params[1 + at], weight);
                }
                OpKind::Map(Func::Cast(DType::Bf16)) => _ = weight_of.insert(op.results[0], weight),
                kind => {
                    uses[weight].needs_f32 |= function.ty(operand).dtype == DType::F32;
                    if let OpKind::Dot(over, _) = kind {
                        uses[weight].summed.get_or_insert_with(|| over.clone());
                    }
                }
            }
        }
        if let Some(body) = op.body() {
            find_uses(function, body, weight_of, uses);
        }
    }
    for weight in block.results.iter().filter_map(|result| weight_of.get(result)) {
        uses[*weight].needs_f32 = true;
    }
}

/// Copies a block. Only weights and their slices may differ in format from the old values.
fn widen_at_each_use(builder: &mut Builder, source: &Function, block: &Block, map: &mut ValueMap) {
    let as_before = |builder: &mut Builder, map: &ValueMap, old: &[Value]| {
        old.iter().map(|&old| builder.cast(map[old], source.ty(old).dtype)).collect_vec()
    };
    for op in &block.ops {
        builder.span = op.span;
        let results = match &op.kind {
            OpKind::Loop(repeat) => {
                let (initial, stacks) = op.operands.split_at(repeat.carried);
                let operands = [as_before(builder, map, initial), map.all(stacks)].concat();
                builder.begin_copy_of_loop(source, repeat, &operands, map);
                widen_at_each_use(builder, source, &repeat.body, map);
                let yielded = as_before(builder, map, &repeat.body.results);
                let [carried, stacked, summed] = repeat.split(&yielded);
                builder.end_loop(carried, stacked, summed)
            }
            OpKind::Map(Func::Cast(dtype)) => vec![builder.cast(map[op.operands[0]], *dtype)],
            // Only the rows that are read are widened.
            OpKind::Lookup(_) => builder.op(op.kind.clone(), &map.all(&op.operands)),
            kind => {
                let operands = as_before(builder, map, &op.operands);
                builder.op(kind.clone(), &operands)
            }
        };
        for (&old, new) in op.results.iter().zip(results) {
            let new = builder.cast(new, source.ty(old).dtype);
            builder.bind(source, old, new, map);
        }
    }
}
