//! Writes kernels in MLIR's `gpu` and `nvvm` dialects, and the custom calls by which XLA runs them.

mod control;
mod math;
mod memory;
mod thread;
mod warp;
mod warpgroup;

pub use control::Control;
pub use math::computes;
pub use memory::ACCESS_BYTES;
pub use thread::{Reg, Thread, Ty};
pub use warp::{TILE, WARP, pitch};
pub use warpgroup::{PANEL, PANEL_PITCH, Panels, WARPGROUP};

use itertools::Itertools;
use palmc_ir::DType;

use crate::hlo::{Shape, Tensor, Writer, names, row_major, types};

/// The name of every kernel's function, until it is known whether an equal kernel has one.
const UNNAMED: &str = "@kernel";

/// In a custom call, this and the name stand for a kernel's PTX.
pub const PLACEHOLDER: &str = "PTX of ";

#[derive(Clone, Debug)]
pub struct GpuKernel {
    /// Unique within its module.
    pub name: String,
    /// A `gpu.module` with one function, which takes a pointer to each operand and then each result.
    pub mlir: String,
}

pub struct Launch {
    /// The start of the kernel's name.
    pub kind: &'static str,
    pub blocks: u64,
    pub threads: u64,
    pub shared_bytes: u64,
}

impl Launch {
    /// `body` is given the addresses of the operands and of the results, which are all row-major.
    pub fn call(
        &self,
        writer: &mut Writer,
        operands: &[Tensor],
        results: Vec<(DType, Shape)>,
        body: impl FnOnce(&mut Thread, &[Reg], &[Reg]),
    ) -> Vec<Tensor> {
        let Self { blocks, threads, shared_bytes, .. } = *self;
        let mut thread = Thread::default();
        let params = (0..operands.len() + results.len()).map(|_| thread.fresh(Ty::Global));
        let params = params.collect_vec();
        let (inputs, outputs) = params.split_at(operands.len());
        body(&mut thread, inputs, outputs);
        let name = self.register(writer, &params, &thread.finish());

        let results = results.into_iter().map(|(dtype, shape)| writer.fresh(dtype, shape));
        let results = results.collect_vec();
        let config = format!(
            "{{name = {name:?}, kernel_type = \"ptx\", kernel_data = \"{PLACEHOLDER}{name}\", \
             grid_x = {blocks}, grid_y = 1, grid_z = 1, \
             block_x = {threads}, block_y = 1, block_z = 1, shared_mem_bytes = {shared_bytes}}}",
        );
        writer.line(format_args!(
            "{} = stablehlo.custom_call @\"__gpu$xla.gpu.ptx\"({}) {{backend_config = {config:?}, \
             operand_layouts = [{}], result_layouts = [{}]}} : ({}) -> ({})",
            names(&results),
            names(operands),
            row_major(operands),
            row_major(&results),
            types(operands),
            types(&results),
        ));
        results
    }

    /// Returns the name, which equal kernels share.
    fn register(&self, writer: &mut Writer, params: &[Reg], body: &str) -> String {
        let params = params.iter().map(|param| format!("{param}: {}", param.ty)).join(", ");
        // With no least number of blocks, ptxas would spill registers to make room for more.
        let module = format!(
            "gpu.module {UNNAMED} {{\n  \
             llvm.mlir.global external @shared() {{addr_space = 3 : i32, alignment = 1024 : i64}} \
             : !llvm.array<0 x i8>\n  \
             gpu.func {UNNAMED}({params}) kernel attributes \
             {{known_block_size = array<i32: {}, 1, 1>, nvvm.minctasm = 1 : i32}} {{\n\
             {body}    gpu.return\n  }}\n}}\n",
            self.threads
        );
        let kernels = &mut writer.kernels;
        let name = writer.kernel_names.entry(module).or_insert_with_key(|module| {
            let name = format!("{}_{}", self.kind, kernels.len());
            let mlir = module.replace(UNNAMED, &format!("@{name}"));
            kernels.push(GpuKernel { name: name.clone(), mlir });
            name
        });
        name.clone()
    }
}
