//! What can go wrong in running a program.

use crate::host::{Mismatch, size_text};
use crate::pjrt;
use crate::validate::Invalid;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the weights are damaged: `{path}` holds {value}")]
    NotFinite { path: String, value: f32 },
    #[error(
        "the last step left {value} in `{path}`, so no weights were written; look in the optimizer \
         for a division by zero, or lower the rate"
    )]
    Ruined { path: String, value: f32 },
    #[error(transparent)]
    Pjrt(#[from] pjrt::Error),
    #[error(transparent)]
    Kernel(#[from] crate::kernels::Distrust),
    #[error("cannot compile the `{program}` program: {cause}")]
    Compile { program: String, cause: pjrt::Error },
    #[error("this program cannot be run: {0}")]
    Manifest(#[from] Invalid),
    #[error("the `{0}` program does not return what the manifest says; compile the model again")]
    Outputs(String),
    #[error(
        "the weights and the state beside them take {} on the virtual devices, and this machine \
         has {} of memory; make the model smaller with `--set`",
        size_text(*needed), size_text(*available)
    )]
    TooLarge { needed: u64, available: u64 },
    #[error("the weights{origin} do not fit the model:\n{mismatch}")]
    Params { origin: String, mismatch: Mismatch },
    #[error(
        "this program holds `{0}` in bf16, which cannot hold the given weights; compile it again, with \
         the same `--from`"
    )]
    NotBf16(String),
    #[error("the model has no tensor `{0}`")]
    UnknownTensor(String),
    #[error("other processes hold parts of this tensor, so it cannot be read whole here")]
    Elsewhere,
    #[error("the launcher did not number the {0} processes from 0, each once")]
    Ranks(u32),
    #[error("{what} has {found} values, and should have {expected}")]
    Length { what: String, found: usize, expected: usize },
    #[error("step {0} is past the last that a program can count, {max}", max = i32::MAX)]
    TooManySteps(u64),
    #[error("the model's logits are not all numbers; its weights may be damaged")]
    NotANumber,
    #[error(transparent)]
    Data(#[from] palmc_data::Error),
    #[error(transparent)]
    File(#[from] palmc_weights::Error),
    #[error(transparent)]
    Checkpoint(#[from] crate::checkpoint::Error),
    #[error(transparent)]
    Run(#[from] crate::run::Error),
}

impl Error {
    pub(crate) fn is_out_of_memory(&self) -> bool {
        use pjrt::Error::OutOfMemory;
        matches!(
            self,
            Self::Pjrt(OutOfMemory(_))
                | Self::Compile { cause: OutOfMemory(_), .. }
                | Self::Checkpoint(crate::checkpoint::Error::Pjrt(OutOfMemory(_)))
        )
    }
}

pub(crate) fn check_length(
    found: usize,
    shape: &[u64],
    what: impl Fn() -> String,
) -> Result<(), Error> {
    let expected = crate::host::elements(shape);
    if found == expected { Ok(()) } else { Err(Error::Length { what: what(), found, expected }) }
}
