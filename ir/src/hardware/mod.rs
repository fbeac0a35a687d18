//! Chips, clusters of them, and the place of a mesh on a cluster.

mod cluster;
mod file;
mod keys;
mod placement;

use std::sync::LazyLock;

pub use cluster::{Cluster, ClusterError};
pub use file::stored;
pub use placement::{AxisPlace, Link, Placement, Side, Stretch};

use crate::DType;

/// The most devices that a program may be compiled for, over all slices.
pub const MAX_DEVICES: u64 = 1 << 20;

/// What XLA's allocator is given of a card's memory. The driver, cuBLAS and NCCL need the rest.
pub const CUDA_MEMORY_SHARE: f64 = 0.92;

/// What a program may offload to of its host's memory. The system, the data and a checkpoint on its
/// way to storage need the rest.
pub const HOST_MEMORY_SHARE: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Cpu,
    Tpu,
    Cuda,
    /// No backend: the chip is for planning only.
    None,
}

/// How the chips of one slice are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// Of so many dimensions, with a link to each neighbour.
    Torus(usize),
    /// In domains, where each chip has one link to a switch.
    Switch,
    /// In domains, where each chip has a link to each other.
    Direct,
}

/// Rates are for the whole chip, in bytes or FLOPs a second. `keys` says more of each field.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub name: &'static str,
    pub platform: Platform,
    /// A TPU's generation, as the cloud and the TPU compiler name it.
    pub generation: &'static str,
    /// How many devices a program sees on one chip.
    pub devices: u64,
    /// Unknown for the CPU.
    pub memory_bytes: Option<u64>,
    pub memory_rate: f64,
    /// A chip's share of its host's memory. Unless that is known, the planner offloads nothing.
    pub host_bytes: Option<u64>,
    /// What transfers to and from the host reach, each way.
    pub host_rate: f64,
    pub bf16_rate: f64,
    pub f32_rate: f64,
    /// How many times as fast as in bf16 it multiplies in FP8. It is 1 if it has no units for that.
    pub fp8_speedup: f64,
    /// Matmuls are padded to multiples of this.
    pub tile: u64,
    pub launch_seconds: f64,
    pub topology: Topology,
    /// The most chips in a domain.
    pub domain: u64,
    /// A side of a torus wraps around if it is a multiple of this. In 3D all sides must be.
    pub wrap: u64,
    /// Of one link, one way.
    pub link_rate: f64,
    pub link_seconds: f64,
    /// Between domains and between slices, one way.
    pub network_rate: f64,
    pub network_seconds: f64,
    pub reached: Reached,
    pub gpu: Option<Gpu>,
    /// The text of the user's file that describes it.
    pub file: Option<&'static str>,
}

/// How near real programs come to a chip's rates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    /// Shares of the peak rates.
    pub matmul: f64,
    pub memory: f64,
    pub link: f64,
    /// A large matmul fetches a byte from memory for so many FLOPs.
    pub flops_per_byte: f64,
    /// The softmax of one attention score takes as long as so many bf16 FLOPs at the peak rate.
    pub score_flops: f64,
    /// The share of a transfer's time that is saved when it runs beside computation.
    pub overlap: f64,
    /// The share of a step spent waiting for the slowest slice, for each doubling of the slices.
    pub slice_jitter: f64,
    /// So many cores of a device can share attention's backward pass only by taking whole rows.
    pub cores_by_row: u64,
}

/// What a compiler must know of an NVIDIA card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gpu {
    /// The major number of its compute capability.
    pub capability: u64,
    pub multiprocessors: u64,
    /// The shared memory of one multiprocessor.
    pub shared_kib: u64,
    pub l2_mib: u64,
    pub megahertz: u64,
}

/// The built-in chips.
pub fn chips() -> &'static [&'static Chip] {
    static CHIPS: LazyLock<Vec<&Chip>> = LazyLock::new(|| {
        file::built_in(include_str!("chips.toml")).expect("the built-in chips are valid")
    });
    &CHIPS
}

impl Chip {
    /// How many sizes give a cluster's shape: those of a torus, or just a count.
    pub fn rank(&self) -> usize {
        match self.topology {
            Topology::Torus(rank) => rank,
            Topology::Switch | Topology::Direct => 1,
        }
    }

    /// The peak FLOPs a second of matmuls with such operands.
    pub fn peak_rate(&self, operands: DType) -> f64 {
        match operands {
            DType::F8 => self.fp8_speedup * self.bf16_rate,
            DType::Bf16 => self.bf16_rate,
            _ => self.f32_rate,
        }
    }

    pub fn has_fp8(&self) -> bool {
        self.fp8_speedup > 1.0
    }
}
