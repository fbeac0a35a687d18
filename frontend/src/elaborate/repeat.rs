//! `repeat`, which stays a loop however many layers it has.

use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{Diagnostic, Dim, LoopKind, OpKind, Part, Value};

use super::errors::Result;
use super::schedule::{RepeatId, Segment};
use super::value::{Tensor, Val};
use super::{DimOrigin, Elaborator, Stage};
use crate::syntax::ast::Loop;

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

/// What one loop of a `repeat` gives.
struct Ran {
    carried: Vec<Tensor>,
    /// Each layer's outputs, as its body has them, for each turn.
    outputs: Vec<Vec<Tensor>>,
    /// The same, stacked along these dimensions.
    stacks: Vec<Value>,
    layers: Part,
}

impl<'a> Elaborator<'a> {
    pub(super) fn repeat(&mut self, repeat: &'a Loop) -> Result<Val> {
        let over = self.loop_dim(repeat)?;
        let mut carried = self.initial_values(repeat);
        let (path, layers) = (self.context.path.clone(), self.dims.size(over));
        let id = Rc::new(RepeatId { path, span: repeat.dim.span, layers });
        let name = self.source_name(over).to_owned();
        let site = self.visit(&format!("repeat {name}"));
        let outer_site = std::mem::replace(&mut self.context.site, site);
        let outer_visits = std::mem::take(&mut self.context.visits);

        // A plan deals out the layers of each outermost loop in its own way, so no two share a dimension.
        let is_outermost = self.context.stage == Stage::Loss && self.context.turns.is_empty();
        let earlier = if is_outermost { self.schedules.earlier_over(&name, &id) } else { 0 };
        let mut loops = Vec::new();
        for segment in self.schedules.segments(&id) {
            let origin = DimOrigin::Layers(over, segment.first, earlier);
            let dim = match segment.count == layers && earlier == 0 {
                true => over,
                false => self.made_dim(origin, &name, segment.count),
            };
            let start = segment.first;
            let first = Turn { repeat: id.clone(), over, dim, segment, start, index: None };
            carried = self
                .run_loop(repeat, first, carried)
                .map(|ran| loops.push_mut(ran).carried.clone());
        }
        (self.context.site, self.context.visits) = (outer_site, outer_visits);
        let mut results = carried?.iter().map(|tensor| tensor.value).collect_vec();
        self.check_outputs_alike(repeat, loops.iter().flat_map(|ran| &ran.outputs))?;
        let parts = loops.iter().map(|ran| ran.layers.clone()).collect_vec();
        for at in 0..loops[0].stacks.len() {
            let stacks = loops.iter().map(|ran| ran.stacks[at]).collect_vec();
            results.push(match parts == [[over]] {
                true => stacks[0],
                false => self.ir().single(OpKind::Join(parts.clone(), over), &stacks),
            });
        }
        self.loop_result(&results)
    }

    fn run_loop(
        &mut self,
        repeat: &'a Loop,
        first: Turn,
        initial: Result<Vec<Tensor>>,
    ) -> Result<Ran> {
        self.here = repeat.dim.span;
        let operands = self.stacked(initial.as_deref().unwrap_or_default());
        let start = self.ir().begin_loop(LoopKind::Layers, first.dim, &operands);
        let outer_metrics = std::mem::take(&mut self.metrics);
        let mut carried = initial.and_then(|_| self.wrap_all(&start.carried));
        let mut outputs = Vec::new();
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
            carried = self.run_body(repeat, carried).map(|given| {
                outputs.push(given.outputs);
                given.carried
            });
            self.context.turns.pop();
        }
        self.here = repeat.dim.span;
        carried =
            carried.and_then(|it| self.check_outputs_alike(repeat, outputs.iter()).map(|()| it));
        let results = carried.as_ref().map_or(start.carried, |carried| self.stacked(carried));
        let (within_turn, stacked) =
            if carried.is_ok() { self.joined(&outputs) } else { Default::default() };
        let metrics = std::mem::replace(&mut self.metrics, outer_metrics);
        let totals = metrics.iter().map(|metric| metric.total).collect_vec();
        let mut results = self.ir().end_loop(&results, &stacked, &totals);
        let totals = results.split_off(results.len() - totals.len());
        let stacks = results.split_off(results.len() - stacked.len());
        for (metric, total) in metrics.into_iter().zip(totals) {
            self.add_metric(metric.summed(total, first.segment.count));
        }
        let carried = carried.and_then(|_| self.wrap_all(&results))?;
        Ok(Ran { carried, outputs, stacks, layers: [vec![first.dim], within_turn].concat() })
    }

    /// The outputs of the layers that one turn of a loop runs, side by side along these dimensions.
    fn joined(&mut self, outputs: &[Vec<Tensor>]) -> (Part, Vec<Value>) {
        let outputs = outputs.iter().map(|tensors| self.stacked(tensors)).collect_vec();
        if outputs.len() == 1 || outputs[0].is_empty() {
            return (Vec::new(), outputs[0].clone());
        }
        let turn = self.made_dim(DimOrigin::Declared(self.here), "turn", outputs.len() as u64);
        let join = |at: usize| {
            let layers = outputs.iter().map(|values| values[at]).collect_vec();
            self.ir().single(OpKind::Join(vec![Vec::new(); layers.len()], turn), &layers)
        };
        (vec![turn], (0..outputs[0].len()).map(join).collect())
    }

    fn check_outputs_alike<'t>(
        &mut self,
        repeat: &Loop,
        layers: impl Iterator<Item = &'t Vec<Tensor>>,
    ) -> Result<()> {
        let differ = |(a, b): &(&Vec<Tensor>, &Vec<Tensor>)| {
            a.len() != b.len()
                || a.iter().zip(*b).any(|(a, b)| a.dtype != b.dtype || !a.has_dims(&b.dims))
        };
        let Some((one, other)) = layers.tuple_windows().find(differ) else { return Ok(()) };
        let [one, other] = [one, other].map(|outputs| match outputs.is_empty() {
            true => "nothing".to_owned(),
            false => outputs.iter().map(|it| self.type_of(it)).join(", "),
        });
        let error = Diagnostic::new(format!("one layer gives {one} to stack, and another {other}"));
        self.fail(
            error
                .label(repeat.body.result_span(), "")
                .hint("all layers must give outputs of the same types"),
        )
    }
}
