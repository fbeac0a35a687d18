//! Hopper's matmuls, which four warps start together and the tensor cores read from shared memory.

use itertools::Itertools;

use super::{ACCESS_BYTES, Reg, TILE, Thread, Ty, WARP};

pub const WARPGROUP: u64 = 4 * WARP;
/// A matrix lies in panels of so many columns, one after the other. It is also a product's rows.
pub const PANEL: u64 = 64;
pub const PANEL_PITCH: u64 = 2 * PANEL;

/// An operand in shared memory, of which a product takes [`TILE`] of the [`PANEL`] terms of each sum.
#[derive(Clone, Copy)]
pub struct Panels {
    /// A multiple of 1,024.
    pub start: Reg,
    /// Whether the sum runs down its columns, and not along its rows.
    pub is_summed_down: bool,
}

impl Thread {
    /// The address of a run of 16 bytes, in a matrix of so many rows. Each of eight consecutive rows
    /// has its runs in another order, which puts a column of them in different banks.
    pub fn in_panels(&mut self, start: Reg, height: u64, [row, run]: [Reg; 2]) -> Reg {
        let runs = PANEL_PITCH / ACCESS_BYTES;
        let ([panel, run], [_, order]) = (self.divide(run, runs), self.divide(row, runs));
        let place = self.binary("xori", run, order);
        let indices = [(panel, height * PANEL_PITCH), (row, PANEL_PITCH), (place, ACCESS_BYTES)];
        self.address(start, 0, &indices)
    }

    /// Before a barrier, this lets the tensor cores see the thread's finished copies after it.
    pub fn publish_copies(&mut self) {
        self.line(
            "nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}",
        );
    }

    /// Starts to add the product of two operands to `sums`, which may not be read until it is
    /// finished. Each warp has 16 rows, laid out as by a row of [`Self::multiply_matrices`].
    pub fn start_product(&mut self, operands: [Panels; 2], sums: &[Reg]) -> Vec<Reg> {
        let ty = format!("!llvm.struct<({})>", sums.iter().map(|sum| sum.ty).join(", "));
        let mut all = self.op(Ty::Other, format_args!("llvm.mlir.poison : {ty}"));
        for (at, sum) in sums.iter().enumerate() {
            all = self.op(Ty::Other, format_args!("llvm.insertvalue {sum}, {all}[{at}] : {ty}"));
        }
        let columns = sums.len() as u64 * WARPGROUP / PANEL;
        let left_layout = if operands[0].is_summed_down { "col" } else { "row" };
        let right_layout = if operands[1].is_summed_down { "row" } else { "col" };
        self.line("nvvm.wgmma.fence.aligned");
        for deep in 0..PANEL / TILE {
            let [left, right] = operands.map(|it| self.descriptor(it, deep));
            let op = format!(
                "nvvm.wgmma.mma_async {left}, {right}, {all}, \
                 #nvvm.shape<m = {PANEL}, n = {columns}, k = {TILE}>, D [<f32>, <one>], \
                 A [<bf16>, <one>, <{left_layout}>], B [<bf16>, <one>, <{right_layout}>] : {ty} -> {ty}"
            );
            all = self.op(Ty::Other, op);
        }
        self.line("nvvm.wgmma.commit.group.sync.aligned");
        let extract = |at| self.op(Ty::F32, format_args!("llvm.extractvalue {all}[{at}] : {ty}"));
        (0..sums.len()).map(extract).collect()
    }

    /// Waits for all but so many of the latest products.
    pub fn wait_for_products(&mut self, pending: u64) {
        self.line(format_args!("nvvm.wgmma.wait.group.sync.aligned {pending}"));
    }

    /// As in "Matrix Descriptor Format" of NVIDIA's "Parallel Thread Execution ISA". It has, in units
    /// of 16 bytes, the start and the strides from panel to panel and from eight rows to the next.
    fn descriptor(&mut self, Panels { start, is_summed_down }: Panels, deep: u64) -> Reg {
        const SWIZZLED: u64 = 1 << 62;
        let skipped = deep * TILE * if is_summed_down { PANEL_PITCH } else { 2 };
        let [skipped, panels, rows] =
            [skipped, PANEL * PANEL_PITCH, 8 * PANEL_PITCH].map(|bytes| bytes / ACCESS_BYTES);
        let rest = skipped | panels << 16 | rows << 32 | SWIZZLED;
        let rest = self.op(Ty::I64, format_args!("arith.constant {rest} : i64"));
        let start = self.op(Ty::I32, format_args!("llvm.ptrtoint {start} : {} to i32", start.ty));
        let [start, _] = self.divide(start, ACCESS_BYTES);
        let [_, start] = self.divide(start, 1 << 14);
        let start = self.cast("extui", start, Ty::I64);
        self.binary("addi", start, rest)
    }
}
