//! The training loop.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use palmc_data::Data;
use palmc_ir::hardware::Platform;

use crate::evaluate::evaluate;
use crate::run::{self, HeldOutRecord, Run, StepRecord};
use crate::weights::{self, Source};
use crate::{Backend, Buffers, Predictor, Session, StepOutput, backend};

pub struct Options<'a> {
    pub data: &'a Data,
    pub held_out: Option<HeldOut<'a>>,
    pub steps: u64,
    pub seed: u32,
    /// Weights that replace the initial ones.
    pub from: Option<&'a dyn Source>,
}

#[derive(Clone, Copy)]
pub struct HeldOut<'a> {
    pub data: &'a Data,
    /// It is evaluated after every so many steps, and after the last.
    pub every: u64,
    /// At most so many of its first batches.
    pub batches: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Fewer than asked for, if the run was stopped.
    pub steps: u64,
    /// That of the last step.
    pub loss: Option<f32>,
    /// The latest.
    pub held_out: Option<HeldOutRecord>,
    /// Of the steps alone.
    pub seconds: f64,
    pub tokens_per_second: f64,
    /// Absent if the run was stopped before its first step, in which case it wrote nothing.
    pub weights: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "the {what} is {value} at step {step}, so the run has stopped and saved no weights; a \
         lower learning rate or gradient clipping may help"
    )]
    NotFinite { what: &'static str, value: f32, step: u64 },
    #[error("this compiled directory has no program for held-out data; compile the model again")]
    NoEvaluation,
    #[error(transparent)]
    Backend(#[from] backend::Error),
    #[error(transparent)]
    Run(#[from] run::Error),
    #[error(transparent)]
    Session(#[from] crate::Error),
}

/// Trains, and saves the weights. Once `stop` is set, only the steps already queued are run.
pub fn train(
    mut run: Run,
    options: &Options,
    stop: &AtomicBool,
    mut progress: impl FnMut(&StepRecord),
) -> Result<Summary, Error> {
    let (compiled, is_stopped) = (run.compiled(), || stop.load(Ordering::Relaxed));
    let backend = Backend::open(&compiled.manifest)?;
    let mut session = Session::start(&backend, compiled, options.seed, options.from)?;
    let mut evaluator = match (options.held_out, &compiled.evaluation) {
        (Some(held_out), Some(program)) => Some((held_out, Predictor::new(&backend, program)?)),
        (Some(_), None) => return Err(Error::NoEvaluation),
        (None, _) => None,
    };

    let begin = |session: &mut Session, step| {
        let wanted = step <= options.steps && !is_stopped();
        let start = || session.begin_step(step, &options.data.batch(options.seed, step)?);
        wanted.then(start).transpose()
    };
    let tokens = (compiled.manifest.batch * compiled.manifest.seq) as f64;
    let on_cpu = compiled.manifest.cluster.chip.platform == Platform::Cpu;
    let mut summary = Summary::default();
    let mut last_end = Instant::now();
    let mut queued = begin(&mut session, 1)?;
    while let Some(running) = queued {
        let step = summary.steps + 1;
        let is_due =
            |held_out: &HeldOut| step.is_multiple_of(held_out.every) || step == options.steps;
        let due = evaluator.as_mut().filter(|(held_out, _)| is_due(held_out));
        // With the next step queued first, the devices never wait for the host. But an evaluation
        // needs the weights that it would take over, and the CPU would hold two steps' temporaries.
        let queues_ahead = due.is_none() && !on_cpu;
        queued = if queues_ahead { begin(&mut session, step + 1)? } else { None };
        let StepOutput { loss, grad_norm, metrics, .. } = session.finish_step(running)?;
        let seconds = std::mem::replace(&mut last_end, Instant::now()).elapsed().as_secs_f64();
        for (what, value) in [("loss", loss), ("gradient's norm", grad_norm)] {
            if !value.is_finite() {
                return Err(Error::NotFinite { what, value, step });
            }
        }
        let mut held_out = None;
        if let Some((HeldOut { data, batches, .. }, predictor)) = due {
            let batches = data.in_order().take(*batches).take_while(|_| !is_stopped());
            let own = own_weights(&backend, &session, predictor)?;
            let weights = own.as_ref().unwrap_or(session.state());
            let result = evaluate(predictor, weights, (options.seed, step), batches, |_| {})?;
            let (eval_loss, eval_perplexity) = (result.loss as f32, result.perplexity() as f32);
            held_out = (!is_stopped()).then_some(HeldOutRecord { eval_loss, eval_perplexity });
            last_end = Instant::now();
        }
        if !queues_ahead {
            queued = begin(&mut session, step + 1)?;
        }
        let tokens_per_second = tokens / seconds;
        let record =
            StepRecord { step, loss, grad_norm, seconds, tokens_per_second, held_out, metrics };
        run.record(&record)?;
        progress(&record);
        (summary.steps, summary.loss) = (step, Some(loss));
        summary.held_out = held_out.or(summary.held_out);
        summary.seconds += seconds;
        summary.tokens_per_second = step as f64 * tokens / summary.seconds;
    }

    if summary.steps > 0 || options.steps == 0 {
        let path = run.file(weights::FILE)?;
        weights::save(&session, summary.steps, &path)?;
        summary.weights = Some(path);
    }
    Ok(summary)
}

/// A copy of the weights, if the evaluation stores them in another way than the step does: without
/// dropout, more matmuls may fuse.
fn own_weights(
    backend: &Backend,
    session: &Session,
    predictor: &Predictor,
) -> Result<Option<Buffers>, crate::Error> {
    let (step, evaluation) = (session.manifest(), predictor.manifest());
    if step.params == evaluation.params && step.state[..step.weight_buffers] == evaluation.state {
        return Ok(None);
    }
    let mut params = session.params()?;
    params.retain(|path, _| evaluation.params.iter().any(|param| param.path == *path));
    Buffers::weights(backend, evaluation, &params).map(Some)
}
