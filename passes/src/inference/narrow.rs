//! Finds the narrowest tensors that a layer's keys and values are linear in. Only those are cached,
//! and the matrices that widen them move to the other side of the attention:
//!
//! ```text
//! q . (c @ K)   ->   (q @ K) . c            p . (c @ V)   ->   (p . c) @ V
//! ```
//!
//! So no old token's key is ever made again. Each head then works on all of `c`, which may be more
//! arithmetic, so the choice is the one with the least product of that and the cache's width.

use itertools::Itertools;
use palmc_ir::{Dim, Dims, Func, Function, Op, OpKind, Part, Value};

/// A value, or a part of a key. Its values are those of the function that it was found in.
#[derive(Clone)]
pub struct Term {
    pub cached: Value,
    pub widening: Option<Widening>,
    /// The dimensions that it has and the scores lack.
    pub features: Vec<Dim>,
}

impl Term {
    pub fn cached_features(&self) -> &[Dim] {
        self.widening.as_ref().map_or(&self.features, |widening| &widening.over)
    }
}

#[derive(Clone)]
pub struct Widening {
    pub matrix: Value,
    pub over: Vec<Dim>,
    /// What cut or reshaped the product, and so must do that to the matrix, and which result it took.
    pub steps: Vec<(OpKind, usize)>,
}

#[derive(Clone)]
pub struct Terms {
    pub keys: Vec<Term>,
    /// The op that cuts a query into parts like those of the key, if it has several.
    pub cut: Option<OpKind>,
    pub value: Term,
}

pub struct Finder<'a> {
    pub function: &'a Function,
    pub definitions: &'a [Option<&'a Op>],
    pub dims: &'a Dims,
    /// The batch and the sequence.
    pub tokens: [Dim; 2],
    /// The query's dimensions, but for the one that it shares with each key.
    pub heads: Vec<Dim>,
}

impl Finder<'_> {
    pub fn narrowest(&self, key: Value, value: Value, over: Dim) -> Terms {
        let features = self.function.ty(value).dims_except(&self.heads);
        let keys = [(vec![whole(key, vec![over])], None), self.parts(key, over)];
        let values = [whole(value, features.clone()), self.term(value, features)];
        let choices = keys.into_iter().cartesian_product(values);
        let choices = choices.map(|((keys, cut), value)| Terms { keys, cut, value });
        choices.min_by_key(|terms| self.price(terms)).expect("there are four")
    }

    fn price(&self, terms: &Terms) -> u128 {
        let all = || terms.keys.iter().chain([&terms.value]);
        let cached = all().map(|term| term.cached).unique();
        let width =
            cached.map(|it| self.dims.product(&self.function.ty(it).dims_except(&self.tokens)));
        let arithmetic = all().map(|term| self.dims.product(term.cached_features()));
        width.map(u128::from).sum::<u128>() * arithmetic.map(u128::from).sum::<u128>()
    }

    fn parts(&self, key: Value, over: Dim) -> (Vec<Term>, Option<OpKind>) {
        match self.definitions[self.unspread(key).index()] {
            Some(Op { kind: OpKind::Join(parts, dim), operands, .. })
                if *dim == over && self.are_apart(parts) =>
            {
                let terms =
                    operands.iter().zip(parts).map(|(&it, part)| self.term(it, part.clone()));
                (terms.collect(), Some(OpKind::Cut(parts.clone(), over)))
            }
            _ => (vec![self.term(key, vec![over])], None),
        }
    }

    fn are_apart(&self, parts: &[Part]) -> bool {
        !parts.iter().flatten().any(|dim| self.heads.contains(dim))
    }

    fn term(&self, value: Value, features: Vec<Dim>) -> Term {
        let value = self.unspread(value);
        match self.product(value) {
            Some((cached, widening)) if !features.iter().any(|dim| widening.over.contains(dim)) => {
                Term { cached, widening: Some(widening), features }
            }
            _ => whole(value, features),
        }
    }

    /// The tensor as it was before it was cast, or repeated for each head.
    fn unspread(&self, value: Value) -> Value {
        let Some(op) = self.definitions[value.index()] else { return value };
        let is_spread = |source: Value| {
            let added = self.function.ty(value).dims_except(&self.function.ty(source).dims);
            added.iter().all(|dim| self.heads.contains(dim) && !self.tokens.contains(dim))
        };
        match (&op.kind, &op.operands[..]) {
            (OpKind::Map(Func::Cast(_)) | OpKind::Broadcast(_), &[source])
                if self.function.ty(source).dtype.is_float() && is_spread(source) =>
            {
                self.unspread(source)
            }
            _ => value,
        }
    }

    /// The tensor as a narrow one of the tokens, times a matrix that is the same for all of them.
    fn product(&self, value: Value) -> Option<(Value, Widening)> {
        let op = self.definitions[value.index()]?;
        let ty = |value| self.function.ty(value);
        match &op.kind {
            OpKind::Dot { over, .. } => {
                let mut operands = op.operands::<2>();
                operands.sort_by_key(|&it| ty(it).has_all(&self.tokens));
                let [matrix, narrow] = operands;
                let fits = ty(narrow).has_all(&self.tokens)
                    && !self.tokens.iter().any(|&dim| ty(matrix).has(dim))
                    && ty(narrow)
                        .dims
                        .iter()
                        .all(|dim| over.contains(dim) != self.heads.contains(dim));
                fits.then(|| (narrow, Widening { matrix, over: over.clone(), steps: Vec::new() }))
            }
            OpKind::Map(Func::Cast(dtype)) if dtype.is_float() => self.product(op.operands[0]),
            OpKind::Cut(..) | OpKind::Reshape { .. } => {
                let (narrow, mut widening) = self.product(op.operands[0])?;
                let mixed = self.function.declaration(op).mixed;
                widening
                    .steps
                    .push((op.kind.clone(), op.results.iter().position(|&it| it == value)?));
                (!mixed.iter().any(|&dim| ty(narrow).has(dim))).then_some((narrow, widening))
            }
            _ => None,
        }
    }
}

fn whole(cached: Value, features: Vec<Dim>) -> Term {
    Term { cached, widening: None, features }
}
