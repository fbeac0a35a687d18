//! What a model takes from its records, what it predicts, and sums over each example.
//!
//! An example is a record. It lies in one row, as one document or as one for each of its answers, so
//! sums over it are a tensor with the batch and a place for each example that a row may hold.

use itertools::Itertools;
use palmc_ir::{Comparison, DType, Diagnostic, Dim, Field, Func, Input, OpKind, Records, Value};

use super::Elaborator;
use super::errors::{Failed, Result};
use super::model::ModelInputs;
use super::value::{Arg, Val, except};
use crate::syntax::ast::{Function, Parameter};

#[derive(Default)]
pub struct Examples {
    pub records: Records,
    /// One for each of their fields.
    fields: Vec<Value>,
    /// Once anything is summed over them.
    pub dim: Option<Dim>,
    /// The field that `predict` was given, if it was given one.
    pub target_field: Option<usize>,
}

impl<'a> Elaborator<'a> {
    /// The arguments of a model after its tokens.
    pub(super) fn declare_fields(&mut self, model: &'a Function) -> Result<Vec<(&'a str, Arg)>> {
        let fields =
            model.parameters.iter().skip(1).map(|it| Ok((&*it.name.name, self.field(it)?)));
        fields.collect_vec().into_iter().collect()
    }

    fn field(&mut self, Parameter { name, annotation, default }: &'a Parameter) -> Result<Arg> {
        let ModelInputs { batch, seq, .. } = self.inputs.ok_or(Failed)?;
        let annotation = annotation.as_ref().filter(|_| default.is_none());
        let dims =
            annotation.map(|it| self.argument(&it.dims).and_then(|dims| self.dim_list(&dims)));
        let is_per_token = dims.transpose()?.is_some_and(|dims| dims == [batch, seq]);
        self.here = name.span;
        let Some(declared) = annotation.filter(|_| is_per_token).map(|it| it.dtype) else {
            let tokens = self.dims.list(&[batch, seq]);
            let error =
                self.error(format!("the field `{}` must be {tokens}, with no default", name.name));
            return self.fail(error.hint("each token has the value of its record"));
        };
        let dtype = if declared.is_float() { DType::F32 } else { DType::I32 };
        let field = Field { name: name.name.to_string(), dtype, below: None };
        let index = self.examples.records.fields.iter().position(|known| *known == field);
        let index = index.unwrap_or(self.examples.fields.len());
        if index == self.examples.fields.len() {
            let input =
                if declared.is_float() { Input::Real(index) } else { Input::Integer(index) };
            let value = self.ir().param(input, input.ty(batch, seq));
            self.examples.fields.push(value);
            self.examples.records.fields.push(field);
        }
        let mut value = self.examples.fields[index];
        if declared == DType::Bool {
            value = self.with_constant(Func::Compare(Comparison::Ne), value, 0.0);
        }
        Ok(Val::from(self.wrap(value)?).at(name.span))
    }

    pub(super) fn predict(&mut self, target: &Arg, at: &Arg) -> Result<Val> {
        let inputs = self.model_inputs("`predict`")?;
        self.check_not_looping("`predict`")?;
        self.require_numeric(target)?;
        let (targets, mut counts) = (self.per_token(target, inputs)?, self.is_token(inputs));
        if !matches!(at.val, Val::None) {
            let chosen = self.per_token(at, inputs)?;
            if self.ir().ty(chosen).dtype != DType::Bool {
                return self.expected("a bool tensor", at);
            }
            counts = self.ir().map(Func::And, [counts, chosen]);
        }
        // Data sets mark what has no label by -1 or -100.
        if self.ir().ty(targets).dtype == DType::I32 {
            let is_class = self.with_constant(Func::Compare(Comparison::Ge), targets, 0.0);
            counts = self.ir().map(Func::And, [counts, is_class]);
        }
        if self.scope.is_trained() {
            self.examples.target_field = self.examples.fields.iter().position(|&it| it == targets);
        }
        let mask = self.ir().cast(counts, DType::F32);
        self.inputs = Some(ModelInputs { targets, mask, predicts: true, ..inputs });
        Ok(Val::None)
    }

    fn per_token(&mut self, x: &Arg, ModelInputs { batch, seq, .. }: ModelInputs) -> Result<Value> {
        let tensor = self.tensor(x)?;
        if !except(&tensor.dims, &[batch, seq]).is_empty() {
            let error = Diagnostic::new(format!("this must be {}", self.dims.list(&[batch, seq])));
            return self.fail(
                error.label(x.span, self.type_of(&tensor)).hint("give one value for each token"),
            );
        }
        Ok(self.ir().broadcast(tensor.value, &[batch, seq]))
    }

    /// For each of these fields, which tokens belong to its document.
    pub(super) fn answers(&mut self, fields: &Arg) -> Result<Val> {
        let inputs = self.model_inputs("`answers`")?;
        let names = self.list(fields)?;
        let names: Vec<_> =
            names.iter().map(|name| self.string(name).map(|it| it.to_string())).try_collect()?;
        let known = &self.examples.records.answers;
        let fault = if names.is_empty() || !names.iter().all_unique() {
            Some("`answers` takes the names of some fields, each once")
        } else if !known.is_empty() && *known != names {
            Some("`answers` was given other fields before")
        } else if known.is_empty() && self.examples.dim.is_some() {
            Some("`answers` must come before the first `example_sum`")
        } else {
            (names.len() as u64 > self.dims.size(inputs.seq))
                .then_some("a row has fewer tokens than there are answers")
        };
        if let Some(fault) = fault {
            return self.fail(Diagnostic::new(fault).label(fields.span, ""));
        }
        let (count, number) = (names.len(), self.document_number(inputs));
        self.examples.records.answers = names;
        let (answer, is_token) =
            (self.with_constant(Func::Rem, number, count as f64), self.is_token(inputs));
        let masks = (0..count).map(|at| {
            let is_this = self.with_constant(Func::Compare(Comparison::Eq), answer, at as f64);
            let mask = self.ir().map(Func::And, [is_token, is_this]);
            Ok(self.wrap(mask)?.into())
        });
        masks.try_collect().map(Val::List)
    }

    pub(super) fn example_sum(&mut self, x: &Arg) -> Result<Val> {
        let inputs = self.model_inputs("`example_sum`")?;
        self.check_not_scanning("`example_sum`")?;
        let real = Val::from(self.real_tensor(x)?).at(x.span);
        let each = self.per_token(&real, inputs)?;
        let total = self.sum_over_example(each, inputs);
        Ok(self.wrap(total)?.into())
    }

    /// Only targets count.
    pub(super) fn sum_over_example(&mut self, each: Value, inputs: ModelInputs) -> Value {
        let documents = self.examples.records.answers.len().max(1) as u64;
        let most = self.dims.size(inputs.seq).div_ceil(documents);
        let dim = *self.examples.dim.get_or_insert_with(|| self.dims.add("example", most));
        let number = self.document_number(inputs);
        let example = self.with_constant(Func::Div, number, documents as f64);
        let kept = self.where_counted(each, inputs.mask);
        self.ir().single(OpKind::Scatter { dim, over: vec![inputs.seq] }, &[kept, example])
    }

    /// From 0 in each row. Padding has 0 too.
    fn document_number(&mut self, inputs: ModelInputs) -> Value {
        let number = self.with_constant(Func::Sub, inputs.document, 1.0);
        self.with_constant(Func::Max, number, 0.0)
    }
}
