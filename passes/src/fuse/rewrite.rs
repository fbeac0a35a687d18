//! Rewrites the program to store and multiply the fused weights.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::{
    Block, Builder, DType, Dim, Func, Function, Fusion, Op, OpKind, Part, Role, Schema, Stored,
    Type, Value, ValueMap,
};

use super::candidates::{Candidates, Joint, Matmul, Term};
use super::storage::{self, Buffer};
use super::{FusionKind, Group};
use crate::Plan;
use crate::forms::{Forward, Ir};

pub fn apply(
    ir: &mut Ir<Forward>,
    plan: &Plan,
    source: &Function,
    candidates: &Candidates,
    groups: &[Group],
) {
    let fused = groups
        .iter()
        .map(|group| fused_buffer(&mut ir.schema, plan, candidates, group))
        .collect_vec();
    let joints = fused.iter().filter_map(|buffer| buffer.fused.clone()).collect_vec();
    let moved: HashSet<_> = fused.iter().flat_map(|buffer| buffer.old.clone()).collect();
    let unfused = ir.schema.weights.iter().enumerate().filter(|(old, _)| !moved.contains(old));
    let unfused =
        unfused.map(|(old, stored)| Buffer { stored: stored.clone(), old: vec![old], fused: None });
    let buffers = unfused.chain(fused).sorted_by_key(|buffer| buffer.old[0]).collect_vec();

    let (mut builder, mut map) = (Builder::default(), ValueMap::default());
    for (role, param) in source.params().filter(|(role, _)| !role.is_weight()) {
        map.insert(param, builder.param(role, source.ty(param).clone()));
    }
    for (index, buffer) in buffers.iter().enumerate() {
        let new = builder.param(Role::Weight(index), buffer.stored.ty.clone());
        let old = buffer.old.iter().filter_map(|&old| source.param(Role::Weight(old)));
        old.for_each(|old| map.insert(old, new));
    }
    Rewriter::new(source, candidates, groups, &joints).block(&mut builder, &source.body, &mut map);
    ir.step = builder.finish_copy(source, &map);

    let Forward(training) = &mut ir.form;
    for function in training.init.iter_mut().chain([&mut training.update]) {
        *function = storage::on_buffers(function, &buffers, &ir.schema);
    }
    ir.schema.weights = buffers.into_iter().map(|buffer| buffer.stored).collect();
}

fn joint<'a>(matmul: &'a Matmul, kind: FusionKind) -> &'a Joint {
    let joint = if kind == FusionKind::SharedInput { &matmul.widen } else { &matmul.deepen };
    joint.as_ref().expect("the rules group only matmuls that can join")
}

fn fused_buffer(
    schema: &mut Schema,
    plan: &Plan,
    candidates: &Candidates,
    group: &Group,
) -> Buffer {
    let members = group.members.iter().map(|&at| &candidates.matmuls[at]).collect_vec();
    let parts = members.iter().map(|member| joint(member, group.kind).part.clone()).collect_vec();
    let old = members.iter().map(|member| member.stored).collect_vec();
    let pieces = old.iter().map(|&old| schema.weights[old].pieces[0].clone()).collect_vec();

    let paths = pieces.iter().map(|piece| &schema.declared[piece.declared].path);
    let name = paths.filter_map(|path| path.rsplit('.').next()).join("+");
    let layouts = plan.layouts(&schema.dims);
    let local_size =
        parts.iter().map(|part| layouts.local_shape(part).iter().product::<u64>()).sum();
    let axes = joint(members[0], group.kind).key.axes.clone();
    let dim = schema.dims.add_fused(&name, Fusion { parts: parts.clone(), axes, local_size });

    let first = &schema.weights[old[0]];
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
                let operands = [&[member.input, member.weight], &op.operands[2..]].concat();
                let wide = builder.single(first.op.kind.clone(), &map.all(&operands));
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
            let format = joint(members[0], FusionKind::SummedResults).key.format;
            let kind = OpKind::Dot { over: vec![dim], result: DType::F32, format };
            terms.push(builder.single(kind, &[joined, map[members[0].weight]]));
        }
        builder.span = span;
        terms[1..].iter().fold(terms[0], |total, &term| builder.map(Func::Add, [total, term]))
    }
}
