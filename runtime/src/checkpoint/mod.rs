//! Checkpoints: the declared tensors and a run's progress, in a form that opens on any mesh.
//!
//! ```text
//! .claims/00000002.json                           which job may change what follows
//! step-00000100/index.json                        written last
//! step-00000100/save-ID/00003-000.safetensors     the first file of process 3
//! step-00000100/save-ID/parts/00003.json          what it wrote, for process 0 to put in the index
//! ```
//!
//! Each save has its own `ID`, so saving a step again never touches the files that its index names.

mod claim;
mod index;
mod load;
mod save;
mod store;

use std::io;
use std::path::Path;
use std::sync::Arc;

pub(crate) use claim::{CLAIMS, Claim, Holder};
use itertools::Itertools;
pub use load::{Checkpoint, Weights};
use rayon::{ThreadPool, ThreadPoolBuilder};
pub(crate) use save::{Save, Snapshot};
pub use store::Location;
use store::Store;

use crate::Mismatch;
use crate::files::UNFINISHED;
use crate::versioned::Unreadable;

pub const INDEX: &str = "index.json";
const STEP_PREFIX: &str = "step-";
const SAVE_PREFIX: &str = "save-";

/// The most that one checksum covers, and so the least that is read: 16 MiB.
const PIECE_ELEMENTS: u64 = 1 << 22;
/// How many files are written, or pieces read, at once.
const WORKERS: usize = 8;

/// An f32, which is only ever moved.
type Element = [u8; 4];

/// Whether a local folder is a checkpoint, whole or still being written.
pub fn is_folder_of_one(folder: &Path) -> bool {
    let starts = |path: &Path, prefix| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
    };
    let entries = || folder.read_dir().into_iter().flatten().flatten();
    starts(folder, STEP_PREFIX) && entries().any(|entry| starts(&entry.path(), SAVE_PREFIX))
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("checkpoints cannot be kept at this address: {0}")]
    Address(&'static str),
    #[error("cannot {action} {path}: {cause}")]
    Store { action: &'static str, path: String, cause: io::Error },
    #[error("{path} is damaged: {reason}")]
    Damaged { path: String, reason: String },
    #[error(
        "{path} is in format {format}, from a newer palmc; this one reads up to format {known}"
    )]
    Newer { path: String, format: u64, known: u64 },
    #[error("another job, in {run}, has taken {location} for its checkpoints")]
    Taken { location: String, run: String },
    #[error(
        "the checkpoint {path} is of another model or optimizer:\n{mismatch}\nTo start a new run, \
         name another directory with `-o`."
    )]
    OtherModel { path: String, mismatch: Mismatch },
    #[error("another process could not write its part")]
    Abandoned,
    #[error(transparent)]
    Pjrt(#[from] crate::pjrt::Error),
}

impl Error {
    fn is_lack_of_room(&self) -> bool {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        matches!(self, Self::Store { cause, .. } if [StorageFull, QuotaExceeded].contains(&cause.kind()))
    }
}

/// The checkpoints of one run.
#[derive(Clone)]
pub struct Checkpoints {
    location: Location,
    store: Arc<dyn Store>,
    workers: Arc<ThreadPool>,
    /// Process 0 has one. The others touch only files of their own save.
    claim: Option<Arc<Claim>>,
}

impl Checkpoints {
    /// Writes nothing.
    pub fn open(location: &Location) -> Result<Self, Error> {
        let failed = |cause| Error::Store { action: "open", path: location.to_string(), cause };
        let store = location.open().map_err(failed)?.into();
        let workers = ThreadPoolBuilder::new().num_threads(WORKERS).build();
        let workers = workers.map_err(io::Error::other).map_err(failed)?.into();
        Ok(Self { location: location.clone(), store, workers, claim: None })
    }

    /// From now on, nothing is committed or removed unless the claim holds.
    pub(crate) fn guard(&mut self, claim: Arc<Claim>) {
        self.claim = Some(claim);
    }

