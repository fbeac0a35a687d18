//! Functions: blocks of ops over values that are each defined once.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::{Func, OpKind, Span, Type};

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
}

impl Op {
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
        let mut seen: FxHashSet<Value> = self.params.iter().copied().collect();
        let mut captured = Vec::new();
        for op in &self.ops {
            captured.extend(op.inputs().into_iter().filter(|&value| seen.insert(value)));
            seen.extend(&op.results);
        }
        captured.extend(self.results.iter().filter(|&&value| seen.insert(value)));
        captured
    }
}

impl Function {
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

    /// Whether a value is added to another, by an op or over the turns of a loop.
    pub fn is_summand(&self, value: Value) -> bool {
        let mut is_found = false;
        self.body.walk(&mut |op| {
            is_found |= match &op.kind {
                OpKind::Map(Func::Add) => op.operands.contains(&value),
                OpKind::Loop(repeat) => repeat.split(&repeat.body.results)[2].contains(&value),
                _ => false,
            }
        });
        is_found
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
