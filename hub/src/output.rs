//! A folder whose new files appear only once all of them are written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use palmc_ir::Diagnostic;
use palmc_weights::UNFINISHED;

use crate::companions::listing;
use crate::{Result, cannot, in_new_folder};

/// Whoever changes an output holds this lock, so that [`abandon_outputs`] finds none half finished.
static STAGED: Mutex<Vec<Staging>> = Mutex::new(Vec::new());

pub struct Output {
    folder: PathBuf,
    /// Files of an earlier model, which go when the new ones come.
    replaced: Vec<String>,
    staging: PathBuf,
    names: Vec<String>,
}

/// A hidden folder within the output, which goes when this is dropped.
struct Staging {
    path: PathBuf,
    /// The folders that were made for the output, the innermost first. They go too, if they are empty.
    created: Vec<PathBuf>,
    /// Tells a later command that the folder is in use, and not left by one that was killed.
    _lock: Option<File>,
}

impl Drop for Staging {
    fn drop(&mut self) {
        // A thread that is still writing may add one more file.
        fs::remove_dir_all(&self.path).or_else(|_| fs::remove_dir_all(&self.path)).ok();
        self.created.iter().try_for_each(fs::remove_dir).ok();
    }
}

/// Removes all that is not finished, for a process that is about to end. Nothing can be added afterwards.
pub fn abandon_outputs() {
    let mut staged = staged();
    staged.clear();
    std::mem::forget(staged);
}

fn staged() -> MutexGuard<'static, Vec<Staging>> {
    STAGED.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

impl Output {
    /// `is_ours` tells the names that a model of this kind may use. Other files are left alone.
    pub fn new(folder: &Path, force: bool, is_ours: impl Fn(&str) -> bool) -> Result<Self> {
        let mut replaced = listing(folder).unwrap_or_default();
        replaced.retain(|name| is_ours(name));
        if let Some(name) = replaced.first().filter(|_| !force) {
            let error = Diagnostic::new(format!("{} exists", folder.join(name).display()));
            return Err(error.hint("choose another folder, or replace it with --force"));
        }
        let mut staged = staged();
        let created =
            folder.ancestors().take_while(|it| !it.exists()).map(Path::to_owned).collect();
        let make = || {
            fs::create_dir_all(folder)?;
            remove_stale(folder)?;
            tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(folder)
        };
        let staging = make().map_err(cannot("write in", folder))?.keep();
        staged.push(Staging { path: staging.clone(), created, _lock: lock(&staging) });
        Ok(Self { folder: folder.into(), replaced, staging, names: Vec::new() })
    }

    /// Where to write a file.
    pub fn stage(&mut self, name: &str) -> Result<PathBuf> {
        let (_staged, path) = (staged(), self.staging.join(name));
        self.names.push(name.to_owned());
        in_new_folder(&path, |path| Ok(path.to_owned())).map_err(cannot("write", &path))
    }

    pub fn write(&mut self, name: &str, text: &str) -> Result<()> {
        fs::write(self.stage(name)?, text).map_err(cannot("write", &self.folder.join(name)))
    }

    /// The copy gets the user's usual permissions, not those of a cache.
    pub fn copy(&mut self, name: &str, from: &Path) -> Result<()> {
        let mut source = File::open(from).map_err(cannot("read", from))?;
        File::create(self.stage(name)?)
            .and_then(|mut copy| io::copy(&mut source, &mut copy).map(drop))
            .map_err(cannot("write", &self.folder.join(name)))
    }

    /// Returns the names of the new files.
    pub fn finish(&self) -> Result<Vec<String>> {
        let _staged = staged();
        for name in &self.names {
            let path = self.folder.join(name);
            in_new_folder(&path, |to| fs::rename(self.staging.join(name), to))
                .map_err(cannot("write", &path))?;
        }
        for name in self.replaced.iter().filter(|name| !self.names.contains(name)) {
            let path = self.folder.join(name);
            fs::remove_file(&path).map_err(cannot("remove", &path))?;
        }
        Ok(self.names.clone())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        staged().retain(|staging| staging.path != self.staging);
    }
}

fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.try_lock().is_ok())
}

fn remove_stale(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        if name.to_string_lossy().starts_with(UNFINISHED) && path.is_dir() && lock(&path).is_some()
        {
            fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
