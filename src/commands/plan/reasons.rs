//! Why a plan lost, from the difference between its prediction and the winner's.

use itertools::Itertools;
use palmc_codegen::kernel_uses;
use palmc_ir::{AxisKind, Remat};
use palmc_passes::time::Breakdown;
use palmc_passes::{Memory, Plan, Unit};
use palmc_runtime::size_text;

use super::rows::{Row, short_names};
use crate::build;
use crate::commands::prediction::seconds_text;
use crate::report::grouped;

/// Times that differ by a smaller share are a tie.
const TIE: f64 = 0.0005;
/// A part of the step is named if it changes by this share of the largest change.
const WORTH_NAMING: f64 = 0.25;
const COSTLY_PADDING: f64 = 0.02;

pub fn why_lost(row: &Row, winner: &Row) -> String {
    let (own, best) = (row.judged, winner.judged);
    let share = own.time.seconds / best.time.seconds - 1.0;
    let speed = match share {
        _ if share.abs() < TIE => "As fast".to_owned(),
        ..0.0 => format!("{:.1}% faster", -100.0 * share),
        1.0.. => format!("{:.1} times as slow", 1.0 + share),
        _ => format!("{:.1}% slower", 100.0 * share),
    };
    let growth = growth(&own.memory, &best.memory);
    match own.memory.capacity_bytes {
        _ if own.memory.overfills_host() => {
            format!("{speed}, but the host has no room for {}.", size_text(own.memory.host_bytes))
        }
        Some(capacity) if !own.fits => {
            let (needed, capacity) = (size_text(own.memory.needed_bytes()), size_text(capacity));
            let growth = growth.map(|text| format!(": {text}")).unwrap_or_default();
            format!("{speed}, but with a margin for error it needs {needed} of {capacity}{growth}.")
        }
        _ if share >= TIE => format!("{speed}: {}.", slowness(row, winner)),
        _ => match growth {
            Some(growth) => format!("{speed}, but it holds {growth}."),
            None => {
                let saved = best.memory.peak_bytes.saturating_sub(own.memory.peak_bytes);
                let saving =
                    (saved > 0).then(|| format!(", and it holds {} less", size_text(saved)));
                format!("{speed}, to within {:.2}%{}.", 100.0 * TIE, saving.unwrap_or_default())
            }
        },
    }
}

/// The category that grows most, if the peak is higher.
fn growth(own: &Memory, best: &Memory) -> Option<String> {
    let pairs = own.categories.iter().zip(&best.categories);
    let growths = pairs.map(|((category, own), (_, best))| (own.saturating_sub(*best), category));
    let (bytes, category) = growths.max().filter(|_| own.peak_bytes > best.peak_bytes)?;
    Some(format!("{} more of {category}", size_text(bytes)))
}

fn slowness(row: &Row, winner: &Row) -> String {
    let (own, best) = (&row.judged.time.breakdown, &winner.judged.time.breakdown);
    let (unit, rival) = (&row.unit, &winner.unit);
    let (matmuls, attention) = (own.matmuls - best.matmuls, own.attention - best.attention);
    let more_arithmetic = |is_larger: bool| more_arithmetic(unit, rival).filter(|_| is_larger);
    let work = [
        (matmuls, "in matmuls", more_arithmetic(matmuls >= attention)),
        (
            attention,
            "in attention",
            lost_kernel(unit, rival).or(more_arithmetic(matmuls < attention)),
        ),
        (own.memory - best.memory, "in elementwise work and copies", None),
    ];
    let waits = Breakdown::AXES.map(|kind| {
        let seconds = own.exposed_over(kind) - best.exposed_over(kind);
        (seconds, waiting(kind), more_waiting(kind, unit, rival))
    });
    let host = (own.host - best.host, "waiting for the host", None);
    let changes = work
        .into_iter()
        .chain(waits)
        .chain([host])
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .collect_vec();
    let least = WORTH_NAMING * changes[0].0;
    let losses = changes.iter().filter(|(seconds, ..)| *seconds >= least).take(2);
    let mut losses = losses.map(|(seconds, what, cause)| {
        let cause = cause.as_ref().map(|cause| format!(" ({cause})")).unwrap_or_default();
        format!("{} more {what}{cause}", seconds_text(*seconds))
    });
    let gain = changes.last().filter(|(seconds, ..)| -seconds >= least);
    let gain =
        gain.map(|(seconds, what, _)| format!(", for {} less {what}", seconds_text(-seconds)));
    losses.join(" and ") + &gain.unwrap_or_default()
}

