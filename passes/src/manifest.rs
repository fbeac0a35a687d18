//! Describes the buffers of a partitioned step to the runtime.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::manifest::{
    Buffer, EVALUATION_METRICS, FORMAT, InputBuffer, Manifest, TRAINING_METRICS, Tensor, View,
    ViewDim,
};
use palmc_ir::{DType, Deal, Dim, Recovery, Role, Settings, Stack, Stored, Stretch, Type};

use crate::Unit;

/// For a training step.
pub fn manifest(unit: &Unit, settings: &Settings) -> Manifest {
    let state = params(unit, |role| matches!(role, Role::Weight(_) | Role::Slot(_)));
    let loads = unit.step.result(Role::Loads);
    Manifest {
        optimizer_state: tensors(unit, &unit.schema.slots, &state, unit.schema.weights.len()),
        metrics: metrics(unit, TRAINING_METRICS),
        loads: loads.map_or(0, |it| unit.schema.dims.product(&unit.step.ty(it).dims)),
        gradients: unit.plan.gradients,
        predicted_peak_bytes: Some(crate::peak_memory(unit).peak_bytes),
        ..describe(unit, settings, &state)
    }
}

/// For a program of [`crate::inference`].
pub fn inference_manifest(unit: &Unit, settings: &Settings) -> Manifest {
    let (weights, cache) =
        (params(unit, Role::is_weight), params(unit, |role| matches!(role, Role::Cache(_))));
    let manifest = describe(unit, settings, &[weights, cache].concat());
    match unit.step.result(Role::Loss) {
        Some(_) => Manifest { metrics: metrics(unit, EVALUATION_METRICS), ..manifest },
        None => manifest,
    }
}

/// Where the logits or the cross-entropies lie in the last result of a program that gives them.
pub fn output_view(unit: &Unit) -> Option<View> {
    let output = unit.step.result(Role::Logits).or(unit.step.result(Role::CrossEntropy))?;
    Some(whole_view(unit, unit.step.ty(output)))
}

fn params(unit: &Unit, is_wanted: fn(Role) -> bool) -> Vec<&Type> {
    let wanted = unit.step.params().filter(|&(role, _)| is_wanted(role));
    wanted.map(|(_, param)| unit.step.ty(param)).collect()
}

fn metrics<const N: usize>(unit: &Unit, builtin: [&str; N]) -> Vec<String> {
    builtin.map(str::to_owned).into_iter().chain(unit.schema.metrics.clone()).collect()
}

pub(crate) fn buffer(unit: &Unit, ty: &Type) -> Buffer {
    Buffer { dtype: ty.dtype, shape: ty.local_shape(&unit.schema.dims, &unit.plan.mesh) }
}

/// Those of a step whose rows start at `first_row` of the batch.
pub(crate) fn inputs(unit: &Unit, first_row: u64) -> Vec<InputBuffer> {
    let describe = |(role, param)| {
        let (Role::Input(input), ty) = (role, unit.step.ty(param)) else { return None };
        let mut view = whole_view(unit, ty);
        view.dims.iter_mut().take(1).for_each(|rows| rows.start = first_row);
        Some(InputBuffer { input, buffer: buffer(unit, ty), view })
    };
    unit.step.params().filter_map(describe).collect()
}

fn describe(unit: &Unit, settings: &Settings, state: &[&Type]) -> Manifest {
    let Unit { schema, plan, .. } = unit;
    let recovery = plan.recovery.as_deref();
    Manifest {
        format: FORMAT,
        cluster: recovery.map_or(&plan.cluster, |it| &it.cluster).clone(),
        slices: recovery.map_or(plan.slices, |it| it.slices),
        mesh: plan.mesh.clone(),
        placement: recovery.is_none().then(|| crate::placement(unit)),
        devices: recovery.map(Recovery::devices).unwrap_or_default(),
        stages: Vec::new(),
        batch: schema.dims.size(schema.batch),
        seq: schema.dims.size(schema.seq),
        vocab: schema.dims.size(schema.token_ids),
        steps: settings.steps,
        seed: settings.seed.unwrap_or(0),
        spikes: settings.spikes,
        state: state.iter().map(|ty| buffer(unit, ty)).collect(),
        weight_buffers: schema.weights.len(),
        on_host: state.iter().positions(|ty| ty.layout.on_host).collect(),
        params: tensors(unit, &schema.weights, state, 0),
        training_only: Vec::new(),
        origins: schema.origins.clone(),
        records: schema.records.clone(),
        means: schema.means.clone(),
        optimizer_state: Vec::new(),
        inputs: inputs(unit, 0),
        metrics: Vec::new(),
        loads: 0,
        gradients: false,
        predicted_peak_bytes: None,
    }
}

