//! The way that a job goes on with devices lost or slow, in a report.

use itertools::Itertools;
use palmc_ir::{Cohort, Partners, Recovery, Sources};
use palmc_runtime::size_text;
use serde_json::json;

use super::prediction::seconds_text;
use crate::report::{Report, grouped};
use crate::{Failure, build};

pub fn describe(recovery: &Recovery, report: &mut Report) {
    report.lines("recovery", lines(recovery));
    report.key("recovery", entry(recovery));
}

/// `palmc plan` for a damaged cluster, which sets the methods side by side.
pub fn plan(
    planned: &crate::planning::Planned,
    sources: &Sources,
    report: &mut Report,
) -> Result<(), Failure> {
    let (model, plan) = (&planned.model, build::plan(&planned.model)?.plan);
    super::check::counts(&model.program, report);
    super::compile::describe_plan(&plan, &model.program.schema, report);
    super::prediction::describe(&model.program, &plan, &planned.best().time, report);
    super::memory::describe(&planned.best().memory, sources, report);
    report.key("fits", planned.fits());
    let row = |recovery: &std::sync::Arc<Recovery>| {
        let memory = planned.memory_of(recovery);
        let remark = super::memory::remark(&memory).map(|remark| format!(" ({remark})"));
        [
            recovery.method.name().to_owned(),
            seconds_text(recovery.seconds),
            size_text(memory.peak_bytes) + &remark.unwrap_or_default(),
            grouped(idle(recovery)),
            recovery.cohorts.iter().map(|it| it.settings.degrees).join(" + "),
        ]
    };
    report.table(["recovery", "step", "peak", "idle", "meshes"], planned.ways.iter().map(row));
    report.key("alternatives", planned.ways[1..].iter().map(|it| entry(it)).collect_vec());
    Ok(())
}

pub fn lines(recovery: &Recovery) -> Vec<String> {
    let (method, lost, idle) = (recovery.method.name(), recovery.lost.len(), idle(recovery));
    let cohorts = recovery.cohorts.iter().map(|cohort| {
        let (rows, seconds) = (cohort.rows.end - cohort.rows.start, seconds_text(cohort.seconds));
        let peak = size_text(cohort.peak_bytes);
        format!(
            "{} takes {} of the rows; predicted: {seconds} and {peak}",
            cohort.settings.degrees,
            grouped(rows)
        )
    });
    let partners = recovery.partners.iter().map(|it| {
        let (replicas, rows, seconds) = (it.replicas, grouped(it.rows), seconds_text(it.seconds));
        format!(
            "the first's partners, data={replicas}, take {rows} of its rows; predicted: {seconds}"
        )
    });
    [format!("{method}, with devices: {lost} lost, {idle} idle")]
        .into_iter()
        .chain(cohorts)
        .chain(partners)
        .collect()
}

fn idle(recovery: &Recovery) -> u64 {
    let used: usize = recovery.cohorts.iter().map(|cohort| cohort.devices.len()).sum();
    (recovery.devices().len() - used) as u64
}

fn entry(recovery: &Recovery) -> serde_json::Value {
    let cohort = |cohort: &Cohort| {
        let mesh =
            cohort.settings.degrees.given().map(|(name, degree)| (name.to_owned(), json!(degree)));
        json!({
            "mesh": serde_json::Map::from_iter(mesh),
            "devices": cohort.devices,
            "rows": cohort.rows.end - cohort.rows.start,
            "seconds": cohort.seconds,
            "peak_bytes": cohort.peak_bytes,
        })
    };
    let partners =
        |it: &Partners| json!({"replicas": it.replicas, "rows": it.rows, "seconds": it.seconds});
    json!({
        "method": recovery.method.name(),
        "lost": recovery.lost,
        "idle": idle(recovery),
        "step_seconds": recovery.seconds,
        "exchange_seconds": recovery.exchange_seconds,
        "cohorts": recovery.cohorts.iter().map(cohort).collect_vec(),
        "partners": recovery.partners.as_ref().map(partners),
    })
}
