//! `palmc train`.

mod display;
mod place;
mod recipe;
mod roll_call;
mod start;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::value_parser;
use display::{Display, OwnFaults};
use palmc_data::{Data, Source, Tokenizer};
use palmc_frontend::{ENTRY, Model};
use palmc_hub::CONFIG;
use palmc_ir::Sources;
use palmc_ir::manifest::{Compiled, Manifest};
use palmc_runtime::health::{Diagnosis, Watchdog};
use palmc_runtime::launch::Process;
use palmc_runtime::recipe::Recipe;
use palmc_runtime::run::{Run, Storage};
use palmc_runtime::train::{HeadStart, HeldOut, Options, Summary, train};
use palmc_runtime::validate::validate;
use palmc_runtime::{batch_shape, directory, exit_at_once, weights};

use super::{diagnose, note};
use crate::args::{ModelArgs, PlanArgs, positive, real};
use crate::corpus::{DataArgs, note_cases};
use crate::origin::{Files, OriginArgs};
use crate::report::{Report, grouped};
use crate::{Failure, build, phase, signals};

/// Signals this close together are one: a launcher passes on what its processes also get directly.
const ECHO: Duration = Duration::from_secs(1);

static STOP: AtomicBool = AtomicBool::new(false);
/// Whether a signal waits for a save. Before a step there is nothing to save, but processes that have
/// begun to work together must also end together.
static WAITS: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct TrainArgs {
    #[command(flatten)]
    data: DataArgs,
    /// The step to end at [default: the file's `steps`, or 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=i32::MAX as u64))]
    steps: Option<u64>,
    /// Or end after so many passes over the data, such as 3 or 0.5
    #[arg(long, value_name = "N", conflicts_with = "steps", value_parser = real(|n| n > 0.0, "above 0"))]
    epochs: Option<f64>,
    /// The run directory; a run that is there is resumed [default: a new one under runs/]
    #[arg(short, long, value_name = "RUN")]
    output: Option<PathBuf>,
    /// Where checkpoints are kept [default: where they are, or RUN/checkpoints]
    // Not parsed here, because clap would repeat an address with a secret in it.
    #[arg(long, value_name = "DIR|s3://..|gs://..|none")]
    checkpoints: Option<OsString>,
    /// Save a checkpoint after every N steps, and after the last
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = positive())]
    save_every: u64,
    /// Keep the latest N checkpoints, beside two that a rollback may need
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = positive())]
    keep: u64,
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
    /// End a job of several processes once it has stalled for so long, and for ten steps' time
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = positive())]
    patience: u64,
    /// For `palmc supervise`: only get ready to train, and say so in this file
    #[arg(long, value_name = "FILE", hide = true, requires = "output")]
    roll_call: Option<PathBuf>,
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: &TrainArgs, sources: &mut Sources, report: &mut Report) -> Result<(), Failure> {
    let process = Process::detect().map_err(Failure::of)?;
    let path = run_directory(args, &process)?;
    if let Some(file) = &args.roll_call {
        return roll_call::answer(file, &path, args, sources);
    }
    let reserved = args.output.is_none().then(|| path.clone());
    let trained = stop_at_signals(&process, reserved.clone())
        .and_then(|()| train_into(path, args, process, sources, report));
    reserved.as_deref().into_iter().for_each(place::release);
    trained
}

