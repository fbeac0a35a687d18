//! Elementwise functions, by their names in StableHLO. They need no device library: each is the
//! card's own approximate instruction, or a short formula over those.

use std::f64::consts::{LN_2, LOG2_E};

use palmc_ir::Comparison::{Gt, Lt, Ne};
use palmc_ir::{DType, Func, Reduction};

use super::control::{names, types};
use super::{Reg, Thread, Ty};

/// Whether a kernel can apply this function to operands of this type.
pub fn computes(func: Func, operands: DType) -> bool {
    use Func::*;
    match func {
        _ if operands == DType::Bf16Bits => false,
        // A float beyond the integers' range would need saturating.
        Cast(to) => to != DType::Bf16Bits && !(to == DType::I32 && operands.is_float()),
        StopGradient | Compare(_) | Select => true,
        Not | And | Or => !operands.is_float(),
        Neg | Abs | Add | Sub | Mul | Max | Min => operands != DType::Bool,
        Sign | Floor | Exp | Log | Sqrt | Rsqrt | Tanh | Sigmoid | Erf | Div => operands.is_float(),
        Log1p | ErfInv | Sin | Cos | Rem | Pow | PowerOfTwo | Hash | Uniform => false,
    }
}

impl Thread {
    pub fn map(&mut self, name: &str, operands: &[Reg]) -> Reg {
        match (name, operands) {
            (_, &[left, right]) => self.of_two(name, left, right),
            ("not", &[x]) => self.with_constant("xori", x, -1.0),
            ("negate", &[x]) if x.ty == Ty::I32 => self.with_constant("muli", x, -1.0),
            ("abs", &[x]) if x.ty == Ty::I32 => {
                let negated = self.map("negate", &[x]);
                self.binary("maxsi", x, negated)
            }
            _ => self.of_float(name, operands[0]),
        }
    }

    pub fn combine(&mut self, reduction: Reduction, left: Reg, right: Reg) -> Reg {
        let name = match reduction {
            Reduction::Sum => "add",
            Reduction::Max => "maximum",
            Reduction::Min => "minimum",
        };
        self.of_two(name, left, right)
    }

    pub fn convert(&mut self, value: Reg, dtype: DType) -> Reg {
        let converted = match (value.ty, Ty::of(dtype)) {
            (from, to) if from == to => value,
            (_, Ty::Bool) => self.is(value, Ne, 0.0),
            (Ty::Bool, Ty::I32) => self.cast("extui", value, Ty::I32),
            (Ty::Bool, _) => self.cast("uitofp", value, Ty::F32),
            _ => self.cast("sitofp", value, Ty::F32),
        };
        if dtype != DType::Bf16 {
            return converted;
        }
        let zero = self.constant(0.0, Ty::F32);
        let word = self.pack([zero, converted]);
        self.cast("bitcast", word, Ty::F32)
    }

    /// Rounds two numbers to bf16, with the first in the word's lower half.
    pub fn pack(&mut self, [low, high]: [Reg; 2]) -> Reg {
        let call = "llvm.call_intrinsic \"llvm.nvvm.ff2bf16x2.rn\"";
        let pair = self
            .op(Ty::Other, format_args!("{call}({high}, {low}) : (f32, f32) -> vector<2xbf16>"));
        self.op(Ty::I32, format_args!("llvm.bitcast {pair} : vector<2xbf16> to i32"))
    }

    pub fn power_of_two(&mut self, exponent: Reg) -> Reg {
        self.intrinsic("nvvm.ex2.approx.ftz.f32", &[exponent])
    }

    fn of_two(&mut self, name: &str, left: Reg, right: Reg) -> Reg {
        let [of_floats, of_integers] = match name {
            "divide" => return self.intrinsic("nvvm.div.full", &[left, right]),
            "add" => ["addf", "addi"],
            "subtract" => ["subf", "subi"],
            "multiply" => ["mulf", "muli"],
            "maximum" => ["maximumf", "maxsi"],
            "minimum" => ["minimumf", "minsi"],
            "and" => ["andi"; 2],
            "or" => ["ori"; 2],
            _ => unreachable!("a kernel does not compute `{name}`"),
        };
        if left.ty != Ty::F32 {
            return self.binary(of_integers, left, right);
        }
        let op = format_args!("arith.{of_floats} {left}, {right} fastmath<contract> : f32");
        self.op(Ty::F32, op)
    }

