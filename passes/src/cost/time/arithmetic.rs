//! The seconds of one kernel on one device.

use palmc_ir::cudnn::Problem;
use palmc_ir::hardware::{Chip, Platform, Reached};
use palmc_ir::{
    Attention, AttentionOperands, Blocks, DType, Dim, Kernels, Op, OpKind, Picks, Type, Value,
};

use super::sharers;
use crate::Unit;
use crate::context::order::Order;
use crate::experts;

/// Without a fused kernel, the bytes that each score moves through memory, forward and backward.
const PLAIN_SCORE_BYTES: [f64; 2] = [20.0, 30.0];
/// The CPU unrolls a whole row of up to this length. Otherwise it loops, and rescales as it goes.
const LONGEST_UNROLLED_ROW: f64 = 1024.0;

/// Of the whole chip, in large matmuls. They work on blocks that fit beside the matrix units, and so
/// fetch their operands again and again: the slower the memory, the less of the peak they reach.
pub fn matmul_rate(chip: &Chip, operands: DType) -> f64 {
    let Reached { matmul, memory, flops_per_byte, .. } = chip.reached;
    let [computing, fetching] =
        [matmul * chip.peak_rate(operands), flops_per_byte * memory * chip.memory_rate];
    1.0 / (1.0 / computing + 1.0 / fetching)
}

pub struct Device<'a> {
    unit: &'a Unit,
    chip: &'a Chip,
    sharers: f64,
}

impl<'a> Device<'a> {
    pub fn new(unit: &'a Unit) -> Self {
        let plan = &unit.plan;
        Self { unit, chip: plan.cluster.chip, sharers: sharers(&plan.cluster, &plan.mesh) }
    }

    pub fn bytes(&self, value: Value) -> f64 {
        let ty = self.unit.step.ty(value);
        ty.dtype.bytes() as f64 * self.size(ty, |_| true)
    }

    /// A kernel that only moves so many bytes through memory.
    pub fn traffic(&self, bytes: f64) -> f64 {
        self.kernel(0.0, bytes)
    }

    /// `bytes` are all that it reads and writes.
    pub fn matmul(&self, op: &Op, over: &[Dim], bytes: f64) -> f64 {
        self.matmul_part(op, over, bytes, None)
    }

    /// One of so many parts along a dimension that only one operand has.
    pub fn matmul_part(&self, op: &Op, over: &[Dim], bytes: f64, cut: Option<(Dim, u64)>) -> f64 {
        let [left, right] = op.operands().map(|it| self.unit.step.ty(it));
        let [rows, columns] = [(left, right), (right, left)].map(|(own, other)| {
            let parts = cut.filter(|&(dim, _)| own.has(dim)).map_or(1, |(_, parts)| parts);
            self.size(own, |dim| !other.has(dim)) / parts as f64
        });
        let depth = self.size(left, |dim| over.contains(&dim));
        let count = self.size(left, |dim| right.has(dim) && !over.contains(&dim));
        // A product of two vectors does not go to the matrix unit.
        if rows == 1.0 && columns == 1.0 {
            return self.traffic(bytes);
        }
        let flops = 2.0 * count * self.padded(rows) * self.padded(columns) * self.padded(depth);
        self.kernel(flops / matmul_rate(self.chip, left.dtype), bytes)
    }

