//! How a card's blocks of threads cut up a product.

use palmc_ir::hardware::Gpu;

use crate::gpu::{PANEL, PANEL_PITCH, TILE, WARP, pitch};

/// The rows of a block, on every card.
pub const ROWS: u64 = 128;

#[derive(Clone, Copy)]
pub struct Blocking {
    /// Whether it uses Hopper's `wgmma`, and not `mma.sync`.
    pub has_warpgroups: bool,
    /// The rows and the columns of a block's part of the result, and of a warp's.
    pub block: [u64; 2],
    pub warp: [u64; 2],
    /// How far one step sums.
    pub depth: u64,
    /// Shared memory has room for the operands of so many steps.
    pub stages: u64,
    /// So many steps may still be running when the next one starts.
    pub running: u64,
}

impl Blocking {
    pub fn of(gpu: Gpu) -> Self {
        if gpu.capability == 9 {
            let (block, warp) = ([ROWS, 256], [TILE, 256]);
            return Self { has_warpgroups: true, block, warp, depth: PANEL, stages: 4, running: 1 };
        }
        // With more stages, an A100's multiprocessor would hold just one block.
        let (block, warp) = ([ROWS, 128], [64, 64]);
        Self { has_warpgroups: false, block, warp, depth: 32, stages: 4, running: 0 }
    }

    /// How many of them lie down a block, and across it.
    pub fn warps(self) -> [u64; 2] {
        [0, 1].map(|axis| self.block[axis] / self.warp[axis])
    }

    pub fn threads(self) -> u64 {
        self.warps().iter().product::<u64>() * WARP
    }

    /// The steps by which copies lead.
    pub fn ahead(self) -> u64 {
        self.stages - 1 - self.running
    }

    /// The bytes of a stage's operands before this one.
    pub fn bytes_before(self, side: usize) -> u64 {
        let pitch = if self.has_warpgroups { PANEL_PITCH } else { pitch(self.depth) };
        self.block[..side].iter().sum::<u64>() * pitch
    }

    pub fn stage_bytes(self) -> u64 {
        self.bytes_before(2)
    }

    pub fn shared_bytes(self) -> u64 {
        self.stages * self.stage_bytes()
    }
}
