//! From a per-device function to a StableHLO module, as text.
//!
//! This crate is internal to palmc and may change in any release.

mod attention;
mod hlo;
mod joined;
mod kernels;
mod lower;
mod module;
mod random;
mod shards;

use palmc_ir::hardware::{Chip, Platform};
use palmc_ir::{Dims, Kernels, Mesh};

pub use kernels::{KernelUse, kernel_check, kernel_uses};
pub use module::stablehlo;

/// What a function is compiled for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub dims: &'a Dims,
    pub mesh: &'a Mesh,
    pub chip: &'a Chip,
    pub kernels: Kernels,
}

impl Target<'_> {
    fn platform(&self) -> Platform {
        self.chip.platform
    }
}