fn train_into(
    path: PathBuf,
    args: &TrainArgs,
    process: Process,
    sources: &mut Sources,
    report: &mut Report,
) -> Result<(), Failure> {
    let (rank, is_leader, is_alone) = (process.rank, process.rank == 0, process.count == 1);
    if !is_leader {
        report.mute();
    }
    let storage =
        args.checkpoints.as_deref().map(Storage::parse).transpose().map_err(Failure::of)?;
    let (compiled, model) = program(&args.model, &path, is_leader, sources)?;
    let (manifest, origin) = (&compiled.manifest, args.origin.of(&args.model).into_run(&path));
    palmc_runtime::backend::check_exists(manifest.cluster.chip).map_err(Failure::of)?;
    validate(manifest).map_err(|error| Failure::of(palmc_runtime::Error::from(error)))?;
    let places = start::places(&args.model, &origin, &path)?;
    let weights = start::weights(args, (&origin, &places), manifest, is_leader)?;
    let bases = start::bases(&args.model, &origin, weights.as_ref(), manifest)?;
    let tokenizer = origin.tokenizer()?;
    let source = model.iter().flat_map(|model| &model.files);
    let mut files: Files = source.map(|(path, text)| (path.clone(), text.clone().into())).collect();
    files.extend(origin.files(&tokenizer)?);
    let seed = args.model.seed.unwrap_or(manifest.seed);
    let tokenizer_checksum = recipe::tokenizer(&files);
    let outdated = crate::origin::outdated(&path, &files);
    let mut run = Run::open(&path, &compiled, files, storage, process).map_err(Failure::of)?;
    run.discard(outdated);
    let open = || phase::during("Opening the backend", || HeadStart::new(&compiled, seed));
    let head_start = is_alone.then(open).transpose().map_err(Failure::of)?;
    if is_leader && !args.data.is_random() {
        origin.note_tokenizer(manifest.vocab);
    }
    let (data, held_out) = data(args, &tokenizer, manifest)?;
    let (every, batches) = (args.eval_every, args.eval_batches as usize);
    let steps = last_step(args, &data, manifest)?;
    let from = recipe::origin(&places, &run);
    let training =
        recipe::training(args, (&compiled, model.as_ref()), seed, from, tokenizer_checksum);
    let mut recipe = Recipe::new(&data);
    (recipe.training, recipe.job) =
        (training, recipe::job(args, (manifest, model.as_ref()), steps));
    let options = Options {
        data: &data,
        recipe: &recipe,
        held_out: held_out.as_ref().map(|data| HeldOut { data, every, batches }),
        steps,
        seed,
        from: weights.as_ref().map(|it| it as _),
        bases: &bases,
        save_every: args.save_every,
        keep: args.keep as usize,
        watchdog: Some(Watchdog { patience: Duration::from_secs(args.patience), end: end_stalled }),
    };

    WAITS.store(!is_alone, Ordering::Relaxed);
    let summary = if is_leader {
        let (devices, chip) = (manifest.job_devices(), manifest.cluster.chip.name);
        note(format_args!("Training on {data}, with {devices} x {chip}, into {}", path.display()));
        note_cases(&data);
        held_out.iter().for_each(|data| note(format_args!("Holding out {data}")));
        held_out.iter().filter(|_| args.hold_out.is_none()).for_each(note_cases);
        if !origin.resumes() {
            origin.note_unused_weights(&manifest.origins);
        }
        train(run, head_start, &options, &STOP, &mut Display::new(options.steps))
    } else {
        train(run, head_start, &options, &STOP, &mut OwnFaults(rank))
    };
    let summary = summary.map_err(Failure::of)?;
    describe(&summary, &path, report);
    report.key("data", data.summaries());
    if is_leader {
        diagnose::describe_goodput(&path, report);
    }
    if summary.steps >= options.steps {
        return Ok(());
    }
    let cause = if STOP.load(Ordering::Relaxed) { "by a signal" } else { "from outside" };
    let message = format!("stopped {cause} after {} of {} steps", summary.steps, options.steps);
    Err(match summary.checkpoint {
        _ if !is_leader => Failure(Vec::new()),
        Some(_) => {
            Failure::new(message, format!("to go on, run it again with `-o {}`", path.display()))
        }
        None => palmc_ir::Diagnostic::new(message).into(),
    })
}

/// The first saves and stops; a later one does not wait.
fn stop_at_signals(process: &Process, reserved: Option<PathBuf>) -> Result<(), Failure> {
    let (is_leader, mut first) = (process.rank == 0, None);
    signals::on_stop(move || {
        let is_first = !STOP.swap(true, Ordering::Relaxed);
        let is_late = first.get_or_insert_with(Instant::now).elapsed() > ECHO;
        if is_late || !WAITS.load(Ordering::Relaxed) {
            reserved.as_deref().into_iter().for_each(place::release);
            signals::end_at_once();
        }
        if is_first && is_leader {
            note("Stopping once what was trained is saved; a second signal does not wait");
        }
    })
}

fn end_stalled(diagnosis: &Diagnosis) -> ! {
    note(format_args!("error: the job has stalled. Fault: {}", diagnosis.with_evidence()));
    exit_at_once()
}

