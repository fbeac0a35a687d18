//! What a user may pin about a run, in the source file or by flags.

use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::hardware::{Cluster, Platform};
use crate::{DType, Damage, Offload, Recovery, SplitPin};

/// `None` leaves the choice to palmc.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub cluster: Option<Cluster>,
    pub slices: Option<u64>,
    pub degrees: Degrees,
    /// The planner chooses for any dimension that is not among these.
    pub splits: Vec<SplitPin>,
    pub strategy: Option<Strategy>,
    pub microbatches: Option<u64>,
    /// How many stretches of layers each stage holds.
    pub stretches: Option<u64>,
    /// Into how many parts of the sequence a layer's widest work is cut.
    pub tiles: Option<u64>,
    pub remat: Option<Remat>,
    pub offload: Option<Offload>,
    pub fuse: Option<bool>,
    pub precision: Option<Precision>,
    pub kernels: Option<Kernels>,
    pub overlap: Option<Overlap>,
    pub steps: Option<u64>,
    pub seed: Option<u32>,
    pub spikes: Spikes,
    pub damage: Damage,
    /// The planner's answer to damage. The other settings are then those of its leading cohort.
    pub recovery: Option<Arc<Recovery>>,
    /// For comparisons: the step also returns its gradients, before clipping.
    pub gives_gradients: bool,
    /// For the reference of a comparison: the loss is never computed in tiles.
    pub whole_logits: bool,
    /// The rows and positions on a device for which matmuls are rewritten, if not the plan's own.
    /// Programs that share their weights must be rewritten alike.
    pub priced_shape: Option<[u64; 2]>,
}

impl Settings {
    /// The entries of a `plan` block that pins the same.
    pub fn plan_keys(&self) -> Vec<String> {
        self.plan_entries().map(|(key, value)| format!("{key} = {value}")).collect()
    }

    /// The key and the value of each.
    pub fn plan_entries(&self) -> impl Iterator<Item = (String, String)> {
        let number = |count: Option<u64>| count.map(|count| count.to_string());
        let text = |value: Option<String>| value.map(|value| format!("\"{value}\""));
        let entries = [
            ("strategy", text(self.strategy.map(|it| it.to_string()))),
            ("remat", text(self.remat.as_ref().map(Remat::to_string))),
            ("offload", text(self.offload.as_ref().map(Offload::to_string))),
            ("microbatches", number(self.microbatches)),
            ("stretches", number(self.stretches)),
            ("tiles", number(self.tiles)),
            ("fuse", self.fuse.map(|it| it.to_string())),
            ("precision", text(self.precision.map(|it| it.to_string()))),
            ("kernels", text(self.kernels.map(|it| it.name().to_owned()))),
            ("overlap", text(self.overlap.map(|it| it.to_string()))),
        ];
        let splits =
            self.splits.iter().map(|pin| (format!("split {}", pin.dim), pin.by.to_string()));
        let degrees = self.degrees.named().map(|(name, degree)| (name, number(degree)));
        degrees
            .into_iter()
            .chain(entries)
            .filter_map(|(key, value)| Some((key.to_owned(), value?)))
            .chain(splits)
    }
}

/// What counts as a spike in the loss, and what a run does about one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spikes {
    /// A loss is high if it is this far above the recent median,
    pub rise: f64,
    /// and this many standard deviations of the noise.
    pub deviations: f64,
    /// So many high losses in a row are a spike.
    pub steps: u64,
    /// The run goes back this many steps before the spike, and skips their batches.
    pub back: u64,
    /// It also skips this many batches after the spike.
    pub skip: u64,
    /// How often it tries to pass one place.
    pub retries: u64,
}

impl Default for Spikes {
    /// PaLM went back about 100 steps, and skipped 200 batches or more in all.
    fn default() -> Self {
        Self { rise: 0.5, deviations: 6.0, steps: 3, back: 100, skip: 100, retries: 3 }
    }
}

/// The size of each kind of mesh axis within a slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Degrees {
    /// It may also reach over several slices. A plan with no stages leaves it out.
    pub stage: Option<u64>,
    pub data: Option<u64>,
    pub fsdp: Option<u64>,
    /// A plan for a model with no experts leaves it out.
    pub expert: Option<u64>,
    pub context: Option<u64>,
    pub tensor: Option<u64>,
}

impl Degrees {
    /// From the slowest links to the fastest.
    pub fn named(self) -> [(&'static str, Option<u64>); 6] {
        let Self { stage, data, fsdp, expert, context, tensor } = self;
        [
            ("stage", stage),
            ("data", data),
            ("fsdp", fsdp),
            ("expert", expert),
            ("context", context),
            ("tensor", tensor),
        ]
    }

    /// Those that are set.
    pub fn given(self) -> impl Iterator<Item = (&'static str, u64)> {
        self.named().into_iter().filter_map(|(name, degree)| Some((name, degree?)))
    }
}

/// As `--mesh` takes them.
impl std::fmt::Display for Degrees {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let entries: Vec<_> =
            self.given().map(|(name, degree)| format!("{name}={degree}")).collect();
        f.write_str(&entries.join(","))
    }
}

