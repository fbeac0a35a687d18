//! `repeat`, which stays a loop however many layers it has.

use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, LoopKind, Value};

use super::errors::Result;
use super::names::Local;
use super::schedule::{RepeatId, Segment};
use super::value::{Arg, Tensor, Val};
use super::{DimOrigin, Elaborator, Stage};
use crate::limits;
use crate::syntax::ast::Repeat;

/// One copy of a `repeat`'s body. It runs layers `start`, `start + segment.turns` and so on.
#[derive(Clone)]
pub struct Turn {
    pub repeat: Rc<RepeatId>,
    /// The user's dimension.
    pub over: Dim,
    /// The loop's dimension.
    pub dim: Dim,
    pub segment: Segment,
    pub start: u64,
    /// The loop's index. An initialiser or an optimizer has none: it works on the whole stack.
    pub index: Option<Value>,
}

impl<'a> Elaborator<'a> {
    pub(super) fn repeat(&mut self, repeat: &'a Repeat) -> Result<Val> {
        let over = self.loop_dim(repeat)?;
        let initial = repeat.carried.iter().map(|binding| {
            let initial = self.argument(&binding.value)?;
            self.tensor(&initial)
        });
        let initial = initial.collect_vec();
        let (path, layers) = (self.context.path.clone(), self.dims.size(over));
        let id = Rc::new(RepeatId { path, span: repeat.dim.span, layers });
        let name = self.source_name(over).to_owned();
        let site = self.visit(&format!("repeat {name}"));
        let outer_site = std::mem::replace(&mut self.context.site, site);
        let outer_visits = std::mem::take(&mut self.context.visits);

        // After an error the loops are still built, for the errors and the parameters in them.
        let mut carried: Result<Vec<Tensor>> = initial.into_iter().collect();
        // A plan deals out the layers of each outermost loop in its own way, so no two share a dimension.
        let is_outermost = self.context.stage == Stage::Loss && self.context.turns.is_empty();
        let earlier = if is_outermost { self.schedules.earlier_over(&name, &id) } else { 0 };
        for segment in self.schedules.segments(&id) {
            let origin = DimOrigin::Layers(over, segment.first, earlier);
            let dim = match segment.count == layers && earlier == 0 {
                true => over,
                false => self.made_dim(origin, &name, segment.count),
            };
            let start = segment.first;
            let first = Turn { repeat: id.clone(), over, dim, segment, start, index: None };
            carried = self.run_loop(repeat, first, carried);
        }
        (self.context.site, self.context.visits) = (outer_site, outer_visits);
        Ok(match &carried?[..] {
            [only] => only.clone().into(),
            several => self.bounded(Val::List(several.iter().cloned().map(Val::from).collect()))?,
        })
    }

    fn loop_dim(&mut self, repeat: &Repeat) -> Result<Dim> {
        let over = self.resolve(&repeat.dim)?.at(repeat.dim.span);
        let over = self.dim(&over)?;
        if let Some(outer) = self.context.turns.iter().find(|turn| turn.over == over) {
            let name = self.dims.name(over);
            let error = self.error(format!("this is already within a `repeat` over `{name}`"));
            let hint = format!("repeat over an alias, as in `dim inner = {name}`");
            return self.fail(error.label(outer.repeat.span, "the outer one").hint(hint));
        }
        if self.context.turns.len() >= limits::REPEAT_DEPTH {
            let message = format!("`repeat` nests more than {} deep", limits::REPEAT_DEPTH);
            return self.fail(self.error(message).hint("merge some of the loops"));
        }
        Ok(over)
    }

