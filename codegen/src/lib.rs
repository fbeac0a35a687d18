//! From a per-device function to a StableHLO module, as text.
//!
//! This crate is internal to palmc and may change in any release.

mod attention;
mod hlo;
mod joined;
mod lower;
mod module;
mod random;
mod shards;

use palmc_ir::hardware::Platform;
use palmc_ir::{Dims, Mesh};

pub use module::stablehlo;

/// What a function is compiled for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub dims: &'a Dims,
    pub mesh: &'a Mesh,
    pub platform: Platform,
}
