//! Finds the ops that go into a loop over tiles, and checks that tiling keeps their meaning.

use std::collections::{HashMap, HashSet};

use palmc_ir::{Dim, Func, Function, Input, Op, OpKind, Reduction, Span, Type, Value};

/// Where an op of the function's body goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Before,
    Inside,
    After,
}

pub struct Region {
    pub dim: Dim,
    /// One for each op of the function's body.
    pub places: Vec<Place>,
    /// The values of which each tile computes one term of a sum.
    pub partial: HashSet<Value>,
    /// The maxima and minima over the dimension, which each tile takes of its own part.
    pub extremes: HashMap<Value, Reduction>,
    /// The values that depend on a weight.
    pub learned: HashSet<Value>,
}

impl Region {
    /// The region holds the weight-dependent ops that touch a `large` tensor, and every op between
    /// two of them. The error is the place of an op that needs the whole of `dim`.
    pub fn find(
        function: &Function,
        dim: Dim,
        large: impl Fn(&Type) -> bool,
    ) -> Result<Self, Span> {
        let ops = &function.body.ops;
        let inputs: Vec<Vec<Value>> = ops.iter().map(Op::inputs).collect();
        let mut learned: HashSet<Value> =
            function.body.params[Input::ALL.len()..].iter().copied().collect();
        let (mut downstream, mut is_seed) = (HashSet::new(), Vec::new());
        for (op, inputs) in ops.iter().zip(&inputs) {
            let is_learned = inputs.iter().any(|input| learned.contains(input));
            let is_large = inputs.iter().chain(&op.results).any(|&value| large(function.ty(value)));
            is_seed.push(is_learned && is_large);
            if is_learned {
                learned.extend(&op.results);
            }
            if (is_learned && is_large) || inputs.iter().any(|input| downstream.contains(input)) {
                downstream.extend(op.results.iter().copied());
            }
        }
        let mut places = vec![Place::Before; ops.len()];
        let mut feeds_seed = HashSet::new();
        for (at, op) in ops.iter().enumerate().rev() {
            if is_seed[at] || op.results.iter().any(|result| feeds_seed.contains(result)) {
                feeds_seed.extend(inputs[at].iter().copied());
            }
            if downstream.contains(&op.results[0]) {
                let inside = is_seed[at] || op.results.iter().any(|r| feeds_seed.contains(r));
                places[at] = if inside { Place::Inside } else { Place::After };
            }
        }
        let mut region =
            Self { dim, places, partial: HashSet::new(), extremes: HashMap::new(), learned };
        for (at, op) in ops.iter().enumerate() {
            // Two terms of one gradient are better added in the loop than carried apart.
            let joins_sums = op.kind == OpKind::Map(Func::Add)
                && op.operands.iter().all(|operand| region.partial.contains(operand));
            if joins_sums || region.places[at] == Place::Inside {
                region.places[at] = Place::Inside;
                region.check(function, op)?;
            }
        }
        Ok(region)
    }

    /// Follows partial sums through an op.
    fn check(&mut self, function: &Function, op: &Op) -> Result<(), Span> {
        let types = function.types(&op.operands);
        let marked: Vec<bool> = op.operands.iter().map(|v| self.partial.contains(v)).collect();
        let require = |condition: bool| if condition { Ok(()) } else { Err(op.span) };
        require(!op.kind.mixed_dims(&types).contains(&self.dim))?;
        require(!op.operands.iter().any(|operand| self.extremes.contains_key(operand)))?;
        if let OpKind::Loop(repeat) = &op.kind {
            require(!marked.contains(&true))?;
            repeat.body.ops.iter().try_for_each(|op| self.check(function, op))?;
            for (at, (yielded, result)) in repeat.body.results.iter().zip(&op.results).enumerate() {
                require(!self.extremes.contains_key(yielded))?;
                if self.partial.contains(yielded) {
                    require(at >= repeat.carried)?;
                    self.partial.insert(*result);
                }
            }
            return Ok(());
        }
        let inherits = marked.contains(&true);
        // The rewrite shares out what is added to a partial sum between the tiles.
        let is_sum = matches!(op.kind, OpKind::Map(Func::Add | Func::Sub));
        require(!inherits || is_sum || op.kind.is_linear_in(&marked))?;
        let has_dim = |value: &Value| function.ty(*value).has(self.dim);
        require(!inherits || !op.operands.iter().chain(&op.results).any(has_dim))?;
        for (&result, summed) in op.results.iter().zip(op.kind.summed_dims(&types)) {
            if let OpKind::Reduce(extreme @ (Reduction::Max | Reduction::Min), _) = op.kind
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
}
