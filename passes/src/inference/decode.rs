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
    Attention, Block, Builder, Comparison, DType, Dim, Func, Function, Input, Loop, Op, OpKind,
    Program, Reduction, Span, Type, Value, ValueMap,
};

/// How much one run takes, and how much the cache has room for.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub tokens: u64,
    pub context: u64,
}

pub struct Cached {
    /// `(inputs, weights, cache) -> (cache, results)`.
    pub function: Function,
    pub caches: usize,
    /// These stand for the batch and the sequence.
    pub row: Dim,
    pub tokens: Dim,
}

/// The error is the place of an op that mixes tokens, and is not causal attention.
pub fn derive(source: &Function, program: &mut Program, stretch: Stretch) -> Result<Cached, Span> {
    let sizes = [("row", 1), ("tokens", stretch.tokens), ("context", stretch.context)];
    let [row, tokens, context] = sizes.map(|(name, size)| program.dims.add(name, size));
    let (mut builder, mut map) = (Builder::default(), ValueMap::default());
    let (inputs, weights) = source.body.params.split_at(Input::ALL.len());
    for (input, &old) in Input::ALL.iter().zip(inputs) {
        map.insert(old, builder.input(input.ty(row, tokens)));
    }
    weights.iter().for_each(|&old| map.insert(old, builder.input(source.ty(old).clone())));
    let old_positions = inputs[Input::Positions as usize];
    let positions = builder.reduce(Reduction::Min, map[old_positions], &[row]);
    let start = builder.reduce(Reduction::Min, positions, &[tokens]);
    let mut pass = Deriver {
        source,
        old_positions,
        batch: program.batch,
        seq: program.seq,
        row,
        tokens,
        context,
        positions,
        start,
        builder,
        map,
        loops: Vec::new(),
        caches: Vec::new(),
    };
    let additions = pass.block(&source.body)?;
    let caches = std::mem::take(&mut pass.caches).into_iter().zip(additions);
    let mut results = caches.map(|(cache, added)| pass.append(cache, added)).collect_vec();
    let caches = results.len();
    results.extend(source.body.results.iter().map(|&result| pass.on_tokens(pass.map[result])));
    Ok(Cached { function: pass.builder.finish(results), caches, row, tokens })
}

struct Deriver<'a> {
    source: &'a Function,
    old_positions: Value,
    batch: Dim,
    seq: Dim,
    row: Dim,
    tokens: Dim,
    context: Dim,
    /// Of `[tokens]`, and the first of them.
    positions: Value,
    start: Value,
    builder: Builder,
    map: ValueMap,
    /// The open loops, outermost first.
    loops: Vec<Dim>,
    caches: Vec<Value>,
}

