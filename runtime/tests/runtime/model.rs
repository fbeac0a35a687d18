//! A made-up model on a 2 x 2 mesh, with every awkward kind of view.
//!
//! | Buffer | Holds |
//! |---|---|
//! | 0: `[2, 3 + 1]` | layers 0 and 2 of `a: [3, 5/tensor]`, fused with `b: [2, 2/tensor]` |
//! | 1: `[3]` | layer 1 of `a` |
//! | 2: `[2, 2]` | `c: [2, 3/data]`, transposed |
//! | 3: `[]` | the optimizer's `c:count` |
//!
//! An element starts at `seed + 100 * device + its index in the buffer`, and each step adds its own
//! number to it. The gradient is twice the weight. `loss` is the sum of the unmasked tokens over
//! `8 - step`, `grad_norm` is the sum of buffer 0 and its padding, and `seconds` is the seed.

use itertools::Itertools;
use palmc_ir::hardware::Cluster;
use palmc_ir::manifest::{Buffer, Compiled, FORMAT, InputBuffer, Manifest, Tensor, View, ViewDim};
use palmc_ir::{Axis, AxisKind, DType, Input, Mesh, MeshAxis};

use crate::stablehlo::{all_reduce, module};

const DATA: &[Axis] = &[Axis(0)];
const TENSOR: &[Axis] = &[Axis(1)];
const STATE: [&str; 4] = ["2x4xf32", "3xf32", "2x2xf32", "f32"];

pub fn compiled() -> Compiled {
    Compiled {
        manifest: manifest(),
        init: init(4),
        step: step(4),
        restart: None,
        check: None,
        evaluation: None,
        stages: Default::default(),
    }
}

/// The same buffers on one device, where only `b` is declared.
pub fn on_one_device() -> Compiled {
    let mut manifest = Manifest { mesh: Mesh::default(), batch: 2, ..manifest() };
    manifest.params = vec![tensor("b", &[("layer", 2)], vec![(0, view(3, [dim(2, &[], 4)]))])];
    for input in &mut manifest.inputs[2..] {
        input.view.dims[0] = dim(2, &[], 4);
    }
    Compiled {
        manifest,
        init: init(1),
        step: step(1),
        restart: None,
        check: None,
        evaluation: None,
        stages: Default::default(),
    }
}

pub fn manifest() -> Manifest {
    let buffer = |dtype, shape: &[u64]| Buffer { dtype, shape: shape.to_vec() };
    let scalar = |input| InputBuffer { input, buffer: buffer(DType::I32, &[]), view: view(0, []) };
    let rows = |input, dtype| InputBuffer {
        input,
        buffer: buffer(dtype, &[2, 4]),
        view: view(0, [dim(3, DATA, 4), dim(4, &[], 1)]),
    };
    let even_layers = view(0, [ViewDim { step: 2, ..dim(2, &[], 4) }, dim(5, TENSOR, 1)]);
    let odd_layer = view(0, [ViewDim { start: 1, step: 2, ..dim(1, &[], 3) }, dim(5, TENSOR, 1)]);
    let fused = view(3, [dim(2, &[], 4), dim(2, TENSOR, 1)]);
    let transposed = view(0, [dim(2, &[], 1), dim(3, DATA, 2)]);
    Manifest {
        format: FORMAT,
        cluster: Cluster::cpu(4),
        placement: None,
        slices: 1,
        mesh: Mesh {
            axes: [AxisKind::Data, AxisKind::Tensor].map(|kind| MeshAxis { kind, size: 2 }).into(),
        },
        batch: 3,
        seq: 4,
        vocab: 128,
        steps: None,
        seed: 0,
        spikes: Default::default(),
        state: [&[2, 4][..], &[3], &[2, 2], &[]].map(|shape| buffer(DType::F32, shape)).into(),
        weight_buffers: 3,
        on_host: Vec::new(),
        params: vec![
            tensor("a", &[("layer", 3), ("mlp", 5)], vec![(0, even_layers), (1, odd_layer)]),
            tensor("b", &[("layer", 2), ("head", 2)], vec![(0, fused)]),
            tensor("c", &[("row", 2), ("column", 3)], vec![(2, transposed)]),
        ],
        training_only: Vec::new(),
        origins: Default::default(),
        records: Default::default(),
        means: Default::default(),
        optimizer_state: vec![tensor("c:count", &[], vec![(3, view(0, []))])],
        inputs: vec![
            scalar(Input::Seed),
            scalar(Input::Step),
            rows(Input::Tokens, DType::I32),
            rows(Input::TargetMask, DType::F32),
        ],
        metrics: ["loss", "grad_norm", "seconds"].map(str::to_owned).into(),
        gradients: true,
        loads: 0,
        predicted_peak_bytes: None,
        devices: Vec::new(),
        stages: Vec::new(),
    }
}

