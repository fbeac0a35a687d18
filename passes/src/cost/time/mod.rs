//! Predicts the time of a step from one device's program.
//!
//! [`tasks`] groups the ops into the kernels and transfers that XLA would run. [`arithmetic`] prices
//! the kernels, and [`links`] the transfers, once the mesh is placed by their traffic. [`schedule`]
//! finds what overlaps.

mod agenda;
mod arithmetic;
mod beats;
mod flows;
pub(crate) mod links;
pub(crate) mod ring_steps;
mod schedule;
mod tasks;

use palmc_ir::hardware::{Cluster, Placement, Platform};
use palmc_ir::{Axis, AxisKind, Dim, Mesh, Precision, Span, Value};
use rustc_hash::FxHashSet;

pub use beats::{Beat, Beats};
pub use flows::{Flows, flows};
pub use links::Pattern;

use crate::Unit;
use crate::plan::placement::{Traffic, place};

/// A prediction for one training step.
#[derive(Clone, Debug)]
pub struct Time {
    pub seconds: f64,
    /// Adds up to `seconds`.
    pub breakdown: Breakdown,
    /// The step itself comes first, and then each loop in the order in which they start.
    pub timelines: Vec<Timeline>,
    pub placement: Placement,
}

/// Seconds, by what a device is doing or waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Breakdown {
    pub matmuls: f64,
    pub attention: f64,
    /// Elementwise ops, reductions and copies.
    pub memory: f64,
    /// Communication that computation does not hide, in the order of [`Breakdown::AXES`]. A
    /// collective over several kinds of axis counts for the first, and a pipeline's bubble for `stage`.
    pub exposed: [f64; Self::AXES.len()],
    /// Likewise, to and from the host.
    pub host: f64,
}

/// What a transfer crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    /// Of several kinds of axis, the first.
    Axis(AxisKind),
    Host,
}

impl Way {
    pub fn all() -> impl Iterator<Item = Self> {
        AxisKind::ALL.into_iter().map(Self::Axis).chain([Self::Host])
    }

    /// That of a transfer over these axes, or with none to or from the host.
    pub fn of(mesh: &Mesh, axes: &[Axis]) -> Self {
        axes.iter().map(|&axis| mesh.kind(axis)).min().map_or(Self::Host, Self::Axis)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Axis(kind) => kind.name(),
            Self::Host => "host",
        }
    }
}

/// One run of a loop's body, or of the whole step.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// What the loop runs over; `None` for the step.
    pub dim: Option<Dim>,
    /// Whether it runs over layers.
    pub is_layer: bool,
    pub reverse: bool,
    /// How often it runs in a step.
    pub times: u64,
    pub seconds: f64,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub start: f64,
    pub seconds: f64,
    pub activity: Activity,
    /// Such as `matmul` or `all-gather`.
    pub label: &'static str,
    /// A result of its op, in the unit's step.
    pub value: Option<Value>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Matmul,
    Attention,
    Memory,
    /// An index into [`Time::timelines`].
    Loop(usize),
    /// On the links; all else is on the device. One that is `pipelined` belongs to the turn of the
    /// loop before this one or after it, as a layer's weight gathers and gradient scatters do.
    Transfer {
        /// None to or from the host.
        axes: Vec<Axis>,
        bytes: u64,
        pipelined: bool,
    },
}

/// For a unit that has been through all passes.
pub fn step_time(unit: &Unit) -> Time {
    let (plan, step) = (&unit.plan, tasks::of(unit));
    // Pipelined transfers matter little while they are hidden, and in full once they are not.
    let [hopeful, wary] = [0.25, 1.0].map(|pipelined_weight| {
        let mut traffic = Vec::new();
        step.add_traffic(1.0, pipelined_weight, &mut traffic);
        place(&plan.cluster, &plan.mesh, &traffic)
    });
    let timed = |placement: Placement| {
        let (mut breakdown, timelines) = schedule::run(unit, &placement, &step);
        let jitter = plan.cluster.chip.reached.slice_jitter * (plan.slices as f64).log2();
        breakdown.wait(Way::Axis(AxisKind::Slice), jitter * breakdown.total());
        Time { seconds: breakdown.total(), breakdown, timelines, placement }
    };
    let other = (hopeful != wary).then(|| timed(hopeful));
    let wary = timed(wary);
    other.filter(|other| other.seconds < wary.seconds).unwrap_or(wary)
}

/// The results of the collectives that the backend moves a turn of their loop early or late.
pub(super) fn moved_transfers(unit: &Unit) -> FxHashSet<Value> {
    let mut found = FxHashSet::default();
    tasks::of(unit).add_movable(&mut found);
    found
}

/// The placement that suits the traffic of a unit that has been through all passes.
pub fn placement(unit: &Unit) -> Placement {
    step_time(unit).placement
}

/// The FLOPs a second of one device in its largest matmuls. No matmul or attention is faster.
pub fn matmul_rate(cluster: &Cluster, mesh: &Mesh, precision: Precision) -> f64 {
    arithmetic::matmul_rate(cluster.chip, precision.of_matmuls()) / sharers(cluster, mesh)
}

/// The seconds of a collective whose axes have the links that suit it best. `bytes` is the larger
/// of its operand and its result, on one device.
pub fn collective_seconds(
    cluster: &Cluster,
    mesh: &Mesh,
    pattern: Pattern,
    axes: &[Axis],
    bytes: f64,
) -> f64 {
    let traffic = Traffic { pattern, axes, bytes, times: 1.0 };
    let placement = place(cluster, mesh, &[traffic]);
    links::route(cluster.chip, &placement, pattern, axes, bytes).seconds
}

/// How many devices share the rates of a chip. Virtual devices all share the host.
pub(crate) fn sharers(cluster: &Cluster, mesh: &Mesh) -> f64 {
    let chip = cluster.chip;
    (if chip.platform == Platform::Cpu { mesh.devices() } else { chip.devices }) as f64
}

/// The FLOPs a second of all devices together, at the chips' peak.
pub(crate) fn peak_rate(plan: &crate::Plan) -> f64 {
    let chips = plan.mesh.devices() as f64 / sharers(&plan.cluster, &plan.mesh);
    chips * plan.cluster.chip.peak_rate(plan.precision.dtype())
}

impl Breakdown {
    pub const AXES: [AxisKind; 7] = AxisKind::ALL;

    pub fn total(&self) -> f64 {
        self.matmuls + self.attention + self.memory + self.exposed.iter().sum::<f64>() + self.host
    }

    pub fn exposed_over(&self, kind: AxisKind) -> f64 {
        self.exposed[kind as usize]
    }

    pub fn waited_for(&self, way: Way) -> f64 {
        match way {
            Way::Axis(kind) => self.exposed_over(kind),
            Way::Host => self.host,
        }
    }

    /// Each category with its name, which for communication is that of the axis.
    pub fn parts(&self) -> Vec<(&'static str, f64)> {
        let own =
            [("matmuls", self.matmuls), ("attention", self.attention), ("memory", self.memory)];
        own.into_iter().chain(Way::all().map(|way| (way.name(), self.waited_for(way)))).collect()
    }

    fn wait(&mut self, way: Way, seconds: f64) {
        match way {
            Way::Axis(kind) => self.exposed[kind as usize] += seconds,
            Way::Host => self.host += seconds,
        }
    }

    fn add(&mut self, other: &Self, times: f64) {
        self.matmuls += times * other.matmuls;
        self.attention += times * other.attention;
        self.memory += times * other.memory;
        Way::all().for_each(|way| self.wait(way, times * other.waited_for(way)));
    }
}
