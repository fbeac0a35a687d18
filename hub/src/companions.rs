//! The files that travel with a model's weights, unchanged.

use std::path::{Path, PathBuf};

pub const CONFIG: &str = "config.json";

pub const NAMES: [&str; 11] = [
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

/// The config and tokenizer files that a folder has.
pub fn companions(folder: &Path) -> Vec<PathBuf> {
    NAMES.iter().map(|name| folder.join(name)).filter(|path| path.is_file()).collect()
}
