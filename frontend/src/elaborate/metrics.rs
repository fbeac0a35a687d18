//! `metric` and `auxiliary`, and the mean over targets that they share with the loss.

use palmc_ir::{Comparison, Diagnostic, Func, Reduction, Role, Value};

use super::Elaborator;
use super::errors::{Result, quoted};
use super::model::ModelInputs;
use super::value::Tensor;
use crate::syntax::ast::{Binding, Ident};

/// What every run reports by itself.
const RESERVED: [&str; 6] = ["step", "loss", "grad_norm", "seconds", "tokens", "tokens_per_second"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MetricKind {
    /// Averaged over layers and calls.
    Plain,
    /// Summed over layers and calls, and added to the loss.
    Auxiliary,
    /// Averaged likewise, for the model itself to read.
    Pooled,
    /// Added to the loss, and not reported.
    Observed,
}

impl MetricKind {
    fn is_reported(self) -> bool {
        matches!(self, Self::Plain | Self::Auxiliary)
    }
}

pub struct Metric {
    name: Ident,
    kind: MetricKind,
    pub total: Value,
    /// The number of terms in the total.
    terms: f64,
}

impl Metric {
    pub fn new(name: Ident, kind: MetricKind, total: Value) -> Self {
        Self { name, kind, total, terms: 1.0 }
    }

    fn is_called(&self, name: &str, kind: MetricKind) -> bool {
        *self.name.name == *name
            && (self.kind == kind || (self.kind.is_reported() && kind.is_reported()))
    }

    /// The metric of a loop's body, as seen from outside the loop.
    pub fn summed(self, total: Value, iterations: u64) -> Self {
        Self { total, terms: self.terms * iterations as f64, ..self }
    }
}

impl<'a> Elaborator<'a> {
    pub(super) fn metric(&mut self, kind: MetricKind, binding: &'a Binding) -> Result<()> {
        let Binding { name, value } = binding;
        self.here = name.span;
        let inputs = self.model_inputs("a metric")?;
        if RESERVED.contains(&&*name.name) {
            let error = self.error(format!("every run already reports `{}`", name.name));
            return self.fail(error.hint(format!("choose a name other than {}", quoted(RESERVED))));
        }
        let value = self.eval_named(value, Some(&name.name))?.at(value.span);
        let tensor = self.real_tensor(&value)?;
        let total = if tensor.dims.is_empty() {
            tensor.value
        } else if tensor.has_dims(&[inputs.batch, inputs.seq]) {
            self.mean_over_targets(&tensor, inputs)
        } else {
            let per_token = self.dims.list(&[inputs.batch, inputs.seq]);
            let error = Diagnostic::new(format!("`{}` must be a scalar or {per_token}", name.name));
            let hint = "reduce its other dimensions with `mean` or `sum`";
            return self.fail(error.label(value.span, self.type_of(&tensor)).hint(hint));
        };
        self.add_metric(Metric::new(name.clone(), kind, total));
        Ok(())
    }

    pub(super) fn add_metric(&mut self, metric: Metric) {
        self.steps += self.metrics.len() as u64 / 16;
        let Some(at) =
            self.metrics.iter().position(|m| m.is_called(&metric.name.name, metric.kind))
        else {
            return self.metrics.push(metric);
        };
        let earlier = &self.metrics[at];
        if earlier.kind != metric.kind {
            let message = format!("`{}` is both a `metric` and an `auxiliary`", metric.name.name);
            let error = Diagnostic::new(message).label(metric.name.span, "");
            return self.report(error.label(earlier.name.span, "also here").hint("rename one"));
        }
        let (totals, first_span) = ([earlier.total, metric.total], earlier.name.span);
        let [first, second] = totals.map(|total| self.ir().ty(total).clone());
        if !first.same_dims(&second) {
            let [first, second] = [first, second].map(|ty| self.dims.list(&ty.dims));
            let error =
                Diagnostic::new(format!("\"{}\" is pooled with two shapes", metric.name.name));
            let error = error.label(metric.name.span, second).label(first_span, first);
            return self.report(error.hint("give each shape a name of its own"));
        }
        self.metrics[at].total = self.ir().map(Func::Add, totals);
        self.metrics[at].terms += metric.terms;
    }

    pub(super) fn pooled_mean(&mut self, name: &str) -> Option<Value> {
        let pooled = self.metrics.iter().find(|it| it.is_called(name, MetricKind::Pooled))?;
        Some(self.with_constant(Func::Div, pooled.total, pooled.terms))
    }

    /// The names of the metrics, and the whole loss followed by their values.
    pub(super) fn finish_metrics(&mut self, mut loss: Value) -> (Vec<String>, Vec<(Role, Value)>) {
        let (mut names, mut results) = (Vec::new(), Vec::new());
        for Metric { name, kind, total, terms } in std::mem::take(&mut self.metrics) {
            self.here = name.span;
            if let MetricKind::Auxiliary | MetricKind::Observed = kind {
                loss = self.ir().map(Func::Add, [loss, total]);
            }
            let value = match kind {
                MetricKind::Auxiliary => total,
                MetricKind::Plain => self.with_constant(Func::Div, total, terms),
                MetricKind::Pooled | MetricKind::Observed => continue,
            };
            results.push((Role::Metric(names.len()), value));
            names.push(name.name.to_string());
        }
        results.push((Role::Loss, loss));
        (names, results)
    }

    /// One global sum over one global count, so that no way of splitting the batch changes it.
    pub(super) fn mean_over_targets(&mut self, per_token: &Tensor, inputs: ModelInputs) -> Value {
        let tokens = [inputs.batch, inputs.seq];
        let counts = self.with_constant(Func::Compare(Comparison::Gt), inputs.mask, 0.0);
        let zero = self.ir().constant_like(0.0, per_token.value);
        let kept = self.ir().map(Func::Select, [counts, per_token.value, zero]);
        let [sum, count] =
            [kept, inputs.mask].map(|x| self.ir().reduce(Reduction::Sum, x, &tokens));
        let count = self.with_constant(Func::Max, count, 1.0);
        self.ir().map(Func::Div, [sum, count])
    }
}
