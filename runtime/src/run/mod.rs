//! The directory that a run fills. Only process 0 writes to it, but for the records of health.

mod identity;
pub(crate) mod lease;
mod logs;
mod ownership;
mod records;
mod room;
mod tensorboard;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{self, Path, PathBuf};

pub(crate) use identity::checkpoints_of;
pub use identity::{Storage, has_saved, is_run};
use logs::Logs;
pub use logs::note;
use palmc_ir::manifest::Compiled;
pub use records::{Event, HeldOutRecord, StepRecord};

use crate::checkpoint::{self, Location};
use crate::files::{self, UNFINISHED, if_found};
use crate::launch::Process;
use crate::recipe::{Differences, Recipe};
use crate::{directory, health, weights};

/// The compiled directory, inside a run directory.
pub const PROGRAM: &str = "program";
const LOCK: &str = "lock";
const RECIPE: &str = "recipe.json";
const RENDEZVOUS: &str = "rendezvous";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} already holds files, and is not a run; name a new run directory with `-o`")]
    Occupied(String),
    #[error(
        "{0} holds weights but no optimizer state, so it cannot be resumed; to start from those \
         weights, give it to `--from`, and name a new run directory with `-o`"
    )]
    OnlyWeights(String),
    #[error("another job is training in {0}; stop it, or name another directory with `-o`")]
    Busy(String),
    #[error(
        "another job, in {run}, is keeping its checkpoints in {location}; stop it, or name another \
         place with `--checkpoints`"
    )]
    InUse { location: String, run: String },
    #[error(
        "{location} is where the run in {run} keeps its checkpoints; name another place with \
         `--checkpoints`, or go on with that run with `-o {run}`"
    )]
    OtherRun { location: String, run: String },
    #[error(
        "{location} has the checkpoints of the run in {run}, from which this one differs:\
         {differences}\nName another place with `--checkpoints`. To go on from these all the same, \
         delete {location}/{}.",
        checkpoint::CLAIMS
    )]
    OtherTraining { location: String, run: String, differences: Differences },
    #[error(
        "{} is in format {format}, from a newer palmc; this one reads format {}",
        path.display(), identity::FORMAT
    )]
    Newer { path: PathBuf, format: u64 },
    #[error(
        "{what} will take {needed}, and the disk of {} has {free} free; make room, or name another \
         place with `-o` or `--checkpoints`",
        path.display()
    )]
    NoRoom { what: &'static str, needed: String, free: String, path: PathBuf },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Directory(#[from] directory::Error),
}

/// A run directory, which is made or changed only when there is something to put in it.
pub struct Run<'a> {
    path: &'a Path,
    compiled: &'a Compiled,
    /// The source and whatever else lets it stand alone, by relative path.
    files: Vec<(PathBuf, Vec<u8>)>,
    discarded: Vec<PathBuf>,
    process: Process,
    storage: Storage,
    /// What the directory said when it was opened, if it was a run.
    earlier_storage: Option<Storage>,
    /// The system releases it however the process ends.
    lock: Option<File>,
    is_claimed: bool,
    logs: Option<Logs>,
}

impl<'a> Run<'a> {
    /// Checks that the directory is new or a run, that no job has it, and that it can be written.
    /// With no `storage`, checkpoints stay where they are, or else go into the directory.
    pub fn open(
        path: &'a Path,
        compiled: &'a Compiled,
        files: Vec<(PathBuf, Vec<u8>)>,
        storage: Option<Storage>,
        process: Process,
    ) -> Result<Self, Error> {
        let absolute = path::absolute(path).map_err(failed(path))?;
        // Before any write, so that a folder which is refused stays untouched, and may be read-only.
        let earlier_storage = if absolute.is_dir() { earlier_run(path, &absolute)? } else { None };
        let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
        tempfile::tempfile_in(nearest).map_err(failed(path))?;
        let storage = storage.or(earlier_storage.clone()).unwrap_or(Storage::inside(&absolute));
        room::check(&absolute, storage.0.as_ref(), &compiled.manifest, earlier_storage.is_none())?;
        let is_needed_now =
            earlier_storage.is_some() || process.count > 1 || path.join(LOCK).exists();
        let lock = (process.rank == 0 && is_needed_now).then(|| lock(path)).transpose()?;
        let (is_claimed, logs) = (false, None);
        Ok(Self {
            path,
            compiled,
            files,
            discarded: Vec::new(),
            process,
            storage,
            earlier_storage,
            lock,
            is_claimed,
            logs,
        })
    }

    /// Names files of an earlier job that this one removes, as it stores its own.
    pub fn discard(&mut self, names: impl IntoIterator<Item = PathBuf>) {
        self.discarded.extend(names);
    }

    /// Has the directory record what this job does, along with its program.
    pub(crate) fn describe(&mut self, recipe: &Recipe) {
        self.files.push((RECIPE.into(), format!("{:#}\n", serde_json::json!(recipe)).into()));
    }

    /// That of the last job which trained here.
    pub fn earlier_recipe(&self) -> Option<Recipe> {
        Recipe::from_json(&fs::read(self.path.join(RECIPE)).ok()?).ok()
    }

    /// The stamp of the lock, if this job has it and the file system keeps others from having it too.
    fn held_lock(&self) -> Option<String> {
        self.lock.as_ref()?.try_lock().ok()?;
        files::stamp(&self.path.join(LOCK))
    }

    fn lock(&mut self) -> Result<(), Error> {
        if self.lock.is_none() {
            self.lock = Some(lock(self.path)?);
        }
        Ok(())
    }

    /// If the directory was moved or deleted, makes a whole run in its place for what is saved next.
    pub(crate) fn restore(&mut self) -> Result<(), Error> {
        if !self.is_claimed || is_run(self.path) {
            return Ok(());
        }
        (self.is_claimed, self.earlier_storage) = (false, None);
        self.lock.take_if(|_| !self.path.join(LOCK).exists());
        self.claim().and_then(|()| self.store_program())
    }

