//! Removes what a function's results do not need.

use crate::{Block, Function, Loop, Op, OpKind, Value};

impl Function {
    /// Drops unused ops, and the unused inputs and outputs of loops. The signature stays.
    pub fn pruned(mut self) -> Self {
        let mut live = Live(vec![false; self.values.len()]);
        live.extend(&self.body.results);
        mark(&self.body, &mut live);
        sweep(&mut self.body, &live);
        self
    }
}

/// By [`Value::index`].
struct Live(Vec<bool>);

impl Live {
    fn contains(&self, value: &Value) -> bool {
        self.0[value.index()]
    }

    /// Says whether it is new.
    fn insert(&mut self, value: Value) -> bool {
        !std::mem::replace(&mut self.0[value.index()], true)
    }

    fn extend(&mut self, values: &[Value]) {
        values.iter().for_each(|&value| _ = self.insert(value));
    }
}

fn mark(block: &Block, live: &mut Live) {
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

fn mark_loop(op: &Op, repeat: &Loop, live: &mut Live) {
    if repeat.kind.is_counted() {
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

fn sweep(block: &mut Block, live: &Live) {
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
