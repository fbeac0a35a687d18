//! Rewrites products of matrices and scales into their cheapest form.
//!
//! ```text
//! (x @ a) @ b        <->   x @ (a @ b)
//! (x @ w) * scale    <->   (x * scale) @ w
//! x @ (w + a @ b)     ->   x @ w + (x @ a) @ b
//! ```
//!
//! Each small [`tree`] of such ops goes into an e-graph of its own, so time is linear in the program.
//! The [`rules`] offer every equal form, and the cost model's [`price`] picks one. Matmuls that `fuse`
//! will join are priced as one, so low-rank pairs that share an input compete as a group.

mod emit;
mod price;
mod rules;
mod tree;

use egg::{Extractor, RecExpr, Runner};
use palmc_ir::{Block, Builder, Span, Value, ValueMap};
use rustc_hash::FxHashMap;

use crate::forms::{Forward, Ir};
use crate::{Notes, Plan, search};
use emit::Emitter;
use price::{Price, Prices};
use rules::{Shapes, Term};
use tree::Tree;

pub(crate) use tree::trained;

/// Bounds on saturation. A limit in time would make the output depend on the machine.
const MOST_ROUNDS: usize = 12;
const MOST_NODES: usize = 5000;

/// An expression that was rewritten, in the source's notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Simplified {
    pub before: String,
    pub after: String,
    pub span: Span,
}

pub fn run(mut ir: Ir<Forward>, plan: &Plan, notes: &mut Notes) -> Ir<Forward> {
    if !plan.fuse {
        return ir;
    }
    let prices = Prices::new(plan, &ir.schema);
    // Unrolled layers have the same trees.
    let mut known = FxHashMap::default();
    let mut changes = FxHashMap::default();
    for tree in tree::all(&ir.step, &ir.schema, plan) {
        let key = (tree.terms.clone(), tree.shapes.clone());
        if let Some(better) = known.entry(key).or_insert_with(|| cheaper(&tree, &prices)).clone() {
            let [before, after] = tree.describe(&better, ir.schema.batch);
            notes.simplified.push(Simplified { before, after, span: tree.span });
            changes.insert(tree.root, Tree { terms: better, ..tree });
        }
    }
    if changes.is_empty() {
        return ir;
    }
    let mut builder = Builder::default();
    let mut map = builder.copy_params(&ir.step);
    let mut emitter = Emitter::new(&ir.step, &mut ir.schema.dims, ir.schema.batch);
    copy(&mut emitter, &changes, &mut builder, &ir.step.body, &mut map);
    ir.step = builder.finish_copy(&ir.step, &map);
    search::name_results(&mut ir.step, &ir.schema);
    ir
}

/// Nothing unless some equal form costs less.
fn cheaper(tree: &Tree, prices: &Prices) -> Option<RecExpr<Term>> {
    let runner = Runner::<Term, Shapes>::new(Shapes(tree.shapes.clone()))
        .with_expr(&tree.terms)
        .with_scheduler(egg::SimpleScheduler)
        .with_iter_limit(MOST_ROUNDS)
        .with_node_limit(MOST_NODES)
        .with_time_limit(std::time::Duration::MAX)
        .run(&*rules::RULES);
    let price = Price { graph: &runner.egraph, prices };
    let (seconds, best) = Extractor::new(&runner.egraph, price).find_best(runner.roots[0]);
    let shapes = rules::shapes_of(&tree.terms, &tree.shapes);
    let written: f64 =
        tree.terms.iter().map(|term| prices.of(term, |id| &shapes[usize::from(id)])).sum();
    // Rounding must not decide between forms that cost the same.
    (seconds < written * (1.0 - 1e-9)).then_some(best)
}

/// The old ops of a tree are copied too, and then pruned.
fn copy(
    emitter: &mut Emitter,
    changes: &FxHashMap<Value, Tree>,
    builder: &mut Builder,
    block: &Block,
    map: &mut ValueMap,
) {
    let source = emitter.source;
    for op in &block.ops {
        match changes.get(&op.results[0]) {
            Some(tree) => {
                let new = emitter.emit(tree, builder, map);
                builder.bind(source, tree.root, new, map);
            }
            None => builder.copy_op_with(source, op, map, |builder, body, map| {
                copy(emitter, changes, builder, body, map)
            }),
        }
    }
}
