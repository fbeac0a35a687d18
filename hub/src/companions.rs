//! The files that travel with a model's weights, unchanged.

use std::path::Path;
use std::{fs, io};

use itertools::Itertools;

use crate::repository::is_plain;

pub const CONFIG: &str = "config.json";
const TEMPLATES: &str = "additional_chat_templates";

const NAMES: [&str; 11] = [
    CONFIG,
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "chat_template.jinja",
    "chat_template.json",
    "tokenizer.model",
    "vocab.json",
    "merges.txt",
];

/// Takes a path within a model's folder.
pub fn is_companion(name: &str) -> bool {
    let template = name.strip_prefix(TEMPLATES).and_then(|rest| rest.strip_prefix('/'));
    NAMES.contains(&name)
        || template.is_some_and(|it| it.ends_with(".jinja") && !it.contains('/') && is_plain(it))
}

/// Those of the config and tokenizer files that a folder has.
pub fn companions(folder: &Path) -> Vec<String> {
    listing(folder).unwrap_or_default().into_iter().filter(|name| is_companion(name)).collect()
}

/// The files at a folder's top level and among its further templates, sorted.
pub fn listing(folder: &Path) -> io::Result<Vec<String>> {
    let names =
        |entries: fs::ReadDir| entries.filter_map(|it| it.ok()?.file_name().into_string().ok());
    let templates = fs::read_dir(folder.join(TEMPLATES)).into_iter().flat_map(names);
    let all =
        names(fs::read_dir(folder)?).chain(templates.map(|name| format!("{TEMPLATES}/{name}")));
    Ok(all.filter(|name| !folder.join(name).is_dir()).sorted().collect())
}
