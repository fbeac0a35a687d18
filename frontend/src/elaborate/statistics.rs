//! What a model gathers about a batch: its real tokens, `pool`, and `observe`.

use palmc_ir::{Comparison, Diagnostic, Func, Reduction, Value};

use super::errors::Result;
use super::metrics::{Metric, MetricKind};
use super::model::ModelInputs;
use super::value::{Arg, Val, except};
use super::{Elaborator, Stage};
use crate::syntax::ast::{Binding, Ident};

/// A parameter, as the model reads it.
#[derive(Clone, Copy)]
pub struct Read {
    pub buffer: usize,
    /// One layer, with its gradient.
    pub layer: Value,
}

impl<'a> Elaborator<'a> {
    pub(super) fn is_token(&mut self, inputs: ModelInputs) -> Value {
        self.with_constant(Func::Compare(Comparison::Gt), inputs.document, 0.0)
    }

    /// A value that is not one for each token stays as it is.
    pub(super) fn with_padding_as(&mut self, value: Value, fill: f64) -> Value {
        let inputs = self.inputs.filter(|_| self.context.stage == Stage::Loss);
        let Some(inputs) = inputs.filter(|it| self.ir().ty(value).has_all(&[it.batch, it.seq]))
        else {
            return value;
        };
        // Dots share their routes only if they have the very same indices.
        if self.masked.contains(&(value, fill.into())) {
            return value;
        }
        let (is_token, filler) = (self.is_token(inputs), self.ir().constant_like(fill, value));
        let masked = self.ir().map(Func::Select, [is_token, value, filler]);
        self.masked.insert((masked, fill.into()));
        masked
    }

    pub(super) fn mask_padding(&mut self, x: &Arg, fill: &Arg) -> Result<Val> {
        self.require_numeric(x)?;
        let tensor = self.tensor(x)?;
        let number = if let Val::None = fill.val { 0.0 } else { self.number(fill)? };
        if !tensor.dtype.is_float() && number.fract() != 0.0 {
            let error = Diagnostic::new("the padding of an i32 tensor takes a whole number");
            return self.fail(error.label(fill.span, ""));
        }
        self.check_fits(number, tensor.dtype, fill.span)?;
        let masked = self.with_padding_as(tensor.value, number);
        Ok(self.wrap(masked)?.into())
    }

    pub(super) fn pool(&mut self, name: &Arg, x: &Arg) -> Result<Val> {
        self.model_inputs("`pool`")?;
        let name = Ident { name: self.string(name)?, span: self.user_span(name.span) };
        let total = self.real_tensor(x)?.value;
        self.add_metric(Metric::new(name, MetricKind::Pooled, total));
        Ok(Val::None)
    }

    pub(super) fn pooled(&mut self, name: &Arg) -> Result<Val> {
        self.model_inputs("`pooled`")?;
        self.check_not_looping("`pooled`")?;
        let text = self.string(name)?;
        let Some(mean) = self.pooled_mean(&text) else {
            let error = self.error(format!("nothing has been pooled as \"{text}\""));
            return self.fail(error.hint("read it after the layers that call `pool`"));
        };
        Ok(self.wrap(mean)?.into())
    }

    /// Adds a term to the loss that is zero, and whose gradient by the parameter is the observation.
    /// So every way of splitting a batch sums it as it sums a gradient.
    pub(super) fn observe(&mut self, Binding { name, value }: &'a Binding) -> Result<()> {
        self.here = name.span;
        let inputs = self.model_inputs("`observe`")?;
        let read = match self.resolve(name)? {
            Val::Tensor(tensor) => self.reads.get(&tensor.value).copied(),
            _ => None,
        };
        let Some(Read { buffer, layer }) = read else {
            let error = self.error(format!("`{}` is not a parameter", name.name));
            return self.fail(error.hint("`observe` hands a value to a parameter's optimizer"));
        };
        let seen = self.argument(value)?;
        let (tensor, dims) = (self.real_tensor(&seen)?, self.store.dims(buffer).to_vec());
        let tokens = except(&tensor.dims, &dims);
        if !except(&tokens, &[inputs.batch, inputs.seq]).is_empty() {
            let message = format!("`{}` is {}", name.name, self.dims.list(&dims));
            let error = Diagnostic::new(message).label(seen.span, self.type_of(&tensor));
            return self
                .fail(error.hint("sum over the other dimensions; palmc sums over the tokens"));
        }
        self.learned.observed.insert(self.store.path(buffer).to_owned());

        self.here = name.span;
        let each = self.with_padding_as(tensor.value, 0.0);
        let ir = self.ir();
        let total = ir.reduce(Reduction::Sum, each, &tokens);
        let [total, stopped] = [total, layer].map(|it| ir.map(Func::StopGradient, [it]));
        let zeros = ir.map(Func::Sub, [layer, stopped]);
        let terms = ir.map(Func::Mul, [total, zeros]);
        let term = ir.reduce(Reduction::Sum, terms, &dims);
        self.add_metric(Metric::new(
            Ident { name: "".into(), ..*name },
            MetricKind::Observed,
            term,
        ));
        Ok(())
    }

    /// Whether the running optimizer is that of a parameter which observes.
    pub(super) fn is_observing(&self) -> bool {
        self.context.optimizing.is_some_and(|weight| self.observes(weight))
    }

    pub(super) fn observes(&self, buffer: usize) -> bool {
        self.learned.observed.contains(self.store.path(buffer))
    }
}
