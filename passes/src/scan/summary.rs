//! Where a step is affine in the state, so is any run of steps: `end = offset + transition(start)`. This
//! makes the step that finds both, with no need of the start.
//!
//! The offset is where a state of zeros ends. The transition is where the identity ends, under the linear
//! part of the step. Named dimensions keep it small:
//!
//! ```text
//! state [head, key, value]     transition
//! decays as a whole            [head]
//! decays by key                [head, key]
//! is summed over its keys      [head, key, key.start]
//! ```

use itertools::Itertools;
use palmc_ir::{
    Builder, Comparison, DType, Dim, Func, Function, Op, OpKind, Type, Value, ValueMap,
};
use rustc_hash::FxHashSet;

use super::Writer;
use super::handover::WhyPassed;
use super::step::Step;

pub struct Summary {
    /// It carries the offsets, and then each of the transitions.
    pub step: Step,
    pub transitions: Vec<Transition>,
}

/// What one tensor of the state at the start adds to one at the end.
pub struct Transition {
    pub from: usize,
    pub to: usize,
    /// The dimensions of the first that the steps mix, and those that stand for them in the transition.
    mixed: Vec<Dim>,
    starts: Vec<Dim>,
    pub dims: Vec<Dim>,
}

impl Transition {
    /// That of no steps.
    pub fn identity(&self, builder: &mut Builder) -> Value {
        let mut product = builder.constant(f64::from(self.from == self.to), DType::F32);
        for (&own, &start) in self.mixed.iter().zip(&self.starts).filter(|_| self.from == self.to) {
            let indices = [own, start].map(|dim| builder.single(OpKind::Iota(dim), &[]));
            let is_same = builder.map(Func::Compare(Comparison::Eq), indices);
            let ones = builder.cast(is_same, DType::F32);
            product = builder.map(Func::Mul, [product, ones]);
        }
        builder.broadcast(product, &self.dims)
    }

    pub fn apply(&self, builder: &mut Builder, transition: Value, start: Value) -> Value {
        if self.mixed.is_empty() {
            return builder.map(Func::Mul, [transition, start]);
        }
        let start = builder.single(
            OpKind::Reshape { from: self.mixed.clone(), to: self.starts.clone() },
            &[start],
        );
        builder.single(OpKind::dot(self.starts.clone(), DType::F32), &[transition, start])
    }
}

impl Summary {
    /// Of a step without outputs.
    pub fn of(writer: &mut Writer, step: &Step) -> Result<Self, WhyPassed> {
        let (source, [state, slices, shared]) = (&step.function, step.params());
        let reals =
            state.iter().copied().filter(|&it| source.ty(it).dtype.is_float()).collect_vec();
        linear_path(source, &reals)?;
        if reals.len() < state.len() {
            return Err(WhyPassed::NotReal);
        }
        let flows = (0..state.len())
            .map(|from| Flow::of(writer, step, from))
            .collect::<Result<Vec<_>, _>>()?;
        let transitions = flows.iter().flat_map(|flow| flow.transitions(step)).collect_vec();

        let (mut builder, mut map) = (Builder::default(), ValueMap::default());
        let copy_params = |builder: &mut Builder, map: &mut ValueMap, old: &[Value]| {
            old.iter().for_each(|&it| map.insert(it, builder.operand(source.ty(it).clone())));
        };
        copy_params(&mut builder, &mut map, state);
        let carried =
            transitions.iter().map(|it| builder.operand(Type::new(DType::F32, &it.dims[..])));
        let mut carried = carried.collect_vec().into_iter();
        copy_params(&mut builder, &mut map, &[slices, shared].concat());
        source.body.ops.iter().for_each(|op| builder.copy_op(source, op, &mut map));
        let mut results = map.all(step.results()[0]);
        for flow in &flows {
            let before = carried.by_ref().take(flow.reached.len()).collect_vec();
            results.extend(flow.next(&mut builder, step, &map, &before));
        }
        let step = Step { carried: results.len(), function: builder.returning(results), ..*step };
        Ok(Self { step, transitions })
    }
}

/// How one tensor of the state goes through the steps.
struct Flow<'a> {
    from: usize,
    /// The tensors of the state that it comes to bear on, and the ops on the way.
    reached: Vec<usize>,
    path: Vec<Linear<'a>>,
    mixed: Vec<Dim>,
    starts: Vec<Dim>,
    /// Its dimensions along which every index is treated alike. A transition needs none of these.
    alike: Vec<Dim>,
}

/// An op that reads the state, and is linear in the marked operands together. The others are coefficients.
struct Linear<'a> {
    op: &'a Op,
    marked: Vec<bool>,
}

