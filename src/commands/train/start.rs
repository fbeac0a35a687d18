//! The weights that a run starts from.

use std::path::{Path, PathBuf};

use palmc_frontend::Model;
use palmc_ir::manifest::Manifest;
use palmc_ir::{Origins, Sources};
use palmc_runtime::directory;
use palmc_runtime::run::{PROGRAM, has_saved, is_run};
use palmc_runtime::weights::{Place, Source, Weights};

use super::TrainArgs;
use crate::args::ModelArgs;
use crate::commands::note;
use crate::origin::{self, Origin};
use crate::{Failure, model};

/// A run that goes on holds its frozen weights as it did before, whatever the flags name.
pub fn model(args: &ModelArgs, run: &Path, sources: &mut Sources) -> Result<Model, Failure> {
    let earlier = has_saved(run).then(|| directory::read(&run.join(PROGRAM)).ok()).flatten();
    let Some(earlier) = earlier else { return model::load(args, sources) };
    let mut model = model::load_source(args, sources)?;
    model.hold_in_bf16(|path| earlier.manifest.origins.in_bf16.contains(path));
    Ok(model)
}

/// A run's own weights are not those that it started from.
pub fn places(args: &ModelArgs, origin: &Origin, run: &Path) -> Result<Vec<Place>, Failure> {
    let (places, own) = (origin::places(args), run.canonicalize().ok().filter(|run| is_run(run)));
    for place in &places {
        match place.path.canonicalize().ok().zip(own.as_ref()) {
            Some((from, run)) if from == *run && origin.resumes() => return Ok(Vec::new()),
            Some((from, run)) if from == *run => {
                return Err(Failure::new(
                    format!("{} was stopped before it saved anything", run.display()),
                    "give the command that started it again, so that it has the same first weights",
                ));
            }
            Some((from, run)) if from.starts_with(run) => {
                return Err(Failure::new(
                    "a run always goes on from its latest checkpoint",
                    "to start from other weights of this run, name a new directory with `-o`",
                ));
            }
            _ => {}
        }
    }
    Ok(places)
}

/// Nothing if every parameter starts from its initial value, or the run needs none.
pub fn weights(
    args: &TrainArgs,
    (origin, places): (&Origin, &[Place]),
    manifest: &Manifest,
    is_leader: bool,
) -> Result<Option<Weights>, Failure> {
    let origins = &manifest.origins;
    // Only a benchmark learns from a teacher of random weights.
    let has_teacher =
        origins.of_other_models.len() > origins.copies.len() && !args.data.is_random();
    if places.is_empty() && (origin.resumes() || !has_teacher) {
        return Ok(None);
    }
    let mut weights = origin::open_weights(places, &args.model.base)?;
    // If the run goes on, `--base` may be for its checkpoints alone.
    if origin.resumes() && weights.check_bases().is_err() {
        weights = origin::open_weights(places, &[])?;
    }
    let mut weights = weights.with_copies(origins, true);
    let grown = weights.start(manifest).map_err(Failure::of)?;
    check_may_learn(&grown, manifest)?;
    origin.check_tokenizers(!grown.is_empty())?;
    weights.check(manifest).map_err(Failure::of)?;
    if is_leader && !grown.is_empty() && !origin.resumes() {
        let paths = grown.join("`, `");
        note(format_args!(
            "The vocabulary grows to {}: new rows of `{paths}` start as the mean of the old",
            manifest.vocab
        ));
    }
    Ok(Some(weights))
}

/// Added tokens start out alike, and would stay so beside adapters.
fn check_may_learn(grown: &[String], manifest: &Manifest) -> Result<(), Failure> {
    let Origins { borrowed, of_other_models, .. } = &manifest.origins;
    let own = Vec::from_iter(grown.iter().filter(|path| !of_other_models.contains(*path)));
    match !own.is_empty() && own.iter().all(|path| borrowed.contains(*path)) {
        true => Err(Failure::new(
            "the vocabulary grows, but all its new rows are frozen",
            format!("add `train {{ unfreeze {own:?} }}` to the model"),
        )),
        false => Ok(()),
    }
}

/// The files that must be bases of the run's checkpoints. A rollback to the start reads `--from`
/// again, so what that lends must be what the run has had.
pub fn bases(
    args: &ModelArgs,
    origin: &Origin,
    from: Option<&Weights>,
    manifest: &Manifest,
) -> Result<Vec<PathBuf>, Failure> {
    let lending = from.filter(|_| origin.resumes()).map(|it| it.lending_files(manifest));
    Ok([args.base.clone(), lending.transpose().map_err(Failure::of)?.unwrap_or_default()].concat())
}
