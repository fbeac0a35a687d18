//! The directory that a run fills.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use palmc_ir::manifest::Compiled;
use serde::{Serialize, Serializer};

use crate::directory;
use crate::tensorboard::Events;

pub const METRICS: &str = "metrics.jsonl";
/// The compiled directory, inside a run directory.
pub const PROGRAM: &str = "program";
pub const TENSORBOARD: &str = "tensorboard";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{0} already holds files; name a new run directory with `-o`, and add `--from {0}` to \
         start from the weights of a run that is there"
    )]
    Occupied(String),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Directory(#[from] directory::Error),
}

/// A line of `metrics.jsonl`.
#[derive(Clone, Debug, Serialize)]
pub struct StepRecord {
    pub step: u64,
    pub loss: f32,
    pub grad_norm: f32,
    /// Since the step before ended, without any evaluation.
    pub seconds: f64,
    pub tokens_per_second: f64,
    #[serde(flatten)]
    pub held_out: Option<HeldOutRecord>,
    #[serde(flatten, serialize_with = "model_metrics")]
    pub metrics: Vec<(String, f32)>,
}

/// Of the weights after the step.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct HeldOutRecord {
    pub eval_loss: f32,
    pub eval_perplexity: f32,
}

/// A run directory, which is made only when there is something to put in it.
pub struct Run<'a> {
    path: &'a Path,
    compiled: &'a Compiled,
    /// The source and whatever else lets it stand alone, by relative path.
    files: Vec<(PathBuf, Vec<u8>)>,
    logs: Option<(File, Events)>,
}

impl<'a> Run<'a> {
    /// Checks that the directory is free and can be written, without touching it.
    pub fn new(
        path: &'a Path,
        compiled: &'a Compiled,
        files: Vec<(PathBuf, Vec<u8>)>,
    ) -> Result<Self, Error> {
        if path.is_dir() && fs::read_dir(path).map_err(failed(path))?.next().is_some() {
            return Err(Error::Occupied(path.display().to_string()));
        }
        let absolute = path::absolute(path).map_err(failed(path))?;
        let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
        tempfile::tempfile_in(nearest).map_err(failed(path))?;
        Ok(Self { path, compiled, files, logs: None })
    }

    pub(crate) fn compiled(&self) -> &'a Compiled {
        self.compiled
    }

    /// The path of a file in the directory, which then exists.
    pub(crate) fn file(&mut self, name: &str) -> Result<PathBuf, Error> {
        self.logs()?;
        Ok(self.path.join(name))
    }

    pub(crate) fn record(&mut self, record: &StepRecord) -> Result<(), Error> {
        let path = self.path;
        let (metrics, events) = self.logs()?;
        let line = serde_json::to_string(record).map_err(io::Error::from);
        // One unbuffered write, so that a reader sees whole lines as they come.
        line.and_then(|line| metrics.write_all((line + "\n").as_bytes()))
            .map_err(failed(&path.join(METRICS)))?;
        let fields = serde_json::json!(record);
        let fields = fields.as_object().into_iter().flatten().filter(|(name, _)| *name != "step");
        let scalars: Vec<_> = fields
            .map(|(name, it)| (name.as_str(), it.as_f64().unwrap_or(f64::NAN) as f32))
            .collect();
        events.scalars(record.step, &scalars).map_err(failed(&path.join(TENSORBOARD)))
    }

    fn logs(&mut self) -> Result<&mut (File, Events), Error> {
        let logs = match self.logs.take() {
            Some(logs) => logs,
            None => self.create()?,
        };
        Ok(self.logs.insert(logs))
    }

    fn create(&self) -> Result<(File, Events), Error> {
        let metrics = fs::create_dir_all(self.path)
            .and_then(|()| File::create_new(self.path.join(METRICS)))
            .map_err(|cause| match cause.kind() {
                // Another run got there while this one compiled.
                io::ErrorKind::AlreadyExists => Error::Occupied(self.path.display().to_string()),
                _ => failed(self.path)(cause),
            })?;
        directory::write(self.compiled, &self.path.join(PROGRAM))?;
        for (name, contents) in &self.files {
            let path = self.path.join(name);
            fs::create_dir_all(path.parent().unwrap_or(self.path))
                .and_then(|()| fs::write(&path, contents))
                .map_err(failed(&path))?;
        }
        let folder = self.path.join(TENSORBOARD);
        let events = fs::create_dir(&folder).and_then(|()| Events::create(&folder));
        Ok((metrics, events.map_err(failed(&folder))?))
    }
}

fn failed(path: &Path) -> impl Fn(io::Error) -> Error {
    |cause| Error::Write { path: path.to_owned(), cause }
}

/// A metric that has the name of one of the record's own keys is written as `model.NAME`.
fn model_metrics<S: Serializer>(metrics: &[(String, f32)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(metrics.iter().map(|(name, value)| match name.as_str() {
        "step" | "seconds" | "tokens_per_second" | "eval_loss" | "eval_perplexity" => {
            (format!("model.{name}"), value)
        }
        _ => (name.clone(), value),
    }))
}
