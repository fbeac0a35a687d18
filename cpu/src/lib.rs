//! Kernels for the CPU: matmuls, attention, and chains of elementwise ops and reductions.
//!
//! A result depends on the operands alone: not on the number of threads, nor on their timing, nor on
//! the instruction set. Every view is checked against its buffer before any element is touched.
//!
//! This crate is internal to palmc and may change in any release.

mod attention;
mod chain;
#[cfg_attr(target_arch = "x86_64", path = "isa/x86.rs")]
#[cfg_attr(not(target_arch = "x86_64"), path = "isa/none.rs")]
mod isa;
mod math;
mod matmul;
mod matrix;
mod memory;
mod threads;

use palmc_ir::cpu::Kernel;

pub use isa::Isa;
pub use memory::Buffer;
pub use threads::{Pool, Task};

/// What a kernel runs on.
#[derive(Clone, Copy)]
pub struct Machine<'a> {
    pub isa: Isa,
    pub pool: &'a dyn Pool,
}

/// A kernel with all that can be worked out before its buffers are known.
pub struct Prepared(Work);

enum Work {
    Nothing,
    Matmul(Box<matmul::Matmul>),
    PickedMatmul(Box<matmul::PickedMatmul>),
    Attention(Box<attention::Attention>),
    Chain(Vec<chain::Section>),
}

/// Why a call makes no sense. Only a damaged program has such a call.
pub type Error = &'static str;

impl Prepared {
    pub fn new(kernel: &Kernel) -> Result<Self, Error> {
        Ok(Self(match kernel {
            Kernel::Allocate => Work::Nothing,
            Kernel::Matmul(it) => Work::Matmul(matmul::Matmul::new(it)?.into()),
            Kernel::PickedMatmul(it) => Work::PickedMatmul(matmul::PickedMatmul::new(it)?.into()),
            Kernel::Attention(it) => Work::Attention(attention::Attention::new(it)?.into()),
            Kernel::Chain(sections) => {
                Work::Chain(sections.iter().map(chain::Section::new).collect::<Result<_, _>>()?)
            }
        }))
    }

    pub fn run(&self, buffers: &[Buffer], machine: Machine) -> Result<(), Error> {
        match &self.0 {
            Work::Nothing => Ok(()),
            Work::Matmul(matmul) => matmul.run(buffers, machine),
            Work::PickedMatmul(matmul) => matmul.run(buffers, machine),
            Work::Attention(attention) => attention.run(buffers, machine),
            Work::Chain(sections) => sections.iter().try_for_each(|it| it.run(buffers, machine)),
        }
    }
}
