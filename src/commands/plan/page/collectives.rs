//! The collectives of a step, with their time on the links.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::print_type;
use palmc_passes::time::{Activity, Event, Way};
use palmc_passes::{Time, Unit};
use serde::Serialize;

use super::listing::{Link, Listing, Note};

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Collective {
    source: Link,
    note: Note,
    over: String,
    bytes: u64,
    result: String,
}

/// Each with how often it runs in a step and its seconds in all, the longest first.
pub fn list(unit: &Unit, time: &Time, listing: &mut Listing) -> Vec<(Collective, u64, f64)> {
    let mesh = &unit.plan.mesh;
    let mut totals: BTreeMap<Collective, (u64, f64)> = BTreeMap::new();
    for timeline in &time.timelines {
        for event in &timeline.events {
            let Activity::Transfer { ref axes, bytes, .. } = event.activity else { continue };
            let way = Way::of(mesh, axes).name();
            let note = Note { axis: way, op: event.label };
            let over = if axes.is_empty() { way.to_owned() } else { mesh.names(axes).join(", ") };
            let source = listing.link(event.span, Some(note));
            let collective = Collective { source, note, over, bytes, result: result(unit, event) };
            let (times, seconds) = totals.entry(collective).or_default();
            *times = times.saturating_add(timeline.times);
            *seconds += timeline.times as f64 * event.seconds;
        }
    }
    let totals = totals.into_iter().map(|(it, (times, seconds))| (it, times, seconds));
    totals.sorted_by(|a, b| b.2.total_cmp(&a.2)).collect()
}

pub fn result(unit: &Unit, event: &Event) -> String {
    let text = |value| print_type(unit.step.ty(value), &unit.schema.dims, &unit.plan.mesh);
    event.value.map(text).unwrap_or_default()
}
