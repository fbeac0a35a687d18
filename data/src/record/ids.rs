//! Records that were tokenised beforehand, as Transformers' and TRL's trainers take them.

use serde_json::Value;

use super::{Fields, list};

/// Each has an entry for every token.
pub const OPTIONS: [&str; 4] = ["labels", "attention_mask", "completion_mask", "assistant_masks"];
/// The label of a token that is no target.
const IGNORED: i64 = -100;

/// Each token, and whether it is a target.
pub fn read(fields: &mut Fields) -> Result<Vec<(u64, bool)>, String> {
    let ids = integers(fields, "input_ids")?;
    let [labels, attention, completion, assistant] = OPTIONS.map(|name| {
        let entries = integers(fields, name)?;
        match entries.is_empty() || entries.len() == ids.len() {
            true => Ok(entries),
            false => Err(format!("`{name}` has {} entries, for {} ids", entries.len(), ids.len())),
        }
    });
    let (labels, attention, masks) = (labels?, attention?, [completion?, assistant?]);
    let is_set = |mask: &[i64], at: usize| mask.get(at) != Some(&0);
    let token = |(at, &id): (usize, &i64)| match labels.get(at).copied().unwrap_or(id) {
        _ if id < 0 => Err(format!("`input_ids` has {id} at offset {at}")),
        label if label != id && label != IGNORED => Err(format!(
            "`labels` has {label} at offset {at}, where it must be {IGNORED} or the id {id}; \
             palmc shifts the labels itself"
        )),
        label => Ok((id as u64, label == id && masks.iter().all(|mask| is_set(mask, at)))),
    };
    ids.iter().enumerate().filter(|(at, _)| is_set(&attention, *at)).map(token).collect()
}

fn integers(fields: &mut Fields, name: &str) -> Result<Vec<i64>, String> {
    let integer = |entry: &Value| entry.as_i64().or(entry.as_bool().map(i64::from));
    let entries: Option<_> = list(fields, name)?.iter().map(integer).collect();
    entries.ok_or_else(|| format!("`{name}` must be a list of whole numbers"))
}
