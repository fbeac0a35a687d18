//! From a model with no devices to the programs that each device runs. [`pipeline`] lists the
//! passes in order.
//!
//! This crate is internal to palmc and may change in any release.

pub mod cohorts;
mod context;
mod cost;
mod differentiate;
mod edges;
mod fuse;
pub mod inference;
mod manifest;
mod optimizer;
mod partition;
pub mod pipeline;
mod plan;
mod precision;
pub mod recovery;
mod rematerialise;
pub mod search;
mod sums;
mod tile;

use palmc_ir::{Function, Program, Span};

pub use cost::time::{self, Time, placement, step_time};
pub use cost::{Buffer, Category, Memory, memory_margin, peak_memory};
pub use cost::{HostPair, devices_per_host, failures, host_pair};
pub use cost::{ModelFlops, Transfer, flops_per_token, transfers};
pub use fuse::{Fusion, FusionKind, MissedFusion};
pub use manifest::{inference_manifest, logits_view, manifest};
pub use plan::Plan;
pub use tile::Untiled;

/// What each pass takes and returns.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Its `loss` function has moved to `step`.
    pub program: Program,
    pub plan: Plan,
    /// Starts as the loss function, and ends as one device's training step.
    pub step: Function,
    /// `(seed, weights) -> (slots)`, if the optimizer's first state depends on the weights.
    pub restart: Option<Function>,
    pub fusions: Vec<Fusion>,
    pub missed_fusions: Vec<MissedFusion>,
    /// The op that keeps large logits from being tiled, by needing every position at once.
    pub whole_logits: Option<Span>,
    /// The MLPs that are not tiled as the plan asks, and why.
    pub whole_mlps: Vec<(Span, Untiled)>,
    /// How many buffers of keys and values a decoding step has.
    pub caches: usize,
    /// The declared parameters whose values bf16 holds exactly.
    exact_in_bf16: Vec<usize>,
}
