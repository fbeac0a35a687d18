//! Reads a tokenizer's files, giving each setting the precedence that Transformers does.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use serde_json::{Value, json};
use tokenizers::{AddedToken, PostProcessorWrapper};
use twox_hash::XxHash3_128;

use super::Loaded;
use super::template::{DEFAULT, Templates};
use crate::{Error, Result};

/// Transformers adds those that the vocabulary lacks, in this order.
const NAMED: [&str; 7] =
    ["bos_token", "eos_token", "unk_token", "sep_token", "pad_token", "cls_token", "mask_token"];

pub fn load(path: &Path) -> Result<Loaded> {
    let path = &if path.is_dir() { path.join("tokenizer.json") } else { path.to_owned() };
    let mut files = Files { main: path, hash: XxHash3_128::new() };
    let mut model: tokenizers::Tokenizer = files.text(path)?.parse().map_err(bad(path))?;
    let config = files.json("tokenizer_config.json")?;
    let map = files.json("special_tokens_map.json")?;
    let generation = files.json("generation_config.json")?;
    let model_config = files.model_config()?;
    let mut sources = files.templates()?;
    if sources.is_empty() {
        sources = listed_templates(&config["chat_template"]);
    }

    let in_order =
        if config["added_tokens_decoder"].is_null() { [&config, &map] } else { [&map, &config] };
    let mut named: BTreeMap<_, _> = in_order.into_iter().flat_map(named_tokens).collect();
    model.with_padding(None).with_truncation(None).map_err(bad(path))?;
    let rank = |name: &str| NAMED.iter().position(|&it| it == name).unwrap_or(NAMED.len());
    let by_rank = named.iter().sorted_by_key(|(name, _)| rank(name));
    let further = in_order.into_iter().flat_map(further_tokens);
    let special = by_rank
        .map(|(_, text)| text.clone())
        .chain(further)
        .map(|text| AddedToken::from(text, true));
    let unknown = listed_tokens(&config).chain(special).unique_by(|token| token.content.clone());
    let known = model.get_added_vocabulary().get_vocab();
    let unknown = unknown.filter(|token| !known.contains_key(&token.content)).collect_vec();
    model.add_tokens(unknown).map_err(bad(path))?;
    let (opening, closing) = frame(&model).map_err(bad(path))?;
    model.with_post_processor(None::<PostProcessorWrapper>);

    let listed = |key: &str| {
        let places = [&generation, &model_config, &model_config["text_config"]];
        places.into_iter().find_map(|it| it.get(key)).map(ids).unwrap_or_default()
    };
    let special = |name: &str| {
        let is_known = |&id: &u32| model.id_to_token(id).is_some();
        let by_name = named.get(name).and_then(|text| model.token_to_id(text));
        by_name.or_else(|| listed(&format!("{name}_id")).into_iter().find(is_known))
    };
    let (bos, eos) = (special("bos_token"), special("eos_token"));
    let mut exported_config = with_plain_class(&config);
    for (name, id) in [("bos_token", bos), ("eos_token", eos)] {
        if let Some(text) =
            id.and_then(|id| model.id_to_token(id)).filter(|_| !named.contains_key(name))
        {
            exported_config[name] = json!(text);
            named.insert(name.to_owned(), text);
        }
    }
    let mut stop = listed("eos_token_id");
    stop.extend(eos.filter(|eos| !stop.contains(eos)));
    let mut generation = generation.as_object().cloned().unwrap_or_default();
    generation.insert("bos_token_id".to_owned(), json!(bos));
    generation.insert("eos_token_id".to_owned(), json!((!stop.is_empty()).then_some(&stop)));

    let added = model.get_added_tokens_decoder().into_values().map(|token| token.content).collect();
    let stops = stop.iter().filter_map(|&id| model.id_to_token(id)).collect();
    let has_template = !sources.is_empty();
    let templates = match has_template {
        true => Templates::new(sources, named, added, stops),
        false => Err(format!(
            "a chat needs a chat template, and {} has none, as is usual for a base model; use an \
             instruction-tuned model's tokenizer, put a chat_template.jinja beside this one, or \
             give plain prompts",
            path.display()
        )),
    };
    let (fingerprint, generation) = (files.hash.finish_128(), generation.into());
    Ok(Loaded {
        model,
        exported_config: Some(exported_config).filter(|exported| *exported != config),
        generation,
        fingerprint,
        opening,
        closing,
        bos,
        eos,
        stop,
        templates,
        has_template,
    })
}

