//! Operations that change a tensor's dimensions and keep its elements.

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, OpKind, Part, Span};

use super::Elaborator;
use super::errors::Result;
use super::value::{Arg, Tensor, Val, except};

impl Elaborator<'_> {
    pub(super) fn broadcast(&mut self, x: &Arg, dims: &Arg) -> Result<Val> {
        let (tensor, dims) = (self.tensor(x), self.new_dims(dims));
        let (tensor, dims) = (tensor?, dims?);
        let value = self.ir().broadcast(tensor.value, &dims);
        Ok(self.wrap(value)?.into())
    }

    pub(super) fn rename(&mut self, x: &Arg, from: &Arg, to: &Arg) -> Result<Val> {
        let (old, new) = (self.dim_list(from)?, self.dim_list(to)?);
        let sizes = |dims: &[Dim]| dims.iter().map(|&dim| self.dims.size(dim)).collect_vec();
        if sizes(&old) != sizes(&new) {
            let (old, new) = (self.with_sizes(&old), self.with_sizes(&new));
            let error = self.error(format!("cannot rename {old} to {new}"));
            return self.fail(error.hint("the sizes must be equal; see also `split` and `merge`"));
        }
        self.reshape(x, from, to)
    }

    pub(super) fn reshape(&mut self, x: &Arg, from: &Arg, into: &Arg) -> Result<Val> {
        let (tensor, from, to) = (self.tensor(x), self.dim_list(from), self.new_dims(into));
        let (tensor, from, to) = (tensor?, from?, to?);
        self.require_dims(&tensor, x.span, &from)?;
        self.check_disjoint(&except(&tensor.dims, &from), &to, into.span)?;
        if self.dims.product(&from) != self.dims.product(&to) {
            let (from, to) = (self.with_sizes(&from), self.with_sizes(&to));
            let error = self.error(format!("cannot turn {from} into {to}"));
            return self.fail(error.hint("both must have the same number of elements"));
        }
        if from == to {
            return Ok(tensor.into());
        }
        let reshaped = self.emit(OpKind::Reshape { from, to }, &[tensor.value])?;
        self.note_view(&tensor, reshaped.value);
        Ok(Tensor { is_param: tensor.is_param, ..reshaped }.into())
    }

    pub(super) fn cut(&mut self, x: &Arg, dim: &Arg, into: &Arg) -> Result<Val> {
        let (tensor, dim) = (self.tensor(x), self.dim(dim));
        let (tensor, dim) = (tensor?, dim?);
        self.require_dims(&tensor, x.span, &[dim])?;
        let parts = self.parts(into, dim)?;
        let rest = except(&tensor.dims, &[dim]);
        parts.iter().try_for_each(|part| self.check_disjoint(&rest, part, into.span))?;
        let pieces = self.ir().op(OpKind::Cut(parts, dim), &[tensor.value]);
        pieces.iter().for_each(|&piece| self.note_view(&tensor, piece));
        let pieces = pieces
            .into_iter()
            .map(|piece| Ok(Tensor { is_param: tensor.is_param, ..self.wrap(piece)? }.into()));
        pieces.try_collect().map(Val::List)
    }

    pub(super) fn join(&mut self, tensors: &Arg, along: &Arg, into: &Arg) -> Result<Val> {
        let (items, dim) = (self.list(tensors)?, self.dim(into)?);
        self.check_outside_loops(&[dim], into.span)?;
        let parts = self.parts(along, dim)?;
        if items.len() != parts.len() {
            let message = format!("{} tensors are joined along {} parts", items.len(), parts.len());
            return self.fail(self.error(message).hint("`along` has one entry for each tensor"));
        }
        let shapes: Vec<_> = items.iter().map(|item| self.shape(item)).try_collect()?;
        let dtype = shapes.iter().map(|(dtype, _)| *dtype).max().unwrap_or(DType::F32);
        let rests = shapes.iter().zip(&parts).map(|((_, dims), part)| except(dims, part));
        let rest = rests.clone().max_by_key(Vec::len).unwrap_or_default();
        if let Some(odd) = rests.clone().find(|other| !except(other, &rest).is_empty()) {
            let (a, b) = (self.dims.list(&rest), self.dims.list(&odd));
            let message = format!("outside their parts, one tensor has {a} and another {b}");
            let error = Diagnostic::new(message).label(tensors.span, "");
            return self.fail(error.hint("one must have every dimension of the others"));
        }
        self.check_disjoint(&rest, &[dim], into.span)?;
        let mut values = Vec::new();
        for (item, part) in items.iter().zip(&parts) {
            if dtype != DType::Bool {
                self.require_numeric(item)?;
            }
            let tensor = self.tensor_as(item, dtype)?;
            if !tensor.dims.is_empty() {
                self.require_dims(&tensor, item.span, part)?;
            }
            self.check_disjoint(&rest, part, along.span)?;
            let dims = [&self.hidden_dims()[..], &rest, part].concat();
            values.push(self.ir().broadcast(tensor.value, &dims));
        }
        Ok(self.emit(OpKind::Join(parts, dim), &values)?.into())
    }

    /// The stretches that a dimension consists of.
    fn parts(&mut self, list: &Arg, whole: Dim) -> Result<Vec<Part>> {
        let entries = self.list(list)?;
        let parts: Vec<Part> = entries.iter().map(|entry| self.new_dims(entry)).try_collect()?;
        let sizes = parts.iter().map(|part| self.dims.product(part));
        if sizes.fold(0, u64::saturating_add) == self.dims.size(whole) {
            return Ok(parts);
        }
        let sizes = parts.iter().map(|part| self.with_sizes(part)).join(" + ");
        let message = format!("the parts do not add up to {}", self.with_sizes(&[whole]));
        let error = Diagnostic::new(message).label(list.span, sizes);
        self.fail(error.hint("each entry is a dimension or a list of them; `[]` is one element"))
    }

    pub(super) fn check_disjoint(&mut self, kept: &[Dim], added: &[Dim], span: Span) -> Result<()> {
        added.iter().find(|dim| kept.contains(dim)).map_or(Ok(()), |&dim| self.dim_twice(dim, span))
    }
}
