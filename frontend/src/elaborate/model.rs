//! The `forward` function: the model, its loss and its metrics.

use palmc_ir::manifest::{CROSS_ENTROPY, Means};
use palmc_ir::{DType, Diagnostic, Dim, Dims, Func, Input, OpKind, Role, Span, Value};

use super::errors::{Failed, Result};
use super::names::Local;
use super::settings::Train;
use super::value::{Arg, Tensor, Val, except};
use super::{Context, Elaborator, Stage};
use crate::modules::ModuleId;
use crate::syntax::ast::{Function, Parameter};

const SIGNATURE: &str = "write `model(tokens: i32[batch, seq]) -> [batch, seq, vocab] { ... }`";

#[derive(Clone, Copy)]
pub struct ModelInputs {
    pub batch: Dim,
    pub seq: Dim,
    pub steps: Steps,
    pub tokens: Value,
    pub targets: Value,
    pub mask: Value,
    pub position: Value,
    pub document: Value,
    pub length: Value,
    /// Whether `predict` has replaced the targets and their mask.
    pub predicts: bool,
}

/// This step's number, and that of the run's last.
#[derive(Clone, Copy)]
pub struct Steps {
    pub step: Value,
    pub last: Value,
}

pub struct Forward {
    pub batch: Dim,
    pub seq: Dim,
    pub vocab: Dim,
    pub predicts: bool,
    pub has_params_in_loss: bool,
    pub metrics: Vec<String>,
    pub means: Means,
    pub results: Vec<(Role, Value)>,
}

impl<'a> Elaborator<'a> {
    pub(super) fn model(&mut self, train: &Train<'a>) -> Result<Forward> {
        let Some((module, model)) = self.model_among(|_| true) else {
            let error = Diagnostic::new("the program has no model").label(Span::default(), "");
            return self.fail(error.hint(SIGNATURE));
        };
        self.model_span = model.name.span;
        self.in_context(Context { stage: Stage::Loss, ..Context::default() }, |this| {
            let logits = this.in_module(module, |this| this.logits(module, model));
            let fields = this.in_module(module, |this| this.declare_fields(model));
            this.vocab = logits.as_ref().ok().map(|(_, vocab)| *vocab);
            let loss = match train.loss.filter(|_| this.variant.has_loss) {
                // It may pass the model's fields on.
                Some((module, expr)) => this.in_module(module, |this| {
                    for (name, field) in fields? {
                        this.frame.bind(name, Local::Val(field.val));
                    }
                    let function = this.argument(expr)?;
                    this.function(&function).map(|_| function)
                }),
                None => this.chosen(None, "nn", "cross_entropy"),
            };
            this.loss(logits?, &loss?)
        })
    }

    /// What a training step is given, which only the model and its loss can see.
    pub(super) fn model_inputs(&mut self, what: &str) -> Result<ModelInputs> {
        let place = match (self.context.stage, self.inputs) {
            (Stage::Loss, Some(inputs)) => return Ok(inputs),
            (Stage::Init, _) => "an initial value",
            (Stage::Update, _) => "an optimizer",
            _ => "a declaration",
        };
        let error = self.error(format!("{what} cannot be used in {place}"));
        self.fail(error.hint("it belongs in the model, or in a function that the model calls"))
    }

    fn logits(&mut self, module: ModuleId, model: &'a Function) -> Result<(Tensor, Dim)> {
        let inputs = self.declare_inputs(model)?;
        let tokens = Val::from(self.wrap(inputs.tokens)?).at(model.name.span);
        let result = self.run_model((module, model), &tokens, None)?.at(model.body.result_span());
        let logits = self.real_tensor(&result)?;
        let rows = [inputs.batch, inputs.seq];
        match except(&logits.dims, &rows)[..] {
            [vocab] if logits.dims.len() == 3 => Ok((logits, vocab)),
            _ => {
                let rows = self.dims.list(&rows);
                let message = format!("a model's result must have {rows} and one more dimension");
                let error = Diagnostic::new(message).label(result.span, self.type_of(&logits));
                self.fail(error.hint("it holds a logit for each token of the vocabulary"))
            }
        }
    }

