//! The `update` function. An optimizer is written for one layer of one parameter, and runs on a
//! whole stack of layers at once: the stack's dimensions are in its values, hidden from its code.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Func, Input, Precision, Reduction, Role, Span, Type, Value};

use super::errors::{Failed, Result};
use super::model::Steps;
use super::names::Local;
use super::settings::Train;
use super::value::{Arg, Tensor, Val};
use super::{Context, Elaborator, Stage};
use crate::syntax::ast::{Binding, Ident, Storage};

#[derive(Default)]
pub struct Updates {
    pub steps: Option<Steps>,
    /// In the order of the store.
    pub weights: Vec<Weight>,
    /// What the rules of `train` ask for, by a parameter's path.
    pub formats: HashMap<String, Precision>,
    /// The latest value of each slot.
    slots: Vec<Tensor>,
    /// The functions given to `sum_over_params`, and their sums.
    sums: Vec<(Val, Result<Value>)>,
    /// By name: the mean that each stack of layers reports, and its number of layers.
    metrics: BTreeMap<String, Vec<(Value, u64)>>,
}

#[derive(Clone, Copy)]
pub struct Weight {
    pub weight: Value,
    /// In the `init` function, the weight that training starts from.
    pub given: Value,
    /// A frozen weight has none.
    gradient: Option<Value>,
}

impl Updates {
    pub fn latest(&self, slot: usize) -> Val {
        self.slots[slot].clone().into()
    }
}

/// Each with its name.
type Metrics = Vec<(String, Value)>;

impl<'a> Elaborator<'a> {
    /// The results of `update`: the next state, and the metrics.
    pub(super) fn optimize(
        &mut self,
        train: &Train<'a>,
        model_is_whole: bool,
    ) -> Result<(Vec<Value>, Metrics)> {
        // A model with errors may not have reached all of its parameters, and other variants lack some.
        let has_all_params = model_is_whole
            && self.errors.reported.is_empty()
            && self.variant.is_training
            && self.variant.adapts;
        if has_all_params {
            self.check_early_rules();
        }
        self.in_context(Context { stage: Stage::Update, ..Context::default() }, |this| {
            let [step, last] = [Input::Step, Input::LastStep]
                .map(|input| this.ir().param(input, Type::new(DType::I32, [])));
            this.updates.steps = Some(Steps { step, last });
            let optimizers = this.assign_optimizers(train, has_all_params);
            this.assign_formats(train, has_all_params);
            let types = this.store.buffers.iter().map(|buffer| buffer.ty.clone()).collect_vec();
            for (at, ty) in types.into_iter().enumerate() {
                let weight = this.ir().param(Role::Weight(at), ty.clone());
                let given = this.builders[Stage::Init as usize].param(Role::Weight(at), ty.clone());
                let gradient =
                    optimizers[at].is_some().then(|| this.ir().param(Role::Gradient(at), ty));
                this.store.buffers[at].trainable = gradient.is_some();
                let path = this.store.path(at);
                let is_of_base =
                    this.adapters.has_own || this.origins.of_other_models.contains(path);
                if is_of_base && gradient.is_none() {
                    this.origins.borrowed.insert(path.to_owned());
                }
                this.updates.weights.push(Weight { weight, given, gradient });
            }
            let updated = optimizers.into_iter().enumerate().map(|(at, optimizer)| {
                let frozen = this.updates.weights[at].weight;
                optimizer.map_or(Ok(frozen), |optimizer| this.step_weight(at, &optimizer?))
            });
            let mut results: Vec<Value> = updated.collect_vec().into_iter().try_collect()?;
            results.extend(this.updates.slots.iter().map(|slot| slot.value));
            Ok((results, this.finish_optimizer_metrics()))
        })
    }

