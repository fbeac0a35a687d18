//! The table: a few of the judged plans, each of which shows something that the others do not.

use std::mem::discriminant;

use itertools::Itertools;
use palmc_ir::{AxisKind, Degrees, Offload, Remat, Settings};
use palmc_passes::search::Candidate;
use palmc_passes::{ModelFlops, Plan, Unit, pipeline};
use palmc_runtime::size_text;

use super::length::{Length, number_text};
use super::maxtext::MaxText;
use super::reasons;
use crate::Failure;
use crate::commands::memory;
use crate::commands::prediction::seconds_text;
use crate::planning::Planned;

const MOST_ROWS: usize = 10;
/// Plans that differ little from others only fill the table up to this.
const LEAST_ROWS: usize = 8;

/// The columns after the rank and the mesh's degrees.
const COLUMNS: [&str; 8] =
    ["micro", "tiles", "step", "MFU full", "MFU causal", "memory", "days", "keeps"];

pub const LEGEND: &str = "\
Times and memory are predictions, and memory is for one device. \"MFU full\" counts attention in full,
as PaLM does; \"MFU causal\" halves it for a causal mask, as MaxText does. A layer keeps its input
for the backward pass, and what \"keeps\" names; it recomputes the rest.";

pub struct Row<'a> {
    /// From 1.
    pub rank: usize,
    pub judged: &'a Candidate,
    /// After all passes.
    pub unit: Unit,
    pub maxtext: MaxText,
    pub mfu: ModelFlops,
    pub days: f64,
    /// Why it lost.
    pub reason: Option<String>,
}

/// The winner comes first, and plans that do not fit come last.
pub fn choose<'a>(planned: &'a Planned, length: &Length) -> Result<Vec<Row<'a>>, Failure> {
    let (program, plans) = (&planned.model.program, &planned.ranking.plans);
    let flops = ModelFlops::of(program);
    let mut rows: Vec<Row> = Vec::new();
    for judged in instructive(plans).into_iter().map(|at| &plans[at]) {
        let forward = pipeline::plan(program.clone(), &judged.settings)?;
        let unit = pipeline::step_only(program, &judged.settings)?;
        let maxtext = MaxText::new(&forward, &unit, &judged.time.placement);
        let mfu = flops.utilisation(&unit.plan, judged.time.seconds);
        let days = length.days(judged.time.seconds);
        let rank = rows.len() + 1;
        let mut row = Row { rank, judged, unit, maxtext, mfu, days, reason: None };
        row.reason = rows.first().map(|winner| reasons::why_lost(&row, winner));
        rows.push(row);
    }
    Ok(rows)
}

/// The best plan for each value of each choice, as indices into a ranking.
fn instructive(plans: &[Candidate]) -> Vec<usize> {
    let (fitting, too_large): (Vec<_>, Vec<_>) = (0..plans.len()).partition(|&at| plans[at].fits);
    let seconds = |at: &usize| plans[*at].time.seconds;
    let fastest_too_large = too_large.into_iter().min_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    let smallest = fitting.iter().copied().min_by_key(|&at| plans[at].memory.peak_bytes);

    let settings = |at: usize| &plans[at].settings;
    let best_of_each = |choice: fn(&Settings) -> String| {
        fitting.iter().copied().unique_by(move |&at| choice(settings(at)))
    };
    let strategies = fitting.iter().copied();
    let strategies = strategies.unique_by(|&at| settings(at).strategy.as_ref().map(discriminant));
    let meshes = || best_of_each(|it| format!("{:?}", (it.degrees, it.strategy)));
    let degrees = (best_of_each(|it| format!("{:?}", it.degrees.tensor)))
        .interleave(best_of_each(|it| format!("{:?}", (it.degrees.data, it.degrees.expert))));
    let distinct = itertools::chain!(
        [0],
        fastest_too_large.filter(|at| seconds(at) < seconds(&0)),
        meshes().take(2),
        smallest,
        best_of_each(|it| it.offload.as_ref().is_none_or(Offload::is_none).to_string()),
        best_of_each(|it| it.degrees.stage.is_some().to_string()),
        strategies,
        degrees.interleave(best_of_each(|it| format!("{:?}", it.remat))),
    );
    let distinct = distinct.unique().take(MOST_ROWS).collect_vec();
    let count = distinct.len().max(LEAST_ROWS);
    let others = meshes().chain(fitting.iter().copied());
    distinct.into_iter().chain(others).unique().take(count).sorted().collect()
}

impl Row<'_> {
    pub fn tokens_per_second(&self) -> f64 {
        let schema = &self.unit.schema;
        schema.dims.product(&[schema.batch, schema.seq]) as f64 / self.judged.time.seconds
    }

    /// All rows have a stage degree if one has.
    fn degrees(&self, rows: &[Row]) -> Degrees {
        let own = self.unit.plan.degrees();
        let has_stages = rows.iter().any(|row| row.unit.plan.schedule().is_some());
        Degrees { stage: own.stage.or(has_stages.then_some(1)), ..own }
    }

    /// Under [`header`].
    pub fn cells(&self, rows: &[Row]) -> Vec<String> {
        let plan = &self.unit.plan;
        let degrees = self.degrees(rows).given().map(|(name, degree)| match &plan.context {
            Some(context) if name == AxisKind::Context.name() => {
                format!("{degree} {}", context.strategy)
            }
            _ if name == AxisKind::Stage.name() && plan.stretches > 1 => {
                format!("{degree} x{}", plan.stretches)
            }
            _ => degree.to_string(),
        });
        let percent = |share: f64| format!("{:.1}%", 100.0 * share);
        let warning = memory::remark(&self.judged.memory).map(|remark| format!(" {remark}"));
        let warning = warning.unwrap_or_default();
        let others: [String; COLUMNS.len()] = [
            plan.microbatches.to_string(),
            plan.tiles.to_string(),
            seconds_text(self.judged.time.seconds),
            percent(self.mfu.full),
            percent(self.mfu.causal),
            size_text(self.judged.memory.peak_bytes) + &warning,
            number_text(self.days),
            kept_text(plan),
        ];
        itertools::chain!([self.rank.to_string()], degrees, others).collect()
    }
}

pub fn header(rows: &[Row]) -> Vec<&'static str> {
    let axes = rows[0].degrees(rows).given().map(|(name, _)| name);
    itertools::chain!(["#"], axes, COLUMNS).collect()
}

pub fn kept_text(plan: &Plan) -> String {
    let kept = match &plan.remat {
        Remat::None => "all".to_owned(),
        Remat::Full => "nothing".to_owned(),
        Remat::Keep(names) => short_names(names),
    };
    match plan.offload.is_none() {
        true => kept,
        false => format!("{kept}; on the host: {}", short_names(&plan.offload.words())),
    }
}

/// Without the start of their paths, if that tells none apart.
pub fn short_names<'a>(names: impl IntoIterator<Item = &'a String, IntoIter: Clone>) -> String {
    let mut names = names.into_iter();
    let mut ends = names.clone().filter_map(|name| name.rsplit('.').next());
    if ends.clone().all_unique() { ends.join(", ") } else { names.join(", ") }
}
