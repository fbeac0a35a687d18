//! Attention, by a kernel where one applies and else in plain StableHLO.

mod blocks;
mod cudnn;
mod mask;
mod plain;
mod trial;

use palmc_ir::{Attention, Kernels};

use crate::Target;
use crate::hlo::{Tensor, Writer};
use cudnn::Cudnn;

pub use trial::trial;

/// Lowers attention or, given its eight operands, its backward op.
pub fn lower(
    writer: &mut Writer,
    target: Target,
    options: &Attention,
    operands: &[Tensor],
) -> Vec<Tensor> {
    match kernel(target, options, operands) {
        Some(Ok(kernel)) => kernel.lower(writer, operands),
        _ => plain::lower(writer, options, operands),
    }
}

/// Nothing if no kernels were asked for. The error says why theirs does not apply.
pub fn kernel<'a>(
    target: Target,
    options: &'a Attention,
    operands: &[Tensor],
) -> Option<Result<Cudnn<'a>, String>> {
    match target.kernels {
        Kernels::None => None,
        Kernels::Cudnn => Some(Cudnn::new(target.chip, options, operands)),
    }
}
