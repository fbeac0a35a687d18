//! What a user may pin about a run, in the source file or by flags.

use std::str::FromStr;

use crate::hardware::{Cluster, Platform};

/// `None` leaves the choice to palmc.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub cluster: Option<Cluster>,
    pub slices: Option<u64>,
    pub degrees: Degrees,
    pub strategy: Option<Strategy>,
    pub microbatches: Option<u64>,
    pub remat: Option<Remat>,
    pub fuse: Option<bool>,
    pub precision: Option<Precision>,
    pub kernels: Option<Kernels>,
    pub steps: Option<u64>,
    pub seed: Option<u32>,
}

/// The size of each kind of mesh axis within a slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Degrees {
    pub data: Option<u64>,
    pub fsdp: Option<u64>,
    pub context: Option<u64>,
    pub tensor: Option<u64>,
}

/// How attention reaches the keys of a sequence that is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    F32,
    Bf16,
}

/// Whose kernels replace plain StableHLO, where they apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernels {
    None,
    /// cuDNN's fused attention.
    Cudnn,
}

impl Kernels {
    const ALL: [Self; 2] = [Self::None, Self::Cudnn];

    /// The fastest that has been measured.
    pub fn default_for(platform: Platform) -> Self {
        if platform == Platform::Cuda { Self::Cudnn } else { Self::None }
    }

    pub fn run_on(self, platform: Platform) -> bool {
        self == Self::None || platform == Platform::Cuda
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Cudnn => "cudnn",
        }
    }
}

impl FromStr for Kernels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| format!("expected `{}`", Self::ALL.map(Self::name).join("` or `")))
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

impl FromStr for Precision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "f32" => Ok(Self::F32),
            "bf16" => Ok(Self::Bf16),
            _ => Err("expected `f32` or `bf16`".to_owned()),
        }
    }
}

impl std::fmt::Display for Precision {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(if *self == Self::F32 { "f32" } else { "bf16" })
    }
}
