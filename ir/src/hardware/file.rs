//! The TOML format of chips and clusters.

use std::path::Path;

use toml::{Table, Value};

use super::cluster::find_chip;
use super::keys::{self, BASE, BLANK};
use super::{Chip, Cluster, ClusterError, MAX_DEVICES, chips};

const FORMAT: u64 = 1;
const MOST_BYTES: usize = 1 << 16;
const KEYS: [&str; 4] = ["format", "cluster", "slices", "chips"];

pub fn built_in(text: &'static str) -> Result<Vec<&'static Chip>, String> {
    described(&parse(text)?, &[], None)
}

impl Cluster {
    /// Whether a cluster's name is that of a file.
    pub fn is_file(name: &str) -> bool {
        name.trim().to_lowercase().ends_with(".toml")
    }

    /// Also gives the file's text.
    pub fn read(path: &Path) -> Result<(Self, String), ClusterError> {
        let failed = |reason| ClusterError::File { path: path.display().to_string(), reason };
        let text = crate::read_text(path, MOST_BYTES)
            .map_err(|cause| failed(format!("cannot read it: {cause}")))?;
        Ok((Self::from_toml(&text).map_err(failed)?, text))
    }

    pub fn from_toml(text: &str) -> Result<Self, String> {
        let table = parse(text)?;
        let known = described(&table, chips(), Some(text.to_owned().leak()))?;
        let example = || {
            let cluster = Self::new(known[0], vec![4; known[0].rank()]);
            format!("cluster = \"{cluster}\"")
        };
        let name = table.get("cluster").ok_or_else(|| {
            format!("it names no cluster; before any table, write a line like `{}`", example())
        })?;
        let name = name.as_str().ok_or_else(|| {
            format!("`cluster` {}", keys::must_be(&format!("text, as in `{}`", example()), name))
        })?;
        let cluster = Self::of_chips(name, &known).map_err(|why| format!("`cluster`: {why}"))?;
        let slices = table.get("slices").map(|it| keys::whole(it, "slices", [1, MAX_DEVICES]));
        let slices = slices.transpose().map_err(|problem| format!("`slices` {problem}"))?;
        Ok(Self { slices, ..cluster })
    }
}

fn parse(text: &str) -> Result<Table, String> {
    if text.len() > MOST_BYTES {
        return Err(format!("it is longer than {MOST_BYTES} bytes, which is the limit"));
    }
    if text.contains('\0') {
        return Err("it has NUL bytes, so it is no text; save it as UTF-8".to_owned());
    }
    let table: Table = text.parse().map_err(|error| format!("{error}").trim_end().to_owned())?;
    // A newer format may differ in everything else.
    let format = table.get("format").map(|it| keys::whole(it, "a version", [1, u32::MAX.into()]));
    let format = format.transpose().map_err(|problem| format!("`format` {problem}"))?;
    if let Some(newer) = format.filter(|&format| format > FORMAT) {
        return Err(format!("it is in format {newer}, and this palmc reads format {FORMAT}"));
    }
    match table.keys().find(|key| !KEYS.contains(&key.as_str())) {
        Some(key) => Err(format!("`{key}` {}", keys::unknown_key(key, &KEYS))),
        None => Ok(table),
    }
}

/// The file's chips, and then the built-in ones. They live as long as the process.
fn described(
    table: &Table,
    built_in: &[&'static Chip],
    file: Option<&'static str>,
) -> Result<Vec<&'static Chip>, String> {
    let as_table = |value: &'_ Value, path: &str| {
        let problem = || keys::must_be("a table, which starts with `[chips.NAME]`", value);
        value.as_table().cloned().ok_or_else(|| format!("`{path}` {}", problem()))
    };
    let tables = table.get("chips").map(|it| as_table(it, "chips")).transpose()?;
    let mut own: Vec<&'static Chip> = Vec::new();
    for (name, value) in tables.iter().flatten() {
        let (path, name) = (format!("chips.{name}"), name.to_lowercase());
        if !keys::is_name(&name) {
            return Err(format!("`{path}`: a name has up to 64 letters, digits, `-`, `_` or `.`"));
        }
        if own.iter().any(|chip| chip.name == name) {
            return Err(format!("`{path}` is described twice"));
        }
        let table = as_table(value, &path)?;
        if let Some(key) = KEYS.iter().find(|key| table.contains_key(**key)) {
            return Err(format!("`{path}.{key}` belongs before the first table of the file"));
        }
        let base = match table.get(BASE) {
            Some(base) => {
                let base =
                    keys::name(base, "h100").map_err(|it| format!("`{path}.{BASE}` {it}"))?;
                let found = find_chip(&base, &[&own, built_in].concat());
                found.map_err(|why| format!("`{path}.{BASE}`: {why}"))?
            }
            None => find_chip(&name, built_in).unwrap_or(&BLANK),
        };
        let chip = Chip { name: name.leak(), file, ..base.clone() };
        own.push(Box::leak(Box::new(keys::describe(chip, &table, &path)?)));
    }
    Ok([&own, built_in].concat())
}

/// A cluster in a manifest: its name, with the text of its chip's file unless that is built in.
pub mod stored {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Cluster, chips, described, parse};

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Stored {
        BuiltIn(String),
        Described { name: String, toml: String },
    }

    pub fn serialize<S: Serializer>(cluster: &Cluster, out: S) -> Result<S::Ok, S::Error> {
        let name = cluster.to_string();
        match cluster.chip.file {
            None => Stored::BuiltIn(name),
            Some(toml) => Stored::Described { name, toml: toml.to_owned() },
        }
        .serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Cluster, D::Error> {
        let (name, toml) = match Stored::deserialize(input)? {
            Stored::BuiltIn(name) => (name, String::new()),
            Stored::Described { name, toml } => (name, toml),
        };
        let known = parse(&toml).and_then(|table| described(&table, chips(), Some(toml.leak())));
        Cluster::of_chips(&name, &known.map_err(Error::custom)?).map_err(Error::custom)
    }
}
