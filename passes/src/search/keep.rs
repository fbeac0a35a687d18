//! What a layer could keep for the backward pass, and the names by which a plan asks for it.

use std::collections::HashSet;
use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{Block, Func, Function, Op, OpKind, Program, Reduction, Remat, Schema, Value};

use crate::cost::op_and_body_flops;
use crate::scan;

/// More groups than this are kept only all together.
const MOST_GROUPS: usize = 8;

/// Names attention's output `attention`, a scan's `scan`, and a matmul's result by the path of its weight.
pub fn name_results(function: &mut Function, schema: &Schema) {
    let weights = function.weight_slices();
    let path = |&index: &usize| Rc::from(&*schema.declared_in(&schema.weights[index]).path);
    let Function { values, body, .. } = function;
    body.walk(&mut |op| {
        let name = match &op.kind {
            OpKind::Attention(_) => Some(Rc::from("attention")),
            OpKind::Loop(it) if it.kind.is_of_a_scan() => Some(Rc::from(scan::NAME)),
            kind if kind.multiplies_over().is_some() => {
                op.operands.iter().find_map(|it| weights.get(it)).map(path)
            }
            _ => None,
        };
        let names = &mut values[op.results[0].index()].names;
        names.extend(name.filter(|name| !names.contains(name)));
    });
}

/// A bit for each of the [`Groups`] that is kept. A subset is less than its superset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Keep(u32);

impl Keep {
    pub const NOTHING: Self = Self(0);

    pub fn has(self, group: usize) -> bool {
        self.0 >> group & 1 == 1
    }

    pub fn toggled(self, group: usize) -> Self {
        Self(self.0 ^ 1 << group)
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Results that are worth keeping only together, because one fused op would recompute them all.
pub struct Group {
    names: Vec<Rc<str>>,
    /// The source's own names for them too.
    aliases: Vec<Rc<str>>,
    pub results: HashSet<Value>,
    /// The products that each element saves.
    worth: u64,
}

/// The most worth keeping first.
pub struct Groups(pub Vec<Group>);

impl Groups {
    pub fn of(program: &Program) -> Self {
        let mut named = program.clone();
        name_results(&mut named.forward, &named.schema);
        let mut groups: Vec<Group> = Vec::new();
        named.forward.body.walk(&mut |op| {
            for found in op.body().into_iter().flat_map(|body| groups_in(&named, body)) {
                // Layers that run by turns have the same names.
                match groups.iter_mut().find(|group| group.names == found.names) {
                    Some(group) => group.results.extend(found.results),
                    None => groups.push(found),
                }
            }
        });
        groups.sort_by_key(|group| std::cmp::Reverse(group.worth));
        groups.truncate(MOST_GROUPS);
        Self(groups)
    }

    fn first(count: usize) -> Keep {
        Keep((1 << count) - 1)
    }

    /// `Remat::None` keeps more than the groups do, and has a bit of its own.
    fn everything(&self) -> Keep {
        Self::first(self.0.len() + 1)
    }

    pub fn is_everything(&self, keep: Keep) -> bool {
        keep == self.everything()
    }

    pub fn names(&self, keep: Keep) -> Vec<String> {
        let kept = self.0.iter().enumerate().filter(|(at, _)| keep.has(*at));
        kept.flat_map(|(_, group)| &group.names).map(|name| name.to_string()).unique().collect()
    }

    pub fn remat(&self, keep: Keep) -> Remat {
        match keep {
            Keep::NOTHING => Remat::Full,
            _ if keep == self.everything() => Remat::None,
            _ => Remat::Keep(self.names(keep)),
        }
    }

    /// The nearest to what a user wrote.
    pub fn kept_by(&self, remat: &Remat) -> Keep {
        let Remat::Keep(names) = remat else {
            return if *remat == Remat::None { self.everything() } else { Keep::NOTHING };
        };
        let is_named =
            |group: &Group| group.aliases.iter().any(|it| names.contains(&it.to_string()));
        Keep(self.0.iter().positions(is_named).map(|at| 1 << at).sum())
    }

    /// From everything to nothing, a group at a time.
    pub fn ladder(&self) -> Vec<Keep> {
        let partial = (0..self.0.len().max(1)).rev().map(Self::first);
        [self.everything()].into_iter().chain(partial).collect()
    }

    pub fn all(&self) -> Vec<Keep> {
        (0..=Self::first(self.0.len()).0).map(Keep).chain([self.everything()]).collect()
    }

    /// With one group more or less.
    pub fn beside(&self, keep: Keep) -> Vec<Keep> {
        let all_groups = Self::first(self.0.len());
        if keep == self.everything() {
            return vec![all_groups];
        }
        let toggled = (0..self.0.len()).map(|at| keep.toggled(at));
        toggled.chain((keep == all_groups).then(|| self.everything())).collect()
    }
}

fn groups_in(program: &Program, body: &Block) -> Vec<Group> {
    let (function, unread) = (&program.forward, only_summed(body));
    let names = |op: &Op| &function.info(op.results[0]).names;
    let worth = |op: &Op| match &op.kind {
        kind if let Some(over) = kind.multiplies_over() => Some(program.schema.dims.product(over)),
        OpKind::Attention(it) => Some(
            program
                .schema
                .dims
                .size(it.along)
                .min(it.window.map_or(u64::MAX, |it| 2 * u64::from(it))),
        ),
        OpKind::Loop(it) if it.is_scan_along(program.schema.seq) => {
            let Schema { dims, .. } = &program.schema;
            let kept = op.results.iter().map(|&it| dims.product(&function.ty(it).dims) as f64);
            Some((op_and_body_flops(function, dims, op, true) / 2.0 / kept.sum::<f64>()) as u64)
        }
        _ => None,
    };
    let is_activation = |value: &&Value| function.ty(**value).has(program.schema.batch);
    let costly = body.ops.iter().filter(|op| worth(op).is_some() && !names(op).is_empty());
    let costly = costly.filter(|op| !unread.contains(&op.results[0]));
    let input = |op: &&Op| (op.operands.iter().find(is_activation).copied(), op.operands.len());
    let by_input = costly.into_group_map_by(input).into_iter().sorted_by_key(|&(input, _)| input);
    let group = |(_, ops): (_, Vec<&Op>)| Group {
        names: ops.iter().filter_map(|op| names(op).last().cloned()).collect(),
        aliases: ops.iter().flat_map(|op| names(op).clone()).collect(),
        results: ops.iter().map(|op| op.results[0]).collect(),
        worth: ops.iter().filter_map(|op| worth(op)).max().unwrap_or(0),
    };
    by_input.map(group).collect()
}

/// The values that are only added into a layer's result, and that no gradient therefore reads.
pub fn only_summed(body: &Block) -> HashSet<Value> {
    let mut read = HashSet::new();
    for op in body.ops.iter().rev() {
        let only_adds =
            matches!(op.kind, OpKind::Map(Func::Add) | OpKind::Reduce(Reduction::Sum, _));
        if !only_adds || read.contains(&op.results[0]) {
            read.extend(op.inputs());
        }
    }
    body.ops.iter().map(|op| op.results[0]).filter(|value| !read.contains(value)).collect()
}
