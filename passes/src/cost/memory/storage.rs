//! Which values XLA writes to memory, and which it computes within the ops that read them.

use palmc_ir::hardware::Platform;
use palmc_ir::{Block, Collective, Func, Loop, LoopKind, Op, OpKind};

use crate::Unit;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    /// Its readers read what it is made from.
    Fused,
    /// In a buffer of its own.
    Written,
    /// Written straight into the donated state, or into a buffer of its loop.
    InPlace,
}

/// By [`palmc_ir::Value::index`], for the results of ops.
pub fn of_values(unit: &Unit) -> Vec<Storage> {
    let count = unit.step.values.len();
    let mut walk = Walk {
        platform: unit.plan.cluster.chip.platform,
        needed: vec![false; count],
        storage: vec![Storage::Fused; count],
    };
    walk.block(&unit.step.body, None);
    walk.storage
}

/// Goes backward, so that a value's readers are known when its op is met.
struct Walk {
    platform: Platform,
    /// Whether a reader needs the value in memory.
    needed: Vec<bool>,
    storage: Vec<Storage>,
}

impl Walk {
    fn block(&mut self, block: &Block, repeat: Option<&Loop>) {
        block.results.iter().for_each(|result| self.needed[result.index()] = true);
        let summed = repeat.map_or(&[][..], |repeat| repeat.split(&block.results)[2]);
        let mut loop_follows = false;
        for op in block.ops.iter().rev() {
            if let OpKind::Loop(inner) = &op.kind {
                self.block(&inner.body, Some(inner));
                inner.body.captured().iter().for_each(|value| self.needed[value.index()] = true);
                loop_follows = true;
            }
            for result in &op.results {
                // A term of a sum is added at the end of the body, after any inner loop.
                let has_buffers =
                    matches!(&op.kind, OpKind::Loop(it) if it.kind != LoopKind::Update);
                // What is fetched for the next turn arrives while this turn's is still read.
                let waits = has_buffers
                    || op.kind == OpKind::Fetch
                    || (loop_follows && summed.contains(result));
                self.storage[result.index()] = match self.needed[result.index()] {
                    _ if is_view(&op.kind) => Storage::Fused,
                    _ if matches!(&op.kind, OpKind::Loop(it) if it.kind.is_segment()) => {
                        Storage::InPlace
                    }
                    false if fuses(&op.kind) => Storage::Fused,
                    _ if block.results.contains(result) && !waits => Storage::InPlace,
                    _ => Storage::Written,
                };
            }
            if self.needs_operands(op) {
                op.operands.iter().for_each(|operand| self.needed[operand.index()] = true);
            }
        }
    }

    fn needs_operands(&self, op: &Op) -> bool {
        match &op.kind {
            OpKind::Barrier => true,
            OpKind::Overwrite { .. } => false,
            kind if is_view(kind) => self.needed[op.results[0].index()],
            OpKind::Reduce(..) => false,
            OpKind::Dot { .. } => self.platform != Platform::Tpu,
            OpKind::Join(..) => self.platform == Platform::Tpu,
            OpKind::Scatter { .. } => true,
            kind => !fuses(kind),
        }
    }
}

fn is_view(kind: &OpKind) -> bool {
    use OpKind::*;
    matches!(
        kind,
        Reshape { .. } | Retype(_) | Tile(_) | Untile(_) | Map(Func::StopGradient) | Barrier
    )
}

/// A scatter whose result is added to a tensor scatters into that tensor.
fn fuses(kind: &OpKind) -> bool {
    use OpKind::*;
    let moves = matches!(kind, Broadcast(_) | Join(..) | Cut(..) | Pick(_) | Scatter { .. });
    let is_slice = matches!(kind, Collective(self::Collective::Slice(..)));
    moves || is_slice || matches!(kind, Constant(..) | Iota(_) | Map(_) | Mask(..))
}
