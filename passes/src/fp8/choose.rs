//! Chooses the matmuls that run in FP8: those of an activation and a matrix of weights. It follows
//! `simplify`, which makes new matmuls, and precedes `fuse`, which joins only those of one format.

use palmc_ir::{Function, Op, Precision, Schema, Value};
use rustc_hash::FxHashMap;

use crate::formats::{asked_formats, set_formats};
use crate::forms::{Forward, Ir};
use crate::{Notes, Plan};

/// Why a matmul with weights stays in bf16 under a plan for FP8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WhyWide {
    Asked,
    /// The loss is most sensitive to the logits.
    HasVocabulary,
    /// No backend's grouped matmul takes FP8.
    PicksMatrices,
}

pub fn run(mut ir: Ir<Forward>, plan: &Plan, notes: &mut Notes) -> Ir<Forward> {
    if plan.precision != Precision::Fp8 {
        return ir;
    }
    let (step, schema) = (&ir.step, &ir.schema);
    let (asked, mut formats) = (asked_formats(step, schema), FxHashMap::default());
    let is_activation = |value: &&Value| step.ty(**value).has(schema.batch);
    step.body.walk(&mut |op| {
        let Some(mut format) = op.kind.format() else { return };
        let matrix = op.operands[..2].iter().find(|it| !is_activation(it));
        if format == Precision::Bf16
            && op.operands.iter().any(|it| is_activation(&it))
            && let Some(matrix) = matrix
        {
            match why_wide(step, schema, op, asked.get(matrix).copied()) {
                Some(why) => notes.wide_matmuls.push((op.span, why)),
                None => format = Precision::Fp8,
            }
        }
        formats.insert(op.results[0], format);
    });
    set_formats(&mut ir.step.body, &formats);
    ir
}

fn why_wide(
    step: &Function,
    schema: &Schema,
    op: &Op,
    asked: Option<Precision>,
) -> Option<WhyWide> {
    let has_vocabulary = step.types(&op.operands).iter().any(|ty| ty.has(schema.vocab));
    match asked {
        _ if op.kind.picks().is_some() => Some(WhyWide::PicksMatrices),
        Some(Precision::Fp8) => None,
        Some(_) => Some(WhyWide::Asked),
        None => has_vocabulary.then_some(WhyWide::HasVocabulary),
    }
}
