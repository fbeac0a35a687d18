//! `palmc train`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use palmc_data::{Data, Source, Tokenizer};
use palmc_frontend::ENTRY;
use palmc_hub::CONFIG;
use palmc_ir::Sources;
use palmc_ir::manifest::{Compiled, Manifest};
use palmc_runtime::directory;
use palmc_runtime::run::{Run, StepRecord};
use palmc_runtime::train::{HeldOut, Options, train};
use palmc_runtime::validate::validate;
use palmc_runtime::weights::{self, Source as Weights};

use super::note;
use crate::args::{ModelArgs, PlanArgs, positive, real};
use crate::corpus::DataArgs;
use crate::origin::{Files, OriginArgs};
use crate::report::{Report, grouped};
use crate::{Failure, build};

const DEFAULT_STEPS: u64 = 1000;

/// How often progress is printed where there is no terminal to draw on.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct TrainArgs {
    #[command(flatten)]
    data: DataArgs,
    /// [default: the file's `steps`, or 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=i32::MAX as u64))]
    steps: Option<u64>,
    /// The run directory [default: a new one under runs/]
    #[arg(short, long, value_name = "RUN")]
    output: Option<PathBuf>,
    /// Held-out data, in the forms of --data
    #[arg(long, value_name = "PATH", group = "held_out")]
    eval_data: Vec<Source>,
    /// Hold this share of the documents of --data out instead
    #[arg(long, value_name = "SHARE", group = "held_out")]
    #[arg(value_parser = real(|share| share > 0.0 && share < 1.0, "between 0 and 1"))]
    hold_out: Option<f64>,
    /// Evaluate the held-out data after every N steps, and after the last
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = positive(), requires = "held_out")]
    eval_every: u64,
    /// Evaluate at most its first N batches
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = positive(), requires = "held_out")]
    eval_batches: u64,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &TrainArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let (compiled, mut files) = program(&args.model, sources)?;
    let (manifest, origin) = (&compiled.manifest, args.origin.of(&args.model.model));
    validate(manifest).map_err(|error| Failure::of(palmc_runtime::Error::from(error)))?;
    let (weights, tokenizer) = (origin.weights()?, origin.tokenizer()?);
    weights.iter().try_for_each(|weights| weights.check(&manifest.params)).map_err(Failure::of)?;
    files.extend(origin.files(&tokenizer)?);
    let path = args.output.clone().unwrap_or_else(|| new_run_directory(&args.model.model));
    let run = Run::new(&path, &compiled, files).map_err(Failure::of)?;
    if !args.data.is_random() {
        origin.note_tokenizer(manifest.vocab);
    }
    let (data, held_out) = data(args, &tokenizer, manifest)?;
    let (every, batches) = (args.eval_every, args.eval_batches as usize);
    let options = Options {
        data: &data,
        held_out: held_out.as_ref().map(|data| HeldOut { data, every, batches }),
        steps: args.steps.or(manifest.steps).unwrap_or(DEFAULT_STEPS),
        seed: args.model.seed.unwrap_or(manifest.seed),
        from: weights.as_ref().map(|weights| weights as &dyn Weights),
    };
    // The first signal saves and stops; a second does not wait.
    ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    })
    .map_err(Failure::of)?;

    let (devices, chip) = (manifest.mesh.devices(), manifest.cluster.chip.name);
    note(format_args!("Training on {data}, with {devices} x {chip}, into {}", path.display()));
    held_out.iter().for_each(|data| note(format_args!("Holding out {data}")));
    origin.note_unused_weights();
    let mut display = Display::new(options.steps);
    let outcome = train(run, &options, &STOP, |record| display.step(record));
    display.bar.finish_and_clear();
    let summary = outcome.map_err(Failure::of)?;

    report.line("steps", format!("{} in {:.1} s", summary.steps, summary.seconds));
    report.lines("loss", summary.loss.map(|loss| format!("{loss:.4}")));
    report.lines("held out", summary.held_out.map(|it| format!("{:.4}", it.eval_loss)));
    report.key("eval_loss", summary.held_out.map(|it| it.eval_loss));
    report.line("tokens/s", grouped(summary.tokens_per_second as u64));
    report.lines("weights", summary.weights.iter().map(|path| path.display()));
    report.key("steps", summary.steps);
    report.key("loss", summary.loss);
    report.key("seconds", summary.seconds);
    report.key("tokens_per_second", summary.tokens_per_second);
    report.key("run", path.to_string_lossy());
    if summary.steps < options.steps {
        let message =
            format!("stopped by a signal after {} of {} steps", summary.steps, options.steps);
        return Err(palmc_ir::Diagnostic::new(message).into());
    }
    Ok(())
}

fn data(
    args: &TrainArgs,
    tokenizer: &Tokenizer,
    manifest: &Manifest,
) -> Result<(Data, Option<Data>), Failure> {
    let open = |sources| args.data.open(sources, tokenizer, manifest);
    let data = open(&args.data.data)?;
    if let Some(share) = args.hold_out {
        let (kept, held_out) = data.hold_out(share).map_err(Failure::of)?;
        return Ok((kept, Some(held_out)));
    }
    Ok((data, (!args.eval_data.is_empty()).then(|| open(&args.eval_data)).transpose()?))
}

/// The programs, and their source if that is at hand.
fn program(args: &ModelArgs, sources: &mut Sources) -> Result<(Compiled, Files), Failure> {
    if !args.model.is_dir()
        || [ENTRY, CONFIG, weights::FILE].iter().any(|it| args.model.join(it).exists())
    {
        let model = crate::model::load(args, sources)?;
        let (_, compiled) = build::compile(build::plan(&model)?, &model.settings)?;
        let evaluation = Some(build::evaluation(&model)?);
        let files = model.files.into_iter().map(|(path, text)| (path, text.into_bytes()));
        return Ok((Compiled { evaluation, ..compiled }, files.collect()));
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
    Ok((directory::read(&args.model).map_err(Failure::of)?, Files::new()))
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
        bar.set_message("compiling");
        Self { bar, steps, last_log: Instant::now() }
    }

    fn log(&mut self, line: &str) {
        self.bar.suspend(|| note(line));
        self.last_log = Instant::now();
    }

    fn step(&mut self, record: &StepRecord) {
        let StepRecord { step, loss, tokens_per_second, .. } = *record;
        let figures = format!("loss {loss:.4}  {} tokens/s", grouped(tokens_per_second as u64));
        let is_due = step == 1 || step == self.steps || self.last_log.elapsed() >= LOG_INTERVAL;
        if let Some(held_out) = record.held_out {
            self.log(&format!(
                "step {step}/{}  {figures}  held out {:.4}",
                self.steps, held_out.eval_loss
            ));
        } else if self.bar.is_hidden() && is_due {
            self.log(&format!("step {step}/{}  {figures}", self.steps));
        }
        self.bar.set_message(figures);
        self.bar.set_position(step);
    }
}
