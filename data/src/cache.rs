//! The cache: for each input, one file that is written once and then never changed.
//!
//! An entry is the input's tokens (`u32` each; none if the input itself holds ids), its documents
//! (three `u64` each), its [`Contents`] as JSON, the length of that (`u64`), and a 128-bit checksum
//! of everything before it. All is little-endian. In place of tokens, it may have the words of [`Example`]s.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;
use twox_hash::XxHash3_128;

use crate::files::{Format, Input};
use crate::notes::Notes;
use crate::{Error, Example, Options, Place, Result};

/// Change it with the format, and with any rule for what tokens an input gives.
const VERSION: &str = "tokens-v2";
/// Set in a token that is not to be predicted.
pub const NO_TARGET: u32 = 1 << 31;
const CHECKSUM_BYTES: u64 = 16;
const TRIPLE_BYTES: u64 = 24;
/// Set in the stored `prompt` of a document that `is_opened`.
const OPENED: u64 = 1 << 63;
/// Set there for one that `has_gaps`.
const GAPS: u64 = 1 << 62;

/// `length + 1` tokens, of which each but the last is an input and each but the first a target.
#[derive(Clone, Copy)]
pub struct Document {
    pub start: u64,
    pub length: u64,
    /// How many inputs come before the first whose target counts.
    pub prompt: u64,
    /// Whether it begins with the tokenizer's start token.
    pub is_opened: bool,
    /// Whether some tokens after its first target are none, as a chat's later questions are.
    pub has_gaps: bool,
}

pub struct Entry {
    pub path: PathBuf,
    pub contents: Contents,
    /// Of its tokens and its documents.
    hash: u128,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Contents {
    /// Those in the entry itself.
    tokens: u64,
    pub documents: u64,
    pub targets: u64,
    pub notes: Notes,
    /// A hash of the ids that the input itself holds.
    #[serde(default)]
    pub ids: u64,
    /// How many examples were shortened to a row.
    #[serde(default)]
    pub cut: u64,
}

impl Contents {
    /// Also those that gave no document.
    pub fn records(&self) -> u64 {
        self.documents + self.notes.empty.count + self.notes.skipped.count
    }
}

impl Entry {
    /// Finds the input's entry, or makes it with `fill`.
    pub fn get(
        input: &Input,
        options: &Options,
        fill: impl FnOnce(&mut Writer) -> Result<()>,
    ) -> Result<Self> {
        let folder = options.cache.join(VERSION);
        let name = key(input, options)?;
        let path = folder.join(&name);
        if let Some(entry) = Self::check(&path) {
            return Ok(entry);
        }
        let failed = Error::cache(&folder);
        fs::create_dir_all(&folder).map_err(failed)?;
        let draft = Draft::lock(path.with_extension("partial")).map_err(failed)?;
        // Another run may have held the lock to do the same work.
        if let Some(entry) = Self::check(&path) {
            return Ok(entry);
        }
        let mut writer = Writer::new(&draft.file, &folder, options.tokenizer.bos());
        fill(&mut writer)?;
        let (contents, hash) = writer.finish().map_err(failed)?;
        if key(input, options)? != name {
            return Err(Error::bad_file(&input.path, "it changed while it was read"));
        }
        // No sync: an entry that a crash leaves damaged fails its checksum.
        fs::rename(&draft.path, &path).map_err(failed)?;
        Ok(Self { path, contents, hash })
    }

    /// Tells what the input gives, whatever its name and its times.
    pub fn checksum(&self) -> u64 {
        self.hash as u64 ^ self.contents.ids
    }

    fn check(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        let hashed = file.metadata().ok()?.len().checked_sub(CHECKSUM_BYTES)?;
        let (mut length, mut checksum) = ([0; size_of::<u64>()], [0; CHECKSUM_BYTES as usize]);
        let json_end = hashed.checked_sub(length.len() as u64)?;
        file.read_exact_at(&mut length, json_end).ok()?;
        file.read_exact_at(&mut checksum, hashed).ok()?;
        let length = u64::from_le_bytes(length);
        let start = json_end.checked_sub(length)?;
        let mut hashing = Hashing(io::sink(), XxHash3_128::new());
        let mut hash_next = |bytes| {
            let mut part = BufReader::with_capacity(1 << 16, (&file).take(bytes));
            io::copy(&mut part, &mut hashing).ok().map(|_| hashing.1.finish_128())
        };
        let hash = hash_next(start)?;
        (hash_next(hashed - start)?.to_le_bytes() == checksum).then_some(())?;
        let mut json = vec![0; length as usize];
        file.read_exact_at(&mut json, start).ok()?;
        Some(Self { path: path.to_owned(), contents: serde_json::from_slice(&json).ok()?, hash })
    }

