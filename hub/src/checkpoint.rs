//! The safetensors files of a Hugging Face model, as one set of tensors.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path};

use itertools::Itertools;
use palmc_ir::Diagnostic;
use palmc_weights::Reader;

use crate::config::{Config, read_object};
use crate::encoded::Encoded;
use crate::left_out::{LeftOut, Part};
use crate::names::{Exact, Names};
use crate::source::Source;
use crate::tensors::Tensor;
use crate::transfer::{Stored, pieces};
use crate::{Result, plain};

pub const SINGLE: &str = "model.safetensors";
pub const INDEX: &str = "model.safetensors.index.json";
/// A folder of Transformers' weights has one of these.
pub const WEIGHT_FILES: [&str; 2] = [SINGLE, INDEX];

/// How the names of masks and tables end that older versions of Transformers saved.
const BUFFERS: [&str; 5] =
    [".attn.bias", ".attention.bias", ".masked_bias", ".inv_freq", ".embed_positions"];

/// Only a layer that predicts a further token has it. Transformers builds no such layer.
const OF_A_SPARE_LAYER: &str = "eh_proj.weight";

pub struct Checkpoint {
    name: String,
    shards: Vec<Reader>,
}

impl Checkpoint {
    pub fn open(source: &Source) -> Result<Self> {
        let files = if source.has(SINGLE) {
            [SINGLE.to_owned()].into()
        } else if source.has(INDEX) {
            shard_names(&source.file(INDEX)?)?
        } else if let Some(name) = source.listing.iter().filter(|it| is_pickle(it.as_ref())).min() {
            return Err(pickled(&Path::new(&source.name).join(name)));
        } else {
            let error = Diagnostic::new(format!("{} has no {SINGLE} and no {INDEX}", source.name));
            return Err(error.hint("for the model without weights, import its config.json"));
        };
        let shards = files.iter().map(|name| Reader::open(&source.file(name)?).map_err(plain));
        Ok(Self { name: source.name.clone(), shards: shards.try_collect()? })
    }

    /// Which of the two ways to name the experts it has.
    pub fn exact_names(&self, names: &Names) -> &'static [&'static [Exact]] {
        let all = self.shards.iter().flat_map(Reader::tensors);
        let mut own = all.filter_map(|(name, _)| LeftOut::default().text_name(name));
        let is_stacked =
            !names.stacked.is_empty() && own.any(|name| name.ends_with(".experts.gate_up_proj"));
        if is_stacked { names.stacked } else { names.exact }
    }

    /// Finds each tensor, and checks that any others are of parts that are left out. `table` is the first.
    pub fn locate(
        &self,
        tensors: &[Tensor],
        config: &Config,
    ) -> Result<(Vec<Encoded<'_>>, LeftOut)> {
        let (names, layers) = (config.architecture.names, config.architecture.layers);
        let (mut left, mut left_out) = self.by_name(names)?;
        for layer in layers.. {
            let prefix = format!("{}{}.{layer}.", names.prefix, names.layers);
            if !left.contains_key(&format!("{prefix}{OF_A_SPARE_LAYER}")) {
                break;
            }
            left.retain(|name, _| !name.starts_with(&prefix));
            left_out.add(Part::SpareLayers);
        }
        let (table, head) = (&tensors[0].name, format!("{}.weight", names.head));
        // A tied weight may be saved under either of its names, or under both.
        if !tensors.iter().any(|tensor| tensor.name == head)
            && let Some(copy) = left.remove(&head)
            && !are_equal(*left.entry(table.clone()).or_insert(copy), copy)?
        {
            let message = format!("in {}, `{}` differs from `{table}`", self.name, copy.name);
            let hint = "`tie_word_embeddings` ties them; set it to false in config.json";
            return Err(Diagnostic::new(message).hint(hint));
        }
        let missing = |name: &str| Diagnostic::new(format!("{} has no tensor `{name}`", self.name));
        let found =
            tensors.iter().map(|it| Encoded::take(&mut left, it, config.quantisation, missing));
        let found = found.try_collect()?;
        // A shared expert of no width is saved all the same.
        left.retain(|_, stored| !stored.entry().is_ok_and(|entry| entry.elements() == 0));
        match left.values().find(|it| !BUFFERS.iter().any(|buffer| it.name.ends_with(buffer))) {
            Some(extra) => Err(extra.unexpected()),
            None => Ok((found, left_out)),
        }
    }

    /// By the names that they have in a text model with its head.
    fn by_name(&self, names: &Names) -> Result<(BTreeMap<String, Stored<'_>>, LeftOut)> {
        let (mut all, mut left_out) = (BTreeMap::new(), LeftOut::default());
        for file in &self.shards {
            for (name, _) in file.tensors() {
                let Some(own) = left_out.text_name(name) else { continue };
                let whole = match own.split_once('.') {
                    Some((head, rest)) if [names.head, "lm_head"].contains(&head) => {
                        format!("{}.{rest}", names.head)
                    }
                    _ if own.starts_with(names.prefix) => own,
                    _ => format!("{}{own}", names.prefix),
                };
                if all.insert(whole, Stored { file, name }).is_some() {
                    return Err(Diagnostic::new(format!("{} has `{name}` twice", self.name)));
                }
            }
        }
        Ok((all, left_out))
    }
}

pub fn is_pickle(path: &Path) -> bool {
    let extensions = ["bin", "pt", "pth", "ckpt", "pkl"];
    path.extension().is_some_and(|end| extensions.iter().any(|it| end.eq_ignore_ascii_case(it)))
        && !path.ends_with("training_args.bin")
}

pub fn pickled(path: &Path) -> Diagnostic {
    let message = format!("{} is pickled, and loading a pickle can run any code", path.display());
    Diagnostic::new(message).hint(
        "if you trust it, convert it to safetensors in Python, and import NEW_FOLDER: \
         transformers.AutoModelForCausalLM.from_pretrained(SOURCE).save_pretrained(NEW_FOLDER)",
    )
}

fn shard_names(index: &Path) -> Result<BTreeSet<String>> {
    let json = read_object(index)?;
    let failed = |complaint: String| Diagnostic::new(format!("{} {complaint}", index.display()));
    let map = json.get("weight_map").and_then(|map| map.as_object());
    let map = map.ok_or_else(|| failed("has no `weight_map`".to_owned()))?;
    let is_inside = |name: &str| {
        Path::new(name)
            .components()
            .all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
    };
    let names = map.iter().map(|(tensor, file)| match file.as_str() {
        Some(name) if is_inside(name) => Ok(name.trim_start_matches("./").to_owned()),
        _ => Err(failed(format!("puts `{tensor}` in {file}, which is outside its folder"))),
    });
    names.collect()
}

fn are_equal(a: Stored, b: Stored) -> Result<bool> {
    let entry = a.entry()?;
    if entry.shape != b.entry()?.shape {
        return Ok(false);
    }
    for piece in pieces(0..entry.elements()) {
        if a.read(piece.clone(), entry.dtype)? != b.read(piece, entry.dtype)? {
            return Ok(false);
        }
    }
    Ok(true)
}
