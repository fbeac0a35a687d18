//! Which files a path stands for, and the format of each.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};

use encoding_rs_io::DecodeReaderBytesBuilder;
use ignore::WalkBuilder;
use itertools::Itertools;

use crate::read::table::Header;
use crate::{Error, Options, Result, Wanted, read};

/// As for git, a file is binary if a NUL comes this early.
const SNIFFED_BYTES: usize = 8000;
const BUFFER_BYTES: usize = 1 << 16;
/// How gzip and Zstandard begin, whose small files may have no NUL.
const COMPRESSED: [&[u8]; 2] = [b"\x1f\x8b", b"\x28\xb5\x2f\xfd"];

#[derive(Clone, Debug, PartialEq)]
pub enum Format {
    Text,
    Json,
    /// CSV or TSV.
    Table,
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
    pub fn add(&mut self, path: &Path, options: &Options) -> Result<()> {
        if path.is_dir() {
            return self.add_folder(path, options);
        }
        let input = match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => by_name(path)?,
            Ok(_) => return Err(Error::bad_file(path, "it is not a regular file or a folder")),
            Err(cause) => megatron(path).ok_or_else(|| Error::read(path)(cause))?,
        };
        check_is_text(&input)?;
        check_has_no_records(&input, options.wanted)?;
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

    fn add_folder(&mut self, folder: &Path, options: &Options) -> Result<()> {
        let found: Vec<_> = entries_in(folder, options.is_passed_over)?
            .into_iter()
            .map(|path| classify(&path, options.wanted).map(|kind| (kind, path)))
            .try_collect()?;
        let count = |is: fn(&Found) -> bool| found.iter().filter(|(kind, _)| is(kind)).count();
        let has_shards = count(|it| matches!(it, Found::Shard(_))) > 0;
        // Where such files are all that a folder has, or the most, reading them says what they lack.
        let others = count(|it| matches!(it, Found::Text(_)));
        let reads_all = !has_shards && count(|it| matches!(it, Found::OtherFields(_))) >= others;
        // A README is not the corpus that lies beside it in another format.
        let is_corpus = |(kind, path): &(Found, PathBuf)| {
            matches!(kind, Found::Text(_)) && !is_about_others(path)
        };
        let has_corpus = has_shards || found.iter().any(is_corpus);
        for (kind, path) in found {
            match kind {
                Found::Unreadable(refusal) if !has_corpus => return Err(refusal),
                Found::Shard(input) => self.push(input),
                Found::OtherFields(input) if reads_all => self.push(input),
                Found::Text(input) if !has_shards || is_text_shard(&path) => {
                    check_has_no_records(&input, options.wanted)?;
                    self.push(input);
                }
                _ => self.skipped.push(path.strip_prefix(folder).unwrap_or(&path).to_owned()),
            }
        }
        Ok(())
    }
}

/// The files, and whatever else is not entered: a link that leads nowhere, a folder that was reached
/// before by another name, and one that `is_passed_over`.
///
/// Only ignore files inside the folder count: the corpus must not depend on the user's settings,
/// and a repository often ignores its own data folder.
fn entries_in(folder: &Path, is_passed_over: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let (entered, (sender, passed_over)) = (Mutex::new(HashSet::new()), mpsc::channel());
    let walk = WalkBuilder::new(folder)
        .parents(false)
        .ignore(false)
        .git_global(false)
        .git_exclude(false)
        .require_git(false)
        .follow_links(true)
        .sort_by_file_name(Ord::cmp)
        .filter_entry(move |entry| {
            let path = entry.path();
            let is_new = || entered.lock().is_ok_and(|mut it| it.insert(path.canonicalize().ok()));
            let is_taken = !path.is_dir() || !is_passed_over(path) && is_new();
            is_taken || sender.send(path.to_owned()).is_err()
        })
        .build();
    let mut paths = Vec::new();
    for entry in walk {
        match entry {
            Ok(entry) => paths.extend(Some(entry.into_path()).filter(|path| !path.is_dir())),
            Err(cause) => match broken_link(&cause) {
                Some(link) => paths.push(link.to_owned()),
                None => return Err(Error::List { path: folder.to_owned(), cause }),
            },
        }
        paths.extend(passed_over.try_iter());
    }
    paths.extend(passed_over.try_iter());
    Ok(paths)
}

/// One that leads nowhere, or back to a folder around it.
fn broken_link(error: &ignore::Error) -> Option<&Path> {
    match error {
        ignore::Error::WithDepth { err, .. } => broken_link(err),
        ignore::Error::Loop { child, .. } => Some(child),
        ignore::Error::WithPath { path, .. } if path.is_symlink() && !path.exists() => Some(path),
        _ => None,
    }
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

/// The contents of `file`, without a BOM, and in UTF-8 if that said UTF-16.
pub fn contents<'a>(path: &Path, file: impl Read + 'a) -> io::Result<impl BufRead + 'a> {
    let plain: Box<dyn Read> = match plain_name(path).1 {
        None => Box::new(file),
        Some(Compression::Gzip) => Box::new(flate2::read::MultiGzDecoder::new(file)),
        Some(Compression::Zstd) => {
            let mut decoder = zstd::Decoder::new(file)?;
            // Large dumps are made with `zstd --long=31`.
            decoder.window_log_max(31)?;
            Box::new(decoder)
        }
    };
    let mut text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(plain);
    // Readers look at the start of a file through the first full buffer.
    let mut start = Vec::new();
    text.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut start)?;
    Ok(BufReader::with_capacity(BUFFER_BYTES, io::Cursor::new(start).chain(text)))
}

