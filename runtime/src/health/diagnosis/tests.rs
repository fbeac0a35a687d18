//! Made-up records, for what one machine cannot be made to do.

use super::*;
use crate::health::Phase;
use crate::health::record::{Ending, Probe, Stall, Timing};

/// Four processes in two slices, with slower links between them.
fn healthy() -> Vec<Record> {
    let record = |rank: u32| {
        let delay = |from: u32| (from, if from / 2 == rank / 2 { 0.002 } else { 0.02 });
        let probe = Probe {
            matmul_seconds: 0.03,
            wrong: vec![0; 8],
            delays: (0..4).filter(|&from| from != rank).map(delay).collect(),
            pace: Some(Timing { step_seconds: 1.0, host_seconds: 0.01 }),
            ..Probe::default()
        };
        let (first_probe, probe) = (Some(probe.clone()), Some(probe));
        let (phase, ending) = (Phase::Computing, Some(Ending::Finished));
        Record { rank, processes: 4, first_probe, probe, phase, ending, ..Record::default() }
    };
    (0..4).map(record).collect()
}

fn verdict(lost: Option<usize>, change: impl Fn(&mut [Record])) -> (Fault, Vec<u32>) {
    let mut records = healthy();
    change(&mut records);
    let mut records: Records = records.into_iter().map(Ok).collect();
    lost.inspect(|&rank| records[rank] = Err("is missing".to_owned()));
    let found = Diagnosis::of_records(&records, false);
    (found.fault, found.processes)
}

fn probe(record: &mut Record) -> &mut Probe {
    record.probe.as_mut().unwrap()
}

fn slow(links: &[(u32, usize)]) -> impl Fn(&mut [Record]) {
    |all| links.iter().for_each(|&(from, to)| _ = probe(&mut all[to]).delays.insert(from, 0.5))
}

#[test]
fn a_cell_is_a_link_and_a_row_or_a_column_is_a_host() {
    assert_eq!(verdict(None, |_| {}), (Fault::None, vec![]));
    assert_eq!(verdict(None, slow(&[(3, 1)])), (Fault::SlowLink, vec![1, 3]));
    assert_eq!(verdict(None, slow(&[(2, 0), (2, 1), (2, 3)])), (Fault::SlowLink, vec![2]));
    assert_eq!(verdict(None, slow(&[(0, 1), (2, 1), (3, 1)])), (Fault::SlowLink, vec![1]));
    assert_eq!(verdict(None, slow(&[(0, 1), (1, 2), (2, 3), (3, 0)])), (Fault::None, vec![]));
    let from_the_start = |all: &mut [Record]| {
        slow(&[(3, 1)])(all);
        all[1].first_probe = all[1].probe.clone();
    };
    assert_eq!(verdict(None, from_the_start), (Fault::SlowLink, vec![1, 3]));
}

#[test]
fn a_slow_host_is_not_taken_for_its_links() {
    let starved = |all: &mut [Record]| {
        slow(&[(2, 0), (2, 1), (0, 2)])(all);
        probe(&mut all[2]).matmul_seconds = 0.5;
    };
    assert_eq!(verdict(None, starved), (Fault::SlowHost, vec![2]));
    assert_eq!(verdict(Some(3), starved), (Fault::SlowHost, vec![2]));
    assert_eq!(verdict(Some(2), starved), (Fault::Unknown, vec![]));
    for (host_seconds, fault) in [(0.2, Fault::None), (0.8, Fault::SlowHost)] {
        let pace = Some(Timing { step_seconds: 1.0, host_seconds });
        assert_eq!(verdict(None, |all| probe(&mut all[0]).pace = pace).0, fault);
    }
}

#[test]
fn a_second_probe_clears_a_slowdown() {
    let once = |change: fn(&mut Probe)| {
        verdict(None, |all| {
            let mut first = probe(&mut all[2]).clone();
            change(&mut first);
            all[2].probe = all[2].probe.take().map(|second| second.with_earlier(&first));
        })
    };
    assert_eq!(once(|it| it.matmul_seconds = 0.5), (Fault::None, vec![]));
    assert_eq!(once(|it| _ = it.delays.insert(0, 0.5)), (Fault::None, vec![]));
}

#[test]
fn a_wrong_device_is_named_unless_all_processes_have_one() {
    let mut records = healthy();
    (probe(&mut records[1]).wrong[5], records[1].host) = (3, "b".to_owned());
    let found = Diagnosis::of_records(&records.into_iter().map(Ok).collect(), false);
    assert_eq!(found.to_string(), "device 5 of process 1 on b computes wrongly");
    let all_wrong = |all: &mut [Record]| all.iter_mut().for_each(|it| probe(it).wrong[0] = 1);
    assert!(verdict(None, all_wrong).1.is_empty());
}

#[test]
fn the_late_process_is_blamed_and_not_those_that_wait() {
    let reading = |late: &'static [usize]| {
        move |all: &mut [Record]| {
            all.iter_mut().for_each(|it| (it.ending, it.quiet) = (None, 60.0));
            all[0].ending = Some(Ending::Stalled(Stall { watched: 30.0, ..Stall::default() }));
            late.iter().for_each(|&rank| all[rank].phase = Phase::Reading);
        }
    };
    assert_eq!(verdict(None, reading(&[2])), (Fault::Hung, vec![2]));
    assert_eq!(verdict(None, reading(&[])), (Fault::Unknown, vec![]));
    assert_eq!(verdict(None, reading(&[0, 1, 2, 3])), (Fault::Unknown, vec![]));

    let at = |marks: [u64; 4]| {
        move |all: &mut [Record]| {
            reading(&[])(all);
            all.iter_mut().zip(marks).for_each(|(it, marks)| it.marks = marks);
        }
    };
    assert_eq!(verdict(None, at([9, 7, 8, 9])), (Fault::Hung, vec![1]));
    // Either may wait for the other, or for one that cannot be seen.
    assert_eq!(verdict(None, at([9, 7, 7, 9])), (Fault::Unknown, vec![]));
    assert_eq!(verdict(Some(2), at([9, 7, 8, 9])), (Fault::Unknown, vec![]));
}

#[test]
fn a_job_that_was_killed_whole_has_no_culprit() {
    for was_signalled in [false, true] {
        let killed = |all: &mut [Record]| {
            all.iter_mut().for_each(|it| (it.ending, it.was_signalled) = (None, was_signalled));
        };
        assert_eq!(verdict(None, killed), (Fault::Unknown, vec![]));
    }
}
