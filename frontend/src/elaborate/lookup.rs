//! `table[dim: indices]`, and the lookups that only shift the tokens.

use itertools::Itertools;
use palmc_ir::{Builder, DType, Diagnostic, Dim, Func, OpKind, Value};

use super::errors::Result;
use super::value::{Arg, Picked, Val};
use super::{DimOrigin, Elaborator, Stage};

/// A lookup that reaches further back is treated as any other.
const LONGEST_DELAY: u64 = 128;
/// So is one whose indices take more ops in a row.
const INDEX_OPS: u32 = 8;

impl Elaborator<'_> {
    pub(super) fn lookup(&mut self, table: &Arg, dim: &Arg, indices: &Arg) -> Result<Val> {
        self.require_numeric(table)?;
        let (source, dim) = (self.tensor(table), self.dim(dim));
        let (source, dim) = (source?, dim?);
        let open = self.open_loops().find(|open| open.is_loop && open.over == dim);
        if open.is_none() {
            self.require_dims(&source, table.span, &[dim])?;
        }
        let places = self.tensor(indices)?;
        if places.dtype != DType::I32 {
            let found = self.describe(&indices.val);
            let error = Diagnostic::new(format!("expected i32 indices, found {found}"));
            return self.fail(error.label(indices.span, "").hint("convert them with `i32(x)`"));
        }
        if self.as_number(&indices.val).is_some() {
            let last = self.dims.size(dim) - 1;
            self.whole(&format!("an index of `{}`", self.dims.name(dim)), indices, 0..=last)?;
        }
        if let Some(open) = open {
            return self.lookup_in_stack((&source, table.span), open, places.value);
        }
        let batch = self.inputs.filter(|_| self.context.stage == Stage::Loss).map(|it| it.batch);
        let is_by_token = batch.is_some_and(|batch| places.has(batch) && !source.has(batch));
        let picked = (is_by_token && source.dtype.is_float()).then(|| {
            let (table, dim) = self.apart_from(source.value, dim, places.value);
            Picked { table, dim, indices: places.value, is_param: source.is_param }
        });
        let rows = self.read_along(source.value, dim, places.value);
        Ok(self.wrap_picked(rows, picked)?.into())
    }

    pub(super) fn read_along(&mut self, table: Value, dim: Dim, indices: Value) -> Value {
        self.delayed(table, dim, indices).unwrap_or_else(|| {
            let (table, dim) = self.apart_from(table, dim, indices);
            self.ir().single(OpKind::Lookup(dim), &[table, indices])
        })
    }

    /// The table, along a dimension that the indices lack.
    fn apart_from(&mut self, table: Value, dim: Dim, indices: Value) -> (Value, Dim) {
        if !self.ir().ty(indices).has(dim) {
            return (table, dim);
        }
        let alias = self.alias(dim);
        (self.ir().single(OpKind::Reshape { from: vec![dim], to: vec![alias] }, &[table]), alias)
    }

    pub(super) fn alias(&mut self, dim: Dim) -> Dim {
        let name = self.dims.name(dim).to_owned();
        self.made_dim(DimOrigin::LookedUp(dim), &name, self.dims.size(dim))
    }

    /// Nothing unless each token reads a fixed distance behind itself, or one for each tap of a convolution.
    fn delayed(&mut self, table: Value, seq: Dim, indices: Value) -> Option<Value> {
        self.is_sequence(seq).then_some(())?;
        let tap = self.ir().ty(indices).dims_except(&[seq]).into_iter().at_most_one().ok()?;
        let taps = self.dims.product(tap.as_slice());
        (taps <= LONGEST_DELAY && tap.is_none_or(|tap| !self.ir().ty(table).has(tap)))
            .then_some(())?;
        let ir = self.ir();
        let distance = |at| match line(ir, indices, (seq, at), INDEX_OPS)? {
            Line { slope: 1, offset } => {
                u64::try_from(offset.checked_neg()?).ok().filter(|&by| by <= LONGEST_DELAY)
            }
            _ => None,
        };
        let distances: Vec<u64> = (0..taps as usize).map(distance).collect::<Option<_>>()?;
        let delay =
            |by| if by == 0 { table } else { ir.single(OpKind::Delay { dim: seq, by }, &[table]) };
        let delayed = distances.into_iter().map(delay).collect_vec();
        Some(tap.map_or(delayed[0], |tap| {
            ir.single(OpKind::Join(vec![Vec::new(); delayed.len()], tap), &delayed)
        }))
    }
}

/// `slope * index(seq) + offset`.
#[derive(Clone, Copy)]
struct Line {
    slope: i32,
    offset: i32,
}

/// An `i32` tensor at one index of its only other dimension.
fn line(ir: &Builder, value: Value, (seq, at): (Dim, usize), ops: u32) -> Option<Line> {
    let op = ir.definition(value).filter(|_| ir.ty(value).dtype == DType::I32)?;
    let operand = |which: usize| line(ir, op.operands[which], (seq, at), ops.checked_sub(1)?);
    let level = |offset: f64| Some(Line { slope: 0, offset: offset as i32 });
    let both = |combine: fn(i32, i32) -> Option<i32>| {
        let (a, b) = (operand(0)?, operand(1)?);
        Some(Line { slope: combine(a.slope, b.slope)?, offset: combine(a.offset, b.offset)? })
    };
    match &op.kind {
        OpKind::Iota(dim) if *dim == seq => Some(Line { slope: 1, offset: 0 }),
        OpKind::Iota(_) => level(at as f64),
        OpKind::Constant(number, _) => level(number.get()),
        OpKind::Table(dim, numbers, _) if *dim != seq => level(numbers[at].get()),
        OpKind::Broadcast(_) => operand(0),
        OpKind::Map(Func::Add) => both(i32::checked_add),
        OpKind::Map(Func::Sub) => both(i32::checked_sub),
        OpKind::Map(Func::Mul) if operand(0)?.slope == 0 && operand(1)?.slope == 0 => {
            both(i32::checked_mul)
        }
        _ => None,
    }
}
