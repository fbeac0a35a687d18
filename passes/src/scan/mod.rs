//! Turns scans and delays into plain loops and slices, before differentiation, which so gives their
//! backward pass and its communication too.
//!
//! Along a split sequence, each device's tokens are one or two [`pieces`]. The devices first agree on the
//! state from which each piece starts ([`handover`]), and then all run their own at once ([`blocks`]). A
//! delay needs only a [`halo`].

mod blocks;
pub(crate) mod halo;
mod handover;
mod pieces;
mod step;
mod summary;

use itertools::Itertools;
use palmc_ir::{
    Block, Builder, DType, Dim, Dims, Edge, Function, Loop, LoopKind, Op, OpKind, Origin, Rewrite,
    Span, Value, ValueMap,
};
use rustc_hash::FxHashMap;

use crate::forms::{Forward, Ir};
use crate::{Notes, Plan};
pub use handover::{Handover, WhyPassed};
use pieces::Pieces;
use step::{Arguments, Step};

/// By which a plan keeps a scan's results for the backward pass.
pub const NAME: &str = "scan";

pub fn run(mut ir: Ir<Forward>, plan: &Plan, notes: &mut Notes) -> Ir<Forward> {
    let Ir { schema, step, form: Forward(training) } = &mut ir;
    for function in [step, &mut training.update].into_iter().chain(&mut training.init) {
        // Each round leaves the scans that lie within another.
        while has_scans(&function.body) {
            let mut builder = Builder::default();
            let (source, map) = (&*function, builder.copy_params(function));
            let writer = Writer::new(&mut builder, &mut schema.dims);
            let (reaches, handovers) = (halo::reaches(source), &mut notes.handovers);
            let mut pass = Pass { writer, plan, source, map, reaches, pieces: None, handovers };
            pass.block(&source.body);
            let map = pass.map;
            *function = builder.finish_copy(source, &map);
        }
    }
    ir
}

fn has_scans(block: &Block) -> bool {
    block.ops.iter().any(|op| match &op.kind {
        OpKind::Loop(repeat) => repeat.kind == LoopKind::Scan || has_scans(&repeat.body),
        kind => matches!(kind, OpKind::Delay { .. }),
    })
}

/// A builder, with the dimensions that it makes.
pub(crate) struct Writer<'a> {
    pub builder: &'a mut Builder,
    pub dims: &'a mut Dims,
}

impl<'a> Writer<'a> {
    pub fn new(builder: &'a mut Builder, dims: &'a mut Dims) -> Self {
        Self { builder, dims }
    }

    /// The same each time, so that equal ops are shared.
    pub fn dim(&mut self, from: Dim, role: &str, size: u64) -> Dim {
        self.dim_from(Origin::Plain, from, role, size)
    }

    fn dim_from(&mut self, origin: Origin, from: Dim, role: &str, size: u64) -> Dim {
        self.dims.find_or_add(origin, &format!("{}.{role}", self.dims.name(from)), size)
    }

    fn reshape(&mut self, value: Value, from: &[Dim], to: &[Dim]) -> Value {
        match from == to {
            true => value,
            false => self
                .builder
                .single(OpKind::Reshape { from: from.to_vec(), to: to.to_vec() }, &[value]),
        }
    }

    /// An `i32` tensor with these numbers in row-major order.
    fn table(&mut self, dims: &[Dim], numbers: impl IntoIterator<Item = i64>) -> Value {
        let flat = if let [only] = dims {
            *only
        } else {
            self.dim(dims[0], "flat", self.dims.product(dims))
        };
        let numbers = numbers.into_iter().map(|number| (number as f64).into()).collect();
        let table = self.builder.single(OpKind::Table(flat, numbers, DType::I32), &[]);
        self.reshape(table, &[flat], dims)
    }

    fn lookup(&mut self, table: Value, dim: Dim, indices: Value) -> Value {
        // Reading a split dimension takes a sum, and booleans have none.
        let dtype = self.builder.ty(table).dtype;
        let table = self.builder.cast(table, dtype.max(DType::I32));
        let read = self.builder.single(OpKind::Lookup(dim), &[table, indices]);
        self.builder.cast(read, dtype)
    }
}

struct Pass<'a> {
    writer: Writer<'a>,
    plan: &'a Plan,
    source: &'a Function,
    map: ValueMap,
    reaches: FxHashMap<Value, u64>,
    /// Those of the sequence, once they have been needed.
    pieces: Option<Pieces>,
    handovers: &'a mut Vec<(Span, Handover)>,
}

impl<'a> Rewrite<'a> for Pass<'a> {
    fn builder(&mut self) -> &mut Builder {
        self.writer.builder
    }

    fn block(&mut self, block: &'a Block) {
        for op in &block.ops {
            match &op.kind {
                OpKind::Loop(scan) if scan.kind == LoopKind::Scan => self.scan(op, scan),
                _ => self.any_op(op),
            }
        }
    }

    fn op(&mut self, op: &Op) {
        let OpKind::Delay { dim, by } = op.kind else {
            return self.writer.builder.copy_op(self.source, op, &mut self.map);
        };
        let (value, reach) = (self.map[op.operands[0]], self.reaches[&op.operands[0]]);
        let delayed = match self.pieces_of(dim) {
            Some(pieces) => halo::across(&mut self.writer, &pieces, value, [by, reach]),
            None => halo::after_zeros(&mut self.writer, value, dim, [by, reach]),
        };
        self.bind(op.results[0], delayed);
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.writer.builder.bind(self.source, old, new, &mut self.map);
    }
}

impl Pass<'_> {
    /// Nothing unless it is a split sequence.
    fn pieces_of(&mut self, dim: Dim) -> Option<Pieces> {
        (!self.plan.context_axes(dim).is_empty()).then(|| {
            self.pieces.get_or_insert_with(|| Pieces::new(&mut self.writer, self.plan, dim)).clone()
        })
    }

    fn scan(&mut self, op: &Op, scan: &Loop) {
        self.writer.builder.span = op.span;
        let pieces = self.pieces_of(scan.dim);
        let (mut step, mut arguments) = Step::of(self.source, op, scan, &self.map);
        let (writer, platform) = (&mut self.writer, self.plan.cluster.chip.platform);
        let along = pieces.as_ref().map_or(scan.dim, |pieces| pieces.token);
        let blocks = blocks::Blocks::new(writer, along, scan.chunk, platform);
        if scan.chunk.is_none()
            && (blocks.is_padded || pieces.as_ref().is_some_and(|it| it.is_padded))
        {
            step = step.skipping_padding(writer, scan.dim, &mut arguments);
        }
        let results = match pieces {
            None => blocks.run(writer, &step, &arguments),
            Some(pieces) => {
                let stacks = arguments.stacks.iter().map(|&it| pieces.open(writer, it)).collect();
                let mut arguments = Arguments { stacks, ..arguments };
                let (how, [starts, last]) =
                    handover::starts(writer, (&pieces, &blocks), &step, &arguments);
                self.handovers.push((op.span, how));
                arguments.state = starts;
                let outputs = blocks.run(writer, &step, &arguments).split_off(scan.carried);
                last.into_iter()
                    .chain(outputs.into_iter().map(|it| pieces.close(writer, it)))
                    .collect_vec()
            }
        };
        op.results.iter().zip_eq(results).for_each(|(&old, new)| self.bind(old, new));
    }
}