    fn of_float(&mut self, name: &str, x: Reg) -> Reg {
        match name {
            "negate" => self.op(Ty::F32, format_args!("arith.negf {x} : f32")),
            "abs" => self.intrinsic("fabs", &[x]),
            "floor" => self.intrinsic("floor", &[x]),
            "sqrt" => self.intrinsic("nvvm.sqrt.approx.f", &[x]),
            "rsqrt" => self.intrinsic("nvvm.rsqrt.approx.f", &[x]),
            "exponential" => self.exponential(x, 1.0),
            "log" => {
                let binary = self.intrinsic("nvvm.lg2.approx.f", &[x]);
                self.with_constant("mulf", binary, LN_2)
            }
            "logistic" => self.logistic(x, 1.0),
            "tanh" => self.tanh(x),
            "erf" => self.erf(x),
            "sign" => [(Gt, 1.0), (Lt, -1.0)].into_iter().fold(x, |sign, (side, value)| {
                let (holds, value) = (self.is(x, side, 0.0), self.constant(value, Ty::F32));
                self.select(holds, value, sign)
            }),
            _ => unreachable!("a kernel does not compute `{name}`"),
        }
    }

    /// Of `factor * x`.
    fn exponential(&mut self, x: Reg, factor: f64) -> Reg {
        let exponent = self.with_constant("mulf", x, factor * LOG2_E);
        self.power_of_two(exponent)
    }

    /// Of `factor * x`.
    fn logistic(&mut self, x: Reg, factor: f64) -> Reg {
        let odds = self.exponential(x, -factor);
        let total = self.with_constant("addf", odds, 1.0);
        self.intrinsic("nvvm.rcp.approx.ftz.f", &[total])
    }

    /// The card's own instruction has only 11 bits.
    fn tanh(&mut self, x: Reg) -> Reg {
        let share = self.logistic(x, 2.0);
        let far = self.polynomial(share, &[-1.0, 2.0]);
        self.odd_series_near_zero(x, &[1.0, -1.0 / 3.0, 2.0 / 15.0, -17.0 / 315.0], far)
    }

    /// Abramowitz and Stegun, formula 7.1.26, which is within 1.5e-7.
    fn erf(&mut self, x: Reg) -> Reg {
        let size = self.map("abs", &[x]);
        let growth = self.polynomial(size, &[1.0, 0.3275911]);
        let t = self.intrinsic("nvvm.rcp.approx.ftz.f", &[growth]);
        let terms = [0.0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429];
        let (factor, square) = (self.polynomial(t, &terms), self.map("multiply", &[x, x]));
        let bell = self.exponential(square, -1.0);
        let tail = self.map("multiply", &[factor, bell]);
        let far = self.polynomial(tail, &[1.0, -1.0]);
        let far = self.intrinsic("copysign", &[far, x]);
        let series = [1.0, -1.0 / 3.0, 1.0 / 10.0, -1.0 / 42.0];
        self.odd_series_near_zero(x, &series.map(|it| it * std::f64::consts::FRAC_2_SQRT_PI), far)
    }

    /// Near zero, `far` is a small difference of numbers near 1, and has lost its precision.
    fn odd_series_near_zero(&mut self, x: Reg, coefficients: &[f64], far: Reg) -> Reg {
        let square = self.map("multiply", &[x, x]);
        let ratio = self.polynomial(square, coefficients);
        let (near, is_near) = (self.map("multiply", &[ratio, x]), self.is(square, Lt, 0.04));
        self.select(is_near, near, far)
    }

    /// The constant term comes first.
    fn polynomial(&mut self, x: Reg, coefficients: &[f64]) -> Reg {
        let terms: Vec<Reg> = coefficients.iter().map(|&it| self.constant(it, Ty::F32)).collect();
        let horner = |sum, term| self.intrinsic("fma", &[sum, x, term]);
        terms.into_iter().rev().reduce(horner).expect("one or more coefficients")
    }

    /// Its result has the type of its operands.
    pub(super) fn intrinsic(&mut self, name: &str, operands: &[Reg]) -> Reg {
        let (ty, names, types) = (operands[0].ty, names(operands), types(operands));
        self.op(
            ty,
            format_args!("llvm.call_intrinsic \"llvm.{name}\"({names}) : ({types}) -> {ty}"),
        )
    }
}
