//! From a per-device function to a StableHLO module, as text.
//!
//! This crate is internal to palmc and may change in any release.

mod attention;
mod chains;
mod cpu;
mod gpu;
mod hlo;
mod isolate;
mod joined;
mod kernels;
mod lower;
mod module;
mod picked;
mod random;
mod relay;
mod shards;

use palmc_ir::hardware::{Chip, Platform};
use palmc_ir::{Dim, Dims, Kernels, Mesh, Type};

pub use gpu::GpuKernel;
pub use isolate::{isolated_attention, isolated_chains, isolated_grouped};
pub use kernels::{KernelUse, kernel_uses};
pub use module::{Checked, Module, checked_stablehlo, stablehlo};
pub use relay::{blank, relay};

use hlo::{Label, Shape};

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

    /// Some of a type's axes on one device.
    fn shape(&self, ty: &Type, dims: &[Dim]) -> Shape {
        dims.iter().map(|&dim| (Label::Dim(dim), ty.extent(dim, self.dims, self.mesh))).collect()
    }
}
