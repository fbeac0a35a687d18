//! Checks a manifest before the runtime indexes anything by it. A valid one has:
//!
//! - a mesh that fits its cluster and its placement, and sizes within the limits below;
//! - views that name real buffers and distinct axes, and stay inside buffer and tensor;
//! - as many elements in each tensor's views as in the tensor;
//! - inputs of the right types, and the built-in metrics before the model's.

use itertools::Itertools;
use palmc_ir::hardware::MAX_DEVICES;
use palmc_ir::manifest::{
    Buffer, EVALUATION_METRICS, InputBuffer, Manifest, Stage, TRAINING_METRICS, Tensor, View,
};
use palmc_ir::{Input, Mesh};

const MAX_STEP_TOKENS: u64 = 1 << 28;
const MAX_BUFFERS: usize = 1 << 24;
const MAX_ELEMENTS: u64 = 1 << 48;

/// What is wrong with a manifest.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(String);

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(Invalid(format!($($message)*)));
        }
    };
}

/// For a training step.
pub fn validate(manifest: &Manifest) -> Result<(), Invalid> {
    starts_with(manifest, TRAINING_METRICS)?;
    validate_inference(manifest)?;
    let in_stage =
        |it: &Stage| stage(it, manifest).map_err(|why| Invalid(format!("`{}`: {why}", it.program)));
    manifest.stages.iter().try_for_each(in_stage)
}

fn stage(stage: &Stage, manifest: &Manifest) -> Result<(), Invalid> {
    let is_in_job = |&[first, end]: &[u64; 2]| first < end && end <= manifest.job_devices();
    require!(
        stage.devices.iter().all(is_in_job)
            && stage.device_numbers().all_unique()
            && stage.device_numbers().count() as u64 == mesh_devices(&stage.mesh)?,
        "its devices are not those of the job, or do not make up its mesh"
    );
    require!(
        stage.writes.iter().all(|(_, count)| *count <= MAX_BUFFERS),
        "it has too many results"
    );
    stage.inputs.iter().try_for_each(|each| input(each, &stage.mesh, manifest).map(drop))
}

fn mesh_devices(mesh: &Mesh) -> Result<u64, Invalid> {
    require!(mesh.axes.iter().all(|axis| axis.size >= 2), "a mesh axis has under 2 devices");
    Ok(product(mesh.axes.iter().map(|axis| axis.size)))
}

pub fn validate_evaluation(manifest: &Manifest) -> Result<(), Invalid> {
    starts_with(manifest, EVALUATION_METRICS)?;
    require!(manifest.state.len() == manifest.weight_buffers, "it has more state than weights");
    validate_inference(manifest)
}

fn starts_with<const N: usize>(manifest: &Manifest, first: [&str; N]) -> Result<(), Invalid> {
    require!(
        manifest.metrics.iter().take(N).eq(first) && manifest.metrics.iter().all_unique(),
        "the metrics must be distinct, and start with `{}`",
        first.join("` and `")
    );
    Ok(())
}

/// What holds for every program.
pub fn validate_inference(manifest: &Manifest) -> Result<(), Invalid> {
    let Manifest { mesh, state, batch, seq, vocab, .. } = manifest;
    let available = manifest.cluster.devices().saturating_mul(manifest.slices);
    require!((1..=MAX_DEVICES).contains(&available), "it is for {available} devices");
    let (used, devices) = (mesh_devices(mesh)?, &manifest.devices);
    require!(
        devices.is_empty()
            || devices.len() as u64 >= used
                && devices.iter().all_unique()
                && devices.iter().all(|&device| device < available),
        "its devices are not those of the cluster, or are too few"
    );
    require!(used <= available, "the mesh has {used} devices, and the cluster {available}");
    require!(
        manifest.placement.as_ref().is_none_or(|placement| placement.fits(mesh)),
        "the placement does not give each device of the mesh a place of its own"
    );
    require!(
        (1..=MAX_STEP_TOKENS).contains(&batch.saturating_mul(*seq)),
        "a step has {batch} rows of {seq} tokens, and must have 1 to {MAX_STEP_TOKENS} tokens"
    );
    require!((1..=i32::MAX as u64).contains(vocab), "the vocabulary has {vocab} tokens");
    for (index, buffer) in state.iter().enumerate() {
        require!(within_limit(&buffer.shape), "buffer {index} is too large");
    }
    require!(manifest.weight_buffers <= state.len(), "there are more weight buffers than buffers");

    let weights = manifest.params.iter().map(|each| (each, &state[..manifest.weight_buffers]));
    let slots = manifest.optimizer_state.iter().map(|each| (each, &state[..]));
    let tensors = weights.chain(slots);
    let repeated = tensors.clone().map(|(tensor, _)| &tensor.path).duplicates().join("`, `");
    require!(repeated.is_empty(), "`{repeated}` is listed twice");
    for (each, buffers) in tensors {
        tensor(each, buffers, mesh).map_err(|why| Invalid(format!("`{}`: {why}", each.path)))?;
    }
    for each in &manifest.inputs {
        let named = |why| Invalid(format!("input {:?}: {why}", each.input));
        let covered = input(each, mesh, manifest).map_err(named)?;
        if covered != product(input_shape(each.input, manifest)) {
            return Err(named(Invalid("its view does not hold all of it".to_owned())));
        }
    }
    Ok(())
}

