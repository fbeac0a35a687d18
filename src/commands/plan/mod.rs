//! `palmc plan`.

mod failures;
mod length;
mod maxtext;
mod network;
mod page;
mod reasons;
mod rows;

use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use palmc_ir::{Settings, Sources};
use palmc_passes::{HostPair, Unit, host_pair};
use palmc_runtime::size_text;

use super::{check, compile, memory, note, prediction};
use crate::Failure;
use crate::args::ModelArgs;
use crate::planning::{self, Planned};
use crate::report::{Report, grouped};
use failures::FailureArgs;
use length::{Length, duration_text, number_text};
use maxtext::MaxText;
use network::NetworkArgs;
use rows::Row;

#[derive(Args)]
pub struct RankArgs {
    /// Count the days to train on so many: 15T, 780B, 1.4e12 [default: the file's steps, or 1T]
    #[arg(long, value_name = "N", value_parser = length::tokens)]
    pub tokens: Option<u64>,
    /// Also write a page with the mesh, a layer's timeline, the memory, the plans and the collectives
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    network: NetworkArgs,
    #[command(flatten)]
    pub model: ModelArgs,
    #[command(flatten)]
    failures: FailureArgs,
}

pub fn run(args: &RankArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let fabric = args.network.read()?;
    let planned = planning::load(&args.model, sources)?;
    planned.warnings().into_iter().for_each(note);
    if !planned.ways.is_empty() {
        if args.html.is_some() || args.tokens.is_some() || fabric.is_some() {
            let hint = "`--html`, `--tokens` and `--network` are for a whole cluster";
            return Err(Failure::new("a damaged cluster has only a plain report", hint));
        }
        return super::recovery::plan(&planned, sources, report);
    }
    let model = &planned.model;
    if planned.pins.cluster.is_none() {
        note(
            "No cluster is named, so this plans for the CPU; try `--cluster v5p-128` or `h100:64`",
        );
    }
    let length = Length::of(model, args.tokens);
    let rows = rows::choose(&planned, &length)?;
    let simulation = args.failures.simulate(&planned, &rows[0])?;
    let traffic = fabric.map(|fabric| args.network.route(&fabric, &rows[0])).transpose()?;
    if let Some(path) = &args.html {
        let page = page::draw(&args.model, &planned, &rows, &length, sources);
        page::save(path, &page, &args.model.model)?;
    }

    check::counts(&model.program, report);
    describe(&planned, &rows[0], sources, report);
    super::splits::explain(&planned, &rows[0].unit.plan, sources, report);
    let training = format!("{} for {length}, predicted", duration_text(rows[0].days));
    report.lines("training", [training, throughput(&rows[0])]);
    report.key("tokens", length.tokens);
    let pins = planned.pins.plan_keys();
    report.lines("pinned", (!pins.is_empty()).then(|| pins.join(", ")));
    report.line("searched", searched(&planned));
    prediction::describe_across_domains(&planned, report);
    report.lines("wrote", args.html.iter().map(|path| path.display()));
    report.table(rows::header(&rows), rows.iter().map(|row| row.cells(&rows)));
    report.paragraph(rows::LEGEND);
    if rows.iter().any(|row| row.mfu.full > 1.0) {
        report.paragraph("MFU full passes 100% because the kernels skip what the mask hides.");
    }
    let reasons = rows.iter().filter_map(|row| Some((row.rank, row.reason.as_ref()?)));
    let reasons = reasons.map(|(rank, reason)| format!("{rank:>2}  {reason}")).join("\n");
    if !reasons.is_empty() {
        report.paragraph(format!("Why the others lost:\n{reasons}"));
    }
    let alternatives = rows[1..].iter().map(|row| {
        let mut entry = Report::default();
        describe(&planned, row, sources, &mut entry);
        entry.key("reason", &row.reason);
        entry.into_json()
    });
    report.key("alternatives", alternatives.collect_vec());
    let paste = "To pin plan 1, put this in the model, in place of any `plan` block there";
    report.paragraph(format!("{paste}:\n\n{}", block(&model.settings)));
    report.paragraph(format!("Or give these flags:\n\n{}", planning::flags(&model.settings)));
    for (title, maxtext) in for_maxtext(&rows) {
        report.paragraph(format!("{title}:\n\n{maxtext}"));
    }
    if let Some(simulation) = &simulation {
        failures::describe(simulation, &rows[0], report);
    }
    if let Some(traffic) = &traffic {
        args.network.describe(traffic, report);
    }
    Ok(())
}

/// What `compile` says of a plan, and a little more.
fn describe(planned: &Planned, row: &Row, sources: &Sources, report: &mut Report) {
    let (program, judged) = (&planned.model.program, row.judged);
    compile::describe_plan(&row.unit.plan, &row.unit.schema, report);
    prediction::describe(program, &row.unit.plan, &judged.time, report);
    describe_host_pair(&row.unit, report);
    memory::describe(&judged.memory, sources, report);
    report.key("fits", judged.fits);
    report.key("days", row.days);
    report.key("plan", block(&judged.settings));
    report.key("maxtext", &row.maxtext);
}

fn describe_host_pair(unit: &Unit, report: &mut Report) {
    let pair = host_pair(unit);
    let line = |HostPair { devices, bytes }| {
        let (bytes, devices) = (size_text(bytes), counted(devices, "device", "devices"));
        format!("{bytes} a step each way between a host of {devices} and its peer in another slice")
    };
    report.lines("host pair", pair.map(line));
    report.key("host_pair_bytes", pair.map(|pair| pair.bytes));
}

/// The winner's settings and, if MaxText would refuse those, the best that it would take.
fn for_maxtext<'a>(rows: &'a [Row]) -> Vec<(String, &'a MaxText)> {
    let accepted = rows.iter().find(|row| row.judged.fits && row.maxtext.is_accepted());
    let fallback = accepted.filter(|row| row.rank > 1).map(|row| {
        (format!("Plan {}, the best of these that MaxText would take", row.rank), &row.maxtext)
    });
    [("Plan 1 for MaxText".to_owned(), &rows[0].maxtext)].into_iter().chain(fallback).collect()
}

fn block(settings: &Settings) -> String {
    format!("plan {{\n    {}\n}}", settings.plan_keys().join("\n    "))
}

fn throughput(row: &Row) -> String {
    let (all, devices) = (row.tokens_per_second(), row.unit.plan.mesh.devices() as f64);
    let [all, each] = [all, all / devices].map(number_text);
    format!("{all} tokens a second, {each} for each device")
}

fn searched(planned: &Planned) -> String {
    let (plans, meshes) = (planned.ranking.plans.len() as u64, planned.ranking.meshes as u64);
    let (plans, meshes) = (counted(plans, "plan", "plans"), counted(meshes, "mesh", "meshes"));
    format!("{meshes} to choose from; {plans} compiled and priced")
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}
