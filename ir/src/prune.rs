//! Removes what a function's results do not need.

use rustc_hash::FxHashSet;

use crate::{Block, Function, Loop, LoopKind, Op, OpKind, Value};

impl Function {
    /// Drops unused ops, and the unused inputs and outputs of loops. The signature stays.
    pub fn pruned(mut self) -> Self {
        let mut live = self.body.results.iter().copied().collect();
        mark(&self.body, &mut live);
        sweep(&mut self.body, &live);
        self
    }
}

fn mark(block: &Block, live: &mut FxHashSet<Value>) {
    for op in block.ops.iter().rev() {
        if !op.results.iter().any(|result| live.contains(result)) {
            continue;
        }
        match &op.kind {
            OpKind::Loop(repeat) => mark_loop(op, repeat, live),
            _ => live.extend(&op.operands),
        }
    }
}

fn mark_loop(op: &Op, repeat: &Loop, live: &mut FxHashSet<Value>) {
    if repeat.kind == LoopKind::Rounds {
        live.insert(op.results[0]);
    }
    // A carried value is needed if its result is, or if anything needed reads it.
    loop {
        for (&result, &yielded) in op.results.iter().zip(&repeat.body.results) {
            if live.contains(&result) {
                live.insert(yielded);
            }
        }
        mark(&repeat.body, live);
        let mut changed = false;
        for (&param, &result) in repeat.carried_params().iter().zip(&op.results) {
            if live.contains(&param) || live.contains(&result) {
                live.insert(param);
                changed |= live.insert(result);
            }
        }
        if !changed {
            break;
        }
    }
    for (&operand, param) in op.operands.iter().zip(&repeat.body.params[1..]) {
        if live.contains(param) {
            live.insert(operand);
        }
    }
}

fn sweep(block: &mut Block, live: &FxHashSet<Value>) {
    block.ops.retain(|op| op.results.iter().any(|result| live.contains(result)));
    for op in &mut block.ops {
        let OpKind::Loop(repeat) = &mut op.kind else { continue };
        let count = |values: &[Value]| values.iter().filter(|value| live.contains(value)).count();
        let [carried, stacked, _] = repeat.split(&op.results);
        (repeat.carried, repeat.stacked) = (count(carried), count(stacked));
        let keep = |values: &[Value], deciders: &[Value]| -> Vec<Value> {
            let pairs = values.iter().zip(deciders);
            pairs.filter(|(_, decider)| live.contains(decider)).map(|(&value, _)| value).collect()
        };
        let body = &mut repeat.body;
        op.operands = keep(&op.operands, &body.params[1..]);
        body.results = keep(&body.results, &op.results);
        op.results.retain(|result| live.contains(result));
        let index = body.params[0];
        body.params.retain(|param| *param == index || live.contains(param));
        sweep(body, live);
    }
}
