//! Chooses what a reverse loop reads from the forward loop's stacks, and what it computes again.
//!
//! Each layer's input is always kept, and so is a choice, which rounding might make anew.
//! Elementwise work and a nested `repeat` are always redone:
//! the first costs less than the memory traffic of keeping it.

use palmc_ir::hardware::Platform;
use palmc_ir::{
    Block, Builder, DType, Dims, Func, Function, Loop, Op, OpKind, Remat, Value, ValueInfo,
    ValueMap, Work,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::differentiate::tape;
use crate::forms::{Gradients, Ir};
use crate::{Plan, offload};

pub fn run(mut ir: Ir<Gradients>, plan: &Plan) -> Ir<Gradients> {
    // Recomputing an outer loop brings its inner loops beside their own reverse loops.
    for depth in 0..nesting(&ir.step.body) {
        let source = tape::record(&ir.step);
        let mut builder = Builder::default();
        let mut map = builder.copy_params(&source);
        let pass = Pass {
            source: &source,
            definitions: source.definitions(),
            dims: &ir.schema.dims,
            plan,
            is_outermost: depth == 0,
        };
        pass.block(&mut builder, &source.body, &mut map, depth);
        ir.step = builder.finish_copy(&source, &map);
    }
    ir
}

/// As far as the innermost loop that is not a scan's.
fn nesting(block: &Block) -> usize {
    let depth = |op: &Op| match &op.kind {
        OpKind::Loop(repeat) => match nesting(&repeat.body) {
            0 if repeat.kind.is_of_a_scan() => 0,
            inner => 1 + inner,
        },
        _ => 0,
    };
    block.ops.iter().map(depth).max().unwrap_or(0)
}

fn has_a_name(info: &ValueInfo, names: &[String]) -> bool {
    info.names.iter().any(|own| names.iter().any(|name| **name == **own))
}

struct Pass<'a> {
    source: &'a Function,
    definitions: Vec<Option<&'a Op>>,
    dims: &'a Dims,
    plan: &'a Plan,
    /// Whether it rewrites the loops that lie in no other. Only their stacks wait long enough to offload.
    is_outermost: bool,
}

impl<'a> Pass<'a> {
    /// Copies a block, and rewrites the reverse loops that lie `depth` loops inside it.
    fn block(&self, builder: &mut Builder, block: &Block, map: &mut ValueMap, depth: usize) {
        for op in &block.ops {
            builder.copy_op_with(self.source, op, map, |builder, body, map| match depth {
                0 => self.loop_body(builder, op, body, map),
                _ => self.block(builder, body, map, depth - 1),
            });
        }
    }

    fn loop_body(&self, builder: &mut Builder, op: &Op, body: &Block, map: &mut ValueMap) {
        let mut replay = self.forward_loop_of(op).map(|(forward, repeat)| {
            let stacks: FxHashMap<Value, Value> = tape::entries(forward, repeat).collect();
            let mut known = map.clone();
            known.forget(repeat.body.ops.iter().flat_map(|op| &op.results));
            known.insert(repeat.body.params[0], map[body.params[0]]);
            let slices = repeat.sliced_params().iter().zip(&forward.operands[repeat.carried..]);
            let kept = self.kept(repeat);
            for value in kept.iter().filter(|&&value| self.is_offloaded(value, repeat)) {
                builder.info_mut(map[stacks[value]]).names.push(offload::MARK.into());
            }
            for (value, stack) in slices.chain(kept.iter().map(|value| (value, &stacks[value]))) {
                known.insert(*value, builder.slice(map[*stack], repeat.dim));
            }
            let taped: FxHashMap<Value, Value> =
                tape::entries(forward, repeat).map(|(value, stack)| (stack, value)).collect();
            let params = body.params[1..].iter().zip(&op.operands);
            let reads = params.filter_map(|(&param, stack)| Some((param, *taped.get(stack)?)));
            Replay { known, reads: reads.collect() }
        });
        // Each value is recomputed just before its first use, so that it lives briefly.
        let mut supply = |builder: &mut Builder, map: &mut ValueMap, inputs: &[Value]| {
            let Some(replay) = &mut replay else { return };
            for input in inputs {
                if let Some(value) = replay.reads.remove(input) {
                    map.insert(*input, self.recompute(builder, value, &mut replay.known));
                }
            }
        };
        for op in &body.ops {
            supply(builder, map, &op.inputs());
            builder.copy_op(self.source, op, map);
        }
        supply(builder, map, &body.results);
    }

