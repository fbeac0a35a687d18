//! Everything in which the supported models differ. `model.palm.jinja` reads these fields.

use serde::Serialize;

use crate::names::Names;

#[derive(Serialize)]
pub struct Architecture {
    pub layers: u64,
    pub embed: u64,
    pub heads: u64,
    pub kv_heads: u64,
    pub qk: u64,
    pub mlp: u64,
    pub vocab: u64,
    /// The longest sequence that the model was made for.
    pub context: u64,
    /// Of the initial weights.
    pub deviation: f64,
    pub epsilon: f64,
    pub norm: Norm,
    pub qk_norm: Option<QkNorm>,
    pub block: Block,
    pub gated: bool,
    /// A function of the language.
    pub activation: &'static str,
    pub biases: Biases,
    pub learns_positions: bool,
    /// For the layers without a window.
    pub rope: Option<Rope>,
    pub local_rope: Option<Rope>,
    pub window: Option<Window>,
    /// Scores are divided by its root.
    pub score_divisor: f64,
    pub divides_scores_by_layer: bool,
    pub score_cap: Option<f64>,
    pub logit_cap: Option<f64>,
    pub logit_scale: f64,
    pub scales_embedding: bool,
    pub tied: bool,
    pub training: Training,
    pub names: &'static Names,
}

/// What applies only in training.
#[derive(Serialize)]
pub struct Training {
    pub embedding_dropout: f64,
    /// Of attention's result, of the MLP's, and of their sum in a parallel block.
    pub attended_dropout: f64,
    pub fed_dropout: f64,
    pub sum_dropout: f64,
    /// The key of a dropout on attention's probabilities, which palmc cannot do.
    pub lost_dropout: Option<&'static str>,
    /// The token whose embedding gets no gradient from where it stands in a text.
    pub padding: Option<u64>,
}

#[derive(Clone, Copy, Serialize)]
pub enum Norm {
    Rms,
    RmsPlusOne,
    Layer,
    LayerWithBias,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum QkNorm {
    /// Within each head, with one scale for all.
    Shared,
    /// Within each head, with a scale for each.
    PerHead,
    AcrossHeads,
}

#[derive(Clone, Copy, Serialize)]
pub enum Block {
    NormBefore,
    NormAfter,
    NormBeforeAndAfter,
    Parallel,
    ParallelWithTwoNorms,
}

#[derive(Clone, Copy, Serialize)]
pub struct Biases {
    pub qkv: bool,
    pub out: bool,
    pub mlp: bool,
    pub head: bool,
}

impl Biases {
    pub fn new(attention: bool, mlp: bool) -> Self {
        Self { qkv: attention, out: attention, mlp, head: false }
    }
}

#[derive(Serialize)]
pub struct Window {
    pub size: u64,
    /// The condition for a layer to have it, in the language, unless all do.
    pub condition: Option<String>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Rope {
    pub base: f64,
    pub fraction: f64,
    pub interleaved: bool,
    pub gain: f64,
    pub scaling: Option<Scaling>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "kind")]
pub enum Scaling {
    Linear { factor: f64 },
    Dynamic { factor: f64, context: u64 },
    Llama3 { factor: f64, context: u64, low: f64, high: f64 },
    Yarn { factor: f64, context: u64, low: f64, high: f64, truncate: bool },
    Long { context: u64, short: Vec<f64>, long: Vec<f64> },
}
