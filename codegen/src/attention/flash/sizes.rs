//! How a kernel's work is cut up, so that it fits a card's registers and shared memory.

use palmc_ir::hardware::Gpu;

use super::Pass;
use crate::gpu::{TILE, WARP, pitch};

/// A kernel computes on one stage of shared memory while it fills the other.
pub const STAGES: u64 = 2;

/// Of a thread's 255 registers, sums and scores may take so many. With more, `ptxas` spills.
const MOST_REGISTERS: u64 = 176;

#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub warps: u64,
    /// The held tokens of one warp.
    pub rows: u64,
    /// The streamed tokens of one step.
    pub streamed: u64,
}

impl Sizes {
    /// `features` are those of a key and of a value.
    pub fn choose(gpu: Gpu, pass: Pass, features: [u64; 2]) -> Option<Self> {
        // With two tiles of rows, a warp uses each load of a streamed matrix twice. With one, it
        // waits for shared memory more than for the tensor cores.
        let shapes = [(2 * TILE, 64), (2 * TILE, 32), (TILE, 64), (TILE, 32), (TILE, 16)];
        // The driver keeps 1 KiB for each block. Two small blocks hide each other's barriers.
        let room = |blocks: u64| (gpu.shared_kib / blocks - 1) << 10;
        let sizes = shapes.into_iter().flat_map(|(rows, streamed)| {
            [(4, 2), (8, 1), (4, 1)].map(|(warps, blocks)| (Self { warps, rows, streamed }, blocks))
        });
        let fits = |(sizes, blocks): &(Self, u64)| {
            sizes.registers(pass, features) <= MOST_REGISTERS
                && sizes.shared_bytes(pass, features) <= room(*blocks)
        };
        sizes.filter(fits).map(|(sizes, _)| sizes).next()
    }

    pub fn threads(self) -> u64 {
        self.warps * WARP
    }

    /// The held tokens of a block.
    pub fn held(self) -> u64 {
        self.warps * self.rows
    }

    pub fn shared_bytes(self, pass: Pass, features: [u64; 2]) -> u64 {
        let bytes = |matrices: usize| features[..matrices].iter().map(|&n| pitch(n)).sum::<u64>();
        self.held() * bytes(pass.held_matrices()) + STAGES * self.streamed * bytes(2)
    }

    fn registers(self, pass: Pass, features: [u64; 2]) -> u64 {
        let sums: u64 = pass.sums().iter().map(|&at| features[at]).sum();
        let scores = self.streamed * pass.held_matrices() as u64;
        // Each streamed query has two statistics, and a thread holds a quarter of them.
        let statistics = if pass.holds_keys() { self.streamed / 2 } else { 0 };
        self.rows * (sums + scores) / WARP + statistics
    }
}
