//! Rewrites the program to store and multiply the fused weights.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::{
    Block, Builder, DType, Dim, Func, Function, Input, Op, OpKind, Part, Stored, Type, Value,
    ValueMap,
};

use super::candidates::{Candidates, Joint, Matmul, Term};
use super::{FusionKind, Group};
use crate::Unit;

/// A new weight buffer, and the old ones that it holds.
struct Buffer {
    stored: Stored,
    old: Vec<usize>,
    fused: Option<(Vec<Part>, Dim)>,
}

pub fn apply(unit: &mut Unit, source: &Function, candidates: &Candidates, groups: &[Group]) {
    let fused = groups.iter().map(|group| fused_buffer(unit, candidates, group)).collect_vec();
    let joints = fused.iter().filter_map(|buffer| buffer.fused.clone()).collect_vec();
    let old_weights = std::mem::take(&mut unit.program.weights);
    let moved: HashSet<_> = fused.iter().flat_map(|buffer| buffer.old.clone()).collect();
    let unfused = old_weights.iter().enumerate().filter(|(old, _)| !moved.contains(old));
    let unfused =
        unfused.map(|(old, stored)| Buffer { stored: stored.clone(), old: vec![old], fused: None });
    let buffers = unfused.chain(fused).sorted_by_key(|buffer| buffer.old[0]).collect_vec();

    let mut builder = Builder::default();
    let mut map = ValueMap::default();
    let (inputs, weights) = source.body.params.split_at(Input::ALL.len());
    inputs.iter().for_each(|&input| map.insert(input, builder.input(source.ty(input).clone())));
    for buffer in &buffers {
        let new = builder.input(buffer.stored.ty.clone());
        buffer.old.iter().for_each(|&old| map.insert(weights[old], new));
    }
    for &param in &weights[old_weights.len()..] {
        map.insert(param, builder.input(source.ty(param).clone()));
    }
    Rewriter::new(source, candidates, groups, &joints).block(&mut builder, &source.body, &mut map);
    unit.step = builder.finish(map.all(&source.body.results)).pruned();

    let program = &mut unit.program;
    program.init = wrap_init(&program.init, &buffers, old_weights.len());
    program.update = wrap_update(&program.update, &buffers, &old_weights, &program.slots);
    program.weights = buffers.into_iter().map(|buffer| buffer.stored).collect();
}

fn joint<'a>(matmul: &'a Matmul, kind: FusionKind) -> &'a Joint {
    let joint = if kind == FusionKind::SharedInput { &matmul.widen } else { &matmul.deepen };
    joint.as_ref().expect("the rules group only matmuls that can join")
}

fn fused_buffer(unit: &mut Unit, candidates: &Candidates, group: &Group) -> Buffer {
    let Unit { program, plan, .. } = unit;
    let members = group.members.iter().map(|&at| &candidates.matmuls[at]).collect_vec();
    let parts = members.iter().map(|member| joint(member, group.kind).part.clone()).collect_vec();
    let old = members.iter().map(|member| member.stored).collect_vec();
    let pieces = old.iter().map(|&old| program.weights[old].pieces[0].clone()).collect_vec();

    let paths = pieces.iter().map(|piece| &program.declared[piece.declared].path);
    let name = paths.filter_map(|path| path.rsplit('.').next()).join("+");
    let local_size = parts.iter().map(|part| {
        let ty = Type { layout: plan.compute_layout(part), ..Type::new(DType::F32, part.clone()) };
        ty.local_shape(&program.dims, &plan.mesh).iter().product::<u64>()
    });
    let local_size = local_size.sum();
    let dim = program.dims.add_fused(&name, parts.clone(), local_size);
    plan.add_fused(dim, joint(members[0], group.kind).key.axes.clone());

    let first = &program.weights[old[0]];
    let ty = Type::new(first.ty.dtype, [first.ty.dims_except(&parts[0]), vec![dim]].concat());
    Buffer {
        stored: Stored { ty, pieces, trainable: first.trainable },
        old,
        fused: Some((parts, dim)),
    }
}

struct Rewriter<'a> {
    source: &'a Function,
    candidates: &'a Candidates<'a>,
    groups: &'a [Group],
    /// The parts and the fused dimension of each group.
    joints: &'a [(Vec<Part>, Dim)],
    /// The group of each fused matmul, by its result.
    group_of: HashMap<Value, usize>,
    /// The sums with fused terms, by their results.
    sum_of: HashMap<Value, usize>,
}

impl<'a> Rewriter<'a> {
    fn new(
        source: &'a Function,
        candidates: &'a Candidates,
        groups: &'a [Group],
        joints: &'a [(Vec<Part>, Dim)],
    ) -> Self {
        let group_of = groups.iter().enumerate().flat_map(|(index, group)| {
            group.members.iter().map(move |&at| (candidates.matmuls[at].op.results[0], index))
        });
        let sums = groups.iter().filter_map(|group| group.sum);
        let sum_of = sums.map(|sum| (candidates.sums[sum].root, sum)).collect();
        Self { source, candidates, groups, joints, group_of: group_of.collect(), sum_of }
    }