fn open(path: &Path) -> Result<impl BufRead> {
    File::open(path).and_then(|file| contents(path, file)).map_err(Error::read(path))
}

fn by_name(path: &Path) -> Result<Input> {
    let (name, compression) = plain_name(path);
    let refused = |reason| Err(Error::bad_file(path, reason));
    let format = match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
        "jsonl" | "jsonlines" | "ndjson" | "jl" | "json" => Format::Json,
        "csv" | "tsv" => Format::Table,
        "parquet" | "npy" | "bin" | "idx" if compression.is_some() => {
            return refused("only text, JSON and CSV are read compressed, so decompress it");
        }
        "parquet" => Format::Parquet,
        "npy" => Format::Npy,
        "bin" | "idx" => {
            return megatron(&path.with_extension("")).map_or_else(
                || refused("Megatron's format needs a .bin and an .idx of the same name"),
                Ok,
            );
        }
        "7z" | "arrow" | "bz2" | "docx" | "lz4" | "npz" | "ods" | "pdf" | "pkl" | "pt" | "tar"
        | "tgz" | "xls" | "xlsx" | "xz" | "zip" => {
            return refused(
                "it is not text. The formats are text, JSONL and CSV (also as .gz or .zst), Parquet, \
                 .npy, and Megatron's .bin with .idx",
            );
        }
        _ => Format::Text,
    };
    Ok(Input { path: path.to_owned(), format })
}

fn check_is_text(input: &Input) -> Result<()> {
    if !matches!(input.format, Format::Text | Format::Json | Format::Table) {
        return Ok(());
    }
    let mut contents = open(&input.path)?;
    let start = contents.fill_buf().map_err(Error::read(&input.path))?;
    let reason = if COMPRESSED.iter().any(|magic| start.starts_with(magic)) {
        "it is not text, but compressed; end its name in .gz or .zst"
    } else if start[..start.len().min(SNIFFED_BYTES)].contains(&0) {
        "it is not text: it has NUL bytes, as a spreadsheet, an archive or UTF-16 without a BOM has"
    } else {
        return Ok(());
    };
    Err(Error::bad_file(&input.path, reason))
}

/// Records under an unknown name would be trained on with their braces.
fn check_has_no_records(input: &Input, wanted: &Wanted) -> Result<()> {
    let Input { path, format: Format::Text } = input else { return Ok(()) };
    if plain_name(path).0.ends_with(".txt") && wanted.text_field.is_none() {
        return Ok(());
    }
    let mut contents = open(path)?;
    let start = contents.fill_buf().map_err(Error::read(path))?;
    if !read::json::starts_with_record(start, wanted) {
        return Ok(());
    }
    let reason = "it starts with a JSON record, and its name is that of a text. End the name in \
                  .jsonl; or, to train on the JSON itself, in .txt, without `--text-field`";
    Err(Error::bad_file(path, reason))
}

/// What a file is that the user did not name.
enum Found {
    /// Of records or of token ids.
    Shard(Input),
    Text(Input),
    /// JSON or a table that has none of the fields of a record, such as `dataset_info.json`.
    OtherFields(Input),
    /// In a format that palmc does not read.
    Unreadable(Error),
    NoData,
}

fn classify(path: &Path, wanted: &Wanted) -> Result<Found> {
    let input = match by_name(path) {
        _ if !path.is_file() => return Ok(Found::NoData),
        Ok(input) => input,
        Err(refusal) => return Ok(Found::Unreadable(refusal)),
    };
    match check_is_text(&input) {
        Err(Error::BadFile { .. }) if input.format == Format::Text => return Ok(Found::NoData),
        checked => checked?,
    }
    let has_records = match input.format {
        Format::Text => return Ok(Found::Text(input)),
        Format::Json if plain_name(path).0.ends_with(".json") => {
            read::json::has_records(path, open(path)?, wanted)
        }
        Format::Table => Header::read(&mut open(path)?, wanted).map_err(Error::read(path))?.is_ok(),
        _ => true,
    };
    Ok(if has_records { Found::Shard(input) } else { Found::OtherFields(input) })
}

/// Beside shards, most text describes them: a README, a licence, a script, `dataset_info.json`.
fn is_text_shard(path: &Path) -> bool {
    plain_name(path).0.ends_with(".txt") && !is_about_others(path)
}

fn is_about_others(path: &Path) -> bool {
    let (name, _) = plain_name(path);
    ["readme", "licen"].iter().any(|start| name.starts_with(start))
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
