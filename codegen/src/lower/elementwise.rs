//! Lowers an elementwise function.

use itertools::Itertools;
use palmc_ir::Func;

use crate::hlo::{Tensor, Writer};
use crate::random;

pub fn map(writer: &mut Writer, func: Func, x: &[Tensor]) -> Tensor {
    match func {
        Func::StopGradient => x[0].clone(),
        Func::Cast(dtype) => writer.convert(&x[0], dtype),
        Func::Compare(comparison) => writer.compare(comparison, &x[0], &x[1]),
        Func::Select => writer.select(&x[0], &x[1], &x[2]),
        Func::Erf | Func::ErfInv => writer.special(map_name(func), &x[0]),
        Func::PowerOfTwo => writer.power_of_two(&x[0]),
        Func::Hash => random::hash(writer, [&x[0], &x[1]], [&x[2], &x[3]]),
        Func::Uniform => random::uniform(writer, &x[0]),
        _ => writer.map(map_name(func), &x.iter().collect_vec()),
    }
}

/// For a function that is one op, whose operands and result have one type.
pub fn map_name(func: Func) -> &'static str {
    match func {
        Func::Erf => "erf",
        Func::ErfInv => "erf_inv",
        Func::Neg => "negate",
        Func::Abs => "abs",
        Func::Sign => "sign",
        Func::Floor => "floor",
        Func::Exp => "exponential",
        Func::Log => "log",
        Func::Log1p => "log_plus_one",
        Func::Sqrt => "sqrt",
        Func::Rsqrt => "rsqrt",
        Func::Tanh => "tanh",
        Func::Sigmoid => "logistic",
        Func::Sin => "sine",
        Func::Cos => "cosine",
        Func::Not => "not",
        Func::Add => "add",
        Func::Sub => "subtract",
        Func::Mul => "multiply",
        Func::Div => "divide",
        Func::Rem => "remainder",
        Func::Pow => "power",
        Func::Max => "maximum",
        Func::Min => "minimum",
        Func::And => "and",
        Func::Or => "or",
        _ => unreachable!("{func:?} is no such function"),
    }
}
