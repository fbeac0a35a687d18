//! Elementwise operations: their dtypes, their rule for dimensions, and their ops.

use itertools::Itertools;
use palmc_ir::{Comparison, DType, Diagnostic, Func, OpKind, Value};

use super::Elaborator;
use super::errors::Result;
use super::value::{Arg, Tensor, Val, except};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Math {
    /// `Div` is always on reals.
    Ir(Func),
    FloorDiv,
    /// Has the sign of the divisor.
    Mod,
}

impl Elaborator<'_> {
    pub(super) fn elementwise(&mut self, math: Math, args: &[Arg]) -> Result<Val> {
        let dtype = self.operand_dtype(math, args)?;
        self.check_inclusion(args)?;
        self.compute(math, dtype, args)
    }

    pub(super) fn outer(&mut self, args: &[Arg]) -> Result<Val> {
        let dtype = self.operand_dtype(Math::Ir(Func::Mul), args)?;
        self.compute(Math::Ir(Func::Mul), dtype, args)
    }

    /// The dtype that the operation works in.
    fn operand_dtype(&mut self, math: Math, args: &[Arg]) -> Result<DType> {
        use Func::*;
        let shapes = args.iter().map(|arg| self.shape(arg)).collect_vec();
        let dtypes: Vec<DType> = shapes.into_iter().map_ok(|(dtype, _)| dtype).try_collect()?;
        let conditions = match math {
            Math::Ir(Select) => 1,
            Math::Ir(Not | And | Or) => args.len(),
            _ => 0,
        };
        if let Some(at) = dtypes[..conditions].iter().position(|&dtype| dtype != DType::Bool) {
            let found = self.describe(&args[at].val);
            let error = Diagnostic::new(format!("expected booleans, found {found}"));
            return self.fail(error.label(args[at].span, "").hint("compare it, as in `x > 0`"));
        }
        let widest = dtypes[conditions..].iter().copied().max().unwrap_or(DType::Bool);
        match math {
            Math::Ir(Cast(_) | StopGradient) => return Ok(widest),
            Math::Ir(Not | And | Or | Select | Compare(Comparison::Eq | Comparison::Ne))
                if widest == DType::Bool =>
            {
                return Ok(widest);
            }
            _ => args[conditions..].iter().try_for_each(|arg| self.require_numeric(arg))?,
        }
        Ok(match math {
            Math::Ir(Pow) => {
                let is_constant = |arg: &Arg| self.as_number(&arg.val).is_some_and(f64::is_finite);
                let stays_whole = match self.as_number(&args[1].val) {
                    Some(power) => power == 2.0 || (power >= 0.0 && is_constant(&args[0])),
                    None => false,
                };
                if stays_whole { widest } else { DType::F32 }
            }
            Math::Ir(
                Neg | Abs | Sign | Floor | Add | Sub | Mul | Max | Min | Compare(_) | Select,
            )
            | Math::FloorDiv
            | Math::Mod => widest,
            Math::Ir(_) => DType::F32,
        })
    }

    fn check_inclusion(&mut self, args: &[Arg]) -> Result<()> {
        let shapes: Vec<_> = args.iter().map(|arg| self.shape(arg)).try_collect()?;
        let widest = shapes.iter().position_max_by_key(|(_, dims)| dims.len()).unwrap_or(0);
        let is_outside = |at: &usize| !except(&shapes[*at].1, &shapes[widest].1).is_empty();
        let Some(other) = (0..args.len()).find(is_outside) else { return Ok(()) };
        let [left, right] = [widest.min(other), widest.max(other)];
        let only = |a: usize, b: usize| self.dims.list(&except(&shapes[a].1, &shapes[b].1));
        let message = format!(
            "these do not line up: only one has {}, and only the other {}",
            only(left, right),
            only(right, left)
        );
        let error = Diagnostic::new(message)
            .label(args[left].span, self.dims.list(&shapes[left].1))
            .label(args[right].span, self.dims.list(&shapes[right].1));
        self.fail(error.hint(
            "one must have every dimension of the other; see `rename`, `broadcast` and `outer`",
        ))
    }

    fn compute(&mut self, math: Math, dtype: DType, args: &[Arg]) -> Result<Val> {
        if let Some(folded) = self.fold(math, dtype, args)? {
            return Ok(folded);
        }
        if let Some(at) = self.unchanged_operand(math, dtype, args) {
            return Ok(self.tensor_as(&args[at], dtype)?.into());
        }
        let constant = args.get(1).and_then(|arg| self.as_number(&arg.val));
        if matches!(math, Math::Ir(Func::Div) | Math::FloorDiv | Math::Mod) && constant == Some(0.0)
        {
            let error = Diagnostic::new("division by zero").label(args[1].span, "this is 0");
            return self.fail(error.hint("guard it with `if`"));
        }
        if math == Math::Ir(Func::Pow) && constant == Some(2.0) {
            let x = self.tensor_as(&args[0], dtype)?.value;
            return Ok(self.emit(OpKind::Map(Func::Mul), &[x, x])?.into());
        }
        let mut values = Vec::new();
        for (at, arg) in args.iter().enumerate() {
            let is_condition = math == Math::Ir(Func::Select) && at == 0;
            values.push(self.tensor_as(arg, if is_condition { DType::Bool } else { dtype })?.value);
        }
        if !self.context.scans.is_empty() {
            self.drop_needless_broadcasts(&mut values);
        }
        Ok(self.emit_math(math, dtype, &values)?.into())
    }

    /// A broadcast stays within its loop, and so would a mask that is made from it. That of a chunk is
    /// small, and better made once.
    fn drop_needless_broadcasts(&mut self, operands: &mut [Value]) {
        let ir = self.ir();
        for at in 0..operands.len() {
            let op =
                ir.definition(operands[at]).filter(|op| matches!(op.kind, OpKind::Broadcast(_)));
            let Some(source) = op.map(|op| op.operands[0]) else { continue };
            let wide = std::mem::replace(&mut operands[at], source);
            if !ir.ty(wide).dims.iter().all(|&dim| operands.iter().any(|&it| ir.ty(it).has(dim))) {
                operands[at] = wide;
            }
        }
    }

    /// The operand that is also the result, as `x` is of `x * 1`.
    fn unchanged_operand(&self, math: Math, dtype: DType, args: &[Arg]) -> Option<usize> {
        let is = |at: usize, number: f64| self.as_number(&args[at].val) == Some(number);
        match math {
            Math::Ir(Func::Cast(to)) if to == dtype => Some(0),
            Math::Ir(Func::Floor | Func::StopGradient) if !dtype.is_float() => Some(0),
            Math::Ir(Func::Add | Func::Sub) if is(1, 0.0) => Some(0),
            Math::Ir(Func::Mul | Func::Div | Func::Pow) if is(1, 1.0) => Some(0),
            Math::Ir(Func::Add) if is(0, 0.0) => Some(1),
            Math::Ir(Func::Mul) if is(0, 1.0) => Some(1),
            _ => None,
        }
    }

    fn emit_math(&mut self, math: Math, dtype: DType, values: &[Value]) -> Result<Tensor> {
        let ir = self.ir();
        let value = match (math, values) {
            (Math::Ir(func), _) => ir.single(OpKind::Map(func), values),
            (_, &[a, b]) if dtype.is_float() => {
                let ratio = ir.map(Func::Div, [a, b]);
                let quotient = ir.map(Func::Floor, [ratio]);
                if math == Math::FloorDiv {
                    quotient
                } else {
                    let multiple = ir.map(Func::Mul, [quotient, b]);
                    ir.map(Func::Sub, [a, multiple])
                }
            }
            _ => {
                // The IR rounds toward zero, which is one too high where the signs differ.
                let [a, b] = [values[0], values[1]];
                let remainder = ir.map(Func::Rem, [a, b]);
                let signs = [remainder, b].map(|value| ir.map(Func::Sign, [value]));
                let agreement = ir.map(Func::Mul, signs);
                let [zero, one] = [0.0, 1.0].map(|number| ir.constant(number, dtype));
                let is_high = ir.map(Func::Compare(Comparison::Lt), [agreement, zero]);
                let (truncated, floored) = if math == Math::Mod {
                    (remainder, ir.map(Func::Add, [remainder, b]))
                } else {
                    let quotient = ir.map(Func::Div, [a, b]);
                    (quotient, ir.map(Func::Sub, [quotient, one]))
                };
                ir.map(Func::Select, [is_high, floored, truncated])
            }
        };
        self.wrap(value)
    }
}
