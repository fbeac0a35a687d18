//! The grouped matmul for NVIDIA GPUs. Its grid is fixed, and large enough however the rows fall to
//! the matrices. A small table tells each block its matrix and its rows.

use palmc_ir::hardware::Gpu;
use palmc_ir::{Comparison, DType};

use super::blocking::{Blocking, ROWS};
use super::kernel::{Matrix, Operand, Product, RUN, Stretch};
use super::{INPUTS, OUTPUTS, Sorted, total};
use crate::gpu::{Launch, Reg, Thread};
use crate::hlo::{Label, Shape, Tensor, Writer};
use crate::{Target, random};

const TASKS: Label = Label::Own("tasks");

/// Nothing if palmc's GPU kernels were not asked for. The error says why this one does not apply.
pub fn has_kernel(target: Target, operands: DType) -> Option<Result<(), &'static str>> {
    let outcome = if operands == DType::Bf16 { Ok(()) } else { Err("it is not in bf16") };
    target.kernels.needs_mlir().then_some(outcome)
}

/// The kernel's results beside the plain ones, with the matrices either way round. Of four matrices,
/// one has no rows, and the last rows pick none.
pub fn trial(
    writer: &mut Writer,
    gpu: Gpu,
    scatters: bool,
    dtype: DType,
    seed: &Tensor,
) -> Vec<(Tensor, Tensor)> {
    let (rows, stack) = ((Label::Own("rows"), 3 * ROWS), (Label::Own("stack"), 4));
    // Each sum fills a stage for a second time, and each block has a neighbour that is cut short.
    let Blocking { block, depth, stages, .. } = Blocking::of(gpu);
    let (inputs, outputs) = ((INPUTS, stages * depth + 5 * RUN), (OUTPUTS, block[1] + RUN));
    let bounds = writer.table(stack.0, &[9.0, 200.0, 200.0, 370.0], DType::I32);
    let numbers = writer.iota(rows.0, rows.1);
    let is_past = writer.compare(Comparison::Ge, &numbers, &bounds);
    let indices = total(writer, &is_past, stack.0);
    let rights = match scatters {
        true => vec![vec![rows, outputs]],
        false => vec![vec![stack, inputs, outputs], vec![stack, outputs, inputs]],
    };
    let compare = |right: Shape| {
        let [left, right] = [(0, vec![rows, inputs]), (1, right)].map(|(stream, shape)| {
            let noise = random::noise(writer, seed, stream, &shape, 1.0);
            writer.convert(&noise, DType::Bf16)
        });
        let op =
            Sorted { left, right, indices: indices.clone(), stack, dtype, unmerged: Shape::new() };
        (op.by_kernel(writer, gpu), op.in_blocks(writer))
    };
    rights.into_iter().map(compare).collect()
}

impl Sorted {
    pub(super) fn by_kernel(&self, writer: &mut Writer, gpu: Gpu) -> Tensor {
        let [left, right] = [&self.left, &self.right].map(|it| in_whole_runs(writer, it));
        let padded = Self { left, right, ..self.clone() };
        let product = padded.launch(writer, Blocking::of(gpu));
        let cut = |product: Tensor, (label, len)| writer.slice(&product, label, 0, len);
        self.shape().into_iter().skip(1).fold(product, cut)
    }

    fn launch(&self, writer: &mut Writer, blocking: Blocking) -> Tensor {
        let table =
            if self.scatters() { self.groups(writer, self.stack.1) } else { self.tiles(writer) };
        let (inputs, outputs) = (self.left.len(INPUTS), self.right.len(OUTPUTS));
        let down = if self.scatters() { inputs.div_ceil(ROWS) } else { 1 };
        let grid = [table[0].shape[0].1, down, outputs.div_ceil(blocking.block[1])];
        let launch = Launch {
            kind: if self.scatters() { "grouped_gradient" } else { "grouped_matmul" },
            blocks: grid.iter().product(),
            threads: blocking.threads(),
            shared_bytes: blocking.shared_bytes(),
        };
        let operands = [&[self.left.clone(), self.right.clone()], &table[..]].concat();
        let results = vec![(self.dtype, self.shape())];
        let mut results = launch.call(writer, &operands, results, |thread, operands, results| {
            let [number, block] = thread.numbers();
            let [task, down, across] = thread.indices(block, &grid)[..] else { unreachable!() };
            let [matrix, first, end] = [2, 3, 4].map(|at| {
                let address = thread.address(operands[at], 0, &[(task, 4)]);
                thread.load(address, DType::I32, 1)[0]
            });
            let starts = [operands[0], operands[1], results[0]];
            let (place, rows) = ([number, matrix, down, across], Stretch { first, end });
            self.product(thread, blocking, starts, place, rows).write(thread);
        });
        results.remove(0)
    }

