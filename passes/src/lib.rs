//! From a model with no devices to the programs that each device runs. [`pipeline`] lists the
//! passes in order.
//!
//! This crate is internal to palmc and may change in any release.

pub mod cohorts;
mod context;
mod cost;
mod differentiate;
mod edges;
mod experts;
mod formats;
mod forms;
mod fp8;
mod fuse;
pub mod inference;
mod local;
mod manifest;
mod offload;
mod optimizer;
mod overlap;
mod partition;
pub mod pipeline;
mod plan;
mod precision;
pub mod recovery;
mod rematerialise;
mod scan;
pub mod search;
mod simplify;
pub mod stages;
mod storage;
mod sums;
mod tile;

pub use cost::time::{self, Time, placement, step_time};
pub use cost::{Buffer, Category, Memory, memory_margin, peak_memory};
pub use cost::{HostPair, devices_per_host, failures, host_pair};
pub use cost::{ModelFlops, Transfer, flops_per_token, transfers};
pub use formats::WhyExact;
pub use forms::{Draft, Notes, Start, Unit};
pub use fp8::WhyWide;
pub use fuse::{Fusion, FusionKind, MissedFusion};
pub use manifest::{inference_manifest, manifest, output_view};
pub use plan::Plan;
pub use plan::split::{WhyWhole, gathered_again, left_whole};
pub use scan::{Handover, WhyPassed};
pub use simplify::Simplified;
pub use tile::Untiled;
