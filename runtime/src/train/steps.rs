//! The loop of steps.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use palmc_ir::Spikes;
use palmc_ir::hardware::Platform;
use palmc_ir::manifest::Compiled;
use palmc_weights::Base;

use super::batches::Batches;
use super::checkup;
use super::head_start::{Compiling, HeadStart};
use super::held_out::Evaluator;
use super::history::{self, Restored};
use super::journal::Journal;
use super::saver::Saver;
use super::team::Team;
use super::{Error, Observer, Options, Summary};
use crate::buffers::check_host_memory;
use crate::checkpoint::Checkpoints;
use crate::health::{Monitor, Phase, Probes};
use crate::progress::Progress;
use crate::run::lease::{self, Lease};
use crate::run::{Event, Run, StepRecord};
use crate::session::PendingStep;
use crate::session::first_state;
use crate::spikes::{Spike, Watch};
use crate::validate::validate;
use crate::weights::{self, Weights};
use crate::{Backend, Session, StepOutput};

struct Trainer<'a> {
    compiled: &'a Compiled,
    options: &'a Options<'a>,
    spikes: Spikes,
    checkpoints: Option<Checkpoints>,
    team: Team<'a>,
    journal: Journal<'a>,
    saver: Saver,
    evaluator: Option<Evaluator<'a>>,
    /// A process that is alone has nothing to be compared with.
    probes: Option<Probes<'a>>,
    session: Session,
    /// The files that hold what the run does not save.
    bases: Vec<Base>,
    /// As it would be before the first step.
    start: Progress,
    progress: Progress,
    summary: Summary,
    zero_rates_in_a_row: u64,
}

/// A step that the devices have, and the row of the data that comes after its batch.
type Queued = (PendingStep, u64);

pub fn train(
    mut run: Run,
    head_start: Option<HeadStart>,
    options: &Options,
    stop: &AtomicBool,
    observer: &mut dyn Observer,
) -> Result<Summary, Error> {
    let manifest = &run.compiled().manifest;
    validate(manifest).map_err(crate::Error::from)?;
    let is_cpu = manifest.cluster.chip.platform == Platform::Cpu;
    let (monitor, watchdog) = (&Monitor::new(run.process(), is_cpu), options.watchdog);
    run.describe(options.recipe);
    // Before the processes meet, so that a wait here is not taken for a stall.
    let (checkpoints, _lease) = open_checkpoints(&mut run, options, observer)?;
    let (backend, compiling) = match head_start {
        Some(HeadStart { backend, step }) => (backend, Some(step)),
        None => {
            observer.phase("Meeting the other processes");
            (Arc::new(Backend::join(manifest, run.process(), &run.rendezvous())?), None)
        }
    };
    let outcome = thread::scope(|scope| {
        let (_while_training, until) = mpsc::channel();
        let beat = move || monitor.run(stop, watchdog, until);
        thread::Builder::new().name("health".into()).spawn_scoped(scope, beat).expect("it starts");
        let trainer = Trainer::new(
            (&backend, compiling),
            Journal { run, observer, obstacle: None, start: None },
            checkpoints,
            options,
            stop,
            monitor,
        )?;
        train_to_the_end(trainer)
    });
    monitor.end(outcome.as_ref().err().map(Error::to_string));
    outcome
}

