//! Keeps values in the host's memory between their uses. It is the last pass, so that no other meets
//! a value that is not on the device.

mod activations;
mod state;

use palmc_ir::{OpKind, Value};

use crate::Plan;
use crate::forms::{Ir, PerDevice};
use crate::local::Local;

pub use activations::MARK;
pub use state::is_offloaded;

pub fn run(ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    state::run(activations::run(ir, plan), plan)
}

/// A copy of a value in the other memory.
fn moved(local: &mut Local, value: Value) -> Value {
    let mut ty = local.ty(value);
    let kind = if ty.layout.on_host { OpKind::Fetch } else { OpKind::Offload };
    ty.layout.on_host ^= true;
    local.builder.typed_op(kind, &[value], vec![ty])[0]
}