pub fn waiting(kind: AxisKind) -> &'static str {
    match kind {
        AxisKind::Slice => "waiting for the other slices",
        AxisKind::Stage => "waiting for other stages",
        AxisKind::Data => "waiting for gradients over data",
        AxisKind::Fsdp => "waiting for weights and gradients over fsdp",
        AxisKind::Expert => "waiting for transfers over expert",
        AxisKind::Context => "waiting for transfers over context",
        AxisKind::Tensor => "waiting for activations over tensor",
    }
}

fn more_waiting(kind: AxisKind, own: &Unit, rival: &Unit) -> Option<String> {
    let (own, rival) = (&own.plan, &rival.plan);
    let others = |plan: &Plan| {
        let strategy = plan.context.as_ref().map(|context| context.strategy);
        (
            Breakdown::AXES.map(|kind| plan.mesh.degree(kind)),
            strategy,
            plan.microbatches,
            plan.tiles,
        )
    };
    match kind {
        AxisKind::Stage => own.schedule().map(|schedule| {
            format!("its bubble is at least {:.0}% of the pipeline", 100.0 * schedule.idle_share())
        }),
        AxisKind::Fsdp if own.microbatches > rival.microbatches && own.schedule().is_none() => {
            Some(format!("each of {} microbatches gathers the weights", own.microbatches))
        }
        AxisKind::Expert | AxisKind::Context | AxisKind::Tensor if others(own) == others(rival) => {
            Some("it sends again what it does not keep".to_owned())
        }
        _ => None,
    }
}

fn lost_kernel(own: &Unit, rival: &Unit) -> Option<String> {
    let uses_kernels = |unit: &Unit| {
        kernel_uses(&unit.step, build::target(unit)).iter().any(|it| it.outcome.is_ok())
    };
    (uses_kernels(rival) && !uses_kernels(own))
        .then(|| format!("it cannot use the {} kernels", own.plan.kernels.name()))
}

fn more_arithmetic(own: &Unit, rival: &Unit) -> Option<String> {
    let recomputed = match (&own.plan.remat, &rival.plan.remat) {
        (Remat::None, _) | (_, Remat::Full) => None,
        (Remat::Full, _) => Some("every layer".to_owned()),
        (Remat::Keep(_), Remat::None) => Some("more".to_owned()),
        (Remat::Keep(kept), Remat::Keep(wanted)) => {
            let lacking = short_names(wanted.iter().filter(|name| !kept.contains(name)));
            Some(lacking).filter(|names| !names.is_empty())
        }
    };
    let rival_padding = padding(rival, COSTLY_PADDING);
    let padded = padding(own, COSTLY_PADDING).into_iter().find(|it| !rival_padding.contains(it));
    let causes = [
        recomputed.map(|what| format!("recomputes {what}")),
        padded.map(|what| format!("pads {what}")),
    ];
    let causes = causes.into_iter().flatten().join(" and ");
    (!causes.is_empty()).then(|| format!("it {causes}"))
}

/// The dimensions that a plan pads by more than a share, the worst first: `batch from 6 to 8`.
pub fn padding(unit: &Unit, share: f64) -> Vec<String> {
    let Unit { schema, plan, .. } = unit;
    let (dims, mesh) = (&schema.dims, &plan.mesh);
    let rows = [AxisKind::Slice, AxisKind::Data, AxisKind::Fsdp, AxisKind::Expert]
        .map(|kind| mesh.degree(kind));
    let tokens = [
        (schema.batch, rows.iter().product::<u64>().saturating_mul(plan.microbatches)),
        (schema.seq, mesh.degree(AxisKind::Context)),
    ];
    let splits = tokens.into_iter().chain(plan.tensor_dims().map(|(it, by)| (it, mesh.shards(by))));
    splits
        .map(|(dim, shards)| (dim, dims.size(dim), dims.size(dim).next_multiple_of(shards)))
        .filter(|(_, size, padded)| (padded - size) as f64 > share * *size as f64)
        .sorted_by(|a, b| (b.2 as f64 / b.1 as f64).total_cmp(&(a.2 as f64 / a.1 as f64)))
        .map(|(dim, size, padded)| {
            format!("{} from {} to {}", dims.name(dim), grouped(size), grouped(padded))
        })
        .collect()
}
