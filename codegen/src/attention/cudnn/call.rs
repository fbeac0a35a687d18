//! The custom calls that XLA hands to cuDNN.

use itertools::Itertools;
use palmc_ir::cudnn::workspace_bytes;
use palmc_ir::{Attention, DType};
use serde_json::{Value, json};

use super::documents::Segments;
use crate::hlo::{Label, Shape, Tensor, Writer, elements, names, types};

pub const ROWS: Label = Label::Own("rows");
pub const TOKENS: Label = Label::Own("tokens");
pub const HEADS: Label = Label::Own("heads");
pub const FEATURES: Label = Label::Own("features");

/// How operands and results lie in memory.
const BY_TOKEN: [Label; 4] = [ROWS, TOKENS, HEADS, FEATURES];
/// The order in which results must be declared.
const BY_HEAD: [Label; 4] = [ROWS, HEADS, TOKENS, FEATURES];

/// XLA finds the operands' axes from those of the matmuls that the call stands for. Each has its
/// name, the axis that it sums over on each side, and the axis of heads on its left.
type Matmul = (&'static str, [u8; 2], u8);
const FORWARD: [Matmul; 2] = [("bmm1", [3, 3], 2), ("bmm2", [3, 1], 1)];
const BACKWARD: [Matmul; 4] = [
    ("bmm1_grad_gemm1", [2, 1], 1),
    ("bmm1_grad_gemm2", [3, 1], 1),
    ("bmm2_grad_gemm1", [2, 1], 1),
    ("bmm2_grad_gemm2", [3, 3], 2),
];

/// The log-sum-exp is `[ROWS, HEADS, TOKENS]`, and all else is by token.
pub struct Call<'a> {
    pub options: &'a Attention,
    pub query: Tensor,
    pub key: Tensor,
    pub value: Tensor,
    pub segments: Option<&'a Segments>,
}

impl Call<'_> {
    pub fn forward(&self, writer: &mut Writer) -> Vec<Tensor> {
        let Self { query, segments, .. } = self;
        let mut statistics = query.shape_of(&BY_HEAD[..3]);
        statistics[0].1 *= self.segments_per_row();
        let results = vec![(query.dtype, query.shape_of(&BY_HEAD)), (DType::F32, statistics)];
        let results = self.write(writer, "__cudnn$fmhaSoftmax", &FORWARD, &[], results, 0);
        let log_sum = segments.map(|segments| segments.join_rows(writer, &results[1]));
        vec![writer.transpose(&results[0], &BY_TOKEN), log_sum.unwrap_or(results[1].clone())]
    }

    pub fn backward(&self, writer: &mut Writer, rest: [&Tensor; 3]) -> Vec<Tensor> {
        let [output, log_sum, gradient] = rest;
        let apart = self.segments.map(|segments| segments.part_rows(writer, log_sum));
        let rest = [apart.as_ref().unwrap_or(log_sum), gradient, output];
        let results =
            [&self.query, &self.key, &self.value].map(|x| (x.dtype, x.shape_of(&BY_HEAD)));
        let name = "__cudnn$fmhaSoftmaxBackward";
        let workspace = workspace_bytes(elements(&self.query.shape), self.segments_per_row());
        let results = self.write(writer, name, &BACKWARD, &rest, results.to_vec(), workspace);
        results.iter().map(|result| writer.transpose(result, &BY_TOKEN)).collect()
    }

    fn segments_per_row(&self) -> u64 {
        self.segments.map_or(1, |segments| segments.per_row)
    }

    fn write(
        &self,
        writer: &mut Writer,
        name: &str,
        matmuls: &[Matmul],
        rest: &[&Tensor],
        results: Vec<(DType, Shape)>,
        workspace_bytes: u64,
    ) -> Vec<Tensor> {
        let Self { query, key, value, .. } = self;
        let mut operands = [query, key, value].iter().chain(rest).copied().cloned().collect_vec();
        if let Some(Segments { lengths, offsets, .. }) = self.segments {
            // cuDNN counts offsets in elements.
            let offsets = [query, key].map(|x| {
                writer.map_constant("multiply", offsets, (x.len(HEADS) * x.len(FEATURES)) as f64)
            });
            operands.extend([lengths.clone(), lengths.clone()].into_iter().chain(offsets));
        }
        let results = results.into_iter().map(|(dtype, shape)| writer.fresh(dtype, shape));
        let results = results.collect_vec();
        // With a card, XLA asks cuDNN for the size of this last result. Without one, it counts ours.
        let workspace = writer.fresh(DType::Bool, vec![(FEATURES, workspace_bytes)]);
        let [operand_layouts, result_layouts] = [&operands[..], &results[..]].map(layouts);
        writer.line(format_args!(
            "{}, {workspace} = stablehlo.custom_call @{name}({}) {{backend_config = {:?}, \
             operand_layouts = [{operand_layouts}], \
             result_layouts = [{result_layouts}, dense<0> : tensor<1xindex>]}} \
             : ({}) -> ({}, tensor<{workspace_bytes}xui8>)",
            names(&results),
            names(&operands),
            self.config(matmuls).to_string(),
            types(&operands),
            types(&results),
        ));
        results
    }

    /// XLA's `GpuBackendConfig`.
    fn config(&self, matmuls: &[Matmul]) -> Value {
        let [rows, length, heads] = [ROWS, TOKENS, HEADS].map(|axis| self.query.len(axis));
        let mask = match (self.segments.is_some(), self.options.causal) {
            (false, false) => "NO_MASK",
            (false, true) => "CAUSAL",
            (true, false) => "PADDING",
            (true, true) => "PADDING_CAUSAL",
        };
        let window = self.options.window.filter(|&window| u64::from(window) < length);
        let mut config = json!({
            "fmha_scale": self.options.scale.get(),
            "intermediate_tensor_shape": {
                "element_type": "BF16",
                "dimensions": [rows, heads, length, length],
                "is_dynamic_dimension": [false, false, false, false],
                "layout": {"minor_to_major": [3, 2, 1, 0]},
            },
            "is_flash_attention": true,
            "mask_type": mask,
            "sliding_window_length": window.unwrap_or(0),
            "max_seg_per_batch": self.segments_per_row(),
        });
        for (name, [left, right], left_heads) in matmuls {
            config[format!("{name}_dot_dimension_numbers")] = json!({
                "lhs_contracting_dimensions": [left],
                "rhs_contracting_dimensions": [right],
                "lhs_batch_dimensions": [0, left_heads],
                "rhs_batch_dimensions": [0, 2],
            });
        }
        json!({"cudnn_fmha_backend_config": config})
    }
}

/// The same value, which XLA must hold with its axes in their order.
pub fn row_major(writer: &mut Writer, tensor: &Tensor) -> Tensor {
    let layout = layouts(std::slice::from_ref(tensor));
    let head = format_args!(
        "stablehlo.custom_call @LayoutConstraint({tensor}) \
         {{operand_layouts = [{layout}], result_layouts = [{layout}]}}"
    );
    writer.op(head, &[tensor], tensor.dtype, tensor.shape.clone())
}

/// Each tensor's axes from the innermost outwards.
fn layouts(tensors: &[Tensor]) -> String {
    let layout = |tensor: &Tensor| {
        let order = if tensor.has(FEATURES) { BY_TOKEN.to_vec() } else { tensor.labels() };
        let axes = tensor.axes(&order).into_iter().rev().collect_vec();
        format!("dense<{axes:?}> : tensor<{}xindex>", axes.len())
    };
    tensors.iter().map(layout).join(", ")
}
