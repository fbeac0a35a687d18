//! Everything in which the supported models differ. The templates in `parts` read these fields.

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
    /// The condition for a layer to have RoPE, in the language, if that is not up to its window.
    pub rotates: Option<String>,
    pub window: Option<Window>,
    pub latent: Option<Latent>,
    pub has_sinks: bool,
    /// Whether each element of attention's result is multiplied by a sigmoid of its own.
    pub gates_attention: bool,
    pub recurrence: Option<Recurrence>,
    /// Queries, keys and values are clipped to it.
    pub qkv_limit: Option<f64>,
    pub experts: Option<Experts>,
    /// Scores are divided by its root.
    pub score_divisor: f64,
    pub divides_scores_by_layer: bool,
    pub score_cap: Option<f64>,
    pub logit_cap: Option<f64>,
    pub logit_scale: f64,
    /// By the root of its size.
    pub scales_embedding: bool,
    pub embedding_scale: f64,
    /// Of what attention and the MLP add.
    pub residual_scale: f64,
    pub tied: bool,
    pub training: Training,
    pub names: &'static Names,
}

/// Attention whose keys and values are made from a few numbers that all heads share.
#[derive(Serialize)]
pub struct Latent {
    pub query_rank: Option<u64>,
    pub kv_rank: u64,
    /// The last so many elements of a query and a key.
    pub rotated: u64,
    pub value: u64,
}

/// Layers that carry a state along the sequence, after a short convolution.
#[derive(Serialize)]
pub struct Recurrence {
    pub rule: Rule,
    /// For each layer, whether it has one in place of attention.
    pub layers: Vec<bool>,
    /// The same in the language, unless all do.
    pub condition: Option<String>,
    /// Each serves an equal share of the value heads. Mamba-2's keys and queries are its B and C.
    pub key_heads: u64,
    pub value_heads: u64,
    /// A value head's state is a matrix of these two sizes.
    pub key_width: u64,
    pub value_width: u64,
    pub taps: u64,
}

#[derive(Serialize)]
#[serde(tag = "kind")]
pub enum Rule {
    GatedDelta,
    Mamba2 { has_conv_bias: bool, steps: Steps, shrinks_initial_out: bool },
}

/// How far Mamba-2's state moves at a token.
#[derive(Serialize)]
pub struct Steps {
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// The initial ones are drawn between these two, and raised to the floor.
    pub initial: [f64; 2],
    pub initial_floor: f64,
}

#[derive(Serialize)]
pub struct Experts {
    pub count: u64,
    pub chosen: u64,
    pub width: u64,
    /// For each layer, whether it has them in place of an MLP.
    pub layers: Vec<bool>,
    /// The same in the language, unless all do.
    pub condition: Option<String>,
    pub router: Router,
    pub groups: Option<Groups>,
    /// Whether a token's shares are divided by their sum, before they are multiplied by `scale`.
    pub normalises: bool,
    pub scale: f64,
    /// The width of an MLP that every token goes through.
    pub shared: Option<u64>,
    pub gates_shared: bool,
    /// gpt-oss has biases, and an activation of its own with limits.
    pub is_clamped: bool,
    /// The weight of the balance loss.
    pub balance: Option<f64>,
    /// In training, the inputs are scaled by noise that is this far from 1.
    pub jitter: Option<f64>,
}

#[derive(Clone, Copy, Serialize)]
pub enum Router {
    Softmax,
    SoftmaxOfChosen,
    /// With a bias that counts only for the choice.
    Sigmoid,
}

/// A token chooses among the `kept` groups whose `best` scores add up to the most.
#[derive(Serialize)]
pub struct Groups {
    pub count: u64,
    pub kept: u64,
    pub best: u64,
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
    WithoutMlp,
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
