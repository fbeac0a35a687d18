//! What happened to records that were not taken just as they were.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Place;

/// How many places are kept of each kind.
const SHOWN: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Notes {
    /// Records that could not be used.
    pub skipped: Tally,
    /// Documents that have no target, and so were left out.
    pub empty: Tally,
    /// Chats of which the template leaves something out.
    pub incomplete: Tally,
    /// Records in which half a surrogate pair was replaced.
    pub repaired: Tally,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub count: u64,
    /// Each is a place and a reason.
    pub first: Vec<String>,
}

impl Tally {
    pub(crate) fn add(&mut self, place: Place, reason: &str) {
        self.count += 1;
        if self.first.len() < SHOWN {
            self.first.push(format!("{place}: {reason}"));
        }
    }

    fn include(&mut self, file: &Path, other: &Self) {
        self.count += other.count;
        let named = other.first.iter().map(|note| format!("{}, {note}", file.display()));
        self.first.extend(named.take(SHOWN - self.first.len()));
    }
}

impl Notes {
    /// Adds those of one file.
    pub(crate) fn include(&mut self, file: &Path, other: &Self) {
        self.skipped.include(file, &other.skipped);
        self.empty.include(file, &other.empty);
        self.incomplete.include(file, &other.incomplete);
        self.repaired.include(file, &other.repaired);
    }

    /// Why so many records are no corpus, if most of them had to be skipped.
    pub(crate) fn refusal(&self, records: u64) -> Option<String> {
        let Tally { count, first } = &self.skipped;
        let more = if records > 1 {
            format!(". {count} of {records} records cannot be used")
        } else {
            String::new()
        };
        first.first().filter(|_| 2 * count > records).map(|first| format!("{first}{more}"))
    }
}