    pub(super) fn optimizer_metric(&mut self, name: &Ident, tensor: &Tensor) -> Result<()> {
        let is_looping = self.open_loops().any(|open| open.is_loop);
        // The library's optimizers may be called anywhere.
        if self.in_std() && (is_looping || self.context.optimizing.is_none()) {
            return Ok(());
        }
        self.state_owner("`metric`", name.span)?;
        let dims = self.ir().ty(tensor.value).dims.clone();
        let sum = self.ir().reduce(Reduction::Sum, tensor.value, &dims);
        let mean = self.with_constant(Func::Div, sum, self.dims.product(&dims) as f64);
        let layers = self.dims.product(&self.hidden_dims());
        self.updates.metrics.entry(name.name.to_string()).or_default().push((mean, layers));
        Ok(())
    }

    /// Each is the mean over the layers of the parameters that report it.
    fn finish_optimizer_metrics(&mut self) -> Vec<(String, Value)> {
        let metrics = std::mem::take(&mut self.updates.metrics);
        let mean = |(name, terms): (String, Vec<(Value, u64)>)| {
            let all: u64 = terms.iter().map(|(_, layers)| layers).sum();
            let shares = terms.into_iter().into_grouping_map().sum().into_iter().sorted();
            let shares = shares.map(|(term, layers)| {
                self.with_constant(Func::Mul, term, layers as f64 / all as f64)
            });
            let shares = shares.collect_vec().into_iter();
            Some((name, shares.reduce(|sum, share| self.ir().map(Func::Add, [sum, share]))?))
        };
        metrics.into_iter().filter_map(mean).collect()
    }

    /// Calls `function(weight, gradient)` on one stack of layers.
    fn on_weight<T>(
        &mut self,
        weight: usize,
        function: &Arg,
        may_keep_state: bool,
        finish: impl FnOnce(&mut Self, Tensor) -> Result<T>,
    ) -> Result<T> {
        let path = format!("{}:", self.store.path(weight));
        let context = Context {
            stage: Stage::Update,
            turns: self.store.buffers[weight].turns.clone(),
            site: path.clone(),
            path,
            optimizing: may_keep_state.then_some(weight),
            ..Context::default()
        };
        self.in_context(context, |this| {
            this.here = function.span;
            let Weight { weight, gradient, .. } = this.updates.weights[weight];
            let weight = Tensor { is_param: true, ..this.wrap(weight)? };
            let gradient = this.wrap(gradient.ok_or(Failed)?)?;
            let arguments = [("weight", weight.into()), ("gradient", gradient.into())];
            let result = this.apply(function, arguments, Some(""))?;
            let result = this.real_tensor(&result)?;
            finish(this, result)
        })
    }

    fn step_weight(&mut self, weight: usize, optimizer: &Arg) -> Result<Value> {
        self.on_weight(weight, optimizer, true, |this, next| {
            let dims = this.store.dims(weight);
            if !next.has_dims(dims) {
                let error =
                    Diagnostic::new(format!("the new weight must be {}", this.dims.list(dims)))
                        .label(optimizer.span, format!("this gives {}", this.type_of(&next)));
                return this.fail(error.hint("an optimizer's value is the weight after the step"));
            }
            let stacked = this.store.buffers[weight].ty.dims.clone();
            Ok(this.shaped_as(next.value, &stacked))
        })
    }

    pub(super) fn sum_over_params(&mut self, function: &Arg) -> Result<Val> {
        self.function(function)?;
        if self.context.stage != Stage::Update || self.updates.weights.is_empty() {
            let error = self.error("`sum_over_params` can be used only within an optimizer");
            return self.fail(error.hint("gradients exist only there"));
        }
        self.check_not_looping("`sum_over_params`")?;
        self.check_shared(function)?;
        self.spend(self.updates.sums.len())?;
        let known = self.updates.sums.iter().find(|(known, _)| known.same(&function.val));
        let total = known.map(|(_, total)| *total).unwrap_or_else(|| {
            let total = self.total_over_params(function);
            self.updates.sums.push((function.val.clone(), total));
            total
        });
        Ok(self.wrap(total?)?.into())
    }

