//! Says what fused, and why matmuls that stand side by side did not.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::{Function, OpKind, Schema, Value, Work};

use super::candidates::{Candidates, Matmul};
use super::{Fusion, FusionKind, Group, MissedFusion};

pub fn report(
    function: &Function,
    schema: &Schema,
    candidates: &Candidates,
    groups: &[Group],
) -> (Vec<Fusion>, Vec<MissedFusion>) {
    let matmuls = &candidates.matmuls;
    let path =
        |&member: &usize| schema.declared_in(&schema.weights[matmuls[member].stored]).path.clone();
    let paths = |members: &[usize]| members.iter().map(path).collect_vec();
    let fusions = groups.iter().map(|group| Fusion {
        kind: group.kind,
        weights: paths(&group.members),
        span: matmuls[group.members[0]].op.span,
    });

    let grouped: HashSet<&usize> = groups.iter().flat_map(|group| &group.members).collect();
    let alone = (0..matmuls.len()).filter(|at| !grouped.contains(at)).map(|at| vec![at]);
    let wide = groups.iter().filter(|group| group.kind == FusionKind::SharedInput);
    let launches = wide.map(|group| group.members.clone()).chain(alone).sorted().collect_vec();
    let (stages, mut earlier) = (stages(function), HashMap::<_, Vec<&Vec<usize>>>::new());
    let missed = launches.iter().filter_map(|second| {
        let matmul = &matmuls[second[0]];
        let OpKind::Dot { over, .. } = &matmul.op.kind else { return None };
        let siblings = earlier.entry((matmul.block, over, stages[matmul.input.index()]));
        let siblings = siblings.or_default();
        let missed = siblings.iter().find_map(|first| {
            let reason = reason(&matmuls[first[0]], matmul)?;
            let span = matmul.op.span;
            Some(MissedFusion { weights: [paths(first), paths(second)], reason, span })
        });
        siblings.push(second);
        missed
    });
    // Layers that run by turns repeat the same findings.
    (
        fusions.unique_by(|fusion| fusion.weights.clone()).collect(),
        missed.unique_by(|missed| missed.weights.clone()).collect(),
    )
}

/// For two matmuls of one stage.
fn reason(first: &Matmul, second: &Matmul) -> Option<&'static str> {
    if first.input != second.input {
        return Some("they read different inputs");
    }
    match (&first.widen, &second.widen) {
        _ if first.is_tied || second.is_tied => Some("one of the weights is also used elsewhere"),
        (Some(a), Some(b)) if a.key.format != b.key.format => Some("their number formats differ"),
        (Some(a), Some(b)) if a.key.axes != b.key.axes => {
            Some("they are split differently over the tensor axis")
        }
        (Some(a), Some(b)) if a.key.trainable != b.key.trainable => Some("only one is frozen"),
        (Some(a), Some(b)) if a.key.is_kept_in_bf16 != b.key.is_kept_in_bf16 => {
            Some("only one is stored in bf16")
        }
        (Some(a), Some(b)) if a.key.is_tiled != b.key.is_tiled => Some("only one runs in tiles"),
        _ => None,
    }
}

/// For each value, the first and the last result of a matmul, attention or a loop that it is made from
/// by cheap ops. Two inputs that agree in those belong to one stage of a block.
fn stages(function: &Function) -> Vec<Option<(Value, Value)>> {
    let mut stages = vec![None; function.values.len()];
    function.body.walk(&mut |op| {
        let is_costly =
            matches!(function.declaration(op).work, Work::Matmul | Work::Attention | Work::Loop);
        let sources = op.operands.iter().filter_map(|operand| stages[operand.index()]);
        let stage = sources.reduce(|a: (Value, Value), b| (a.0.min(b.0), a.1.max(b.1)));
        for &result in &op.results {
            stages[result.index()] = if is_costly { Some((result, result)) } else { stage };
        }
    });
    stages
}
