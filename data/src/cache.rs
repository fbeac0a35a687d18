//! The cache: for each input, one file that is written once and then never changed.
//!
//! An entry is the input's tokens (`u32` each; none if the input itself holds ids), its documents
//! (three `u64` each), and a footer: the counts of tokens, documents and empty documents (`u64`
//! each) and a 128-bit checksum of everything before it. All is little-endian.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;
use twox_hash::XxHash3_128;

use crate::files::{Format, Input};
use crate::{Error, Options, Result};

/// Change it with the format, and with any rule for what tokens an input gives.
const VERSION: &str = "tokens-v1";
/// Set in a token that is not to be predicted.
pub const NO_TARGET: u32 = 1 << 31;
const CHECKSUM_BYTES: u64 = 16;
const TRIPLE_BYTES: u64 = 24;

/// `length + 1` tokens, of which each but the last is an input and each but the first a target.
#[derive(Clone, Copy)]
pub struct Document {
    pub start: u64,
    pub length: u64,
    /// How many inputs come before the first whose target counts.
    pub prompt: u64,
}

pub struct Entry {
    pub path: PathBuf,
    tokens: u64,
    pub documents: u64,
    /// Documents that were left out because they have no target.
    pub empty: u64,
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
        let mut writer = Writer::new(&draft.file, &folder);
        fill(&mut writer)?;
        let [tokens, documents, empty] = writer.finish().map_err(failed)?;
        if key(input, options)? != name {
            return Err(Error::bad_file(&input.path, "it changed while it was read"));
        }
        // No sync: an entry that a crash leaves damaged fails its checksum.
        fs::rename(&draft.path, &path).map_err(failed)?;
        Ok(Self { path, tokens, documents, empty })
    }

    fn check(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        let hashed = file.metadata().ok()?.len().checked_sub(CHECKSUM_BYTES)?;
        let (mut counts, mut checksum) = ([0; TRIPLE_BYTES as usize], [0; CHECKSUM_BYTES as usize]);
        file.read_exact_at(&mut counts, hashed.checked_sub(TRIPLE_BYTES)?).ok()?;
        file.read_exact_at(&mut checksum, hashed).ok()?;
        let mut hashing = Hashing(io::sink(), XxHash3_128::new());
        io::copy(&mut BufReader::with_capacity(1 << 16, file.take(hashed)), &mut hashing).ok()?;
        let [tokens, documents, empty] = from_bytes(&counts);
        let entry = Self { path: path.to_owned(), tokens, documents, empty };
        (hashing.1.finish_128().to_le_bytes() == checksum).then_some(entry)
    }

    pub fn for_each_document(&self, mut visit: impl FnMut(Document) -> Result<()>) -> Result<()> {
        let failed = Error::read(&self.path);
        let mut file = BufReader::new(File::open(&self.path).map_err(failed)?);
        file.seek(SeekFrom::Start(self.tokens * size_of::<u32>() as u64)).map_err(failed)?;
        (0..self.documents).try_for_each(|_| {
            let mut bytes = [0; TRIPLE_BYTES as usize];
            file.read_exact(&mut bytes).map_err(failed)?;
            let [start, length, prompt] = from_bytes(&bytes);
            visit(Document { start, length, prompt })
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
        Format::Json | Format::Parquet => format!("records {tokenizer} {:?}", options.text_field),
        Format::Npy => String::new(),
        Format::Megatron { index } => add_file(index).map(|()| String::new())?,
    };
    hash.write(format!("{settings} {}", options.shape.vocab).as_bytes());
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
    tokens: u64,
    documents: u64,
    empty: u64,
    /// Of the document that is being written.
    start: u64,
    first_target: Option<u64>,
}

impl<'a> Writer<'a> {
    fn new(file: &'a File, folder: &'a Path) -> Self {
        let out = BufWriter::with_capacity(1 << 16, Hashing(file, XxHash3_128::new()));
        let index = BufWriter::new(tempfile::spooled_tempfile_in(1 << 16, folder));
        Self { folder, out, index, tokens: 0, documents: 0, empty: 0, start: 0, first_target: None }
    }

    pub fn extend(&mut self, tokens: &[u32]) -> Result<()> {
        let is_target = |&(at, token): &(u64, &u32)| at > self.start && token & NO_TARGET == 0;
        let first = || (self.tokens..).zip(tokens).find(is_target).map(|(at, _)| at);
        self.first_target = self.first_target.or_else(first);
        self.tokens += tokens.len() as u64;
        let bytes: Vec<_> = tokens.iter().map(|token| token.to_le_bytes()).collect();
        self.out.write_all(bytes.as_flattened()).map_err(Error::cache(self.folder))
    }

    /// Makes a document of the tokens since the last one.
    pub fn end_document(&mut self) -> Result<()> {
        let start = std::mem::replace(&mut self.start, self.tokens);
        match self.first_target.take() {
            Some(first) => self.add_document(start, self.tokens - start, first - start - 1),
            None => self.add_document(start, 0, 0),
        }
    }

    pub fn add_document(&mut self, start: u64, tokens: u64, prompt: u64) -> Result<()> {
        if tokens < 2 {
            self.empty += 1;
            return Ok(());
        }
        self.documents += 1;
        let bytes = to_bytes([start, tokens - 1, prompt]);
        self.index.write_all(bytes.as_flattened()).map_err(Error::cache(self.folder))
    }

    fn finish(mut self) -> io::Result<[u64; 3]> {
        let mut index = self.index.into_inner()?;
        index.rewind()?;
        io::copy(&mut index, &mut self.out)?;
        let counts = [self.tokens, self.documents, self.empty];
        self.out.write_all(to_bytes(counts).as_flattened())?;
        let Hashing(mut file, hash) = self.out.into_inner()?;
        file.write_all(&hash.finish_128().to_le_bytes())?;
        Ok(counts)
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