    /// Where every matrix is picked equally often.
    pub fn picked_matmul(&self, op: &Op, picks: &Picks, bytes: f64) -> f64 {
        let [first, second, indices] = op.operands().map(|it| self.unit.step.ty(it));
        let scatters = matches!(op.kind, OpKind::ScatterDot(_));
        let stack = if scatters { self.unit.step.ty(op.results[0]) } else { second };
        let matrices = self.size(stack, |dim| dim == picks.dim);
        let [inputs, outputs] = [true, false]
            .map(|is_first| self.size(stack, |dim| dim != picks.dim && first.has(dim) == is_first));
        let places = self.size(indices, |_| true);
        let rows = places / experts::headroom(&self.unit.plan);
        let row_seconds =
            2.0 * self.padded(inputs) * self.padded(outputs) / matmul_rate(self.chip, first.dtype);
        let has_gpu_kernel = self.unit.plan.kernels.needs_mlir() && first.dtype == DType::Bf16;
        if self.chip.platform != Platform::Cuda || has_gpu_kernel {
            // On average, half of each matrix's last tile of rows is empty.
            let padding = matrices.min(rows) * self.chip.tile as f64 / 2.0;
            return self.kernel((rows + padding) * row_seconds, bytes);
        }
        // The plain form is a loop whose turns each slice, multiply and put back one block.
        let Blocks { rows: block, turns } = Blocks::new(places as u64, matrices as u64);
        let matrix = self.bytes(if scatters { op.results[0] } else { op.operands[1] }) / matrices;
        let rows_bytes = (bytes - matrix * matrices) * block as f64 / places;
        let turn =
            self.kernel(self.padded(block as f64) * row_seconds, 3.0 * (matrix + rows_bytes));
        turns as f64 * (turn + 4.0 * self.chip.launch_seconds)
    }

    /// `turns` is the length of the loop that the op is in, which for a ring is the ring's.
    pub fn attention(&self, op: &Op, options: &Attention, turns: u64, bytes: f64) -> f64 {
        let AttentionOperands { query, key, value, places, backward, .. } =
            AttentionOperands::of(self.unit.step.types(&op.operands));
        let is_backward = backward.is_some();
        let heads = self.size(query, |dim| dim != options.along && dim != options.over);
        let queries = self.size(query, |dim| dim == options.along);
        let keys = self.size(key, |dim| dim == options.keys.unwrap_or(options.along));
        let is_fused = self.is_fused(op, options);
        let block = self.block(keys, is_fused).min(keys);
        let scores = heads * self.scores(options, [queries, keys, block], turns as f64);

        // A head's size is padded where it is summed over. Elsewhere it streams through the unit.
        let depth = self.size(query, |dim| dim == options.over);
        let features = self.size(value, |dim| dim == options.over || !key.has(dim));
        let products = match is_backward {
            false => self.summed(depth) + features,
            true => self.summed(depth) + self.summed(features) + features + 2.0 * depth,
        };
        // The backward pass takes the softmax again, and then its derivative.
        let rescales = self.chip.platform == Platform::Cpu
            && (options.keys.is_some() || keys > LONGEST_UNROLLED_ROW);
        let extras = [(is_backward, 2.0), (options.soft_cap.is_some(), 1.5), (rescales, 1.5)];
        let softmaxes: f64 = extras.into_iter().filter(|it| it.0).map(|it| it.1).product();
        let softmax = softmaxes * self.chip.reached.score_flops / self.chip.bf16_rate;
        let spilled = if is_fused { 0.0 } else { PLAIN_SCORE_BYTES[usize::from(is_backward)] };
        let each = 2.0 * products / matmul_rate(self.chip, query.dtype) + softmax;
        let idling = if is_backward { self.idling(places.position, options) } else { 1.0 };
        self.kernel(idling * scores * (each + spilled / self.memory_rate()), bytes)
    }

    /// How many times as long a backward pass takes because its rows do not go round the cores.
    fn idling(&self, position: &Type, options: &Attention) -> f64 {
        let rows = self.size(position, |dim| dim != options.along);
        let cores = self.chip.reached.cores_by_row as f64;
        (rows / cores).ceil() * cores / rows
    }

