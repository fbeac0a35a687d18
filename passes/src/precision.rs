//! Mixed precision. The operands of matmuls and attention, the activations that they produce and
//! those that pass between layers are rounded to bf16. Parameters, sums, logits and all
//! elementwise arithmetic stay in f32.

use std::collections::HashMap;

use palmc_ir::{Block, Builder, DType, Function, Loop, Op, OpKind, Precision, Value, ValueMap};

use crate::Unit;

pub fn run(mut unit: Unit) -> Unit {
    if unit.plan.precision == Precision::F32 {
        return unit;
    }
    let mut builder = Builder::default();
    let map = builder.copy_inputs(&unit.step);
    let mut pass =
        Narrower { unit: &unit, source: &unit.step, builder, map, narrow: HashMap::new() };
    pass.block(&unit.step.body);
    let step = pass.builder.finish(pass.map.all(&unit.step.body.results)).pruned();
    unit.step = step;
    unit
}

/// Each old value maps to a new one of the same dtype.
struct Narrower<'a> {
    unit: &'a Unit,
    source: &'a Function,
    builder: Builder,
    map: ValueMap,
    /// The bf16 value that an f32 value was widened from.
    narrow: HashMap<Value, Value>,
}

impl Narrower<'_> {
    fn block(&mut self, block: &Block) {
        for op in &block.ops {
            self.builder.span = op.span;
            for (&old, mut new) in op.results.iter().zip(self.op(op)) {
                if self.source.info(old).between_layers {
                    new = self.narrow_activation(new);
                }
                self.bind(old, new);
            }
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        let wide = self.builder.cast(new, self.source.ty(old).dtype);
        if wide != new {
            self.narrow.insert(wide, new);
        }
        self.builder.bind(self.source, old, wide, &mut self.map);
    }

    fn op(&mut self, op: &Op) -> Vec<Value> {
        let mut operands = self.map.all(&op.operands);
        let mut kind = op.kind.clone();
        let result = self.source.ty(op.results[0]);
        let is_activation = self.unit.plan.is_activation(result);
        let narrowed = match &mut kind {
            OpKind::Loop(repeat) => return self.repeat(repeat, operands),
            OpKind::Dot(_, dtype) => {
                if is_activation && !result.has(self.unit.program.vocab) {
                    *dtype = DType::Bf16;
                }
                2
            }
            OpKind::Attention(_) => 3,
            // An embedding table is gathered once, in the format that a tied output reads.
            OpKind::Lookup(_) => {
                let table = self.builder.ty(operands[0]);
                usize::from(is_activation && !self.unit.plan.is_activation(table))
            }
            OpKind::Cut(..) | OpKind::Reshape { .. } => {
                usize::from(self.narrow.contains_key(&operands[0]))
            }
            _ => 0,
        };
        for operand in &mut operands[..narrowed] {
            *operand = self.narrowed(*operand);
        }
        self.builder.op(kind, &operands)
    }

    fn repeat(&mut self, repeat: &Loop, mut operands: Vec<Value>) -> Vec<Value> {
        for initial in &mut operands[..repeat.carried] {
            *initial = self.narrow_activation(*initial);
        }
        self.builder.begin_copy_of_loop(self.source, repeat, &operands, &mut self.map);
        for &param in repeat.carried_params() {
            self.bind(param, self.map[param]);
        }
        self.block(&repeat.body);
        let results = self.map.all(&repeat.body.results);
        let [carried, stacked, summed] = repeat.split(&results);
        let carried: Vec<Value> =
            carried.iter().map(|&next| self.narrow_activation(next)).collect();
        self.builder.end_loop(&carried, stacked, summed)
    }

    fn narrow_activation(&mut self, value: Value) -> Value {
        let is_activation = self.unit.plan.is_activation(self.builder.ty(value));
        if is_activation { self.narrowed(value) } else { value }
    }

    fn narrowed(&mut self, value: Value) -> Value {
        match self.narrow.get(&value) {
            Some(&narrow) => narrow,
            None if self.builder.ty(value).dtype.is_float() => {
                self.builder.cast(value, DType::Bf16)
            }
            None => value,
        }
    }
}
