//! What a config.json means to Transformers.

mod common;
mod families;
mod keys;
mod quantisation;
mod rope;
mod training;
mod unread;
mod window;

use std::path::Path;

use itertools::Itertools;
use palmc_ir::Diagnostic;

use self::families::{FAMILIES, Family};
use self::keys::Keys;
pub use self::keys::Object;
pub use self::quantisation::Quantisation;
use crate::architecture::Architecture;
use crate::{Result, cannot};

/// An index of shards is the largest file that is read whole.
const JSON_BYTES: u64 = 16 << 20;

/// Two names for how many layers follow the model's own, to predict further tokens.
pub const SPARE_LAYERS: [&str; 2] = ["num_nextn_predict_layers", "num_mtp_layers"];

pub struct Config {
    pub json: Object,
    pub family: &'static Family,
    pub architecture: Architecture,
    pub quantisation: Option<Quantisation>,
    /// Keys that mean nothing to Transformers, though they may to a model's own code.
    pub ignored: Vec<String>,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self> {
        Self::of(read_object(path)?, path)
    }

    /// As if the file said this.
    pub fn of(json: Object, path: &Path) -> Result<Self> {
        let mut keys = Keys::new(path.display().to_string(), json.clone());
        let family = family(&keys)?;
        common::defaults(&mut keys);
        let architecture = (family.read)(&mut keys)?;
        common::check(&keys, &architecture)?;
        let quantisation = Quantisation::read(&keys)?;
        let ignored = unread::judge(&keys, family.model_type)?;
        Ok(Self { json, family, architecture, quantisation, ignored })
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let keys = self.ignored.iter().map(|key| format!("`{}`", key.escape_debug())).join(", ");
        let ignored =
            format!("palmc ignores the config's {keys}, as Transformers does for this type");
        let lost = self.architecture.training.lost_dropout.map(|key| {
            format!(
                "palmc has no dropout on attention's probabilities, so it trains without `{key}`"
            )
        });
        Some(ignored).filter(|_| !keys.is_empty()).into_iter().chain(lost)
    }
}

pub fn read_object(path: &Path) -> Result<Object> {
    let text = palmc_ir::read_text(path, JSON_BYTES as usize).map_err(cannot("read", path))?;
    if text.len() as u64 > JSON_BYTES {
        return Err(cannot("read", path)(format!("it is longer than {JSON_BYTES} bytes")));
    }
    serde_json::from_str(&text).map_err(|error| {
        Diagnostic::new(format!("{} is not a JSON object: {error}", path.display()))
    })
}

fn family(keys: &Keys) -> Result<&'static Family> {
    let types = FAMILIES.iter().map(|family| family.model_type).join(", ");
    let hint = format!("the supported types are {types}");
    let model_type: String = keys.get("model_type").map_err(|error| error.hint(&hint))?;
    let Some(family) = FAMILIES.iter().find(|family| family.model_type == model_type) else {
        return Err(keys.error("model_type", "which palmc does not support").hint(hint));
    };
    // A base model lacks only the head, which may be tied.
    let classes: Vec<String> = keys.optional("architectures")?.unwrap_or_default();
    let is_ours = |class: &String| {
        [family.class, family.base_class].iter().any(|ours| ours.eq_ignore_ascii_case(class))
    };
    if !classes.is_empty() && !classes.iter().any(is_ours) {
        let complaint = format!("but a `{model_type}` model must be a {}", family.class);
        return Err(keys.error("architectures", complaint));
    }
    Ok(family)
}
