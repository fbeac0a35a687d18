//! Text files as documents, with bytes as tokens.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use itertools::Itertools;

use super::Error;
use super::random::{Purpose, Random};
use crate::Batch;

const BOM: &[u8] = b"\xef\xbb\xbf";
/// As for git, a file is binary if a NUL comes this early.
const SNIFFED_BYTES: u64 = 8000;

/// Documents laid end to end in a ring, so that every row is full however short they are.
#[derive(Default)]
pub struct Corpus {
    pub bytes: Vec<u8>,
    /// Where each document ends. None is empty.
    pub ends: Vec<usize>,
    pub binary_files: usize,
}

impl Corpus {
    pub fn read(paths: &[PathBuf], vocab: u64) -> Result<Self, Error> {
        let mut corpus = Self::default();
        for path in paths {
            let is_folder = path.is_dir();
            for file in if is_folder { files_in(path)? } else { vec![path.clone()] } {
                match read_file(&file, is_folder) {
                    Ok(Some(text)) => corpus.add(&text, &file, vocab)?,
                    Ok(None) => corpus.binary_files += 1,
                    Err(cause) => return Err(Error::Read { path: file, cause }),
                }
            }
        }
        // The last byte of a document has no target.
        if corpus.bytes.len() == corpus.ends.len() {
            return Err(Error::Empty(paths.iter().map(|path| path.display()).join(", ")));
        }
        Ok(corpus)
    }

    fn add(&mut self, text: &[u8], path: &Path, vocab: u64) -> Result<(), Error> {
        let start = self.bytes.len();
        let first = if text.starts_with(BOM) { BOM.len() } else { 0 };
        for (offset, &byte) in text.iter().enumerate().skip(first) {
            if byte == b'\r' && text.get(offset + 1) == Some(&b'\n') {
                continue;
            }
            if u64::from(byte) >= vocab {
                let (path, offset) = (path.to_owned(), offset as u64);
                return Err(Error::BadToken { path, offset, token: byte.into(), vocab });
            }
            self.bytes.push(byte);
        }
        if self.bytes.len() > start {
            self.ends.push(self.bytes.len());
        }
        Ok(())
    }

    /// Each epoch cuts the ring into windows from a new place, and takes them in a new order.
    pub fn push_row(&self, batch: &mut Batch, row: u64, seq: usize, seed: u32) {
        let total = self.bytes.len();
        let windows = total.div_ceil(seq) as u64;
        let mut random = Random::new(seed, Purpose::Epoch, row / windows);
        let shift = random.below(total as u64) as usize;
        let window = random.permute(row % windows, windows) as usize;

        let (mut at, mut room, mut document) = ((shift + window * seq) % total, seq, 1);
        while room > 0 {
            let rest = &self.bytes[at..self.ends[self.ends.partition_point(|&end| end <= at)]];
            let taken = rest.len().min(room);
            batch.push(document, &rest[..taken], rest.get(taken).copied());
            (at, room, document) = ((at + taken) % total, room - taken, document + 1);
        }
    }
}

/// Only ignore files inside the folder count: the corpus must not depend on the user's settings,
/// and a repository often ignores its own data folder.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    WalkBuilder::new(folder)
        .parents(false)
        .git_global(false)
        .require_git(false)
        .sort_by_file_name(Ord::cmp)
        .build()
        .map_ok(|entry| entry.into_path())
        .filter_ok(|path| path.is_file())
        .try_collect()
        .map_err(|cause| Error::List { path: folder.to_owned(), cause })
}

fn read_file(path: &Path, skip_binary: bool) -> std::io::Result<Option<Vec<u8>>> {
    let (mut file, mut text) = (File::open(path)?, Vec::new());
    file.by_ref().take(SNIFFED_BYTES).read_to_end(&mut text)?;
    if skip_binary && text.contains(&0) {
        return Ok(None);
    }
    file.read_to_end(&mut text)?;
    Ok(Some(text))
}