    /// The loop whose stacks this reverse loop reads.
    fn forward_loop_of(&self, op: &Op) -> Option<(&'a Op, &'a Loop)> {
        let OpKind::Loop(reverse) = &op.kind else { return None };
        (!reverse.kind.is_of_a_scan()).then_some(())?;
        op.operands[reverse.carried..].iter().find_map(|stack| {
            let forward = self.definitions[stack.index()]?;
            let OpKind::Loop(repeat) = &forward.kind else { return None };
            (reverse.reverse && !repeat.reverse && reverse.dim == repeat.dim)
                .then_some((forward, &**repeat))
        })
    }

    /// Of a value that is kept.
    fn is_offloaded(&self, value: Value, repeat: &Loop) -> bool {
        let (info, offload) = (self.source.info(value), &self.plan.offload);
        let is_input = info.between_layers || repeat.carried_params().contains(&value);
        (has_a_name(info, &offload.names) || (is_input && offload.input))
            && self.plan.layouts(self.dims).is_activation(&info.ty)
            && self.is_outermost
            && self.dims.size(repeat.dim) > 1
    }

    fn kept(&self, repeat: &Loop) -> Vec<Value> {
        let mut wanted: FxHashSet<Value> = FxHashSet::default();
        let mut kept = repeat.carried_params().to_vec();
        for op in repeat.body.ops.iter().rev() {
            // What is kept and not read costs nothing. So a fused matmul's parts stand in for its
            // result, and attention's operands for what they were made from.
            let work = self.source.declaration(op).work;
            let is_costly = match op.kind {
                // A GPU writes a whole result straight into its stack, and would copy the parts.
                OpKind::Cut(..) if self.plan.cluster.chip.platform == Platform::Cuda => false,
                OpKind::Cut(_, dim) => self.dims.is_fused(dim),
                OpKind::Loop(ref inner) => inner.kind.is_of_a_scan(),
                _ => work != Work::Elementwise,
            };
            if matches!(op.kind, OpKind::Attention(_)) && self.plan.remat == Remat::None {
                wanted.extend(&op.operands);
            }
            let is_kept = |value: &Value| {
                let info = self.source.info(*value);
                let by_plan = match &self.plan.remat {
                    Remat::Full => false,
                    Remat::None => {
                        is_costly && self.plan.layouts(self.dims).is_activation(&info.ty)
                    }
                    Remat::Keep(names) => has_a_name(info, names),
                };
                let by_plan = by_plan || has_a_name(info, &self.plan.offload.names);
                by_plan || work == Work::Choice || info.between_layers || wanted.contains(value)
            };
            let results: Vec<Value> = op.results.iter().copied().filter(is_kept).collect();
            match op.kind {
                _ if results.is_empty() => {}
                // Keep the bf16 value instead of its f32 copy.
                OpKind::Map(Func::Cast(DType::F32)) => wanted.extend(&op.operands),
                // Without its log-sum-exp, attention would have to run again.
                OpKind::Attention(_) => kept.extend(&op.results),
                // And so would a scan without the states from which its blocks start.
                OpKind::Loop(ref inner) if inner.kind.is_of_a_scan() => kept.extend(&op.results),
                _ => kept.extend(results),
            }
        }
        kept
    }

    /// Copies the forward ops that lead from known values to this one.
    fn recompute(&self, builder: &mut Builder, value: Value, known: &mut ValueMap) -> Value {
        let mut waiting = vec![value];
        while let Some(&next) = waiting.last() {
            let Some(op) = self.definitions[next.index()].filter(|_| known.get(next).is_none())
            else {
                waiting.pop();
                continue;
            };
            let before = waiting.len();
            waiting.extend(op.inputs().into_iter().filter(|&input| known.get(input).is_none()));
            if waiting.len() == before {
                builder.copy_op(self.source, op, known);
            }
        }
        known[value]
    }
}

/// One forward iteration, as the body of the reverse loop sees it.
struct Replay {
    known: ValueMap,
    /// The body's parameters that are not yet supplied, with the forward values that they hold.
    reads: FxHashMap<Value, Value>,
}
