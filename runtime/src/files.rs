//! Files that survive a kill or a power cut.

use std::fs::{self, DirEntry, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use tempfile::{NamedTempFile, PersistError};

pub use palmc_weights::UNFINISHED;

/// Writes a file, and any folders that it needs. It appears whole or not at all.
pub fn write(path: &Path, parts: &[impl AsRef<[u8]>]) -> io::Result<()> {
    write_then(path, parts, |file| file.persist(path))
}

/// As [`write`], but fails with `AlreadyExists` rather than replace a file.
pub fn create(path: &Path, parts: &[impl AsRef<[u8]>]) -> io::Result<()> {
    write_then(path, parts, |file| match file.persist_noclobber(path) {
        // A mounted bucket may have neither links nor such a rename.
        Err(failure) if !path.exists() => failure.file.persist(path),
        outcome => outcome.map_err(|failure| PersistError {
            error: io::ErrorKind::AlreadyExists.into(),
            ..failure
        }),
    })
}

fn write_then(
    path: &Path,
    parts: &[impl AsRef<[u8]>],
    name: impl FnOnce(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let new_folders = folder.ancestors().take_while(|folder| !folder.exists()).count();
    fs::create_dir_all(folder)?;
    // Unlike a plain temporary file, this one gets the user's usual permissions.
    let create = |name: &Path| File::create_new(name);
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
    parts.iter().try_for_each(|part| file.as_file_mut().write_all(part.as_ref()))?;
    file.as_file().sync_all()?;
    name(file)?;
    for changed in folder.ancestors().take(new_folders + 1) {
        // Some network file systems cannot sync a folder, and need not.
        let _ = File::open(changed).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// What is directly in a folder, which need not exist.
pub fn names(folder: &Path) -> io::Result<Vec<String>> {
    let name = |entry: DirEntry| entry.file_name().to_string_lossy().into_owned();
    if_found(fs::read_dir(folder))?.into_iter().flatten().map(|entry| entry.map(name)).collect()
}

/// Removes a file, or a folder and all in it, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    if_found(if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }).map(drop)
}

/// Tells a file that is never written from its copies, and from one of its name on another disk.
pub fn stamp(path: &Path) -> Option<String> {
    let file = fs::metadata(path).ok()?;
    Some(format!("{}-{}.{}", file.ino(), file.ctime(), file.ctime_nsec()))
}

/// From the root, and without links as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through = |part: &Path| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?));
    path.ancestors().find_map(through).as_ref().unwrap_or(&path).components().collect()
}

/// Turns a missing file into `None`.
pub fn if_found<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
