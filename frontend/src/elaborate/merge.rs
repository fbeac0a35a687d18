//! The matrix that does what an adapted one does, for an export. It is the adapter's result for the
//! identity matrix, if the adapter is linear in its input.

use itertools::Itertools;
use palmc_ir::{Builder, Comparison, DType, Dim, Dims, Func, Function, OpKind, Type, Value};

use super::adapters::{Applied, Running};
use super::errors::{Errors, Result};
use super::value::{Callee, Tensor};
use super::{Context, Elaborator, Stage, child_path};
use crate::syntax::ast::{Ident, Storage};

/// One adapted matrix.
#[derive(Clone, Debug)]
pub struct Adaptation {
    pub path: String,
    pub merge: Option<Merge>,
    /// If the adapter is the library's.
    pub lora: Option<Lora>,
}

#[derive(Clone, Debug)]
pub struct Merge {
    /// From one layer of the matrix and of each of the adapter's parameters, to that of the merged matrix.
    pub function: Function,
    pub dims: Dims,
    paths: Vec<String>,
}

impl Merge {
    /// The path and the shape of each.
    pub fn operands(&self) -> impl Iterator<Item = (&str, Vec<u64>)> {
        let shape =
            |&param| self.function.ty(param).dims.iter().map(|&dim| self.dims.size(dim)).collect();
        self.paths.iter().map(String::as_str).zip(self.function.body.params.iter().map(shape))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lora {
    pub rank: u64,
    pub alpha: f64,
    pub dropout: f64,
}

/// The state of an adapter that runs apart from the model.
#[derive(Default)]
pub struct Merging {
    params: Vec<String>,
    /// A product with it is only a change of names.
    identity: Option<(Value, OpKind)>,
}

impl<'a> Elaborator<'a> {
    /// It uses the model's builder up.
    pub(super) fn adaptations(&mut self) -> Vec<Adaptation> {
        let errors = std::mem::take(&mut self.errors);
        let applied = std::mem::take(&mut self.adapters.applied);
        let describe = |(path, applied): (String, Option<Applied>)| {
            self.errors = Errors::default();
            let lora = applied.as_ref().and_then(|applied| self.lora(applied));
            Adaptation { merge: applied.and_then(|applied| self.merge(&applied)), lora, path }
        };
        let adaptations = applied.into_iter().map(describe).collect();
        self.errors = errors;
        adaptations
    }

    fn lora(&mut self, applied: &Applied) -> Option<Lora> {
        let closure = self.function(&applied.function).ok()?;
        let Callee::Declared(module, _) = closure.callee else { return None };
        (self.modules.all[module].is_std && self.name_of(closure.callee) == "lora").then_some(())?;
        let [rank, alpha, dropout] =
            ["rank", "alpha", "dropout"].map(|it| self.number_given(&closure, it));
        Some(Lora { rank: rank? as u64, alpha: alpha?, dropout: dropout? })
    }

    fn merge(&mut self, applied: &Applied) -> Option<Merge> {
        let inputs = &applied.inputs;
        let rows =
            inputs.iter().map(|&dim| self.dims.add("row", self.dims.size(dim))).collect_vec();
        let any = |builder: &mut Builder| {
            builder.operand(Type::new(DType::F32, [&rows[..], inputs].concat()))
        };
        let (general, _) = self.alone(applied, &rows, |this| Ok(any(this.ir()))).ok()?;
        is_linear(&general, general.body.params[1]).then_some(())?;
        let (function, params) =
            self.alone(applied, &rows, |this| this.identity(&rows, inputs)).ok()?;
        let paths = [vec![self.store.path(applied.base).to_owned()], params].concat();
        Some(Merge { function, dims: self.dims.clone(), paths })
    }

    /// The adapter as a function of its own, on an input that has `rows` in place of the tokens.
    fn alone(
        &mut self,
        applied @ Applied { base, inputs, outputs, .. }: &Applied,
        rows: &[Dim],
        input: impl FnOnce(&mut Self) -> Result<Value>,
    ) -> Result<(Function, Vec<String>)> {
        (self.builders[Stage::Loss as usize], self.inputs) = (Builder::default(), None);
        self.merging = Some(Merging::default());
        let ty = Type::new(DType::F32, self.store.dims(*base));
        let merged =
            self.in_context(Context { stage: Stage::Loss, ..Context::default() }, |this| {
                let weight = this.ir().operand(ty.clone());
                let weight = Tensor { is_param: true, ..this.wrap(weight)? };
                let x = input(this).and_then(|x| this.wrap(x))?;
                let apart = ty.dims_except(&[&inputs[..], outputs].concat());
                let running = Running { base: *base, apart, picked: None, format: None };
                let path = this.store.path(*base).to_owned();
                let product = this.run_adapter(applied, [&x, &weight], (path, running))?;
                let names = OpKind::Reshape { from: rows.to_vec(), to: inputs.clone() };
                let merged = this.ir().single(names, &[product.value]);
                Ok(this.ir().ordered(merged, &ty.dims))
            });
        let Merging { params, .. } = self.merging.take().unwrap_or_default();
        let builder = std::mem::take(&mut self.builders[Stage::Loss as usize]);
        Ok((builder.returning(vec![merged?]).pruned(), params))
    }

    fn identity(&mut self, rows: &[Dim], inputs: &[Dim]) -> Result<Value> {
        let ir = self.ir();
        let mut is_diagonal = ir.constant(1.0, DType::Bool);
        for (&row, &input) in rows.iter().zip(inputs) {
            let indices = [row, input].map(|dim| ir.single(OpKind::Iota(dim), &[]));
            let is_equal = ir.map(Func::Compare(Comparison::Eq), indices);
            is_diagonal = ir.map(Func::And, [is_diagonal, is_equal]);
        }
        let identity = ir.cast(is_diagonal, DType::F32);
        let names = OpKind::Reshape { from: inputs.to_vec(), to: rows.to_vec() };
        self.merging = Some(Merging { identity: Some((identity, names)), ..Merging::default() });
        Ok(identity)
    }

    /// Nothing unless `x` is the identity matrix of a merge, and all its inputs are summed.
    pub(super) fn times_identity(&mut self, x: Value, other: Value, over: &[Dim]) -> Option<Value> {
        let (identity, names) = self.merging.as_ref()?.identity.clone()?;
        let is_whole = matches!(&names, OpKind::Reshape { from, .. } if from.len() == over.len() && from.iter().all(|dim| over.contains(dim)));
        (x == identity && is_whole).then(|| self.ir().single(names, &[other]))
    }

    pub(super) fn merged_param(
        &mut self,
        name: &Ident,
        storage: &'a Storage,
        apart: &[Dim],
    ) -> Result<Tensor> {
        let dims = self.declared_dims(storage, apart, &[])?;
        let path = child_path(&self.context.path, &name.name);
        self.merging.iter_mut().for_each(|merging| merging.params.push(path.clone()));
        let param = self.ir().operand(Type::new(DType::F32, dims));
        Ok(Tensor { is_param: true, ..self.wrap(param)? })
    }
}

fn is_linear(function: &Function, input: Value) -> bool {
    let mut reached = vec![input];
    for op in &function.body.ops {
        if op.inputs().iter().any(|it| reached.contains(it)) {
            let marked = op.operands.iter().map(|it| reached.contains(it)).collect_vec();
            if op.body().is_some() || !function.declaration(op).is_linear_in(&marked) {
                return false;
            }
            reached.extend(&op.results);
        }
    }
    function.body.results.iter().all(|result| reached.contains(result))
}