impl Deriver<'_> {
    /// Returns what the block adds to each cache that it reads. Loops stack only these additions,
    /// so that each cache is written once, in place.
    fn block(&mut self, block: &Block) -> Result<Vec<Value>, Span> {
        let mut additions = Vec::new();
        for op in &block.ops {
            self.builder.span = op.span;
            let results = match &op.kind {
                OpKind::Loop(repeat) => self.repeat(op, repeat, &mut additions)?,
                OpKind::Attention(attention)
                    if attention.causal && op.operands[3] == self.old_positions =>
                {
                    let [query, key, value] =
                        [0, 1, 2].map(|at| self.on_tokens(self.map[op.operands[at]]));
                    additions.extend([key, value]);
                    let [keys, values] = [key, value].map(|added| self.so_far(added, attention));
                    vec![self.attend(attention, query, keys, values)]
                }
                _ => self.each_token(op)?,
            };
            for (&old, new) in op.results.iter().zip(results) {
                self.builder.bind(self.source, old, new, &mut self.map);
            }
        }
        Ok(additions)
    }

    fn repeat(
        &mut self,
        op: &Op,
        repeat: &Loop,
        additions: &mut Vec<Value>,
    ) -> Result<Vec<Value>, Span> {
        let mut operands = self.map.all(&op.operands);
        operands[..repeat.carried].iter_mut().for_each(|value| *value = self.on_tokens(*value));
        self.builder.begin_copy_of_loop(self.source, repeat, &operands, &mut self.map);
        self.loops.push(repeat.dim);
        let added = self.block(&repeat.body)?;
        self.loops.pop();
        let yielded = self.map.all(&repeat.body.results);
        let [carried, stacked, summed] = repeat.split(&yielded);
        let carried = carried.iter().map(|&value| self.on_tokens(value)).collect_vec();
        let mut results = self.builder.end_loop(&carried, &[&added, stacked].concat(), summed);
        additions.extend(results.drain(carried.len()..carried.len() + added.len()));
        Ok(results)
    }

    fn each_token(&mut self, op: &Op) -> Result<Vec<Value>, Span> {
        let operands = self.map.all(&op.operands);
        let is_of_tokens = |&value: &Value| {
            [self.row, self.tokens].iter().any(|&dim| self.builder.ty(value).has(dim))
        };
        if !operands.iter().any(is_of_tokens) {
            return Ok(self.builder.op(op.kind.clone(), &operands));
        }
        let types = self.source.types(&op.operands);
        let reached = [op.kind.mixed_dims(&types), op.kind.summed_dims(&types).concat()].concat();
        if reached.contains(&self.batch) || reached.contains(&self.seq) {
            return Err(op.span);
        }
        let kind = match &op.kind {
            OpKind::Broadcast(dims) => OpKind::Broadcast(self.renamed(dims)),
            other => other.clone(),
        };
        let operands = operands.into_iter().map(|value| self.on_tokens(value)).collect_vec();
        Ok(self.builder.op(kind, &operands))
    }

    fn renamed(&self, dims: &[Dim]) -> Vec<Dim> {
        let rename = |&dim: &Dim| match dim {
            _ if dim == self.batch => self.row,
            _ if dim == self.seq => self.tokens,
            _ => dim,
        };
        dims.iter().map(rename).collect()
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

    /// Declares a cache, and gives this layer's part of it with the new keys or values in place.
    fn so_far(&mut self, added: Value, attention: &Attention) -> Value {
        let ty = self.builder.ty(added);
        let heads = ty.dims_except(&[self.row, self.tokens, attention.over]);
        let features = ty.has(attention.over).then_some(attention.over);
        let dims = [&self.loops[..], &[self.row], &heads, &[self.context], features.as_slice()];
        let cache = self.builder.input(Type::new(ty.dtype, dims.concat()));
        self.caches.push(cache);
        let layer = self.loops.iter().fold(cache, |stack, &dim| self.builder.slice(stack, dim));
        self.append(layer, added)
    }

    fn append(&mut self, cache: Value, added: Value) -> Value {
        let kind = OpKind::Overwrite { dim: self.context, part: self.tokens };
        self.builder.single(kind, &[cache, added, self.start])
    }

    /// The scores have a row for each new token, so they are small enough to hold whole.
    fn attend(&mut self, attention: &Attention, query: Value, keys: Value, values: Value) -> Value {
        let (builder, context) = (&mut self.builder, self.context);
        let with = |builder: &mut Builder, func, value, constant: f64| {
            let constant = builder.constant_like(constant, value);
            builder.map(func, [value, constant])
        };
        let product = builder.single(OpKind::Dot(vec![attention.over], DType::F32), &[query, keys]);
        let mut scores = with(builder, Func::Mul, product, attention.scale.get());
        if let Some(cap) = attention.soft_cap {
            let ratio = with(builder, Func::Div, scores, cap.get());
            let squashed = builder.map(Func::Tanh, [ratio]);
            scores = with(builder, Func::Mul, squashed, cap.get());
        }
        let key_positions = builder.single(OpKind::Iota(context), &[]);
        let distance = builder.map(Func::Sub, [self.positions, key_positions]);
        let mut is_visible = with(builder, Func::Compare(Comparison::Ge), distance, 0.0);
        if let Some(window) = attention.window {
            let is_near = with(builder, Func::Compare(Comparison::Lt), distance, window.into());
            is_visible = builder.map(Func::And, [is_visible, is_near]);
        }
        let hidden = builder.constant(f64::NEG_INFINITY, DType::F32);
        let scores = builder.map(Func::Select, [is_visible, scores, hidden]);

        let largest = builder.reduce(Reduction::Max, scores, &[context]);
        let shifted = builder.map(Func::Sub, [scores, largest]);
        let weights = builder.map(Func::Exp, [shifted]);
        let total = builder.reduce(Reduction::Sum, weights, &[context]);
        let dtype = builder.ty(query).dtype;
        let weights = builder.cast(weights, dtype);
        let weighted = builder.single(OpKind::Dot(vec![context], DType::F32), &[weights, values]);
        let output = builder.map(Func::Div, [weighted, total]);
        builder.cast(output, dtype)
    }
}
