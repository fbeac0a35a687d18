//! Stores the weights for decoding, whose time goes into reading each of them once.
//!
//! A matrix lies with its summed dimensions last, so that each result is one pass along a row. It
//! is kept in bf16 wherever that changes no result.

use palmc_ir::{Block, DType, Dim, Func, Function, OpKind, Value};
use rustc_hash::FxHashMap;

use crate::forms::{Forward, Ir};
use crate::{Plan, storage};

/// What a function does with one weight.
#[derive(Clone, Default)]
struct Uses {
    /// By its first matmul.
    summed: Option<Vec<Dim>>,
    needs_f32: bool,
}

/// `is_bf16` says of a parameter's path whether bf16 holds its values exactly.
pub fn run(mut ir: Ir<Forward>, plan: &Plan, is_bf16: impl Fn(&str) -> bool) -> Ir<Forward> {
    let Ir { schema, step: source, .. } = &mut ir;
    let mut uses = vec![Uses::default(); schema.weights.len()];
    find_uses(source, &source.body, &mut source.weight_slices(), &mut uses);
    for (stored, uses) in schema.weights.iter_mut().zip(uses) {
        let summed = uses.summed.as_deref().unwrap_or_default();
        stored.ty.dims.sort_by_key(|dim| summed.contains(dim));
        let is_exact = stored.pieces.iter().all(|it| is_bf16(&schema.declared[it.declared].path));
        if !uses.needs_f32 || (is_exact && !summed.is_empty()) {
            stored.ty.dtype = storage::narrow(plan);
        }
    }
    storage::as_stored(ir)
}

/// `weight_of` follows a weight into loops and through casts.
fn find_uses(
    function: &Function,
    block: &Block,
    weight_of: &mut FxHashMap<Value, usize>,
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
                    if let Some(over) = kind.multiplies_over() {
                        uses[weight].summed.get_or_insert_with(|| over.to_vec());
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
