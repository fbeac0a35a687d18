//! What to say when no plan fits: what fills the memory, and the smallest changes that would help.

use itertools::Itertools;
use palmc_ir::hardware::{Cluster, MAX_DEVICES};
use palmc_ir::{Degrees, Diagnostic, Dim, Settings, Sources};
use palmc_passes::Memory;
use palmc_passes::search::can_fit;
use palmc_runtime::size_text;

use super::{Planned, flags};
use crate::args::{Assignments, ModelArgs};

const ASK_THE_BACKEND: &str = "`palmc compile --aot` asks the backend's compiler";

/// More memory there would be of no use to a plan that the device cannot hold.
fn is_short_only_on_host(memory: &Memory) -> bool {
    memory.overfills_host() && memory.capacity_bytes.is_none_or(|it| memory.peak_bytes <= it)
}

/// What a plan needs of the memory that it is shortest of.
fn need(memory: &Memory) -> String {
    let (needed, capacity, owner) = match is_short_only_on_host(memory) {
        true => (
            memory.host_bytes,
            memory.host_capacity_bytes,
            "host memory for each device, which has",
        ),
        false => (memory.peak_bytes, memory.capacity_bytes, "a device's"),
    };
    format!("{} of {owner} {}", size_text(needed), size_text(capacity.unwrap_or(0)))
}

pub fn may_not_fit(memory: &Memory) -> String {
    let verdict = match memory.is_too_large() {
        true => "so it should run out of memory".to_owned(),
        false => format!(
            "which leaves less than the {:.0}% margin for error, so it may run out of memory",
            100.0 * memory.margin
        ),
    };
    let remedy =
        if is_short_only_on_host(memory) { more_host(memory) } else { ASK_THE_BACKEND.into() };
    format!("warning: the plan is predicted to need {}, {verdict}; {remedy}", need(memory))
}

fn more_host(memory: &Memory) -> String {
    let room = memory.host_capacity_bytes.unwrap_or(1) as f64;
    let times = (10.0 * memory.host_bytes as f64 / room).ceil() / 10.0;
    format!(
        "hosts with {times:.1} times the memory would hold it (`host_memory_gb` in a cluster's file)"
    )
}

pub fn nothing_fits(planned: &Planned, args: &ModelArgs, sources: &Sources) -> Diagnostic {
    let (memory, program) = (&planned.best().memory, &planned.model.program);
    let cluster = planned.model.settings.cluster.as_ref().expect("a plan pins its cluster");
    let held = memory.categories.iter().filter(|(_, bytes)| *bytes > 0);
    let held = held.sorted_by_key(|(_, bytes)| std::cmp::Reverse(*bytes));
    let and = if is_short_only_on_host(memory) { ". The device itself holds" } else { "" };
    let mut lines = vec![format!(
        "no plan fits {cluster}. The smallest is predicted to need {}{and}:",
        need(memory)
    )];
    lines.extend(held.map(|(category, bytes)| format!("{:>12} of {category}", size_text(*bytes))));
    lines.extend(memory.largest.first().map(|buffer| {
        let (size, source) = (size_text(buffer.bytes), sources.locate(buffer.span));
        format!("The largest buffer is {}, of {size} ({source})", buffer.tensor)
    }));

    let free = Settings {
        degrees: Degrees::default(),
        strategy: None,
        microbatches: None,
        stretches: None,
        tiles: None,
        remat: None,
        offload: None,
        ..planned.pins.clone()
    };
    let unpinned = (free != planned.pins && can_fit(program, &free) == Ok(true))
        .then(|| "leaving the plan unpinned".to_owned());
    let changes = [
        unpinned,
        more_chips(planned, cluster, &free),
        smaller(planned, args, program.schema.batch)
            .map(|flag| format!("a smaller batch ({flag})")),
        smaller(planned, args, program.schema.seq).map(|flag| format!("a shorter length ({flag})")),
    ];
    let hint = match changes.iter().flatten().join("; ") {
        none if none.is_empty() => "no one change fits; use chips with more memory".to_owned(),
        changes => format!("any one of these would fit: {changes}"),
    };
    let second = match is_short_only_on_host(memory) {
        true => more_host(memory),
        false => format!("{ASK_THE_BACKEND} instead"),
    };
    let anyway =
        format!("to go on anyway, pin the whole plan: `{}`", flags(&planned.model.settings));
    Diagnostic::new(lines.join("\n")).hint(format!("{hint}\n{second}\n{anyway}"))
}

/// By doubling.
fn more_chips(planned: &Planned, cluster: &Cluster, free: &Settings) -> Option<String> {
    let chips = cluster.devices() / cluster.chip.devices;
    let counts = (1..20).map(|doublings| chips << doublings);
    let counts = counts.take_while(|&count| count * cluster.chip.devices <= MAX_DEVICES);
    let mut larger = counts.map(|count| cluster.resized(count)).take_while(Cluster::is_one_pod);
    larger.find_map(|larger| {
        let fits = |pins: &Settings| {
            let settings = Settings { cluster: Some(larger.clone()), ..pins.clone() };
            can_fit(&planned.model.program, &settings) == Ok(true)
        };
        let slices = planned.pins.slices.filter(|&slices| slices > 1);
        let slices = slices.map(|slices| format!(" --slices {slices}")).unwrap_or_default();
        let proviso = [(&planned.pins, ""), (free, ", with the plan unpinned")];
        let (_, proviso) = proviso.into_iter().find(|(pins, _)| fits(pins))?;
        Some(format!("more chips (`--cluster {larger}{slices}`{proviso})"))
    })
}

/// By halving. Other sizes may follow from this one, so the source is read again.
fn smaller(planned: &Planned, args: &ModelArgs, dim: Dim) -> Option<String> {
    let dims = &planned.model.program.schema.dims;
    let sizes = (1..64).map(|halvings| dims.size(dim) >> halvings).take_while(|&size| size > 0);
    let sizes = sizes.collect_vec();
    let fits = |size: &u64| {
        let set = Assignments(vec![(dims.name(dim).to_owned(), size.to_string())]);
        let args = ModelArgs { set: [&args.set[..], &[set]].concat(), ..args.clone() };
        let model = crate::model::load(&args, &mut Sources::default());
        model.is_ok_and(|model| can_fit(&model.program, &model.settings) == Ok(true))
    };
    Some(format!("`--set {}={}`", dims.name(dim), sizes.iter().find(|size| fits(size))?))
}

pub fn too_few_left(smallest: &palmc_ir::Recovery) -> Diagnostic {
    let (cluster, left) = (&smallest.cluster, smallest.devices().len());
    let [peak, capacity] =
        [smallest.peak_bytes(), cluster.capacity_bytes().unwrap_or(0)].map(size_text);
    Diagnostic::new(format!(
        "what is left of {cluster} ({left} of its devices) cannot hold the model: the smallest plan \
         needs {peak}, and a device has {capacity}"
    ))
    .hint("bring devices back, or pin less; a run's checkpoints open on any cluster that holds it")
}
