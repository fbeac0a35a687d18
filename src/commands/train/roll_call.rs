//! A host's part in the roll call of `palmc supervise`.

use std::fs;
use std::path::Path;

use palmc_ir::{Diagnostic, Sources};
use palmc_runtime::backend;

use super::{TrainArgs, data, program, start};
use crate::Failure;

/// Does what a process does before it meets the others, but leaves the run alone. The answer is the
/// number of the whole cluster's devices.
pub fn answer(
    file: &Path,
    run: &Path,
    args: &TrainArgs,
    sources: &mut Sources,
) -> Result<(), Failure> {
    let manifest = program(&args.model, run, false, sources)?.0.manifest;
    let origin = args.origin.of(&args.model).into_run(run);
    start::weights(args, (&origin, &start::places(&args.model, &origin, run)?), &manifest, false)?;
    data(args, &origin.tokenizer()?, &manifest)?;
    backend::check_host(&manifest).map_err(Failure::of)?;
    // The supervisor has made the folder, so this fails on a host that does not share the run.
    fs::write(file, (manifest.cluster.devices() * manifest.slices).to_string()).map_err(|cause| {
        Diagnostic::new(format!("cannot write {}: {cause}", file.display())).into()
    })
}
