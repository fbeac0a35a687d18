//! Counts arithmetic and communication, for reports.

use palmc_ir::{Block, Collective, Dims, Function, OpKind, Program, Span, print_type};

use crate::Unit;

/// The FLOPs of the matmuls and attention in one training step, per token, as the PaLM paper counts
/// them: three times the forward pass, with attention unmasked and nothing recomputed.
pub fn flops_per_token(program: &Program) -> f64 {
    let tokens = program.dims.product(&[program.batch, program.seq]) as f64;
    let loss = program.loss.clone().pruned();
    3.0 * forward_flops(&loss, &program.dims, &loss.body) / tokens
}

fn forward_flops(function: &Function, dims: &Dims, block: &Block) -> f64 {
    let size = |list: &[_]| list.iter().map(|&dim| dims.size(dim) as f64).product::<f64>();
    let elements = |value| size(&function.ty(value).dims);
    let flops = block.ops.iter().map(|op| match &op.kind {
        OpKind::Dot(over, _) => 2.0 * elements(op.results[0]) * size(over),
        OpKind::Attention(attention) => {
            2.0 * (elements(op.operands[0]) + elements(op.results[0])) * size(&[attention.along])
        }
        OpKind::Loop(repeat) => size(&[repeat.dim]) * forward_flops(function, dims, &repeat.body),
        _ => 0.0,
    });
    flops.sum()
}

/// A collective of the training step.
#[derive(Clone, Debug)]
pub struct Transfer {
    pub collective: &'static str,
    pub axes: Vec<String>,
    /// The type of the result.
    pub tensor: String,
    /// The larger of the operand and the result, on one device.
    pub bytes: u64,
    /// How often it runs in a step.
    pub times: u64,
    /// Whether it is in a reverse loop.
    pub in_reverse_loop: bool,
    pub span: Span,
}

/// The collectives of a partitioned step, in order.
pub fn transfers(unit: &Unit) -> Vec<Transfer> {
    let mut found = Vec::new();
    collect(unit, &unit.step.body, 1, false, &mut found);
    found
}

fn collect(
    unit: &Unit,
    block: &Block,
    times: u64,
    in_reverse_loop: bool,
    found: &mut Vec<Transfer>,
) {
    let (dims, mesh) = (&unit.program.dims, &unit.plan.mesh);
    for op in &block.ops {
        match &op.kind {
            OpKind::Loop(repeat) => {
                let times = times.saturating_mul(dims.size(repeat.dim));
                collect(unit, &repeat.body, times, in_reverse_loop || repeat.reverse, found);
            }
            OpKind::Collective(Collective::Slice(..)) => {}
            OpKind::Collective(collective) => {
                let [operand, result] = [op.operands[0], op.results[0]].map(|v| unit.step.ty(v));
                found.push(Transfer {
                    collective: collective.name(),
                    axes: mesh.names(collective.axes()),
                    tensor: print_type(result, dims, mesh),
                    bytes: operand.local_bytes(dims, mesh).max(result.local_bytes(dims, mesh)),
                    times,
                    in_reverse_loop,
                    span: op.span,
                });
            }
            _ => {}
        }
    }
}
