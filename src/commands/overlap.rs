//! What `palmc compile` says of the transfers that it has rearranged.

use itertools::Itertools;
use palmc_ir::{LoopKind, OpKind, Sources};
use palmc_passes::Unit;
use serde_json::json;

use crate::report::Report;

pub fn describe(unit: &Unit, sources: &Sources, report: &mut Report) {
    let (mut gathers_ahead, mut rings) = (false, Vec::new());
    unit.step.body.walk(&mut |op| match &op.kind {
        OpKind::Loop(repeat) if repeat.kind == LoopKind::Layers => {
            let mut picks = repeat.body.ops.iter().filter(|op| matches!(op.kind, OpKind::Pick(_)));
            gathers_ahead |= picks.any(|op| !unit.step.ty(op.results[0]).layout.on_host);
        }
        OpKind::Loop(repeat) if repeat.rotation.is_some() => rings.push(sources.locate(op.span)),
        _ => {}
    });
    let rings = rings.into_iter().unique().collect_vec();
    let weights = gathers_ahead.then(|| "a layer's weights are gathered a layer ahead".to_owned());
    let matmuls =
        rings.iter().map(|it| format!("a matmul and its transfer run in ring steps ({it})"));
    report.lines("overlap", weights.into_iter().chain(matmuls));
    report.key("overlap", json!({"gathers_ahead": gathers_ahead, "ring_steps": rings}));
}
