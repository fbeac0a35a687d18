//! Training: it starts or resumes a run, keeps it saved, and takes it past spikes.

mod batches;
mod checkup;
mod head_start;
mod held_out;
mod history;
mod journal;
mod retention;
mod saver;
mod steps;
mod team;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

pub use head_start::HeadStart;
pub use held_out::HeldOut;
use palmc_data::Data;

use crate::health::Watchdog;
use crate::recipe::Recipe;
use crate::run::{self, Event, HeldOutRecord, Run, StepRecord};
use crate::weights::Source;
use crate::{backend, checkpoint, size_text};

pub struct Options<'a> {
    pub data: &'a Data,
    pub recipe: &'a Recipe,
    pub held_out: Option<HeldOut<'a>>,
    /// The step to end at.
    pub steps: u64,
    pub seed: u32,
    /// Weights that replace the initial ones, if the run has no checkpoint.
    pub from: Option<&'a dyn Source>,
    /// Where the bases of the run's checkpoints now lie.
    pub bases: &'a [PathBuf],
    pub save_every: u64,
    /// How many of the latest checkpoints are kept, beside those for a rollback.
    pub keep: usize,
    /// For a job of several processes that stalls.
    pub watchdog: Option<Watchdog>,
}

/// Is told of a run's course.
pub trait Observer {
    fn step(&mut self, record: &StepRecord);
    fn event(&mut self, event: &Event);
    /// The figures of the weights that the run starts from.
    fn start(&mut self, _held_out: &HeldOutRecord) {}
    /// What holds the job up before it starts.
    fn delay(&mut self, _cause: &str) {}
    /// What the job does next, on its way to the first step.
    fn phase(&mut self, _name: &'static str) {}
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The run's last step, which is short of the one asked for if it was stopped.
    pub steps: u64,
    /// That of the last step.
    pub loss: Option<f32>,
    /// That step's, for each layer with experts.
    pub loads: Vec<f32>,
    /// The latest.
    pub held_out: Option<HeldOutRecord>,
    pub resumed_after: Option<u64>,
    /// Those of the whole run.
    pub rollbacks: usize,
    /// How many steps this job took, with those that it undid, and their time alone.
    pub taken: u64,
    pub seconds: f64,
    /// Without padding.
    pub tokens: u64,
    /// How many of those changed no weight, because every rate was zero.
    pub zero_rate_steps: u64,
    pub checkpoint: Option<String>,
    pub weights: Option<PathBuf>,
}

impl Summary {
    pub fn tokens_per_second(&self) -> f64 {
        if self.tokens > 0 { self.tokens as f64 / self.seconds } else { 0.0 }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{cause}, {obstacle}, so the run has stopped; a lower learning rate or gradient clipping \
         may help"
    )]
    Spike { cause: String, obstacle: String },
    #[error("step {step} was not saved, so the run has stopped: {cause}")]
    NotSaved { step: u64, cause: String },
    #[error("{cause}\nThe run has stopped after step {step}, which is saved.")]
    Halted { cause: Box<Error>, step: u64 },
    #[error("every checkpoint in {0} is damaged; to start again, name another run with `-o`")]
    AllDamaged(String),
    #[error(
        "this run's checkpoints are in {0}; leave `--checkpoints` out, or copy them to the new \
         place first"
    )]
    Moved(String),
    #[error(
        "this run saved step {step} in {location}, which now has no checkpoint; bring it back, or \
         name its new place with `--checkpoints`. To start again, name a new run directory with `-o`"
    )]
    Vanished { step: u64, location: String },
    #[error(
        "{0} has weights and no checkpoint to go on from; name a new run directory with `-o`, and \
         add `--from {0}` to start from those weights"
    )]
    NoCheckpoint(String),
    #[error(
        "this run has the seed {saved}, not {given}; give `--seed {saved}` to go on with it, or \
         name another directory with `-o`"
    )]
    OtherSeed { saved: u32, given: u32 },
    #[error("processes 0 and {rank} disagree on {what}; give all the same command and files")]
    Disagreement { what: &'static str, rank: usize },
    #[error(
        "a device of process {0} computes wrongly, so the run has stopped; go on without its host"
    )]
    WrongResult(usize),
    #[error("this compiled directory has no program for held-out data; compile the model again")]
    NoEvaluation,
    #[error(
        "this model stores its weights in another way for evaluation, which several processes \
         cannot convert; use `palmc eval`, or `--no-fuse`"
    )]
    EvaluationLayout,
    #[error("{cause}\nThis plan was predicted to need {} on each device.", size_text(*predicted))]
    OutOfMemory { cause: crate::Error, predicted: u64 },
    #[error(transparent)]
    Backend(#[from] backend::Error),
    #[error(transparent)]
    Run(#[from] run::Error),
    #[error(transparent)]
    Session(#[from] crate::Error),
}

impl From<checkpoint::Error> for Error {
    fn from(error: checkpoint::Error) -> Self {
        Self::Session(error.into())
    }
}

/// Trains, and saves the weights. Once `stop` is set in any process, all save and return.
pub fn train(
    run: Run,
    head_start: Option<HeadStart>,
    options: &Options,
    stop: &AtomicBool,
    observer: &mut dyn Observer,
) -> Result<Summary, Error> {
    let predicted = run.compiled().manifest.predicted_peak_bytes;
    steps::train(run, head_start, options, stop, observer).map_err(|error| {
        match (error, predicted) {
            (Error::Session(cause), Some(predicted)) if cause.is_out_of_memory() => {
                Error::OutOfMemory { cause, predicted }
            }
            (error, _) => error,
        }
    })
}
