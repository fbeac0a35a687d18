//! The environment variables of `huggingface_hub`, with the meanings that it gives them.

use std::path::PathBuf;
use std::{env, fs};

pub fn endpoint() -> String {
    let endpoint = variable(&["HF_ENDPOINT"]).unwrap_or("https://huggingface.co".to_owned());
    endpoint.trim_end_matches('/').to_owned()
}

pub fn cache() -> PathBuf {
    path(&["HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"]).unwrap_or_else(|| home().join("hub"))
}

pub fn is_offline() -> bool {
    is_true(&["HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"])
}

pub fn token() -> Option<String> {
    if is_true(&["HF_HUB_DISABLE_IMPLICIT_TOKEN"]) {
        return None;
    }
    let file = path(&["HF_TOKEN_PATH"]).unwrap_or_else(|| home().join("token"));
    let tokens = [variable(&["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"]), fs::read_to_string(file).ok()];
    tokens
        .into_iter()
        .flatten()
        .map(|token| token.trim().to_owned())
        .find(|token| !token.is_empty())
}

fn home() -> PathBuf {
    let caches = path(&["XDG_CACHE_HOME"])
        .unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cache"));
    path(&["HF_HOME"]).unwrap_or_else(|| caches.join("huggingface"))
}

/// With `~` and `$NAME` expanded.
fn path(names: &[&str]) -> Option<PathBuf> {
    let (home, text) = (|| env::home_dir()?.into_os_string().into_string().ok(), variable(names)?);
    let expanded =
        shellexpand::full_with_context_no_errors(&text, home, |name| env::var(name).ok());
    Some(expanded.into_owned().into())
}

fn is_true(names: &[&str]) -> bool {
    variable(names)
        .is_some_and(|value| ["1", "ON", "YES", "TRUE"].contains(&&*value.to_uppercase()))
}

/// The first of these that is set and not empty.
fn variable(names: &[&str]) -> Option<String> {
    names.iter().filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}
