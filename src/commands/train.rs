//! `palmc train`.

use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use palmc_ir::Sources;
use palmc_ir::manifest::Compiled;
use palmc_runtime::directory;
use palmc_runtime::train::{Options, Progress, StepRecord, train};

use crate::args::{ModelArgs, PlanArgs, TrainArgs};
use crate::report::{Report, grouped};
use crate::{Failure, build};

const DEFAULT_STEPS: u64 = 1000;

/// How often progress is printed where there is no terminal to draw on.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

static STOP: AtomicBool = AtomicBool::new(false);

pub fn run(args: &TrainArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let compiled = program(&args.model, sources)?;
    let manifest = &compiled.manifest;
    let run = args.output.clone().unwrap_or_else(|| new_run_directory(&args.model.model));
    let options = Options {
        data: &args.data,
        steps: args.steps.or(manifest.steps).unwrap_or(DEFAULT_STEPS),
        seed: args.model.seed.unwrap_or(manifest.seed),
        run: &run,
        from: args.from.as_deref(),
    };
    // The first signal saves and stops; a second does not wait.
    ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    })
    .map_err(Failure::of)?;

    let mut display = Display::new(options.steps);
    let outcome = train(&compiled, &options, &STOP, |progress| match progress {
        Progress::Compiling(data) => {
            let (devices, cluster) = (manifest.mesh.devices(), manifest.cluster.chip.name);
            display.log(&format!(
                "Training on {data}, with {devices} x {cluster}, into {}",
                run.display()
            ));
            display.bar.set_message("compiling");
        }
        Progress::Step(record) => display.step(record),
    });
    display.bar.finish_and_clear();
    let summary = outcome.map_err(Failure::of)?;

    report.line("steps", format!("{} in {:.1} s", summary.steps, summary.seconds));
    report.lines("loss", summary.loss.map(|loss| format!("{loss:.4}")));
    report.line("tokens/s", grouped(summary.tokens_per_second as u64));
    report.lines("weights", summary.weights.iter().map(|path| path.display()));
    report.key("steps", summary.steps);
    report.key("loss", summary.loss);
    report.key("seconds", summary.seconds);
    report.key("tokens_per_second", summary.tokens_per_second);
    report.key("run", run.to_string_lossy());
    if summary.steps < options.steps {
        let message =
            format!("stopped by a signal after {} of {} steps", summary.steps, options.steps);
        return Err(palmc_ir::Diagnostic::new(message).into());
    }
    Ok(())
}

fn program(args: &ModelArgs, sources: &mut Sources) -> Result<Compiled, Failure> {
    if !args.model.is_dir() {
        let model = crate::model::load(args, sources)?;
        return Ok(build::compile(build::plan(&model)?, &model.settings)?.1);
    }
    if !args.set.is_empty() || args.plan != PlanArgs::default() {
        return Err(Failure::new(
            format!(
                "the sizes and the plan of {} were fixed when it was compiled",
                args.model.display()
            ),
            "give these flags to `palmc compile`, or train the .palm file",
        ));
    }
    directory::read(&args.model).map_err(Failure::of)
}

/// `runs/NAME`, or the first of `runs/NAME-2`, `runs/NAME-3` and so on that is free.
fn new_run_directory(model: &Path) -> PathBuf {
    let name = model.file_stem().unwrap_or("model".as_ref()).to_string_lossy();
    let mut path = Path::new("runs").join(&*name);
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path.set_file_name(format!("{name}-{number}"));
    }
    path
}

struct Display {
    bar: ProgressBar,
    steps: u64,
    last_log: Instant,
}

impl Display {
    fn new(steps: u64) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {eta} left");
        let bar = ProgressBar::new(steps).with_style(style.expect("the template is valid"));
        Self { bar, steps, last_log: Instant::now() }
    }

    fn log(&mut self, line: &str) {
        self.bar.suspend(|| _ = writeln!(stderr(), "{line}"));
        self.last_log = Instant::now();
    }

    fn step(&mut self, record: &StepRecord) {
        let StepRecord { step, loss, tokens_per_second, .. } = *record;
        let figures = format!("loss {loss:.4}  {} tokens/s", grouped(tokens_per_second as u64));
        let is_due = step == 1 || step == self.steps || self.last_log.elapsed() >= LOG_INTERVAL;
        if self.bar.is_hidden() && is_due {
            self.log(&format!("step {step}/{}  {figures}", self.steps));
        }
        self.bar.set_message(figures);
        self.bar.set_position(step);
    }
}
