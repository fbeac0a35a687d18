//! Where a model's files come from: a folder, or a repository of the hub.

use std::env;
use std::fs::{self, File};
use std::io::{IsTerminal, stderr};
use std::path::{Path, PathBuf};

use hf_hub::api::sync::{ApiBuilder, ApiError, ApiRepo};
use hf_hub::{Cache, Repo, RepoType};
use palmc_ir::Diagnostic;

use crate::{Result, cannot};

const RETRIES: usize = 3;

pub struct Source {
    /// For messages.
    pub name: String,
    /// The files at its top level, at least.
    pub listing: Vec<String>,
    folder: PathBuf,
    /// It downloads into `folder`.
    hub: Option<ApiRepo>,
}

impl Source {
    pub fn folder(folder: &Path) -> Result<Self> {
        let entries = fs::read_dir(folder).map_err(cannot("read", folder))?;
        let listing = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let name = folder.display().to_string();
        Ok(Self { name, listing: listing.collect(), folder: folder.to_owned(), hub: None })
    }

    /// `OWNER/NAME`, or `OWNER/NAME@REVISION`.
    pub fn hub(name: &str) -> Result<Self> {
        let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
        if id.split('/').count() > 2 || !is_plain(id) || !is_plain(revision) {
            let error = Diagnostic::new(format!("there is no file or folder {name}"));
            return Err(error.hint("a model on the hub is named OWNER/NAME or OWNER/NAME@REVISION"));
        }
        let failed = |error| {
            let error = explain(error);
            let message =
                format!("{name} is not a folder, and cannot be fetched: {}", error.message);
            Diagnostic { message, ..error }
        };
        let cache =
            variable("HF_HUB_CACHE").map_or_else(Cache::from_env, |it| Cache::new(it.into()));
        let cache = std::path::absolute(cache.path()).map_err(cannot("use", cache.path()))?;
        let api = ApiBuilder::from_env()
            .with_cache_dir(cache.clone())
            .with_token(variable("HF_TOKEN").or_else(|| Cache::from_env().token()))
            .with_progress(stderr().is_terminal())
            .with_retries(RETRIES)
            .build()
            .map_err(failed)?;
        let repo =
            |revision: &str| Repo::with_revision(id.into(), RepoType::Model, revision.into());
        // All files come from one commit, even if the branch moves meanwhile.
        let info = api.repo(repo(revision)).info().map_err(failed)?;
        Ok(Self {
            name: name.to_owned(),
            listing: info.siblings.into_iter().map(|sibling| sibling.rfilename).collect(),
            folder: cache.join(repo(revision).folder_name()).join("snapshots").join(&info.sha),
            hub: Some(api.repo(repo(&info.sha))),
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.listing.iter().any(|listed| listed == name)
    }

    /// Downloads the file, unless the cache has it.
    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        let Some(hub) = &self.hub else { return Ok(path) };
        // The client would give up after a few seconds, if another palmc were downloading it.
        let _turn = fs::create_dir_all(&self.folder)
            .and_then(|()| File::open(&self.folder))
            .and_then(|folder| folder.lock().map(|()| folder))
            .map_err(cannot("use", &self.folder))?;
        if path.exists() {
            return Ok(path);
        }
        hub.download(name).map_err(|error| {
            let error = explain(error);
            let message = format!("cannot fetch {name} of {}: {}", self.name, error.message);
            Diagnostic { message, ..error }
        })
    }
}

fn is_plain(name: &str) -> bool {
    name.split('/').all(|part| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.chars().all(|each| each.is_ascii_alphanumeric() || "-_.".contains(each))
    })
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

fn explain(error: ApiError) -> Diagnostic {
    match error {
        ApiError::TooManyRetries(last) => explain(*last),
        ApiError::RequestError(error) => match *error {
            ureq::Error::Status(status @ (401 | 403 | 404), _) => {
                Diagnostic::new(format!("the hub answers {status}"))
                    .hint("check the name; a private or gated model needs HF_TOKEN")
            }
            other => crate::plain(other),
        },
        other => crate::plain(other),
    }
}