    pub fn for_each_document(&self, mut visit: impl FnMut(Document) -> Result<()>) -> Result<()> {
        let failed = Error::read(&self.path);
        let mut file = BufReader::new(File::open(&self.path).map_err(failed)?);
        file.seek(SeekFrom::Start(self.contents.tokens * size_of::<u32>() as u64))
            .map_err(failed)?;
        (0..self.contents.documents).try_for_each(|_| {
            let mut bytes = [0; TRIPLE_BYTES as usize];
            file.read_exact(&mut bytes).map_err(failed)?;
            let [start, length, prompt] = from_bytes(&bytes);
            visit(Document {
                start,
                length,
                prompt: prompt & !(OPENED | GAPS),
                is_opened: prompt & OPENED != 0,
                has_gaps: prompt & GAPS != 0,
            })
        })
    }
}

/// A hash of all that an entry depends on.
fn key(input: &Input, options: &Options) -> Result<String> {
    let mut hash = XxHash3_128::new();
    let mut add_file = |path: &Path| {
        let mut add = || {
            let file = File::open(path)?;
            let m = file.metadata()?;
            let times = [m.mtime(), m.mtime_nsec(), m.ctime(), m.ctime_nsec()];
            // The name gives the format, and may be that of a link.
            let names = (path.file_name(), path.canonicalize()?);
            hash.write(format!("{names:?} {} {times:?}", m.len()).as_bytes());
            // A small file can be rewritten within one tick of the file system's clock.
            let mut start = Vec::new();
            file.take(1 << 16).read_to_end(&mut start).map(|_| hash.write(&start))
        };
        add().map_err(Error::read(path))
    };
    add_file(&input.path)?;
    let tokenizer = options.tokenizer.fingerprint();
    let settings = match &input.format {
        Format::Text => format!("text {tokenizer}"),
        Format::Json | Format::Table | Format::Parquet if options.wanted.has_examples() => {
            format!("examples {tokenizer} {:?} {}", options.wanted, options.shape.seq)
        }
        Format::Json | Format::Table | Format::Parquet => {
            format!("records {tokenizer} {:?}", options.wanted.text_field)
        }
        Format::Npy => "ids".to_owned(),
        Format::Megatron { index } => add_file(index).map(|()| "ids".to_owned())?,
    };
    hash.write(format!("{VERSION} {settings} {}", options.shape.vocab).as_bytes());
    Ok(format!("{:032x}", hash.finish_128()))
}

/// An entry in the making. Its name is fixed, so the next run reuses what a killed one leaves.
struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    fn lock(path: PathBuf) -> io::Result<Self> {
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            file.lock()?;
            let draft = Self { path: path.clone(), file };
            // Whoever held the lock has since renamed or removed the file, unless it was killed.
            if draft.has_its_name() {
                return draft.file.set_len(0).map(|()| draft);
            }
        }
    }

    fn has_its_name(&self) -> bool {
        let inodes = fs::metadata(&self.path).ok().zip(self.file.metadata().ok());
        inodes.is_some_and(|(named, held)| named.ino() == held.ino())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if self.has_its_name() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

pub struct Writer<'a> {
    folder: &'a Path,
    out: BufWriter<Hashing<&'a File>>,
    index: BufWriter<SpooledTempFile>,
    pub contents: Contents,
    bos: Option<u32>,
    /// Of the document that is being written.
    start: u64,
    is_opened: bool,
    first_target: Option<u64>,
    targets: u64,
}

impl<'a> Writer<'a> {
    fn new(file: &'a File, folder: &'a Path, bos: Option<u32>) -> Self {
        let out = BufWriter::with_capacity(1 << 16, Hashing(file, XxHash3_128::new()));
        let index = BufWriter::new(tempfile::spooled_tempfile_in(1 << 16, folder));
        let contents = Contents::default();
        Self {
            folder,
            out,
            index,
            contents,
            bos,
            start: 0,
            is_opened: false,
            first_target: None,
            targets: 0,
        }
    }

