//! Derives cached decoding: the model on a few consecutive tokens of one document.
//!
//! ```text
//! attention(q, k, v, along: seq)   ->   softmax(q . (keys so far, k)) . (values so far, v)
//! ```
//!
//! Every other op on tokens must treat each alone, and so only changes its dimensions. A tensor
//! that has the sequence but does not depend on the tokens is read at their positions.

use itertools::Itertools;
use palmc_ir::{
    Attention, AttentionOperands, Builder, Comparison, DType, Dim, Edge, Func, Function, Input,
    Loop, Op, OpKind, Origin, Reduction, Rewrite, Role, Schema, Span, Type, Value, ValueMap,
};

use super::softmax::{self, Keys};

/// How much one run takes, and how much the cache has room for.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub tokens: u64,
    pub context: u64,
}

/// Gives `(cache, weights, inputs) -> (cache, results)`, and leaves the schema with one row of so many
/// tokens. The error is the place of an op that mixes tokens, and is not causal attention.
pub fn derive(source: &Function, schema: &mut Schema, stretch: Stretch) -> Result<Function, Span> {
    let Schema { dims, batch, seq, .. } = schema;
    let row = dims.add_from(Origin::Excerpt(*batch), "row", 1);
    let tokens = dims.add_from(Origin::Excerpt(*seq), "tokens", stretch.tokens);
    let context = dims.add("context", stretch.context);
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
    let positions = builder.reduce(Reduction::Min, map[old_positions], &[row]);
    let start = builder.reduce(Reduction::Min, positions, &[tokens]);
    let mut pass = Deriver {
        source,
        old_positions,
        batch: std::mem::replace(batch, row),
        seq: std::mem::replace(seq, tokens),
        row,
        tokens,
        context,
        recent,
        positions,
        start,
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
    let caches =
        std::mem::take(&mut pass.caches).into_iter().zip_eq(std::mem::take(&mut pass.additions));
    let caches = caches.map(|(cache, added)| pass.append(cache, added));
    let mut results = (0..).map(Role::Cache).zip(caches).collect_vec();
    results.extend(source.results().map(|(role, result)| (role, pass.on_tokens(pass.map[result]))));
    Ok(pass.builder.finish(results))
}

struct Deriver<'a> {
    source: &'a Function,
    old_positions: Value,
    batch: Dim,
    seq: Dim,
    row: Dim,
    tokens: Dim,
    context: Dim,
    /// The new tokens, as keys.
    recent: Dim,
    /// Of `[tokens]`, and the first of them.
    positions: Value,
    start: Value,
    builder: Builder,
    map: ValueMap,
    /// The open loops, outermost first.
    loops: Vec<Dim>,
    caches: Vec<Value>,
    /// What the open block adds to each cache that it reads. Loops stack only these additions, so
    /// that each cache is written once, in place.
    additions: Vec<Value>,
    refused: Option<Span>,
}

impl<'a> Rewrite<'a> for Deriver<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.builder
    }

    fn op(&mut self, op: &Op) {
        let results = self.with_cache(op).unwrap_or_else(|| self.each_token(op));
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Carried { .. } => self.on_tokens(self.map[old]),
            Edge::Sliced(_) | Edge::Stacked | Edge::Summed => self.map[old],
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, &mut self.map);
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
        let [query, key, value] = [query, key, value].map(|it| self.on_tokens(self.map[it]));
        self.additions.extend([key, value]);
        Some(self.attend(attention, query, [key, value]).into())
    }

    fn each_token(&mut self, op: &Op) -> Vec<Value> {
        let operands = self.map.all(&op.operands);
        let is_of_tokens = |&value: &Value| {
            [self.row, self.tokens].iter().any(|&dim| self.builder.ty(value).has(dim))
        };
        if !operands.iter().any(is_of_tokens) {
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
    fn on_tokens(&mut self, mut value: Value) -> Value {
        let first_row = self.builder.single(OpKind::Iota(self.row), &[]);
        for (dim, indices) in [(self.batch, first_row), (self.seq, self.positions)] {
            if self.builder.ty(value).has(dim) {
                value = self.builder.single(OpKind::Lookup(dim), &[value, indices]);
            }
        }
        value
    }

    /// Declares a cache, and gives this layer's part of it.
    fn cached(&mut self, added: Value, attention: &Attention) -> Value {
        let ty = self.builder.ty(added);
        let heads = ty.dims_except(&[self.row, self.tokens, attention.over]);
        let features = ty.has(attention.over).then_some(attention.over);
        let dims = [&self.loops[..], &[self.row], &heads, &[self.context], features.as_slice()];
        let cache =
            self.builder.param(Role::Cache(self.caches.len()), Type::new(ty.dtype, dims.concat()));
        self.caches.push(cache);
        self.loops.iter().fold(cache, |stack, &dim| self.builder.slice(stack, dim))
    }

    fn append(&mut self, cache: Value, added: Value) -> Value {
        let kind = OpKind::Overwrite { dim: self.context, part: self.tokens };
        self.builder.single(kind, &[cache, added, self.start])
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

    /// The cache and the new keys are attended to apart. To put those in the cache first, XLA would
    /// copy all of it for each token.
    fn attend(&mut self, attention: &Attention, query: Value, added: [Value; 2]) -> [Value; 2] {
        let [keys, values] = added.map(|it| self.cached(it, attention));
        let positions = self.builder.single(OpKind::Iota(self.context), &[]);
        let is_filled = self.builder.map(Func::Compare(Comparison::Lt), [positions, self.start]);
        let earlier =
            Keys { along: self.context, positions, is_filled: Some(is_filled), keys, values };

        let [keys, values] = added.map(|it| self.as_recent(it));
        let offsets = self.builder.single(OpKind::Iota(self.recent), &[]);
        let positions = self.builder.map(Func::Add, [offsets, self.start]);
        let recent = Keys { along: self.recent, positions, is_filled: None, keys, values };
        softmax::attend(&mut self.builder, attention, (query, self.positions), [earlier, recent])
    }
}