fn whole_view(unit: &Unit, ty: &Type) -> View {
    let strides = strides(unit, ty, 1);
    let dims = ty.dims.iter().map(|&dim| view_dim(unit, ty, dim, strides[&dim]));
    View { offset: 0, dims: dims.collect(), only: None }
}

/// The declared tensors in `buffers`, which start at index `first` of the state.
fn tensors(unit: &Unit, buffers: &[Stored], state: &[&Type], first: usize) -> Vec<Tensor> {
    let dims = &unit.schema.dims;
    let mut views: BTreeMap<usize, Vec<(usize, View)>> = BTreeMap::new();
    for (index, stored) in (first..).zip(buffers) {
        let ty = state[index];
        let outer = strides(unit, ty, 1);
        let fused = stored.fused_dim(dims);
        let mut offset = 0;
        for (at, piece) in stored.pieces.iter().enumerate() {
            let part = fused.map_or(&[][..], |dim| &dims.fused_from(dim)[at]);
            let part = Type {
                layout: unit.plan.layouts(dims).compute(part),
                ..Type::new(DType::F32, part)
            };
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
            let own = unit.schema.declared[piece.declared].dims.iter().map(|&dim| locate(dim));
            let view = View { offset, dims: layers.chain(own).collect(), only: None };
            let deal = piece.stacks.first().and_then(|stack| dims.deal(stack.dim));
            let all = deal.map_or_else(|| vec![view.clone()], |deal| by_stretch(&view, deal));
            views.entry(piece.declared).or_default().extend(all.into_iter().map(|it| (index, it)));
            offset += unit_stride * part.local_shape(dims, &unit.plan.mesh).iter().product::<u64>();
        }
    }
    let tensors = views.into_iter().map(|(declared, views)| {
        let declared = &unit.schema.declared[declared];
        let (dims, shape) = declared.shape(dims).into_iter().unzip();
        Tensor { path: declared.path.clone(), dims, shape, views }
    });
    tensors.sorted_by(|a, b| a.path.cmp(&b.path)).collect()
}

/// For a view whose first dimension is dealt to stages.
fn by_stretch(view: &View, deal: &Deal) -> Vec<View> {
    let ViewDim { ref axes, start, step, stride, .. } = view.dims[0];
    let part = |Stretch { stage, layers, slot }| {
        let (size, start) = (layers.end - layers.start, start + step * layers.start);
        let mut dims = view.dims.clone();
        dims[0] = ViewDim { size, axes: Vec::new(), start, step, stride };
        View { offset: view.offset + slot * stride, dims, only: Some((axes[0], stage)) }
    };
    deal.stretches().filter(|stretch| !stretch.layers.is_empty()).map(part).collect()
}

fn strides(unit: &Unit, ty: &Type, innermost: u64) -> BTreeMap<Dim, u64> {
    let mut stride = innermost;
    let mut step_over = |dim: Dim| {
        let extent = ty.extent(dim, &unit.schema.dims, &unit.plan.mesh);
        let next = stride * extent;
        (dim, std::mem::replace(&mut stride, next))
    };
    ty.dims.iter().rev().map(|&dim| step_over(dim)).collect()
}

fn view_dim(unit: &Unit, ty: &Type, dim: Dim, stride: u64) -> ViewDim {
    let (size, axes) = (unit.schema.dims.size(dim), ty.layout.axes(dim).to_vec());
    ViewDim { size, axes, start: 0, step: 1, stride }
}
