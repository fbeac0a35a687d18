//! The place where checkpoints are kept.

mod bucket;
mod folder;

use std::ffi::OsStr;
use std::ops::Range;
use std::path::{self, PathBuf};
use std::{fmt, io};

use bytes::Bytes;

use super::Error;

#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    Folder(PathBuf),
    /// An `s3://` or `gs://` address, with no credentials in it.
    Bucket(String),
}

/// Files under names with slashes.
pub trait Store: Send + Sync {
    /// The file appears whole or not at all, and outlasts a power cut.
    fn put(&self, name: &str, contents: Vec<Bytes>) -> io::Result<()>;

    /// As `put`, but fails with `AlreadyExists` rather than replace a file, even one that is put at
    /// the same instant.
    fn create(&self, name: &str, contents: Vec<Bytes>) -> io::Result<()>;

    /// Fails with `NotFound` if it is not there, and with `UnexpectedEof` if it is too short.
    fn get(&self, name: &str, range: Option<Range<u64>>) -> io::Result<Bytes>;

    /// The files and folders directly in a folder, which need not exist.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Removes a file, or a folder and all in it, if it is there.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Removes a folder, unless something is in it by then.
    fn remove_if_empty(&self, folder: &str) -> io::Result<()>;
}

impl Location {
    /// Its errors do not repeat the text, which may hold a secret.
    pub fn parse(text: &OsStr) -> Result<Self, Error> {
        let Some((scheme, rest)) = text.to_str().and_then(|text| text.split_once("://")) else {
            let folder = path::absolute(text).map_err(|_| Error::Address("it is empty"))?;
            return Ok(Self::Folder(folder));
        };
        let (scheme, rest) = (scheme.trim().to_lowercase(), rest.trim().trim_end_matches('/'));
        if scheme != "s3" && scheme != "gs" {
            return Err(Error::Address("only a folder, `s3://` and `gs://` are known"));
        }
        if rest.contains(['@', '?']) {
            return Err(Error::Address("credentials and options belong in the environment"));
        }
        if rest.is_empty() || rest.starts_with('/') {
            return Err(Error::Address("it names no bucket"));
        }
        Ok(Self::Bucket(format!("{scheme}://{rest}")))
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Store>> {
        Ok(match self {
            Self::Folder(path) => Box::new(folder::Folder(path.clone())),
            Self::Bucket(address) => Box::new(bucket::Bucket::open(address)?),
        })
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Folder(path) => path.display().fmt(f),
            Self::Bucket(address) => address.fmt(f),
        }
    }
}
