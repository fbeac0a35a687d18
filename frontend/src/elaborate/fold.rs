//! Elementwise operations on compile-time numbers and tables.
//!
//! Reals are f64 and go through `libm`, so that a program compiles alike on every machine.

use itertools::Itertools;
use palmc_ir::{Comparison, DType, Func};

use super::Elaborator;
use super::elementwise::Math;
use super::errors::Result;
use super::value::{Arg, Table, Val};

impl Elaborator<'_> {
    /// The result, if it is known at compile time. The operands work in `dtype`.
    pub(super) fn fold(&mut self, math: Math, dtype: DType, args: &[Arg]) -> Result<Option<Val>> {
        let tables = args.iter().filter_map(|arg| match &arg.val {
            Val::Table(table) => Some(table),
            _ => None,
        });
        let is_dynamic = |arg: &Arg| matches!(arg.val, Val::Tensor(_) | Val::Layer(..));
        if args.iter().any(is_dynamic) || !tables.clone().map(|table| table.dim).all_equal() {
            return Ok(None);
        }
        let result_dtype = match math {
            Math::Ir(Func::Cast(to)) => to,
            Math::Ir(Func::Compare(_)) => DType::Bool,
            _ => dtype,
        };
        let Some(table) = tables.clone().next() else {
            return self.fold_scalar(math, result_dtype, args).map(Some);
        };
        self.spend(table.entries.len() / 8)?;
        let entries =
            (0..table.entries.len()).map(|at| real(math, self.entries(args, at))).collect();
        Ok(Some(Val::Table(Table { dim: table.dim, dtype: result_dtype, entries })))
    }

    fn entries(&self, args: &[Arg], at: usize) -> [f64; 3] {
        std::array::from_fn(|operand| match args.get(operand).map(|arg| &arg.val) {
            Some(Val::Table(table)) => table.entries[at],
            Some(Val::Bool(value)) => f64::from(*value),
            val => val.and_then(|val| self.as_number(val)).unwrap_or_default(),
        })
    }

    fn fold_scalar(&mut self, math: Math, dtype: DType, args: &[Arg]) -> Result<Val> {
        let reals = self.entries(args, 0);
        if matches!(math, Math::Ir(Func::Div) | Math::FloorDiv | Math::Mod) && reals[1] == 0.0 {
            return self.fail(self.error("division by zero").hint("guard it with `if`"));
        }
        let integers = std::array::from_fn(|at| match args.get(at).map(|arg| &arg.val) {
            Some(Val::Int(value)) => Some(*value),
            Some(Val::Real(value)) => (value.abs() < i64::MAX as f64).then_some(*value as i64),
            _ => Some(reals[at] as i64),
        });
        let are_integers = !args.iter().any(|arg| matches!(arg.val, Val::Real(_)));
        match (dtype, math) {
            (DType::Bool, Math::Ir(Func::Compare(test))) if are_integers => {
                Ok(Val::Bool(compare(test, integers[0], integers[1])))
            }
            (DType::Bool, _) => Ok(Val::Bool(real(math, reals) != 0.0)),
            (DType::I32, _) => integer(math, integers).map(Val::Int).map_or_else(
                || {
                    let error = self.error("this integer does not fit in 64 bits");
                    self.fail(error.hint("compute it with reals, as in `2.0 ** 70`"))
                },
                Ok,
            ),
            _ if real(math, reals).is_nan() => {
                let operands = args.iter().map(|arg| self.describe(&arg.val)).join(" and ");
                let error = self.error("the result is not a number");
                self.fail(error.hint(format!("the operation is not defined for {operands}")))
            }
            _ => Ok(Val::Real(real(math, reals))),
        }
    }
}

pub fn compare<T: PartialOrd>(test: Comparison, a: T, b: T) -> bool {
    match test {
        Comparison::Eq => a == b,
        Comparison::Ne => a != b,
        Comparison::Lt => a < b,
        Comparison::Le => a <= b,
        Comparison::Gt => a > b,
        Comparison::Ge => a >= b,
    }
}

