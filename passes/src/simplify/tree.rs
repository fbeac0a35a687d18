//! Finds the trees of products and scales whose inner results nothing else reads.

use egg::{Id, RecExpr};
use itertools::Itertools;
use palmc_ir::{
    Block, Dim, Func, Function, Op, OpKind, Precision, Role, Schema, Span, Type, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::rules::{Index, Shape, Term, shapes_of};
use crate::Plan;

/// The forms of a tree grow exponentially, so a larger expression is cut into several.
const MOST_OPS: usize = 6;

pub struct Tree {
    pub root: Value,
    pub span: Span,
    /// That of all its products.
    pub format: Option<Precision>,
    pub terms: RecExpr<Term>,
    pub leaves: Vec<Value>,
    /// What the source calls them.
    pub names: Vec<String>,
    /// Those of the leaves.
    pub shapes: Vec<Shape>,
}

/// Those that have a product and at least one more op.
pub fn all(function: &Function, schema: &Schema, plan: &Plan) -> Vec<Tree> {
    let weights = function.weight_slices();
    let mut finder = Finder {
        function,
        schema,
        format: (plan.precision != Precision::F32).then_some(Precision::Bf16),
        uses: function.use_counts(),
        trained: trained(function, schema),
        readers: FxHashMap::default(),
        weights,
        trees: Vec::new(),
    };
    function.body.walk(&mut |op| {
        if let (OpKind::Dot { .. }, &[a, b]) = (&op.kind, &op.operands[..]) {
            let inputs = [(a, b), (b, a)]
                .into_iter()
                .filter(|(_, weight)| finder.weights.contains_key(weight));
            inputs.for_each(|(input, _)| *finder.readers.entry(input).or_default() += 1);
        }
    });
    finder.block(&function.body);
    finder.trees.sort_by_key(|tree| tree.root);
    finder.trees
}

/// The values that may depend on a trainable weight.
pub fn trained(function: &Function, schema: &Schema) -> FxHashSet<Value> {
    let weights = schema.trainable().filter_map(|(index, _)| function.param(Role::Weight(index)));
    let mut trained: FxHashSet<Value> = weights.collect();
    function.body.walk(&mut |op| {
        if !op.inputs().iter().any(|input| trained.contains(input)) {
            return;
        }
        trained.extend(&op.results);
        if let OpKind::Loop(repeat) = &op.kind {
            let slices = repeat.sliced_params().iter().zip(&op.operands[repeat.carried..]);
            let slices = slices
                .filter(|(_, stack)| trained.contains(stack))
                .map(|(&slice, _)| slice)
                .collect_vec();
            trained.extend(repeat.carried_params().iter().copied().chain(slices));
        }
    });
    trained
}

struct Finder<'a> {
    function: &'a Function,
    schema: &'a Schema,
    /// A matmul in any other stays as it is written.
    format: Option<Precision>,
    uses: Vec<u32>,
    trained: FxHashSet<Value>,
    weights: FxHashMap<Value, usize>,
    /// How many matmuls multiply each value by a parameter.
    readers: FxHashMap<Value, u32>,
    trees: Vec<Tree>,
}

/// The ops of one block that no tree has taken yet, by their results.
type Free<'a> = FxHashMap<Value, &'a Op>;

impl<'a> Finder<'a> {
    fn block(&mut self, block: &'a Block) {
        let mut free: Free = block.ops.iter().map(|op| (op.results[0], op)).collect();
        for op in block.ops.iter().rev() {
            let root = op.results[0];
            if let Some(body) = op.body() {
                self.block(body);
            }
            if !free.contains_key(&root)
                || matches!(op.kind, OpKind::Map(Func::Add | Func::Sub))
                || self.as_term(op).is_none()
            {
                continue;
            }
            let (terms, leaves, names, shapes) = Default::default();
            let mut tree =
                Tree { root, span: op.span, format: self.format, terms, leaves, names, shapes };
            let mut taken = Vec::new();
            self.grow(&mut tree, root, &[], &free, &mut taken);
            if taken.len() > 1 && tree.terms.iter().any(|term| matches!(term, Term::Product(_))) {
                taken.iter().for_each(|value| _ = free.remove(value));
                self.trees.push(tree);
            }
        }
    }