/// A model's own class would rebuild parts of `tokenizer.json`, and so give other tokens.
fn with_plain_class(config: &Value) -> Value {
    const PLAIN: [&str; 2] = ["PreTrainedTokenizerFast", "TokenizersBackend"];
    let mut keys = config.as_object().cloned().unwrap_or_default();
    if PLAIN.iter().all(|&class| config["tokenizer_class"] != class) {
        keys.shift_remove("auto_map");
        keys.insert("tokenizer_class".to_owned(), json!(PLAIN[0]));
        keys.entry("model_input_names").or_insert(json!(["input_ids", "attention_mask"]));
    }
    keys.into()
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
        let mut text = String::new();
        let file = File::open(path).map_err(Error::read(path))?;
        let mut decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
        decoded.read_to_string(&mut text).map_err(bad(path))?;
        let name = path.file_name().filter(|_| path != self.main);
        self.hash.write(format!("{name:?} {}", text.len()).as_bytes());
        self.hash.write(text.as_bytes());
        Ok(text.replace("\r\n", "\n"))
    }

    /// Those that have files of their own, by name.
    fn templates(&mut self) -> Result<BTreeMap<String, String>> {
        let folder = self.beside("additional_chat_templates").and_then(|it| fs::read_dir(it).ok());
        let paths = folder.into_iter().flatten().flatten().map(|entry| entry.path()).sorted();
        let named = paths.filter_map(|path| {
            Some((path.file_name()?.to_str()?.strip_suffix(".jinja")?.to_owned(), path))
        });
        let default = self.beside("chat_template.jinja").map(|path| (DEFAULT.to_owned(), path));
        default.into_iter().chain(named).map(|(name, path)| Ok((name, self.text(&path)?))).collect()
    }

    /// Null if there is no such file.
    fn json(&mut self, name: &str) -> Result<Value> {
        self.json_after(name, |text| text)
    }

    /// Only ids are read from it, so the numbers that Python adds to JSON may be any others.
    fn model_config(&mut self) -> Result<Value> {
        self.json_after("config.json", |text| text.replace("Infinity", "0").replace("NaN", "0"))
    }

    fn json_after(&mut self, name: &str, change: fn(String) -> String) -> Result<Value> {
        let Some(path) = self.beside(name) else { return Ok(Value::Null) };
        serde_json::from_str(&change(self.text(&path)?)).map_err(bad(&path))
    }
}

/// A template is one string, or a list of named ones.
fn listed_templates(setting: &Value) -> BTreeMap<String, String> {
    let pair = |name: &str, source: &Value| Some((name.to_owned(), source.as_str()?.to_owned()));
    match setting {
        Value::Array(all) => {
            all.iter().filter_map(|it| pair(it["name"].as_str()?, &it["template"])).collect()
        }
        Value::Object(all) => all.iter().filter_map(|(name, source)| pair(name, source)).collect(),
        one => pair(DEFAULT, one).into_iter().collect(),
    }
}

/// The added tokens that `tokenizer_config.json` lists, in the order of their ids.
fn listed_tokens(config: &Value) -> impl Iterator<Item = AddedToken> {
    let listed = config["added_tokens_decoder"].as_object().into_iter().flatten();
    listed
        .sorted_by_key(|(id, _)| id.parse::<u32>().ok())
        .filter_map(|(_, token)| serde_json::from_value::<AddedToken>(token.clone()).ok())
}

/// The tokens that the post-processor puts before and after a text.
fn frame(model: &tokenizers::Tokenizer) -> tokenizers::Result<(Vec<u32>, Vec<u32>)> {
    let probe = tokenizers::Token::new(u32::MAX, String::new(), (0, 0));
    let framed =
        model.post_process(tokenizers::Encoding::from_tokens(vec![probe], 0), None, true)?;
    let sides = framed.get_ids().split(|&id| id == u32::MAX).map(<[u32]>::to_vec);
    Ok(sides.collect_tuple().ok_or("its post-processor does not keep the text exactly once")?)
}

/// Settings such as `"eos_token": "</s>"`.
fn named_tokens(settings: &Value) -> impl Iterator<Item = (String, String)> {
    let all = settings.as_object().into_iter().flatten().filter(|(key, _)| key.ends_with("_token"));
    all.filter_map(|(key, token)| Some((key.clone(), token_text(token)?)))
}

/// The special tokens that have no name.
fn further_tokens(settings: &Value) -> impl Iterator<Item = String> {
    let lists =
        ["additional_special_tokens", "extra_special_tokens"].map(|key| settings[key].as_array());
    lists.into_iter().flatten().flatten().filter_map(token_text)
}

/// A token is a string, or `{"content": "</s>", ..}`.
fn token_text(token: &Value) -> Option<String> {
    token.as_str().or(token["content"].as_str()).filter(|text| !text.is_empty()).map(str::to_owned)
}

/// One id or a list of them.
fn ids(setting: &Value) -> Vec<u32> {
    let all = setting.as_array().map_or(std::slice::from_ref(setting), Vec::as_slice);
    all.iter().filter_map(|id| id.as_u64()?.try_into().ok()).collect()
}
