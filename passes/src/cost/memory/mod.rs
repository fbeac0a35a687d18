//! Predicts the most memory that a step holds on one device, from the lifetimes of its buffers.

mod category;
mod lifetimes;
mod schedule;
mod scratch;
mod size;
mod storage;

use std::cmp::Reverse;

use itertools::Itertools;
use palmc_ir::hardware::{Chip, Platform};
use palmc_ir::{Span, print_type};

use crate::Unit;
pub use category::Category;
use lifetimes::Lifetime;

/// How many of the buffers at the peak are named.
const LARGEST: usize = 5;

/// XLA's GPU compiler needs this share of the temporaries again: for the gaps between them, and for
/// work that it starts early to fill a wait.
const GPU_SLACK: f64 = 0.035;

/// A plan fits if this much more than its predicted peak would. It exceeds the worst error that has
/// been seen against the backend's compiler.
pub fn memory_margin(chip: &Chip) -> f64 {
    if chip.platform == Platform::Cuda { 0.05 } else { 0.15 }
}

/// One device's memory at the fullest moment of a step.
#[derive(Clone, Debug)]
pub struct Memory {
    pub peak_bytes: u64,
    /// Every category, in the order of [`Category::ALL`]. They add up to the peak.
    pub categories: [(Category, u64); Category::ALL.len()],
    /// Largest first.
    pub largest: Vec<Buffer>,
    /// What the backend lets a program use of a device; unknown for the CPU.
    pub capacity_bytes: Option<u64>,
    /// See [`memory_margin`].
    pub margin: f64,
    /// What the device has offloaded at most, and what its host has room for, if that is known.
    pub host_bytes: u64,
    pub host_capacity_bytes: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Buffer {
    pub category: Category,
    pub bytes: u64,
    /// Its type, as the IR prints it.
    pub tensor: String,
    pub span: Span,
}

impl Memory {
    /// The capacity that the step needs to be sure of fitting: the peak, and the margin.
    pub fn needed_bytes(&self) -> u64 {
        (self.peak_bytes as f64 * (1.0 + self.margin)) as u64
    }

    pub fn fits(&self) -> bool {
        self.capacity_bytes.is_none_or(|capacity| self.needed_bytes() <= capacity)
            && !self.overfills_host()
    }

    /// A peak that neither fits nor is too large lies inside the margin.
    pub fn is_too_large(&self) -> bool {
        self.capacity_bytes.is_some_and(|capacity| self.peak_bytes > capacity)
            || self.overfills_host()
    }

    pub fn overfills_host(&self) -> bool {
        self.host_capacity_bytes.is_some_and(|capacity| self.host_bytes > capacity)
    }
}

/// `unit` has been through every pass.
pub fn peak_memory(unit: &Unit) -> Memory {
    let is_on_host = |buffer: &Lifetime| unit.step.ty(buffer.value).layout.on_host;
    let (on_host, lifetimes): (Vec<_>, Vec<_>) =
        lifetimes::of(unit).into_iter().partition(is_on_host);
    let category_of = category::of_values(unit);
    let live = at_the_peak(&lifetimes).sorted_by_key(|buffer| Reverse(buffer.bytes)).collect_vec();
    let is_gpu = unit.plan.cluster.chip.platform == Platform::Cuda;
    let temporaries = live.iter().filter(|buffer| is_gpu && buffer.start > 0);
    let slack = (GPU_SLACK * temporaries.map(|buffer| buffer.bytes as f64).sum::<f64>()) as u64;
    let categories = Category::ALL.map(|category| {
        let members = live.iter().filter(|buffer| category_of[buffer.value.index()] == category);
        let beside = if category == Category::Working { slack } else { 0 };
        (category, members.map(|buffer| buffer.bytes).fold(beside, u64::saturating_add))
    });
    let describe = |buffer: &&Lifetime| Buffer {
        category: category_of[buffer.value.index()],
        bytes: buffer.bytes,
        tensor: print_type(unit.step.ty(buffer.value), &unit.schema.dims, &unit.plan.mesh),
        span: buffer.span,
    };
    Memory {
        peak_bytes: categories.iter().map(|&(_, bytes)| bytes).fold(0, u64::saturating_add),
        categories,
        largest: live.iter().take(LARGEST).map(describe).collect(),
        capacity_bytes: unit.plan.cluster.capacity_bytes(),
        margin: memory_margin(unit.plan.cluster.chip),
        host_bytes: at_the_peak(&on_host).map(|buffer| buffer.bytes).fold(0, u64::saturating_add),
        host_capacity_bytes: unit.plan.cluster.host_capacity_bytes(),
    }
}

fn at_the_peak(lifetimes: &[Lifetime]) -> impl Iterator<Item = &Lifetime> {
    let moments = lifetimes.iter().map(|buffer| buffer.end + 2).max().unwrap_or(0);
    let mut changes = vec![0i128; moments];
    for buffer in lifetimes {
        changes[buffer.start] += i128::from(buffer.bytes);
        changes[buffer.end + 1] -= i128::from(buffer.bytes);
    }
    let held = changes.iter().scan(0, |held, change| {
        *held += change;
        Some(*held)
    });
    let peak = held.position_max().unwrap_or(0);
    lifetimes.iter().filter(move |buffer| buffer.start <= peak && peak <= buffer.end)
}
