//! Finds the pins that change nothing, by compiling the step without each.

use std::mem::discriminant;

use itertools::Itertools;
use palmc_ir::{AxisKind, Degrees, Offload, Program, Remat, Settings, SplitPin, Strategy};

use crate::{Unit, pipeline};

pub struct IdlePin {
    /// As a `plan` block has it.
    pub pin: String,
    /// The axis that is idle, if the pin is a split. It may still decide what the other axis does.
    pub axis: Option<AxisKind>,
    pub reason: &'static str,
}

/// `plan` is what the search made of `pins`.
pub fn idle_pins(program: &Program, pins: &Settings, plan: &Settings) -> Vec<IdlePin> {
    let step = |change: &dyn Fn(&mut Settings)| {
        let mut settings = plan.clone();
        change(&mut settings);
        pipeline::step_only(program, &settings).ok().map(|unit| outline(&unit))
    };
    let is_same_with = |change: &dyn Fn(&mut Settings)| step(change) == step(&|_| {});
    let mut idle = pins.splits.iter().filter_map(|pin| idle_split(pin, plan)).collect_vec();
    let mut add = |pin: String, reason| idle.push(IdlePin { pin, axis: None, reason });

    if let Some(strategy) = pins.strategy {
        let pin = format!("strategy = \"{strategy}\"");
        let other =
            if strategy == Strategy::AllGather { Strategy::Ring } else { Strategy::AllGather };
        if plan.degrees.context == Some(1) {
            add(pin, "the context degree is 1, so the sequence is not split");
        } else if pins.degrees.context.is_some() && is_same_with(&|it| it.strategy = Some(other)) {
            add(pin, "no attention runs along the split sequence");
        }
    }
    if let Some(tiles @ 2..) = pins.tiles
        && is_same_with(&|it| it.tiles = Some(1))
    {
        add(format!("tiles = {tiles}"), "no MLP can be tiled under this plan");
    }
    if let (Some(stretches @ 2..), None) = (pins.stretches, plan.degrees.stage) {
        add(format!("stretches = {stretches}"), "the plan has no stages");
    }
    if pins.fuse == Some(false) && is_same_with(&|it| it.fuse = Some(true)) {
        add("fuse = false".to_owned(), "no matmuls would fuse");
    }
    if pins.remat == Some(Remat::Full) && is_same_with(&|it| it.remat = Some(Remat::None)) {
        add("remat = \"full\"".to_owned(), "no `repeat` has anything to recompute");
    }
    // A name may count only beside others, as the results of a fused matmul do, or only without
    // them, as two names of one value do.
    if let Some(Remat::Keep(names)) = &pins.remat {
        let keeping = |names: Vec<String>| step(&|it| it.remat = Some(Remat::Keep(names.clone())));
        let [with_none, with_all] = [Vec::new(), names.clone()].map(keeping);
        // What is offloaded is kept anyway, and plans name it in both places.
        let offloaded = plan.offload.iter().flat_map(|it| &it.names).collect_vec();
        for name in names.iter().filter(|name| !offloaded.contains(name)) {
            let others = names.iter().filter(|other| *other != name).cloned().collect();
            if keeping(others) == with_all && keeping(vec![name.clone()]) == with_none {
                add(format!("remat = \"{name}\""), "keeping it spares the backward pass nothing");
            }
        }
    }
    for word in pins.offload.iter().flat_map(Offload::words) {
        let offloading = |word: &str| step(&|it| it.offload = word.parse().ok());
        if offloading(&word) == offloading("none") {
            add(
                format!("offload = \"{word}\""),
                "the step keeps no such thing that could be offloaded",
            );
        }
    }
    idle
}

fn idle_split(pin: &SplitPin, plan: &Settings) -> Option<IdlePin> {
    let Degrees { stage, fsdp, expert, context, tensor, .. } = plan.degrees;
    let is_stored = plan.splits.iter().any(|it| it.dim == pin.dim && it.by.fsdp);
    let (axis, reason) = if pin.by.tensor && tensor == Some(1) {
        (AxisKind::Tensor, "the tensor degree is 1")
    } else if pin.by.fsdp && stage.is_none() && [fsdp, expert.or(Some(1)), context] == [Some(1); 3]
    {
        (
            AxisKind::Fsdp,
            "the fsdp, expert and context degrees are 1, so the weights are stored whole",
        )
    } else if pin.by.fsdp && !is_stored {
        (
            AxisKind::Fsdp,
            "each matrix that has it is stored along a dimension that is pinned before it",
        )
    } else {
        return None;
    };
    Some(IdlePin { pin: format!("split {} = {}", pin.dim, pin.by), axis: Some(axis), reason })
}

/// Each op's kind, operands and shapes. It leaves out dimensions, whose numbers differ between plans.
fn outline(unit: &Unit) -> Vec<impl PartialEq + use<>> {
    let mut ops = Vec::new();
    unit.step.body.walk(&mut |op| {
        let types = unit.step.types(&op.results).into_iter();
        let shapes = types.map(|ty| ty.local_shape(&unit.schema.dims, &unit.plan.mesh));
        ops.push((discriminant(&op.kind), op.operands.clone(), shapes.collect::<Vec<_>>()));
    });
    ops
}
