//! What the way in which a job ended says: hangs, deaths and errors.

use itertools::Itertools;

use super::{Diagnosis, Fault, few};
use crate::health::record::{Ending, Record, Stall, Undelivered};

/// A silent process also leaves messages undelivered, and a cut link keeps all waiting. So the
/// causes are tried in this order.
pub fn stall(records: &[&Record]) -> Option<Diagnosis> {
    let (judge, stall) = records.iter().find_map(|record| match &record.ending {
        Some(Ending::Stalled(stall)) => Some((record, stall)),
        _ => None,
    })?;
    let Stall { watched, silent, dead, undelivered } = stall;
    let Record { rank, quiet, step, .. } = judge;
    let waited = format!("process {rank} got no further for {quiet:.0} s, after step {step}");
    let evidence = |lines: Vec<String>| [vec![waited.clone()], few(lines)].concat();

    if !silent.is_empty() {
        let (fault, ranks, lock) = match dead.is_empty() {
            true => (Fault::Stopped, silent, "was not seen to end"),
            false => (Fault::Killed, dead, "no longer held its lock"),
        };
        let line = |rank| format!("process {rank} wrote no record in {watched:.0} s, and {lock}");
        return Some(Diagnosis::new(
            fault,
            ranks.clone(),
            evidence(ranks.iter().map(line).collect()),
        ));
    }
    let line = |Undelivered { from, to, messages }: &Undelivered| {
        format!(
            "{messages} of the messages from process {from} to {to} did not arrive in \
             {watched:.0} s, while both were running"
        )
    };
    let links = undelivered.iter().map(|it| (it.from, it.to)).collect_vec();
    let lines = evidence(undelivered.iter().map(line).collect());
    let cut = Diagnosis::of_links(Fault::CutLink, &links, lines);
    cut.or_else(|| error(records)).or_else(|| {
        let hang = hang(records, *watched);
        Some(Diagnosis { evidence: evidence(hang.evidence), ..hang })
    })
}

/// A process waits only for what another has not yet begun. So one that is behind all others
/// waits for none, and nor does one that is busy on its host.
fn hang(records: &[&Record], watched: f64) -> Diagnosis {
    // On a CPU, a program may wait for the others before its launch has returned.
    let last = records.iter().min_set_by_key(|it| (it.marks, it.awaits_message));
    let is_behind = |it: &Record| {
        records.len() == it.processes as usize && matches!(last[..], [only] if only.rank == it.rank)
    };
    let is_late = |it: &&Record| {
        (is_behind(it) || it.phase.is_on_the_host() && !it.is_exchanging) && it.quiet >= watched
    };
    let doing = |it: &&Record| {
        let doing = if it.is_exchanging { "waiting for the others" } else { it.phase.doing() };
        let place = if is_behind(it) { ", behind all others" } else { "" };
        format!("process {} was {doing}{place}", it.rank)
    };
    let (late, waiting): (Vec<&Record>, Vec<_>) = records.iter().copied().partition(is_late);
    let lines = late.iter().chain(&waiting).map(doing).collect();
    // If most are late, the cause is something that they share.
    match (1..=waiting.len()).contains(&late.len()) {
        true => Diagnosis::new(Fault::Hung, late.iter().map(|it| it.rank).collect(), lines),
        false => Diagnosis::new(Fault::Unknown, Vec::new(), lines),
    }
}

/// A launcher signals the processes that are left, so the one that died first had no warning.
pub fn death(records: &[&Record], is_whole: bool) -> Option<Diagnosis> {
    let had_no_warning = |it: &&Record| it.ending.is_none() && !it.was_signalled;
    let unwarned = records.iter().copied().filter(had_no_warning).map(|it| it.rank).collect_vec();
    let is_suspect = |rank| unwarned.contains(&rank) || records.iter().all(|it| it.rank != rank);
    let sights = records.iter().flat_map(|it| it.saw_die.iter().map(|&dead| (dead, it.rank)));
    let sights = sights.filter(|&(dead, _)| is_suspect(dead)).sorted().collect_vec();
    if !sights.is_empty() {
        let line = |(dead, witness): &(u32, u32)| {
            format!("process {witness} saw the lock of process {dead} go, with no word of an end")
        };
        let dead = sights.iter().map(|&(dead, _)| dead).dedup().collect();
        return Some(Diagnosis::new(Fault::Killed, dead, few(sights.iter().map(line))));
    }
    // A signal to one process makes all finish, so these were waiting for another.
    let is_stuck = |it: &&&Record| it.was_signalled && it.ending.is_none() && it.quiet > 0.0;
    let others_were_ended = records.iter().filter(is_stuck).count() + 1 == records.len();
    let &[rank] = &unwarned[..] else { return None };
    let line = format!("the record of process {rank} breaks off, and all others were signalled");
    (is_whole && records.len() > 2 && others_were_ended)
        .then(|| Diagnosis::new(Fault::Killed, vec![rank], vec![line]))
}

/// The others may have failed only because the first had left.
pub fn error(records: &[&Record]) -> Option<Diagnosis> {
    let failures = records.iter().filter_map(|record| match &record.ending {
        Some(Ending::Failed(cause)) => Some((record, cause)),
        _ => None,
    });
    let (first, cause) = failures.min_by(|(a, _), (b, _)| a.time.total_cmp(&b.time))?;
    Some(Diagnosis::new(Fault::Error, vec![first.rank], vec![cause.clone()]))
}

pub fn nothing_found(records: &[&Record], is_whole: bool, is_running: bool) -> Diagnosis {
    let step = records.iter().map(|it| it.step).max().unwrap_or(0);
    let (fault, line) = if !is_whole {
        (Fault::Unknown, "what is left of the records points to no process".to_owned())
    } else if records.iter().all(|it| it.ending.is_some()) {
        (Fault::None, format!("every process ended in order, after step {step}"))
    } else if is_running {
        (Fault::None, format!("the job is running, after step {step}, and has raised no alarm"))
    } else {
        let line =
            format!("the records break off after step {step}, and none shows which was first");
        (Fault::Unknown, line)
    };
    Diagnosis::new(fault, Vec::new(), vec![line])
}
