//! The functions and values that no `use` is needed for.

use palmc_ir::{DType, Diagnostic, Func, OpKind, Reduction, Value};

use super::elementwise::Math;
use super::errors::Result;
use super::model::Steps;
use super::value::{Arg, Callee, Table, Val};
use super::{Elaborator, Stage};
use crate::limits;

type Run = fn(&mut Elaborator, &[Arg]) -> Result<Val>;

pub struct Builtin {
    pub name: &'static str,
    /// Those that end in `?` are `none` unless given.
    parameters: &'static str,
    pub run: Run,
}

impl Builtin {
    /// The name of each, and whether it is required.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, bool)> {
        self.parameters.split(' ').map(|name| (name.trim_end_matches('?'), !name.ends_with('?')))
    }
}

const fn builtin(name: &'static str, parameters: &'static str, run: Run) -> Builtin {
    Builtin { name, parameters, run }
}

macro_rules! map {
    ($func:expr) => {
        |e, a| e.elementwise(Math::Ir($func), a)
    };
}

pub const BUILTINS: &[Builtin] = &[
    builtin("neg", "x", map!(Func::Neg)),
    builtin("abs", "x", map!(Func::Abs)),
    builtin("sign", "x", map!(Func::Sign)),
    builtin("floor", "x", map!(Func::Floor)),
    builtin("exp", "x", map!(Func::Exp)),
    builtin("log", "x", map!(Func::Log)),
    builtin("log1p", "x", map!(Func::Log1p)),
    builtin("sqrt", "x", map!(Func::Sqrt)),
    builtin("rsqrt", "x", map!(Func::Rsqrt)),
    builtin("tanh", "x", map!(Func::Tanh)),
    builtin("sigmoid", "x", map!(Func::Sigmoid)),
    builtin("erf", "x", map!(Func::Erf)),
    builtin("erf_inv", "x", map!(Func::ErfInv)),
    builtin("sin", "x", map!(Func::Sin)),
    builtin("cos", "x", map!(Func::Cos)),
    builtin("stop_gradient", "x", map!(Func::StopGradient)),
    builtin("f32", "x", map!(Func::Cast(DType::F32))),
    builtin("i32", "x", map!(Func::Cast(DType::I32))),
    builtin("maximum", "a b", map!(Func::Max)),
    builtin("minimum", "a b", map!(Func::Min)),
    builtin("where", "condition a b", map!(Func::Select)),
    builtin("outer", "a b", |e, a| e.outer(a)),
    builtin("dot", "a b over precision?", |e, a| e.dot(&a[0], &a[1], &a[2], &a[3])),
    builtin("sum", "x over?", |e, a| e.reduce(Reduction::Sum, &a[0], &a[1])),
    builtin("max", "x over?", |e, a| e.reduce(Reduction::Max, &a[0], &a[1])),
    builtin("min", "x over?", |e, a| e.reduce(Reduction::Min, &a[0], &a[1])),
    builtin("cumsum", "x over", |e, a| e.cumsum(&a[0], &a[1])),
    builtin("top_k", "x over into", |e, a| e.top_k(&a[0], &a[1], &a[2])),
    builtin("attention", "q k v along over mask? scale? window? soft_cap? log_sum?", |e, a| {
        e.attention(a)
    }),
    builtin("broadcast", "x dims", |e, a| e.broadcast(&a[0], &a[1])),
    builtin("rename", "x from to", |e, a| e.rename(&a[0], &a[1], &a[2])),
    builtin("split", "x dim into", |e, a| {
        e.dim(&a[1]).and_then(|_| e.reshape(&a[0], &a[1], &a[2]))
    }),
    builtin("merge", "x dims into", |e, a| {
        e.dim(&a[2]).and_then(|_| e.reshape(&a[0], &a[1], &a[2]))
    }),
    builtin("cut", "x dim into", |e, a| e.cut(&a[0], &a[1], &a[2])),
    builtin("join", "tensors along into", |e, a| e.join(&a[0], &a[1], &a[2])),
    builtin("size", "dims", |e, a| e.size(&a[0])),
    builtin("dims", "x", |e, a| e.shape(&a[0]).map(|(_, dims)| Val::list_of_dims(&dims))),
    builtin("len", "list", |e, a| e.list(&a[0]).map(|items| Val::Int(items.len() as i64))),
    builtin("index", "dim", |e, a| e.index(&a[0])),
    builtin("range", "dim", |e, a| e.range(&a[0])),
    builtin("tabulate", "numbers dim", |e, a| e.tabulate(&a[0], &a[1])),
    builtin("uniform", "dims?", |e, a| e.uniform(&a[0])),
    builtin("mask_padding", "x fill?", |e, a| e.mask_padding(&a[0], &a[1])),
    builtin("pool", "name x", |e, a| e.pool(&a[0], &a[1])),
    builtin("pooled", "name", |e, a| e.pooled(&a[0])),
    builtin("predict", "target at?", |e, a| e.predict(&a[0], &a[1])),
    builtin("answers", "fields", |e, a| e.answers(&a[0])),
    builtin("example_sum", "x", |e, a| e.example_sum(&a[0])),
    builtin("inherited", "tokens until?", |e, a| e.inherited(&a[0], &a[1])),
    builtin("reference_model", "tokens", |e, a| e.reference_model(&a[0])),
    builtin("sum_over_params", "f", |e, a| e.sum_over_params(&a[0])),
    builtin("assert", "condition message", |e, a| e.assert(&a[0], &a[1])),
];