    /// Adds the term for a value. `summed` has what the products above it sum over.
    fn grow(
        &self,
        tree: &mut Tree,
        value: Value,
        summed: &[Dim],
        free: &Free,
        taken: &mut Vec<Value>,
    ) -> Id {
        let is_private = self.uses[value.index()] == 1 && !self.function.info(value).between_layers;
        let op = free
            .get(&value)
            .filter(|_| (is_private || value == tree.root) && taken.len() < MOST_OPS);
        let Some((op, (term, operands))) = op.and_then(|op| Some((op, self.as_term(op)?))) else {
            return self.leaf(tree, value, summed);
        };
        taken.push(value);
        let own = if let OpKind::Dot { over, .. } = &op.kind { &over[..] } else { &[] };
        let summed = [summed, own].concat();
        let both = operands.map(|operand| self.grow(tree, operand, &summed, free, taken));
        tree.terms.add(term(both))
    }

    fn leaf(&self, tree: &mut Tree, value: Value, summed: &[Dim]) -> Id {
        let index =
            |&dim: &Dim| Index { dim, depth: summed.iter().filter(|&&it| it == dim).count() };
        let path = self
            .weights
            .get(&value)
            .map(|&at| &self.schema.declared_in(&self.schema.weights[at]).path);
        let name = path.and_then(|path| path.rsplit('.').next()).or(self
            .function
            .info(value)
            .names
            .first()
            .map(|it| &**it));
        let is_wide = self.function.ty(value).dims.len() > 2;
        tree.names.push(name.unwrap_or(if is_wide { "x" } else { "s" }).to_owned());
        tree.leaves.push(value);
        tree.shapes.push(Shape {
            indices: self.function.ty(value).dims.iter().map(index).collect(),
            is_trained: self.trained.contains(&value),
            is_parameter: self.weights.contains_key(&value),
            is_shared: self.readers.get(&value).is_some_and(|&count| count > 1),
        });
        tree.terms.add(Term::Leaf(tree.leaves.len() - 1))
    }

    /// The kind of term that an op is, if any, and its operands in the term's order.
    fn as_term(&self, op: &Op) -> Option<(MakeTerm, [Value; 2])> {
        let &[a, b] = &op.operands[..] else { return None };
        let [left, right] = [a, b].map(|operand| self.function.ty(operand));
        let is_scaled = |value: &Type, scale: &Type| {
            value.dtype.is_float()
                && scale.dims.len() < value.dims.len()
                && value.has_all(&scale.dims)
        };
        match &op.kind {
            OpKind::Dot { over, format, .. } => {
                let sums_all_shared = left.dims_except(over).iter().all(|&dim| !right.has(dim));
                (sums_all_shared && *format == self.format).then_some((Term::Product, [a, b]))
            }
            OpKind::Map(Func::Mul) if is_scaled(left, right) => Some((Term::Times, [a, b])),
            OpKind::Map(Func::Mul) if is_scaled(right, left) => Some((Term::Times, [b, a])),
            OpKind::Map(Func::Div) if is_scaled(left, right) => Some((Term::Over, [a, b])),
            // Only a sum of weights is worth multiplying out.
            OpKind::Map(func @ (Func::Add | Func::Sub))
                if left.dtype.is_float()
                    && left.same_dims(right)
                    && !left.has(self.schema.batch) =>
            {
                Some((if *func == Func::Add { Term::Sum } else { Term::Difference }, [a, b]))
            }
            _ => None,
        }
    }
}

type MakeTerm = fn([Id; 2]) -> Term;

impl Tree {
    /// It and another form of it, as the source would have them. What they share is called `x`.
    pub fn describe(&self, other: &RecExpr<Term>, batch: Dim) -> [String; 2] {
        let [own, other] = [&self.terms, other].map(|terms| self.texts(terms, batch));
        let shared = own.iter().rev().find(|text| text.starts_with('(') && other.contains(text));
        [&own, &other].map(|texts| {
            let whole = &texts[texts.len() - 1];
            let inner = &whole[1..whole.len() - 1];
            shared.map_or(inner.to_owned(), |shared| inner.replace(shared, "x"))
        })
    }

    /// That of each term.
    fn texts(&self, terms: &RecExpr<Term>, batch: Dim) -> Vec<String> {
        let shapes = shapes_of(terms, &self.shapes);
        let has_rows = |id: Id| shapes[usize::from(id)].indices.iter().any(|it| it.dim == batch);
        let mut texts: Vec<String> = Vec::new();
        for term in terms {
            let [a, b] = match *term {
                Term::Leaf(leaf) => {
                    texts.push(self.names[leaf].clone());
                    continue;
                }
                Term::Product([a, b]) if has_rows(b) => [b, a],
                Term::Product(both)
                | Term::Times(both)
                | Term::Over(both)
                | Term::Sum(both)
                | Term::Difference(both) => both,
            };
            let [a, b] = [a, b].map(|id| &texts[usize::from(id)]);
            texts.push(format!("({a} {term} {b})"));
        }
        texts
    }
}