/// `None` on overflow.
fn integer(math: Math, [a, b, c]: [Option<i64>; 3]) -> Option<i64> {
    let (a, b) = (a?, b?);
    let floor_div = || Some(a.checked_div(b)? - i64::from(a % b != 0 && (a < 0) != (b < 0)));
    match math {
        Math::FloorDiv => floor_div(),
        Math::Mod => floor_div().map(|quotient| a.wrapping_sub(quotient.wrapping_mul(b))),
        Math::Ir(Func::Neg) => a.checked_neg(),
        Math::Ir(Func::Abs) => a.checked_abs(),
        Math::Ir(Func::Sign) => Some(a.signum()),
        Math::Ir(Func::Add) => a.checked_add(b),
        Math::Ir(Func::Sub) => a.checked_sub(b),
        Math::Ir(Func::Mul) => a.checked_mul(b),
        Math::Ir(Func::Pow) => a.checked_pow(b.try_into().ok()?),
        Math::Ir(Func::Max) => Some(a.max(b)),
        Math::Ir(Func::Min) => Some(a.min(b)),
        Math::Ir(Func::Select) if a != 0 => Some(b),
        Math::Ir(Func::Select) => c,
        Math::Ir(_) => Some(a),
    }
}

/// Booleans are 0 and 1.
fn real(math: Math, [a, b, c]: [f64; 3]) -> f64 {
    let func = match math {
        Math::Ir(func) => func,
        Math::FloorDiv => return (a / b).floor(),
        Math::Mod => return a - b * (a / b).floor(),
    };
    match func {
        Func::Neg => -a,
        Func::Abs => a.abs(),
        Func::Sign if a == 0.0 => 0.0,
        Func::Sign => a.signum(),
        Func::Floor => a.floor(),
        Func::Exp => libm::exp(a),
        Func::Log => libm::log(a),
        Func::Log1p => libm::log1p(a),
        Func::Sqrt => a.sqrt(),
        Func::Rsqrt => a.sqrt().recip(),
        Func::Tanh => libm::tanh(a),
        Func::Sigmoid => (1.0 + libm::exp(-a)).recip(),
        Func::Erf => libm::erf(a),
        Func::ErfInv => erf_inv(a),
        Func::Sin => libm::sin(a),
        Func::Cos => libm::cos(a),
        Func::Not => 1.0 - a,
        Func::Cast(DType::I32) => a.trunc(),
        Func::Cast(_) | Func::StopGradient => a,
        Func::Add => a + b,
        Func::Sub => a - b,
        Func::Mul => a * b,
        Func::Div => a / b,
        Func::Pow => libm::pow(a, b),
        Func::Max | Func::Or => a.max(b),
        Func::Min | Func::And => a.min(b),
        Func::Compare(test) => f64::from(compare(test, a, b)),
        Func::Select if a != 0.0 => b,
        Func::Select => c,
        Func::Rem | Func::PowerOfTwo | Func::Hash | Func::Uniform => {
            unreachable!("the language has no such function")
        }
    }
}

/// By Newton's method, which climbs to the root from 0 because `erf` is concave there.
fn erf_inv(y: f64) -> f64 {
    if y.abs() >= 1.0 {
        return if y.abs() == 1.0 { y * f64::INFINITY } else { f64::NAN };
    }
    let mut x = 0.0;
    for _ in 0..64 {
        let gap =
            if y.abs() < 0.5 { y.abs() - libm::erf(x) } else { libm::erfc(x) - (1.0 - y.abs()) };
        let step = gap / (std::f64::consts::FRAC_2_SQRT_PI * libm::exp(-x * x));
        x += step;
        if step <= x * f64::EPSILON {
            break;
        }
    }
    x.copysign(y)
}
