//! Adapters: a function that takes the place of each product with a matrix, and may declare parameters.
//!
//! ```text
//! x @ query   ->   lora(x, query, inputs: [embed], outputs: [head, qk])
//! ```
//!
//! It is written for one matrix. Where there is one for each expert or head, so there is of its parameters.

use std::collections::{BTreeMap, HashMap};

use palmc_ir::{Dim, Precision, Span, Value};

use super::errors::Result;
use super::rules::Pattern;
use super::value::{Arg, Picked, Tensor, Val, except};
use super::{Elaborator, Stage, child_path};
use crate::modules::ModuleId;
use crate::syntax::ast::{Expr, Ident, Storage};

pub struct AdapterRule<'a> {
    /// Without one, it is for every matrix of the layers.
    pub pattern: Option<Pattern>,
    pub module: ModuleId,
    pub function: &'a Expr,
    pub is_used: bool,
}

#[derive(Default)]
pub struct Adapters {
    /// Each parameter as the model reads it, also renamed, split, merged or cut, with its buffer.
    pub views: HashMap<Value, usize>,
    /// For each buffer, the views that are adapted, each with the dimensions that are summed.
    products: HashMap<usize, Vec<(Value, Vec<Dim>)>>,
    /// The buffers of adapters' parameters, by that of the matrix and their own path.
    params: HashMap<(usize, String), usize>,
    bases: HashMap<usize, usize>,
    /// Whether the model that is trained has any.
    pub has_own: bool,
    /// Those, by the path of the matrix. `None` if it has several, or is not multiplied as declared.
    pub applied: BTreeMap<String, Option<Applied>>,
    pub running: Option<Running>,
}

#[derive(Clone)]
pub struct Applied {
    pub base: usize,
    pub function: Arg,
    pub inputs: Vec<Dim>,
    pub outputs: Vec<Dim>,
}

#[derive(Clone)]
pub struct Running {
    pub base: usize,
    /// The matrix's dimensions that are neither inputs nor outputs.
    pub apart: Vec<Dim>,
    pub picked: Option<Picked>,
    pub format: Option<Precision>,
}

impl Adapters {
    /// The buffer of the matrix that a parameter adapts.
    pub fn base_of(&self, buffer: usize) -> Option<usize> {
        self.bases.get(&buffer).copied()
    }

    /// Counts from 1.
    fn number_of(&mut self, base: usize, view: Value, inputs: &[Dim]) -> usize {
        let known = self.products.entry(base).or_default();
        let is_same = |(other, over): &(Value, Vec<Dim>)| *other == view && over == inputs;
        1 + known.iter().position(is_same).unwrap_or_else(|| {
            known.push((view, inputs.to_vec()));
            known.len() - 1
        })
    }
}

impl<'a> Elaborator<'a> {
    pub(super) fn note_view(&mut self, of: &Tensor, view: Value) {
        if let Some(&buffer) =
            self.adapters.views.get(&of.value).filter(|_| of.stage == Stage::Loss)
        {
            self.adapters.views.insert(view, buffer);
        }
    }

    /// Nothing unless `weight` is a matrix that a rule adapts.
    pub(super) fn adapted(
        &mut self,
        [x, weight]: [&Tensor; 2],
        inputs: &[Dim],
        format: Option<Precision>,
    ) -> Result<Option<Val>> {
        let view = weight.picked.map_or(weight.value, |picked| picked.table);
        let may_adapt = self.context.stage == Stage::Loss
            && self.adapters.running.is_none()
            && self.inputs.is_some_and(|model| x.has(model.batch));
        let Some(&base) = self.adapters.views.get(&view).filter(|_| may_adapt) else {
            return Ok(None);
        };
        let own = self.ir().ty(view).clone();
        let is_output = |dim: &Dim| !x.has(*dim) && weight.has(*dim);
        let outputs: Vec<Dim> = own.dims.iter().copied().filter(is_output).collect();
        if !own.has_all(inputs) {
            return Ok(None);
        }
        let Some(function) = self.adapter_for(base, !outputs.is_empty())? else { return Ok(None) };

        let inputs = except(&own.dims, &own.dims_except(inputs));
        let number = self.adapters.number_of(base, view, &inputs);
        let base_path = self.store.path(base).to_owned();
        let path = if number == 1 {
            base_path.clone()
        } else {
            child_path(&base_path, &number.to_string())
        };
        let apart = own.dims_except(&[&inputs[..], &outputs].concat());
        let applied = Applied { base, function, inputs, outputs };
        if self.scope.is_trained() {
            let is_mergeable = number == 1 && self.reads.contains_key(&view);
            self.adapters.has_own = true;
            let entry = self.adapters.applied.entry(base_path).or_insert(Some(applied.clone()));
            entry.take_if(|_| !is_mergeable);
        }
        let running = Running { base, apart, picked: weight.picked, format };
        self.run_adapter(&applied, [x, weight], (path, running)).map(|product| Some(product.into()))
    }

