//! A forward loop stacks the marked values on the host, and its reverse loop fetches them a turn ahead.
//!
//! ```text
//! loop layer { stack x }              loop layer { stack offload(x) }
//! loop layer reversed {         ->    loop layer reversed carrying x = fetch(xs[last]) {
//!   use xs[layer]                       use x;  x = fetch(xs[layer - 1])
//! }                                   }
//! ```

use itertools::Itertools;
use palmc_ir::{Builder, DType, Edge, Function, Loop, Op, OpKind, Rewrite, Value, ValueMap};
use rustc_hash::FxHashSet;

use crate::Plan;
use crate::forms::{Ir, PerDevice};
use crate::local::Local;

/// The name that `rematerialise` gives a stack that is to lie on the host.
pub const MARK: &str = "offloaded";

pub fn run(mut ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    if !plan.offload.has_activations() {
        return ir;
    }
    let (source, mut local) = (&ir.step, Local::new(&mut ir.schema.dims, &plan.mesh));
    let map = local.builder.copy_params(source);
    let mut pass = Pass { local, source, map, stacked: marked(source) };
    pass.block(&source.body);
    ir.step = pass.local.builder.finish_copy(source, &pass.map);
    ir
}

/// What loops yield for the marked stacks, of those that only a reverse loop reads.
fn marked(function: &Function) -> FxHashSet<Value> {
    let (mut other_uses, mut stacks) = (function.use_counts(), Vec::new());
    function.body.walk(&mut |op| {
        let OpKind::Loop(repeat) = &op.kind else { return };
        if repeat.reverse {
            op.operands[repeat.carried..].iter().for_each(|stack| other_uses[stack.index()] -= 1);
        } else {
            stacks.extend(crate::differentiate::tape::entries(op, repeat));
        }
    });
    let stays = |&(_, stack): &(Value, Value)| {
        other_uses[stack.index()] > 0 || !function.info(stack).names.contains(&MARK.into())
    };
    let (staying, leaving): (Vec<_>, Vec<_>) = stacks.into_iter().partition(stays);
    // A value may fill two stacks.
    let values = leaving.into_iter().map(|(value, _)| value);
    values.filter(|value| staying.iter().all(|(other, _)| other != value)).collect()
}

struct Pass<'a> {
    local: Local<'a>,
    source: &'a Function,
    map: ValueMap,
    stacked: FxHashSet<Value>,
}

impl<'a> Rewrite<'a> for Pass<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.local.builder
    }

    fn op(&mut self, op: &Op) {
        self.local.builder.copy_typed_op(self.source, op, &mut self.map);
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Stacked if self.stacked.contains(&old) => self.local.moved(self.map[old]),
            _ => self.map[old],
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.local.builder.bind(self.source, old, new, &mut self.map);
    }

    fn opening(&mut self, op: &Op, repeat: &Loop, initial: &mut Vec<Value>) {
        for (_, stack) in self.on_host(op, repeat) {
            let last = self.local.dims.size(repeat.dim) - 1;
            let last = self.local.builder.constant(last as f64, DType::I32);
            initial.push(self.fetch(stack, repeat, last));
        }
    }

    fn turn(&mut self, op: &Op, repeat: &Loop, fetched: &[Value]) -> Vec<Value> {
        let mut next = Vec::new();
        for ((slice, stack), &value) in self.on_host(op, repeat).into_iter().zip_eq(fetched) {
            self.bind(slice, value);
            let index = self.local.next_index(repeat, self.map[repeat.body.params[0]]);
            next.push(self.fetch(stack, repeat, index));
        }
        next
    }
}

impl Pass<'_> {
    /// Each old slice of a loop whose new stack is on the host, with that stack.
    fn on_host(&self, op: &Op, repeat: &Loop) -> Vec<(Value, Value)> {
        let stacks = self.map.all(&op.operands[repeat.carried..]);
        let slices = repeat.sliced_params().iter().copied().zip(stacks);
        slices.filter(|&(_, stack)| self.local.builder.ty(stack).layout.on_host).collect()
    }

    fn fetch(&mut self, stack: Value, repeat: &Loop, index: Value) -> Value {
        let layer = self.local.op(OpKind::Pick(repeat.dim), &[stack, index]);
        self.local.moved(layer)
    }
}