    fn declare_inputs(&mut self, model: &'a Function) -> Result<ModelInputs> {
        let dims = match &model.parameters[..] {
            [Parameter { annotation: Some(annotation), default: None, .. }, ..]
                if annotation.dtype == DType::I32 =>
            {
                let dims = self.argument(&annotation.dims)?;
                self.dim_list(&dims)?
            }
            _ => Vec::new(),
        };
        self.here = model.name.span;
        let [batch, seq] = dims[..] else {
            let error = self.error("a model first takes an i32 tensor with two dimensions");
            return self.fail(error.hint(SIGNATURE));
        };
        // Every stage has its seed from the start.
        let [_, others @ ..] = Input::ALL;
        let [step, last, tokens, targets, mask, position, document, length] =
            others.map(|input| self.ir().param(input, input.ty(batch, seq)));
        let steps = Steps { step, last };
        let inputs = ModelInputs {
            batch,
            seq,
            steps,
            tokens,
            targets,
            mask,
            position,
            document,
            length,
            predicts: false,
        };
        Ok(*self.inputs.insert(inputs))
    }

    fn loss(&mut self, (logits, vocab): (Tensor, Dim), function: &Arg) -> Result<Forward> {
        let params = self.store.buffers.len();
        let each = self.each_loss(&logits, function)?;
        let inputs @ ModelInputs { batch, seq, predicts, .. } = self.inputs.ok_or(Failed)?;
        let Some((loss, is_by_example)) = self.mean(&each, inputs) else {
            let message = format!("a loss must give {}", self.dims.list(&[batch, seq]));
            let found = format!("this gives {}", self.type_of(&each));
            let error = Diagnostic::new(message).label(function.span, found);
            return self.fail(error.hint(
                "give the loss of each token, or of each `example_sum`; palmc takes the mean",
            ));
        };
        let (mut reported, loss) = self.finish_metrics(loss, is_by_example);
        let mut results = vec![(Role::Loss, loss), (Role::Logits, logits.value)];
        if self.ir().ty(inputs.targets).dtype == DType::I32 {
            let plain = self.chosen(None, "nn", "cross_entropy")?;
            let each = self.each_loss(&logits, &plain)?;
            match self.mean_over_targets(&each, inputs) {
                mean if mean == loss => reported.means.is_loss_cross_entropy = true,
                mean => reported.metrics.push((CROSS_ENTROPY.to_owned(), mean)),
            }
            results.extend((!predicts).then_some((Role::CrossEntropy, each.value)));
        }
        self.add_counts(&mut reported, inputs);
        if let Some(field) =
            self.examples.target_field.map(|at| &mut self.examples.records.fields[at])
        {
            field.below = (field.dtype == DType::I32).then_some(self.dims.size(vocab));
        }
        let (metrics, values): (Vec<_>, Vec<_>) = reported.metrics.into_iter().unzip();
        results.extend((0..).map(Role::Metric).zip(values));
        let has_params_in_loss = self.store.buffers.len() > params;
        Ok(Forward {
            batch,
            seq,
            vocab,
            predicts,
            has_params_in_loss,
            metrics,
            means: reported.means,
            results,
        })
    }

    fn each_loss(&mut self, logits: &Tensor, function: &Arg) -> Result<Tensor> {
        let targets = self.wrap(self.inputs.ok_or(Failed)?.targets)?;
        let arguments = [("logits", logits.clone().into()), ("target", targets.into())];
        let result = self.apply(function, arguments, None)?;
        self.real_tensor(&result)
    }
}

/// The shortest dimension along which a table is read at the tokens, or at what replaces them.
pub fn token_ids(forward: &palmc_ir::Function, dims: &Dims) -> Option<Dim> {
    let (mut ids, mut read) = (Vec::from_iter(forward.param(Input::Tokens)), Vec::new());
    forward.body.walk(&mut |op| match (&op.kind, &op.operands[..]) {
        (OpKind::Map(Func::Select), [_, a, b]) if ids.contains(a) || ids.contains(b) => {
            ids.extend(&op.results)
        }
        (OpKind::Lookup(dim), [_, indices]) if ids.contains(indices) => read.push(*dim),
        _ => {}
    });
    read.into_iter().min_by_key(|&dim| dims.size(dim))
}