    fn product(
        &self,
        thread: &mut Thread,
        blocking: Blocking,
        starts: [Reg; 3],
        [number, matrix, down, across]: [Reg; 4],
        rows: Stretch,
    ) -> Product {
        let (inputs, outputs) = (self.left.len(INPUTS), self.right.len(OUTPUTS));
        let mut part = |block, side, len| Stretch {
            first: thread.linear(0, &[(block, side)]),
            end: thread.int(len),
        };
        let (of_inputs, of_outputs) =
            (part(down, ROWS, inputs), part(across, blocking.block[1], outputs));
        let shapes = [&self.left.shape, &self.right.shape, &self.shape()];
        let [left, right, result] = [0, 1, 2].map(|at| {
            let dtype = if at == 2 { self.dtype } else { DType::Bf16 };
            let stride =
                if shapes[at][0] == self.stack { inputs * outputs * dtype.bytes() } else { 0 };
            let start = thread.address(starts[at], 0, &[(matrix, stride)]);
            Matrix { start, width: shapes[at][shapes[at].len() - 1].1, dtype }
        });
        let (free, depth) = if self.scatters() {
            (of_inputs, rows)
        } else {
            // Rows that pick no matrix get a sum of nothing.
            let picks = thread.is_below(matrix, self.stack.1);
            (rows, Stretch { end: thread.select_or(picks, of_inputs.end, 0.0), ..of_inputs })
        };
        let is_summed_down = self.right.labels().last() == Some(&OUTPUTS);
        let operands = [
            Operand { matrix: left, is_summed_down: self.scatters(), free },
            Operand { matrix: right, is_summed_down, free: of_outputs },
        ];
        Product { blocking, number, operands, depth, result }
    }

    /// The number of each of so many matrices, its first row and the end of its rows. The one after
    /// the last has the rows that pick none.
    fn groups(&self, writer: &mut Writer, count: u64) -> [Tensor; 3] {
        let numbers = writer.iota(self.stack.0, count);
        let indices = writer.map_constant("minimum", &self.indices, self.stack.1 as f64);
        let [first, end] = [Comparison::Lt, Comparison::Le].map(|comparison| {
            let is_earlier = writer.compare(comparison, &indices, &numbers);
            total(writer, &is_earlier, self.rows().0)
        });
        [numbers, first, end]
    }

    /// The same for each tile of a matrix's rows. The spare tiles have no rows, and no matrix.
    fn tiles(&self, writer: &mut Writer) -> [Tensor; 3] {
        let ((stack, matrices), rows) = (self.stack, self.rows().1);
        let [numbers, first, end] = self.groups(writer, matrices + 1);
        let sizes = writer.map("subtract", &[&end, &first]);
        let rounded_up = writer.map_constant("add", &sizes, (ROWS - 1) as f64);
        let counts = writer.map_constant("divide", &rounded_up, ROWS as f64);
        let others = Label::Own("others");
        let is_earlier = writer.compare(Comparison::Lt, &numbers.renamed(stack, others), &numbers);
        let earlier = writer.select_or(&is_earlier, &counts.renamed(stack, others), 0.0);
        let before = total(writer, &earlier, others);

        let tasks = writer.iota(TASKS, rows.min(rows.div_ceil(ROWS) + matrices));
        let place = writer.map("subtract", &[&tasks, &before]);
        let has_started = writer.compare(Comparison::Ge, &tasks, &before);
        let has_ended = writer.compare(Comparison::Ge, &place, &counts);
        let is_own = writer.map("xor", &[&has_started, &has_ended]);
        let offset = writer.map_constant("multiply", &place, ROWS as f64);
        let first = writer.map("add", &[&first, &offset]);
        let [first, end] = [first, end].map(|it| {
            let own = writer.select_or(&is_own, &it, 0.0);
            total(writer, &own, stack)
        });
        [total(writer, &has_ended, stack), first, end]
    }
}

fn in_whole_runs(writer: &mut Writer, matrix: &Tensor) -> Tensor {
    let pad = |padded: Tensor, &(label, len): &(Label, u64)| {
        writer.pad(&padded, label, len.next_multiple_of(RUN), 0.0)
    };
    matrix.shape[1..].iter().fold(matrix.clone(), pad)
}
