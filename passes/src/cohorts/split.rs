//! Splits the loss function by rows, with no change to its mathematics.
//!
//! ```text
//! totals(whole batch)  ->  share(rows, weights, totals), in each cohort  ->  finish(sums)
//! ```
//!
//! A total is a figure of the data alone, such as the number of targets. The loss must be linear in
//! every other sum over the batch, so that the shares' gradients add up. A metric need not be.

use std::ops::Range;

use itertools::Itertools;
use palmc_ir::{
    Block, Builder, DType, Diagnostic, Func, Function, Op, OpKind, Program, Reduction, Role, Span,
    Type, Value, ValueMap,
};
use rustc_hash::FxHashSet;

use crate::sums::{Sums, first_term};

pub struct Split<'a> {
    pub program: &'a Program,
    loss: Function,
    sums: Sums,
    totals: Vec<Value>,
    /// The values that are computed from finished sums.
    finished: FxHashSet<Value>,
    /// The scalars that a share gives, its term of the loss first.
    reported: Vec<Value>,
}

impl<'a> Split<'a> {
    pub fn of(program: &'a Program) -> Result<Self, Diagnostic> {
        Self::find(program).map_err(|span| {
            Diagnostic::new("sharing the batch unevenly would change the meaning of this model")
                .label(span, "this needs the whole batch at once")
                .hint("write it for each token, or use `--recovery drop` or `--recovery uniform`")
        })
    }

    fn find(program: &'a Program) -> Result<Self, Span> {
        let (loss, batch) = (program.loss(), program.schema.batch);
        let objective = loss.result(Role::Loss).expect("a model has a loss");
        if let Some(param) = program.schema.params().find(|param| param.dims.contains(&batch)) {
            return Err(param.span);
        }
        let learned = crate::tile::learned(&loss);
        let (mut sums, mut totals) = (Sums::over(batch), Vec::new());
        let (mut finished, mut reported) = (FxHashSet::default(), vec![objective]);
        let has_rows = |values: &[Value]| values.iter().any(|&value| loss.ty(value).has(batch));
        let are_scalars = |values: &[Value]| values.iter().all(|&it| loss.ty(it).dims.is_empty());
        for op in loss.body.ops.iter().filter(|op| op.kind != OpKind::Iota(batch)) {
            let (inputs, result) = (op.inputs(), op.results[0]);
            let is_data = op.body().is_none() && !learned.contains(&result);
            if is_data && has_rows(&inputs) && are_scalars(&op.results) {
                totals.extend(&op.results);
                continue;
            }
            let reads_finished = inputs.iter().any(|input| finished.contains(input));
            let followed = if reads_finished { Err(op.span) } else { sums.follow(&loss, op) };
            if let Err(span) = followed {
                let is_metric = are_scalars(&inputs) && are_scalars(&op.results);
                if !is_metric || op.body().is_some() || result == objective {
                    return Err(span);
                }
                reported.extend(inputs);
                finished.extend(&op.results);
            } else if result == objective && sums.extremes.contains_key(&result) {
                return Err(op.span);
            }
        }
        sums.carrying.map_or(Ok(()), Err)?;
        reported.extend(&loss.body.results);
        let reported = reported.into_iter().filter(|it| !finished.contains(it)).unique().collect();
        Ok(Self { program, loss, sums, totals, finished, reported })
    }

    /// `(inputs) -> (totals)`.
    pub fn totals(&self) -> Function {
        let inputs = self.loss.params().filter(|(role, _)| role.is_input());
        let totals = (0..).map(Role::Total).zip(self.totals.iter().copied());
        self.loss.clone().with_params(inputs).with_results(totals).pruned()
    }

    pub fn total_types(&self) -> Vec<Type> {
        self.loss.types(&self.totals).into_iter().cloned().collect()
    }

    pub fn reported_types(&self) -> Vec<Type> {
        self.loss.types(&self.reported).into_iter().cloned().collect()
    }

    /// The model on some rows: `(weights, totals, inputs) -> (reported)`, in the roles of a
    /// loss and metrics. What does not depend on
    /// the rows, such as a penalty on the weights, counts only in the share that starts the batch.
    pub fn share(&self, rows: &Range<u64>) -> Program {
        let mut builder = Builder::default();
        let mut map = builder.copy_params(&self.loss);
        for (index, &total) in self.totals.iter().enumerate() {
            map.insert(total, builder.param(Role::Total(index), self.loss.ty(total).clone()));
        }
        self.copy(&mut builder, &self.loss.body, rows.start, &mut map);
        let mut results = map.all(&self.reported);
        results[0] = self.term(&mut builder, self.reported[0], rows.start, &map);

        let mut program = self.program.clone();
        program.schema.dims.resize(program.schema.batch, rows.end - rows.start);
        program.schema.metrics = (1..results.len()).map(|at| format!("sum {at}")).collect();
        let roles = [Role::Loss].into_iter().chain((0..).map(Role::Metric));
        Program { forward: builder.finish(roles.zip(results)).pruned(), ..program }
    }

    fn copy(&self, builder: &mut Builder, block: &Block, first_row: u64, map: &mut ValueMap) {
        let is_elsewhere = |op: &Op| {
            self.totals.contains(&op.results[0]) || self.finished.contains(&op.results[0])
        };
        for op in block.ops.iter().filter(|op| !is_elsewhere(op)) {
            let result = op.results[0];
            if let Some(first) =
                first_term(&op.kind).filter(|_| self.sums.partial.contains(&result))
            {
                builder.span = op.span;
                let mut operands = map.all(&op.operands[..first]);
                for &operand in &op.operands[first..] {
                    operands.push(self.term(builder, operand, first_row, map));
                }
                let sum = builder.single(op.kind.clone(), &operands);
                builder.bind(&self.loss, result, sum, map);
                continue;
            }
            builder.copy_op_with(&self.loss, op, map, |builder, body, map| {
                self.copy(builder, body, first_row, map);
            });
            if op.kind == OpKind::Iota(self.sums.dim) {
                let first = builder.constant(first_row as f64, DType::I32);
                map.insert(result, builder.map(Func::Add, [map[result], first]));
            }
        }
    }

    fn term(&self, builder: &mut Builder, value: Value, first_row: u64, map: &ValueMap) -> Value {
        let ty = self.loss.ty(value);
        let counts = first_row == 0 || self.sums.partial.contains(&value);
        if counts { map[value] } else { builder.zeros(ty.dtype, &ty.dims) }
    }

    /// What the first share and another report together.
    pub fn combine(
        &self,
        builder: &mut Builder,
        first: &[Value],
        other: &[Value],
    ) -> Vec<(Role, Value)> {
        let combine = |(value, &first, &other)| match self.sums.extremes.get(value) {
            Some(Reduction::Max) => builder.map(Func::Max, [first, other]),
            Some(_) => builder.map(Func::Min, [first, other]),
            None if self.sums.partial.contains(value) => builder.map(Func::Add, [first, other]),
            None => first,
        };
        let combined = itertools::izip!(&self.reported, first, other).map(combine);
        (0..).map(Role::Reported).zip(combined).collect()
    }

    /// The loss and the metrics, from what all the shares report together.
    pub fn finish(&self, builder: &mut Builder, reported: &[Value]) -> Vec<(Role, Value)> {
        let mut map = ValueMap::default();
        map.extend(&self.reported, reported);
        for op in self.loss.body.ops.iter().filter(|op| self.finished.contains(&op.results[0])) {
            builder.copy_op(&self.loss, op, &mut map);
        }
        map.results(&self.loss)
    }
}
