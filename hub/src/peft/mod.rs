//! LoRA adapters in PEFT's form.
//!
//! Where Transformers joins several of our matrices, each has its own pair here. An export lays their
//! `A`s end to end and their `B`s along a diagonal, and an import gives each the whole `A`.

mod export;
mod import;

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::architecture::Architecture;
use crate::tensors::Tensor;

pub use export::export;
pub use import::import;

pub const CONFIG: &str = "adapter_config.json";
pub const WEIGHTS: &str = "adapter_model.safetensors";
/// The key of the weights' metadata that has the checksums of the base.
const BASE_KEY: &str = "palmc_base";
/// What the names of an adapter's tensors start with.
const WRAPPER: &str = "base_model.model.";

/// One of Transformers' matrices, or a stack of them with one for each expert.
struct Matrix<'a> {
    tensor: &'a Tensor,
    experts: u64,
    inputs: u64,
    /// For each output: its member, and its index there.
    outputs: Vec<(usize, u64)>,
}

impl<'a> Matrix<'a> {
    fn of(tensor: &'a Tensor, model: &Architecture) -> Option<Self> {
        let (experts, rows, columns) = match tensor.shape[..] {
            [rows, columns] => (1, rows, columns),
            [experts, rows, columns] if tensor.members[0].0.starts_with("block.experts.") => {
                (experts, rows, columns)
            }
            _ => return None,
        };
        let is_inputs_first = model.names.inputs_first && tensor.members[0].0.starts_with("block.");
        let inputs = if is_inputs_first || tensor.is_transposed { rows } else { columns };
        let rounds = if is_inputs_first { 1 } else { (tensor.rounds / experts).max(1) };
        let in_round = |round: u64| {
            tensor.members.iter().enumerate().flat_map(move |(member, (_, elements))| {
                let length = elements / (experts * inputs * rounds);
                (round * length..(round + 1) * length).map(move |index| (member, index))
            })
        };
        Some(Self { tensor, experts, inputs, outputs: (0..rounds).flat_map(in_round).collect() })
    }

    fn outputs_of(&self, member: usize) -> u64 {
        self.tensor.members[member].1 / (self.experts * self.inputs)
    }

    /// Whether PEFT knows it as a bare parameter, and not as a linear layer.
    fn is_parameter(&self) -> bool {
        !self.tensor.name.ends_with(".weight") || self.tensor.members[0].0.ends_with(".router")
    }

    /// The name by which a config chooses it.
    fn target(&self) -> &'a str {
        let name = &self.tensor.name;
        name.strip_suffix(".weight").filter(|_| !self.is_parameter()).unwrap_or(name)
    }

    fn module(&self) -> &'a str {
        self.tensor.name.rsplit_once('.').map_or("", |(module, _)| module)
    }
}

/// The names of each one's `A` and `B`. PEFT wraps a module once for each of its adapted parameters,
/// the first one innermost.
fn names(adapted: &[&Matrix]) -> Vec<[String; 2]> {
    let mut later: BTreeMap<_, _> =
        adapted.iter().map(|it| it.module()).counts().into_iter().collect();
    let of = |matrix: &&Matrix<'_>| {
        let count = later.get_mut(matrix.module()).expect("each is counted");
        *count -= 1;
        let (module, wrapped) = (matrix.module(), ".base_layer".repeat(*count));
        ["A", "B"].map(|part| format!("{WRAPPER}{module}{wrapped}.lora_{part}.weight"))
    };
    adapted.iter().map(of).collect()
}

/// The paths of the library's parameters for a matrix.
fn paths(matrix: &str) -> [String; 2] {
    ["a", "b"].map(|part| format!("{matrix}.lora_{part}"))
}
