//! Pins of the dimensions that the mesh's axes split.

use std::fmt;
use std::str::FromStr;

use crate::Span;

/// It holds for every dimension that the source calls by this name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SplitPin {
    pub dim: String,
    pub by: SplitBy,
    /// Unless a flag or the planner gave it.
    pub span: Option<Span>,
}

/// With neither, the dimension stays whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SplitBy {
    /// Matmuls over the dimension are shared out.
    pub tensor: bool,
    /// Matrices are stored in shards along it, unless they have one that was pinned so before it.
    pub fsdp: bool,
}

impl SplitBy {
    pub const NONE: Self = Self { tensor: false, fsdp: false };
}

impl FromStr for SplitBy {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut by = Self::NONE;
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(by);
        }
        for axis in text.split('/').map(str::trim) {
            match axis.to_lowercase().as_str() {
                "tensor" => by.tensor = true,
                "fsdp" => by.fsdp = true,
                "data" | "expert" | "context" | "slice" => {
                    return Err(format!(
                        "what `{axis}` splits is fixed; only `tensor` and `fsdp` have a choice"
                    ));
                }
                _ => {
                    return Err(format!(
                        "expected `tensor`, `fsdp`, `tensor/fsdp` or `none`, found `{}`",
                        text.trim()
                    ));
                }
            }
        }
        Ok(by)
    }
}

impl fmt::Display for SplitBy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match (self.tensor, self.fsdp) {
            (true, true) => "tensor/fsdp",
            (true, false) => "tensor",
            (false, true) => "fsdp",
            (false, false) => "none",
        })
    }
}

/// As `--split` takes it.
impl fmt::Display for SplitPin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.dim, self.by)
    }
}
