//! `--html`: the ranking and its winner as one page, with no script and nothing to fetch.
//!
//! The modules give numbers and plain text. Only the templates write markup, and they escape all of it.

mod bars;
mod collectives;
mod file;
mod hardware;
mod listing;
mod scale;
mod scatter;
mod schedule;
mod timeline;

use itertools::Itertools;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use palmc_ir::Sources;
use palmc_runtime::size_text;
use serde_json::{Value, json};

use super::length::{Length, duration_text, number_text};
use super::rows::{self, Row};
use crate::args::ModelArgs;
use crate::commands::prediction::seconds_text;
use crate::planning::Planned;
use crate::report::grouped;
pub use file::save;
use listing::Listing;

const TEMPLATE: &str = concat!(
    include_str!("templates/head.html"),
    "<style>\n",
    include_str!("templates/page.css"),
    include_str!("templates/charts.css"),
    "</style>\n",
    include_str!("templates/summary.html"),
    include_str!("templates/hardware.html"),
    include_str!("templates/scatter.html"),
    include_str!("templates/schedule.html"),
    include_str!("templates/timeline.html"),
    include_str!("templates/bars.html"),
    include_str!("templates/ranking.html"),
    include_str!("templates/collectives.html"),
    include_str!("templates/listing.html"),
);

pub fn draw(
    args: &ModelArgs,
    planned: &Planned,
    rows: &[Row],
    length: &Length,
    sources: &Sources,
) -> String {
    let (unit, winner) = (&rows[0].unit, rows[0].judged);
    let mut listing = Listing::new(sources);
    let ranking = rows.iter().map(|row| {
        json!({"rank": row.rank, "cells": row.cells(rows), "fits": row.judged.fits, "reason": row.reason})
    });
    let maxtext = super::for_maxtext(rows).into_iter().map(|(title, it)| (title, it.to_string()));
    let fields = json!({
        "summary": summary(args, &rows[0], length),
        "pins": planned.pins.plan_keys(),
        "margin": winner.memory.margin,
        "hardware": hardware::draw(&unit.plan, &winner.time.placement),
        "scatter": scatter::draw(&planned.ranking.plans, rows),
        "timeline": timeline::draw(unit, &winner.time, &mut listing),
        "schedule": schedule::draw(unit, &winner.time),
        "step": bars::step(&winner.time),
        "memory": bars::memory(&winner.memory),
        "searched": super::searched(planned),
        "header": rows::header(rows),
        "ranking": ranking.collect_vec(),
        "block": super::block(&winner.settings),
        "flags": crate::planning::flags(&winner.settings),
        "maxtext": maxtext.collect_vec(),
        "collectives": collectives::list(unit, &winner.time, &mut listing),
        "files": listing.files(),
    });
    render(&fields)
}

fn summary(args: &ModelArgs, winner: &Row, length: &Length) -> Value {
    let (schema, plan) = (&winner.unit.schema, &winner.unit.plan);
    let set = args.set.iter().flat_map(|set| &set.0).map(|(name, value)| format!("{name}={value}"));
    json!({
        "model": args.model.to_string_lossy(),
        "set": set.collect_vec(),
        "version": env!("CARGO_PKG_VERSION"),
        "cluster": plan.cluster,
        "slices": plan.slices,
        "devices": plan.mesh.devices(),
        "params": schema.param_count(),
        "batch": schema.dims.size(schema.batch),
        "seq": schema.dims.size(schema.seq),
        "precision": plan.precision.to_string(),
        "strategy": plan.context.as_ref().map(|context| context.strategy.to_string()),
        "microbatches": plan.microbatches,
        "tiles": plan.tiles,
        "keeps": rows::kept_text(plan),
        "seconds": winner.judged.time.seconds,
        "rate": number_text(winner.tokens_per_second()),
        "mfu": winner.mfu.full,
        "mfu_causal": winner.mfu.causal,
        "peak": winner.judged.memory.peak_bytes,
        "capacity": winner.judged.memory.capacity_bytes,
        "fits": winner.judged.fits,
        "is_too_large": winner.judged.memory.is_too_large(),
        "duration": duration_text(winner.days),
        "length": length.to_string(),
    })
}

fn render(fields: &Value) -> String {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build();
    environment.set_syntax(syntax.expect("the delimiters are the usual ones"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("grouped", grouped);
    environment.add_filter("size", size_text);
    environment.add_filter("seconds", seconds_text);
    environment.add_filter("percent", |share: f64, decimals: usize| {
        format!("{:.decimals$}%", 100.0 * share)
    });
    // The name's ending turns escaping on.
    let page = environment.render_named_str("page.html", TEMPLATE, Serde(fields));
    page.expect("the template is valid")
}
