//! Which layers have a sliding window.

use itertools::Itertools;
use palmc_ir::Diagnostic;

use super::keys::Keys;
use crate::Result;
use crate::architecture::{Architecture, Window};

/// `layer_types` decides, and without it `is_local`.
pub fn by_layer(
    keys: &Keys,
    model: &Architecture,
    is_local: impl Fn(usize) -> bool,
) -> Result<Option<Window>> {
    keys.ignore("sliding_window");
    let local: Vec<bool> = match layer_types(keys, model.layers)? {
        None => (0..model.layers as usize).map(is_local).collect(),
        Some(types) => types.iter().map(|name| is_sliding(keys, name)).try_collect()?,
    };
    if !local.contains(&true) {
        return Ok(None);
    }
    let condition = local.contains(&false).then(|| condition(&local));
    Ok(Some(Window { size: keys.get("sliding_window")?, condition }))
}

pub fn everywhere(keys: &Keys) -> Result<Option<Window>> {
    Ok(keys.optional("sliding_window")?.map(|size| Window { size, condition: None }))
}

/// All but the last layer of each period.
pub fn periodic(keys: &Keys, model: &Architecture, period: u64) -> Result<Option<Window>> {
    by_layer(keys, model, |layer| !(layer as u64 + 1).is_multiple_of(period))
}

fn is_sliding(keys: &Keys, layer_type: &str) -> Result<bool> {
    match layer_type {
        "sliding_attention" => Ok(true),
        "full_attention" => Ok(false),
        _ => Err(unsupported(keys, layer_type)),
    }
}

pub fn layer_types(keys: &Keys, layers: u64) -> Result<Option<Vec<String>>> {
    match keys.optional::<Vec<String>>("layer_types")? {
        Some(types) if types.len() as u64 != layers => {
            Err(keys.error("layer_types", format!("but there are {layers} layers")))
        }
        types => Ok(types),
    }
}

pub fn unsupported(keys: &Keys, layer_type: &str) -> Diagnostic {
    keys.error("layer_types", format!("and palmc does not support {layer_type:?}"))
}

/// In the language: whether the layer is among those marked.
pub fn condition(local: &[bool]) -> String {
    let repeats = |&period: &usize| local[period..] == local[..local.len() - period];
    let period = (1..=local.len()).find(repeats).unwrap_or(local.len());
    if !local.contains(&true) {
        return "false".to_owned();
    }
    if period > 1 && !local[..period - 1].contains(&false) && !local[period - 1] {
        return format!("(index(layer) + 1) % {period} != 0");
    }
    if 2 * period <= local.len() {
        return format!("{:?}[index(layer) % {period}]", &local[..period]);
    }
    let mut start = 0;
    let stretches = local.chunk_by(|a, b| a == b).filter_map(|stretch| {
        let (first, end) = (start, start + stretch.len());
        start = end;
        let from = (first > 0).then(|| format!("index(layer) >= {first}"));
        let until = (end < local.len()).then(|| format!("index(layer) < {end}"));
        stretch[0].then(|| from.into_iter().chain(until).join(" and "))
    });
    { stretches }.join(" or ")
}
