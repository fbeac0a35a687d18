//! Which files a path stands for, and the format of each.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use itertools::Itertools;

use crate::{Error, Result, read};

/// As for git, a file is binary if a NUL comes this early.
const SNIFFED_BYTES: u64 = 8000;
const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Debug, PartialEq)]
pub enum Format {
    Text,
    Json,
    Parquet,
    Npy,
    /// The input's own path is that of the `.bin`.
    Megatron {
        index: PathBuf,
    },
}

#[derive(Clone, Debug)]
pub struct Input {
    pub path: PathBuf,
    pub format: Format,
}

#[derive(Default)]
pub struct Listing {
    pub inputs: Vec<Input>,
    pub skipped: Vec<PathBuf>,
    megatron: HashSet<PathBuf>,
}

impl Listing {
    pub fn add(&mut self, path: &Path, text_field: Option<&str>) -> Result<()> {
        if path.is_dir() {
            return self.add_folder(path, text_field);
        }
        let input = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => by_name(path)?,
            Ok(_) => return Err(Error::bad_file(path, "it is not a regular file or a folder")),
            Err(cause) => megatron(path).ok_or_else(|| Error::read(path)(cause))?,
        };
        self.push(input);
        Ok(())
    }

    fn push(&mut self, input: Input) {
        // A `.bin` and its `.idx` are one corpus, also where a wildcard names both.
        let is_pair = matches!(input.format, Format::Megatron { .. });
        if !is_pair || self.megatron.insert(input.path.clone()) {
            self.inputs.push(input);
        }
    }

    fn add_folder(&mut self, folder: &Path, text_field: Option<&str>) -> Result<()> {
        let found: Vec<_> = files_in(folder)?
            .into_iter()
            .map(|path| by_content(&path, text_field).map(|input| (input, path)))
            .try_collect()?;
        let is_shard = |input: &Input| input.format != Format::Text;
        let has_shards = found.iter().flat_map(|(input, _)| input).any(is_shard);
        for (input, path) in found {
            match input {
                Some(input) if !has_shards || is_shard(&input) || is_text_shard(&path) => {
                    self.push(input);
                }
                _ => self.skipped.push(path.strip_prefix(folder).unwrap_or(&path).to_owned()),
            }
        }
        Ok(())
    }
}

/// Only ignore files inside the folder count: the corpus must not depend on the user's settings,
/// and a repository often ignores its own data folder.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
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

#[derive(Clone, Copy)]
enum Compression {
    Gzip,
    Zstd,
}

/// A file's name in lower case, without the extension that names its compression.
fn plain_name(path: &Path) -> (String, Option<Compression>) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match name.rsplit_once('.') {
        Some((stem, "gz")) => (stem.to_owned(), Some(Compression::Gzip)),
        Some((stem, "zst" | "zstd")) => (stem.to_owned(), Some(Compression::Zstd)),
        _ => (name, None),
    }
}

/// The contents of `file`, and the length of the BOM that was dropped from them.
pub fn contents<'a>(path: &Path, file: impl Read + 'a) -> io::Result<(impl BufRead + 'a, u64)> {
    let mut plain: Box<dyn Read> = match plain_name(path).1 {
        None => Box::new(file),
        Some(Compression::Gzip) => Box::new(flate2::read::MultiGzDecoder::new(file)),
        Some(Compression::Zstd) => {
            let mut decoder = zstd::Decoder::new(file)?;
            // Large dumps are made with `zstd --long=31`.
            decoder.window_log_max(31)?;
            Box::new(decoder)
        }
    };
    let mut start = Vec::new();
    plain.by_ref().take(BOM.len() as u64).read_to_end(&mut start)?;
    let dropped = if start == BOM { std::mem::take(&mut start).len() } else { 0 };
    Ok((BufReader::with_capacity(1 << 16, io::Cursor::new(start).chain(plain)), dropped as u64))
}

fn by_name(path: &Path) -> Result<Input> {
    let (name, compression) = plain_name(path);
    let refused = |reason| Err(Error::bad_file(path, reason));
    let format = match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
        "jsonl" | "ndjson" | "json" => Format::Json,
        "parquet" | "npy" | "bin" | "idx" if compression.is_some() => {
            return refused("only text and JSON are read compressed, so decompress it");
        }
        "parquet" => Format::Parquet,
        "npy" => Format::Npy,
        "bin" | "idx" => {
            return megatron(&path.with_extension("")).map_or_else(
                || refused("Megatron's format needs a .bin and an .idx of the same name"),
                Ok,
            );
        }
        "7z" | "arrow" | "bz2" | "lz4" | "npz" | "pkl" | "pt" | "tar" | "tgz" | "xz" | "zip" => {
            return refused(
                "the formats are text and JSONL (also as .gz or .zst), Parquet, .npy, and \
                 Megatron's .bin with .idx",
            );
        }
        _ => Format::Text,
    };
    Ok(Input { path: path.to_owned(), format })
}

/// For a file that the user did not name. Gives nothing if it is no kind of data.
fn by_content(path: &Path, text_field: Option<&str>) -> Result<Option<Input>> {
    let Ok(mut input) = by_name(path) else { return Ok(None) };
    let open = || File::open(path).and_then(|file| contents(path, file)).map_err(Error::read(path));
    if plain_name(path).0.ends_with(".json") && !read::json::has_records(open()?.0, text_field) {
        input.format = Format::Text;
    }
    let mut start = Vec::new();
    if input.format == Format::Text {
        open()?.0.take(SNIFFED_BYTES).read_to_end(&mut start).map_err(Error::read(path))?;
    }
    Ok((!start.contains(&0)).then_some(input))
}

/// Beside shards, most text describes them: a README, a licence, a script, `dataset_info.json`.
fn is_text_shard(path: &Path) -> bool {
    let (name, _) = plain_name(path);
    name.ends_with(".txt") && !["readme", "licen"].iter().any(|start| name.starts_with(start))
}

fn megatron(prefix: &Path) -> Option<Input> {
    let with = |extension: &str| {
        let spellings = extension.chars().map(|letter| [letter, letter.to_ascii_uppercase()]);
        spellings
            .multi_cartesian_product()
            .map(|letters| prefix.with_added_extension(String::from_iter(letters)))
            .find(|path| path.is_file())
    };
    Some(Input { path: with("bin")?, format: Format::Megatron { index: with("idx")? } })
}
