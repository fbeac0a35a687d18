//! Holds frozen weights in bf16 if they come in it, and widens them where they are used.
//!
//! ```text
//! dot(x, w: f32)   ->   dot(x, f32(w: bf16))
//! ```

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Builder, DType, Edge, Func, Function, Op, OpKind, Rewrite, Value, ValueMap};

use crate::Plan;
use crate::forms::{Forward, Ir};

pub fn run(mut ir: Ir<Forward>, plan: &Plan) -> Ir<Forward> {
    let kept = ir.schema.weights.iter().positions(|it| ir.schema.is_kept_in_bf16(it)).collect_vec();
    kept.iter().for_each(|&index| ir.schema.weights[index].ty.dtype = narrow(plan));
    if kept.is_empty() { ir } else { as_stored(ir) }
}

pub fn narrow(plan: &Plan) -> DType {
    if plan.cluster.chip.platform == Platform::Cpu { DType::Bf16Bits } else { DType::Bf16 }
}

/// Makes the step take its weights in the types that the schema now gives them.
pub fn as_stored(mut ir: Ir<Forward>) -> Ir<Forward> {
    let (source, mut builder, mut map) = (&ir.step, Builder::default(), ValueMap::default());
    for (role, old) in source.params() {
        let ty = ir.schema.stored(role).map_or(source.ty(old), |stored| &stored.ty);
        map.insert(old, builder.param(role, ty.clone()));
    }
    let mut pass = Widener { source, builder, map };
    pass.block(&source.body);
    ir.step = pass.builder.finish_copy(source, &pass.map);
    ir
}

/// Widens a weight at each use. Only weights and their slices differ in format from the old values.
struct Widener<'a> {
    source: &'a Function,
    builder: Builder,
    map: ValueMap,
}

impl Widener<'_> {
    fn as_before(&mut self, old: Value) -> Value {
        self.builder.cast(self.map[old], self.source.ty(old).dtype)
    }
}

impl<'a> Rewrite<'a> for Widener<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        let results = match &op.kind {
            OpKind::Map(Func::Cast(dtype)) => {
                vec![self.builder.cast(self.map[op.operands[0]], *dtype)]
            }
            // Only the rows that are read are widened.
            OpKind::Lookup(_) => self.builder.op(op.kind.clone(), &self.map.all(&op.operands)),
            kind => {
                let operands = op.operands.iter().map(|&old| self.as_before(old)).collect_vec();
                self.builder.op(kind.clone(), &operands)
            }
        };
        for (&old, new) in op.results.iter().zip(results) {
            let new = self.builder.cast(new, self.source.ty(old).dtype);
            self.bind(old, new);
        }
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        if let Edge::Sliced(_) = edge { self.map[old] } else { self.as_before(old) }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, &mut self.map);
    }
}
