//! Makes each loop stack every value of its body, so that a later loop can read any of them.
//! Pruning takes back what is not read. A scan stacks only its state and its choices, and its backward
//! pass takes each step again.

use palmc_ir::{Builder, Edge, Function, Loop, Op, Rewrite, Value, ValueMap, Work};
use rustc_hash::FxHashSet;

pub fn record(source: &Function) -> Function {
    let mut builder = Builder::default();
    let map = builder.copy_params(source);
    let mut recorder = Recorder { source, builder, map, defined: Vec::new() };
    recorder.block(&source.body);
    recorder.builder.finish(recorder.map.results(source))
}

/// Each value of a loop's body, with the result that stacks it.
pub fn entries<'a>(op: &'a Op, repeat: &'a Loop) -> impl Iterator<Item = (Value, Value)> + 'a {
    let [_, values, _] = repeat.split(&repeat.body.results);
    let [_, stacks, _] = repeat.split(&op.results);
    values.iter().copied().zip(stacks.iter().copied())
}

pub fn is_taken_again(function: &Function, repeat: &Loop, op: &Op) -> bool {
    repeat.kind.is_of_a_scan() && function.declaration(op).work != Work::Choice
}

struct Recorder<'a> {
    source: &'a Function,
    builder: Builder,
    map: ValueMap,
    /// The new values of the open block, with the stacks that its loops have gained.
    defined: Vec<Value>,
}

impl<'a> Rewrite<'a> for Recorder<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        self.builder.copy_op(self.source, op, &mut self.map);
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, &mut self.map);
    }

    fn body(&mut self, repeat: &'a Loop) -> Vec<Value> {
        let outer = std::mem::replace(&mut self.defined, self.map.all(repeat.carried_params()));
        for op in &repeat.body.ops {
            let before = self.defined.len();
            self.any_op(op);
            self.defined.extend(self.map.all(&op.results));
            if is_taken_again(self.source, repeat, op) {
                self.defined.truncate(before);
            }
        }
        let [_, stacked, _] = repeat.split(&repeat.body.results);
        let mut known: FxHashSet<Value> = self.map.all(stacked).into_iter().collect();
        let mut recorded = std::mem::replace(&mut self.defined, outer);
        recorded.retain(|&value| known.insert(value));
        recorded
    }

    fn closed(&mut self, stacks: Vec<Value>) {
        self.defined.extend(stacks);
    }
}
