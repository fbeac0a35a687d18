//! `metric` and `auxiliary`, and the means over targets and examples that they share with the loss.

use palmc_ir::manifest::{EXAMPLE_COUNT, Means, TARGET_COUNT};
use palmc_ir::{Comparison, Diagnostic, Dim, Func, Reduction, Value};

use super::errors::{Result, quoted};
use super::model::ModelInputs;
use super::value::Tensor;
use super::{Elaborator, Stage};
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
    is_by_example: bool,
}

/// What a step gives beside its loss.
#[derive(Default)]
pub struct Reported {
    pub metrics: Vec<(String, Value)>,
    pub means: Means,
}

impl Metric {
    pub fn new(name: Ident, kind: MetricKind, total: Value) -> Self {
        Self { name, kind, total, terms: 1.0, is_by_example: false }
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
        let is_of_optimizer = kind == MetricKind::Plain && self.context.stage == Stage::Update;
        let inputs = (!is_of_optimizer).then(|| self.model_inputs("a metric")).transpose()?;
        if RESERVED.contains(&&*name.name) {
            let error = self.error(format!("every run already reports `{}`", name.name));
            return self.fail(error.hint(format!("choose a name other than {}", quoted(RESERVED))));
        }
        let value = self.eval_named(value, Some(&name.name))?.at(value.span);
        let tensor = self.real_tensor(&value)?;
        let Some(inputs) = inputs else { return self.optimizer_metric(name, &tensor) };
        let (total, is_by_example) = if tensor.dims.is_empty() {
            (tensor.value, false)
        } else if let Some(mean) = self.mean(&tensor, inputs) {
            mean
        } else {
            let per_token = self.dims.list(&[inputs.batch, inputs.seq]);
            let error = Diagnostic::new(format!("`{}` must be a scalar or {per_token}", name.name));
            let hint = "reduce its other dimensions with `mean` or `sum`";
            return self.fail(error.label(value.span, self.type_of(&tensor)).hint(hint));
        };
        self.add_metric(Metric { is_by_example, ..Metric::new(name.clone(), kind, total) });
        Ok(())
    }

    pub(super) fn add_metric(&mut self, metric: Metric) {
        if self.check_not_scanning("a metric, or any other sum for the whole step,").is_err() {
            return;
        }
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

    /// Also gives the whole loss.
    pub(super) fn finish_metrics(
        &mut self,
        mut loss: Value,
        is_by_example: bool,
    ) -> (Reported, Value) {
        let mut reported = Reported::default();
        reported.means.over_examples.extend(is_by_example.then(|| "loss".to_owned()));
        for Metric { name, kind, total, terms, is_by_example } in std::mem::take(&mut self.metrics)
        {
            self.here = name.span;
            if let MetricKind::Auxiliary | MetricKind::Observed = kind {
                loss = self.ir().map(Func::Add, [loss, total]);
            }
            let value = match kind {
                MetricKind::Auxiliary => total,
                MetricKind::Plain => self.with_constant(Func::Div, total, terms),
                MetricKind::Pooled | MetricKind::Observed => continue,
            };
            reported.metrics.push((name.name.to_string(), value));
            reported.means.over_examples.extend(is_by_example.then(|| name.name.to_string()));
        }
        (reported, loss)
    }

    /// Those that the runtime cannot take from the batch, and needs for means over many batches.
    pub(super) fn add_counts(&mut self, reported: &mut Reported, inputs: ModelInputs) {
        let targets = inputs.predicts.then_some((TARGET_COUNT, inputs.mask));
        let has_examples = !reported.means.over_examples.is_empty();
        let examples = has_examples.then(|| (EXAMPLE_COUNT, self.example_mask(inputs)));
        for (name, mask) in targets.into_iter().chain(examples) {
            let dims = self.ir().ty(mask).dims.clone();
            reported.metrics.push((name.to_owned(), self.ir().reduce(Reduction::Sum, mask, &dims)));
        }
    }

    /// Of a value for each token or for each example, and whether it is the second.
    pub(super) fn mean(&mut self, each: &Tensor, inputs: ModelInputs) -> Option<(Value, bool)> {
        if each.has_dims(&[inputs.batch, inputs.seq]) {
            return Some((self.mean_over_targets(each, inputs), false));
        }
        let examples = [inputs.batch, self.examples.dim?];
        each.has_dims(&examples).then(|| {
            let mask = self.example_mask(inputs);
            (self.mean_under(mask, each.value, examples), true)
        })
    }

    pub(super) fn mean_over_targets(&mut self, per_token: &Tensor, inputs: ModelInputs) -> Value {
        self.mean_under(inputs.mask, per_token.value, [inputs.batch, inputs.seq])
    }

    /// 1 for each example that has a target.
    fn example_mask(&mut self, inputs: ModelInputs) -> Value {
        let targets = self.sum_over_example(inputs.mask, inputs);
        self.with_constant(Func::Min, targets, 1.0)
    }

    /// One global sum over one global count, so that no way of splitting the batch changes it.
    fn mean_under(&mut self, mask: Value, each: Value, dims: [Dim; 2]) -> Value {
        let kept = self.where_counted(each, mask);
        let [sum, count] = [kept, mask].map(|x| self.ir().reduce(Reduction::Sum, x, &dims));
        let count = self.with_constant(Func::Max, count, 1.0);
        self.ir().map(Func::Div, [sum, count])
    }

    /// Zero elsewhere, even in place of a NaN.
    pub(super) fn where_counted(&mut self, each: Value, mask: Value) -> Value {
        let counts = self.with_constant(Func::Compare(Comparison::Gt), mask, 0.0);
        let zero = self.ir().constant_like(0.0, each);
        self.ir().map(Func::Select, [counts, each, zero])
    }
}
