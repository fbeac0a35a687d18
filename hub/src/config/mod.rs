//! What a config.json means to Transformers.

mod common;
mod families;
mod json;
mod keys;
mod multimodal;
mod quantisation;
mod rope;
mod training;
mod unread;
mod window;

use std::path::Path;

use itertools::Itertools;

use self::families::{FAMILIES, Family};
pub use self::json::{read_object, read_standard};
use self::keys::Keys;
pub use self::keys::Object;
use self::multimodal::{MULTIMODAL, Multimodal};
pub use self::quantisation::Quantisation;
use crate::Result;
use crate::architecture::Architecture;
use crate::left_out::Part;

/// Two names for how many layers follow the model's own, to predict further tokens.
pub const SPARE_LAYERS: [&str; 2] = ["num_nextn_predict_layers", "num_mtp_layers"];
/// Qwen's name for it.
pub const QWEN_SPARE_LAYERS: &str = "mtp_num_hidden_layers";

pub struct Config {
    pub json: Object,
    /// What the file describes, if that is more than a text model. All the rest is about the text model.
    pub multimodal: Option<&'static Multimodal>,
    /// The config that the text model would have alone.
    pub text_json: Object,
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
        let all_keys = || Keys::new(path.display().to_string(), json.clone());
        let multimodal = multimodal(&all_keys())?;
        let (text_json, mut keys) = match multimodal {
            Some(multimodal) => multimodal.text_model(&all_keys(), &json)?,
            None => (json.clone(), all_keys()),
        };
        let family = family(&keys)?;
        common::defaults(&mut keys);
        let architecture = (family.read)(&mut keys)?;
        common::check(&keys, &architecture)?;
        let quantisation = Quantisation::read(&all_keys(), &keys)?;
        let ignored = unread::judge(&keys, family.model_type)?;
        Ok(Self { json, multimodal, text_json, family, architecture, quantisation, ignored })
    }

    /// What it describes beside the text model.
    pub fn left_out(&self) -> impl Iterator<Item = Part> {
        let vision = self.multimodal.into_iter().flat_map(|_| [Part::Vision, Part::Projector]);
        let has_spare_layers = (SPARE_LAYERS.iter().chain([&QWEN_SPARE_LAYERS]))
            .any(|key| self.text_json.get(*key).and_then(|count| count.as_u64()) > Some(0));
        vision.chain(has_spare_layers.then_some(Part::SpareLayers))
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

fn multimodal(keys: &Keys) -> Result<Option<&'static Multimodal>> {
    let model_type = keys.optional::<String>("model_type").ok().flatten();
    let found = MULTIMODAL.iter().find(|it| Some(it.model_type) == model_type.as_deref());
    found.map(|it| check_class(keys, it.model_type, it.classes).map(|()| it)).transpose()
}

fn family(keys: &Keys) -> Result<&'static Family> {
    let types = FAMILIES.iter().map(|family| family.model_type);
    let types = types.chain(MULTIMODAL.iter().map(|it| it.model_type)).join(", ");
    let hint = format!("the supported types are {types}");
    let model_type: String = keys.get("model_type").map_err(|error| error.hint(&hint))?;
    let Some(family) = FAMILIES.iter().find(|family| family.model_type == model_type) else {
        return Err(keys.error("model_type", "which palmc does not support").hint(hint));
    };
    check_class(keys, &model_type, [family.class, family.base_class])?;
    Ok(family)
}

/// A base model, which is the second of `ours`, lacks only the head, which may be tied.
fn check_class(keys: &Keys, model_type: &str, ours: [&str; 2]) -> Result<()> {
    let classes: Vec<String> = keys.optional("architectures")?.unwrap_or_default();
    let is_ours = |class: &String| ours.iter().any(|ours| ours.eq_ignore_ascii_case(class));
    if !classes.is_empty() && !classes.iter().any(is_ours) {
        let complaint = format!("but a `{model_type}` model must be a {}", ours[0]);
        return Err(keys.error("architectures", complaint));
    }
    Ok(())
}
