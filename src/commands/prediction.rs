//! The predicted time of a step, in a report.

use itertools::Itertools;
use palmc_ir::Program;
use palmc_passes::{ModelFlops, Plan, Time};
use serde_json::{Map, json};

use crate::planning::{self, Planned};
use crate::report::Report;

/// `program` is the model as the frontend gave it.
pub fn describe(program: &Program, plan: &Plan, time: &Time, report: &mut Report) {
    let (mut parts, mut whole, mut share) = (time.breakdown.parts(), time.seconds, 1.0);
    // MFU is that of the whole cluster, with its lost and idle devices.
    if let Some(recovery) = &plan.recovery {
        let devices = recovery.cluster.devices() * recovery.slices;
        parts.push(("recovery", (recovery.seconds - whole).max(0.0)));
        (whole, share) = (recovery.seconds, plan.mesh.devices() as f64 / devices as f64);
    }
    let mfu = ModelFlops::of(program).utilisation(plan, whole / share);
    let shares = parts.iter().map(|(name, seconds)| (name, 100.0 * seconds / whole));
    let mut shares =
        shares.filter(|(_, it)| *it >= 0.5).map(|(name, it)| format!("{name} {it:.0}%"));
    let [full, causal] = [mfu.full, mfu.causal].map(|share| format!("{:.1}%", 100.0 * share));
    report.lines(
        "predicted",
        [
            format!("{} a step: {}", seconds_text(whole), shares.join(", ")),
            format!("MFU {full} with attention in full, {causal} with it halved for causal masks"),
        ],
    );
    report.key("step_seconds", whole);
    report.key("mfu", mfu.full);
    report.key("mfu_causal", mfu.causal);
    let parts = parts.iter().map(|(name, seconds)| (name.to_string(), json!(seconds)));
    report.key("step_seconds_by", parts.collect::<Map<_, _>>());

    let mesh = &plan.mesh;
    let places =
        mesh.all().map(|it| format!("{} on {}", mesh.name(it), time.placement.describe(it)));
    let is_trivial = time.placement.sides.len() == 1 || mesh.axes.is_empty();
    report.lines("placement", (!is_trivial).then(|| places.collect_vec().join("; ")));
}

pub fn describe_across_domains(planned: &Planned, report: &mut Report) {
    let across = planned.faster_across_domains();
    let across = across.map(|it| (it.time.seconds, planning::flags(&it.settings)));
    let lines = across.iter().flat_map(|(seconds, flags)| {
        let step = seconds_text(*seconds);
        [
            format!(
                "{step} a step with the tensor axis across domains, if the network never stalls"
            ),
            format!("to take that: {flags}"),
        ]
    });
    report.lines("passed over", lines);
    let entry = across.map(|(seconds, flags)| json!({"step_seconds": seconds, "flags": flags}));
    report.key("across_domains", entry);
}

/// Three significant digits: `17.6 s`, `435 ms`.
pub fn seconds_text(seconds: f64) -> String {
    let (number, unit) = if seconds < 1.0 { (seconds * 1e3, "ms") } else { (seconds, "s") };
    let decimals = [100.0, 10.0].into_iter().filter(|&bound| number < bound).count();
    format!("{number:.decimals$} {unit}")
}
