//! Checkpoints, resuming and rollbacks.

mod bucket;
mod changes;
mod failures;
mod faults;
pub mod formats;
mod interruptions;
mod namespaces;
pub mod processes;
mod resuming;
mod sharing;
mod spikes;

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::common::Scratch;
pub use processes::MPIRUN;

pub const MODEL: &str = "tests/models/long-run.palm";
pub const BATCH: u64 = 12;

/// Writes 400 batches that are read in order. A token mostly follows from the one before, except in
/// the poisoned batches, which are counted from 1.
pub fn data(scratch: &Scratch, name: &str, poisoned: Range<u64>) -> String {
    let (rows, mut random) = (400 * BATCH, ChaCha8Rng::seed_from_u64(7));
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({rows}, 16)}}");
    let mut file = [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:117}\n").as_bytes()].concat();
    for row in 0..rows {
        let mut token = random.random_range(0..67);
        for _ in 0..16 {
            token = (token + random.random_range(1..4)) % 67;
            let noise = random.random_range(0..67);
            file.push(if poisoned.contains(&(row / BATCH + 1)) { noise } else { token });
        }
    }
    scratch.write(&format!("{name}.npy"), file)
}

/// Without a last line that is still being written.
pub fn lines(run: &str, file: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{run}/{file}")).unwrap_or_default();
    let whole = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    whole.map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Also checks that each step has one line.
pub fn losses(run: &str) -> Vec<f32> {
    let loss = |(step, line): (u64, Value)| {
        assert_eq!(line["step"], step);
        line["loss"].as_f64().unwrap() as f32
    };
    let steps = lines(run, "metrics.jsonl").into_iter().skip_while(|line| line["step"] == 0);
    (1..).zip(steps).map(loss).collect()
}

pub fn events(run: &str, kind: &str) -> Vec<Value> {
    lines(run, "events.jsonl").into_iter().filter(|line| line["event"] == kind).collect()
}

pub fn event_steps(run: &str, kind: &str) -> Vec<u64> {
    events(run, kind).iter().map(|event| event["step"].as_u64().unwrap()).collect()
}

pub fn weights(run: &str) -> Vec<u8> {
    fs::read(format!("{run}/weights.safetensors")).unwrap()
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).sorted().collect()
}

/// The steps that have a folder.
fn kept(run: &str) -> Vec<u64> {
    let step = |path: &PathBuf| path.to_str()?.rsplit_once("step-")?.1.parse().ok();
    entries(format!("{run}/checkpoints")).iter().filter_map(step).collect()
}

fn checkpoint(run: &str, step: u64) -> String {
    format!("{run}/checkpoints/step-{step:08}")
}

/// The first file of tensors.
fn shard(run: &str, step: u64) -> PathBuf {
    let save = entries(checkpoint(run, step)).into_iter().find(|path| path.is_dir());
    entries(save.unwrap()).swap_remove(0)
}

pub fn copy(from: &str, to: &str) {
    assert!(Command::new("cp").args(["-r", from, to]).status().unwrap().success());
}

fn send(signal: &str, process: u32) {
    let script = format!("kill -{signal} {process}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[track_caller]
fn wait_until(mut is_reached: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !is_reached() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A process that does not outlive its test.
struct Running(Child);

impl Running {
    fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::null()).spawn().unwrap())
    }

    /// Its messages go to `NAME.log`.
    fn logged(command: &mut Command, name: &str) -> Self {
        let log = fs::File::create(format!("{name}.log")).unwrap();
        Self::start(command.stdin(Stdio::null()).stderr(log))
    }

    fn signal(&self, name: &str) {
        send(name, self.0.id());
    }

    fn children(&self) -> Vec<u32> {
        let list = fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.0.id()));
        list.unwrap().split_whitespace().map(|id| id.parse().unwrap()).collect()
    }

    #[track_caller]
    fn runs_until(&mut self, mut is_reached: impl FnMut() -> bool) {
        let mut has_ended = false;
        wait_until(|| {
            is_reached() || {
                has_ended = self.0.try_wait().unwrap().is_some();
                has_ended
            }
        });
        assert!(!has_ended);
    }

    fn status(&mut self) -> Option<i32> {
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