    pub(crate) fn path(&self) -> &'a Path {
        self.path
    }

    pub(crate) fn compiled(&self) -> &'a Compiled {
        self.compiled
    }

    /// Whether a step has been recorded, or was about to be.
    pub(crate) fn has_logs(&self) -> bool {
        self.logs.is_some()
    }

    pub(crate) fn process(&self) -> &Process {
        &self.process
    }

    /// Where the processes of a job find each other.
    pub(crate) fn rendezvous(&self) -> PathBuf {
        self.path.join(RENDEZVOUS)
    }

    pub(crate) fn checkpoints(&self) -> Option<&Location> {
        self.storage.0.as_ref()
    }

    /// Where the checkpoints went until now, if that was elsewhere.
    pub(crate) fn former_checkpoints(&self) -> Option<&Location> {
        self.earlier_storage.as_ref().filter(|&earlier| *earlier != self.storage)?.0.as_ref()
    }

    /// The step that an earlier job last saved, and where it kept its checkpoints.
    pub(crate) fn last_saved(&self) -> Option<(u64, &Location)> {
        logs::last_saved(self.path).zip(self.earlier_storage.as_ref()?.0.as_ref())
    }

    /// Makes the directory ready for the step after this one, and sets later steps' records aside.
    pub(crate) fn continue_after(&mut self, step: u64) -> Result<(), Error> {
        if self.process.rank > 0 {
            return Ok(());
        }
        if self.logs.is_none() {
            self.claim()?;
            self.store_program()?;
        }
        self.logs = Some(Logs::open(self.path, step)?);
        Ok(())
    }

    /// `start` goes before the first step's.
    pub(crate) fn record(
        &mut self,
        record: &StepRecord,
        start: Option<&HeldOutRecord>,
    ) -> Result<(), Error> {
        self.prepare(record.step - 1)?;
        let Some(logs) = &mut self.logs else { return Ok(()) };
        if let Some(held_out) = start.filter(|_| record.step == 1) {
            logs.record(0, &records::StartRecord { step: 0, held_out }, &[])?;
        }
        logs.record(record.step, record, &record.expert_load)
    }

    /// As [`Self::continue_after`], unless that has been done.
    pub(crate) fn prepare(&mut self, step: u64) -> Result<(), Error> {
        if self.logs.is_none() { self.continue_after(step) } else { Ok(()) }
    }

    pub(crate) fn note(&mut self, event: &Event) -> Result<(), Error> {
        if self.process.rank > 0 {
            return Ok(());
        }
        self.claim()?;
        logs::note(self.path, event)
    }

    fn claim(&mut self) -> Result<(), Error> {
        if self.is_claimed {
            return Ok(());
        }
        self.lock()?;
        let absolute = path::absolute(self.path).map_err(failed(self.path))?;
        if identity::read(&absolute)? != self.earlier_storage {
            // Another job has come and gone while this one compiled.
            return Err(Error::Busy(self.path.display().to_string()));
        }
        let names = files::names(self.path).map_err(failed(self.path))?;
        for path in names.iter().filter(|name| is_unfinished(name)).map(|it| self.path.join(it)) {
            files::remove(&path).map_err(failed(&path))?;
        }
        if self.earlier_storage.as_ref() != Some(&self.storage) {
            identity::write(&absolute, &self.storage)?;
        }
        self.is_claimed = true;
        Ok(())
    }

    /// What is unchanged is left alone, because the job may have been started from it.
    fn store_program(&self) -> Result<(), Error> {
        let program = self.path.join(PROGRAM);
        let stored = directory::read(&program).ok().map(|it| directory::fingerprint(&it));
        if stored != Some(directory::fingerprint(self.compiled)) {
            let staged = self.path.join(format!("{UNFINISHED}{PROGRAM}"));
            directory::write(self.compiled, &staged)?;
            files::remove(&program)
                .and_then(|()| fs::rename(staged, &program))
                .map_err(failed(&program))?;
        }
        for (name, contents) in &self.files {
            let path = self.path.join(name);
            if if_found(fs::read(&path)).map_err(failed(&path))?.as_ref() != Some(contents) {
                files::write(&path, &[contents]).map_err(failed(&path))?;
            }
        }
        for path in self.discarded.iter().map(|name| self.path.join(name)) {
            files::remove(&path).map_err(failed(&path))?;
        }
        Ok(())
    }
}

/// Where the run in a folder keeps its checkpoints. A folder with no run must hold no one's files.
fn earlier_run(path: &Path, absolute: &Path) -> Result<Option<Storage>, Error> {
    let storage = identity::read(absolute)?;
    let is_ours = |name: &String| {
        [LOCK, RENDEZVOUS, health::FOLDER].contains(&&**name) || is_unfinished(name)
    };
    if storage.is_some() || files::names(path).map_err(failed(path))?.iter().all(is_ours) {
        return Ok(storage);
    }
    let has_weights = path.join(weights::FILE).exists();
    let refusal = if has_weights { Error::OnlyWeights } else { Error::Occupied };
    Err(refusal(path.display().to_string()))
}

fn is_unfinished(name: &str) -> bool {
    name.starts_with(UNFINISHED)
}

fn lock(folder: &Path) -> Result<File, Error> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| File::options().append(true).create(true).open(folder.join(LOCK)))
        .map_err(failed(folder))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::Busy(folder.display().to_string())),
        // Some network file systems have no locks, which is no reason not to train.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

fn failed(path: &Path) -> impl Fn(io::Error) -> Error {
    |cause| Error::Write { path: path.to_owned(), cause }
}