    pub(super) fn run_adapter(
        &mut self,
        Applied { function, inputs, outputs, .. }: &Applied,
        [x, weight]: [&Tensor; 2],
        (path, running): (String, Running),
    ) -> Result<Tensor> {
        let (here, site) = (self.here, format!("{}/{path}", self.context.site));
        let outer_path = std::mem::replace(&mut self.context.path, path);
        let outer_site = std::mem::replace(&mut self.context.site, site);
        self.adapters.running = Some(running);
        // Its ops belong to the line with the product.
        self.calls.push(here);
        let arguments = [
            ("x", x.clone().into()),
            ("weight", weight.clone().into()),
            ("inputs", Val::list_of_dims(inputs)),
            ("outputs", Val::list_of_dims(outputs)),
        ];
        let product = self.apply_at(here, function, arguments, Some(""));
        self.calls.pop();
        self.adapters.running = None;
        (self.context.path, self.context.site, self.here) = (outer_path, outer_site, here);

        let product = self.real_tensor(&product?)?;
        let dims = [except(&x.dims, inputs), except(&weight.dims, &x.dims)].concat();
        if !product.has_dims(&dims) {
            let error = self
                .error(format!("an adapter of this product must give {}", self.dims.list(&dims)));
            return self.fail(
                error.label(function.span, format!("this gives {}", self.type_of(&product))),
            );
        }
        Ok(product)
    }

    /// The first rule that matches decides, and its function may be `none`. A vector needs a pattern.
    fn adapter_for(&mut self, base: usize, is_matrix: bool) -> Result<Option<Arg>> {
        self.spend(self.scope.adapters.len())?;
        let path = self.scope.own_path(self.store.path(base));
        let is_of_layers = !self.store.buffers[base].turns.is_empty() || self.learned.has_no_layers;
        let is_default =
            is_matrix && is_of_layers && !self.scope.new.iter().any(|it| it.matches(path));
        let mut first = None;
        for rule in &mut self.scope.adapters {
            if rule.pattern.as_ref().map_or(is_default, |pattern| pattern.matches(path)) {
                rule.is_used = true;
                first.get_or_insert((rule.module, rule.function));
            }
        }
        let Some((module, expr)) = first else { return Ok(None) };
        let here = self.here;
        let function = self.in_module(module, |this| this.argument(expr));
        self.here = here;
        Ok(Some(function?).filter(|function| !matches!(function.val, Val::None)))
    }

    /// The pattern of each rule that met no matrix, and the place of its function.
    pub(super) fn idle_adapter_rules(&self) -> Vec<(Option<Pattern>, Span)> {
        let idle = self.scope.adapters.iter().filter(|rule| !rule.is_used);
        idle.map(|rule| (rule.pattern.clone(), rule.function.span)).collect()
    }

    /// It is stacked over the layers as the matrix is, and each use of the matrix shares it.
    pub(super) fn adapter_param(
        &mut self,
        name: &Ident,
        storage: &'a Storage,
        Running { base, apart, picked, .. }: Running,
    ) -> Result<Tensor> {
        let key = (base, child_path(&self.context.path, &name.name));
        let buffer = match self.adapters.params.get(&key) {
            Some(&buffer) => buffer,
            None => {
                let turns = self.store.buffers[base].turns.clone();
                let outer = std::mem::replace(&mut self.context.turns, turns);
                let buffer = self.declare_param(name, storage, &apart);
                self.context.turns = outer;
                self.adapters.bases.insert(buffer?, base);
                *self.adapters.params.entry(key).or_insert(buffer?)
            }
        };
        let param = self.read_param(buffer)?;
        let Some(Picked { dim, indices, .. }) = picked else { return Ok(param) };
        let indices = self.wrap(indices)?.into();
        let [table, dim, indices] =
            [param.into(), Val::Dim(dim), indices].map(|it| it.at(name.span));
        let picked = self.lookup(&table, &dim, &indices)?.at(name.span);
        self.tensor(&picked)
    }
}
