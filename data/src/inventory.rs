//! Which files a corpus has, in a form that a run stores to tell later what has changed.

use serde::{Deserialize, Serialize};

use crate::pool::Pool;
use crate::shard::Shard;

/// Of the sources that are shuffled together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inventory {
    pub name: String,
    /// Of the rows that training draws.
    pub share: f64,
    pub files: Vec<ListedFile>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedFile {
    /// As the user named it.
    pub path: String,
    pub documents: u64,
    pub targets: u64,
    /// Of its tokens and documents, so it is the same for a copy.
    pub checksum: String,
}

impl Pool {
    pub fn inventory(&self, share: f64) -> Inventory {
        let list = |Shard { source, entry, .. }: &Shard| ListedFile {
            path: source.display().to_string(),
            documents: entry.contents.documents,
            targets: entry.contents.targets,
            checksum: format!("{:016x}", entry.checksum()),
        };
        let files = self.corpus.shards.iter().map(list).collect();
        Inventory { name: self.corpus.name.clone(), share, files }
    }
}
