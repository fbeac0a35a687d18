//! One commit of a model on the hub, fetched into the cache that Hugging Face's own clients use.
//!
//! The `hf-hub` crate does not serve. Its small versions ignore the system's certificates or fail
//! on mirrors. Version 1.0 brings a storage client, has no `HF_HUB_OFFLINE`, and resumes no download.

mod client;
mod settings;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use client::{Client, Fault};
use palmc_ir::Diagnostic;
use serde::Deserialize;

use crate::{Result, cannot, companions, in_new_folder};

pub struct Repository {
    /// `None` when only the cache is read.
    client: Option<Client>,
    /// What the addresses of its files start with.
    url: String,
    /// The model's, in the cache.
    folder: PathBuf,
    commit: String,
    pub listing: Vec<String>,
    /// Why the cache stands in for the hub, if that was not asked for.
    pub outage: Option<String>,
}

#[derive(Deserialize)]
struct Commit {
    sha: String,
    siblings: Vec<Sibling>,
}

#[derive(Deserialize)]
struct Sibling {
    rfilename: String,
}

impl Repository {
    /// Takes `OWNER/NAME` or `OWNER/NAME@REVISION`.
    pub fn open(name: &str) -> Result<Self> {
        let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
        if id.split('/').count() > 2 || !is_plain(id) || !is_plain(revision) {
            let error = Diagnostic::new(format!("there is no file or folder {name}"));
            return Err(error.hint("a model on the hub is named OWNER/NAME or OWNER/NAME@REVISION"));
        }
        let folder = settings::cache().join(format!("models--{}", id.replace('/', "--")));
        if settings::is_offline() {
            let message = format!("there is no folder {name}, and {} lacks it", folder.display());
            let error = Diagnostic::new(message).hint("unset HF_HUB_OFFLINE to download it");
            return Self::cached(folder, revision).ok_or(error);
        }
        let (endpoint, client) = (settings::endpoint(), Client::new());
        let url = format!("{endpoint}/api/models/{id}/revision/{}", revision.replace('/', "%2F"));
        let unread = format!("there is no folder {name}, and {url} cannot be read");
        let Commit { sha, siblings } = match client.json(&url) {
            Ok(commit) => commit,
            Err(fault @ Fault::Refused(_)) => return Err(fault.explain(&unread)),
            Err(fault) => {
                let cached =
                    Self::cached(folder, revision).ok_or_else(|| fault.explain(&unread))?;
                return Ok(Self {
                    outage: Some(fault.explain("the hub is out of reach").message),
                    ..cached
                });
            }
        };
        if !is_plain(&sha) {
            return Err(Diagnostic::new(format!("{url} names no commit")));
        }
        if sha != revision {
            // A cache that cannot be written may still have the files.
            note_commit(&folder.join("refs").join(revision), &sha).ok();
        }
        let url = format!("{endpoint}/{id}/resolve/{sha}");
        let listing = siblings.into_iter().map(|sibling| sibling.rfilename).collect();
        Ok(Self { client: Some(client), url, folder, commit: sha, listing, outage: None })
    }

    /// The revision as the hub last had it.
    fn cached(folder: PathBuf, revision: &str) -> Option<Self> {
        let noted = fs::read_to_string(folder.join("refs").join(revision));
        let commit = noted.as_deref().unwrap_or(revision).trim().to_owned();
        let listing = companions::listing(&folder.join("snapshots").join(&commit)).ok()?;
        Some(Self { client: None, url: String::new(), folder, commit, listing, outage: None })
    }

    /// Downloads the file, unless the cache has it.
    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join("snapshots").join(&self.commit).join(name);
        let Some(client) = self.client.as_ref().filter(|_| !path.exists()) else { return Ok(path) };
        // A commit's files never change, so a later import can go on with this part.
        let part = self.folder.join(format!(
            "blobs/{}-{}.incomplete",
            self.commit,
            name.replace('/', "--")
        ));
        let file =
            in_new_folder(&part, |part| File::options().append(true).create(true).open(part));
        let file = file.map_err(cannot("download", &path))?;
        // Some network file systems have no locks.
        file.lock().ok();
        // Another import may have held the lock to fetch the same file.
        if !path.exists() {
            let url = format!("{}/{name}", self.url);
            client
                .download(&url, name, &file)
                .map_err(|it| it.explain(&format!("cannot fetch {url}")))?;
            file.sync_all()
                .and_then(|()| in_new_folder(&path, |to| fs::rename(&part, to)))
                .map_err(cannot("download", &path))?;
        }
        Ok(path)
    }
}

/// It is how a client without a network finds the snapshot.
fn note_commit(path: &Path, commit: &str) -> io::Result<()> {
    in_new_folder(path, |path| {
        let create = |name: &Path| File::create_new(name);
        let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
        file.write_all(commit.as_bytes())?;
        Ok(file.persist(path).map(drop)?)
    })
}

pub fn is_plain(name: &str) -> bool {
    name.split('/').all(|part| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.chars().all(|each| each.is_ascii_alphanumeric() || "-_.".contains(each))
    })
}
