//! What the threads of a warp do together. All of them must reach each of these ops.

use palmc_ir::Reduction;

use super::control::names;
use super::{ACCESS_BYTES, Reg, Thread, Ty};

pub const WARP: u64 = 32;
/// The rows of a tensor core's product, and the length of its sum.
pub const TILE: u64 = 16;

/// The bytes from one row of so many bf16s to the next, in shared memory. An odd number of accesses
/// puts any eight consecutive rows in different banks.
pub const fn pitch(width: u64) -> u64 {
    2 * width + ACCESS_BYTES
}

impl Thread {
    /// Over each run of so many lanes, a power of two. All of them get the result.
    pub fn reduce_lanes(&mut self, reduction: Reduction, value: Reg, lanes: u64) -> Reg {
        (0..lanes.ilog2()).fold(value, |value, bit| {
            let [distance, width] = [1 << bit, WARP].map(|number| self.int(number));
            let [other, is_valid] = [value.ty, Ty::Bool].map(|ty| self.fresh(ty));
            let shuffle = format_args!("gpu.shuffle xor {value}, {distance}, {width}");
            self.line(format_args!("{other}, {is_valid} = {shuffle} : {}", value.ty));
            self.combine(reduction, value, other)
        })
    }

    /// A bit for each lane in which the condition holds.
    pub fn ballot(&mut self, condition: Reg) -> Reg {
        let all = self.constant(-1.0, Ty::I32);
        self.op(Ty::I32, format_args!("nvvm.vote.sync ballot {all}, {condition} -> i32"))
    }

    pub fn count_bits(&mut self, bits: Reg) -> Reg {
        self.intrinsic("ctpop", &[bits])
    }

    /// A tile of a matrix in shared memory, in quarters, down and then across. Each has the layout of
    /// a part of an operand of [`Self::multiply_matrices`].
    pub fn load_square(
        &mut self,
        [start, lane]: [Reg; 2],
        width: u64,
        [down, across]: [u64; 2],
        transposed: bool,
    ) -> [Reg; 4] {
        let [half, row] = self.divide(lane, TILE);
        let corner = TILE * (down * pitch(width) + across * 2);
        let row = self.address(start, corner, &[(row, pitch(width)), (half, ACCESS_BYTES)]);
        let layout = if transposed { "col" } else { "row" };
        let op = format!(
            "nvvm.ldmatrix {row} {{num = 4 : i32, layout = #nvvm.mma_layout<{layout}>, \
             shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, \
             eltType = #nvvm.ld_st_matrix_elt_type<b16>}} : (!llvm.ptr<3>)"
        );
        self.four_results(Ty::I32, &op)
    }

    /// Adds the product of 16 by 16 and 16 by 8 bf16s to 16 by 8 f32s, on the tensor cores.
    pub fn multiply_matrices(&mut self, left: [Reg; 4], right: &[Reg], sum: [Reg; 4]) -> [Reg; 4] {
        let [left, right, sum] = [&left, right, &sum].map(names);
        let op = format!(
            "nvvm.mma.sync A[{left}] B[{right}] C[{sum}] \
             {{layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, \
             multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, \
             shape = #nvvm.shape<m = 16, n = 8, k = 16>}} : (i32, i32, f32)"
        );
        self.four_results(Ty::F32, &op)
    }

    fn four_results(&mut self, ty: Ty, op: &str) -> [Reg; 4] {
        let four = format!("!llvm.struct<({ty}, {ty}, {ty}, {ty})>");
        let all = self.op(Ty::Other, format_args!("{op} -> {four}"));
        std::array::from_fn(|at| {
            self.op(ty, format_args!("llvm.extractvalue {all}[{at}] : {four}"))
        })
    }
}