impl<'a> Flow<'a> {
    fn of(writer: &mut Writer, step: &'a Step, from: usize) -> Result<Self, WhyPassed> {
        let (source, [state, ..], [next, _]) = (&step.function, step.params(), step.results());
        let mut reached = vec![from];
        let path = loop {
            let starts = reached.iter().map(|&at| state[at]).collect_vec();
            let path = linear_path(source, &starts)?;
            let made = |it: &Value| {
                starts.contains(it) || path.iter().any(|on| on.op.results.contains(it))
            };
            let more = (0..state.len())
                .filter(|at| !reached.contains(at) && made(&next[*at]))
                .collect_vec();
            if more.is_empty() {
                break path;
            }
            reached.extend(more);
        };
        let (mut mixed, mut varied) = (Vec::new(), Vec::new());
        for Linear { op, marked } in &path {
            let declaration = source.declaration(op);
            mixed.extend(declaration.summed().chain(declaration.mixed.iter().copied()));
            let coefficients = op.operands.iter().zip(marked).filter(|(_, is_marked)| !**is_marked);
            varied.extend(coefficients.flat_map(|(&it, _)| &source.ty(it).dims));
        }
        let own = source.ty(state[from]);
        let mixed = own.dims.iter().copied().filter(|dim| mixed.contains(dim)).collect_vec();
        let starts =
            mixed.iter().map(|&dim| writer.dim(dim, "start", writer.dims.size(dim))).collect();
        Ok(Self {
            from,
            reached,
            path,
            alike: own.dims_except(&[varied, mixed.clone()].concat()),
            mixed,
            starts,
        })
    }

    /// Those of a value's part in a transition.
    fn dims_for(&self, ty: &Type) -> Vec<Dim> {
        [ty.dims_except(&self.alike), self.starts.clone()].concat()
    }

    fn transitions(&self, step: &Step) -> Vec<Transition> {
        let transition = |&to: &usize| Transition {
            from: self.from,
            to,
            mixed: self.mixed.clone(),
            starts: self.starts.clone(),
            dims: self.dims_for(step.function.ty(step.params()[0][to])),
        };
        self.reached.iter().map(transition).collect()
    }

    /// Takes the transitions through one step. `map` has the coefficients.
    fn next(
        &self,
        builder: &mut Builder,
        step: &Step,
        map: &ValueMap,
        before: &[Value],
    ) -> Vec<Value> {
        let (source, [state, ..], [next, _]) = (&step.function, step.params(), step.results());
        let mut parts = ValueMap::default();
        self.reached.iter().zip(before).for_each(|(&at, &it)| parts.insert(state[at], it));
        let part_of = |builder: &mut Builder, parts: &ValueMap, old: Value| {
            let ty = source.ty(old);
            let part = parts.get(old).unwrap_or_else(|| builder.constant(0.0, ty.dtype));
            builder.broadcast(part, &self.dims_for(ty))
        };
        for Linear { op, marked } in &self.path {
            builder.span = op.span;
            let operands = op.operands.iter().zip(marked);
            let operands =
                operands.map(
                    |(&old, &is_marked)| {
                        if is_marked { part_of(builder, &parts, old) } else { map[old] }
                    },
                );
            let operands = operands.collect_vec();
            let results = match op.kind {
                OpKind::Broadcast(_) => operands,
                _ => builder.op(op.kind.clone(), &operands),
            };
            parts.extend(&op.results, &results);
        }
        self.reached.iter().map(|&at| part_of(builder, &parts, next[at])).collect()
    }
}

/// The ops that read these values, directly or not.
fn linear_path<'a>(function: &'a Function, starts: &[Value]) -> Result<Vec<Linear<'a>>, WhyPassed> {
    let (mut read, mut path) = (FxHashSet::from_iter(starts.iter().copied()), Vec::new());
    for op in &function.body.ops {
        if !op.inputs().iter().any(|input| read.contains(input)) {
            continue;
        }
        let own = op.operands.iter().map(|it| read.contains(it)).collect_vec();
        // A term that does not come from the state belongs to the offset.
        let with_terms = op
            .operands
            .iter()
            .map(|it| read.contains(it) || function.ty(*it).dtype.is_float())
            .collect();
        let declaration = function.declaration(op);
        // A transition would let through the gradient that this stops.
        let stops = op.kind == OpKind::Map(Func::StopGradient);
        let marked =
            [own, with_terms].into_iter().find(|it| !stops && declaration.is_linear_in(it));
        path.push(Linear { op, marked: marked.ok_or(WhyPassed::NotAffine(op.span))? });
        read.extend(&op.results);
    }
    Ok(path)
}
