//! Runs a kernel's PTX on the CPU, as NVIDIA's "Parallel Thread Execution ISA" describes it.
//!
//! It stops at whatever a card would leave undefined: a race in shared memory, a read of what was never
//! written or is still being copied, an access that is misaligned or out of bounds, a write to an operand,
//! and a result that is not written exactly once. It says nothing of speed.

mod arithmetic;
mod block;
mod memory;
mod parse;
mod warp;
mod warpgroup;

pub use parse::Kernel;

use memory::Global;

/// What went wrong, and at which instruction.
pub type Fault = String;

pub struct Launch {
    pub blocks: u64,
    pub threads: usize,
    pub shared_bytes: usize,
}

/// What the warps of a launch did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Of 16 by 16 and 16 by 8 elements.
    pub products: u64,
    /// Loads of 8 by 8 matrices in which two rows share a bank.
    pub bank_conflicts: u64,
    /// The bytes moved to and from global memory by accesses of 16 bytes, and by narrower ones.
    pub wide_bytes: u64,
    pub narrow_bytes: u64,
}

impl Kernel {
    pub fn run(
        &self,
        launch: &Launch,
        inputs: &[&[u8]],
        outputs: &mut [&mut [u8]],
    ) -> Result<Counts, Fault> {
        let (mut global, mut counts) = (Global::new(inputs, outputs), Counts::default());
        for number in 0..launch.blocks {
            let block = block::Block::new(self, launch, number, &mut global, &mut counts);
            block.run().map_err(|fault| format!("block {number}: {fault}"))?;
        }
        global.check_written()?;
        Ok(counts)
    }
}
