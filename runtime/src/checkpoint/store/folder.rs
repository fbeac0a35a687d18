//! A folder. `object_store` has its own, but that can neither list nor remove what a kill leaves.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;

use bytes::Bytes;
use nix::fcntl::PosixFadviseAdvice::POSIX_FADV_DONTNEED;
use nix::fcntl::posix_fadvise;

use super::Store;
use crate::files;

pub struct Folder(pub PathBuf);

impl Store for Folder {
    fn put(&self, name: &str, contents: Vec<Bytes>) -> io::Result<()> {
        let path = self.0.join(name);
        files::write(&path, &contents)?;
        // Most checkpoints are never read. This lets the next file reuse this one's cache pages.
        let _ = File::open(path).map(|file| posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED));
        Ok(())
    }

    fn create(&self, name: &str, contents: Vec<Bytes>) -> io::Result<()> {
        files::create(&self.0.join(name), &contents)
    }

    fn get(&self, name: &str, range: Option<Range<u64>>) -> io::Result<Bytes> {
        let path = self.0.join(name);
        let Some(range) = range else { return Ok(fs::read(path)?.into()) };
        let (mut file, length) = (File::open(path)?, range.end - range.start);
        let mut bytes = Vec::with_capacity(length as usize);
        file.seek(SeekFrom::Start(range.start))?;
        match file.take(length).read_to_end(&mut bytes)? as u64 == length {
            true => Ok(bytes.into()),
            false => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        files::names(&self.0.join(folder))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        files::remove(&self.0.join(name))
    }

    fn remove_if_empty(&self, folder: &str) -> io::Result<()> {
        match fs::remove_dir(self.0.join(folder)) {
            Err(error) if error.kind() == io::ErrorKind::DirectoryNotEmpty => Ok(()),
            removed => files::if_found(removed).map(drop),
        }
    }
}
