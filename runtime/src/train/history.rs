//! Going back: to the latest checkpoint at the start, and to an earlier one after a spike.

use std::rc::Rc;
use std::time::Instant;

use palmc_weights::{Base, Reader};

use super::journal::Journal;
use super::team::Team;
use super::{Error, Options};
use crate::Buffers;
use crate::checkpoint::{self, Checkpoints};
use crate::progress::Progress;
use crate::recipe::Recipe;
use crate::run::{Event, Run};
use crate::weights::{self, Source, Weights};

pub struct Restored {
    pub progress: Progress,
    pub state: Buffers,
    pub bases: Vec<Base>,
    recipe: Option<Recipe>,
}

/// Fails if a run that has trained would start again, for want of a checkpoint.
pub fn check_loses_nothing(run: &Run, checkpoints: Option<&Checkpoints>) -> Result<(), Error> {
    if checkpoints.map(Checkpoints::steps).transpose()?.is_some_and(|steps| !steps.is_empty()) {
        return Ok(());
    }
    if let Some(former) = run.former_checkpoints()
        && !Checkpoints::open(former)?.steps()?.is_empty()
    {
        return Err(Error::Moved(former.to_string()));
    }
    if let Some((step, location)) = run.last_saved() {
        return Err(Error::Vanished { step, location: location.to_string() });
    }
    let file = run.path().join(weights::FILE);
    if file.exists() && !Reader::open(&file).is_ok_and(|weights| weights.step() == Some(0)) {
        return Err(Error::NoCheckpoint(run.path().display().to_string()));
    }
    Ok(())
}

/// `None` if the run has nothing to go on from. `data` is the fingerprint of this job's.
pub fn resume(
    checkpoints: Option<&Checkpoints>,
    (options, data): (&Options, u32),
    team: &Team,
    journal: &mut Journal,
) -> Result<Option<Restored>, Error> {
    let Some(checkpoints) = checkpoints else { return Ok(None) };
    let (start, steps) = (Instant::now(), leaders_steps(checkpoints, team)?);
    if team.follow(steps.last().copied())?.is_none() {
        return Ok(None);
    }
    let restored = first_whole(checkpoints, steps.into_iter().rev(), (team, options), journal)?;
    let restored = restored.ok_or_else(|| Error::AllDamaged(checkpoints.location().to_string()))?;
    let Progress { step, seed: saved, .. } = restored.progress;
    if saved != options.seed {
        return Err(Error::OtherSeed { saved, given: options.seed });
    }
    let (checkpoint, seconds) = (checkpoints.path(step), start.elapsed().as_secs_f64());
    journal.event(Event::Resumed { step, checkpoint, seconds })?;
    let old = restored.recipe.as_ref();
    let differences = old.map(|old| options.recipe.settings_since(old)).unwrap_or_default();
    if !differences.0.is_empty() {
        journal.event(Event::SettingsChanged { step, differences })?;
    }
    let differences = old.map(|old| options.recipe.data_since(old)).unwrap_or_default();
    // The fingerprint also changes with `seq`, so it counts only where there is no list of files.
    if !differences.0.is_empty() || (old.is_none() && restored.progress.data != data) {
        journal.event(Event::DataChanged { step, differences })?;
    }
    Ok(Some(restored))
}

/// The latest checkpoint that is `back` steps before a spike, or else the earliest before it.
/// `None` if there is none, or if the run's start, which needs no checkpoint, is to be preferred.
pub fn before_spike(
    checkpoints: &Checkpoints,
    (spike, back): (u64, u64),
    prefers_start: bool,
    (team, options): (&Team, &Options),
    journal: &mut Journal,
) -> Result<Option<Restored>, Error> {
    let mut steps = leaders_steps(checkpoints, team)?;
    steps.retain(|&step| step < spike);
    let (old, young) =
        steps.split_at(steps.partition_point(|&it| it <= spike.saturating_sub(back)));
    let candidates = old.iter().rev().chain(young.iter().filter(|_| !prefers_start));
    first_whole(checkpoints, candidates.copied(), (team, options), journal)
}

/// Only the leader looks, because others may see a shared folder late.
fn leaders_steps(checkpoints: &Checkpoints, team: &Team) -> Result<Vec<u64>, Error> {
    Ok(if team.is_leader() { checkpoints.steps()? } else { Vec::new() })
}

/// The first of the leader's candidates in which no process finds damage.
fn first_whole(
    checkpoints: &Checkpoints,
    mut candidates: impl Iterator<Item = u64>,
    (team, options): (&Team, &Options),
    journal: &mut Journal,
) -> Result<Option<Restored>, Error> {
    while let Some(step) = team.follow(candidates.next())? {
        let loaded = match load(checkpoints, step, (team, options), &journal.run) {
            Err(crate::Error::Checkpoint(damage @ checkpoint::Error::Damaged { .. })) => {
                Err(damage)
            }
            other => Ok(other?),
        };
        let finder = team.first(loaded.is_err())?;
        let (process, cause) = match (loaded, finder) {
            (Ok(restored), None) => return Ok(Some(restored)),
            (Ok(_), Some(rank)) => (rank as u32, format!("process {rank} found its part damaged")),
            (Err(damage), _) => (team.backend().process().rank, damage.to_string()),
        };
        journal.event(Event::Damaged { step, process, cause })?;
    }
    Ok(None)
}

fn load(
    checkpoints: &Checkpoints,
    step: u64,
    (team, options): (&Team, &Options),
    run: &Run,
) -> Result<Restored, crate::Error> {
    let (checkpoint, manifest) = (Rc::new(checkpoints.read(step)?), &run.compiled().manifest);
    let weights = Weights::of_checkpoint(checkpoint.clone(), run.path(), options.bases)?;
    let state = checkpoint.state(team.backend(), manifest, &weights)?;
    let bases = weights.bases(manifest, run.path())?;
    Ok(Restored {
        progress: checkpoint.progress().clone(),
        state,
        bases,
        recipe: checkpoint.recipe()?,
    })
}
