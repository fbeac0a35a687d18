//! Derives cached decoding: the model on a few consecutive tokens of one document in each row.
//!
//! ```text
//! attention(q, k, v, along: seq)   ->   softmax(q . (keys so far, k)) . (values so far, v)
//! ```
//!
//! Scans and delays keep their [state](super::recurrence). Every other op on tokens must treat each alone, and so only changes its dimensions. A tensor
//! that has the sequence but does not depend on the tokens is read at their positions.

use std::collections::hash_map::Entry;

use itertools::Itertools;
use palmc_ir::{
    Attention, AttentionOperands, Block, Builder, Comparison, DType, Dim, Dims, Edge, Func,
    Function, Input, Loop, Op, OpKind, Origin, Reduction, Rewrite, Role, Schema, Span, Type, Value,
    ValueMap,
};
use rustc_hash::FxHashMap;

use super::narrow::{Finder, Term, Terms, Widening};
use super::ring::{Arrivals, Ring};
use super::softmax::{self, Keys};
use crate::scan::halo::{self, Extended};

/// How much one run takes, and how much the cache has room for.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub tokens: u64,
    /// Whether it takes only the row that [`Input::Row`] names.
    pub takes_one_row: bool,
    pub rows: u64,
    pub context: u64,
}

pub struct Cached {
    /// `(cache, weights, inputs) -> (cache, results)`.
    pub step: Function,
    /// For each buffer of the cache.
    pub contents: Vec<Holds>,
}

#[derive(Clone, Copy)]
pub enum Holds {
    /// Something of each token, for the layers that have this window.
    Tokens { window: Option<u32> },
    /// What each run replaces.
    State,
}

/// Leaves the schema with the rows and the tokens of one run. The error is the place of an op that mixes
/// tokens, and that no cache can serve.
pub fn derive(source: &Function, schema: &mut Schema, stretch: Stretch) -> Result<Cached, Span> {
    let Schema { dims, batch, seq, .. } = schema;
    let [all_rows, one_row] =
        [stretch.rows, 1].map(|size| dims.add_from(Origin::Excerpt(*batch), "row", size));
    let row = if stretch.takes_one_row && stretch.rows > 1 { one_row } else { all_rows };
    let tokens = dims.add_from(Origin::Excerpt(*seq), "tokens", stretch.tokens);
    let mut rings = FxHashMap::default();
    source.body.walk(&mut |op| {
        let Some(&Attention { window, .. }) = op.kind.attention() else { return };
        let size = window.map_or(stretch.context, |window| stretch.context.min(window.into()));
        rings.entry(window).or_insert_with(|| Ring {
            dim: dims.add("context", size),
            size,
            wraps: size < stretch.context,
        });
    });
    let recent = dims.add("recent", stretch.tokens);
    let (mut builder, mut map) = (Builder::default(), ValueMap::default());
    for (role, old) in source.params() {
        let ty = if let Role::Input(input) = role {
            input.ty(row, tokens)
        } else {
            source.ty(old).clone()
        };
        map.insert(old, builder.param(role, ty));
    }
    let old_positions = source.param(Input::Positions).expect("a model takes every input");
    // One row's place is a scalar.
    let alone = Vec::from_iter((dims.size(row) == 1).then_some(row));
    let positions = builder.reduce(Reduction::Min, map[old_positions], &alone);
    let start = builder.reduce(Reduction::Min, positions, &[tokens]);
    let documents = map[source.param(Input::Documents).expect("a model takes every input")];
    let end = end_of_tokens(&mut builder, documents, start);
    let chosen_row =
        (row != all_rows).then(|| builder.param(Input::Row, Input::Row.ty(row, tokens)));
    let arrivals = Arrivals { dim: tokens, is_single: stretch.tokens == 1, start, end };
    let mut pass = Deriver {
        source,
        definitions: &source.definitions(),
        dims,
        old_positions,
        batch: std::mem::replace(batch, row),
        seq: std::mem::replace(seq, tokens),
        row,
        all_rows,
        chosen_row,
        tokens,
        rings,
        recent,
        positions,
        start,
        end,
        use_counts: source.use_counts(),
        reaches: halo::reaches(source),
        extended: FxHashMap::default(),
        builder,
        map,
        loops: Vec::new(),
        caches: Vec::new(),
        additions: Vec::new(),
        refused: None,
    };
    pass.block(&source.body);
    if let Some(span) = pass.refused {
        return Err(span);
    }
    let caches = pass.caches.iter().zip_eq(&pass.additions).map(|(cache, &added)| {
        let taken = match cache.holds {
            Holds::Tokens { window } => {
                pass.rings[&window].append(&mut pass.builder, cache.taken, added, arrivals)
            }
            Holds::State => added,
        };
        let put_back = OpKind::Overwrite { dim: all_rows, part: row };
        chosen_row
            .map_or(taken, |chosen| pass.builder.single(put_back, &[cache.whole, taken, chosen]))
    });
    let mut results = (0..).map(Role::Cache).zip(caches).collect_vec();
    results.extend(source.results().map(|(role, result)| (role, pass.on_tokens(pass.map[result]))));
    let contents = pass.caches.iter().map(|cache| cache.holds).collect();
    Ok(Cached { step: pass.builder.finish(results), contents })
}

