//! Finds the pins that change nothing, by compiling the step without each.

use std::cell::LazyCell;

use palmc_ir::{Program, Remat, Settings, Strategy};

use crate::pipeline;

pub struct IdlePin {
    /// As a `plan` block has it.
    pub pin: String,
    pub reason: &'static str,
}

/// `plan` is what the search made of `pins`.
pub fn idle_pins(program: &Program, pins: &Settings, plan: &Settings) -> Vec<IdlePin> {
    let step = |settings: &Settings| Some(pipeline::step_only(program, settings).ok()?.step.body);
    let pinned = LazyCell::new(|| step(plan));
    let idle = suspects(pins, plan).into_iter().filter(|(_, other)| step(other) == *pinned);
    idle.map(|(pin, _)| pin).collect()
}

/// Each pin that asks for something, with a plan that differs only in not asking for it.
fn suspects(pins: &Settings, plan: &Settings) -> Vec<(IdlePin, Settings)> {
    let mut suspects = Vec::new();
    let mut add = |pin: String, reason, other| suspects.push((IdlePin { pin, reason }, other));
    if let Some(strategy) = pins.strategy {
        let reason = match plan.degrees.context {
            Some(2..) => "no attention runs along the split sequence",
            _ => "the context degree is 1, so the sequence is not split",
        };
        let other = if strategy == Strategy::AllGather { Strategy::Ring } else { Strategy::AllGather };
        let other = Settings { strategy: Some(other), ..plan.clone() };
        add(format!("strategy = \"{strategy}\""), reason, other);
    }
    if let Some(tiles @ 2..) = pins.tiles {
        let other = Settings { tiles: Some(1), ..plan.clone() };
        add(format!("tiles = {tiles}"), "no MLP can be tiled", other);
    }
    if pins.fuse == Some(false) {
        let other = Settings { fuse: Some(true), ..plan.clone() };
        add("fuse = false".to_owned(), "no matmuls would fuse", other);
    }
    match &pins.remat {
        Some(Remat::Full) => {
            let other = Settings { remat: Some(Remat::None), ..plan.clone() };
            add("remat = \"full\"".to_owned(), "no `repeat` has anything to recompute", other);
        }
        Some(Remat::Keep(names)) => {
            for name in names {
                let others = names.iter().filter(|other| *other != name).cloned().collect();
                let other = Settings { remat: Some(Remat::Keep(others)), ..plan.clone() };
                add(format!("remat = \"{name}\""), "the backward pass would not recompute it", other);
            }
        }
        Some(Remat::None) | None => {}
    }
    suspects
}
