//! One GPU thread's registers, and its integer arithmetic.

use std::fmt::{self, Display, Write};

use palmc_ir::{Comparison, DType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ty {
    Bool,
    I32,
    I64,
    F32,
    /// Addresses.
    Global,
    Shared,
    /// That of a value which is taken apart at once, so that its type is written by hand.
    Other,
}

impl Ty {
    /// A register holds a bf16 as an f32.
    pub fn of(dtype: DType) -> Self {
        match dtype {
            DType::Bool => Self::Bool,
            DType::I32 => Self::I32,
            DType::F8 | DType::Bf16 | DType::Bf16Bits | DType::F32 => Self::F32,
        }
    }
}

impl Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Bool => "i1",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::F32 => "f32",
            Self::Global => "!llvm.ptr<1>",
            Self::Shared => "!llvm.ptr<3>",
            Self::Other => "none",
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reg {
    id: u32,
    pub ty: Ty,
}

impl Display for Reg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "%{}", self.id)
    }
}

/// Writes the body of a kernel.
#[derive(Default)]
pub struct Thread {
    text: String,
    pub(super) depth: usize,
    next_id: u32,
}

impl Thread {
    pub(super) fn fresh(&mut self, ty: Ty) -> Reg {
        self.next_id += 1;
        Reg { id: self.next_id - 1, ty }
    }

    pub(super) fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{:indent$}{line}", "", indent = 4 + 2 * self.depth);
    }

    pub(super) fn op(&mut self, ty: Ty, text: impl Display) -> Reg {
        let result = self.fresh(ty);
        self.line(format_args!("{result} = {text}"));
        result
    }

    pub(super) fn finish(self) -> String {
        self.text
    }

    pub fn constant(&mut self, value: f64, ty: Ty) -> Reg {
        let literal = match ty {
            Ty::F32 => crate::hlo::literal(value, DType::F32),
            Ty::Bool => u8::from(value != 0.0).to_string(),
            Ty::I32 => (value as i32).to_string(),
            _ => (value as i64).to_string(),
        };
        self.op(ty, format_args!("arith.constant {literal} : {ty}"))
    }

    pub fn int(&mut self, value: u64) -> Reg {
        self.constant(value as f64, Ty::I32)
    }

    /// The thread's number in its block, and the block's in the grid.
    pub fn numbers(&mut self) -> [Reg; 2] {
        ["thread_id", "block_id"].map(|op| {
            let index = self.op(Ty::Other, format_args!("gpu.{op} x"));
            self.op(Ty::I32, format_args!("arith.index_castui {index} : index to i32"))
        })
    }

    /// An op of `arith`, such as `addi`.
    pub fn binary(&mut self, op: &str, left: Reg, right: Reg) -> Reg {
        self.op(left.ty, format_args!("arith.{op} {left}, {right} : {}", left.ty))
    }

    pub fn with_constant(&mut self, op: &str, left: Reg, right: f64) -> Reg {
        let right = self.constant(right, left.ty);
        self.binary(op, left, right)
    }

    pub(super) fn cast(&mut self, op: &str, value: Reg, ty: Ty) -> Reg {
        self.op(ty, format_args!("arith.{op} {value} : {} to {ty}", value.ty))
    }

    /// `start`, plus each term times its factor.
    pub fn linear(&mut self, start: u64, terms: &[(Reg, u64)]) -> Reg {
        let start = self.int(start);
        terms.iter().fold(start, |sum, &(term, factor)| {
            let product = self.with_constant("muli", term, factor as f64);
            self.binary("addi", sum, product)
        })
    }

    /// The quotient and the remainder of a number that is not negative.
    pub fn divide(&mut self, number: Reg, divisor: u64) -> [Reg; 2] {
        ["divui", "remui"].map(|op| self.with_constant(op, number, divisor as f64))
    }

    /// The indices of an element of a row-major array, from its number.
    pub fn indices(&mut self, mut number: Reg, lengths: &[u64]) -> Vec<Reg> {
        let mut indices = vec![number; lengths.len()];
        for (at, &length) in lengths.iter().enumerate().skip(1).rev() {
            [number, indices[at]] = self.divide(number, length);
            indices[0] = number;
        }
        indices
    }

    pub fn compare(&mut self, comparison: Comparison, left: Reg, right: Reg) -> Reg {
        let name = format!("{comparison:?}").to_lowercase();
        let (op, prefix) = match (left.ty, comparison) {
            (Ty::F32, Comparison::Ne) => ("cmpf", "u"),
            (Ty::F32, _) => ("cmpf", "o"),
            (_, Comparison::Eq | Comparison::Ne) => ("cmpi", ""),
            (Ty::Bool, _) => ("cmpi", "u"),
            _ => ("cmpi", "s"),
        };
        self.op(Ty::Bool, format_args!("arith.{op} {prefix}{name}, {left}, {right} : {}", left.ty))
    }

    pub fn is(&mut self, left: Reg, comparison: Comparison, right: f64) -> Reg {
        let right = self.constant(right, left.ty);
        self.compare(comparison, left, right)
    }

    pub fn is_below(&mut self, index: Reg, limit: u64) -> Reg {
        self.is(index, Comparison::Lt, limit as f64)
    }

    pub fn select(&mut self, condition: Reg, yes: Reg, no: Reg) -> Reg {
        self.op(yes.ty, format_args!("arith.select {condition}, {yes}, {no} : {}", yes.ty))
    }

    /// `value` where the condition holds, and a constant elsewhere.
    pub fn select_or(&mut self, condition: Reg, value: Reg, otherwise: f64) -> Reg {
        let otherwise = self.constant(otherwise, value.ty);
        self.select(condition, value, otherwise)
    }

    pub fn all(&mut self, conditions: impl IntoIterator<Item = Reg>) -> Reg {
        let always = self.constant(1.0, Ty::Bool);
        conditions.into_iter().fold(always, |all, next| self.binary("andi", all, next))
    }
}
