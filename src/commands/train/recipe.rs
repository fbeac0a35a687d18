//! The settings that a run records. Each is named here, so no address and no variable of the
//! environment is stored by accident.

use std::path::Path;

use itertools::Itertools;
use palmc_frontend::Model;
use palmc_ir::manifest::{Compiled, Manifest};
use palmc_runtime::directory::fingerprint;
use palmc_runtime::recipe::{Settings, checksum};

use super::TrainArgs;
use crate::origin::{Files, TOKENIZER};

/// Those that decide which weights come out. `from` has been opened, so it holds no credentials.
pub fn training(
    args: &TrainArgs,
    (compiled, model): (&Compiled, Option<&Model>),
    seed: u32,
    from: Option<&Path>,
    files: &Files,
) -> Settings {
    let tokenizer = files.iter().find(|(name, _)| name == Path::new(TOKENIZER));
    let program = model.is_none().then(|| checksum(&fingerprint(compiled).to_le_bytes()));
    let mut settings = given([
        ("--seed", Some(seed.to_string())),
        ("--from", from.map(|path| path.display().to_string())),
        ("--hold-out", args.hold_out.map(|share| share.to_string())),
        ("--text-field", args.data.text_field.clone()),
        (TOKENIZER, tokenizer.map(|(_, contents)| checksum(contents))),
        ("compiled directory", program),
    ]);
    settings.extend(model.iter().flat_map(|model| model.outline.clone()));
    settings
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
