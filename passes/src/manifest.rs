//! Describes the buffers of a partitioned step to the runtime.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::manifest::{
    Buffer, EVALUATION_METRICS, FORMAT, InputBuffer, Manifest, TRAINING_METRICS, Tensor, View,
    ViewDim,
};
use palmc_ir::{DType, Dim, Input, Recovery, Settings, Stack, Stored, Type};

use crate::Unit;

/// For a training step.
pub fn manifest(unit: &Unit, settings: &Settings) -> Manifest {
    let types = unit.step.types(&unit.step.body.params);
    let state = &types[..unit.program.weights.len() + unit.program.slots.len()];
    Manifest {
        optimizer_state: tensors(unit, &unit.program.slots, state, unit.program.weights.len()),
        metrics: metrics(unit, TRAINING_METRICS),
        gradients: unit.plan.gradients,
        predicted_peak_bytes: Some(crate::peak_memory(unit).peak_bytes),
        ..describe(unit, settings, state)
    }
}

/// For a program of [`crate::inference`].
pub fn inference_manifest(unit: &Unit, settings: &Settings) -> Manifest {
    let types = unit.step.types(&unit.step.body.params);
    let (cache, weights) = types[..types.len() - Input::ALL.len()].split_at(unit.caches);
    let manifest = describe(unit, settings, &[weights, cache].concat());
    let results = unit.step.types(&unit.step.body.results[unit.caches..]);
    match results.first().is_some_and(|ty| ty.dims.is_empty()) {
        true => Manifest { metrics: metrics(unit, EVALUATION_METRICS), ..manifest },
        false => manifest,
    }
}

/// Where the logits lie in the last result of a program that gives them.
pub fn logits_view(unit: &Unit) -> Option<View> {
    let ty = unit.step.ty(*unit.step.body.results[unit.caches..].last()?);
    ty.has(unit.program.vocab).then(|| whole_view(unit, ty))
}

fn metrics(unit: &Unit, builtin: [&str; 2]) -> Vec<String> {
    builtin.map(str::to_owned).into_iter().chain(unit.program.metrics.clone()).collect()
}

pub(crate) fn buffer(unit: &Unit, ty: &Type) -> Buffer {
    Buffer { dtype: ty.dtype, shape: ty.local_shape(&unit.program.dims, &unit.plan.mesh) }
}

/// The last parameters of a step, whose rows start at `first_row` of the batch.
pub(crate) fn inputs(unit: &Unit, first_row: u64) -> Vec<InputBuffer> {
    let params = &unit.step.body.params;
    let types = unit.step.types(&params[params.len() - Input::ALL.len()..]);
    let describe = |(input, ty)| {
        let mut view = whole_view(unit, ty);
        view.dims.iter_mut().take(1).for_each(|rows| rows.start = first_row);
        InputBuffer { input, buffer: buffer(unit, ty), view }
    };
    Input::ALL.into_iter().zip(types).map(describe).collect()
}

fn describe(unit: &Unit, settings: &Settings, state: &[&Type]) -> Manifest {
    let Unit { program, plan, .. } = unit;
    let recovery = plan.recovery.as_deref();
    Manifest {
        format: FORMAT,
        cluster: recovery.map_or(&plan.cluster, |it| &it.cluster).clone(),
        slices: recovery.map_or(plan.slices, |it| it.slices),
        mesh: plan.mesh.clone(),
        placement: recovery.is_none().then(|| crate::placement(unit)),
        devices: recovery.map(Recovery::devices).unwrap_or_default(),
        stages: Vec::new(),
        batch: program.dims.size(program.batch),
        seq: program.dims.size(program.seq),
        vocab: program.dims.size(program.vocab),
        steps: settings.steps,
        seed: settings.seed.unwrap_or(0),
        spikes: settings.spikes,
        state: state.iter().map(|ty| buffer(unit, ty)).collect(),
        weight_buffers: program.weights.len(),
        params: tensors(unit, &program.weights, state, 0),
        training_only: Vec::new(),
        optimizer_state: Vec::new(),
        inputs: inputs(unit, 0),
        metrics: Vec::new(),
        gradients: false,
        predicted_peak_bytes: None,
    }
}

fn whole_view(unit: &Unit, ty: &Type) -> View {
    let strides = strides(unit, ty, 1);
    let dims = ty.dims.iter().map(|&dim| view_dim(unit, ty, dim, strides[&dim]));
    View { offset: 0, dims: dims.collect() }
}

/// The declared tensors in `buffers`, which start at index `first` of the state.
fn tensors(unit: &Unit, buffers: &[Stored], state: &[&Type], first: usize) -> Vec<Tensor> {
    let dims = &unit.program.dims;
    let mut views: BTreeMap<usize, Vec<(usize, View)>> = BTreeMap::new();
    for (index, stored) in (first..).zip(buffers) {
        let ty = state[index];
        let outer = strides(unit, ty, 1);
        let fused = stored.fused_dim(dims);
        let mut offset = 0;
        for (at, piece) in stored.pieces.iter().enumerate() {
            let part = fused.map_or(&[][..], |dim| &dims.fused_from(dim)[at]);
            let part =
                Type { layout: unit.plan.compute_layout(part), ..Type::new(DType::F32, part) };
            let unit_stride = fused.map_or(1, |dim| outer[&dim]);
            let inner = strides(unit, &part, unit_stride);
            let locate = |dim: Dim| match inner.get(&dim) {
                Some(&stride) => view_dim(unit, &part, dim, stride),
                None => view_dim(unit, ty, dim, outer[&dim]),
            };
            let layers = piece.stacks.iter().map(|&Stack { dim, start, step }| ViewDim {
                start,
                step,
                ..locate(dim)
            });
            let own = unit.program.declared[piece.declared].dims.iter().map(|&dim| locate(dim));
            let view = View { offset, dims: layers.chain(own).collect() };
            views.entry(piece.declared).or_default().push((index, view));
            offset += unit_stride * part.local_shape(dims, &unit.plan.mesh).iter().product::<u64>();
        }
    }
    let tensors = views.into_iter().map(|(declared, views)| {
        let declared = &unit.program.declared[declared];
        let (dims, shape) = declared.shape(dims).into_iter().unzip();
        Tensor { path: declared.path.clone(), dims, shape, views }
    });
    tensors.sorted_by(|a, b| a.path.cmp(&b.path)).collect()
}

fn strides(unit: &Unit, ty: &Type, innermost: u64) -> BTreeMap<Dim, u64> {
    let mut stride = innermost;
    let mut step_over = |dim: Dim| {
        let extent = ty.extent(dim, &unit.program.dims, &unit.plan.mesh);
        let next = stride * extent;
        (dim, std::mem::replace(&mut stride, next))
    };
    ty.dims.iter().rev().map(|&dim| step_over(dim)).collect()
}

fn view_dim(unit: &Unit, ty: &Type, dim: Dim, stride: u64) -> ViewDim {
    let (size, axes) = (unit.program.dims.size(dim), ty.layout.axes(dim).to_vec());
    ViewDim { size, axes, start: 0, step: 1, stride }
}
