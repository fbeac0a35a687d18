//! A loss may multiply sums over the whole batch, as a balance loss does. No microbatch's gradient is
//! then known before all have run forward, so a sweep of its own takes those sums first.
//!
//! ```text
//! f(sum(x))   ->   total = sweep(sum(x));  f(total + (sum(x) - stop_gradient(sum(x))))
//! ```
//!
//! The second term is zero, and carries the gradient to each microbatch.

use palmc_ir::{
    Block, Builder, Dim, Edge, Func, Function, Loop, Op, Rewrite, Role, Span, Value, ValueMap,
};
use rustc_hash::FxHashSet;

use super::region::{Region, learned};
use super::rewrite::Tiling;
use crate::forms::{Forward, Ir};
use crate::sums::Sums;
use crate::{Notes, Plan};

/// Changes nothing where a sweep would not help. The pass `microbatch` then says why.
pub fn sweep(
    mut ir: Ir<Forward>,
    plan: &Plan,
    notes: &mut Notes,
    has_gradient: bool,
) -> Ir<Forward> {
    if !plan.has_microbatches() {
        return ir;
    }
    let (step, batch) = (&ir.step, ir.schema.batch);
    let Some((wanted, span)) = Finder::totals(step, batch, has_gradient) else { return ir };
    let sums = Copy::of(step, &wanted).only_sums();
    let learned = learned(&sums);
    let Ok(region) = Region::find(&sums, &sums.body, batch, &learned, |it| sums.ty(it).has(batch))
    else {
        return ir;
    };
    let sums = Tiling::of_batch(&mut ir.schema, plan).apply(&sums, &region);
    ir.step = Copy::of(step, &wanted).with_totals(&sums);
    notes.sweep = Some(span);
    ir
}

/// Finds the sums that are used other than linearly, where that cannot wait until after the last microbatch.
struct Finder<'a> {
    function: &'a Function,
    learned: FxHashSet<Value>,
    /// What the backward pass starts from.
    in_loss: FxHashSet<Value>,
    sums: Sums,
    /// What is computed from the totals.
    finished: FxHashSet<Value>,
    wanted: FxHashSet<Value>,
    first_use: Option<Span>,
}

impl<'a> Finder<'a> {
    fn totals(
        function: &'a Function,
        batch: Dim,
        has_gradient: bool,
    ) -> Option<(FxHashSet<Value>, Span)> {
        let mut in_loss =
            FxHashSet::from_iter(function.result(Role::Loss).filter(|_| has_gradient));
        for op in function.body.ops.iter().rev() {
            if op.results.iter().any(|result| in_loss.contains(result)) {
                in_loss.extend(op.inputs());
            }
        }
        let (finished, wanted, first_use) = Default::default();
        let (learned, sums) = (learned(function), Sums::over(batch));
        let mut finder = Self { function, learned, in_loss, sums, finished, wanted, first_use };
        finder.block(&function.body, false)?;
        Some((finder.wanted, finder.first_use?))
    }

    /// Nothing if a sum goes back into the rows, as in a batch norm.
    fn block(&mut self, block: &Block, in_loop: bool) -> Option<()> {
        for op in &block.ops {
            if op.inputs().iter().any(|input| self.finished.contains(input)) {
                let has_rows = |&it: &Value| self.function.ty(it).has(self.sums.dim);
                (!op.results.iter().any(has_rows)).then_some(())?;
                self.finished.extend(&op.results);
            }
            if let Some(body) = op.body() {
                self.block(body, true)?;
                let sums = body
                    .results
                    .iter()
                    .zip(&op.results)
                    .filter(|it| self.sums.partial.contains(it.0));
                let sums: Vec<Value> = sums.map(|(_, &result)| result).collect();
                self.sums.partial.extend(sums);
            } else if self.learned.contains(&op.results[0])
                && self.sums.follow(self.function, op).is_err()
                && (in_loop || self.in_loss.contains(&op.results[0]))
            {
                self.take_totals(op)?;
            }
        }
        Some(())
    }

    fn take_totals(&mut self, op: &Op) -> Option<()> {
        let is_sum = |value: &&Value| {
            self.sums.partial.contains(value) || self.sums.extremes.contains_key(value)
        };
        let sums: Vec<Value> = op.operands.iter().filter(is_sum).copied().collect();
        let has_rows = |&it: &Value| self.function.ty(it).has(self.sums.dim);
        // The gradient of a maximum would need the whole batch again.
        let is_extreme = |it: &Value| self.sums.extremes.contains_key(it);
        (!sums.is_empty() && !sums.iter().any(is_extreme) && !op.results.iter().any(has_rows))
            .then_some(())?;
        self.wanted.extend(sums);
        self.finished.extend(&op.results);
        self.first_use.get_or_insert(op.span);
        Some(())
    }
}

/// Meets the wanted sums in one order, whether it collects them or replaces them.
struct Copy<'a> {
    source: &'a Function,
    wanted: &'a FxHashSet<Value>,
    builder: Builder,
    map: ValueMap,
    /// The open loops, outermost first.
    loops: Vec<Dim>,
    /// Those of the open block, with the stacks of those of its loops.
    found: Vec<Value>,
    /// What is left of the sweep's results.
    totals: std::vec::IntoIter<Value>,
}

impl<'a> Copy<'a> {
    fn of(source: &'a Function, wanted: &'a FxHashSet<Value>) -> Self {
        let mut builder = Builder::default();
        let (map, (loops, found, totals)) = (builder.copy_params(source), Default::default());
        Self { source, wanted, builder, map, loops, found, totals }
    }

    /// The function that gives just the sums, each stacked over the loops around it.
    fn only_sums(mut self) -> Function {
        self.block(&self.source.body);
        self.builder.returning(self.found).pruned()
    }

    fn with_totals(mut self, sweep: &Function) -> Function {
        let params = self.source.params().map(|(role, param)| (role, self.map[param])).collect();
        let totals = self.builder.inline(sweep, &params).into_iter();
        let totals = totals.map(|(_, total)| self.builder.map(Func::StopGradient, [total]));
        self.totals = totals.collect::<Vec<_>>().into_iter();
        self.block(&self.source.body);
        self.builder.finish_copy(self.source, &self.map)
    }
}

impl<'a> Rewrite<'a> for Copy<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        let results = self.builder.op(op.kind.clone(), &self.map.all(&op.operands));
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, mut new: Value) {
        if self.wanted.contains(&old) {
            self.found.push(new);
            if let Some(stack) = self.totals.next() {
                let total = self.loops.iter().fold(stack, |it, &dim| self.builder.slice(it, dim));
                let stopped = self.builder.map(Func::StopGradient, [new]);
                let zero = self.builder.map(Func::Sub, [new, stopped]);
                new = self.builder.map(Func::Add, [total, zero]);
            }
        }
        self.builder.bind(self.source, old, new, &mut self.map);
    }

    fn body(&mut self, repeat: &'a Loop) -> Vec<Value> {
        let outer = std::mem::take(&mut self.found);
        self.loops.push(repeat.dim);
        self.block(&repeat.body);
        self.loops.pop();
        std::mem::replace(&mut self.found, outer)
    }

    fn closed(&mut self, stacks: Vec<Value>) {
        self.found.extend(stacks);
    }
}
