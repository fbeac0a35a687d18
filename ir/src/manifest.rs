//! The manifest of a compiled directory: all that the runtime knows about a model.
//!
//! Every device runs the same programs on buffers of the same shapes:
//!
//! - `init`: `(seed) -> (state)`.
//! - `restart`: `(seed, weights) -> (the rest of the state)`, for weights that were loaded. Without
//!   it, any such state is that of `init`.
//! - `step`: `(state, inputs) -> (state, metrics)`. It takes over the state's buffers. Metrics are
//!   f32 scalars, equal on all devices. With `gradients`, one more buffer follows for each of the
//!   first `weight_buffers` of the state, laid out like it.
//!
//! A program that only reads the weights has a manifest of its own. Its state is the weights and
//! then its cache, and it is `(cache, weights, inputs) -> (cache, metrics or logits)`.
//!
//! On a damaged cluster a step is a list of [`Stage`]s instead, each on devices of its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::hardware::{Cluster, Placement};
use crate::{Axis, DType, Input, Mesh, Origins, Records, Spikes};

/// The version of the compiled directory's format.
pub const FORMAT: u32 = 1;

/// What comes before the model's own metrics. No name in a model has a hyphen.
pub const TRAINING_METRICS: [&str; 2] = ["loss", "grad_norm"];
pub const EVALUATION_METRICS: [&str; 1] = ["loss"];
/// The mean over the targets, where that is not the loss itself.
pub const CROSS_ENTROPY: &str = "cross-entropy";
/// How many targets a batch has, if the model chooses them.
pub const TARGET_COUNT: &str = "target-count";
/// How many examples it has, if any mean is over those.
pub const EXAMPLE_COUNT: &str = "example-count";
/// In a training step whose rates can be zero: 1 if they were, so that no weight changed.
pub const ZERO_RATE: &str = "zero-rate";

/// Whether a metric that follows the first ones is one that the source declares.
pub fn is_models_own(metric: &str) -> bool {
    !metric.contains('-')
}

/// How long a run is, unless its source or a flag says.
pub const DEFAULT_STEPS: u64 = 1000;

/// The contents of a compiled directory.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub manifest: Manifest,
    /// StableHLO text.
    pub init: String,
    pub step: String,
    pub restart: Option<String>,
    /// If the programs embed kernels: `(seed) -> (their largest relative error)`, for one device.
    pub check: Option<String>,
    /// For held-out data.
    pub evaluation: Option<Inference>,
    /// The programs of the manifest's stages, by name, apart from `step`.
    pub stages: BTreeMap<String, String>,
}

impl Compiled {
    /// That of a stage.
    pub fn program(&self, name: &str) -> Option<&str> {
        if name == Stage::STEP { Some(&self.step) } else { self.stages.get(name).map(|it| &**it) }
    }
}

/// A program that only reads the weights.
#[derive(Clone, Debug)]
pub struct Inference {
    pub manifest: Manifest,
    /// StableHLO text.
    pub text: String,
    /// As in [`Compiled`], whose own check covers its `evaluation`.
    pub check: Option<String>,
    /// Where `[batch, seq]` or `[batch, seq, vocab]` lies in the last result, if the program gives
    /// cross-entropies or logits.
    pub output: Option<View>,
}

/// What the loss and the metrics are means of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Means {
    /// The names of those that are taken over examples, and not over targets.
    pub over_examples: Vec<String>,
    pub is_loss_cross_entropy: bool,
}

/// The programs that continue a text. They have the same weights and the same cache.
#[derive(Clone, Debug)]
pub struct Decoding {
    /// Each adds a stretch of a prompt to the cache. Their lengths ascend, and are multiples of the first.
    pub prefill: Vec<Inference>,
    /// Adds one token and gives its logits or, with no `prefill`, gives those of the whole text.
    pub decode: Inference,
    /// The model changes once the text outgrows one of these lengths, and the cache is then filled anew.
    pub stale_beyond: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    /// One slice.
    #[serde(with = "crate::hardware::stored")]
    pub cluster: Cluster,
    pub slices: u64,
    pub mesh: Mesh,
    /// The physical device of each device of the mesh. Without it they are in the same order.
    #[serde(default)]
    pub placement: Option<Placement>,
    pub batch: u64,
    pub seq: u64,
    /// Token ids are below this.
    pub vocab: u64,
    /// What the source asks for, which flags override.
    pub steps: Option<u64>,
    pub seed: u32,
    #[serde(default)]
    pub spikes: Spikes,
    pub state: Vec<Buffer>,
    /// How many buffers at the start of `state` hold parameters.
    pub weight_buffers: usize,
    /// The indices of those that lie in the host's memory. The CPU has no other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on_host: Vec<usize>,
    /// The declared parameters, as views of `state`.
    pub params: Vec<Tensor>,
    /// The paths of the parameters that only training has, which a program that reads a run's
    /// weights passes over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub training_only: Vec<String>,
    #[serde(default)]
    pub origins: Origins,
    #[serde(default)]
    pub records: Records,
    /// The optimizer's declared state, as views of `state`.
    pub optimizer_state: Vec<Tensor>,
    pub inputs: Vec<InputBuffer>,
    /// [`TRAINING_METRICS`] or [`EVALUATION_METRICS`], then the model's own.
    pub metrics: Vec<String>,
    #[serde(default)]
    pub means: Means,
    /// If there are any, `step` follows its metrics by a vector of so many: each layer's load on its experts.
    #[serde(default)]
    pub loads: u64,
    /// Whether `step` also returns the gradients, before clipping. Frozen weights get zeros.
    pub gradients: bool,
    /// What the compiler expects a training step to hold on one device.
    #[serde(default)]
    pub predicted_peak_bytes: Option<u64>,
    /// On a damaged cluster, in place of a placement: the physical number of every device that is
    /// not lost. The job numbers them in this order, so those of the mesh come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub devices: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<Stage>,
}

