//! `scan`, a loop along a dimension of its tensors, and `cumsum`.

use std::collections::HashSet;

use palmc_ir::{Comparison, DType, Dim, Func, Loop, LoopKind, OpKind, Value};

use super::errors::{Failed, Result};
use super::loops::{Given, Open};
use super::names::Local;
use super::value::{Arg, Tensor, Val};
use super::{DimOrigin, Elaborator, Stage};
use crate::limits;
use crate::syntax::ast::{self, Binding};

impl<'a> Elaborator<'a> {
    pub(super) fn scan(&mut self, scan: &'a ast::Loop) -> Result<Val> {
        let over = self.loop_dim(scan)?;
        let initial = self.initial_values(scan);
        let chunk = scan.chunk.as_ref().map(|chunk| self.chunk_dim(chunk, over)).transpose()?;
        let mut initial = self.stacked(&initial?);
        self.here = scan.dim.span;
        let rows = self.inputs.filter(|_| self.is_sequence(over));
        if let Some(inputs) = rows {
            for value in &mut initial {
                let others = self.ir().ty(*value).dims_except(&[inputs.batch]);
                *value = self.ir().broadcast(*value, &[vec![inputs.batch], others].concat());
            }
        }
        let header = Loop { chunk, ..Loop::over(LoopKind::Scan, over) };
        let before = self.ir().open_loop(header, &initial).carried;
        let (keyword, span) = (scan.keyword, scan.dim.span);
        self.context.scans.push(Open { keyword, span, over, dim: over, chunk, is_loop: true });
        let given = self.scoped(|this| match scan.chunk.as_ref().zip(chunk) {
            Some((binding, chunk)) => this.run_chunk(scan, (binding, chunk), &before),
            None => this.run_step(scan, over, (&initial, &before)),
        });
        self.context.scans.pop();
        self.here = span;
        let [next, outputs] = given.clone().unwrap_or([before, Vec::new()]);
        let results = self.ir().end_loop(&next, &outputs, &[]);
        given?;
        if chunk.is_some() && rows.is_some() {
            self.check_sees_documents(results[0])?;
        }
        self.loop_result(&results)
    }

    pub(super) fn is_sequence(&self, dim: Dim) -> bool {
        self.context.stage == Stage::Loss && self.inputs.is_some_and(|inputs| inputs.seq == dim)
    }

    fn chunk_dim(&mut self, Binding { name, value }: &'a Binding, over: Dim) -> Result<Dim> {
        let size = self.argument(value)?;
        let mut size = self.whole("a chunk's size", &size, 1..=limits::CHUNK)?;
        if self.is_sequence(over) && size > 1 {
            self.has_chunks = true;
            size = if self.variant.is_decoding { 1 } else { size };
        }
        let nesting = self.context.scans.len();
        Ok(self.made_dim(DimOrigin::Chunk(name.span, nesting), &name.name, size))
    }

    /// Gives the next state and the outputs. Along the sequence, a document starts from the initial
    /// state, and padding changes none.
    fn run_step(
        &mut self,
        scan: &'a ast::Loop,
        over: Dim,
        (initial, before): (&[Value], &[Value]),
    ) -> Result<[Vec<Value>; 2]> {
        let Some(inputs) = self.inputs.filter(|_| self.is_sequence(over)) else {
            return self.step_from(scan, before);
        };
        let starts = self.with_constant(Func::Compare(Comparison::Eq), inputs.position, 0.0);
        let [starts, is_token] =
            [starts, self.is_token(inputs)].map(|it| self.ir().slice(it, over));
        let state = self.select_each(starts, initial, before);
        let [next, outputs] = self.step_from(scan, &state)?;
        self.here = scan.dim.span;
        Ok([self.select_each(is_token, &next, before), outputs])
    }

    fn run_chunk(
        &mut self,
        scan: &'a ast::Loop,
        (binding, chunk): (&'a Binding, Dim),
        before: &[Value],
    ) -> Result<[Vec<Value>; 2]> {
        self.frame.bind(&binding.name.name, Local::Val(Val::Dim(chunk)));
        let state = self.wrap_all(before);
        let Given { carried, outputs } = self.run_body(scan, state)?;
        outputs
            .iter()
            .try_for_each(|it| self.require_dims(it, scan.body.result_span(), &[chunk]))?;
        Ok([self.stacked(&carried), self.stacked(&outputs)])
    }

    fn step_from(&mut self, scan: &'a ast::Loop, state: &[Value]) -> Result<[Vec<Value>; 2]> {
        let state = self.wrap_all(state);
        let Given { carried, outputs } = self.run_body(scan, state)?;
        Ok([self.stacked(&carried), self.stacked(&outputs)])
    }

    fn select_each(&mut self, condition: Value, these: &[Value], others: &[Value]) -> Vec<Value> {
        let pairs = these.iter().zip(others);
        pairs.map(|(&one, &other)| self.ir().map(Func::Select, [condition, one, other])).collect()
    }

    /// A chunk may hold the end of one document and the start of the next, which only its body can keep apart.
    fn check_sees_documents(&mut self, result: Value) -> Result<()> {
        let inputs = self.inputs.ok_or(Failed)?;
        let mut waiting = self.ir().definition(result).ok_or(Failed)?.operands.clone();
        let mut seen = HashSet::new();
        while let Some(value) = waiting.pop() {
            if value == inputs.position {
                return Ok(());
            }
            self.spend(1)?;
            let op = self.ir().definition(value).filter(|_| seen.insert(value));
            let op = op.filter(|op| matches!(op.kind, OpKind::Map(_) | OpKind::Broadcast(_)));
            waiting.extend(op.into_iter().flat_map(|op| &op.operands));
        }
        let error =
            self.error("these chunks would carry their state from one document into the next");
        self.fail(
            error.hint("restart it where `position == 0`, or leave out `by` to have palmc do that"),
        )
    }

    pub(super) fn cumsum(&mut self, x: &Arg, over: &Arg) -> Result<Val> {
        self.require_numeric(x)?;
        let (mut tensor, dim, call) = (self.tensor(x)?, self.dim(over)?, self.here);
        self.require_dims(&tensor, x.span, &[dim])?;
        let (mut along, mut position) = (dim, None);
        match self.inputs.filter(|_| self.is_sequence(dim)) {
            Some(inputs) if tensor.has(inputs.batch) => position = Some(inputs.position),
            // What all rows share knows nothing of their documents.
            Some(_) => {
                along = self.alias(dim);
                tensor = self.renamed(&tensor, dim, along)?;
            }
            None => {}
        }
        let position = position.unwrap_or_else(|| self.ir().single(OpKind::Iota(along), &[]));
        let zero = if tensor.dtype == DType::I32 { Val::Int(0) } else { Val::Real(0.0) };
        let arguments = [
            ("x", tensor.into()),
            ("over", Val::Dim(along)),
            ("position", self.wrap(position)?.into()),
            ("zero", zero),
        ];
        let function = self.chosen(None, "recurrent", "_cumsum")?;
        let sums = self.apply_at(call, &function, arguments, None)?;
        let sums = self.tensor(&sums)?;
        Ok(if along == dim { sums } else { self.renamed(&sums, along, dim)? }.into())
    }

    fn renamed(&mut self, tensor: &Tensor, from: Dim, to: Dim) -> Result<Tensor> {
        self.emit(OpKind::Reshape { from: vec![from], to: vec![to] }, &[tensor.value])
    }
}
