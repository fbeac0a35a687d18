//! Reads a tokenizer's files, giving each setting the precedence that Transformers does.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, json};
use tokenizers::{AddedToken, PostProcessorWrapper};
use twox_hash::XxHash3_128;

use super::{Loaded, Template};
use crate::{Error, Result};

pub fn load(path: &Path) -> Result<Loaded> {
    let path = &if path.is_dir() { path.join("tokenizer.json") } else { path.to_owned() };
    let mut files = Files { main: path, hash: XxHash3_128::new() };
    let mut model: tokenizers::Tokenizer = files.text(path)?.parse().map_err(bad(path))?;
    let config = files.json("tokenizer_config.json")?;
    let map = files.json("special_tokens_map.json")?;
    let generation = files.json("generation_config.json")?;
    let model_config = files.json("config.json")?;
    let template = match files.beside("chat_template.jinja") {
        Some(file) => Some(files.text(&file)?),
        None => default_template(&config["chat_template"]),
    };

    model.with_padding(None).with_truncation(None).map_err(bad(path))?;
    let unknown = unknown_tokens(&config, &model);
    model.add_tokens(unknown).map_err(bad(path))?;
    let (opening, closing) = frame(&model).map_err(bad(path))?;
    model.with_post_processor(None::<PostProcessorWrapper>);

    let in_order =
        if config["added_tokens_decoder"].is_null() { [&config, &map] } else { [&map, &config] };
    let named: BTreeMap<_, _> = in_order.into_iter().flat_map(named_tokens).collect();
    let listed =
        |key: &str| generation.get(key).or(model_config.get(key)).map(ids).unwrap_or_default();
    let special = |name: &str| {
        let is_known = |&id: &u32| model.id_to_token(id).is_some();
        let by_name = named.get(name).and_then(|text| model.token_to_id(text));
        by_name.or_else(|| listed(&format!("{name}_id")).into_iter().find(is_known))
    };
    let (bos, eos) = (special("bos_token"), special("eos_token"));
    let mut stop = listed("eos_token_id");
    stop.extend(eos.filter(|eos| !stop.contains(eos)));
    let mut generation = generation.as_object().cloned().unwrap_or_default();
    generation.insert("bos_token_id".to_owned(), json!(bos));
    generation.insert("eos_token_id".to_owned(), json!((!stop.is_empty()).then_some(&stop)));

    let added = model.get_added_tokens_decoder().into_values().map(|token| token.content).collect();
    let template = match template {
        Some(source) => Template::new(&source, named, added),
        None => Err(format!(
            "a chat needs a chat template, and {} has none, as is usual for a base model; use an \
             instruction-tuned model's tokenizer, put a chat_template.jinja beside this one, or \
             give plain prompts",
            path.display()
        )),
    };
    let (fingerprint, generation) = (files.hash.finish_128(), generation.into());
    Ok(Loaded { model, generation, fingerprint, opening, closing, bos, eos, stop, template })
}

fn bad<E: Display>(path: &Path) -> impl Fn(E) -> Error {
    move |cause| Error::BadTokenizer { path: path.to_owned(), reason: cause.to_string() }
}

/// Keeps a hash of whatever is read through it.
struct Files<'a> {
    main: &'a Path,
    hash: XxHash3_128,
}

impl Files<'_> {
    fn beside(&self, name: &str) -> Option<PathBuf> {
        Some(self.main.with_file_name(name)).filter(|path| path.exists())
    }

    fn text(&mut self, path: &Path) -> Result<String> {
        let bytes = fs::read(path).map_err(Error::read(path))?;
        let name = path.file_name().filter(|_| path != self.main);
        self.hash.write(format!("{name:?} {}", bytes.len()).as_bytes());
        self.hash.write(&bytes);
        let text = str::from_utf8(&bytes)
            .map_err(|_| bad(path)("it is not UTF-8 text, as a tokenizer.json's files are"))?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    }

    /// Null if there is no such file.
    fn json(&mut self, name: &str) -> Result<Value> {
        let Some(path) = self.beside(name) else { return Ok(Value::Null) };
        serde_json::from_str(&self.text(&path)?).map_err(bad(&path))
    }
}

/// A template is one string, or a list of named ones.
fn default_template(setting: &Value) -> Option<String> {
    let source = match setting {
        Value::Array(all) => &all.iter().find(|one| one["name"] == "default")?["template"],
        one => one,
    };
    source.as_str().map(str::to_owned)
}

/// Added tokens that only `tokenizer_config.json` lists, in the order of their ids.
fn unknown_tokens(config: &Value, model: &tokenizers::Tokenizer) -> Vec<AddedToken> {
    let listed = config["added_tokens_decoder"].as_object().into_iter().flatten();
    listed
        .sorted_by_key(|(id, _)| id.parse::<u32>().ok())
        .filter_map(|(_, token)| serde_json::from_value::<AddedToken>(token.clone()).ok())
        .filter(|token| !model.get_added_vocabulary().get_vocab().contains_key(&token.content))
        .collect()
}

/// The tokens that the post-processor puts before and after a text.
fn frame(model: &tokenizers::Tokenizer) -> tokenizers::Result<(Vec<u32>, Vec<u32>)> {
    let probe = tokenizers::Token::new(u32::MAX, String::new(), (0, 0));
    let framed =
        model.post_process(tokenizers::Encoding::from_tokens(vec![probe], 0), None, true)?;
    let sides = framed.get_ids().split(|&id| id == u32::MAX).map(<[u32]>::to_vec);
    Ok(sides.collect_tuple().ok_or("its post-processor does not keep the text exactly once")?)
}

/// Settings such as `"eos_token": "</s>"`, which may also be `{"content": "</s>", ..}`.
fn named_tokens(settings: &Value) -> impl Iterator<Item = (String, String)> {
    settings.as_object().into_iter().flatten().filter_map(|(key, token)| {
        let text = token.as_str().or(token["content"].as_str())?;
        key.ends_with("_token").then(|| (key.clone(), text.to_owned()))
    })
}

/// One id or a list of them.
fn ids(setting: &Value) -> Vec<u32> {
    let all = setting.as_array().map_or(std::slice::from_ref(setting), Vec::as_slice);
    all.iter().filter_map(|id| id.as_u64()?.try_into().ok()).collect()
}