fn describe(summary: &Summary, path: &Path, report: &mut Report) {
    let Summary { steps, taken, seconds, .. } = *summary;
    match steps == taken {
        true => report.line("steps", format!("{steps} in {seconds:.1} s")),
        false => report.line("steps", format!("{steps}; this job took {taken} in {seconds:.1} s")),
    }
    report.lines("rollbacks", Some(summary.rollbacks).filter(|&count| count > 0));
    let wasted = Some(summary.zero_rate_steps).filter(|&count| count > 1);
    report.lines("zero rate", wasted.map(|count| format!("{count} steps changed no weight")));
    report.key("zero_rate_steps", summary.zero_rate_steps);
    report.lines("loss", summary.loss.map(|loss| format!("{loss:.4}")));
    if !summary.loads.is_empty() {
        let loads: Vec<_> = summary.loads.iter().map(|load| format!("{load:.2}")).collect();
        report.line(
            "expert load",
            format!("{} (each layer's busiest over the mean)", loads.join(" ")),
        );
        report.key("expert_load", &summary.loads);
    }
    report.lines("held out", summary.held_out.iter().map(display::held_out));
    report.key("eval_loss", summary.held_out.as_ref().map(|it| it.eval_loss));
    report.line("tokens/s", grouped(summary.tokens_per_second() as u64));
    report.lines("checkpoint", &summary.checkpoint);
    report.lines("weights", summary.weights.iter().map(|path| path.display()));
    report.key("steps", steps);
    report.key("loss", summary.loss);
    report.key("seconds", seconds);
    report.key("tokens_per_second", summary.tokens_per_second());
    report.key("resumed_after", summary.resumed_after);
    report.key("rollbacks", summary.rollbacks);
    report.key("checkpoint", &summary.checkpoint);
    report.key("run", path.to_string_lossy());
}

fn last_step(args: &TrainArgs, data: &Data, manifest: &Manifest) -> Result<u64, Failure> {
    let Some(epochs) = args.epochs else { return Ok(args.steps.unwrap_or(manifest.last_step())) };
    let endless = || Failure::new("random tokens have no end, and so no epochs", "give `--steps`");
    let steps =
        (epochs * data.rows_in_all().ok_or_else(endless)? as f64 / manifest.batch as f64).ceil();
    match steps <= i32::MAX.into() {
        true => Ok(steps as u64),
        false => Err(Failure::new(
            format!("{epochs} epochs are {steps} steps, and a run has at most {}", i32::MAX),
            "ask for fewer",
        )),
    }
}

fn data(
    args: &TrainArgs,
    tokenizer: &Tokenizer,
    manifest: &Manifest,
) -> Result<(Data, Option<Data>), Failure> {
    let open =
        |sources| args.data.open(sources, tokenizer, (batch_shape(manifest), &manifest.records));
    let data = open(&args.data.data)?;
    if let Some(share) = args.hold_out {
        let (kept, held_out) = data.hold_out(share).map_err(Failure::of)?;
        return Ok((kept, Some(held_out)));
    }
    Ok((data, (!args.eval_data.is_empty()).then(|| open(&args.eval_data)).transpose()?))
}

/// The programs, and their source if that is at hand.
fn program(
    args: &ModelArgs,
    run: &Path,
    is_leader: bool,
    sources: &mut Sources,
) -> Result<(Compiled, Option<Model>), Failure> {
    if !args.model.is_dir()
        || weights::are_in(&args.model)
        || [ENTRY, CONFIG].iter().any(|it| args.model.join(it).exists())
    {
        let planned = crate::planning::choose(start::model(args, run, sources)?, args, sources)?;
        let (warnings, model) = (planned.warnings(), planned.model);
        if is_leader {
            note(format_args!("Plan: {}", model.settings.plan_keys().join(", ")));
            model.settings.recovery.iter().flat_map(|it| super::recovery::lines(it)).for_each(note);
            warnings.into_iter().for_each(note);
        }
        let compiled = phase::during("Writing the programs", || build::complete(&model))?;
        return Ok((compiled, Some(model)));
    }
    if !args.set.is_empty() || args.lora.is_some() || args.plan != PlanArgs::default() {
        return Err(Failure::new(
            format!(
                "the sizes and the plan of {} were fixed when it was compiled",
                args.model.display()
            ),
            "give these flags to `palmc compile`, or train the .palm file",
        ));
    }
    Ok((directory::read(&args.model).map_err(Failure::of)?, None))
}

fn run_directory(args: &TrainArgs, process: &Process) -> Result<PathBuf, Failure> {
    match &args.output {
        Some(path) => Ok(path.clone()),
        None if process.count == 1 => place::reserve(&args.model.model),
        None => Err(Failure::new(
            "a job of several processes needs a run directory",
            "name one that all hosts share with `-o`",
        )),
    }
}
