//! The settings that a run records. Each is named here, so no address and no variable of the
//! environment is stored by accident.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_frontend::Model;
use palmc_ir::manifest::{Compiled, Manifest};
use palmc_runtime::directory::fingerprint;
use palmc_runtime::recipe::{Settings, checksum};
use palmc_runtime::run::Run;
use palmc_runtime::weights::Place;

use super::TrainArgs;
use crate::origin::{Files, TOKENIZER};

const FROM: &str = "--from";

/// Where the first weights came from. `given` has been opened, so it holds no credentials. A job that
/// resumes need not name it again.
pub fn origin(given: &[Place], run: &Run) -> Option<String> {
    // Not resolved, since the same command may run in another folder on the next host.
    let named = |Place { prefix, path }: &Place| {
        let separator = if prefix.is_empty() { "" } else { "=" };
        format!("{prefix}{separator}{}", path.components().collect::<PathBuf>().display())
    };
    let earlier = || run.earlier_recipe()?.training.remove(FROM);
    (!given.is_empty()).then(|| given.iter().map(named).join(", ")).or_else(earlier)
}

/// Those that decide which weights come out.
pub fn training(
    args: &TrainArgs,
    (compiled, model): (&Compiled, Option<&Model>),
    seed: u32,
    from: Option<String>,
    tokenizer: Option<String>,
) -> Settings {
    let program = model.is_none().then(|| checksum(&fingerprint(compiled).to_le_bytes()));
    let mut settings = given([
        ("--seed", Some(seed.to_string())),
        (FROM, from),
        ("--hold-out", args.hold_out.map(|share| share.to_string())),
        (TOKENIZER, tokenizer),
        ("compiled directory", program),
    ]);
    settings.extend(model.iter().flat_map(|model| model.outline.clone()));
    settings
}

pub fn tokenizer(files: &Files) -> Option<String> {
    files.iter().find(|(name, _)| name == Path::new(TOKENIZER)).map(|(_, bytes)| checksum(bytes))
}

/// The others.
pub fn job(
    args: &TrainArgs,
    (manifest, model): (&Manifest, Option<&Model>),
    steps: u64,
) -> Settings {
    let held_out = args.eval_data.iter().map(|source| source.path.display()).join(", ");
    let mut settings = given([
        ("--cluster", Some(manifest.cluster.to_string())),
        ("--slices", Some(manifest.slices.to_string())),
        ("devices", Some(manifest.job_devices().to_string())),
        ("--steps", Some(steps.to_string())),
        ("--save-every", Some(args.save_every.to_string())),
        ("--keep", Some(args.keep.to_string())),
        ("--eval-data", Some(held_out).filter(|names| !names.is_empty())),
        ("--eval-every", Some(args.eval_every.to_string())),
        ("--eval-batches", Some(args.eval_batches.to_string())),
        ("--patience", Some(args.patience.to_string())),
    ]);
    let plan = model.iter().flat_map(|model| model.settings.plan_entries());
    settings.extend(plan.map(|(key, value)| (format!("plan.{key}"), value)));
    settings
}

fn given<const N: usize>(settings: [(&str, Option<String>); N]) -> Settings {
    settings.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}