fn dim(size: u64, axes: &[Axis], stride: u64) -> ViewDim {
    ViewDim { size, axes: axes.to_vec(), start: 0, step: 1, stride }
}

fn view(offset: u64, dims: impl Into<Vec<ViewDim>>) -> View {
    View { offset, dims: dims.into(), only: None }
}

fn tensor(path: &str, dims: &[(&str, u64)], views: Vec<(usize, View)>) -> Tensor {
    let (dims, shape) = dims.iter().map(|&(name, size)| (name.to_owned(), size)).unzip();
    Tensor { path: path.to_owned(), dims, shape, views }
}

fn init(devices: u64) -> String {
    let buffers = STATE.iter().zip([8, 3, 4, 1]).enumerate().map(|(at, (ty, count))| {
        format!(
            "%i{at} = stablehlo.iota dim = 0 : tensor<{count}xf32>
             %j{at} = stablehlo.reshape %i{at} : (tensor<{count}xf32>) -> tensor<{ty}>
             %k{at} = stablehlo.broadcast_in_dim %first, dims = [] : (tensor<f32>) -> tensor<{ty}>
             %r{at} = stablehlo.add %j{at}, %k{at} : tensor<{ty}>"
        )
    });
    let body = format!(
        "%id = stablehlo.partition_id : tensor<ui32>
         %device = stablehlo.convert %id : (tensor<ui32>) -> tensor<f32>
         %seed = stablehlo.convert %a0 : (tensor<i32>) -> tensor<f32>
         %hundred = stablehlo.constant dense<100.0> : tensor<f32>
         %hundreds = stablehlo.multiply %device, %hundred : tensor<f32>
         %first = stablehlo.add %hundreds, %seed : tensor<f32>
         {}",
        buffers.format("\n")
    );
    module(devices, &["i32"], 0, &STATE, &body)
}

fn step(devices: u64) -> String {
    let updates = STATE.iter().enumerate().map(|(at, ty)| {
        format!(
            "%d{at} = stablehlo.broadcast_in_dim %step, dims = [] : (tensor<f32>) -> tensor<{ty}>
             %r{at} = stablehlo.add %a{at}, %d{at} : tensor<{ty}>
             %r{} = stablehlo.add %a{at}, %a{at} : tensor<{ty}>",
            at + 7
        )
    });
    let sum = |operand| {
        format!(
            "stablehlo.reduce({operand} init: %zero) applies stablehlo.add across dimensions = [0, 1]
               : (tensor<2x4xf32>, tensor<f32>) -> tensor<f32>"
        )
    };
    let body = format!(
        "%zero = stablehlo.constant dense<0.0> : tensor<f32>
         %eight = stablehlo.constant dense<8.0> : tensor<f32>
         %step = stablehlo.convert %a5 : (tensor<i32>) -> tensor<f32>
         {}
         %tokens = stablehlo.convert %a6 : (tensor<2x4xi32>) -> tensor<2x4xf32>
         %masked = stablehlo.multiply %tokens, %a7 : tensor<2x4xf32>
         %mine = {}
         %total = {}
         %remaining = stablehlo.subtract %eight, %step : tensor<f32>
         %r4 = stablehlo.divide %total, %remaining : tensor<f32>
         %held = {}
         %r5 = {}
         %r6 = stablehlo.convert %a4 : (tensor<i32>) -> tensor<f32>",
        updates.format("\n"),
        sum("%masked"),
        all_reduce(devices, 1, "%mine", "f32"),
        sum("%a0"),
        all_reduce(devices, 2, "%held", "f32"),
    );
    let arguments = [STATE, ["i32", "i32", "2x4xi32", "2x4xf32"]].concat();
    module(devices, &arguments, 4, &[&STATE[..], &["f32"; 3], &STATE[..3]].concat(), &body)
}
