//! What the passes did to a program's matmuls.

use itertools::Itertools;
use palmc_ir::{Precision, Sources};
use palmc_passes::{FusionKind, Notes, Simplified, Unit, WhyExact, WhyWide};
use serde_json::{Value, json};

use crate::report::Report;

pub fn describe(unit: &Unit, sources: &Sources, report: &mut Report) {
    let notes = &unit.notes;
    describe_formats(notes, sources, report);
    if unit.plan.precision == Precision::Fp8 {
        describe_wide(notes, sources, report);
    }
    describe_rewrites(notes, sources, report);
    describe_fusions(notes, sources, report);
}

fn describe_formats(notes: &Notes, sources: &Sources, report: &mut Report) {
    let (lines, entries): (Vec<_>, Vec<_>) = (notes.exact_matmuls.iter().unique())
        .map(|&(span, why)| {
            let reason = match why {
                WhyExact::Asked => "the source asks for it".to_owned(),
                WhyExact::ReadsExactParameter => "its parameter is declared `f32`".to_owned(),
                WhyExact::FeedsChoice(choice) => {
                    format!("{} chooses by its result", sources.locate(choice))
                }
            };
            matmul_entry(sources.locate(span), &reason)
        })
        .unzip();
    report.lines("in f32", lines);
    report.key("f32_matmuls", entries);
}

fn describe_wide(notes: &Notes, sources: &Sources, report: &mut Report) {
    let (lines, entries): (Vec<_>, Vec<_>) = (notes.wide_matmuls.iter().unique())
        .map(|&(span, why)| {
            let reason = match why {
                WhyWide::Asked => "a `bf16` rule names its parameter",
                WhyWide::HasVocabulary => "its matrix has the vocabulary",
                WhyWide::PicksMatrices => "experts have no FP8 matmul",
            };
            matmul_entry(sources.locate(span), reason)
        })
        .unzip();
    report.lines("in bf16", lines);
    report.key("bf16_matmuls", entries);
}

/// The line and the JSON for a matmul that keeps a wider format than the plan's.
fn matmul_entry(source: String, reason: &str) -> (String, Value) {
    (format!("the matmul at {source}: {reason}"), json!({"source": source, "reason": reason}))
}

fn describe_rewrites(notes: &Notes, sources: &Sources, report: &mut Report) {
    let (lines, entries): (Vec<_>, Vec<_>) = (notes.simplified.iter().unique())
        .map(|Simplified { before, after, span }| {
            let source = sources.locate(*span);
            (
                format!("{before} as {after} ({source})"),
                json!({"before": before, "after": after, "source": source}),
            )
        })
        .unzip();
    report.lines("rewritten", lines);
    report.key("rewritten", entries);
}

fn describe_fusions(notes: &Notes, sources: &Sources, report: &mut Report) {
    let (lines, entries): (Vec<_>, Vec<_>) = (notes.fusions.iter())
        .map(|fusion| {
            let (words, kind) = match fusion.kind {
                FusionKind::SharedInput => ("share an input", "shared_input"),
                FusionKind::SummedResults => ("are summed", "summed_results"),
            };
            let source = sources.locate(fusion.span);
            let line = format!("{} {words} ({source})", fusion.weights.join(", "));
            (line, json!({"kind": kind, "weights": fusion.weights, "source": source}))
        })
        .unzip();
    report.lines("fused", lines);
    report.key("fused", entries);

    let (lines, entries): (Vec<_>, Vec<_>) = (notes.missed_fusions.iter())
        .map(|missed| {
            let [first, second] = missed.weights.each_ref().map(|weights| weights.join(", "));
            let (reason, source) = (missed.reason, sources.locate(missed.span));
            let line = format!("{second} with {first}: {reason} ({source})");
            (line, json!({"weights": missed.weights, "reason": reason, "source": source}))
        })
        .unzip();
    report.lines("not fused", lines);
    report.key("not_fused", entries);
}