type Read = fn(&mut Elaborator) -> Result<Val>;

const VALUES: &[(&str, Read)] = &[
    ("inf", |_| Ok(Val::Real(f64::INFINITY))),
    ("pi", |_| Ok(Val::Real(std::f64::consts::PI))),
    ("causal", |_| Ok(Val::Str("causal".into()))),
    ("full", |_| Ok(Val::Str("full".into()))),
    ("training", |e| {
        e.reads_training = true;
        Ok(Val::Bool(e.variant.is_training && e.scope.is_trained()))
    }),
    ("tokens", |e| e.model_inputs("`tokens`").and_then(|i| Ok(e.wrap(i.tokens)?.into()))),
    ("observing", |e| Ok(Val::Bool(e.is_observing()))),
    ("step", |e| e.counter("step", |steps| steps.step)),
    ("last_step", |e| e.counter("last_step", |steps| steps.last)),
    ("position", |e| e.model_inputs("`position`").and_then(|i| Ok(e.wrap(i.position)?.into()))),
    ("document", |e| e.model_inputs("`document`").and_then(|i| Ok(e.wrap(i.document)?.into()))),
    ("document_length", |e| {
        e.model_inputs("`document_length`").and_then(|i| Ok(e.wrap(i.length)?.into()))
    }),
    ("is_token", |e| {
        let is_token = e.model_inputs("`is_token`").map(|inputs| e.is_token(inputs))?;
        Ok(e.wrap(is_token)?.into())
    }),
    ("target_mask", |e| e.model_inputs("`target_mask`").and_then(|i| Ok(e.wrap(i.mask)?.into()))),
];

pub fn names<'n>() -> impl Iterator<Item = &'n str> {
    BUILTINS.iter().map(|builtin| builtin.name).chain(VALUES.iter().map(|(name, _)| *name))
}

impl Elaborator<'_> {
    pub(super) fn builtin(&mut self, name: &str) -> Option<Result<Val>> {
        match BUILTINS.iter().position(|builtin| builtin.name == name) {
            Some(index) => Some(Ok(self.function_value(Callee::Builtin(index)))),
            None => VALUES.iter().find(|(known, _)| *known == name).map(|(_, read)| read(self)),
        }
    }

    pub(super) fn step_inputs(&self) -> Option<Steps> {
        match self.context.stage {
            Stage::Loss => self.inputs.map(|inputs| inputs.steps),
            Stage::Update => self.updates.steps,
            Stage::Constant | Stage::Init => None,
        }
    }

    fn counter(&mut self, name: &str, pick: fn(Steps) -> Value) -> Result<Val> {
        let Some(steps) = self.step_inputs() else {
            let hint = "use it in the model, or in the `loss` or an `optimizer` of `train`";
            return self.fail(self.error(format!("`{name}` has no value here")).hint(hint));
        };
        Ok(self.wrap(pick(steps))?.into())
    }

    fn size(&mut self, dims: &Arg) -> Result<Val> {
        let dims = self.dim_list(dims)?;
        self.check_extent(&dims)?;
        Ok(Val::Int(self.dims.product(&dims) as i64))
    }

    fn index(&mut self, dim: &Arg) -> Result<Val> {
        let dim = self.dim(dim)?;
        if self.context.turns.iter().any(|turn| turn.over == dim) {
            return Ok(Val::Layer(dim, 0));
        }
        let indices = self.emit(OpKind::Iota(dim), &[])?;
        self.seen_from_loops(indices.into())
    }

    fn range(&mut self, dim: &Arg) -> Result<Val> {
        let dim = self.dim(dim)?;
        let size = self.dims.size(dim);
        if size > limits::TABLE_ENTRIES {
            let error =
                Diagnostic::new(format!("a table has at most {} entries", limits::TABLE_ENTRIES))
                    .label(self.here, self.with_sizes(&[dim]));
            return self.fail(error.hint("`index` gives the same numbers as a tensor"));
        }
        self.spend(size as usize / 8)?;
        let entries = (0..size).map(|index| index as f64).collect();
        Ok(Val::Table(Table { dim, dtype: DType::F32, entries }))
    }

    fn tabulate(&mut self, numbers: &Arg, dim: &Arg) -> Result<Val> {
        let (items, dim) = (self.list(numbers)?, self.dim(dim)?);
        if items.len() as u64 != self.dims.size(dim) {
            let (count, dim) = (items.len(), self.with_sizes(&[dim]));
            let error = self.error(format!("{count} numbers cannot fill a table of {dim}"));
            return self.fail(error.hint("give one number for each index"));
        }
        let entries = items.iter().map(|item| self.number(item)).collect::<Result<_>>()?;
        Ok(Val::Table(Table { dim, dtype: DType::F32, entries }))
    }

    fn assert(&mut self, condition: &Arg, message: &Arg) -> Result<Val> {
        let message = self.string(message)?;
        if self.boolean(condition)? {
            return Ok(Val::None);
        }
        self.fail(Diagnostic::new(&*message).label(condition.span, "this is false"))
    }
}
