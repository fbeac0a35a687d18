//! Where a model's files come from: a folder, or a repository of the hub.

use std::fs;
use std::path::{Path, PathBuf};

use crate::repository::Repository;
use crate::{Result, cannot};

pub struct Source {
    /// For messages.
    pub name: String,
    /// The files at its top level, at least.
    pub listing: Vec<String>,
    place: Place,
}

enum Place {
    Folder(PathBuf),
    Hub(Repository),
}

impl Source {
    pub fn folder(folder: &Path) -> Result<Self> {
        let entries = fs::read_dir(folder).map_err(cannot("read", folder))?;
        let listing = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let name = folder.display().to_string();
        Ok(Self { name, listing: listing.collect(), place: Place::Folder(folder.to_owned()) })
    }

    pub fn hub(name: &str) -> Result<Self> {
        let (repository, listing) = Repository::open(name)?;
        Ok(Self { name: name.to_owned(), listing, place: Place::Hub(repository) })
    }

    pub fn has(&self, name: &str) -> bool {
        self.listing.iter().any(|listed| listed == name)
    }

    pub fn file(&self, name: &str) -> Result<PathBuf> {
        match &self.place {
            Place::Folder(folder) => Ok(folder.join(name)),
            Place::Hub(repository) => repository.file(name),
        }
    }
}
