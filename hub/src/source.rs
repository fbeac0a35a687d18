//! Where a model's files come from: a folder, or a repository of the hub.

use std::path::{Path, PathBuf};

use crate::repository::Repository;
use crate::{Result, cannot, companions};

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
        let listing = companions::listing(folder).map_err(cannot("read", folder))?;
        let name = folder.display().to_string();
        Ok(Self { name, listing, place: Place::Folder(folder.to_owned()) })
    }

    pub fn hub(name: &str) -> Result<Self> {
        let repository = Repository::open(name)?;
        let listing = repository.listing.clone();
        Ok(Self { name: name.to_owned(), listing, place: Place::Hub(repository) })
    }

    /// Says that the files may be out of date.
    pub fn warning(&self) -> Option<String> {
        let Place::Hub(Repository { outage: Some(outage), .. }) = &self.place else { return None };
        Some(format!("{outage}; this is the copy in the cache"))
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
