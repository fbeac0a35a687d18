//! Which of the tensors that MaxText can keep a named value is, judged by how its layer uses it.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::{Func, Function, Loop, Op, OpKind, Value};
use palmc_passes::Draft;

type Tensors = BTreeSet<&'static str>;

/// All that it can keep of a block with a gated MLP.
pub const TENSORS: [&str; 8] =
    ["query_proj", "key_proj", "value_proj", "context", "out_proj", "mlpwi_0", "mlpwi_1", "mlpwo"];
const ATTENTION_INPUTS: [&str; 3] = ["query_proj", "key_proj", "value_proj"];

/// MaxText's tensors for these names, and the names of values that it has none for.
pub fn translate<'a>(forward: &Draft, names: &'a [String]) -> (Tensors, Vec<&'a String>) {
    let (mut found, mut unknown) = (Tensors::new(), HashSet::new());
    forward.ir.step.body.walk(&mut |op| {
        let OpKind::Loop(repeat) = &op.kind else { return };
        let tensors = Layer::new(forward, repeat).tensors();
        for value in repeat.body.ops.iter().flat_map(|op| &op.results) {
            let own = &forward.ir.step.info(*value).names;
            for name in names.iter().filter(|name| own.iter().any(|own| **own == ***name)) {
                match tensors.get(value) {
                    Some(tensors) => found.extend(tensors),
                    None => _ = unknown.insert(name),
                }
            }
        }
    });
    (found, names.iter().filter(|name| unknown.contains(name)).collect())
}

struct Layer<'a> {
    function: &'a Function,
    repeat: &'a Loop,
    /// For each value, the nearest matmuls and attention ops that it is made from, by position.
    origins: HashMap<Value, BTreeSet<usize>>,
    /// The values that are such an op's result, but for a bias, a scale, a format or a shape.
    copies: HashMap<Value, usize>,
}

impl<'a> Layer<'a> {
    fn new(forward: &'a Draft, repeat: &'a Loop) -> Self {
        let (function, batch) = (&forward.ir.step, forward.ir.schema.batch);
        let mut layer = Self { function, repeat, origins: HashMap::new(), copies: HashMap::new() };
        for (at, op) in repeat.body.ops.iter().enumerate() {
            let activations = op.operands.iter().filter(|&&value| function.ty(value).has(batch));
            let (origins, copy) = match op.kind {
                OpKind::Dot { .. } | OpKind::Attention(_) => (BTreeSet::from([at]), Some(at)),
                OpKind::Map(Func::Add | Func::Mul | Func::Cast(_))
                | OpKind::Reshape { .. }
                | OpKind::Cut(..) => {
                    let only = activations.exactly_one().ok();
                    (layer.origins_of(op), only.and_then(|it| layer.copies.get(it)).copied())
                }
                _ => (layer.origins_of(op), None),
            };
            for &result in op.results.iter().filter(|&&value| function.ty(value).has(batch)) {
                layer.origins.insert(result, origins.clone());
                layer.copies.extend(copy.map(|at| (result, at)));
            }
        }
        layer
    }

    fn origins_of(&self, op: &Op) -> BTreeSet<usize> {
        op.operands.iter().filter_map(|value| self.origins.get(value)).flatten().copied().collect()
    }

    fn tensors(&self) -> HashMap<Value, Tensors> {
        let ops = &self.repeat.body.ops;
        let mut of_ops: HashMap<usize, Tensors> = HashMap::new();
        let mut mark = |at, tensors: &[_]| of_ops.entry(at).or_default().extend(tensors);
        for (at, op) in ops.iter().enumerate() {
            match (&op.kind, self.hidden_makers(op).as_slice()) {
                (OpKind::Attention(_), _) => mark(at, &["context"]),
                (OpKind::Dot { .. }, _) if self.reads_attention(op) => mark(at, &["out_proj"]),
                (_, []) => {}
                (_, makers) => {
                    mark(at, &["mlpwo"]);
                    for &maker in makers {
                        mark(maker, self.hidden_tensors(maker, makers.len()));
                    }
                }
            }
        }
        let copies = self.copies.iter().filter_map(|(&value, at)| Some((value, of_ops.get(at)?)));
        let copies = copies.map(|(value, tensors)| (value, tensors.clone()));
        copies.chain(self.attention_inputs()).collect()
    }

    /// The values on the way from a matmul to attention.
    fn attention_inputs(&self) -> HashMap<Value, Tensors> {
        let mut feeds: HashMap<Value, Tensors> = HashMap::new();
        for op in self.repeat.body.ops.iter().rev() {
            let fed: Tensors =
                op.results.iter().filter_map(|it| feeds.get(it)).flatten().copied().collect();
            for (at, operand) in op.operands.iter().enumerate() {
                let tensors = feeds.entry(*operand).or_default();
                match op.kind {
                    OpKind::Attention(_) => tensors.extend(ATTENTION_INPUTS.get(at)),
                    OpKind::Dot { .. } => {}
                    _ => tensors.extend(&fed),
                }
            }
        }
        let is_projected = |value: &Value| self.origins.get(value).is_some_and(|it| !it.is_empty());
        feeds.retain(|value, tensors| !tensors.is_empty() && is_projected(value));
        feeds
    }

    fn reads_attention(&self, op: &Op) -> bool {
        let is_attention = |&at: &usize| matches!(self.op(at).kind, OpKind::Attention(_));
        self.origins_of(op).iter().any(is_attention)
    }

    /// If this matmul ends an MLP: those that make the hidden values which it sums over.
    fn hidden_makers(&self, op: &Op) -> Vec<usize> {
        let OpKind::Dot { over, .. } = &op.kind else { return Vec::new() };
        let carried = self.function.types(self.repeat.carried_params());
        let is_hidden = over.iter().any(|&dim| carried.iter().all(|ty| !ty.has(dim)));
        let makers = self.origins_of(op);
        let is_mlp = is_hidden && makers.iter().any(|&maker| self.is_activated(maker));
        makers.into_iter().filter(|_| is_mlp).collect()
    }

    /// A gated MLP's first input goes through the activation function, and its second does not.
    fn hidden_tensors(&self, maker: usize, makers: usize) -> &'static [&'static str] {
        match makers {
            1 if self.uses(maker).any(|op| matches!(op.kind, OpKind::Cut(..))) => {
                &["mlpwi_0", "mlpwi_1"]
            }
            1 => &["mlpwi"],
            _ if self.is_activated(maker) => &["mlpwi_0"],
            _ => &["mlpwi_1"],
        }
    }

    fn is_activated(&self, maker: usize) -> bool {
        use Func::{Erf, Exp, Max, Select, Sigmoid, Tanh};
        self.uses(maker)
            .any(|op| matches!(op.kind, OpKind::Map(Erf | Exp | Max | Select | Sigmoid | Tanh)))
    }

    /// The ops that work on this one's result and on no other's.
    fn uses(&self, at: usize) -> impl Iterator<Item = &Op> {
        self.repeat.body.ops[at..].iter().filter(move |op| self.origins_of(op).into_iter().eq([at]))
    }

    fn op(&self, at: usize) -> &Op {
        &self.repeat.body.ops[at]
    }
}