    /// The scores of one head that the busiest device computes in one call, for rows that each hold
    /// one document. A block is computed whole if any of it is visible.
    fn scores(&self, options: &Attention, [queries, keys, block]: [f64; 3], turns: f64) -> f64 {
        let plan = &self.unit.plan;
        let split = plan.context.as_ref().filter(|_| options.keys.is_some());
        let outer = split.and_then(|context| context.outer);
        let length = queries * outer.map_or(1, |(axis, _)| plan.mesh.size(axis)) as f64;
        let reach = options.window.map_or(length, |window| length.min(window.into()));
        // On one side of the queries: a band, less the corner that lies outside the row.
        let side = |reach: f64| reach - reach * reach / (2.0 * length);
        let far = side(length.min(reach + block / 2.0));
        let mean = if options.causal { far + block / 2.0 } else { 2.0 * far };
        let seen = match split.map(|context| context.order) {
            None => mean,
            // The device with the end of the row keeps the others waiting, at every turn of a ring.
            Some(Order::Plain) if options.causal && reach == length && keys > queries => {
                length - (queries - block).max(0.0) / 2.0
            }
            Some(Order::Plain) => (reach + block) * if options.causal { 1.0 } else { 2.0 },
            Some(Order::Folded { .. }) if keys > queries => mean,
            // In a turn, half of a shard is visible, in whole blocks.
            Some(Order::Folded { .. }) if reach == length => {
                (mean / turns).max((queries / 2.0 / block).ceil() * block)
            }
            Some(Order::Folded { .. }) => mean / turns,
        };
        queries * seen.min(keys)
    }

    /// The length of attention's blocks.
    fn block(&self, length: f64, is_fused: bool) -> f64 {
        match self.chip.platform {
            _ if !is_fused => 1024.0,
            Platform::Cpu => (length / 4.0).clamp(64.0, 256.0),
            Platform::Tpu => (length / 8.0).clamp(512.0, 1024.0),
            Platform::Cuda | Platform::None => 128.0,
        }
    }

    /// Whether the scores stay out of the device's memory.
    fn is_fused(&self, op: &Op, options: &Attention) -> bool {
        let Unit { schema, plan, step, .. } = self.unit;
        match self.chip.platform {
            Platform::Cuda => {
                let problem =
                    Problem::of(options, &step.types(&op.operands), &schema.dims, &plan.mesh);
                match plan.kernels {
                    Kernels::Cudnn => problem.documents_per_row(self.chip).is_ok(),
                    kernels => kernels.needs_mlir() && problem.dtype == DType::Bf16,
                }
            }
            Platform::Tpu => plan.kernels != Kernels::None,
            // The CPU's blocks stay in its cache, and a chip with no backend is taken at its best.
            Platform::Cpu | Platform::None => true,
        }
    }

    /// `arithmetic` is the seconds that the whole chip would take.
    fn kernel(&self, arithmetic: f64, bytes: f64) -> f64 {
        let (memory, launch) = (bytes / self.memory_rate(), self.chip.launch_seconds);
        match self.chip.platform {
            // It packs a matmul's operands first, and launches each device's kernels itself.
            Platform::Cpu => self.sharers * (arithmetic + memory + launch),
            // It fetches the next tile while it works on one.
            Platform::Tpu => self.sharers * arithmetic.max(memory) + launch,
            // Memory draws on the power that limits its matmuls, so small ones are less efficient.
            Platform::Cuda | Platform::None => self.sharers * (arithmetic + memory) + launch,
        }
    }

    fn memory_rate(&self) -> f64 {
        self.chip.memory_rate * self.chip.reached.memory
    }

    fn padded(&self, size: f64) -> f64 {
        let tile = self.chip.tile as f64;
        (size / tile).ceil() * tile
    }

    /// A systolic array has a fixed depth. A GPU's attention kernel steps through it finely.
    fn summed(&self, size: f64) -> f64 {
        if self.chip.platform == Platform::Tpu { self.padded(size) } else { size }
    }

    /// The product of the extents of some of a tensor's dimensions.
    fn size(&self, ty: &Type, counts: impl Fn(Dim) -> bool) -> f64 {
        let Unit { schema, plan, .. } = self.unit;
        let dims = ty.dims.iter().filter(|&&dim| counts(dim));
        dims.map(|&dim| ty.extent(dim, &schema.dims, &plan.mesh) as f64).product()
    }
}
