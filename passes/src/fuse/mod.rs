//! Matmul fusion.
//!
//! ```text
//! x @ a, x @ b      ->   cut(x @ join(a, b))
//! p @ a + q @ b     ->   join(p, q) @ join(a, b)
//! ```
//!
//! Weights are joined once, in storage. Only weights that are split over the same mesh axes join,
//! and they join shard by shard, so that each device keeps its own part of each.

mod candidates;
mod egraph;
mod explain;
mod extract;
mod rewrite;

use palmc_ir::Span;

use crate::Unit;
use candidates::Candidates;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FusionKind {
    SharedInput,
    SummedResults,
}

/// Matmuls that became one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fusion {
    pub kind: FusionKind,
    /// The paths of their weights.
    pub weights: Vec<String>,
    pub span: Span,
}

/// Matmuls that look as if they could have become one, and why they did not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedFusion {
    pub weights: [Vec<String>; 2],
    pub reason: &'static str,
    pub span: Span,
}

/// Matmuls to fuse, as indices into [`Candidates::matmuls`].
struct Group {
    kind: FusionKind,
    members: Vec<usize>,
    /// For summed results, an index into [`Candidates::sums`].
    sum: Option<usize>,
}

pub fn run(mut unit: Unit) -> Unit {
    if !unit.plan.fuse {
        return unit;
    }
    let source = std::mem::take(&mut unit.step);
    let candidates = Candidates::find(&source, &unit.program, &unit.plan);
    let groups = extract::cheapest(&egraph::saturate(&candidates), &candidates);
    (unit.fusions, unit.missed_fusions) =
        explain::report(&source, &unit.program, &candidates, &groups);
    rewrite::apply(&mut unit, &source, &candidates, &groups);
    unit
}
