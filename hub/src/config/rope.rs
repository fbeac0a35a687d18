//! Rotary embeddings, in the old spelling (`rope_theta`, `rope_scaling`) and in `rope_parameters`.

use serde_json::json;

use super::keys::{Keys, Object};
use crate::Result;
use crate::architecture::{Architecture, Rope, Scaling};

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// Whether the family can turn just a part of each head.
    pub partial: bool,
    pub interleaved: bool,
    /// Phi-3 has called LongRoPE `su` and `yarn`.
    pub phi3: bool,
    /// Whether some frequencies follow an image's rows and columns. In a text, all follow the position.
    pub sectioned: bool,
}

/// The same embedding for every layer.
pub fn add(keys: &Keys, model: Architecture, style: Style) -> Result<Architecture> {
    let [old, new] = ["rope_scaling", "rope_parameters"].map(|key| object(keys, key));
    let mut section = match (old?, new?) {
        (old, new) if old.is_empty() => keys.section("rope_parameters", new),
        (old, new) if new.is_empty() || new == old => keys.section("rope_scaling", old),
        _ => return Err(keys.error("rope_scaling", "but `rope_parameters` says otherwise")),
    };
    section.defaults(json!({ "rope_theta": keys.optional::<f64>("rope_theta")? }));
    if style.partial {
        let fraction = keys.optional::<f64>("partial_rotary_factor")?;
        section.defaults(json!({ "partial_rotary_factor": fraction }));
    }
    let original = keys.optional("original_max_position_embeddings")?;
    let rope = Some(read(&section, &model, style, original)?);
    Ok(Architecture { local_rope: rope.clone(), rope, ..model })
}

/// One for the layers with a window, and one for the others. The old keys describe that of the global layers.
pub fn add_by_layer_type(keys: &Keys, model: Architecture) -> Result<Architecture> {
    let both = keys.section("rope_parameters", object(keys, "rope_parameters")?);
    let one = |mut section: Keys, base_key| {
        section.defaults(json!({ "rope_theta": keys.optional::<f64>(base_key)? }));
        // Transformers does not look for this key within a layer type.
        section.expect("truncate", true)?;
        read(&section, &model, Style::default(), None).map(Some)
    };
    let (mut full, old) = (object(&both, "full_attention")?, object(keys, "rope_scaling")?);
    let full = match old.is_empty() {
        true => both.section("full_attention", full),
        false => {
            full.entry("rope_type").or_insert("default".into());
            full.extend(old);
            keys.section("rope_scaling", full)
        }
    };
    let sliding = both.section("sliding_attention", object(&both, "sliding_attention")?);
    refuse_unread(&both)?;
    let (rope, local_rope) = (one(full, "rope_theta")?, one(sliding, "rope_local_base_freq")?);
    Ok(Architecture { rope, local_rope, ..model })
}

/// What DeepSeek's attention multiplies its scores by, beside the usual scale.
pub fn score_gain(keys: &Keys, model: &Architecture) -> Result<f64> {
    let sections = [object(keys, "rope_scaling")?, object(keys, "rope_parameters")?];
    let number = |key| sections.iter().find_map(|it| it.get(key)?.as_f64());
    let is_scaled = model.rope.as_ref().is_some_and(|rope| rope.scaling.is_some());
    let factor = number("factor").filter(|_| is_scaled).unwrap_or(1.0);
    Ok(yarn_gain(factor, number("mscale_all_dim").unwrap_or(0.0)).powi(2))
}

/// How many elements of a head turn. `key` is to blame if that is impossible.
pub fn width(keys: &Keys, key: &str, qk: u64, fraction: f64) -> Result<u64> {
    match (qk as f64 * fraction) as u64 {
        width if width > 0 && width.is_multiple_of(2) && fraction <= 1.0 => Ok(width),
        width => {
            let complaint = format!("so RoPE would turn {width} of a head's {qk} elements");
            Err(keys.error(key, complaint).hint("it turns them in pairs, and at most all of them"))
        }
    }
}

fn object(keys: &Keys, key: &str) -> Result<Object> {
    Ok(keys.optional(key)?.unwrap_or_default())
}

