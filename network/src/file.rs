//! The TOML format of a network.

use std::collections::HashSet;
use std::str::FromStr;

use itertools::Itertools;
use serde::Deserialize;

use crate::fabric::{Fabric, Link, Rack};

const FORMAT: u64 = 1;
/// Tables with an entry for each link must fit in memory.
const MOST_LINKS: usize = 1 << 22;
const MOST_QUEUE_PAIRS: usize = 128;

#[derive(Deserialize)]
struct Version {
    format: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u64>,
    spines: Vec<String>,
    links: Option<usize>,
    link_gb_per_second: f64,
    queue_pairs: Option<usize>,
    racks: Vec<RackEntry>,
    #[serde(default)]
    dead: Vec<DeadEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RackEntry {
    leaves: Vec<String>,
    hosts: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeadEntry {
    leaf: Option<String>,
    spine: String,
    link: Option<usize>,
}

impl FromStr for Fabric {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains('\0') {
            return Err("it has NUL bytes, so it is no text; save it as UTF-8".to_owned());
        }
        let unreadable = |error: toml::de::Error| error.to_string().trim_end().to_owned();
        // A newer format may differ in everything else.
        let Version { format } = toml::from_str(text).map_err(unreadable)?;
        if let Some(other) = format.filter(|&format| format != FORMAT) {
            return Err(format!("it is in format {other}, and this palmc reads format {FORMAT}"));
        }
        let file: File = toml::from_str(text).map_err(unreadable)?;
        check_names(&file)?;
        let (links, queue_pairs) = (file.links.unwrap_or(1), file.queue_pairs.unwrap_or(4));
        if !(1e-3..=1e6).contains(&file.link_gb_per_second) {
            return Err("`link_gb_per_second` must be a number from 0.001 to 1000000".to_owned());
        }
        if !(1..=MOST_QUEUE_PAIRS).contains(&queue_pairs) {
            return Err(format!("`queue_pairs` must be from 1 to {MOST_QUEUE_PAIRS}"));
        }
        let (mut leaves, mut racks) = (Vec::new(), Vec::new());
        for RackEntry { leaves: own, hosts } in file.racks {
            racks.push(Rack { leaves: leaves.len()..leaves.len() + own.len(), hosts });
            leaves.extend(own);
        }
        if !(1..=MOST_LINKS).contains(&links.saturating_mul(leaves.len() * file.spines.len())) {
            return Err(format!(
                "`links` must be at least 1, and give at most {MOST_LINKS} in all"
            ));
        }
        let (spines, link_rate) = (file.spines, file.link_gb_per_second * 1e9);
        let dead = HashSet::new();
        let mut fabric = Self { leaves, spines, links, link_rate, queue_pairs, racks, dead };
        for entry in &file.dead {
            fabric.dead.extend(dead_links(&fabric, entry)?);
        }
        Ok(fabric)
    }
}

/// Names end up on the lines of a launcher's list of hosts, so they are plain.
fn check_names(File { spines, racks, .. }: &File) -> Result<(), String> {
    if spines.is_empty() || racks.is_empty() {
        return Err("`spines` and `racks` each need at least one entry".to_owned());
    }
    if let Some(at) = racks.iter().position(|it| it.leaves.is_empty() || it.hosts.is_empty()) {
        return Err(format!("rack {} of {} needs `leaves` and `hosts`", at + 1, racks.len()));
    }
    let leaves = racks.iter().flat_map(|rack| &rack.leaves).collect_vec();
    let hosts = racks.iter().flat_map(|rack| &rack.hosts).collect_vec();
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.:".contains(letter);
    for (kind, names) in [("spine", spines.iter().collect()), ("leaf", leaves), ("host", hosts)] {
        if let Some(name) = names.iter().find(|it| it.is_empty() || !it.chars().all(is_plain)) {
            return Err(format!(
                "{kind} {name:?}: a name has letters, digits, `-`, `_`, `.` or `:`"
            ));
        }
        if let Some(name) = names.iter().duplicates().next() {
            return Err(format!("{kind} `{name}` is listed twice"));
        }
    }
    Ok(())
}

/// What an entry leaves unsaid, it means all of.
fn dead_links(fabric: &Fabric, entry: &DeadEntry) -> Result<Vec<Link>, String> {
    let find = |kind: &str, names: &[String], name: &String| {
        let found = names.iter().position(|it| it == name);
        found.ok_or_else(|| format!("`dead` names the {kind} `{name}`, which is not listed"))
    };
    let spine = find("spine", &fabric.spines, &entry.spine)?;
    let leaf = entry.leaf.as_ref().map(|name| find("leaf", &fabric.leaves, name)).transpose()?;
    if let Some(number) = entry.link.filter(|&number| number >= fabric.links) {
        let last = fabric.links - 1;
        return Err(format!("`dead` names link {number}, and the links are numbered 0 to {last}"));
    }
    let one_or_all = |one: Option<usize>, count| one.map_or(0..count, |at| at..at + 1);
    let pairs = one_or_all(leaf, fabric.leaves.len())
        .cartesian_product(one_or_all(entry.link, fabric.links));
    Ok(pairs.map(|(leaf, number)| Link { leaf, spine, number }).collect())
}
