//! What a corpus holds, and what was left out of it, for reports.

use std::fmt;
use std::path::PathBuf;

use itertools::Itertools;
use serde::Serialize;

use crate::cache::NO_TARGET;
use crate::notes::Notes;
use crate::pool::Pool;
use crate::{Result, pieces};

/// Of the sources that are shuffled together.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub name: String,
    /// Of the rows that training draws.
    pub share: f64,
    pub files: usize,
    pub documents: u64,
    pub tokens: u64,
    /// Before any are held out.
    pub targets: u64,
    pub rows: u64,
    /// Documents that are longer than a row.
    pub cut: u64,
    /// From the start of prompts that are too long.
    pub dropped_tokens: u64,
    pub skipped_files: Vec<PathBuf>,
    #[serde(flatten)]
    pub notes: Notes,
}

/// A document, or the piece of a longer one that lies in one row.
pub struct Sample {
    pub file: PathBuf,
    pub tokens: Vec<u32>,
    pub is_target: Vec<bool>,
}

impl Pool {
    pub fn summary(&self, share: f64) -> Summary {
        let (corpus, counts) = (&self.corpus, self.counts);
        Summary {
            name: corpus.name.clone(),
            share,
            files: corpus.shards.len(),
            documents: counts.documents,
            tokens: counts.tokens,
            targets: corpus.shards.iter().map(|shard| shard.entry.contents.targets).sum(),
            rows: self.rows(),
            cut: counts.cut
                + corpus.shards.iter().map(|shard| shard.entry.contents.cut).sum::<u64>(),
            dropped_tokens: counts.dropped_tokens,
            skipped_files: corpus.skipped.clone(),
            notes: corpus.notes(),
        }
    }

    /// The first so many, in the order of the files.
    pub fn samples(&self, most: usize) -> Result<Vec<Sample>> {
        let mut samples = Vec::new();
        pieces::for_each(&self.corpus, self.part, |piece| {
            let documents = match self.corpus.wanted.has_examples() {
                _ if samples.len() >= most => Vec::new(),
                true => self.corpus.read_example(&piece)?.documents,
                false => vec![self.corpus.read(&piece)?],
            };
            for marked in documents {
                let is_target = |(at, token): (usize, &u32)| at > 0 && token & NO_TARGET == 0;
                samples.push(Sample {
                    file: self.corpus.shards[piece.shard as usize].source.clone(),
                    tokens: marked.iter().map(|token| token & !NO_TARGET).collect(),
                    is_target: marked.iter().enumerate().map(is_target).collect(),
                });
            }
            Ok(())
        })?;
        Ok(samples)
    }
}

impl Summary {
    /// What was skipped, cut, dropped or changed, each with the first few cases.
    pub fn remarks(&self) -> Vec<(String, &[String])> {
        let Notes { skipped, empty, incomplete, repaired } = &self.notes;
        let files = self.skipped_files.iter().map(|path| path.display());
        let listed = format!("skipped {}: {}", counted(files.len() as u64, "file"), names(files));
        let mut remarks =
            Vec::from_iter((!self.skipped_files.is_empty()).then_some((listed, &[][..])));
        let mut add = |count, [before, what, after]: [&str; 3], cases| {
            if count > 0 {
                remarks.push((format!("{before} {}{after}", counted(count, what)), cases));
            }
        };
        add(skipped.count, ["skipped", "record", " that cannot be used"], &skipped.first);
        add(empty.count, ["skipped", "document", " with no target"], &empty.first);
        add(incomplete.count, ["the template leaves text out of", "chat", ""], &incomplete.first);
        add(repaired.count, ["replaced broken characters in", "record", ""], &repaired.first);
        add(self.cut, ["cut", "document", " longer than a row"], &[]);
        add(self.dropped_tokens, ["dropped", "token", " from long prompts"], &[]);
        remarks
    }
}

/// Such as `2 files, 90 documents, 4096 tokens in 32 rows`, and then the remarks.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (files, tokens) = (counted(self.files as u64, "file"), counted(self.tokens, "token"));
        let (documents, rows) = (counted(self.documents, "document"), counted(self.rows, "row"));
        write!(f, "{files}, {documents}, {tokens} in {rows}")?;
        match self.remarks().iter().map(|(remark, _)| remark).join("; ") {
            none if none.is_empty() => Ok(()),
            remarks => write!(f, " ({remarks})"),
        }
    }
}

fn counted(count: u64, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}

/// The first few of a list.
pub fn names(all: impl ExactSizeIterator<Item = impl fmt::Display>) -> String {
    const SHOWN: usize = 3;
    let more = if all.len() > SHOWN { ", ..." } else { "" };
    all.take(SHOWN).join(", ") + more
}
