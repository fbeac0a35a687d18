//! Keeps values in the host's memory between their uses. It is the last pass, so that no other meets
//! a value that is not on the device.

mod activations;
mod state;

use crate::Plan;
use crate::forms::{Ir, PerDevice};

pub use activations::MARK;
pub use state::is_offloaded;

pub fn run(ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    state::run(activations::run(ir, plan), plan)
}
