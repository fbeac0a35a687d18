//! Follows the sums over a dimension whose parts are computed apart, by tiles or by cohorts.

use palmc_ir::{Dim, Func, Function, Loop, Op, OpKind, Outcome, Reduction, Span, Value};
use rustc_hash::{FxHashMap, FxHashSet};

pub struct Sums {
    pub dim: Dim,
    /// The values of which each part computes one term of a sum.
    pub partial: FxHashSet<Value>,
    /// The maxima and minima over the dimension, which each part takes of its own elements.
    pub extremes: FxHashMap<Value, Reduction>,
    /// The first loop that carries a term. Unless that starts as one, its start must count once over all parts.
    pub carrying: Option<Span>,
    /// Each `stop_gradient` of a term, with that term.
    stopped: FxHashMap<Value, Value>,
}

/// If the op adds its operands or picks between them, where those start. Any of them that is not a
/// partial sum must count once over all the parts.
pub fn first_term(kind: &OpKind) -> Option<usize> {
    match kind {
        OpKind::Map(Func::Add | Func::Sub) => Some(0),
        OpKind::Map(Func::Select) => Some(1),
        _ => None,
    }
}

impl Sums {
    pub fn over(dim: Dim) -> Self {
        let (partial, extremes, carrying, stopped) = Default::default();
        Self { dim, partial, extremes, carrying, stopped }
    }

    /// The error is the place of an op that needs the whole of the dimension.
    pub fn follow(&mut self, function: &Function, op: &Op) -> Result<(), Span> {
        let declaration = function.declaration(op);
        let marked: Vec<bool> = op.operands.iter().map(|v| self.partial.contains(v)).collect();
        let require = |condition: bool| if condition { Ok(()) } else { Err(op.span) };
        require(!declaration.mixed.contains(&self.dim))?;
        require(!op.operands.iter().any(|operand| self.extremes.contains_key(operand)))?;
        if let OpKind::Loop(repeat) = &op.kind {
            return self.follow_loop(function, op, repeat);
        }
        let inherits = marked.contains(&true);
        match (&op.kind, &op.operands[..]) {
            (OpKind::Map(Func::StopGradient), &[term]) if inherits => {
                self.stopped.insert(op.results[0], term);
            }
            // It is zero in every part, and is there only for its gradient.
            (OpKind::Map(Func::Sub), [term, same]) if self.stopped.get(same) == Some(term) => {
                return Ok(());
            }
            _ => {}
        }
        require(!inherits || first_term(&op.kind).is_some() || declaration.is_linear_in(&marked))?;
        let has_dim = |value: &Value| function.ty(*value).has(self.dim);
        require(!inherits || !op.operands.iter().chain(&op.results).any(has_dim))?;
        for (&result, Outcome { summed, .. }) in op.results.iter().zip(&declaration.results) {
            if let extreme @ (Reduction::Max | Reduction::Min) = declaration.reduction()
                && summed.contains(&self.dim)
            {
                require(function.ty(result).dtype.is_float())?;
                self.extremes.insert(result, extreme);
            } else if inherits || summed.contains(&self.dim) {
                require(function.ty(result).dtype.is_float())?;
                self.partial.insert(result);
            }
        }
        Ok(())
    }

    fn follow_loop(&mut self, function: &Function, op: &Op, repeat: &Loop) -> Result<(), Span> {
        let require = |condition: bool| if condition { Ok(()) } else { Err(op.span) };
        let (params, yielded) = (&repeat.body.params[1..], &repeat.body.results);
        let given = op.operands.iter().zip(params).filter(|(it, _)| self.partial.contains(it));
        let mut newly_partial: Vec<Value> = given.map(|(_, &param)| param).collect();
        // What one turn makes a term of, the next one reads as a term.
        loop {
            self.partial.extend(newly_partial);
            repeat.body.ops.iter().try_for_each(|op| self.follow(function, op))?;
            let is_term = |value: &Value| self.partial.contains(value);
            let carried = repeat.carried_params().iter().zip(yielded);
            newly_partial = carried
                .filter(|(it, next)| is_term(next) && !is_term(it))
                .map(|it| *it.0)
                .collect();
            if newly_partial.is_empty() {
                break;
            }
        }
        for (at, (yielded, result)) in yielded.iter().zip(&op.results).enumerate() {
            require(!self.extremes.contains_key(yielded))?;
            if at < repeat.carried && self.partial.contains(&params[at]) {
                require(self.partial.contains(yielded))?;
                self.carrying.get_or_insert(op.span);
            }
            if self.partial.contains(yielded) {
                self.partial.insert(*result);
            }
        }
        Ok(())
    }
}