    /// The error to end with, once another job is known to have the location.
    pub(crate) fn loss(&self) -> Option<Error> {
        self.claim.as_ref()?.loss()
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    /// The steps that have a checkpoint, oldest first.
    pub fn steps(&self) -> Result<Vec<u64>, Error> {
        let mut committed = Vec::new();
        for step in self.begun()? {
            if self.list(&folder(step))?.iter().any(|name| name == INDEX) {
                committed.push(step);
            }
        }
        Ok(committed)
    }

    pub fn read(&self, step: u64) -> Result<Checkpoint, Error> {
        Checkpoint::open(self, format!("{}/", folder(step)))
    }

    /// The checkpoint whose own folder was opened.
    pub fn read_alone(&self) -> Result<Checkpoint, Error> {
        Checkpoint::open(self, String::new())
    }

    /// Where that of a step is, for messages.
    pub fn path(&self, step: u64) -> String {
        self.shown(&folder(step))
    }

    /// Removes the checkpoints and the unfinished saves of some steps, newest first.
    pub(crate) fn remove(&self, is_unwanted: impl Fn(u64) -> bool) -> Result<(), Error> {
        for step in self.begun()?.into_iter().rev().filter(|&step| is_unwanted(step)) {
            let folder = folder(step);
            // A folder of this name that holds no save is somebody else's.
            let names = self.list(&folder)?;
            if names.iter().any(|name| name.starts_with(SAVE_PREFIX)) {
                // One that is not there may be by the time the request arrives.
                if names.iter().any(|name| name == INDEX) {
                    self.remove_one(&format!("{folder}/{INDEX}"))?;
                }
                self.remove_saves(step, None)?;
            }
            if self.list(&folder)?.is_empty() {
                self.store.remove_if_empty(&folder).map_err(self.failed("remove", &folder))?;
            }
        }
        Ok(())
    }

    fn remove_saves(&self, step: u64, except: Option<&str>) -> Result<(), Error> {
        let is_ours = |name: &str| name.starts_with(SAVE_PREFIX) || name.starts_with(UNFINISHED);
        let names = self.list(&folder(step))?;
        let mut unwanted = names.iter().filter(|name| is_ours(name) && except != Some(name));
        unwanted.try_for_each(|name| self.remove_one(&format!("{}/{name}", folder(step))))
    }

    fn begun(&self) -> Result<Vec<u64>, Error> {
        let step = |name: &String| {
            name.strip_prefix(STEP_PREFIX)?.parse().ok().filter(|&step| folder(step) == *name)
        };
        Ok(self.list("")?.iter().filter_map(step).sorted().collect())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Error> {
        self.store.list(folder).map_err(self.failed("list", folder))
    }

    /// The name must have been listed before: a later job's files then cannot be among those removed.
    fn remove_one(&self, name: &str) -> Result<(), Error> {
        self.confirm()?;
        self.store.remove(name).map_err(self.failed("remove", name))
    }

    fn confirm(&self) -> Result<(), Error> {
        self.claim.iter().try_for_each(|claim| claim.confirm())
    }

    fn unreadable(&self, name: &str) -> impl FnOnce(Unreadable) -> Error + use<> {
        let path = self.shown(name);
        move |cause| match cause {
            Unreadable::Newer { format, known } => Error::Newer { path, format, known },
            Unreadable::Damaged(reason) => Error::Damaged { path, reason },
        }
    }

    fn failed(&self, action: &'static str, name: &str) -> impl Fn(io::Error) -> Error {
        move |cause| Error::Store { action, path: self.shown(name), cause }
    }

    fn shown(&self, name: &str) -> String {
        format!("{}/{name}", self.location).trim_end_matches('/').to_owned()
    }
}

fn folder(step: u64) -> String {
    format!("{STEP_PREFIX}{step:08}")
}
