//! What each value is for, judged by where it comes from and which dimensions it has.

use palmc_ir::{Block, Collective, Dim, Loop, LoopKind, Op, OpKind, Origin, Role, Value};

use crate::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Weights,
    OptimizerState,
    Gradients,
    /// What a forward loop keeps for its reverse loop.
    Activations,
    /// Whole or rounded copies of weights.
    GatheredWeights,
    Working,
}

impl Category {
    pub const ALL: [Self; 6] = [
        Self::Weights,
        Self::OptimizerState,
        Self::Gradients,
        Self::Activations,
        Self::GatheredWeights,
        Self::Working,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Weights => "weights",
            Self::OptimizerState => "optimizer state",
            Self::Gradients => "gradients",
            Self::Activations => "kept activations",
            Self::GatheredWeights => "gathered weights",
            Self::Working => "working memory",
        }
    }
}

impl std::fmt::Display for Category {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// By [`Value::index`].
pub fn of_values(unit: &Unit) -> Vec<Category> {
    let Unit { schema, step, .. } = unit;
    let mut from_data = vec![false; step.values.len()];
    for (role, param) in step.params() {
        from_data[param.index()] = role.is_input() && step.ty(param).has(schema.batch);
    }
    spread(&step.body, &mut from_data);

    let declared = schema.declared.iter().flat_map(|declared| &declared.dims);
    let stored = schema.weights.iter().flat_map(|stored| &stored.ty.dims);
    let is_made_from_those = |&dim: &Dim| match *schema.dims.origin(dim) {
        Origin::Excerpt(whole) => schema.dims.deal(whole).is_some(),
        _ => schema.dims.is_fused(dim),
    };
    let fused = schema.dims.all().filter(is_made_from_those);
    let mut weight_dims: Vec<Dim> = declared.chain(stored).copied().chain(fused).collect();
    weight_dims.sort();
    weight_dims.dedup();
    let classify = |(info, &from_data): (&palmc_ir::ValueInfo, &bool)| {
        let dims = &info.ty.dims;
        match dims.iter().all(|dim| weight_dims.binary_search(dim).is_ok()) {
            true if from_data => Category::Gradients,
            true if info.ty.dtype.is_float() && !dims.is_empty() => Category::GatheredWeights,
            _ => Category::Working,
        }
    };
    let mut categories: Vec<Category> = step.values.iter().zip(&from_data).map(classify).collect();
    let mut set = |values: &[Value], category| {
        values.iter().for_each(|value| categories[value.index()] = category);
    };
    step.body.walk(&mut |op| match &op.kind {
        OpKind::Loop(repeat) if repeat.reverse => {
            for stack in &op.operands[repeat.carried..] {
                if from_data[stack.index()] {
                    set(&[*stack], Category::Activations);
                }
            }
        }
        OpKind::Loop(repeat) if repeat.kind == LoopKind::Ticks => {
            let is_kept =
                |&&it: &&Value| unit.plan.layouts(&schema.dims).is_activation(step.ty(it));
            op.results.iter().filter(is_kept).for_each(|&it| set(&[it], Category::Activations));
        }
        OpKind::Fetch if unit.plan.layouts(&schema.dims).is_activation(step.ty(op.results[0])) => {
            set(&op.results, Category::Activations)
        }
        OpKind::Fetch => set(&op.results, Category::OptimizerState),
        _ => {}
    });
    for (role, param) in step.params() {
        match role {
            Role::Weight(_) => set(&[param], Category::Weights),
            Role::Slot(_) => set(&[param], Category::OptimizerState),
            _ => {}
        }
    }
    categories
}

/// Marks what is computed from marked values. All that a loop carries or returns is taken to be, but
/// for what it gathers ahead.
fn spread(block: &Block, marked: &mut [bool]) {
    for op in &block.ops {
        let mut mark = op.operands.iter().any(|operand| marked[operand.index()]);
        if op.kind == OpKind::Barrier {
            for (operand, result) in op.operands.iter().zip(&op.results) {
                marked[result.index()] = marked[operand.index()];
            }
            continue;
        }
        let mut ahead = Vec::new();
        if let OpKind::Loop(repeat) = &op.kind {
            for (at, param) in repeat.carried_params().iter().enumerate() {
                let is_ahead = !marked[op.operands[at].index()] && is_gathered(repeat, at);
                marked[param.index()] = !is_ahead;
                ahead.extend(is_ahead.then_some(op.results[at]));
            }
            for (slice, stack) in repeat.sliced_params().iter().zip(&op.operands[repeat.carried..])
            {
                marked[slice.index()] = marked[stack.index()];
            }
            spread(&repeat.body, marked);
            mark |= repeat.kind != LoopKind::Held;
        }
        op.results.iter().for_each(|it| marked[it.index()] = mark && !ahead.contains(it));
    }
}

fn is_gathered(repeat: &Loop, carried: usize) -> bool {
    let is_gather = |op: &&Op| matches!(op.kind, OpKind::Collective(Collective::AllGather(..)));
    repeat.body.ops.iter().filter(is_gather).any(|op| op.results[0] == repeat.body.results[carried])
}
