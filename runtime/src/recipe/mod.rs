//! What a job was asked to do. Each checkpoint holds that of the job which saved it, so that the
//! next job can say what differs.

mod data;

use std::collections::BTreeMap;
use std::fmt;

use itertools::{EitherOrBoth, Itertools};
use palmc_data::{Data, Inventory};
use serde::{Deserialize, Serialize};

use crate::versioned::{self, Unreadable};

const FORMAT: u64 = 1;
/// A message lists so many differences.
const MOST_SHOWN: usize = 12;

/// Values by the name that the user knows them by.
pub type Settings = BTreeMap<String, String>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    format: u64,
    palmc: String,
    /// What decides, with the data, which weights come out.
    pub training: Settings,
    /// Where and for how long they are computed, and what is saved and reported on the way.
    pub job: Settings,
    data: Vec<Inventory>,
}

/// `None` stands for what is not there.
#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    what: String,
    old: Option<String>,
    new: Option<String>,
}

/// Is shown with a line for each, and each after a line break.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Differences(pub Vec<Difference>);

impl Recipe {
    /// With no settings yet.
    pub fn new(data: &Data) -> Self {
        Self {
            format: FORMAT,
            palmc: env!("CARGO_PKG_VERSION").to_owned(),
            training: Settings::new(),
            job: Settings::new(),
            data: data.inventories(),
        }
    }

    pub(crate) fn from_json(json: &[u8]) -> Result<Self, Unreadable> {
        versioned::parse(json, FORMAT)
    }

    pub(crate) fn data_since(&self, old: &Self) -> Differences {
        Differences(data::differences(&old.data, &self.data))
    }

    /// All but the data.
    pub(crate) fn settings_since(&self, old: &Self) -> Differences {
        let version = Difference::between("palmc", Some(&old.palmc), Some(&self.palmc));
        let settings = differences(&old.training, &self.training);
        Differences(settings.chain(differences(&old.job, &self.job)).chain(version).collect())
    }

    /// Those that would make other weights.
    pub(crate) fn training_since(&self, old: &Self) -> Differences {
        let settings = differences(&old.training, &self.training);
        Differences(settings.chain(self.data_since(old).0).collect())
    }
}

/// For a setting that is too long to keep.
pub fn checksum(bytes: &[u8]) -> String {
    format!("checksum {:08x}", crc32c::crc32c(bytes))
}

fn differences<'a>(old: &'a Settings, new: &'a Settings) -> impl Iterator<Item = Difference> {
    let names = old.keys().merge(new.keys()).dedup();
    names.filter_map(|name| Difference::between(name, old.get(name), new.get(name)))
}

impl Difference {
    fn between(what: &str, old: Option<&String>, new: Option<&String>) -> Option<Self> {
        (old != new).then(|| Self { what: what.to_owned(), old: old.cloned(), new: new.cloned() })
    }
}

/// Of values of several lines, it shows the first that differs.
impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [old, new] = [&self.old, &self.new].map(|value| value.iter().flat_map(|it| it.lines()));
        let lines = old.zip_longest(new).map(EitherOrBoth::left_and_right);
        let (old, new) = lines.find_or_first(|(old, new)| old != new).unwrap_or_default();
        let [old, new] = [old, new].map(|line| line.unwrap_or("(none)"));
        write!(f, "{}: {old} -> {new}", self.what)
    }
}

impl fmt::Display for Differences {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().take(MOST_SHOWN).try_for_each(|it| write!(f, "\n  {it}"))?;
        match self.0.len().saturating_sub(MOST_SHOWN) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}
