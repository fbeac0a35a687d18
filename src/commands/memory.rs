//! The predicted memory of a step, in a report.

use itertools::Itertools;
use palmc_ir::Sources;
use palmc_passes::Memory;
use palmc_runtime::size_text;

use crate::report::Report;

pub fn describe(memory: &Memory, sources: &Sources, report: &mut Report) {
    let of = memory.capacity_bytes.map(|bytes| format!(" of {}", size_text(bytes)));
    let peak = format!("{}{}", size_text(memory.peak_bytes), of.unwrap_or_default());
    let held = memory.categories.iter().filter(|(_, bytes)| *bytes > 0);
    let held = held.map(|(category, bytes)| format!("{category} {}", size_text(*bytes))).join(", ");
    let mut lines = vec![format!("{peak} on each device, predicted"), held];
    if memory.host_bytes > 0 {
        let of = memory.host_capacity_bytes.map(|bytes| format!(" of {}", size_text(bytes)));
        let offloaded = size_text(memory.host_bytes) + &of.unwrap_or_default();
        lines.push(format!("{offloaded} on the host, for each device"));
    }
    if memory.overfills_host() {
        lines.push("this does not fit the host".to_owned());
    } else if !memory.fits() {
        let verdict = match memory.is_too_large() {
            true => "this does not fit".to_owned(),
            false => format!("this is inside the {:.0}% margin for error", memory.margin * 100.0),
        };
        lines.push(format!("{verdict}; the largest buffers:"));
        lines.extend(memory.largest.iter().map(|buffer| {
            let (size, source) = (size_text(buffer.bytes), sources.locate(buffer.span));
            format!("{size} of {}: {} ({source})", buffer.category, buffer.tensor)
        }));
    }
    report.lines("memory", lines);
    report.key("peak_bytes", memory.peak_bytes);
    report.key("capacity_bytes", memory.capacity_bytes);
    report.key("host_bytes", memory.host_bytes);
    report.key("host_capacity_bytes", memory.host_capacity_bytes);
}

/// What a table says beside the peak of a plan that does not fit.
pub fn remark(memory: &Memory) -> Option<&'static str> {
    (!memory.fits()).then_some(if memory.is_too_large() { "too large" } else { "tight" })
}
