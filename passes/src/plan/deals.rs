//! Deals a model's layers out to the stages of a pipeline, so that all stretches have about equal work.
//!
//! Every outermost loop is dealt, in the order in which they run. What lies before a loop goes with its
//! first layer, and what lies after the last, such as the loss, with the last stretch.

use itertools::Itertools;
use palmc_ir::{Deal, Diagnostic, Dim, Function, Op, OpKind, Schema};

use super::degrees::divisors;
use crate::cost::op_and_body_flops;
use crate::tile::learned;

/// The program has a table with a place for each.
pub const MOST_TURNS: u64 = 1 << 16;

/// A loop that can be dealt.
struct Run {
    dim: Dim,
    turns: u64,
    flops_of_a_turn: f64,
    /// Since the loop before.
    flops_before: f64,
}

pub struct Layers {
    runs: Vec<Run>,
    flops_after: f64,
}

impl Layers {
    pub fn of(forward: &Function, schema: &Schema) -> Self {
        let (learned, mut runs, mut flops) = (learned(forward), Vec::new(), 0.0);
        for op in &forward.body.ops {
            let values = op.inputs().into_iter().chain(op.results.iter().copied());
            if !learned.contains(&op.results[0])
                || !values.into_iter().any(|it| forward.ty(it).has(schema.batch))
            {
                continue;
            }
            let own = op_and_body_flops(forward, &schema.dims, op, true);
            match &op.kind {
                OpKind::Loop(repeat)
                    if !repeat.kind.is_of_a_scan()
                        && is_only_for(op, repeat.dim, forward, schema) =>
                {
                    let (dim, turns) = (repeat.dim, schema.dims.size(repeat.dim));
                    let flops_of_a_turn = (own / turns as f64).max(1.0);
                    let flops_before = std::mem::take(&mut flops);
                    runs.push(Run { dim, turns, flops_of_a_turn, flops_before });
                }
                _ => flops += own,
            }
        }
        Self { runs, flops_after: flops }
    }

    /// How many pieces there are to deal. Layers that differ by turns stay together, as one.
    pub fn turns(&self) -> u64 {
        self.runs.iter().map(|run| run.turns).fold(0, u64::saturating_add)
    }

    /// The job has so many `devices`.
    pub fn check(&self, stages: u64, stretches: u64, devices: u64) -> Result<(), Diagnostic> {
        let turns = self.turns();
        let pieces = match turns {
            1 => "the model's layers make only 1 piece".to_owned(),
            _ => format!("the model's layers make only {turns} pieces"),
        };
        let why = "each layer is a piece, but layers that differ by turns stay together";
        let (message, hint) = match turns {
            _ if stages == 1 => return Ok(()),
            0 => (
                format!("{stages} stages cannot work: the model has no layers to deal out"),
                "write them as a `repeat`, over a dimension that no tensor has".to_owned(),
            ),
            _ if turns > MOST_TURNS => (
                format!("stages take up to {MOST_TURNS} layers, and the model has {turns}"),
                "nest a `repeat` in another".to_owned(),
            ),
            _ if stages > turns => {
                let most = divisors(devices).into_iter().rfind(|&it| it <= turns).unwrap_or(1);
                let remedy = format!("choose `stage={most}`, and give the other devices to `fsdp`");
                (format!("{stages} stages cannot work: {pieces}"), format!("{remedy}\n{why}"))
            }
            _ if stages.saturating_mul(stretches) > turns => (
                format!("{stages} stages cannot hold {stretches} stretches each: {pieces}"),
                format!("choose `--stretches {}` or fewer\n{why}", turns / stages),
            ),
            _ => return Ok(()),
        };
        Err(Diagnostic::new(message).hint(hint))
    }

    /// From the last stretch to the first, each takes what comes nearest to an equal share of the rest.
    pub fn deal(&self, stages: u64, stretches: u64) -> Vec<(Dim, Deal)> {
        let all = (stages * stretches) as usize;
        let mut counts = vec![vec![0; all]; self.runs.len()];
        let mut left = self.runs.iter().map(|run| run.turns).collect_vec();
        let whole = |run: &Run| run.flops_before + run.turns as f64 * run.flops_of_a_turn;
        let mut rest = self.flops_after + self.runs.iter().map(whole).sum::<f64>();
        let mut taken = self.flops_after;
        for stretch in (0..all).rev() {
            let share = rest / (stretch + 1) as f64;
            let mut spare = left.iter().sum::<u64>().saturating_sub(stretch as u64);
            for (at, run) in self.runs.iter().enumerate().rev() {
                if left[at] == 0 {
                    continue;
                }
                let wanted = ((share - taken) / run.flops_of_a_turn).round() as u64;
                let wanted = wanted.max(u64::from(taken == 0.0)).min(spare);
                let count = if stretch == 0 { left[at] } else { wanted.min(left[at]) };
                (counts[at][stretch], left[at]) = (count, left[at] - count);
                (taken, spare) =
                    (taken + count as f64 * run.flops_of_a_turn, spare.saturating_sub(count));
                if left[at] > 0 {
                    break;
                }
                taken += run.flops_before;
            }
            rest -= std::mem::take(&mut taken);
        }
        let deals = counts.into_iter().map(|counts| Deal { stages, counts });
        self.runs.iter().map(|run| run.dim).zip(deals).collect()
    }
}

/// Whether a loop's dimension serves nothing but that loop and its weights.
fn is_only_for(repeat: &Op, dim: Dim, forward: &Function, schema: &Schema) -> bool {
    let mut is_shared = schema.declared.iter().any(|declared| declared.dims.contains(&dim));
    forward.body.walk(&mut |op| {
        let runs_over_it = matches!(&op.kind, OpKind::Loop(other) if other.dim == dim);
        is_shared |= (runs_over_it && !std::ptr::eq(op, repeat))
            || op.results.iter().any(|&it| forward.ty(it).has(dim));
    });
    !is_shared
}

#[cfg(test)]
mod tests {
    use palmc_ir::Dims;

    use super::*;

    fn dealt(runs: &[(u64, f64)], flops_after: f64, stages: u64) -> Vec<Vec<u64>> {
        let run = |&(turns, flops_of_a_turn): &(u64, f64)| {
            let dim = Dims::default().add("layer", turns);
            Run { dim, turns, flops_of_a_turn, flops_before: 0.0 }
        };
        let layers = Layers { runs: runs.iter().map(run).collect(), flops_after };
        layers.deal(stages, 1).into_iter().map(|(_, deal)| deal.counts).collect()
    }

    #[test]
    fn the_loss_counts_against_the_last_stage() {
        assert_eq!(dealt(&[(12, 1.0)], 0.0, 4), [[3, 3, 3, 3]]);
        assert_eq!(dealt(&[(14, 1.0)], 2.0, 4), [[4, 4, 4, 2]]);
        assert_eq!(dealt(&[(6, 1.0)], 50.0, 4), [[2, 2, 2, 0]]);
    }

    #[test]
    fn loops_follow_each_other_by_their_work() {
        assert_eq!(dealt(&[(2, 3.0), (12, 1.0)], 0.0, 3), [[2, 0, 0], [0, 6, 6]]);
        assert_eq!(dealt(&[(1, 90.0), (3, 1.0)], 0.0, 4), [[1, 0, 0, 0], [0, 1, 1, 1]]);
    }
}
