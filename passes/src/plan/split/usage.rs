//! How a program uses each dimension, read from its ops' declarations and never from names.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{Block, Dim, Function, Loop, Op, OpKind, Program, Schema, Span, Work};
use rustc_hash::FxHashMap;

use crate::cost::op_flops;

/// All the dimensions that the source calls by one name are split alike. The first stands for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub Dim);

/// Why no plan may choose to split a dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The batch or the sequence, which the mesh alone decides.
    Tokens,
    /// A loop runs over it, or it lies within one step of a scan.
    Layers,
    /// A matmul or attention needs all of it. Only fsdp may split it, since that gathers it again.
    NeededWhole,
    OneIndex,
}

/// An op, and how often a step's forward pass runs it.
pub struct Site {
    pub op: Op,
    pub times: f64,
    pub work: Work,
    /// Those of its operands and results.
    pub dims: Vec<Dim>,
    pub whole: Vec<Dim>,
    pub summed: Vec<Dim>,
    /// Of all its runs.
    pub flops: f64,
    /// Whether nothing but the sum that ends its block reads its result.
    pub ends_block: bool,
}

pub struct Usage<'a> {
    pub schema: &'a Schema,
    /// The forward pass, without what nothing reads.
    pub function: Rc<Function>,
    pub sites: Vec<Site>,
    names: FxHashMap<Dim, Name>,
    /// The place of the first op that has each.
    pub first_use: BTreeMap<Name, Span>,
    pub obstacles: BTreeMap<Name, (Obstacle, Span)>,
    /// Those of matmuls, attention and tables, with no obstacle: what `tensor` could split.
    pub candidates: Vec<Name>,
    /// For each of those, the others that one matmul has with it, and where.
    meetings: BTreeMap<Name, BTreeMap<Name, Span>>,
    /// Those along which the tokens look up a table.
    pub table_rows: Vec<Name>,
}

impl<'a> Usage<'a> {
    pub fn of(Program { schema, forward, .. }: &'a Program) -> Self {
        let function = Rc::new(forward.clone().pruned());
        let mut firsts = FxHashMap::default();
        let first = |dim| (dim, *firsts.entry(schema.dims.source_name(dim)).or_insert(Name(dim)));
        let names = schema.dims.all().map(first).collect();
        let (sites, first_use, obstacles, candidates, meetings, table_rows) = Default::default();
        let mut usage = Self {
            schema,
            function: function.clone(),
            sites,
            names,
            first_use,
            obstacles,
            candidates,
            meetings,
            table_rows,
        };
        usage.block(&function.body, 1.0);
        let candidates = std::mem::take(&mut usage.candidates).into_iter().sorted().dedup();
        usage.candidates = candidates.filter(|name| !usage.obstacles.contains_key(name)).collect();
        usage
    }

    fn block(&mut self, block: &Block, times: f64) {
        let (function, Schema { dims: sizes, batch, seq, .. }) =
            (&self.function.clone(), self.schema);
        let only_summed = crate::search::only_summed(block);
        for op in &block.ops {
            let values = op.operands.iter().chain(&op.results);
            let dims = values
                .flat_map(|&it| &function.ty(it).dims)
                .copied()
                .sorted()
                .dedup()
                .collect_vec();
            for &dim in &dims {
                self.first_use.entry(self.names[&dim]).or_insert(op.span);
                if dim == *batch || dim == *seq {
                    self.hinder(dim, Obstacle::Tokens, op);
                }
            }
            if let OpKind::Loop(repeat) = &op.kind {
                self.hinder(repeat.dim, Obstacle::Layers, op);
                self.hinder_within_a_step(op, repeat);
                self.block(&repeat.body, times * repeat.turns(sizes));
                continue;
            }
            let declaration = function.declaration(op);
            let site = Site {
                op: op.clone(),
                times,
                work: declaration.work,
                dims,
                whole: declaration.whole().to_vec(),
                summed: declaration.summed().collect(),
                flops: times * op_flops(function, sizes, op, true),
                ends_block: only_summed.contains(&op.results[0]),
            };
            self.find_candidates(&site);
            self.sites.push(site);
        }
    }

