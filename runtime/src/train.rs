//! The training loop, and the run directory that it fills.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use palmc_data::{self as data, Data};
use palmc_ir::manifest::Compiled;
use serde::{Serialize, Serializer};

use crate::validate::validate;
use crate::weights::Source;
use crate::{Backend, Session, backend, directory, session, weights};

pub const METRICS: &str = "metrics.jsonl";
/// The compiled directory, inside a run directory.
pub const PROGRAM: &str = "program";

pub struct Options<'a> {
    /// Files and folders, or `random`.
    pub data: &'a [PathBuf],
    pub steps: u64,
    pub seed: u32,
    /// The run directory, which must be new or empty.
    pub run: &'a Path,
    /// A run directory or a safetensors file, whose weights replace the initial ones.
    pub from: Option<&'a Path>,
}

pub enum Progress<'a> {
    /// The data has been read and the backend opened; the backend's compile comes next.
    Compiling(&'a Data),
    Step(&'a StepRecord),
}

/// A line of `metrics.jsonl`.
#[derive(Clone, Debug, Serialize)]
pub struct StepRecord {
    pub step: u64,
    pub loss: f32,
    pub grad_norm: f32,
    /// Since the step before ended.
    pub seconds: f64,
    pub tokens_per_second: f64,
    #[serde(flatten, serialize_with = "model_metrics")]
    pub metrics: Vec<(String, f32)>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// Fewer than asked for, if the run was stopped.
    pub steps: u64,
    /// That of the last step.
    pub loss: Option<f32>,
    /// Of the steps alone.
    pub seconds: f64,
    pub tokens_per_second: f64,
    /// Absent if the run was stopped before its first step, in which case it wrote nothing.
    pub weights: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{0} already holds files; name a new run directory with `-o`, and add `--from {0}` to \
         start from the weights of a run that is there"
    )]
    Occupied(String),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error(
        "the {what} is {value} at step {step}, so the run has stopped and saved no weights; a \
         lower learning rate or gradient clipping may help"
    )]
    NotFinite { what: &'static str, value: f32, step: u64 },
    #[error(transparent)]
    Backend(#[from] backend::Error),
    #[error(transparent)]
    Data(#[from] data::Error),
    #[error(transparent)]
    Directory(#[from] directory::Error),
    #[error(transparent)]
    Session(#[from] crate::Error),
}

/// Trains, and saves the weights. Once `stop` is set, only the steps already queued are run.
pub fn train(
    compiled: &Compiled,
    options: &Options,
    stop: &AtomicBool,
    mut progress: impl FnMut(Progress),
) -> Result<Summary, Error> {
    let manifest = &compiled.manifest;
    let mut run = RunDirectory::new(options.run, compiled)?;
    validate(manifest).map_err(crate::Error::from)?;
    let data = Data::open(options.data, crate::batch_shape(manifest), options.seed)?;
    let start = options.from.map(|source| weights::open(source)).transpose()?;
    start.iter().try_for_each(|start| start.check(&manifest.params))?;
    let backend = Backend::open(manifest)?;
    progress(Progress::Compiling(&data));
    let mut session = Session::new(&backend, compiled, options.seed)?;
    if let Some(params) = start {
        session.load_params(&params)?;
    }

    let begin = |session: &mut Session, step| {
        let wanted = step <= options.steps && !stop.load(Ordering::Relaxed);
        wanted.then(|| session.begin_step(step, &data.batch(step))).transpose()
    };
    let tokens = (manifest.batch * manifest.seq) as f64;
    let mut summary = Summary::default();
    let mut last_end = Instant::now();
    let mut queued = begin(&mut session, 1)?;
    while let Some(running) = queued {
        let step = summary.steps + 1;
        // With the next step queued first, the devices never wait for the host.
        queued = begin(&mut session, step + 1)?;
        let session::StepOutput { loss, grad_norm, metrics, .. } = session.finish_step(running)?;
        let seconds = std::mem::replace(&mut last_end, Instant::now()).elapsed().as_secs_f64();
        for (what, value) in [("loss", loss), ("gradient's norm", grad_norm)] {
            if !value.is_finite() {
                return Err(Error::NotFinite { what, value, step });
            }
        }
        let tokens_per_second = tokens / seconds;
        let record = StepRecord { step, loss, grad_norm, seconds, tokens_per_second, metrics };
        run.record(&record)?;
        progress(Progress::Step(&record));
        (summary.steps, summary.loss) = (step, Some(loss));
        summary.seconds += seconds;
        summary.tokens_per_second = step as f64 * tokens / summary.seconds;
    }

    if summary.steps > 0 || options.steps == 0 {
        run.open()?;
        let path = options.run.join(weights::FILE);
        weights::save(&session, summary.steps, &path)?;
        summary.weights = Some(path);
    }
    Ok(summary)
}

/// A run directory, which is made only when there is something to put in it.
struct RunDirectory<'a> {
    path: &'a Path,
    compiled: &'a Compiled,
    metrics: Option<File>,
}

impl<'a> RunDirectory<'a> {
    /// Checks that the directory is free and can be written, without touching it.
    fn new(path: &'a Path, compiled: &'a Compiled) -> Result<Self, Error> {
        let failed = |cause| Error::Write { path: path.to_owned(), cause };
        if path.is_dir() && fs::read_dir(path).map_err(failed)?.next().is_some() {
            return Err(Error::Occupied(path.display().to_string()));
        }
        let absolute = path::absolute(path).map_err(failed)?;
        let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
        tempfile::tempfile_in(nearest).map_err(failed)?;
        Ok(Self { path, compiled, metrics: None })
    }

    fn open(&mut self) -> Result<&File, Error> {
        let metrics = match self.metrics.take() {
            Some(metrics) => metrics,
            None => self.create()?,
        };
        Ok(self.metrics.insert(metrics))
    }

    fn create(&self) -> Result<File, Error> {
        let metrics = fs::create_dir_all(self.path)
            .and_then(|()| File::create_new(self.path.join(METRICS)))
            .map_err(|cause| match cause.kind() {
                // Another run got there while this one compiled.
                io::ErrorKind::AlreadyExists => Error::Occupied(self.path.display().to_string()),
                _ => Error::Write { path: self.path.to_owned(), cause },
            })?;
        directory::write(self.compiled, &self.path.join(PROGRAM))?;
        Ok(metrics)
    }

    fn record(&mut self, record: &StepRecord) -> Result<(), Error> {
        let mut file = self.open()?;
        // One unbuffered write, so that a reader sees whole lines as they come.
        serde_json::to_string(record)
            .map_err(io::Error::from)
            .and_then(|line| file.write_all((line + "\n").as_bytes()))
            .map_err(|cause| Error::Write { path: self.path.join(METRICS), cause })
    }
}

/// A metric that has the name of one of the record's own keys is written as `model.NAME`.
fn model_metrics<S: Serializer>(metrics: &[(String, f32)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(metrics.iter().map(|(name, value)| match name.as_str() {
        "step" | "seconds" | "tokens_per_second" => (format!("model.{name}"), value),
        _ => (name.clone(), value),
    }))
}
