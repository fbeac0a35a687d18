//! Saving in the background, one checkpoint at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use palmc_weights::Base;

use super::journal::Journal;
use super::team::{Part, Team};
use super::{Error, Options, retention};
use crate::checkpoint::{self, Checkpoints, Save, Snapshot};
use crate::progress::Progress;
use crate::recipe::Recipe;
use crate::run::Event;
use crate::{Session, files, weights};

/// So many failures in a row stop the run.
const MOST_FAILURES: u32 = 3;
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A longer wait is explained.
const QUIET_WAIT: Duration = Duration::from_secs(5);

pub struct Saver {
    checkpoints: Option<Checkpoints>,
    recipe: Arc<Recipe>,
    keep: usize,
    begun: u32,
    /// The step of the checkpoint that a restart would take.
    latest: Option<u64>,
    failures: u32,
    attempt: Option<Attempt>,
}

struct Attempt {
    step: u64,
    is_vital: bool,
    paused: f64,
    is_abandoned: Arc<AtomicBool>,
    receiver: Receiver<Outcome>,
    outcome: Option<Outcome>,
}

struct Outcome {
    /// In seconds.
    written: Result<f64, checkpoint::Error>,
    tidied: Result<(), checkpoint::Error>,
}

impl Saver {
    /// With no `checkpoints`, it saves nothing.
    pub fn new(checkpoints: Option<Checkpoints>, options: &Options, latest: Option<u64>) -> Self {
        let (recipe, keep) = (Arc::new(options.recipe.clone()), options.keep);
        Self { checkpoints, recipe, keep, begun: 0, latest, failures: 0, attempt: None }
    }

    pub fn latest(&self) -> Option<u64> {
        self.latest
    }

    pub fn forget_latest(&mut self) {
        self.latest = None;
    }

    /// Waits for the save before, and copies the state, which no step may be using. If a vital save
    /// fails, the run stops.
    pub fn begin(
        &mut self,
        (session, progress, bases): (&Session, &Progress, &[Base]),
        is_vital: bool,
        team: &mut Team,
        journal: &mut Journal,
    ) -> Result<(), Error> {
        let Some(checkpoints) = self.checkpoints.clone() else { return Ok(()) };
        self.settle(team, journal)?;
        let (start, step, backend) = (Instant::now(), progress.step, team.backend());
        let snapshot =
            Snapshot::take(backend, session.manifest(), session.state(), (progress, bases))?;
        let paused = start.elapsed().as_secs_f64();

        self.begun += 1;
        let id = u64::from(team.job()) << 32 | u64::from(self.begun);
        let save = Save {
            checkpoints,
            process: backend.process().clone(),
            recipe: self.recipe.clone(),
            id,
        };
        let (spikes, keep) = (session.manifest().spikes, self.keep);
        let earliest_spike = step + 1 - progress.watch.doubtful_steps();
        let needed = (spikes.retries > 0).then(|| earliest_spike.saturating_sub(spikes.back));
        let (is_abandoned, (sender, receiver)) = (Arc::<AtomicBool>::default(), mpsc::channel());
        let flag = is_abandoned.clone();
        thread::spawn(move || {
            let written = save.write(snapshot, &flag).map(|()| start.elapsed().as_secs_f64());
            let has_committed = written.is_ok() && save.process.rank == 0;
            let tidied = if has_committed { tidy(&save, step, keep, needed) } else { Ok(()) };
            // The run may have ended with an error meanwhile.
            let _ = sender.send(Outcome { written, tidied });
        });
        self.attempt =
            Some(Attempt { step, is_vital, paused, is_abandoned, receiver, outcome: None });
        Ok(())
    }

    /// This process's, after waiting at most so long for it to be written.
    pub fn part(&mut self, patience: Duration) -> Part {
        let Some(Attempt { receiver, outcome, .. }) = &mut self.attempt else {
            return Part::Written;
        };
        if outcome.is_none() {
            match receiver.recv_timeout(patience) {
                Ok(received) => *outcome = Some(received),
                Err(RecvTimeoutError::Timeout) => return Part::Writing,
                Err(RecvTimeoutError::Disconnected) => panic!("the thread that saves has panicked"),
            }
        }
        if outcome.as_ref().is_some_and(|it| it.written.is_ok()) {
            Part::Written
        } else {
            Part::Failed
        }
    }

    /// Takes the result of a poll, and reports the save if it is over.
    pub fn hear(
        &mut self,
        parts: &[Part],
        team: &Team,
        journal: &mut Journal,
    ) -> Result<(), Error> {
        let Some(attempt) = &self.attempt else { return Ok(()) };
        // Process 0 also fails when it gives up on another, so the last failure is a real one.
        let failed = parts.iter().rposition(|&part| part == Part::Failed);
        attempt.is_abandoned.fetch_or(failed.is_some(), Ordering::Relaxed);
        let Some(Attempt { step, is_vital, paused, outcome: Some(outcome), .. }) =
            self.attempt.take_if(|_| !parts.contains(&Part::Writing))
        else {
            return Ok(());
        };
        let (process, cause) = match (outcome.written, failed) {
            (Ok(seconds), None) => {
                (self.latest, self.failures) = (Some(step), 0);
                if team.is_leader() {
                    // Those of an earlier job would hide the run's latest.
                    let _ = files::remove(&journal.run.path().join(weights::FILE));
                }
                journal.event(Event::Saved { step, seconds, paused })?;
                let Err(cause) = outcome.tidied else { return Ok(()) };
                return journal.event(Event::RemovalFailed { step, cause: cause.to_string() });
            }
            (Ok(_) | Err(checkpoint::Error::Abandoned), Some(rank)) => {
                (rank as u32, format!("process {rank} could not write its part"))
            }
            (Err(cause), _) => (team.backend().process().rank, cause.to_string()),
        };
        self.failures += 1;
        let noted = journal.event(Event::SaveFailed { step, process, cause: cause.clone() });
        if is_vital || self.failures >= MOST_FAILURES {
            Err(Error::NotSaved { step, cause })
        } else {
            noted
        }
    }

    /// Waits until no save is under way in any process.
    pub fn settle(&mut self, team: &mut Team, journal: &mut Journal) -> Result<(), Error> {
        let mut explain_at = Some(Instant::now() + QUIET_WAIT);
        while let Some(step) = self.attempt.as_ref().map(|attempt| attempt.step) {
            if explain_at.take_if(|time| *time < Instant::now()).is_some() {
                journal.event(Event::SlowSave { step })?;
            }
            let parts = team.finish_poll(team.begin_poll(self.part(POLL_INTERVAL))?)?;
            self.hear(&parts, team, journal)?;
        }
        Ok(())
    }
}

/// Later checkpoints stay: they were passed over as damaged, and may yet be mended.
fn tidy(save: &Save, step: u64, keep: usize, needed: Option<u64>) -> Result<(), checkpoint::Error> {
    save.remove_others(step)?;
    let mut steps = save.checkpoints.steps()?;
    steps.retain(|&other| other <= step);
    let kept = retention::kept(&steps, keep, needed);
    save.checkpoints.remove(|other| other < step && !kept.contains(&other))
}
