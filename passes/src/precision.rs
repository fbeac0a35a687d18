//! Mixed precision. These are rounded to bf16: the operands of attention, and of matmuls
//! that have that format; rows read
//! from a weight; a matmul's result on its way to another; and what passes between layers, if a
//! matmul went into it. Weights, sums, logits, the states of scans and all elementwise arithmetic stay in f32.

use itertools::Itertools;
use palmc_ir::{
    Block, Builder, DType, Edge, Function, Op, OpKind, Precision, Rewrite, Value, ValueMap,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Plan;
use crate::forms::{Forward, Ir};
use crate::plan::Layouts;

pub fn run(mut ir: Ir<Forward>, plan: &Plan) -> Ir<Forward> {
    if plan.precision == Precision::F32 {
        return ir;
    }
    let (source, mut builder) = (&ir.step, Builder::default());
    let mut from_matmul = FxHashSet::default();
    mark_from_matmul(source, &source.body, &mut from_matmul);
    let weights = source.weight_slices().into_iter();
    let is_rounded = |index: usize| {
        ir.schema.declared_in(&ir.schema.weights[index]).format != Some(Precision::F32)
    };
    let mut pass = Narrower {
        layouts: plan.layouts(&ir.schema.dims),
        source,
        rounded_weights: weights
            .filter(|&(_, index)| is_rounded(index))
            .map(|(it, _)| it)
            .collect(),
        from_matmul,
        last: after_last_matmul(source),
        states: states_of_scans(source),
        map: builder.copy_params(source),
        builder,
        narrow: FxHashMap::default(),
    };
    pass.block(&source.body);
    ir.step = pass.builder.finish_copy(source, &pass.map);
    ir
}

fn is_matmul(function: &Function, op: &Op) -> bool {
    function.declaration(op).work.is_heavy()
}

fn mark_from_matmul(function: &Function, block: &Block, marked: &mut FxHashSet<Value>) {
    for op in &block.ops {
        if let Some(body) = op.body() {
            mark_from_matmul(function, body, marked);
            let results = op.results.iter().zip(&body.results);
            let results: Vec<_> = results.filter(|(_, yielded)| marked.contains(yielded)).collect();
            marked.extend(results.into_iter().map(|(result, _)| result));
        } else if is_matmul(function, op)
            || op.operands.iter().any(|operand| marked.contains(operand))
        {
            marked.extend(&op.results);
        }
    }
}

fn states_of_scans(function: &Function) -> FxHashSet<Value> {
    let mut states = FxHashSet::default();
    function.body.walk(&mut |op| match &op.kind {
        OpKind::Loop(scan) if scan.kind.is_of_a_scan() => {
            states.extend(&scan.body.results[..scan.carried])
        }
        _ => {}
    });
    states
}

/// The values outside all loops that reach no further matmul or loop.
fn after_last_matmul(function: &Function) -> FxHashSet<Value> {
    let block = &function.body;
    let mut last: FxHashSet<Value> = block.ops.iter().flat_map(|op| op.results.clone()).collect();
    for op in block.ops.iter().rev() {
        if is_matmul(function, op)
            || op.body().is_some()
            || op.results.iter().any(|v| !last.contains(v))
        {
            op.inputs().iter().for_each(|input| _ = last.remove(input));
        }
    }
    last
}

/// Each old value maps to a new one of the same dtype.
struct Narrower<'a> {
    layouts: Layouts<'a>,
    source: &'a Function,
    /// Those that are not declared `f32`, and their slices.
    rounded_weights: FxHashSet<Value>,
    from_matmul: FxHashSet<Value>,
    last: FxHashSet<Value>,
    /// What the steps of scans hand on.
    states: FxHashSet<Value>,
    builder: Builder,
    map: ValueMap,
    /// The bf16 value that an f32 value was widened from.
    narrow: FxHashMap<Value, Value>,
}

impl<'a> Rewrite<'a> for Narrower<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        let results = self.narrow_op(op);
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Carried { next } if !self.states.contains(&next) => {
                self.for_next_layer(self.map[old], next)
            }
            Edge::Carried { .. } | Edge::Sliced(_) | Edge::Stacked | Edge::Summed => self.map[old],
        }
    }

    fn bind(&mut self, old: Value, mut new: Value) {
        if self.source.info(old).between_layers {
            new = self.for_next_layer(new, old);
        }
        let wide = self.builder.cast(new, self.source.ty(old).dtype);
        self.builder.bind(self.source, old, wide, &mut self.map);
        if wide != new {
            self.narrow.insert(wide, new);
            self.share_names(wide, new);
        }
    }
}

impl Narrower<'_> {
    /// A plan that keeps a value by name keeps whichever form of it is read.
    fn share_names(&mut self, wide: Value, narrow: Value) {
        let names = self.builder.info_mut(wide).names.clone();
        let known = &mut self.builder.info_mut(narrow).names;
        *known = known.iter().chain(&names).unique().cloned().collect();
    }

    fn narrow_op(&mut self, op: &Op) -> Vec<Value> {
        let (mut operands, mut kind) = (self.map.all(&op.operands), op.kind.clone());
        let result = op.results[0];
        let goes_on =
            self.layouts.is_activation(self.source.ty(result)) && !self.last.contains(&result);
        let rounds_operands = match op.kind {
            _ if let Some((result, format)) = kind.formats_mut() => {
                let is_rounded = *format > Some(Precision::F32);
                // FP8 is left to a later pass, so that the gradients' matmuls have it too.
                format.take_if(|format| *format != Precision::Fp8);
                if is_rounded && goes_on {
                    *result = DType::Bf16;
                }
                is_rounded
            }
            OpKind::Attention(_) => true,
            // An embedding table is gathered once, in the format that a tied output reads.
            OpKind::Lookup(_) => {
                let [table, _] = op.operands();
                goes_on && self.rounded_weights.contains(&table)
            }
            OpKind::Cut(..) | OpKind::Reshape { .. } => self.narrow.contains_key(&operands[0]),
            _ => false,
        };
        if rounds_operands {
            operands.iter_mut().for_each(|operand| *operand = self.narrowed(*operand));
        }
        self.builder.op(kind, &operands)
    }

    /// `yielded` is the old value that a layer hands on in this one's place.
    fn for_next_layer(&mut self, value: Value, yielded: Value) -> Value {
        let is_activation = self.layouts.is_activation(self.builder.ty(value));
        if is_activation && self.from_matmul.contains(&yielded) {
            self.narrowed(value)
        } else {
            value
        }
    }

    fn narrowed(&mut self, value: Value) -> Value {
        let narrow = match self.narrow.get(&value) {
            Some(&narrow) => narrow,
            None if self.builder.ty(value).dtype.is_float() => {
                self.builder.cast(value, DType::Bf16)
            }
            None => value,
        };
        self.share_names(value, narrow);
        narrow
    }
}