    pub fn extend(&mut self, tokens: &[u32]) -> Result<()> {
        if self.contents.tokens == self.start {
            self.is_opened =
                tokens.first().is_some_and(|first| self.bos == Some(first & !NO_TARGET));
        }
        let is_target = |&(at, token): &(u64, &u32)| at > self.start && token & NO_TARGET == 0;
        let targets = (self.contents.tokens..).zip(tokens).filter(is_target).map(|(at, _)| at);
        self.first_target = self.first_target.or(targets.clone().next());
        self.targets += targets.count() as u64;
        self.write(tokens)
    }

    fn write(&mut self, words: &[u32]) -> Result<()> {
        self.contents.tokens += words.len() as u64;
        let bytes: Vec<_> = words.iter().map(|token| token.to_le_bytes()).collect();
        self.out.write_all(bytes.as_flattened()).map_err(Error::cache(self.folder))
    }

    /// Makes a document of the tokens since the last one. Nothing is ever added to one that `is_verbatim`.
    pub fn end_document(&mut self, place: Place, is_verbatim: bool) -> Result<()> {
        let start = std::mem::replace(&mut self.start, self.contents.tokens);
        let opened = if self.is_opened && !is_verbatim { OPENED } else { 0 };
        let Some(first) = self.first_target.take() else { return self.leave_out(place) };
        let targets = std::mem::take(&mut self.targets);
        self.contents.targets += targets;
        let gaps = if targets < self.start - first { GAPS } else { 0 };
        self.list([start, self.start - start - 1, (first - start - 1) | opened | gaps])
    }

    /// It is listed as one document.
    pub fn add_example(&mut self, place: Place, example: &Example) -> Result<()> {
        // A field may be the target of a single token.
        let targets = example.targets().max(usize::from(!example.fields.is_empty()));
        if targets == 0 || example.documents.iter().any(Vec::is_empty) {
            return self.leave_out(place);
        }
        let (start, words) = (self.contents.tokens, example.to_words());
        self.write(&words)?;
        self.contents.targets += targets as u64;
        self.list([start, example.tokens() as u64, 0])
    }

    /// Lists so many ids of the input itself.
    pub fn add_document(&mut self, start: u64, tokens: u64) -> Result<()> {
        if tokens < 2 {
            return self.leave_out(Place::Record(self.contents.records() + 1));
        }
        self.contents.targets += tokens - 1;
        self.list([start, tokens - 1, 0])
    }

    fn list(&mut self, document: [u64; 3]) -> Result<()> {
        self.contents.documents += 1;
        self.index.write_all(to_bytes(document).as_flattened()).map_err(Error::cache(self.folder))
    }

    fn leave_out(&mut self, place: Place) -> Result<()> {
        self.contents.notes.empty.add(place, "there is no token to predict");
        Ok(())
    }

    /// Also gives the hash of the tokens and the documents.
    fn finish(mut self) -> io::Result<(Contents, u128)> {
        let mut index = self.index.into_inner()?;
        index.rewind()?;
        io::copy(&mut index, &mut self.out)?;
        self.out.flush()?;
        let so_far = self.out.get_ref().1.finish_128();
        let json = serde_json::to_vec(&self.contents)?;
        self.out.write_all(&[&json[..], &(json.len() as u64).to_le_bytes()].concat())?;
        let Hashing(mut file, hash) = self.out.into_inner()?;
        file.write_all(&hash.finish_128().to_le_bytes())?;
        Ok((self.contents, so_far))
    }
}

struct Hashing<W>(W, XxHash3_128);

impl<W: Write> Write for Hashing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|&count| self.1.write(&bytes[..count]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn to_bytes<const N: usize>(numbers: [u64; N]) -> [[u8; 8]; N] {
    numbers.map(u64::to_le_bytes)
}

pub fn from_bytes<const N: usize>(bytes: &[u8]) -> [u64; N] {
    std::array::from_fn(|at| u64::from_le_bytes(bytes.as_chunks().0[at]))
}
