//! Probing a job's devices and links between steps.

use super::Error;
use super::journal::Journal;
use super::team::Team;
use crate::health::{Diagnosis, Fault, Job, Phase, Probe, Probes};
use crate::run::Event;

/// Has each process begin to write its record.
pub fn open_records(team: &Team, journal: &Journal) -> Result<(), Error> {
    let run = journal.run.path();
    let next = team.is_leader().then(|| Job::latest(run).map_or(1, |last| last.number + 1));
    let job = Job::new(run, team.follow(next)?.unwrap_or(1));
    team.monitor().open(job, team.backend().client().devices().len());
    Ok(())
}

/// Ends the job if a device computes wrongly. It costs far less than a probe, unless one does.
pub fn check_arithmetic(
    probes: Option<&mut Probes>,
    step: u64,
    team: &mut Team,
    journal: &mut Journal,
) -> Result<(), Error> {
    let Some(probes) = probes else { return Ok(()) };
    match team.first(probes.computes_wrongly()?)? {
        Some(_) => probe(probes, step, team, journal),
        None => Ok(()),
    }
}

/// No step may be running. A slowdown is a warning, and a wrong result ends the job.
pub fn probe(
    probes: &mut Probes,
    step: u64,
    team: &mut Team,
    journal: &mut Journal,
) -> Result<(), Error> {
    let monitor = team.monitor();
    monitor.enter(Phase::Probing);
    let first = probes.run()?;
    let mut verdict = judge(first.clone(), team)?;
    // An alarm costs a host, and a moment's load from another program should not.
    if verdict.has_fault {
        verdict = judge(probes.run()?.with_earlier(&first), team)?;
    }
    monitor.judged_probe(verdict.has_fault);
    team.forget_probe();
    if let Some(diagnosis) = verdict.diagnosis {
        journal.event(Event::Fault { step, diagnosis })?;
    }
    verdict.wrong.map_or(Ok(()), |rank| Err(Error::WrongResult(rank)))
}

struct Verdict {
    has_fault: bool,
    /// Only the leader has it.
    diagnosis: Option<Diagnosis>,
    /// The first process with a wrong result, which must not depend on the storage.
    wrong: Option<usize>,
}

fn judge(probe: Probe, team: &Team) -> Result<Verdict, Error> {
    let is_wrong = probe.is_wrong();
    team.monitor().publish(probe);
    let wrong = team.first(is_wrong)?;
    let diagnosis = team.monitor().job().filter(|_| team.is_leader()).map(Diagnosis::of);
    let diagnosis = diagnosis.filter(|it| ![Fault::None, Fault::Unknown].contains(&it.fault));
    Ok(Verdict { has_fault: team.first(diagnosis.is_some())?.is_some(), diagnosis, wrong })
}