    fn find_candidates(&mut self, site: &Site) {
        let (op, batch) = (&site.op, self.schema.batch);
        let is_table = |it: &Op| {
            it.operands().map(|value| self.function.ty(value).has(batch)) == [false, true]
        };
        let names = site.dims.iter().map(|&dim| self.name(dim)).collect_vec();
        if site.work.is_heavy() {
            site.whole.iter().for_each(|&dim| self.hinder(dim, Obstacle::NeededWhole, op));
            for (&a, &b) in names.iter().cartesian_product(&names).filter(|(a, b)| a != b) {
                self.meetings.entry(a).or_default().entry(b).or_insert(op.span);
            }
        } else if site.work == Work::Gather && is_table(op) {
            self.table_rows.extend(site.summed.iter().map(|dim| self.names[dim]));
        } else {
            return;
        }
        for &dim in site.dims.iter().filter(|&&dim| self.schema.dims.size(dim) == 1) {
            self.hinder(dim, Obstacle::OneIndex, op);
        }
        self.candidates.extend(names);
    }

    /// What only a scan's step has, such as its chunk, is too small to split.
    fn hinder_within_a_step(&mut self, op: &Op, repeat: &Loop) {
        if !repeat.kind.is_of_a_scan() {
            return;
        }
        let function = self.function.clone();
        let is_outside = |dim: Dim| {
            op.operands.iter().any(|&it| function.ty(it).has(dim))
                || self.schema.declared.iter().any(|it| it.dims.contains(&dim))
        };
        let mut dims = Vec::<Dim>::new();
        repeat.body.walk(&mut |inner| dims.extend(&function.ty(inner.results[0]).dims));
        for dim in dims.into_iter().unique().filter(|&dim| !is_outside(dim)).collect_vec() {
            self.hinder(dim, Obstacle::Layers, op);
        }
    }

    fn hinder(&mut self, dim: Dim, obstacle: Obstacle, op: &Op) {
        self.obstacles.entry(self.names[&dim]).or_insert((obstacle, op.span));
    }

    pub fn name(&self, dim: Dim) -> Name {
        self.names[&dim]
    }

    pub fn text(&self, Name(dim): Name) -> &'a str {
        self.schema.dims.source_name(dim)
    }

    pub fn named(&self, text: &str) -> Option<Name> {
        self.schema.dims.all().find(|&dim| self.schema.dims.source_name(dim) == text).map(Name)
    }

    pub fn size(&self, Name(dim): Name) -> u64 {
        self.schema.dims.size(dim)
    }

    /// The split dimensions that this op needs whole. A reshape from shards to shards needs none.
    pub fn regathered(&self, site: &Site, any_is_split: impl Fn(&[Dim]) -> bool) -> Vec<Name> {
        let keeps_shards = matches!(site.op.kind, OpKind::Reshape { .. })
            && [site.op.operands[0], site.op.results[0]]
                .iter()
                .all(|&value| any_is_split(&self.function.ty(value).dims));
        let split = site.whole.iter().filter(|&&dim| !keeps_shards && any_is_split(&[dim]));
        split.map(|&dim| self.name(dim)).collect()
    }

    /// The place of a matmul that has both.
    pub fn meeting(&self, a: Name, b: Name) -> Option<Span> {
        self.meetings.get(&a)?.get(&b).copied()
    }

    /// Those that some matmul has together with this one.
    pub fn met_by(&self, name: Name) -> impl Iterator<Item = Name> {
        self.meetings.get(&name).into_iter().flat_map(BTreeMap::keys).copied()
    }

    /// The pairs among these that meet, in order.
    pub fn pairs(&self, names: &BTreeSet<Name>) -> Vec<[Name; 2]> {
        let with_later = |&a: &Name| {
            self.met_by(a).filter(move |b| a < *b && names.contains(b)).map(move |b| [a, b])
        };
        names.iter().flat_map(with_later).collect()
    }

    /// The dimensions of one layer of each parameter that has several, with its number of elements.
    pub fn matrices(&self) -> impl Iterator<Item = (&'a [Dim], f64)> {
        let (schema, matrices) = (self.schema, self.schema.params().filter(|it| it.dims.len() > 1));
        matrices.map(move |it| (&it.dims[..], it.elements(&schema.dims) as f64))
    }

    /// How many elements of matrices lie along it.
    pub fn weights_with(&self, name: Name) -> u64 {
        let with =
            self.matrices().filter(|(dims, _)| dims.iter().any(|&dim| self.name(dim) == name));
        with.map(|(_, elements)| elements).sum::<f64>() as u64
    }
}
