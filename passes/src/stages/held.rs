//! The stacks of layers, as the stage that holds some of them sees them.
//!
//! A stage meets each of its layers once for every microbatch. So it gathers their weights before the
//! first tick, and sums their gradients over the other axes after the last.

use itertools::Itertools;
use palmc_ir::{
    Collective, Dim, Function, Layout, Loop, LoopKind, Op, OpKind, Origin, Reduction, Type, Value,
    Work,
};
use rustc_hash::FxHashMap;

use crate::local::Local;

/// Ops with one operand and one result, each on the result of the last.
pub type Steps = Vec<(OpKind, Type)>;

#[derive(Default)]
pub struct Held {
    slots: FxHashMap<Dim, Dim>,
    done: FxHashMap<(Value, Steps), Value>,
}

impl Held {
    /// The dimension of a stage's own slots for some layers.
    pub fn slots(&mut self, local: &mut Local, layers: Dim) -> Dim {
        *self.slots.entry(layers).or_insert_with(|| {
            let size = local.dims.deal(layers).expect("they are dealt").slots();
            let name = format!("{}.held", local.dims.name(layers));
            local.dims.add_from(Origin::Excerpt(layers), &name, size)
        })
    }

    /// A stack with the stage's slots in place of all layers.
    pub fn own(&mut self, local: &mut Local, stack: Value, layers: Dim) -> Value {
        let (slots, mut layout) = (self.slots(local, layers), local.ty(stack).layout);
        layout.set(layers, &[]);
        local.retype(stack, &[(layers, slots)], &layout)
    }

    /// The inverse of [`Self::own`].
    pub fn whole(&mut self, local: &mut Local, own: Value, layers: Dim, layout: &Layout) -> Value {
        let slots = self.slots(local, layers);
        local.retype(own, &[(slots, layers)], layout)
    }

    /// The stack of what the steps make of each slot. XLA would transpose a whole stack to gather it.
    pub fn each(&mut self, local: &mut Local, own: Value, layers: Dim, steps: Steps) -> Value {
        if steps.is_empty() {
            return own;
        }
        let slots = self.slots(local, layers);
        *self.done.entry((own, steps)).or_insert_with_key(|(_, steps)| {
            let builder = &mut local.builder;
            builder.begin_loop(LoopKind::Held, slots, &[]);
            let mut value = builder.slice(own, slots);
            for (kind, ty) in steps {
                value = builder.typed_op(kind.clone(), &[value], vec![ty.clone()])[0];
            }
            builder.end_loop(&[], &[value], &[])[0]
        })
    }
}

/// Each gather in a loop of what is made from one slice alone: the op, that slice's place, and the steps.
pub fn gathers<'a>(function: &Function, repeat: &'a Loop) -> Vec<(&'a Op, usize, Steps)> {
    let slices = repeat.sliced_params().iter().enumerate();
    let mut made: FxHashMap<Value, (usize, Steps)> =
        slices.map(|(at, &slice)| (slice, (at, Vec::new()))).collect();
    let mut found = Vec::new();
    for op in &repeat.body.ops {
        let (&[operand], &[result]) = (&op.operands[..], &op.results[..]) else { continue };
        let only_moves =
            matches!(function.declaration(op).work, Work::Elementwise | Work::Transfer);
        let Some((at, mut steps)) = made.get(&operand).filter(|_| only_moves).cloned() else {
            continue;
        };
        steps.push((op.kind.clone(), function.ty(result).clone()));
        if let OpKind::Collective(Collective::AllGather(..)) = op.kind {
            found.push((op, at, steps.clone()));
        }
        made.insert(result, (at, steps));
    }
    found
}

/// A value of a loop's body before the sums over devices that end in it, and those sums.
pub fn unsummed(function: &Function, repeat: &Loop, mut value: Value) -> (Value, Steps) {
    let mut steps = Vec::new();
    while let Some(op) = repeat.body.ops.iter().find(|op| op.results == [value])
        && let OpKind::Collective(
            Collective::ReduceScatter(..) | Collective::AllReduce(Reduction::Sum, _),
        ) = op.kind
    {
        steps.push((op.kind.clone(), function.ty(value).clone()));
        value = op.operands[0];
    }
    (value, steps.into_iter().rev().collect_vec())
}