fn read(keys: &Keys, model: &Architecture, style: Style, original: Option<u64>) -> Result<Rope> {
    let (kind_key, kind) = kind(keys, style)?;
    // The plain RoPE of most families turns the whole head, whatever the config says.
    match style.partial {
        false if kind == "default" => keys.may_restate("partial_rotary_factor", 1),
        false => keys.expect("partial_rotary_factor", 1)?,
        true => {}
    }
    let fraction = style.partial.then(|| keys.optional("partial_rotary_factor")).transpose()?;
    let fraction = fraction.flatten().unwrap_or(1.0);
    let pairs = width(keys, "partial_rotary_factor", model.qk, fraction)? / 2;
    let stated = keys.optional("original_max_position_embeddings")?;
    let context = original.or(stated).unwrap_or(model.context);
    let stretch = model.context as f64 / context as f64;

    let (scaling, gain) = match kind.as_str() {
        "default" => (None, 1.0),
        "linear" => (Some(Scaling::Linear { factor: keys.get("factor")? }), 1.0),
        "dynamic" => {
            (Some(Scaling::Dynamic { factor: keys.get("factor")?, context: model.context }), 1.0)
        }
        "llama3" => llama3(keys, context)?,
        "yarn" => yarn(keys, context, stretch)?,
        "longrope" => longrope(keys, context, stretch, pairs)?,
        _ => {
            let hint = "the supported kinds are default, linear, dynamic, llama3, yarn, longrope";
            return Err(keys.error(kind_key, "which palmc does not support").hint(hint));
        }
    };
    let base = keys.get("rope_theta")?;
    if style.sectioned {
        ["mrope_section", "mrope_interleaved"].into_iter().for_each(|key| keys.ignore(key));
    }
    keys.ignore_the_rest();
    Ok(Rope { base, fraction, interleaved: style.interleaved, gain, scaling })
}

/// The key that names the kind, and the kind.
fn kind(keys: &Keys, style: Style) -> Result<(&'static str, String)> {
    let [new, old] = ["rope_type", "type"].map(|key| {
        keys.optional::<String>(key).map(|kind| match kind.as_deref() {
            Some("su" | "yarn") if style.phi3 => Some("longrope".to_owned()),
            _ => kind,
        })
    });
    match (new?, old?) {
        (Some(new), Some(old)) if new != old => {
            Err(keys.error("type", format!("but Transformers goes by a `rope_type` of {new:?}")))
        }
        (None, Some(old)) => Ok(("type", old)),
        (new, _) => Ok(("rope_type", new.unwrap_or("default".to_owned()))),
    }
}

/// With the gain.
type Scaled = (Option<Scaling>, f64);

fn llama3(keys: &Keys, context: u64) -> Result<Scaled> {
    let (low, high) = (keys.get("low_freq_factor")?, keys.get("high_freq_factor")?);
    if high <= low {
        return Err(keys.error("high_freq_factor", "but must be above `low_freq_factor`"));
    }
    Ok((Some(Scaling::Llama3 { factor: keys.get("factor")?, context, low, high }), 1.0))
}

fn yarn(keys: &Keys, context: u64, stretch: f64) -> Result<Scaled> {
    let factor = keys.optional("factor")?.unwrap_or(stretch);
    let gain = match (keys.nonzero("mscale")?, keys.nonzero("mscale_all_dim")?) {
        (Some(above), Some(below)) => yarn_gain(factor, above) / yarn_gain(factor, below),
        _ => yarn_gain(factor, 1.0),
    };
    let low = keys.nonzero("beta_slow")?.unwrap_or(1.0);
    let high = keys.nonzero("beta_fast")?.unwrap_or(32.0);
    let truncate = keys.optional("truncate")?.unwrap_or(true);
    keys.ignore("finetuned");
    let scaling = Scaling::Yarn { factor, context, low, high, truncate };
    Ok((Some(scaling), keys.optional("attention_factor")?.unwrap_or(gain)))
}

fn yarn_gain(factor: f64, weight: f64) -> f64 {
    1.0 + 0.1 * weight * factor.ln().max(0.0)
}

fn longrope(keys: &Keys, context: u64, stretch: f64, pairs: u64) -> Result<Scaled> {
    let [short, long] =
        ["short_factor", "long_factor"].map(|key| match keys.get::<Vec<_>>(key)? {
            list if list.len() as u64 == pairs => Ok(list),
            _ => Err(keys.error(key, format!("but must hold {pairs} numbers"))),
        });
    let factor = keys.optional("factor")?.unwrap_or(stretch);
    let gain = (1.0 + factor.ln().max(0.0) / (context.max(2) as f64).ln()).sqrt();
    let scaling = Scaling::Long { context, short: short?, long: long? };
    Ok((Some(scaling), keys.optional("attention_factor")?.unwrap_or(gain)))
}

fn refuse_unread(keys: &Keys) -> Result<()> {
    match keys.unread().into_iter().find(|(_, value)| !value.is_null()) {
        Some((key, _)) => {
            Err(keys.error(key, "but this type has one entry for each type of layer"))
        }
        None => Ok(()),
    }
}
