//! A folder whose new files appear only once all of them are written.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_ir::Diagnostic;
use tempfile::TempDir;

use crate::{Result, cannot};

pub struct Output {
    folder: PathBuf,
    /// Files of an earlier model, which go when the new ones come.
    replaced: Vec<PathBuf>,
    staging: TempDir,
    names: Vec<String>,
    /// After `staging`, which must be dropped first.
    _created: Option<RemoveIfEmpty>,
}

struct RemoveIfEmpty(PathBuf);

impl Drop for RemoveIfEmpty {
    fn drop(&mut self) {
        fs::remove_dir(&self.0).ok();
    }
}

impl Output {
    /// `is_ours` tells the names that a model of this kind may use. Other files are left alone.
    pub fn new(folder: &Path, force: bool, is_ours: impl Fn(&str) -> bool) -> Result<Self> {
        let created = (!folder.exists()).then(|| RemoveIfEmpty(folder.to_owned()));
        let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
        let entries = entries.map_err(cannot("write in", folder))?;
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let replaced = names.filter(|name| is_ours(name)).map(|name| folder.join(name));
        let replaced = replaced.sorted().collect_vec();
        if let Some(path) = replaced.first().filter(|_| !force) {
            let error = Diagnostic::new(format!("{} exists", path.display()));
            return Err(error.hint("choose another folder, or replace it with --force"));
        }
        let staging = tempfile::Builder::new().prefix(".partial").tempdir_in(folder);
        let staging = staging.map_err(cannot("write in", folder))?;
        Ok(Self { folder: folder.into(), replaced, staging, names: vec![], _created: created })
    }

    /// Where to write a file.
    pub fn stage(&mut self, name: &str) -> PathBuf {
        self.names.push(name.to_owned());
        self.staging.path().join(name)
    }

    pub fn write(&mut self, name: &str, text: &str) -> Result<()> {
        fs::write(self.stage(name), text).map_err(cannot("write", &self.folder.join(name)))
    }

    /// The copy gets the user's usual permissions, not those of a cache.
    pub fn copy(&mut self, name: &str, from: &Path) -> Result<()> {
        let mut source = File::open(from).map_err(cannot("read", from))?;
        File::create(self.stage(name))
            .and_then(|mut copy| io::copy(&mut source, &mut copy).map(drop))
            .map_err(cannot("write", &self.folder.join(name)))
    }

    /// Returns the names of the new files.
    pub fn finish(self) -> Result<Vec<String>> {
        for name in &self.names {
            let path = self.folder.join(name);
            fs::rename(self.staging.path().join(name), &path).map_err(cannot("write", &path))?;
        }
        for path in &self.replaced {
            if !self.names.iter().any(|name| path.ends_with(name)) {
                fs::remove_file(path).map_err(cannot("remove", path))?;
            }
        }
        Ok(self.names)
    }
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
