//! Two runs, or two jobs of one, that name the same place for their checkpoints.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::processes::job;
use super::{MODEL, Running, copy, event_steps, kept, losses, weights};
use crate::common::{Scratch, assert_contains, command, fails, json, run, succeeds};

const ENDLESS: &str = "--steps 10000000 --save-every 5 --keep 1";

/// A folder or a bucket, and how palmc is started to reach it.
pub struct Place<'a> {
    pub location: String,
    pub palmc: &'a dyn Fn(&str) -> Command,
}

impl Place<'_> {
    fn train(&self, flags: &str, run: &str) -> Command {
        let train = format!("train {MODEL} --cluster cpu:1 --data random --set retries=0");
        (self.palmc)(&format!("{train} --checkpoints {} {flags} -o {run}", self.location))
    }

    /// Returns its messages.
    #[track_caller]
    fn exits(&self, status: i32, flags: &str, path: &str) -> String {
        let outcome = run(&mut self.train(flags, path));
        assert_eq!(outcome.status, Some(status), "{}", outcome.stderr);
        outcome.stderr
    }

    pub fn serves_one_run_wherever_its_directory_goes(&self) {
        let scratch = Scratch::new();
        let [first, other, copied, moved] =
            ["first", "other", "copied", "moved"].map(|name| scratch.path(name));
        self.exits(0, "--steps 2", &first);
        copy(&first, &copied);
        for path in [&other, &copied] {
            assert_contains(&self.exits(1, "", path), &format!("where the run in {first} keeps"));
        }
        assert!(!Path::new(&other).exists());

        fs::rename(&first, &moved).unwrap();
        let said = self.exits(0, "--steps 3 --set length=30", &moved);
        assert_contains(&said, "Resuming after step 2");
        assert_contains(&said, "const length: 20 -> 30");

        // A new host has an empty directory, of the same name or of another.
        fs::remove_dir_all(&moved).unwrap();
        assert_contains(&self.exits(1, "--set length=40", &moved), "const length: 30 -> 40");
        let said = self.exits(0, "--steps 4 --set length=30", &other);
        assert_contains(&said, "Resuming after step 3");
        assert_contains(&said, "--steps: 3 -> 4");
        assert!(!said.contains("Waiting up to"), "{said}");
    }

    pub fn goes_to_one_of_the_jobs_that_start_together(&self) {
        let scratch = Scratch::new();
        let paths = ["a", "b", "c"].map(|name| scratch.path(name));
        let flags = "--steps 10000000 --save-every 10000000";
        let mut jobs =
            Vec::from(paths.map(|it| (Running::logged(&mut self.train(flags, &it), &it), it)));
        super::wait_until(|| {
            jobs.retain_mut(|(job, path)| {
                let Some(status) = job.0.try_wait().unwrap() else { return true };
                assert_contains(&log(path), &self.location);
                assert_eq!((status.code(), losses(path)), (Some(1), vec![]), "{}", log(path));
                false
            });
            jobs.len() <= 1
        });
        let (mut winner, path) = jobs.pop().expect("one goes on");
        winner.runs_until(|| !losses(&path).is_empty());

        // Seen from another host, only the claim's renewals show that it runs.
        let hidden = scratch.path("hidden");
        fs::rename(&path, &hidden).unwrap();
        let refusal = self.exits(1, "", &scratch.path("late"));
        assert_contains(&refusal, &format!("another job, in {path}, is keeping its checkpoints"));

        // It has no time to give the claim up, but its directory's lock shows that it has ended.
        drop(winner);
        let said = self.exits(0, "--steps 0", &hidden);
        assert!(!said.contains("Waiting up to"), "{said}");
    }

    pub fn is_safe_from_a_job_that_wakes_up(&self) {
        let scratch = Scratch::new();
        let [old, hidden, new] = ["old", "hidden", "new"].map(|name| scratch.path(name));
        let mut job =
            Running::logged(&mut self.train(&format!("{ENDLESS} --patience 2"), &old), &old);
        job.runs_until(|| event_steps(&old, "saved").len() > 1);
        job.signal("STOP");
        fs::rename(&old, &hidden).unwrap();
        let steps = losses(&hidden).len() + 1;
        let flags = format!("--steps {steps}");
        assert_contains(&self.exits(0, &flags, &new), "Resuming");
        let trained = weights(&new);

        fs::rename(&hidden, &old).unwrap();
        job.signal("CONT");
        super::wait_until(|| job.0.try_wait().unwrap().is_some());
        assert_contains(&log(&old), &format!("another job, in {new}, has taken {}", self.location));
        assert!(job.status() == Some(1) && !Path::new(&old).join("weights.safetensors").exists());
        let said = self.exits(0, &flags, &new);
        assert_contains(&said, &format!("Resuming after step {steps},"));
        assert!(weights(&new) == trained && !said.contains("Changed"), "{said}");
    }
}

fn log(run: &str) -> String {
    fs::read_to_string(format!("{run}.log")).unwrap()
}

fn folder(scratch: &Scratch) -> Place<'static> {
    Place { location: scratch.path("checkpoints"), palmc: &command }
}

#[test]
fn a_folder_serves_one_run_wherever_its_directory_goes() {
    folder(&Scratch::new()).serves_one_run_wherever_its_directory_goes();
}

#[test]
fn a_folder_goes_to_one_of_the_jobs_that_start_together() {
    folder(&Scratch::new()).goes_to_one_of_the_jobs_that_start_together();
}

#[test]
fn a_folder_is_safe_from_a_job_that_wakes_up() {
    folder(&Scratch::new()).is_safe_from_a_job_that_wakes_up();
}

#[test]
fn a_runs_own_folder_is_refused_to_others_and_a_copy_of_it_is_not() {
    let scratch = Scratch::new();
    let [stored, link, copied, other] =
        ["stored", "link", "copied", "other"].map(|name| scratch.path(name));
    // This one has no claim yet.
    copy("tests/formats/1/run", &stored);
    std::os::unix::fs::symlink(format!("{stored}/checkpoints"), &link).unwrap();
    let train = format!("train {MODEL} --cluster cpu:1 --data random --steps 5");
    let refusal = fails(1, &format!("{train} --checkpoints {link} -o {other}"));
    assert_contains(&refusal, &format!("where the run in {stored} keeps"));

    succeeds(&format!("{train} -o {stored}"));
    copy(&format!("{stored}/checkpoints"), &copied);
    let report = json(&format!("{train} --set length=30 --checkpoints {copied} -o {other}"));
    assert_eq!(report["resumed_after"], 5);
}

#[test]
fn all_processes_of_a_job_end_when_another_job_takes_over() {
    let scratch = Scratch::new();
    let (path, location) = (scratch.path("run"), scratch.path("checkpoints"));
    let train = format!("train {MODEL} --mesh fsdp=2 --data random --set retries=0 {ENDLESS}");
    let arguments = format!("{train} --checkpoints {location} -o {path}");
    let mut running = Running::logged(&mut job(&[(2, &arguments)]), &path);
    running.runs_until(|| event_steps(&path, "saved").len() > 1);
    let claim = "tests/formats/1/claimed/checkpoints/.claims/00000001.json";
    copy(claim, &scratch.path("claim"));
    fs::rename(scratch.path("claim"), format!("{location}/.claims/00000002.json")).unwrap();
    super::wait_until(|| running.0.try_wait().unwrap().is_some());
    assert_contains(&log(&path), &format!("has taken {location}"));
    let saved = event_steps(&path, "saved").pop().unwrap();
    assert!(running.status() == Some(1) && kept(&scratch.path("")).contains(&saved));
}
