//! Functions: blocks of ops over values that are each defined once.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Declaration, Dim, Func, OpKind, Reduction, Role, Span, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(pub(crate) u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct ValueInfo {
    pub ty: Type,
    /// The names that the source gives it. A plan keeps values for the backward pass by name.
    pub names: Vec<Rc<str>>,
    /// Whether it passes from one layer to the next within a loop that runs several at a time.
    /// Recomputation starts from such values, as it does from carried ones.
    pub between_layers: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Op {
    pub kind: OpKind,
    pub operands: Vec<Value>,
    pub results: Vec<Value>,
    /// The place in the user's source, outside the standard library, that asked for it.
    pub span: Span,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Block {
    pub params: Vec<Value>,
    pub ops: Vec<Op>,
    pub results: Vec<Value>,
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub values: Vec<ValueInfo>,
    pub body: Block,
    /// Those of the body's parameters and of its results. Both lists are in ascending order.
    pub(crate) param_roles: Vec<Role>,
    pub(crate) result_roles: Vec<Role>,
}

impl Op {
    /// The operands, to be named by a pattern.
    pub fn operands<const N: usize>(&self) -> [Value; N] {
        self.operands[..].try_into().expect("the verifier counts operands")
    }

    pub fn body(&self) -> Option<&Block> {
        match &self.kind {
            OpKind::Loop(repeat) => Some(&repeat.body),
            _ => None,
        }
    }

    /// The operands, and the outside values that a loop's body reads.
    pub fn inputs(&self) -> Vec<Value> {
        let mut inputs = self.operands.clone();
        inputs.extend(self.body().map(Block::captured).unwrap_or_default());
        inputs
    }

    /// Whether the test holds for any of [`Self::inputs`]. It is also asked of a body's own values.
    pub fn reads_any(&self, test: &impl Fn(Value) -> bool) -> bool {
        let in_body = |body: &Block| {
            body.ops.iter().any(|op| op.reads_any(test)) || body.results.iter().any(|&it| test(it))
        };
        self.operands.iter().any(|&it| test(it)) || self.body().is_some_and(in_body)
    }
}

impl Block {
    /// Visits every op in order, each loop before its body.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Op)) {
        for op in &self.ops {
            visit(op);
            if let Some(body) = op.body() {
                body.walk(visit);
            }
        }
    }

    /// The values that this block reads and does not define, in order of first use.
    pub fn captured(&self) -> Vec<Value> {
        let mut captured = Vec::new();
        self.find_captured(&mut Vec::new(), &mut captured);
        captured
    }

    /// `seen` is by [`Value::index`].
    fn find_captured(&self, seen: &mut Vec<bool>, captured: &mut Vec<Value>) {
        let is_new = |seen: &mut Vec<bool>, value: &Value| {
            seen.resize(seen.len().max(value.index() + 1), false);
            !std::mem::replace(&mut seen[value.index()], true)
        };
        self.params.iter().for_each(|param| _ = is_new(seen, param));
        for op in &self.ops {
            captured.extend(op.operands.iter().filter(|it| is_new(seen, it)));
            op.body().into_iter().for_each(|body| body.find_captured(seen, captured));
            op.results.iter().for_each(|result| _ = is_new(seen, result));
        }
        captured.extend(self.results.iter().filter(|it| is_new(seen, it)));
    }
}

impl Function {
    pub fn params(&self) -> impl Iterator<Item = (Role, Value)> + Clone {
        self.param_roles.iter().copied().zip(self.body.params.iter().copied())
    }

    pub fn results(&self) -> impl Iterator<Item = (Role, Value)> + Clone {
        self.result_roles.iter().copied().zip(self.body.results.iter().copied())
    }

    pub fn param(&self, role: impl Into<Role>) -> Option<Value> {
        Some(self.body.params[self.param_roles.binary_search(&role.into()).ok()?])
    }

    pub fn result(&self, role: Role) -> Option<Value> {
        Some(self.body.results[self.result_roles.binary_search(&role).ok()?])
    }