    /// Refuses a function that holds a value with the current parameter's layers in it.
    fn check_shared(&mut self, function: &Arg) -> Result<()> {
        let ir = &self.builders[Stage::Update as usize];
        let is_local = function.val.any(&mut |val| match val {
            Val::Tensor(tensor) => ir.ty(tensor.value).dims.len() > tensor.dims.len(),
            val => matches!(val, Val::Layer(..)),
        });
        if !is_local {
            return Ok(());
        }
        let error = Diagnostic::new("this function holds a value that differs from layer to layer");
        self.fail(error.label(function.span, "").hint("one sum serves all parameters and layers"))
    }

    fn total_over_params(&mut self, function: &Arg) -> Result<Value> {
        let trainable = self.updates.weights.iter().positions(|weight| weight.gradient.is_some());
        let call = self.here;
        let terms = trainable
            .filter(|&weight| !self.observes(weight))
            .collect_vec()
            .into_iter()
            .map(|weight| {
                self.on_weight(weight, function, false, |this, term| {
                    if !term.dims.is_empty() {
                        let error = Diagnostic::new("`sum_over_params` adds scalars")
                            .label(function.span, format!("this gives {}", this.type_of(&term)));
                        return this
                            .fail(error.hint("reduce the result, as in `sum(gradient ** 2)`"));
                    }
                    let stack = this.hidden_dims();
                    let each_layer = this.ir().broadcast(term.value, &stack);
                    Ok(this.ir().reduce(Reduction::Sum, each_layer, &stack))
                })
            });
        let terms: Vec<Value> = terms.try_collect()?;
        self.here = call;
        let total = terms.into_iter().reduce(|sum, term| self.ir().map(Func::Add, [sum, term]));
        Ok(total.unwrap_or_else(|| self.ir().constant(0.0, DType::F32)))
    }

    /// The weight whose state may be declared or changed here.
    fn state_owner(&mut self, keyword: &str, span: Span) -> Result<usize> {
        self.here = span;
        let Some(weight) = self.context.optimizing.filter(|_| self.context.stage == Stage::Update)
        else {
            let error = self.error(format!("{keyword} can be used only within an optimizer"));
            return self
                .fail(error.hint("a model declares a `param`, and names values with `let`"));
        };
        self.check_not_looping(keyword)?;
        Ok(weight)
    }

    pub(super) fn state(&mut self, name: &Ident, storage: &'a Storage) -> Result<usize> {
        let weight = self.state_owner("`state`", name.span)?;
        let weight_dims = self.store.dims(weight).to_vec();
        let buffer = self
            .declared_dims(storage, &[], &weight_dims)
            .and_then(|dims| self.declare(name, storage, dims))?;
        let ty = self.store.buffers[buffer].ty.clone();
        let role = Role::Slot(buffer - self.updates.weights.len());
        let input = self.ir().param(role, ty);
        let slot = self.wrap(input)?;
        self.updates.slots.push(slot);
        Ok(self.updates.slots.len() - 1)
    }

    pub(super) fn update(&mut self, Binding { name, value }: &'a Binding) -> Result<()> {
        self.state_owner("`update`", name.span)?;
        let slot = match self.frame.get(&name.name) {
            Some(&Local::State(slot)) => slot,
            Some(Local::Val(Val::Poison)) => return Err(Failed),
            _ => {
                let error = self.error(format!("`{}` is not state of this function", name.name));
                return self.fail(error.hint(format!("declare it with `state {} = 0`", name.name)));
            }
        };
        let next = self.eval_named(value, Some(&name.name))?.at(value.span);
        let next = self.real_tensor(&next)?;
        let dims = self.updates.slots[slot].dims.clone();
        if !next.dims.iter().all(|dim| dims.contains(dim)) {
            let error = Diagnostic::new(format!("`{}` is {}", name.name, self.dims.list(&dims)))
                .label(value.span, self.type_of(&next));
            return self
                .fail(error.hint("reduce the value, or declare `state name: [dims] = ...`"));
        }
        let stacked = [&self.hidden_dims()[..], &dims].concat();
        let next = self.shaped_as(next.value, &stacked);
        self.updates.slots[slot] = self.wrap(next)?;
        Ok(())
    }
}