/// The position at which a stretch's padding starts.
fn end_of_tokens(builder: &mut Builder, documents: Value, start: Value) -> Value {
    let dims = builder.ty(documents).dims_except(&builder.ty(start).dims);
    let padding = builder.constant(0.0, DType::I32);
    let is_token = builder.map(Func::Compare(Comparison::Ne), [documents, padding]);
    let ones = builder.cast(is_token, DType::I32);
    let count = builder.reduce(Reduction::Sum, ones, &dims);
    builder.map(Func::Add, [start, count])
}

struct Cache {
    whole: Value,
    /// The rows of it that the run takes.
    taken: Value,
    holds: Holds,
}

pub(super) struct Deriver<'a> {
    pub source: &'a Function,
    pub use_counts: Vec<u32>,
    definitions: &'a [Option<&'a Op>],
    pub dims: &'a mut Dims,
    old_positions: Value,
    pub batch: Dim,
    pub seq: Dim,
    /// The rows of the run, and those of the cache. If they differ, the run has the chosen one.
    pub row: Dim,
    all_rows: Dim,
    chosen_row: Option<Value>,
    pub tokens: Dim,
    /// For each window that a layer has.
    rings: FxHashMap<Option<u32>, Ring>,
    /// The new tokens, as keys.
    recent: Dim,
    /// Those of the tokens, the first in each row, and that at which its padding starts.
    positions: Value,
    pub start: Value,
    pub end: Value,
    /// For each tensor that is delayed: by how much at most, and the same behind its cached tail.
    pub reaches: FxHashMap<Value, u64>,
    pub extended: FxHashMap<Value, Extended>,
    pub builder: Builder,
    pub map: ValueMap,
    /// The open loops, outermost first.
    loops: Vec<Dim>,
    caches: Vec<Cache>,
    /// What the open block adds to each cache that it reads. Loops stack only these additions, so
    /// that each cache is written once, in place.
    pub additions: Vec<Value>,
    pub refused: Option<Span>,
}

impl<'a> Rewrite<'a> for Deriver<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        let results =
            self.with_cache(op).or_else(|| self.delay(op)).unwrap_or_else(|| self.each_token(op));
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Carried { .. } => self.on_tokens(self.map[old]),
            Edge::Sliced(scan) if scan.is_scan_along(self.seq) => self.on_tokens(self.map[old]),
            Edge::Sliced(_) | Edge::Stacked | Edge::Summed => self.map[old],
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, &mut self.map);
    }

    fn header(&self, repeat: &Loop) -> Loop {
        let dim = if repeat.is_scan_along(self.seq) { self.tokens } else { repeat.dim };
        Loop { dim, ..repeat.header() }
    }

    fn opening(&mut self, _: &'a Op, repeat: &'a Loop, initial: &mut Vec<Value>) {
        if repeat.is_scan_along(self.seq) {
            initial.iter_mut().for_each(|first| *first = self.resumed(*first));
        }
    }

    fn block(&mut self, block: &'a Block) {
        for op in &block.ops {
            match &op.kind {
                OpKind::Loop(repeat) if self.cannot_follow(op, repeat) => self.refuse_loop(op),
                OpKind::Loop(scan) if scan.is_scan_along(self.seq) => {
                    self.any_op(op);
                    self.additions.extend(self.map.all(&op.results[..scan.carried]));
                }
                _ => self.any_op(op),
            }
        }
    }

    fn body(&mut self, repeat: &'a Loop) -> Vec<Value> {
        let outer = std::mem::take(&mut self.additions);
        self.loops.push(repeat.dim);
        self.block(&repeat.body);
        self.loops.pop();
        std::mem::replace(&mut self.additions, outer)
    }

    fn closed(&mut self, stacks: Vec<Value>) {
        self.additions.extend(stacks);
    }
}