/// How attention reaches the keys of a sequence that is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strategy {
    AllGather,
    Ulysses,
    Ring,
    /// Ulysses of this degree, inside a ring.
    Usp(Option<u64>),
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let degree = text.strip_prefix("usp:").and_then(|degree| degree.trim().parse().ok());
        match text.as_str() {
            "all-gather" | "all_gather" | "allgather" => Ok(Self::AllGather),
            "ulysses" => Ok(Self::Ulysses),
            "ring" => Ok(Self::Ring),
            "usp" => Ok(Self::Usp(None)),
            _ if degree > Some(0) => Ok(Self::Usp(degree)),
            _ => Err("expected `all-gather`, `ulysses`, `ring`, `usp`, or `usp:N` with the Ulysses degree".to_owned()),
        }
    }
}

impl std::fmt::Display for Strategy {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::AllGather => f.write_str("all-gather"),
            Self::Ulysses => f.write_str("ulysses"),
            Self::Ring => f.write_str("ring"),
            Self::Usp(None) => f.write_str("usp"),
            Self::Usp(Some(degree)) => write!(f, "usp:{degree}"),
        }
    }
}

/// What the backward pass of a `repeat` computes again instead of keeping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remat {
    /// Keeps what matmuls, attention and reductions give, and what attention takes.
    None,
    /// Keeps only each layer's input.
    Full,
    /// Keeps each layer's input, and the values with these names.
    Keep(Vec<String>),
}

/// The format of the operands of matmuls and attention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Precision {
    #[default]
    F32,
    Bf16,
    /// For matmuls with weights. All else is as under bf16.
    Fp8,
}

/// Whose kernels replace plain StableHLO, where they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernels {
    None,
    /// cuDNN's attention, and palmc's own for the ops that cuDNN does not take. None of palmc's has
    /// been timed on a card, so they replace nothing that has.
    Auto,
    /// cuDNN's where it applies, and palmc's own everywhere else.
    All,
    /// cuDNN's fused attention.
    Cudnn,
    /// palmc's own for GPUs: attention, grouped matmuls, and chains of elementwise ops and reductions.
    Mlir,
    /// palmc's own attention for TPUs.
    Mosaic,
    /// palmc's own for the CPU: matmuls, attention and chains.
    Cpu,
}

impl Kernels {
    const ALL: [Self; 7] =
        [Self::None, Self::Auto, Self::All, Self::Cudnn, Self::Mlir, Self::Mosaic, Self::Cpu];

    pub fn default_for(platform: Platform) -> Self {
        match platform {
            Platform::None => Self::None,
            Platform::Cpu => Self::Cpu,
            Platform::Tpu => Self::Mosaic,
            Platform::Cuda => Self::Auto,
        }
    }

    pub fn run_on(self, platform: Platform) -> bool {
        match self {
            Self::None => true,
            Self::Auto | Self::All | Self::Cudnn | Self::Mlir => platform == Platform::Cuda,
            Self::Mosaic => platform == Platform::Tpu,
            Self::Cpu => platform == Platform::Cpu,
        }
    }

    pub fn needs_mlir(self) -> bool {
        matches!(self, Self::Auto | Self::All | Self::Mlir)
    }

    /// Whether elementwise ops and reductions are grouped into kernels.
    pub fn has_chains(self) -> bool {
        matches!(self, Self::Cpu | Self::All | Self::Mlir)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Auto => "auto",
            Self::All => "all",
            Self::Cudnn => "cudnn",
            Self::Mlir => "mlir",
            Self::Mosaic => "mosaic",
            Self::Cpu => "cpu",
        }
    }
}

impl FromStr for Kernels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            "expected `none`, `cpu`, `mosaic`, `auto`, `all`, `cudnn` or `mlir`".to_owned()
        })
    }
}

/// Which transfers palmc rearranges, so that they run beside other work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Overlap {
    /// Each stays where its result is needed, and the backend may move it.
    None,
    /// A layer's weights are gathered at once, a layer ahead.
    Weights,
    /// Those of the tensor axis are also made in ring steps, wherever they can be.
    All,
    /// What the cost model expects to pay.
    #[default]
    Auto,
}

impl FromStr for Overlap {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut all = [Self::None, Self::Weights, Self::All, Self::Auto].into_iter();
        let found = all.find(|each| each.to_string().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| "expected `none`, `weights`, `all` or `auto`".to_owned())
    }
}

impl FromStr for Remat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
        match text.trim().to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "full" => Ok(Self::Full),
            _ if names.iter().any(String::is_empty) => {
                Err("expected `none`, `full`, or names of values such as `q,k`".to_owned())
            }
            _ => Ok(Self::Keep(names)),
        }
    }
}

impl std::fmt::Display for Remat {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Full => f.write_str("full"),
            Self::Keep(names) => f.write_str(&names.join(",")),
        }
    }
}

impl Precision {
    /// That of the activations.
    pub fn dtype(self) -> DType {
        if self == Self::F32 { DType::F32 } else { DType::Bf16 }
    }

    /// That in which most matmuls take their operands.
    pub fn of_matmuls(self) -> DType {
        if self == Self::Fp8 { DType::F8 } else { self.dtype() }
    }

    pub fn default_for(platform: Platform) -> Self {
        if platform == Platform::Cpu { Self::F32 } else { Self::Bf16 }
    }
}

impl FromStr for Precision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "f32" => Ok(Self::F32),
            "bf16" => Ok(Self::Bf16),
            "fp8" => Ok(Self::Fp8),
            _ => Err("expected `f32`, `bf16` or `fp8`".to_owned()),
        }
    }
}
