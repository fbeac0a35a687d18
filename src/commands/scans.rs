//! What `palmc compile` says of the scans along a split sequence.

use itertools::Itertools;
use palmc_ir::Sources;
use palmc_passes::{Handover, Unit, WhyPassed};
use serde_json::json;

use crate::report::Report;

pub fn describe(unit: &Unit, sources: &Sources, report: &mut Report) {
    let scans = unit.notes.handovers.iter().map(|&(span, how)| {
        let obstacle = match how {
            Handover::Summaries => None,
            Handover::PassedAlong(WhyPassed::NotAffine(op)) => {
                Some(format!("{} is not affine in the state", sources.locate(op)))
            }
            Handover::PassedAlong(WhyPassed::NotReal) => {
                Some("the state has integers or booleans".to_owned())
            }
            Handover::PassedAlong(WhyPassed::Large(times)) => {
                Some(format!("a summary would be {times} times the state"))
            }
        };
        (sources.locate(span), obstacle)
    });
    let scans = scans.unique().collect_vec();
    let lines = scans.iter().map(|(place, obstacle)| match obstacle {
        None => format!("{place}: the devices work at once, and exchange summaries of the state"),
        Some(why) => {
            format!("{place}: the state is passed along, so the devices take turns: {why}")
        }
    });
    report.lines("scans", lines);
    let keys =
        scans.iter().map(|(place, why)| json!({"source": place, "passed_along_because": why}));
    report.key("scans", keys.collect_vec());
}