fn tensor(tensor: &Tensor, buffers: &[Buffer], mesh: &Mesh) -> Result<(), Invalid> {
    require!(tensor.dims.len() == tensor.shape.len(), "its dimensions and sizes do not pair up");
    require!(within_limit(&tensor.shape), "it is too large");
    let mut covered = 0u64;
    for (index, each) in &tensor.views {
        require!(*index < buffers.len(), "it cannot lie in buffer {index}");
        covered = covered.saturating_add(view(each, &tensor.shape, &buffers[*index], mesh)?);
    }
    let elements = product(tensor.shape.iter().copied());
    require!(covered == elements, "its views hold {covered} of its {elements} elements");
    Ok(())
}

/// Returns how many of its elements the mesh holds.
fn input(input: &InputBuffer, mesh: &Mesh, manifest: &Manifest) -> Result<u64, Invalid> {
    let dtype = input.input.dtype();
    require!(input.buffer.dtype == dtype, "it must be {}", dtype.name());
    let room = product(input.buffer.shape.iter().map(|&size| size.max(1)));
    require!(room <= 2 * MAX_STEP_TOKENS, "its buffer is too large");
    view(&input.view, &input_shape(input.input, manifest), &input.buffer, mesh)
}

pub(crate) fn input_shape(input: Input, manifest: &Manifest) -> Vec<u64> {
    if input.is_scalar() { vec![] } else { vec![manifest.batch, manifest.seq] }
}

/// Returns how many of the tensor's elements the view holds, over all devices.
fn view(view: &View, shape: &[u64], buffer: &Buffer, mesh: &Mesh) -> Result<u64, Invalid> {
    require!(view.dims.len() == shape.len(), "a view has the wrong number of dimensions");
    let axes = view.axes();
    require!(
        axes.iter().all(|axis| (axis.0 as usize) < mesh.axes.len()) && axes.iter().all_unique(),
        "a view names a mesh axis twice, or one that does not exist"
    );
    require!(
        view.only.is_none_or(|(axis, place)| place < mesh.size(axis)),
        "a view lies on a stage that does not exist"
    );
    let (mut last, mut held) = (view.offset, 1u64);
    for (dim, &size) in view.dims.iter().zip(shape) {
        require!(dim.size > 0 && dim.step > 0, "a view has a size or a step of 0");
        let reach = dim.step.saturating_mul(dim.size - 1).saturating_add(dim.start);
        require!(reach < size, "a view reaches outside the tensor");
        // No device holds more than the first.
        let count = mesh.shard(dim.size, &dim.axes, 0).end;
        last = dim.stride.saturating_mul(count - 1).saturating_add(last);
        held = held.saturating_mul(count);
    }
    let room = product(buffer.shape.iter().copied());
    require!(last < room && held <= room, "a view reaches outside its buffer");
    Ok(product(view.dims.iter().map(|dim| dim.size)))
}

fn within_limit(shape: &[u64]) -> bool {
    product(shape.iter().map(|&size| size.max(1))) <= MAX_ELEMENTS
}

fn product(sizes: impl IntoIterator<Item = u64>) -> u64 {
    sizes.into_iter().fold(1, u64::saturating_mul)
}
