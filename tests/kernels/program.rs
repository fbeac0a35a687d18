//! Programs of nothing but attention or grouped matmuls, for one device.

use palmc_codegen::{Checked, Module, Target, checked_stablehlo, stablehlo};
use palmc_ir::hardware::{Chip, Cluster};
use palmc_ir::{Attention, Builder, DType, Dim, Dims, Kernels, Mesh, OpKind, Picks, Type, Value};

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub chip: &'static str,
    /// Two dimensions of the batch, of which the second lies inside the heads.
    pub rows: [u64; 2],
    pub key_heads: u64,
    pub group: u64,
    pub length: u64,
    /// How many keys there are, if they are not those of the queries' own tokens.
    pub other_keys: Option<u64>,
    /// Of a key and of a value.
    pub features: [u64; 2],
    pub causal: bool,
    pub window: Option<u32>,
    pub soft_cap: Option<f64>,
    /// Whether the log-sum-exp has a gradient too.
    pub reads_log_sum: bool,
}

pub const CAUSAL: Case = Case {
    chip: "tpu-v4",
    rows: [1, 1],
    key_heads: 2,
    group: 2,
    length: 1280,
    other_keys: None,
    features: [16, 16],
    causal: true,
    window: None,
    soft_cap: None,
    reads_log_sum: false,
};

pub struct Grouped {
    pub rows: usize,
    pub matrices: usize,
    pub inputs: usize,
    pub outputs: usize,
    pub dtype: DType,
}

#[derive(Default)]
pub struct Program {
    pub builder: Builder,
    pub dims: Dims,
    mesh: Mesh,
}

/// Attention and its backward op.
pub struct Ops {
    pub options: Attention,
    /// The queries, keys, values, output gradient and any gradient of the log-sum-exp, and then the
    /// positions and documents of the queries and of any other keys.
    pub inputs: Vec<Value>,
    /// The output, the log-sum-exp and the three gradients.
    pub results: Vec<Value>,
}

impl Program {
    pub fn add(&mut self, case: &Case) -> Ops {
        let [row, inner_row, head, group, along, over, features] = [
            ("row", case.rows[0]),
            ("inner_row", case.rows[1]),
            ("head", case.key_heads),
            ("group", case.group),
            ("seq", case.length),
            ("qk", case.features[0]),
            ("features", case.features[1]),
        ]
        .map(|(name, size)| self.dims.add(name, size));
        let keys = case.other_keys.map(|count| self.dims.add("keys", count));
        let options = Attention {
            along,
            keys,
            over,
            scale: (1.5 / (case.features[0] as f64).sqrt()).into(),
            causal: case.causal,
            window: case.window,
            soft_cap: case.soft_cap.map(Into::into),
            gives_log_sum: case.reads_log_sum,
        };
        let (builder, key_axis) = (&mut self.builder, keys.unwrap_or(along));
        let mut input = |dtype, dims: &[Dim]| builder.operand(Type::new(dtype, dims.to_vec()));
        let mut inputs = vec![
            input(DType::Bf16, &[row, along, group, head, inner_row, over]),
            input(DType::Bf16, &[row, key_axis, head, inner_row, over]),
            input(DType::Bf16, &[head, row, inner_row, features, key_axis]),
            input(DType::Bf16, &[row, along, head, group, inner_row, features]),
        ];
        let per_query = [row, along, head, group, inner_row];
        let log_sum_gradient = case.reads_log_sum.then(|| input(DType::F32, &per_query));
        let first_place = 4 + usize::from(case.reads_log_sum);
        inputs.extend(log_sum_gradient);
        for axis in [along].into_iter().chain(keys) {
            inputs.extend([(); 2].map(|()| input(DType::I32, &[row, inner_row, axis])));
        }
        let (places, others) = inputs[first_place..].split_at(2);
        let own = [&inputs[..3], places].concat();
        let mut results = builder.op(OpKind::Attention(options), &[&own, others].concat());
        let kept = [builder.cast(results[0], DType::Bf16), results[1], inputs[3]];
        let operands = [&own, &kept[..], log_sum_gradient.as_slice(), others].concat();
        results.extend(builder.op(OpKind::AttentionBackward(options), &operands));
        Ops { options, inputs, results }
    }

    /// From rows, a stack, the product's gradient and sorted indices, to the product and the gradients
    /// of the rows and of the stack.
    pub fn add_grouped(&mut self, sizes: Grouped) -> Vec<Value> {
        let [rows, stack, inputs, outputs] = [
            ("rows", sizes.rows),
            ("stack", sizes.matrices),
            ("inputs", sizes.inputs),
            ("outputs", sizes.outputs),
        ]
        .map(|(name, size)| self.dims.add(name, size as u64));
        let [x, matrices, y] =
            [vec![rows, inputs], vec![stack, inputs, outputs], vec![rows, outputs]]
                .map(|dims| self.builder.operand(Type::new(DType::Bf16, dims)));
        let indices = self.builder.operand(Type::new(DType::I32, [rows]));
        let picks = |over| Picks { is_sorted: true, ..Picks::new(stack, vec![over], sizes.dtype) };
        vec![
            self.builder.single(OpKind::PickedDot(picks(inputs)), &[x, matrices, indices]),
            self.builder.single(OpKind::PickedDot(picks(outputs)), &[y, matrices, indices]),
            self.builder.single(OpKind::ScatterDot(picks(rows)), &[x, y, indices]),
        ]
    }

    /// For a TPU: the module, and that of its start-up check.
    pub fn emit(self, chip: &str, results: Vec<Value>) -> [String; 2] {
        let cluster: Cluster = format!("{chip}-8").parse().unwrap();
        let (dims, mesh, chip) = (&self.dims, &self.mesh, cluster.chip);
        let target = Target { dims, mesh, chip, kernels: Kernels::Mosaic };
        let function = self.builder.returning(results);
        let Checked { module, check, .. } = checked_stablehlo("attention", &function, target);
        [module, check.expect("the kernel applies")].map(|module| module.link(&[]).unwrap())
    }

    pub fn module(self, chip: &Chip, kernels: Kernels, results: Vec<Value>) -> Module {
        let target = Target { dims: &self.dims, mesh: &self.mesh, chip, kernels };
        stablehlo("attention", &self.builder.returning(results), target)
    }
}
