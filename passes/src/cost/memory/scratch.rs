//! What an op holds while it runs, beside its operands and results.

use palmc_ir::cpu;
use palmc_ir::cudnn::{Problem, workspace_bytes};
use palmc_ir::hardware::Platform;
use palmc_ir::{
    Attention, AttentionOperands, Collective, DType, Func, Kernels, Loop, Op, OpKind, Precision,
    Value,
};

use super::size;
use crate::Unit;

/// The value whose category it has, and its bytes.
pub fn of(unit: &Unit, op: &Op, in_loop: bool) -> Option<(Value, u64)> {
    let (first, platform) = (*op.operands.first()?, unit.plan.cluster.chip.platform);
    let bytes = match &op.kind {
        // Over most groups of chips, XLA reduces into a second buffer and takes a shard of that.
        OpKind::Collective(Collective::ReduceScatter(..)) if platform == Platform::Tpu => {
            size::bytes(unit, first) / if in_loop { 2 } else { 1 }
        }
        OpKind::Attention(options) => attention(unit, op, options, false),
        OpKind::AttentionBackward(options) => {
            attention(unit, op, options, true).max(cudnn_workspace(unit, op, options).unwrap_or(0))
        }
        _ => return None,
    };
    Some((first, bytes))
}

fn attention(unit: &Unit, op: &Op, options: &Attention, is_backward: bool) -> u64 {
    let AttentionOperands { query, key, .. } = AttentionOperands::of(op.operands.clone());
    let plan = &unit.plan;
    let queries = size::bytes_as(unit, query, DType::F32);
    if plan.kernels == Kernels::Cpu {
        // Each of the backward pass's tasks sums a head's gradients of the keys and the values.
        let keys = size::bytes_as(unit, key, DType::F32);
        return if is_backward {
            keys.saturating_mul(2 * cpu_parts(unit, key, options))
        } else {
            0
        };
    }
    // The plain form takes the batches that cuDNN cannot, and XLA keeps room for it.
    let has_plain_form = match plan.kernels {
        Kernels::None | Kernels::Cudnn => true,
        Kernels::Auto => cudnn_workspace(unit, op, options).is_some(),
        _ => false,
    };
    if !has_plain_form && plan.precision != Precision::F32 {
        return if is_backward { queries / 2 } else { 0 };
    }
    // The plain form holds so many bytes for each score of a block, and copies of the queries. A GPU's
    // matmuls fuse nothing: two give f32, and three want the same in their own order and format.
    let [score_bytes, copies] = match (plan.cluster.chip.platform, is_backward) {
        (Platform::Cuda, true) => [2 * 4 + 3 * unit.step.ty(query).dtype.bytes(), 4],
        (Platform::Cuda, false) | (_, true) => [2 * 4, 2],
        (_, false) => [4, 2],
    };
    let extent = |value, dim| unit.step.ty(value).extent(dim, &unit.schema.dims, &plan.mesh);
    let block = if plan.cluster.chip.platform == Platform::Cpu { 256 } else { 1024 };
    let [rows, head] = [options.along, options.over].map(|dim| extent(query, dim));
    let keys = extent(key, options.keys.unwrap_or(options.along));
    let scores = (queries / 4 / rows / head).saturating_mul(rows.min(block) * keys.min(block));
    scores.saturating_mul(score_bytes).saturating_add(queries.saturating_mul(copies))
}

/// The most tasks among which the CPU's kernel shares one head's queries.
fn cpu_parts(unit: &Unit, key: Value, options: &Attention) -> u64 {
    let ty = unit.step.ty(key);
    let heads = ty.dims_except(&[options.over, options.keys.unwrap_or(options.along)]);
    let extents = heads.iter().map(|&dim| ty.extent(dim, &unit.schema.dims, &unit.plan.mesh));
    cpu::LEAST_BACKWARD_TASKS.div_ceil(extents.fold(1, u64::saturating_mul))
}

/// Nothing where cuDNN does not apply.
fn cudnn_workspace(unit: &Unit, op: &Op, options: &Attention) -> Option<u64> {
    let problem =
        Problem::of(options, &unit.step.types(&op.operands), &unit.schema.dims, &unit.plan.mesh);
    let documents = problem.documents_per_row(unit.plan.cluster.chip).ok()?;
    matches!(unit.plan.kernels, Kernels::Auto | Kernels::All | Kernels::Cudnn)
        .then(|| workspace_bytes(problem.query_elements(), documents))
}

/// The stacks that XLA's TPU backend rounds to bf16 as a whole, before the first loop over them.
pub fn rounded_stacks(unit: &Unit, op: &Op, repeat: &Loop) -> Vec<Value> {
    if unit.plan.cluster.chip.platform != Platform::Tpu {
        return Vec::new();
    }
    let is_rounded = |slice: &Value| {
        let reader = repeat.body.ops.iter().find(|op| op.operands.contains(slice));
        reader.is_some_and(|op| op.kind == OpKind::Map(Func::Cast(DType::Bf16)))
    };
    let picks = repeat.body.ops.iter().filter(|op| matches!(op.kind, OpKind::Pick(_)));
    let picked = picks.map(|op| (&op.operands[0], &op.results[0]));
    let stacks = op.operands[repeat.carried..].iter().zip(repeat.sliced_params()).chain(picked);
    stacks.filter(|(_, slice)| is_rounded(slice)).map(|(&stack, _)| stack).collect()
}
