//! Chains of elementwise ops and reductions along rows, each run as one kernel. Norms, RoPE, gated
//! activations, the loss and their gradients are such chains, and none is known here by name.

mod cpu;
mod delay;
mod elements;
mod exact;
mod group;
mod index;
mod kernel;
mod levels;
mod order;
mod trace;
mod trial;

pub use order::Step;

use std::collections::HashSet;

use itertools::Itertools;
use palmc_ir::{
    Block, DType, Dim, Func, Function, Input, Kernels, LoopKind, Number, Op, OpKind, Reduction,
    Span, Value,
};

use crate::Target;
use crate::hlo::{Label, Shape};
use group::Refusal;
use index::Index;

/// A thread takes so many consecutive elements at a time: 16 bytes of bf16.
const VECTOR: u64 = 8;

#[derive(Clone, Default)]
pub struct Chain {
    pub inputs: Vec<Operand>,
    pub outputs: Vec<Operand>,
    pub span: Span,
    sections: Vec<Section>,
}

#[derive(Clone)]
pub struct Operand {
    pub value: Value,
    dtype: DType,
    /// In the order of memory.
    pub shape: Shape,
}

/// The work over one space of indices. A chain that ends in a join may have one for each part.
#[derive(Clone, Default)]
struct Section {
    domain: Shape,
    /// How many of the domain's last axes make a row. It is zero if nothing is reduced.
    row_axes: usize,
    /// Each comes after those that it reads.
    nodes: Vec<(Node, DType)>,
    stores: Vec<Store>,
}

#[derive(Clone, PartialEq)]
enum Node {
    Constant(Number),
    Load(View),
    Map(Func, Vec<usize>),
    /// Along the row.
    Reduce(Reduction, usize),
}

/// An input's or an output's element, for each index of a domain.
#[derive(Clone, PartialEq)]
struct View {
    operand: usize,
    indices: Vec<Index>,
}

#[derive(Clone)]
struct Store {
    node: usize,
    view: View,
    /// Whether the output is the node's sum over all rows, as a norm's scale has for its gradient.
    sums_rows: bool,
}

impl Section {
    /// The axes that count the rows, and those within one.
    fn axes(&self) -> [&[(Label, u64)]; 2] {
        self.domain.split_at(self.domain.len() - self.row_axes).into()
    }
}

/// Finds the chains in one function's blocks.
pub struct Finder<'a> {
    function: &'a Function,
    target: Target<'a>,
    definitions: Vec<Option<&'a Op>>,
    /// Those of the first tensor of ids among its parameters, and those made from them.
    token_dims: HashSet<Dim>,
    exact: HashSet<Value>,
    /// See [`Self::is_made_in_parts`].
    in_parts: HashSet<Value>,
}

/// A block's chains, and those that a kernel does not cover.
#[derive(Default)]
pub struct Found {
    pub chains: Vec<Chain>,
    pub refusals: Vec<(Span, Refusal)>,
}

/// All of a function's chains. They take long to find, so its module, its check and its report share them.
pub struct Chains<'a> {
    pub finder: Finder<'a>,
    /// In the order of the program, each with its block.
    found: Vec<(&'a Block, Found)>,
}

impl<'a> Chains<'a> {
    /// Nothing if the target has no kernels for chains.
    pub fn find(function: &'a Function, target: Target<'a>) -> Option<Self> {
        let (finder, mut blocks) = (Finder::new(function, target)?, vec![&function.body]);
        function.body.walk(&mut |op| blocks.extend(op.body()));
        let found = blocks.into_iter().map(|block| (block, finder.find(block))).collect();
        Some(Self { finder, found })
    }

    pub fn in_block(&self, block: &Block) -> Option<&Found> {
        self.found.iter().find(|(own, _)| std::ptr::eq(*own, block)).map(|(_, found)| found)
    }

    pub fn by_block(&self) -> impl Iterator<Item = &Found> {
        self.found.iter().map(|(_, found)| found)
    }
}

impl<'a> Finder<'a> {
    fn new(function: &'a Function, target: Target<'a>) -> Option<Self> {
        let is_cpu = target.kernels == Kernels::Cpu;
        target.kernels.has_chains().then(|| {
            let (definitions, token_dims) = (function.definitions(), token_dims(function));
            let exact = exact::values(function, &definitions);
            let in_parts =
                if is_cpu { kept_in_parts(function, &definitions) } else { HashSet::new() };
            Self { function, target, definitions, token_dims, exact, in_parts }
        })
    }

