//! Files that hold token ids. They are read where they lie.

pub mod megatron;
pub mod npy;

use std::fs::{self, File, Metadata};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use twox_hash::XxHash3_128;

use crate::cache::NO_TARGET;
use crate::error::Place;
use crate::read::Meter;
use crate::{Error, Result};

const SCANNED_AT_ONCE: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub struct Integer {
    /// In bytes: 1, 2, 4 or 8.
    pub width: u64,
    pub is_signed: bool,
    pub is_big_endian: bool,
}

impl Integer {
    pub const fn little_endian(width: u64, is_signed: bool) -> Self {
        Self { width, is_signed, is_big_endian: false }
    }

    fn decode(self, bytes: &[u8]) -> i128 {
        let shift_in = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = match self.is_big_endian {
            true => bytes.iter().fold(0, shift_in),
            false => bytes.iter().rfold(0, shift_in),
        };
        let unused = 64 - 8 * self.width;
        if self.is_signed { ((bits << unused) as i64 >> unused).into() } else { bits.into() }
    }
}

pub struct Ids {
    pub path: PathBuf,
    /// Where the first id is, in bytes.
    pub offset: u64,
    pub integer: Integer,
    /// How far apart a document's ids are: 1, except in a column-major array.
    pub stride: u64,
    /// Whether ids carry the cache's [`NO_TARGET`].
    pub is_masked: bool,
    /// An open file can still be read once it is renamed or deleted.
    held: Option<File>,
    /// The length and the time of a file of the user's, when it was checked.
    stamp: Option<(u64, SystemTime)>,
}

impl Ids {
    pub fn plain(path: &Path, integer: Integer) -> Self {
        let (path, stamp) = (path.to_owned(), fs::metadata(path).ok().and_then(stamp));
        Self { path, offset: 0, integer, stride: 1, is_masked: false, held: None, stamp }
    }

    pub fn in_cache(entry: &Path) -> Self {
        Self {
            is_masked: true,
            stamp: None,
            ..Self::plain(entry, Integer::little_endian(4, false))
        }
    }

    pub fn hold_open(&mut self) -> Result<()> {
        self.held = Some(File::open(&self.path).map_err(Error::read(&self.path))?);
        Ok(())
    }

    pub fn read(&self, start: u64, count: u64, vocab: u64) -> Result<Vec<u32>> {
        let file = match &self.held {
            Some(file) => file,
            None => &File::open(&self.path).map_err(Error::read(&self.path))?,
        };
        if self.stamp.is_some() && self.stamp != file.metadata().ok().and_then(stamp) {
            return Err(Error::bad_file(&self.path, "it has changed since the run began"));
        }
        let mut ids = Vec::with_capacity(count as usize);
        let (runs, length) = if self.stride == 1 { (1, count) } else { (count, 1) };
        for run in 0..runs {
            let first = start + run * self.stride;
            let bytes = self.bytes(file, first, length)?;
            self.decode(&bytes, first, vocab, |id| ids.push(id))?;
        }
        Ok(ids)
    }

    /// Checks that these ids are in the vocabulary, and gives their hash.
    pub fn scan(&self, ids: Range<u64>, vocab: u64, meter: Meter) -> Result<u64> {
        let mut hash = XxHash3_128::new();
        let file = File::open(&self.path).map_err(Error::read(&self.path))?;
        for first in ids.clone().step_by(SCANNED_AT_ONCE as usize) {
            let bytes = self.bytes(&file, first, SCANNED_AT_ONCE.min(ids.end - first))?;
            self.decode(&bytes, first, vocab, |_| ())?;
            hash.write(&bytes);
            meter(first * self.integer.width);
        }
        Ok(hash.finish_128() as u64)
    }

    fn bytes(&self, file: &File, first: u64, count: u64) -> Result<Vec<u8>> {
        let mut bytes = vec![0; (count * self.integer.width) as usize];
        file.read_exact_at(&mut bytes, self.offset + first * self.integer.width)
            .map_err(Error::read(&self.path))?;
        Ok(bytes)
    }

    fn decode(
        &self,
        bytes: &[u8],
        first: u64,
        vocab: u64,
        mut take: impl FnMut(u32),
    ) -> Result<()> {
        let flag = i128::from(if self.is_masked { NO_TARGET } else { 0 });
        for (index, bytes) in (first..).zip(bytes.chunks_exact(self.integer.width as usize)) {
            let token = self.integer.decode(bytes);
            if !(0..vocab.into()).contains(&(token & !flag)) {
                let place = Place::Offset(self.offset + index * self.integer.width).to_string();
                return Err(Error::BadToken { path: self.path.clone(), place, token, vocab });
            }
            take(token as u32);
        }
        Ok(())
    }
}

fn stamp(metadata: Metadata) -> Option<(u64, SystemTime)> {
    Some((metadata.len(), metadata.modified().ok()?))
}
