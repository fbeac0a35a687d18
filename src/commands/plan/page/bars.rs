//! The parts of a step's time and of its memory, each starting where the last one ends.

use palmc_passes::time::Way;
use palmc_passes::{Memory, Time};
use palmc_runtime::size_text;
use serde::Serialize;

use crate::commands::prediction::seconds_text;

/// Places and widths are shares of the chart's width.
#[derive(Serialize)]
pub struct Bars {
    bars: Vec<Bar>,
    capacity: Option<f64>,
}

#[derive(Serialize)]
struct Bar {
    name: String,
    class: &'static str,
    text: String,
    start: f64,
    width: f64,
}

pub fn step(time: &Time) -> Bars {
    let spent = &time.breakdown;
    let work = [
        ("matmuls", "matmul", spent.matmuls),
        ("attention", "attention", spent.attention),
        ("elementwise, copies", "elementwise", spent.memory),
    ];
    let work = work.map(|(name, class, seconds)| (name.to_owned(), class, seconds));
    let waits = Way::all()
        .map(|way| (format!("exposed: {}", way.name()), way.name(), spent.waited_for(way)));
    let total = ("step".to_owned(), "total", time.seconds);
    let bars = stacked(work.into_iter().chain(waits), total, time.seconds, seconds_text);
    Bars { bars, capacity: None }
}

pub fn memory(memory: &Memory) -> Bars {
    let parts =
        memory.categories.map(|(category, bytes)| (category.to_string(), "held", bytes as f64));
    let total = ("peak".to_owned(), "total", memory.peak_bytes as f64);
    let full = memory.peak_bytes.max(memory.capacity_bytes.unwrap_or(1)) as f64;
    let bars = stacked(parts, total, full, |bytes| size_text(bytes as u64));
    Bars { bars, capacity: memory.capacity_bytes.map(|bytes| bytes as f64 / full) }
}

/// A name, a class and an amount.
type Part = (String, &'static str, f64);

fn stacked(
    parts: impl IntoIterator<Item = Part>,
    total: Part,
    full: f64,
    text: fn(f64) -> String,
) -> Vec<Bar> {
    let bar = |(name, class, amount): Part, before: f64| Bar {
        name,
        class,
        text: text(amount),
        start: before / full,
        width: amount / full,
    };
    let parts = parts.into_iter().filter(|(.., amount)| *amount > 0.0);
    let parts = parts.scan(0.0, |sum, part| {
        let before = std::mem::replace(sum, *sum + part.2);
        Some(bar(part, before))
    });
    parts.chain([bar(total, 0.0)]).collect()
}