    fn is_cpu(&self) -> bool {
        self.target.kernels == Kernels::Cpu
    }

    pub fn definition(&self, value: Value) -> Option<&'a Op> {
        self.definitions[value.index()]
    }

    /// Whether it is a product whose parts are multiplied out one by one, so that each can be written
    /// straight into its stack.
    pub fn is_made_in_parts(&self, value: Value) -> bool {
        self.in_parts.contains(&value)
    }

    fn find(&self, block: &Block) -> Found {
        let mut left_to_xla = self.exact.clone();
        loop {
            match group::chains(&levels::Levels::new(self, block, &left_to_xla)) {
                Ok(found) => return found,
                Err(obstacles) => left_to_xla.extend(obstacles),
            }
        }
    }

    pub fn is_token_dim(&self, dim: Dim) -> bool {
        self.token_dims.contains(&dim)
    }

    fn is_token(&self, label: Label) -> bool {
        matches!(label, Label::Dim(dim) if self.token_dims.contains(&dim))
    }

    /// Whether a kernel may give it: it has a row of several elements for each token. The CPU's kernel
    /// also takes what has no tokens, which leaves XLA much less to compile.
    fn is_wide(&self, value: Value) -> bool {
        let dims = &self.function.ty(value).dims;
        let tokens = dims.iter().filter(|dim| self.token_dims.contains(dim)).count();
        if tokens == 0 { self.is_cpu() } else { tokens < dims.len() }
    }

    /// Tokens come first.
    fn shape(&self, value: Value) -> Shape {
        let mut shape = self.shape_of(value, &self.function.ty(value).dims);
        shape.sort_by_key(|&(label, _)| !self.is_token(label));
        shape
    }

    fn shape_of(&self, value: Value, dims: &[Dim]) -> Shape {
        self.target.shape(self.function.ty(value), dims)
    }
}

/// The products that are only cut, into parts that a loop stacks most of.
fn kept_in_parts(function: &Function, definitions: &[Option<&Op>]) -> HashSet<Value> {
    let (use_counts, mut found) = (function.use_counts(), HashSet::new());
    function.body.walk(&mut |op| {
        let OpKind::Loop(repeat) = &op.kind else { return };
        let [_, stacked, _] = repeat.split(&repeat.body.results);
        for cut in &repeat.body.ops {
            let OpKind::Cut(parts, _) = &cut.kind else { continue };
            let whole = cut.operands[0];
            let Some(Op { kind: OpKind::Dot { over, .. }, .. }) = definitions[whole.index()] else {
                continue;
            };
            // The weight's part would have that dimension twice.
            let is_summed_over = parts.iter().flatten().any(|dim| over.contains(dim));
            let kept = cut.results.iter().filter(|part| stacked.contains(part)).count();
            if !is_summed_over && use_counts[whole.index()] == 1 && 2 * kept >= cut.results.len() {
                found.insert(whole);
            }
        }
    });
    found
}

fn token_dims(function: &Function) -> HashSet<Dim> {
    let tokens = function.param(Input::Tokens);
    let mut dims: HashSet<Dim> =
        tokens.iter().flat_map(|&it| function.ty(it).dims.clone()).collect();
    let mut blocks = HashSet::new();
    function.body.walk(&mut |op| match &op.kind {
        OpKind::Loop(it) if it.kind == LoopKind::Blocks => _ = blocks.insert(it.dim),
        _ => {}
    });
    function.body.walk(&mut |op| {
        let derivations = match &op.kind {
            OpKind::Tile(tiles) => vec![(vec![tiles.whole], vec![tiles.index, tiles.tile])],
            OpKind::Reshape { from, to } => vec![(from.clone(), to.clone())],
            OpKind::Retype(pairs) => {
                pairs.iter().map(|&(from, to)| (vec![from], vec![to])).collect()
            }
            _ => Vec::new(),
        };
        for (from, to) in derivations {
            if from.iter().any(|dim| dims.contains(dim)) {
                // Within a scan's block, tokens are the rows and columns of matrices, like any features.
                dims.extend(to.into_iter().take_while_inclusive(|dim| !blocks.contains(dim)));
            }
        }
    });
    dims
}