impl Deriver<'_> {
    /// Nothing unless the op is causal attention along the sequence.
    fn with_cache(&mut self, op: &Op) -> Option<Vec<Value>> {
        let attention = op.kind.attention().filter(|attention| attention.causal)?;
        let AttentionOperands { query, key, value, places, .. } =
            AttentionOperands::of(op.operands.clone());
        (places.position == self.old_positions).then_some(())?;
        Some(self.attend(attention, [query, key, value]).into())
    }

    pub fn is_of_tokens(&self, value: Value) -> bool {
        [self.row, self.tokens].iter().any(|&dim| self.builder.ty(value).has(dim))
    }

    fn each_token(&mut self, op: &Op) -> Vec<Value> {
        let operands = self.map.all(&op.operands);
        if !operands.iter().any(|&it| self.is_of_tokens(it)) {
            return self.builder.op(op.kind.clone(), &operands);
        }
        let declaration = self.source.declaration(op);
        let mut reached = declaration.summed().chain(declaration.mixed.iter().copied());
        if reached.any(|dim| dim == self.batch || dim == self.seq) {
            // The copy goes on to its end, and is then thrown away.
            self.refused.get_or_insert(op.span);
        }
        let kind = op.kind.renamed(|dim| match dim {
            _ if dim == self.batch => self.row,
            _ if dim == self.seq => self.tokens,
            _ => dim,
        });
        let operands = operands.into_iter().map(|value| self.on_tokens(value)).collect_vec();
        self.builder.op(kind, &operands)
    }

    /// A value without the whole batch and sequence.
    pub fn on_tokens(&mut self, mut value: Value) -> Value {
        // No text may depend on the row that it is given.
        let first_row = self.builder.zeros(DType::I32, &[self.row]);
        for (dim, indices) in [(self.batch, first_row), (self.seq, self.positions)] {
            if self.builder.ty(value).has(dim) {
                value = self.builder.single(OpKind::Lookup(dim), &[value, indices]);
            }
        }
        value
    }

    /// Declares a cache of the new tokens' values, and gives this layer's part of it.
    fn cached(&mut self, added: Value, features: &[Dim], window: Option<u32>) -> Value {
        let ty = self.builder.ty(added);
        let heads = ty.dims_except(&[&[self.row, self.tokens], features].concat());
        let (dtype, ring) = (ty.dtype, self.rings[&window].dim);
        self.additions.push(added);
        self.declare_cache(
            dtype,
            &[&heads, &[ring][..], features].concat(),
            Holds::Tokens { window },
        )
    }

    /// Gives this layer's part of it. `own` are the dimensions of one row.
    pub fn declare_cache(&mut self, dtype: DType, own: &[Dim], holds: Holds) -> Value {
        let dims = |rows| [&self.loops[..], &[rows], own].concat();
        let whole = self
            .builder
            .param(Role::Cache(self.caches.len()), Type::new(dtype, dims(self.all_rows)));
        let taken = self.chosen_row.map_or(whole, |chosen| {
            let picked = self.builder.single(OpKind::Pick(self.all_rows), &[whole, chosen]);
            let from = Vec::from_iter(own.first().copied());
            let with_row = OpKind::Reshape { to: [&[self.row], &from[..]].concat(), from };
            self.builder.single(with_row, &[picked])
        });
        self.caches.push(Cache { whole, taken, holds });
        self.loops.iter().fold(taken, |stack, &dim| self.builder.slice(stack, dim))
    }

    /// The cache and the new keys are attended to apart. To put those in the cache first, XLA would
    /// copy all of it for each token.
    fn attend(&mut self, attention: &Attention, old: [Value; 3]) -> [Value; 2] {
        let [query, key, value] = old.map(|it| self.on_tokens(self.map[it]));
        let heads = self.source.ty(old[0]).dims_except(&[attention.over]);
        let (function, tokens) = (self.source, [self.batch, self.seq]);
        let finder =
            Finder { function, definitions: self.definitions, dims: self.dims, tokens, heads };
        let terms = finder.narrowest(old[1], old[2], attention.over);
        let keys =
            [self.earlier(attention, query, &terms), self.recent(attention, [query, key, value])];
        let dtype = self.builder.ty(query).dtype;
        softmax::attend(&mut self.builder, attention, (dtype, self.positions), keys)
    }

    fn earlier(&mut self, attention: &Attention, query: Value, terms: &Terms) -> Keys {
        let mut caches = FxHashMap::default();
        for term in terms.keys.iter().chain([&terms.value]) {
            if let Entry::Vacant(entry) = caches.entry(term.cached) {
                let added = self.on_tokens(self.map[term.cached]);
                let added = self.builder.broadcast(added, &[self.row, self.tokens]);
                let added = self.builder.cast(added, self.builder.ty(query).dtype);
                entry.insert(self.cached(added, term.cached_features(), attention.window));
            }
        }
        let parts = terms.cut.clone().map_or(vec![query], |cut| self.builder.op(cut, &[query]));
        let products = terms.keys.iter().zip_eq(parts).map(|(term, mut part)| {
            let dtype = self.builder.ty(part).dtype;
            if let Some(matrix) = self.matrix(term, dtype) {
                let narrowed = self
                    .builder
                    .single(OpKind::dot(term.features.clone(), DType::F32), &[part, matrix]);
                part = self.builder.cast(narrowed, dtype);
            }
            let kind = OpKind::dot(term.cached_features().to_vec(), DType::F32);
            self.builder.single(kind, &[part, caches[&term.cached]])
        });
        let products = products.collect_vec().into_iter();
        let product =
            products.reduce(|a, b| self.builder.map(Func::Add, [a, b])).expect("a key has a part");

        let ring = self.rings[&attention.window];
        let matrix = self.matrix(&terms.value, self.builder.ty(query).dtype);
        Keys {
            along: ring.dim,
            positions: ring.positions(&mut self.builder, self.start),
            product,
            values: caches[&terms.value.cached],
            widening: matrix.map(|matrix| (matrix, terms.value.cached_features().to_vec())),
        }
    }

    fn matrix(&mut self, term: &Term, dtype: DType) -> Option<Value> {
        let Widening { matrix, steps, .. } = term.widening.as_ref()?;
        let matrix = steps.iter().fold(self.map[*matrix], |matrix, (kind, result)| {
            self.builder.op(kind.clone(), &[matrix])[*result]
        });
        Some(self.builder.cast(matrix, dtype))
    }

    fn recent(&mut self, attention: &Attention, [query, key, value]: [Value; 3]) -> Keys {
        let [keys, values] = [key, value].map(|it| self.as_recent(it));
        let offsets = self.builder.single(OpKind::Iota(self.recent), &[]);
        let positions = self.builder.map(Func::Add, [offsets, self.start]);
        let product =
            self.builder.single(OpKind::dot(vec![attention.over], DType::F32), &[query, keys]);
        Keys { along: self.recent, positions, product, values, widening: None }
    }

    /// The new keys or values, along a dimension of their own.
    fn as_recent(&mut self, added: Value) -> Value {
        let ty = self.builder.ty(added).clone();
        let dims = ty.dims.iter().map(|&dim| if dim == self.tokens { self.recent } else { dim });
        let empty = self.builder.zeros(ty.dtype, &dims.collect_vec());
        let start = self.builder.constant(0.0, DType::I32);
        let kind = OpKind::Overwrite { dim: self.recent, part: self.tokens };
        self.builder.single(kind, &[empty, added, start])
    }
}