/// Process 0 also claims their location.
fn open_checkpoints(
    run: &mut Run,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<(Option<Checkpoints>, Option<Lease>), Error> {
    let mut checkpoints = run.checkpoints().map(Checkpoints::open).transpose()?;
    if run.process().rank > 0 {
        return Ok((checkpoints, None));
    }
    history::check_loses_nothing(run, checkpoints.as_ref())?;
    let lifetime = options.watchdog.map_or(lease::LONGEST, |it| it.patience.min(lease::LONGEST));
    let take = |all| Lease::take(run, options.recipe, all, lifetime, |it| observer.delay(it));
    let lease = checkpoints.as_mut().map(take).transpose()?;
    Ok((checkpoints, lease))
}

fn train_to_the_end(mut trainer: Trainer) -> Result<Summary, Error> {
    let trained = trainer.take_all_steps();
    if trained.is_err() && trainer.team.is_alone() {
        // The checkpoint that is being written is worth having, but the first error matters more.
        let _ = trainer.saver.settle(&mut trainer.team, &mut trainer.journal);
    }
    trained.and_then(|()| trainer.finish())
}

impl<'a> Trainer<'a> {
    fn new(
        (backend, compiling): (&'a Backend, Option<Compiling>),
        mut journal: Journal<'a>,
        checkpoints: Option<Checkpoints>,
        options: &'a Options<'a>,
        stop: &'a AtomicBool,
        monitor: &'a Monitor,
    ) -> Result<Self, Error> {
        let (compiled, seed) = (journal.run.compiled(), options.seed);
        let data = options.data.fingerprint().map_err(crate::Error::from)?;
        let team =
            Team::form(backend, compiled, options, (data, checkpoints.is_some()), stop, monitor)?;
        if !team.is_alone() {
            checkup::open_records(&team, &journal)?;
        }
        check_host_memory(backend, &compiled.manifest)?;

        let is_fine_tuning = options.from.is_some();
        let start = Progress { seed, is_fine_tuning, data, ..Progress::default() };
        journal.observer.phase("Looking for a checkpoint, and loading it");
        let restored = history::resume(checkpoints.as_ref(), (options, data), &team, &mut journal)?;
        let resumed_after = restored.as_ref().map(|it| it.progress.step);
        let bases = match (&restored, options.from) {
            (Some(restored), _) => restored.bases.clone(),
            (None, Some(from)) => from.bases(&compiled.manifest, journal.run.path())?,
            (None, None) => Vec::new(),
        };
        let (mut progress, state) =
            restored.map_or((start.clone(), None), |it| (it.progress, Some(it.state)));
        let mut session = match (compiling, state) {
            (Some(compiling), state) => {
                journal.observer.phase("Making the first weights");
                let state =
                    state.map_or_else(|| first_state(backend, compiled, seed, options.from), Ok)?;
                journal.observer.phase("Compiling the step");
                compiling.with_state(state)?
            }
            (None, state) => {
                journal.observer.phase("Compiling the step");
                match state {
                    Some(state) => Session::with_state(backend, compiled, seed, state)?,
                    None => Session::start(backend, compiled, seed, options.from)?,
                }
            }
        };
        journal.observer.phase("Taking the first step");
        session.last_step = options.steps;
        if progress.data != data {
            (progress.data, progress.watch) = (data, Watch::default());
        }
        monitor.resumed_after(progress.step);
        let spikes = compiled.manifest.spikes;
        let is_cpu = compiled.manifest.cluster.chip.platform == Platform::Cpu;
        Ok(Self {
            probes: backend.exchanger().map(|it| Probes::new(it, is_cpu)).transpose()?,
            spikes: if checkpoints.is_some() { spikes } else { Spikes { retries: 0, ..spikes } },
            evaluator: options
                .held_out
                .map(|it| Evaluator::new(it, compiled, &team))
                .transpose()?,
            saver: Saver::new(checkpoints.clone(), options, resumed_after),
            summary: Summary { resumed_after, ..Summary::default() },
            zero_rates_in_a_row: 0,
            compiled,
            options,
            checkpoints,
            team,
            journal,
            session,
            bases,
            start,
            progress,
        })
    }

    fn take_all_steps(&mut self) -> Result<(), Error> {
        if !self.team.poll_for_stop()? {
            self.probe()?;
        }
        if let Some(evaluator) = self.evaluator.as_mut().filter(|_| self.progress.step == 0) {
            self.team.monitor().enter(Phase::Evaluating);
            self.journal.start =
                evaluator.run(&self.session, (self.progress.seed, 1), &mut self.team)?;
            self.journal.start.iter().for_each(|it| self.journal.observer.start(it));
            self.summary.held_out.clone_from(&self.journal.start);
        }
        while let Some(spike) = self.advance()? {
            self.check_arithmetic()?;
            self.roll_back(spike)?;
        }
        Ok(())
    }

    /// Takes steps until the last, a stop or a spike.
    fn advance(&mut self) -> Result<Option<Spike>, Error> {
        let (manifest, last) = (&self.compiled.manifest, self.options.steps);
        let mut last_end = Instant::now();
        let (monitor, mut queued) = (self.team.monitor(), None);
        let mut batches = Batches::after(&self.progress);
        self.read_through(self.progress.step + 2, &mut batches)?;
        loop {
            if queued.is_none() && self.team.wants_probe() {
                self.probe()?;
                last_end = Instant::now();
            }
            let step = self.progress.step + 1;
            let (running, next_row) = match queued.take() {
                Some(queued) => queued,
                None if step > last || self.team.is_stopping() => return Ok(None),
                None => self.begin(step, &mut batches)?,
            };
            // The next step may begin before a poll can stop it, but not the one after.
            if self.journal.obstacle.is_none() {
                self.journal.obstacle = self
                    .loss_of_claim()
                    .or_else(|| self.read_through(step + 2, &mut batches).err());
            }
            if self.journal.obstacle.is_some() {
                self.team.ask_to_stop();
            }
            let evaluates = self.evaluator.as_ref().is_some_and(|it| it.is_due(step, last));
            let saves = step.is_multiple_of(self.options.save_every) && step < last;
            // With the next step queued first, the devices never wait for the host. But it would take
            // over the state, and the CPU would hold two steps' temporaries.
            let probes = self.team.wants_probe();
            let pauses =
                evaluates || saves || probes || manifest.cluster.chip.platform == Platform::Cpu;
            let mut poll = None;
            if !pauses && step < last && !self.team.is_stopping() {
                poll = Some(self.team.begin_poll(self.saver.part(Duration::ZERO))?);
                queued = Some(self.begin(step + 1, &mut batches)?);
            }
            let StepOutput {
                loss, cross_entropy, grad_norm, mut metrics, loads, is_rate_zero, ..
            } = self.session.finish_step(running)?;
            let seconds = std::mem::replace(&mut last_end, Instant::now()).elapsed().as_secs_f64();
            monitor.finished_step(step);
            self.summary.taken += 1;
            self.summary.loads.clone_from(&loads);
            self.summary.seconds += seconds;
            let progress = &mut self.progress;
            let tokens =
                self.options.data.tokens_in_batch(progress.seed, next_row - manifest.batch);
            self.summary.tokens += tokens;
            (progress.step, progress.loss, progress.next_row) = (step, Some(loss), next_row);
            let spike = progress.watch.observe(step, loss, grad_norm, &self.spikes);

            let mut held_out = None;
            if let Some(evaluator) =
                self.evaluator.as_mut().filter(|_| evaluates && spike.is_none())
            {
                monitor.enter(Phase::Evaluating);
                held_out = evaluator.run(&self.session, (progress.seed, step), &mut self.team)?;
                monitor.enter(Phase::Logging);
                self.summary.held_out = held_out.clone().or(self.summary.held_out.take());
                last_end = Instant::now();
            }
            if loss.is_finite() && grad_norm.is_finite() {
                let tokens_per_second = tokens as f64 / seconds;
                // A model with no experts may use the name itself.
                for (name, _) in
                    metrics.iter_mut().filter(|it| it.0 == "expert_load" && !loads.is_empty())
                {
                    name.insert_str(0, "model.");
                }
                let record = StepRecord {
                    step,
                    loss,
                    cross_entropy: cross_entropy
                        .filter(|_| metrics.iter().all(|it| it.0 != "cross_entropy")),
                    grad_norm,
                    seconds,
                    tokens_per_second,
                    held_out,
                    expert_load: loads,
                    metrics,
                };
                self.journal.step(&record)?;
                // A process that is alone leaves no directory unless it has trained.
                if monitor.job().is_none() {
                    checkup::open_records(&self.team, &self.journal)?;
                }
            }
            self.note_rate(step, is_rate_zero)?;
            monitor.enter(Phase::Computing);
            let poll =
                poll.map_or_else(|| self.team.begin_poll(self.saver.part(Duration::ZERO)), Ok)?;
            let parts = self.team.finish_poll(poll)?;
            self.saver.hear(&parts, &self.team, &mut self.journal)?;
            if spike.is_some() {
                queued.map(|(ahead, _)| self.session.finish_step(ahead)).transpose()?;
                return Ok(spike);
            }
            if saves {
                self.save(false)?;
            }
        }
    }

    fn loss_of_claim(&self) -> Option<Error> {
        Some(self.checkpoints.as_ref()?.loss()?.into())
    }

    /// A schedule may well start or end at zero, so only a second such step in a row is a warning.
    fn note_rate(&mut self, step: u64, is_zero: bool) -> Result<(), Error> {
        self.summary.zero_rate_steps += u64::from(is_zero);
        self.zero_rates_in_a_row = if is_zero { self.zero_rates_in_a_row + 1 } else { 0 };
        match self.zero_rates_in_a_row {
            2 => self.journal.event(Event::ZeroRate { step: step - 1 }),
            _ => Ok(()),
        }
    }

    fn read_through(&self, step: u64, batches: &mut Batches) -> Result<(), Error> {
        let (step, size) = (step.min(self.options.steps), self.compiled.manifest.batch);
        self.team.monitor().enter(Phase::Reading);
        let read = batches.read_through(
            step,
            (self.options.data, &self.progress),
            (size, self.session.rows()),
        );
        self.team.monitor().enter(Phase::Computing);
        Ok(read?)
    }

    fn begin(&mut self, step: u64, batches: &mut Batches) -> Result<Queued, crate::Error> {
        let (batch, next_row) = batches.take();
        self.team.monitor().enter(Phase::Computing);
        Ok((self.session.begin_step(step, &batch)?, next_row))
    }

    fn probe(&mut self) -> Result<(), Error> {
        let Self { probes: Some(probes), progress, team, journal, .. } = self else {
            return Ok(());
        };
        checkup::probe(probes, progress.step, team, journal)
    }

    /// So that a wrong device's work is neither saved nor taken for a spike in the data.
    fn check_arithmetic(&mut self) -> Result<(), Error> {
        let Self { probes, progress, team, journal, .. } = self;
        checkup::check_arithmetic(probes.as_mut(), progress.step, team, journal)
    }

    fn save(&mut self, is_vital: bool) -> Result<(), Error> {
        self.team.monitor().enter(Phase::Saving);
        self.check_arithmetic()?;
        // The checkpoint is worth trying whatever comes of this.
        let _ = self.journal.run.restore();
        let state = (&self.session, &self.progress, &self.bases[..]);
        self.saver.begin(state, is_vital, &mut self.team, &mut self.journal)
    }

    fn roll_back(&mut self, Spike { step: spike, cause }: Spike) -> Result<(), Error> {
        self.team.monitor().enter(Phase::RollingBack);
        self.saver.settle(&mut self.team, &mut self.journal)?;
        let Self { compiled, options, spikes, team, journal, .. } = self;
        let stop =
            |obstacle: &str| Error::Spike { cause: cause.clone(), obstacle: obstacle.into() };
        let checkpoints = self.checkpoints.as_ref().ok_or_else(|| stop("and nothing is saved"))?;
        match self.progress.retries_at(spike, spikes) {
            tries if tries < spikes.retries => {}
            0 => return Err(stop("and `spike_retries` is 0")),
            tries => return Err(stop(&format!("after {tries} rollbacks (`spike_retries`)"))),
        }

        drop(self.session.take_state());
        let has_start = self.progress.is_fine_tuning == self.start.is_fine_tuning;
        let prefers_start = has_start && spike.saturating_sub(spikes.back) < options.save_every;
        let place = (spike, spikes.back);
        let mut progress = match history::before_spike(
            checkpoints,
            place,
            prefers_start,
            (team, options),
            journal,
        )? {
            Some(Restored { progress, state, .. }) => {
                self.session.set_state(state);
                progress
            }
            None if has_start => {
                self.session =
                    Session::start(team.backend(), compiled, options.seed, options.from)?;
                self.session.last_step = options.steps;
                self.start.clone()
            }
            None => return Err(stop("and there is no checkpoint before it, and no `--from`")),
        };
        if progress.data != self.start.data {
            (progress.data, progress.watch) = (self.start.data, Watch::default());
        }
        let skipped_rows = progress.avoid(spike, &self.progress, spikes, compiled.manifest.batch);
        let step = progress.step;
        self.progress = progress;

        // A restart before the save below meets the same spike, and does the same.
        if team.is_leader() {
            checkpoints.remove(|other| other > step)?;
        }
        team.first(false)?;
        self.saver.forget_latest();
        journal.run.continue_after(step)?;
        journal.event(Event::RolledBack { step, spike, cause, skipped_rows })?;
        self.summary.held_out = None;
        self.save(false)
    }

    fn finish(mut self) -> Result<Summary, Error> {
        let Progress { step, loss, .. } = self.progress;
        self.team.monitor().enter(Phase::Saving);
        let is_complete = step >= self.options.steps;
        self.saver.settle(&mut self.team, &mut self.journal)?;
        let mut saved = Ok(());
        if step > 0 && self.saver.latest() != Some(step) {
            saved =
                self.save(true).and_then(|()| self.saver.settle(&mut self.team, &mut self.journal));
        }
        // The job that has taken over may have this directory too.
        if let Some(loss) = self.loss_of_claim() {
            return Err(loss);
        }
        // The weights may still find room where the checkpoint did not.
        let weights =
            if step > 0 || is_complete { self.write_weights(is_complete) } else { Ok(None) };
        saved?;
        let is_saved = self.saver.latest() == Some(step) || matches!(weights, Ok(Some(_)));
        match self.journal.obstacle {
            Some(cause) if is_saved => return Err(Error::Halted { cause: Box::new(cause), step }),
            Some(cause) => return Err(cause),
            None => {}
        }
        Ok(Summary {
            steps: step,
            loss,
            rollbacks: self.progress.rollbacks.len(),
            checkpoint: self.checkpoints.zip(self.saver.latest()).map(|(all, step)| all.path(step)),
            weights: weights?,
            ..self.summary
        })
    }

    /// No one of several processes holds them all, so the leader takes them from the checkpoint.
    /// That is too slow for a job that has been told to stop.
    fn write_weights(&mut self, is_complete: bool) -> Result<Option<std::path::PathBuf>, Error> {
        self.team.monitor().enter(Phase::Finishing);
        let (run, step) = (&mut self.journal.run, self.progress.step);
        run.prepare(step).and_then(|()| run.restore())?;
        let path = run.path().join(weights::FILE);
        let is_saved = is_complete && self.team.is_leader() && self.saver.latest() == Some(step);
        match &self.checkpoints {
            _ if self.team.is_alone() => weights::save(&self.session, &self.bases, step, &path)?,
            Some(checkpoints) if is_saved => {
                let source =
                    Weights::of_checkpoint(checkpoints.read(step)?.into(), run.path(), &[])?;
                weights::copy(&source, (&self.compiled.manifest, &self.bases), step, &path)?;
            }
            _ => return Ok(None),
        }
        Ok(Some(path))
    }
}