    fn block(&self, builder: &mut Builder, block: &Block, map: &mut ValueMap) {
        for op in &block.ops {
            let result = op.results[0];
            builder.span = op.span;
            if let Some(&sum) = self.sum_of.get(&result) {
                let total = self.sum(builder, sum, map);
                builder.bind(self.source, result, total, map);
            } else if let Some(&group) = self.group_of.get(&result) {
                if self.groups[group].kind == FusionKind::SharedInput {
                    self.wide(builder, group, op, map);
                }
            } else if op.operands.iter().all(|&operand| map.get(operand).is_some()) {
                // The only ops left out here are the inner additions of a fused sum.
                builder.copy_op_with(self.source, op, map, |builder, body, map| {
                    self.block(builder, body, map);
                });
            }
        }
    }

    fn members(&self, group: usize) -> impl Iterator<Item = &Matmul<'a>> {
        self.groups[group].members.iter().map(|&at| &self.candidates.matmuls[at])
    }

    /// The builder shares the wide matmul between its members.
    fn wide(&self, builder: &mut Builder, group: usize, op: &Op, map: &mut ValueMap) {
        let (parts, dim) = self.joints[group].clone();
        for (at, member) in self.members(group).enumerate() {
            if member.op.results == op.results {
                let first = self.members(group).next().unwrap_or(member);
                let wide =
                    builder.single(first.op.kind.clone(), &map.all(&[member.input, member.weight]));
                let part = builder.op(OpKind::Cut(parts.clone(), dim), &[wide])[at];
                builder.bind(self.source, op.results[0], part, map);
            }
        }
    }

    fn sum(&self, builder: &mut Builder, sum: usize, map: &ValueMap) -> Value {
        let span = builder.span;
        let terms = self.candidates.sums[sum].terms.iter().filter_map(|term| match *term {
            Term::Other(value) => Some(map[value]),
            Term::Matmul(at) => map.get(self.candidates.matmuls[at].op.results[0]),
        });
        let mut terms = terms.collect_vec();
        for group in (0..self.groups.len()).filter(|&group| self.groups[group].sum == Some(sum)) {
            let (parts, dim) = self.joints[group].clone();
            let members = self.members(group).collect_vec();
            builder.span = members[0].op.span;
            let inputs = members.iter().map(|member| map[member.input]).collect_vec();
            let joined = builder.single(OpKind::Join(parts, dim), &inputs);
            let kind = OpKind::Dot(vec![dim], DType::F32);
            terms.push(builder.single(kind, &[joined, map[members[0].weight]]));
        }
        builder.span = span;
        terms[1..].iter().fold(terms[0], |total, &term| builder.map(Func::Add, [total, term]))
    }
}

/// Initialisation and the optimizer see only the declared parameters.
fn wrap_init(init: &Function, buffers: &[Buffer], old_count: usize) -> Function {
    let mut builder = Builder::default();
    let seed = builder.input(Type::new(DType::I32, []));
    let (_, given) = cut_inputs(&mut builder, buffers);
    let state = builder.inline(init, &[vec![seed], given].concat());
    let results = join_all(&mut builder, buffers, &state, old_count);
    builder.finish(results).pruned()
}

fn wrap_update(
    update: &Function,
    buffers: &[Buffer],
    old: &[Stored],
    slots: &[Stored],
) -> Function {
    let mut builder = Builder::default();
    let mut arguments = Input::COUNTERS.map(|_| builder.input(Type::new(DType::I32, []))).to_vec();
    let (weights, parts) = cut_inputs(&mut builder, buffers);
    arguments.extend(parts);
    arguments.extend(cut_inputs(&mut builder, buffers.iter().filter(|it| it.stored.trainable)).1);
    arguments.extend(slots.iter().map(|slot| builder.input(slot.ty.clone())));
    let state = builder.inline(update, &arguments);
    let mut results = join_all(&mut builder, buffers, &state, old.len());
    for (at, _) in buffers.iter().enumerate().filter(|(_, buffer)| !buffer.stored.trainable) {
        results[at] = weights[at];
    }
    builder.finish(results).pruned()
}

/// An input for each buffer, and the old weights in them, in their old order.
fn cut_inputs<'a>(
    builder: &mut Builder,
    buffers: impl IntoIterator<Item = &'a Buffer>,
) -> (Vec<Value>, Vec<Value>) {
    let (mut inputs, mut by_old_index) = (Vec::new(), Vec::new());
    for buffer in buffers {
        let input = builder.input(buffer.stored.ty.clone());
        let parts = match buffer.fused.clone() {
            Some((parts, dim)) => builder.op(OpKind::Cut(parts, dim), &[input]),
            None => vec![input],
        };
        inputs.push(input);
        by_old_index.extend(buffer.old.iter().copied().zip(parts));
    }
    (inputs, by_old_index.into_iter().sorted().map(|(_, part)| part).collect())
}

/// From the old weights and the slots to the new weights and the slots.
fn join_all(
    builder: &mut Builder,
    buffers: &[Buffer],
    state: &[Value],
    old_count: usize,
) -> Vec<Value> {
    let weights = buffers.iter().map(|buffer| {
        let parts = buffer.old.iter().map(|&old| state[old]).collect_vec();
        match buffer.fused.clone() {
            Some((dims, dim)) => builder.single(OpKind::Join(dims, dim), &parts),
            None => parts[0],
        }
    });
    weights.chain(state[old_count..].iter().copied()).collect()
}