    /// The same with only some of its results, and only what those need.
    pub fn giving(self, is_kept: impl Fn(Role) -> bool) -> Self {
        let results: Vec<_> = self.results().filter(|&(role, _)| is_kept(role)).collect();
        self.with_results(results).pruned()
    }

    /// The same with other results, which are values of its body.
    pub fn with_results(mut self, results: impl IntoIterator<Item = (Role, Value)>) -> Self {
        (self.result_roles, self.body.results) = results.into_iter().sorted().unzip();
        self
    }

    /// The same with its parameters in other roles. Those that are left out must not be read.
    pub fn with_params(mut self, params: impl IntoIterator<Item = (Role, Value)>) -> Self {
        (self.param_roles, self.body.params) = params.into_iter().sorted().unzip();
        self
    }

    pub fn declaration<'a>(&self, op: &'a Op) -> Declaration<'a> {
        op.kind.declare(&self.types(&op.operands))
    }

    /// For each slice that a loop takes: its stack, and the loop's dimension.
    pub fn stacks_of_slices(&self) -> FxHashMap<Value, (Value, Dim)> {
        let mut found = FxHashMap::default();
        self.body.walk(&mut |op| {
            let OpKind::Loop(repeat) = &op.kind else { return };
            let stacks = op.operands[repeat.carried..].iter().map(|&stack| (stack, repeat.dim));
            found.extend(repeat.sliced_params().iter().copied().zip(stacks));
        });
        found
    }

    /// For each weight, and each slice that a loop takes of one: the weight's index.
    pub fn weight_slices(&self) -> FxHashMap<Value, usize> {
        let mut found = FxHashMap::default();
        for (role, param) in self.params() {
            if let Role::Weight(index) = role {
                found.insert(param, index);
            }
        }
        self.body.walk(&mut |op| {
            let OpKind::Loop(repeat) = &op.kind else { return };
            for (&slice, stack) in repeat.sliced_params().iter().zip(&op.operands[repeat.carried..])
            {
                found.extend(found.get(stack).map(|&index| (slice, index)));
            }
        });
        found
    }

    pub fn info(&self, value: Value) -> &ValueInfo {
        &self.values[value.index()]
    }

    pub fn ty(&self, value: Value) -> &Type {
        &self.info(value).ty
    }

    pub fn types(&self, values: &[Value]) -> Vec<&Type> {
        values.iter().map(|&value| self.ty(value)).collect()
    }

    /// How often each value is an operand or a block's result, by [`Value::index`].
    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.values.len()];
        let mut count = |values: &[Value]| values.iter().for_each(|used| counts[used.index()] += 1);
        count(&self.body.results);
        self.body.walk(&mut |op| {
            count(&op.operands);
            count(op.body().map_or(&[], |body| &body.results));
        });
        counts
    }

    /// The values that are added to another, by an op or over the turns of a loop.
    pub fn summands(&self) -> FxHashSet<Value> {
        let mut summands = FxHashSet::default();
        self.body.walk(&mut |op| match &op.kind {
            OpKind::Map(Func::Add) => summands.extend(&op.operands),
            OpKind::Loop(repeat) => summands.extend(repeat.split(&repeat.body.results)[2]),
            _ => {}
        });
        summands
    }

    /// The floats whose maximum or minimum is taken.
    pub fn operands_of_extremes(&self) -> FxHashSet<Value> {
        let (mut found, definitions) = (FxHashSet::default(), self.definitions());
        self.body.walk(&mut |op| {
            if let OpKind::Reduce(Reduction::Max | Reduction::Min, _) = op.kind {
                // The padding of a split dimension is masked first.
                let mask = definitions[op.operands[0].index()]
                    .filter(|it| matches!(it.kind, OpKind::Mask(..)));
                found.insert(mask.unwrap_or(op).operands[0]);
            }
        });
        found.retain(|&value| self.ty(value).dtype.is_float());
        found
    }

    /// The op that defines each value, by [`Value::index`]; `None` for a block's parameter.
    pub fn definitions(&self) -> Vec<Option<&Op>> {
        let mut definitions = vec![None; self.values.len()];
        self.body.walk(&mut |op| {
            op.results.iter().for_each(|result| definitions[result.index()] = Some(op));
        });
        definitions
    }
}
