//! Gives each matmul its number format, before any are fused. It is bf16, unless the plan or the
//! source asks for f32, or the matmul makes scores from which something is chosen: rounding a router's
//! scores changes which experts win.

use palmc_ir::{Block, Func, Function, Op, OpKind, Precision, Schema, Span, Value, Work};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::forms::{Forward, Ir};
use crate::{Notes, Plan};

/// Why a matmul stays in f32 under a plan that rounds the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WhyExact {
    Asked,
    ReadsExactParameter,
    /// The op at this place chooses by its result.
    FeedsChoice(Span),
}

pub fn run(mut ir: Ir<Forward>, plan: &Plan, notes: &mut Notes) -> Ir<Forward> {
    let mut formats = FxHashMap::default();
    // Under f32 nothing is to be rounded, so no matmul has a format.
    if plan.precision != Precision::F32 {
        let (asked, scores) = (asked_formats(&ir.step, &ir.schema), scores(&ir.step, &ir.schema));
        ir.step.body.walk(&mut |op| {
            if op.kind.multiplies_over().is_none() {
                return;
            }
            let why = match scores.get(&op.results[0]) {
                _ if op.kind.format() == Some(Precision::F32) => Some(WhyExact::Asked),
                _ if op.operands.iter().any(|it| asked.get(it) == Some(&Precision::F32)) => {
                    Some(WhyExact::ReadsExactParameter)
                }
                choice => choice.map(|&span| WhyExact::FeedsChoice(span)),
            };
            notes.exact_matmuls.extend(why.map(|why| (op.span, why)));
            formats.insert(op.results[0], why.map_or(Precision::Bf16, |_| Precision::F32));
        });
    }
    set_formats(&mut ir.step.body, &formats);
    ir
}

pub(crate) fn set_formats(block: &mut Block, formats: &FxHashMap<Value, Precision>) {
    for op in &mut block.ops {
        if let OpKind::Loop(repeat) = &mut op.kind {
            set_formats(&mut repeat.body, formats);
        } else if let Some((_, format)) = op.kind.formats_mut() {
            *format = formats.get(&op.results[0]).copied();
        }
    }
}

/// The formats that the source asks for: of parameters, and of the other weights that are computed
/// from them. Of several, the widest counts.
pub(crate) fn asked_formats(function: &Function, schema: &Schema) -> FxHashMap<Value, Precision> {
    let of_weight = |(value, index): (Value, usize)| {
        Some((value, schema.declared_in(&schema.weights[index]).format?))
    };
    let mut asked: FxHashMap<_, _> =
        function.weight_slices().into_iter().filter_map(of_weight).collect();
    function.body.walk(&mut |op| {
        let widest = op.operands.iter().filter_map(|operand| asked.get(operand).copied()).min();
        if let Some(format) = widest.filter(|_| op.body().is_none()) {
            let weights = op.results.iter().filter(|&&it| !function.ty(it).has(schema.batch));
            asked.extend(weights.map(|&weight| (weight, format)));
        }
    });
    asked
}

/// The results of matmuls from which something is chosen, each with the place of the choice.
///
/// A choice that is written out compares scores with each other, as `score == max(score)` does. An
/// activation function may do that too, so there only a matmul that narrows its input counts.
fn scores(function: &Function, schema: &Schema) -> FxHashMap<Value, Span> {
    let definitions = function.definitions();
    let learned = crate::tile::learned(function);
    let width = |value: Value| schema.dims.product(&function.ty(value).dims);
    let narrows = |op: &Op| {
        op.operands
            .iter()
            .any(|&it| function.ty(it).has(schema.batch) && width(it) > width(op.results[0]))
    };
    let is_score = |value: &Value| learned.contains(value) && function.ty(*value).has(schema.batch);

    let mut found = FxHashMap::default();
    // A declared choice goes first, since it counts for more matmuls.
    for is_declared in [true, false] {
        let mut waiting = Vec::new();
        function.body.walk(&mut |op| {
            let chooses = match op.kind {
                OpKind::Map(Func::Compare(_)) => !is_declared && op.operands.iter().all(is_score),
                _ => is_declared && function.declaration(op).work == Work::Choice,
            };
            waiting
                .extend(op.operands.iter().filter(|_| chooses).map(|&operand| (operand, op.span)));
        });
        let mut seen = FxHashSet::default();
        while let Some((value, choice)) = waiting.pop() {
            let is_new = function.ty(value).dtype.is_float() && seen.insert(value);
            let Some(op) = definitions[value.index()].filter(|_| is_new) else { continue };
            match function.declaration(op).work {
                // A metric that compares the logits is no reason to slow them down.
                Work::Matmul
                    if is_declared || (narrows(op) && !function.ty(value).has(schema.vocab)) =>
                {
                    found.entry(value).or_insert(choice);
                }
                Work::Matmul | Work::Attention | Work::Loop => {}
                _ => waiting.extend(op.operands.iter().map(|&operand| (operand, choice))),
            }
        }
    }
    found
}