impl Manifest {
    /// Unless a flag says otherwise.
    pub fn last_step(&self) -> u64 {
        self.steps.unwrap_or(DEFAULT_STEPS)
    }

    /// For each device of the job, the number of its physical device. Empty if those are the same.
    pub fn device_order(&self) -> Vec<u64> {
        let placed = self.placement.as_ref().map(|placement| placement.order(&self.mesh));
        placed.unwrap_or_else(|| self.devices.clone())
    }

    /// The stages of a step, of which a whole cluster has one.
    pub fn step(&self) -> Vec<Stage> {
        if !self.stages.is_empty() {
            return self.stages.clone();
        }
        let (weights, slots) = (self.weight_buffers, self.state.len() - self.weight_buffers);
        let writes = [
            (Stage::WEIGHTS, weights),
            (Stage::OPTIMIZER, slots),
            (Stage::METRICS, self.metrics.len() + usize::from(self.loads > 0)),
            (Stage::GRADIENTS, if self.gradients { weights } else { 0 }),
        ];
        vec![Stage {
            program: Stage::STEP.to_owned(),
            devices: vec![[0, self.mesh.devices()]],
            mesh: self.mesh.clone(),
            reads: [Stage::WEIGHTS, Stage::OPTIMIZER].map(str::to_owned).into(),
            inputs: self.inputs.clone(),
            writes: writes.map(|(slot, count)| (slot.to_owned(), count)).into(),
            check: None,
        }]
    }

    /// How many devices the job has.
    pub fn job_devices(&self) -> u64 {
        self.mesh.devices().max(self.devices.len() as u64)
    }
}

/// One program of a step: `(the slots that it reads, inputs) -> (the slots that it writes)`. A slot is
/// a named list of buffers, and each device has its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub program: String,
    /// Runs of the job's devices, as first and end, in the order of the mesh.
    pub devices: Vec<[u64; 2]>,
    pub mesh: Mesh,
    pub reads: Vec<String>,
    pub inputs: Vec<InputBuffer>,
    /// With the number of buffers in each.
    pub writes: Vec<(String, usize)>,
    /// The program that checks its kernels, as [`Compiled::check`] does those of `step`.
    pub check: Option<String>,
}

impl Stage {
    pub const STEP: &str = "step";
    /// The two parts of the state. A step finds them on the manifest's mesh, and leaves them there.
    pub const WEIGHTS: &str = "weights";
    pub const OPTIMIZER: &str = "optimizer";
    /// Left on every device of the job.
    pub const METRICS: &str = "metrics";
    /// Left beside the weights, if the manifest asks for them.
    pub const GRADIENTS: &str = "gradients";

    pub fn device_numbers(&self) -> impl Iterator<Item = u64> {
        self.devices.iter().flat_map(|&[first, end]| first..end)
    }
}

/// A program that only moves buffers between the devices of two cohorts, or of a whole job.
#[derive(Clone, Debug)]
pub struct Relay {
    pub devices: u64,
    /// Tensor groups that send, each with the one that receives. A device's place in its group is
    /// the index of its row in the other group's `dealt` buffers. Other devices get zeros.
    pub pairs: Vec<[std::ops::Range<u64>; 2]>,
    /// These have a row for each device of the larger group.
    pub dealt: Vec<Buffer>,
    /// These follow, and every device gets those of `source`.
    pub announced: Vec<Buffer>,
    pub source: u64,
}

/// A dense row-major array on one device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buffer {
    pub dtype: DType,
    pub shape: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputBuffer {
    pub input: Input,
    pub buffer: Buffer,
    /// Where the scalar or the `[batch, seq]` array lies in the buffer.
    pub view: View,
}

/// A tensor as the user declared it, whatever its fusion, sharding and padding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tensor {
    pub path: String,
    pub dims: Vec<String>,
    pub shape: Vec<u64>,
    /// Indices into `state`, and what each of those buffers holds of this tensor.
    pub views: Vec<(usize, View)>,
}

/// Places elements of a tensor in a buffer. What no view covers is padding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// In elements, as the strides are.
    pub offset: u64,
    /// One for each dimension of the tensor.
    pub dims: Vec<ViewDim>,
    /// If only one stage of a pipeline holds it: the axis, and the place along it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<(Axis, u64)>,
}

impl View {
    /// Devices that differ along no such axis hold copies.
    pub fn axes(&self) -> Vec<Axis> {
        let splits = self.dims.iter().flat_map(|dim| dim.axes.iter().copied());
        splits.chain(self.only.map(|(axis, _)| axis)).collect()
    }
}

/// A device holds the indices `mesh.shard(size, axes, device)`. The `n`th of those, `i`, is index
/// `start + step * i` of the tensor, and lies `n * stride` elements into the view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewDim {
    pub size: u64,
    pub axes: Vec<Axis>,
    pub start: u64,
    pub step: u64,
    pub stride: u64,
}
