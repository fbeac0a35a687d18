//! What a plan keeps in the host's memory.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offload {
    /// The optimizer's state.
    pub optimizer: bool,
    /// Each layer's input, from the forward pass until the backward pass.
    pub input: bool,
    /// Likewise the values with these names, which are kept whatever the plan recomputes.
    pub names: Vec<String>,
}

impl Offload {
    pub fn has_activations(&self) -> bool {
        self.input || !self.names.is_empty()
    }

    pub const OPTIMIZER: &str = "optimizer";
    pub const INPUT: &str = "input";

    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// As `--offload` takes them.
    pub fn words(&self) -> Vec<String> {
        let own = [(self.optimizer, Self::OPTIMIZER), (self.input, Self::INPUT)].into_iter();
        let own = own.filter(|(is_offloaded, _)| *is_offloaded).map(|(_, word)| word.to_owned());
        own.chain(self.names.clone()).collect()
    }
}

impl FromStr for Offload {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut offload = Self::default();
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(offload);
        }
        for word in text.split(',').map(str::trim).unique() {
            match word.to_lowercase().as_str() {
                "" | "none" => {
                    return Err(
                        "expected `none`, or a list of `optimizer`, `input` and names of values"
                            .to_owned(),
                    );
                }
                Self::OPTIMIZER => offload.optimizer = true,
                Self::INPUT => offload.input = true,
                _ => offload.names.push(word.to_owned()),
            }
        }
        Ok(offload)
    }
}

impl fmt::Display for Offload {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_none() { f.write_str("none") } else { f.write_str(&self.words().join(",")) }
    }
}
