//! The manifest of a compiled directory: all that the runtime knows about a model.
//!
//! Every device runs the same programs on buffers of the same shapes:
//!
//! - `init`: `(seed) -> (state)`.
//! - `restart`: `(seed, weights) -> (the rest of the state)`, for weights that were loaded. It exists
//!   only if the optimizer's first state depends on them.
//! - `step`: `(state, inputs) -> (state, metrics)`. It takes over the state's buffers. Metrics are
//!   f32 scalars, equal on all devices. With `gradients`, one more buffer follows for each of the
//!   first `weight_buffers` of the state, laid out like it.
//!
//! A program that only reads the weights has a manifest of its own. Its state is the weights and
//! then its cache, and it is `(cache, weights, inputs) -> (cache, metrics or logits)`.

use serde::{Deserialize, Serialize};

use crate::hardware::Cluster;
use crate::{Axis, DType, Input, Mesh};

/// The version of the compiled directory's format.
pub const FORMAT: u32 = 1;

/// What comes before the model's own metrics. No name in a model has a hyphen.
pub const TRAINING_METRICS: [&str; 2] = ["loss", "grad_norm"];
pub const EVALUATION_METRICS: [&str; 2] = ["loss", "cross-entropy"];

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
}

/// A program that only reads the weights.
#[derive(Clone, Debug)]
pub struct Inference {
    pub manifest: Manifest,
    /// StableHLO text.
    pub text: String,
    /// As in [`Compiled`], whose own check covers its `evaluation`.
    pub check: Option<String>,
    /// Where `[batch, seq, vocab]` lies in the last result, if the program gives logits.
    pub logits: Option<View>,
}

/// The programs that continue a text. They have the same weights and the same cache.
#[derive(Clone, Debug)]
pub struct Decoding {
    /// Adds a stretch of the prompt to the cache.
    pub prefill: Option<Inference>,
    /// Adds one token and gives its logits or, with no `prefill`, gives those of the whole text.
    pub decode: Inference,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    /// One slice.
    pub cluster: Cluster,
    pub slices: u64,
    /// Its device `i` is the backend's `i`th device in order of id.
    pub mesh: Mesh,
    pub batch: u64,
    pub seq: u64,
    /// Token ids are below this.
    pub vocab: u64,
    /// What the source asks for, which flags override.
    pub steps: Option<u64>,
    pub seed: u32,
    pub state: Vec<Buffer>,
    /// How many buffers at the start of `state` hold parameters.
    pub weight_buffers: usize,
    /// The declared parameters, as views of `state`.
    pub params: Vec<Tensor>,
    /// The optimizer's declared state, as views of `state`.
    pub optimizer_state: Vec<Tensor>,
    pub inputs: Vec<InputBuffer>,
    /// [`TRAINING_METRICS`] or [`EVALUATION_METRICS`], then the model's own.
    pub metrics: Vec<String>,
    /// Whether `step` also returns the gradients, before clipping. Frozen weights get zeros.
    pub gradients: bool,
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
