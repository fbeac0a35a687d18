//! What a user may pin about a run, in the source file or by flags.

use std::str::FromStr;

use crate::hardware::Cluster;

/// `None` leaves the choice to palmc.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub cluster: Option<Cluster>,
    pub slices: Option<u64>,
    pub degrees: Degrees,
    pub microbatches: Option<u64>,
    pub remat: Option<Remat>,
    pub fuse: Option<bool>,
    pub precision: Option<Precision>,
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