    fn run_loop(
        &mut self,
        repeat: &'a Repeat,
        first: Turn,
        initial: Result<Vec<Tensor>>,
    ) -> Result<Vec<Tensor>> {
        self.here = repeat.dim.span;
        let operands = self.stacked(initial.as_deref().unwrap_or_default());
        let start = self.ir().begin_loop(LoopKind::Layers, first.dim, &operands);
        let outer_metrics = std::mem::take(&mut self.metrics);
        let mut carried = initial.and_then(|_| self.wrap_all(&start.carried));
        for offset in 0..first.segment.turns {
            if offset > 0 {
                for tensor in carried.iter().flatten() {
                    self.ir().info_mut(tensor.value).between_layers = true;
                }
            }
            let turn =
                Turn { start: first.start + offset, index: Some(start.index), ..first.clone() };
            self.context.turns.push(turn);
            self.context.visits.clear();
            carried = self.run_turn(repeat, carried);
            self.context.turns.pop();
        }
        self.here = repeat.dim.span;
        let results = carried.as_ref().map_or(start.carried, |carried| self.stacked(carried));
        let metrics = std::mem::replace(&mut self.metrics, outer_metrics);
        let totals = metrics.iter().map(|metric| metric.total).collect_vec();
        let outputs = self.ir().end_loop(&results, &[], &totals);
        let (results, totals) = outputs.split_at(results.len());
        for (metric, &total) in metrics.into_iter().zip(totals) {
            self.add_metric(metric.summed(total, first.segment.count));
        }
        carried.and_then(|_| self.wrap_all(results))
    }

    fn run_turn(&mut self, repeat: &'a Repeat, before: Result<Vec<Tensor>>) -> Result<Vec<Tensor>> {
        let result = self.scoped(|this| {
            for (at, binding) in repeat.carried.iter().enumerate() {
                let val = before.as_ref().map_or(Val::Poison, |before| before[at].clone().into());
                this.frame.bind(&binding.name.name, Local::Val(val));
            }
            this.spend(repeat.carried.len())?;
            this.block(&repeat.body)
        });
        let (before, result) = (before?, result?.at(repeat.body.result_span()));
        let after = if before.len() == 1 { vec![result.clone()] } else { self.list(&result)? };
        if after.len() != before.len() {
            let (wanted, found) = (before.len(), after.len());
            let error =
                Diagnostic::new(format!("expected a list of {wanted}, found one of {found}"));
            return self
                .fail(error.label(result.span, "").hint("give each carried value, in order"));
        }
        let next = before.iter().zip(&after).enumerate();
        next.map(|(at, (before, after))| self.next_value(repeat, at, before, after)).collect()
    }

    fn next_value(
        &mut self,
        repeat: &Repeat,
        at: usize,
        before: &Tensor,
        after: &Arg,
    ) -> Result<Tensor> {
        self.check_outside_loops(&before.dims, repeat.carried[at].value.span)?;
        let next = self.tensor(after)?;
        if next.dtype == before.dtype && next.has_dims(&before.dims) {
            return Ok(next);
        }
        let binding = &repeat.carried[at];
        let hint = match (before.dtype, next.dtype) {
            (DType::I32, DType::F32) => "start from a real, such as `0.0` or `f32(x)`",
            _ => "each layer must give what it takes; `broadcast` adds dimensions to the start",
        };
        let error =
            Diagnostic::new(format!("this `repeat` changes the type of `{}`", binding.name.name))
                .label(after.span, format!("it ends as {}", self.type_of(&next)))
                .label(binding.value.span, format!("it starts as {}", self.type_of(before)));
        self.fail(error.hint(hint))
    }

    /// The values with every hidden dimension, which a loop's types cannot gain or lose.
    fn stacked(&mut self, tensors: &[Tensor]) -> Vec<Value> {
        let hidden = self.hidden_dims();
        tensors.iter().map(|tensor| self.ir().broadcast(tensor.value, &hidden)).collect()
    }

    fn wrap_all(&mut self, values: &[Value]) -> Result<Vec<Tensor>> {
        values.iter().map(|&value| self.wrap(value)).collect()
    }

    /// Refuses what cannot be done inside a loop of the current function.
    pub(super) fn check_not_looping(&mut self, what: &str) -> Result<()> {
        let Some(turn) = self.context.turns.iter().find(|turn| turn.index.is_some()) else {
            return Ok(());
        };
        let error = self.error(format!("{what} cannot stand inside a `repeat`"));
        self.fail(error.label(turn.repeat.span, "this one").hint("move it out of the loop"))
    }
}
