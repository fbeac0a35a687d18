//! Counts arithmetic and communication, for reports.

pub mod failures;
mod hosts;
mod memory;
pub mod rates;
pub mod time;

use palmc_ir::{
    Attention, AttentionOperands, AxisKind, Block, Collective, Dims, Function, LoopKind, Op,
    OpKind, Program, Span, Value, print_type,
};

use crate::{Plan, Unit, simplify, tile};
pub use hosts::{HostPair, devices_per_host, host_pair};
pub use memory::{Buffer, Category, Memory, memory_margin, peak_memory};

/// The FLOPs of the matmuls and attention in one training step, per token, as the PaLM paper counts
/// them: three times the forward pass, with no discount for the causal mask, and nothing recomputed.
/// The gradients of what is frozen are left out.
pub fn flops_per_token(program: &Program) -> f64 {
    ModelFlops::of(program).full
        / program.schema.dims.product(&[program.schema.batch, program.schema.seq]) as f64
}

/// The FLOPs of a training step, or their share of the chips' peak, by two conventions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModelFlops {
    /// PaLM's, as in [`flops_per_token`].
    pub full: f64,
    /// MaxText's, which leaves out the scores that a causal mask hides.
    pub causal: f64,
}

impl ModelFlops {
    /// Of a program as the frontend gave it.
    pub fn of(program: &Program) -> Self {
        let loss = program.loss();
        let (learned, trained) = (tile::learned(&loss), simplify::trained(&loss, &program.schema));
        let is_frozen = |value: &Value| learned.contains(value) && !trained.contains(value);
        // What is frozen has no gradient.
        let passes = |op: &Op| match op.kind.multiplies_over() {
            _ if is_frozen(&op.results[0]) => 1.0,
            Some(_) if op.operands[..2].iter().any(is_frozen) => 2.0,
            _ => 3.0,
        };
        let dims = &program.schema.dims;
        let [full, causal] = [false, true].map(|exact| {
            over_block(dims, &loss.body, &|op| passes(op) * op_flops(&loss, dims, op, exact))
        });
        Self { full, causal }
    }

    /// The MFU of a step of so many seconds, against the peak for the plan's activations. So FP8 is
    /// set against bf16's peak, and the two can be compared.
    pub fn utilisation(self, plan: &Plan, seconds: f64) -> Self {
        let peak = time::peak_rate(plan) * seconds;
        Self { full: self.full / peak, causal: self.causal / peak }
    }
}

fn over_block(dims: &Dims, block: &Block, flops: &impl Fn(&Op) -> f64) -> f64 {
    block.ops.iter().map(|op| with_body(dims, op, flops)).sum()
}

fn with_body(dims: &Dims, op: &Op, flops: &impl Fn(&Op) -> f64) -> f64 {
    match &op.kind {
        OpKind::Loop(repeat) => repeat.turns(dims) * over_block(dims, &repeat.body, flops),
        _ => flops(op),
    }
}

pub(crate) fn op_and_body_flops(
    function: &Function,
    dims: &Dims,
    op: &Op,
    is_causal_counted: bool,
) -> f64 {
    with_body(dims, op, &|op| op_flops(function, dims, op, is_causal_counted))
}

/// Those of a matmul or of attention in a global forward program.
pub(crate) fn op_flops(function: &Function, dims: &Dims, op: &Op, is_causal_counted: bool) -> f64 {
    let size = |list: &[_]| list.iter().map(|&dim| dims.size(dim) as f64).product::<f64>();
    let elements = |value| size(&function.ty(value).dims);
    match &op.kind {
        kind if let Some(over) = kind.multiplies_over() => {
            2.0 * elements(op.results[0]) * size(over)
        }
        OpKind::Attention(attention) => {
            let query = AttentionOperands::of(op.operands.clone()).query;
            let keys = keys_of_a_query(attention, size(&[attention.along]), is_causal_counted);
            2.0 * (elements(query) + elements(op.results[0])) * keys
        }
        _ => 0.0,
    }
}

/// On average. Neither convention counts the scores that a window hides.
fn keys_of_a_query(attention: &Attention, length: f64, is_causal_counted: bool) -> f64 {
    let window = attention.window.map_or(length, |window| length.min(window.into()));
    let before = window - window * window / (2.0 * length);
    match attention.causal {
        true if is_causal_counted => before,
        true => window,
        false => 2.0 * before,
    }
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
    /// What a device sends to its counterpart in each other slice.
    pub bytes_to_slice: u64,
    /// How often it runs in a step, on the mean stage.
    pub times: u64,
    /// Whether it is in a reverse loop.
    pub in_reverse_loop: bool,
    pub span: Span,
}

/// The collectives of a partitioned step, in order, if its experts' loads are even.
pub fn transfers(unit: &Unit) -> Vec<Transfer> {
    let mut found = Vec::new();
    collect(unit, &unit.step.body, 1.0, false, &mut found);
    found
}

fn collect(
    unit: &Unit,
    block: &Block,
    times: f64,
    in_reverse_loop: bool,
    found: &mut Vec<Transfer>,
) {
    let (dims, mesh) = (&unit.schema.dims, &unit.plan.mesh);
    for op in &block.ops {
        match &op.kind {
            OpKind::Loop(repeat) if repeat.kind == LoopKind::Rounds => {}
            OpKind::Loop(repeat) => {
                let times = times * unit.mean_turns(repeat);
                collect(unit, &repeat.body, times, in_reverse_loop || repeat.reverse, found);
            }
            OpKind::Collective(Collective::Slice(..)) => {}
            OpKind::Collective(collective) => {
                let [operand, result] = [op.operands[0], op.results[0]].map(|v| unit.step.ty(v));
                let bytes = operand.local_bytes(dims, mesh).max(result.local_bytes(dims, mesh));
                let crosses = collective.axes().iter().any(|&it| mesh.kind(it) == AxisKind::Slice);
                // A sum sends each peer its part of the terms, and then of the result.
                let parts = if let Collective::AllReduce(..) = collective { 2 } else { 1 };
                let sent = bytes.saturating_mul(parts).div_ceil(mesh.degree(AxisKind::Slice));
                found.push(Transfer {
                    collective: collective.name(),
                    axes: mesh.names(collective.axes()),
                    tensor: print_type(result, dims, mesh),
                    bytes,
                    bytes_to_slice: if crosses { sent } else { 0 },
                    times: (times.round() as u64).max(1),
                    in_reverse_loop,
                    span: op.span,
                });
            }
            _ => {}
        }
    }
}
