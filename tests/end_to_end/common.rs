//! Ways to run palmc: as a user does, and in process where a test needs its own batches.

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use itertools::Itertools;
use palmc::args::{self, Arguments};
use palmc::compare::{Check, Pair};
use palmc_frontend::Model;
use palmc_ir::hardware::Placement;
use palmc_ir::manifest::Compiled;
use palmc_ir::{Mesh, Sources};
use palmc_passes::{Unit, pipeline};
use palmc_runtime::{Backend, Session};
use serde_json::Value;
use tempfile::TempDir;

/// XLA compiles four times as fast like this, which matters more than speed to tiny models.
pub const QUICK_COMPILES: &str =
    "--xla_backend_optimization_level=0 --xla_cpu_use_fusion_emitters=false";

/// Pins what the planner would otherwise choose to save memory.
pub const RECOMPUTED: &str = "--remat full --microbatches 1 --tiles 1";

/// As for a large model. The planner leaves the vocabulary of most small ones whole.
pub const SPLIT_VOCABULARY: &str = "--split vocab=tensor/fsdp";

/// Where a test is of codegen, it tries both: the plain form is what the accelerators run.
pub const KERNELS_AND_PLAIN: [&str; 2] = ["--kernels cpu", "--kernels none"];

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Arguments are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_palmc"));
    command.args(arguments.split_whitespace()).env("XLA_FLAGS", QUICK_COMPILES);
    command
}

pub fn run(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[track_caller]
pub fn succeeds(arguments: &str) -> String {
    let Outcome { status, stdout, stderr } = run(&mut command(arguments));
    assert_eq!(status, Some(0), "palmc {arguments}\n{stdout}{stderr}");
    stdout
}

#[track_caller]
pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&succeeds(&format!("{arguments} --json"))).unwrap()
}

/// Returns the message.
#[track_caller]
pub fn fails(expected_status: i32, arguments: &str) -> String {
    let Outcome { status, stdout, stderr } = run(&mut command(arguments));
    assert_eq!(status, Some(expected_status), "palmc {arguments}\n{stdout}{stderr}");
    stderr
}

#[track_caller]
pub fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}

#[track_caller]
pub fn number(value: &Value) -> f32 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number")) as f32
}

#[track_caller]
pub fn assert_close(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance * expected.abs(), "{actual} is not {expected}");
}

pub fn norm(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().map(|value| f64::from(value).powi(2)).sum::<f64>().sqrt() as f32
}

pub fn relative_error(actual: &[f32], expected: &[f32]) -> f32 {
    assert_eq!(actual.len(), expected.len());
    norm(actual.iter().zip(expected).map(|(a, b)| a - b)) / norm(expected.iter().copied())
}

pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

/// The files of a folder, with their contents.
pub fn contents(folder: impl AsRef<Path>) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths
        .map(|path| (path.file_name().unwrap().into(), std::fs::read(path).unwrap()))
        .collect();
    files.sort();
    files
}

/// Loads a model from a path and flags.
pub fn model(arguments: &str) -> Model {
    let words = ["palmc", "check"].into_iter().chain(arguments.split_whitespace());
    let args::Command::Check(args) = Arguments::parse_from(words).command else { unreachable!() };
    let mut sources = Sources::default();
    palmc::model::load(&args, &mut sources).unwrap_or_else(|failure| {
        panic!("{}", failure.0.iter().map(|error| sources.render(error, false)).collect::<String>())
    })
}

/// With the defaults for whatever is not pinned, and no search.
pub fn unit(arguments: &str) -> Unit {
    let model = model(arguments);
    pipeline::run(pipeline::plan(model.program, &model.settings).unwrap()).unwrap()
}

/// Also checks that each device has one place.
pub fn placed(arguments: &str) -> (Placement, Mesh) {
    let unit = unit(arguments);
    let placement = palmc_passes::placement(&unit);
    let mesh = unit.plan.mesh;
    assert!(placement.fits(&mesh), "{arguments}");
    assert!(placement.order(&mesh).into_iter().sorted().eq(0..mesh.devices()), "{arguments}");
    (placement, mesh)
}

pub fn pair(arguments: &str) -> Pair {
    Pair::new(&model(arguments)).unwrap()
}

pub fn start(compiled: &Compiled) -> Session {
    Session::new(&Backend::open(&compiled.manifest).unwrap(), compiled, 0).unwrap()
}

/// A running program that also returns its gradients.
pub fn session(arguments: &str) -> Session {
    start(&pair(arguments).planned)
}

#[track_caller]
pub fn assert_passed(checks: &[Check]) {
    assert!(checks.iter().all(Check::passed), "{checks:#?}");
}
