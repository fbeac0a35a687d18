//! One module for each command.

mod check;
mod compile;
mod data;
mod diagnose;
mod eval;
mod export;
mod generate;
mod import;
mod kernels;
mod matmuls;
mod memory;
mod new;
mod overlap;
mod plan;
mod prediction;
mod recovery;
mod scans;
mod splits;
mod stages;
mod supervise;
mod train;
mod verify;

use std::fmt::Display;
use std::io::{Write, stderr};
use std::time::Duration;

use clap::CommandFactory;
use clap_complete::Shell;
use indicatif::{ProgressBar, ProgressFinish};
use palmc_ir::Sources;
use palmc_ir::hardware::Platform;

pub use data::InspectArgs;
pub use eval::EvalArgs;
pub use export::ExportArgs;
pub use generate::GenerateArgs;
pub use import::ImportArgs;
pub use new::NewArgs;
pub use plan::RankArgs;
pub use supervise::SuperviseArgs;
pub use train::TrainArgs;

use crate::Failure;
use crate::args::{Arguments, BackendName, Command};
use crate::report::Report;

/// A command may fail and still have a report to print, as `verify` does.
pub fn run(arguments: &Arguments, sources: &mut Sources) -> Result<(), Failure> {
    let mut report = Report::default();
    let outcome = match &arguments.command {
        Command::Check(args) => check::run(args, sources, &mut report),
        Command::Compile(args) => compile::run(args, sources, &mut report),
        Command::Plan(args) => plan::run(args, sources, &mut report),
        Command::Verify(args) => verify::run(args, sources, &mut report),
        Command::Data(args) => data::run(args, sources, &mut report),
        Command::Train(args) => train::run(args, sources, &mut report),
        Command::Eval(args) => eval::run(args, !arguments.json, sources, &mut report),
        Command::Generate(args) => generate::run(args, !arguments.json, sources, &mut report),
        Command::Import(args) => import::run(args, sources, &mut report),
        Command::Export(args) => export::run(args, sources, &mut report),
        Command::Diagnose { run } => diagnose::run(run, &mut report),
        Command::Supervise(args) => supervise::run(args, &mut report),
        Command::Setup { backend } => setup(*backend, &mut report),
        Command::New(args) => new::run(args, &mut report),
        Command::Completions { shell } => completions(*shell, &mut report),
    };
    if let Err(Failure(diagnostics)) = &outcome {
        report.key("errors", diagnostics.iter().map(|error| &error.message).collect::<Vec<_>>());
    }
    report.print(arguments.json)?;
    outcome
}

fn setup(backend: BackendName, report: &mut Report) -> Result<(), Failure> {
    let platform = match backend {
        BackendName::Cpu => Platform::Cpu,
        BackendName::Tpu => Platform::Tpu,
        BackendName::Cuda => Platform::Cuda,
    };
    let plugin = palmc_runtime::backend::install(platform).map_err(Failure::of)?;
    report.key("plugin", plugin.to_string_lossy());
    report.line("plugin", plugin.display());
    Ok(())
}

fn completions(shell: Shell, report: &mut Report) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "palmc", &mut script);
    report.replace_with("script", String::from_utf8(script).map_err(Failure::of)?);
    Ok(())
}

/// Says something on standard error, if that is open.
pub(crate) fn note(line: impl Display) {
    let _ = writeln!(stderr(), "{line}");
}

/// Shows on a terminal that something slow is going on, until it is dropped.
fn spinner(message: String) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
