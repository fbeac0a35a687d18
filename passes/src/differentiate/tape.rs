//! Makes each loop stack every value of its body, so that a later loop can read any of them.
//! Pruning takes back what is not read.

use itertools::Itertools;
use palmc_ir::{Block, Builder, Function, Loop, Op, OpKind, Value, ValueMap};

pub fn record(source: &Function) -> Function {
    let mut builder = Builder::default();
    let mut map = builder.copy_inputs(source);
    copy_block(&mut builder, source, &source.body, &mut map);
    builder.finish(map.all(&source.body.results))
}

/// Each value of a loop's body, with the result that stacks it.
pub fn entries<'a>(op: &'a Op, repeat: &'a Loop) -> impl Iterator<Item = (Value, Value)> + 'a {
    let [_, values, _] = repeat.split(&repeat.body.results);
    let [_, stacks, _] = repeat.split(&op.results);
    values.iter().copied().zip(stacks.iter().copied())
}

/// Returns the values that the copy defines.
fn copy_block(
    builder: &mut Builder,
    source: &Function,
    block: &Block,
    map: &mut ValueMap,
) -> Vec<Value> {
    let mut defined = Vec::new();
    for op in &block.ops {
        let OpKind::Loop(repeat) = &op.kind else {
            builder.copy_op(source, op, map);
            defined.extend(map.all(&op.results));
            continue;
        };
        builder.span = op.span;
        builder.begin_copy_of_loop(source, repeat, &map.all(&op.operands), map);
        let mut recorded = map.all(repeat.carried_params());
        recorded.extend(copy_block(builder, source, &repeat.body, map));
        let yielded = map.all(&repeat.body.results);
        let [carried, stacked, summed] = repeat.split(&yielded);
        let recorded = recorded.into_iter().unique().filter(|value| !stacked.contains(value));
        let all_stacked = stacked.iter().copied().chain(recorded).collect_vec();
        let results = builder.end_loop(carried, &all_stacked, summed);
        let (own, sums) = (carried.len() + stacked.len(), results.len() - summed.len());
        for (&old, &new) in op.results.iter().zip(results[..own].iter().chain(&results[sums..])) {
            builder.bind(source, old, new, map);
        }
        defined.extend(results);
    }
    defined
}
