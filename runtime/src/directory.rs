//! A compiled directory on disk.

use std::path::{Path, PathBuf};
use std::{fs, io};

use palmc_ir::manifest::{Compiled, FORMAT, Inference, Manifest};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::files::UNFINISHED;
use crate::validate::{Invalid, validate, validate_evaluation};

const MANIFEST: &str = "manifest.json";
const INIT: &str = "init.mlir";
pub const STEP: &str = "step.mlir";
const RESTART: &str = "restart.mlir";
const CHECK: &str = "check.mlir";
const STAGES: &str = "stages.json";
const EVALUATION: &str = "eval.mlir";
const EVALUATION_MANIFEST: &str = "eval.json";
/// The manifest is put in place last and removed first, so it is never beside another's programs.
const FILES: [&str; 8] =
    [INIT, STEP, RESTART, CHECK, STAGES, EVALUATION, EVALUATION_MANIFEST, MANIFEST];

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{} exists and is not a compiled directory; choose another with `-o`", .0.display())]
    Occupied(PathBuf),
    #[error("{} is not a compiled directory: it has no {MANIFEST}", .0.display())]
    NotCompiled(PathBuf),
    #[error(
        "{} is in format {format}, from a newer palmc; this one reads format {FORMAT}",
        path.display()
    )]
    Newer { path: PathBuf, format: u64 },
    #[error("{} is damaged: {reason}; compile the model again", path.display())]
    Damaged { path: PathBuf, reason: String },
}

/// Writes a compiled directory, or replaces the programs and the manifest of one. Other files in
/// it stay, and a failure leaves it as it was.
pub fn write(compiled: &Compiled, directory: &Path) -> Result<(), Error> {
    let failed = |cause| Error::Write { path: directory.to_owned(), cause };
    let existed = directory.exists();
    if existed && !is_replaceable(directory).map_err(failed)? {
        return Err(Error::Occupied(directory.to_owned()));
    }
    fs::create_dir_all(directory).map_err(failed)?;
    replace(compiled, directory).map_err(|cause| {
        if !existed {
            let _ = fs::remove_dir(directory);
        }
        failed(cause)
    })
}

fn is_replaceable(directory: &Path) -> io::Result<bool> {
    if !directory.is_dir() || FILES.iter().any(|name| directory.join(name).is_dir()) {
        return Ok(false);
    }
    /// Tells our manifest from any other file of that name.
    #[derive(Deserialize)]
    struct Ours {
        #[serde(rename = "weight_buffers")]
        _weight_buffers: IgnoredAny,
    }
    let manifest = fs::read(directory.join(MANIFEST));
    let is_ours = manifest.is_ok_and(|text| serde_json::from_slice::<Ours>(&text).is_ok());
    let is_staging =
        |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with(UNFINISHED);
    Ok(is_ours
        || [INIT, STEP, MANIFEST].iter().all(|name| directory.join(name).is_file())
        || fs::read_dir(directory)?.all(|entry| entry.is_ok_and(is_staging)))
}

fn replace(compiled: &Compiled, directory: &Path) -> io::Result<()> {
    let staging = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(directory)?;
    let staged = |name: &str| staging.path().join(name);
    fs::write(staged(INIT), &compiled.init)?;
    fs::write(staged(STEP), &compiled.step)?;
    for (name, text) in [(RESTART, &compiled.restart), (CHECK, &compiled.check)] {
        text.iter().try_for_each(|text| fs::write(staged(name), text))?;
    }
    if !compiled.stages.is_empty() {
        fs::write(staged(STAGES), serde_json::to_string_pretty(&compiled.stages)?)?;
    }
    let json = |manifest| serde_json::to_string_pretty(manifest).map(|text| text + "\n");
    fs::write(staged(MANIFEST), json(&compiled.manifest)?)?;
    if let Some(evaluation) = &compiled.evaluation {
        fs::write(staged(EVALUATION), &evaluation.text)?;
        fs::write(staged(EVALUATION_MANIFEST), json(&evaluation.manifest)?)?;
    }

    let old = FILES.iter().rev().map(|name| (directory.join(name), staged(&format!("old-{name}"))));
    let new = FILES.iter().map(|name| (staged(name), directory.join(name)));
    let moves: Vec<_> = old.chain(new).filter(|(file, _)| file.exists()).collect();
    for (done, (from, to)) in moves.iter().enumerate() {
        fs::rename(from, to).inspect_err(|_| {
            for (from, to) in moves[..done].iter().rev() {
                let _ = fs::rename(to, from);
            }
        })?;
    }
    Ok(())
}

/// Reads a compiled directory, and validates its manifest.
pub fn read(directory: &Path) -> Result<Compiled, Error> {
    if directory.exists() && !directory.join(MANIFEST).exists() {
        return Err(Error::NotCompiled(directory.to_owned()));
    }
    let text = |name| read_text(&directory.join(name));
    let manifest = read_manifest(&directory.join(MANIFEST), validate)?;
    let optional = |name| directory.join(name).exists().then(|| text(name)).transpose();
    let (restart, check) = (optional(RESTART)?, optional(CHECK)?);
    let damaged = |reason| Error::Damaged { path: directory.join(STAGES), reason };
    let stages = (!manifest.stages.is_empty()).then(|| text(STAGES)).transpose()?;
    let stages =
        stages.map(|json| serde_json::from_str(&json).map_err(|it| damaged(it.to_string())));
    let mut compiled = Compiled {
        stages: stages.transpose()?.unwrap_or_default(),
        manifest,
        init: text(INIT)?,
        step: text(STEP)?,
        restart,
        check,
        evaluation: None,
    };
    let names = compiled.manifest.stages.iter().flat_map(|it| it.check.iter().chain([&it.program]));
    if let Some(name) = names.into_iter().find(|name| compiled.program(name).is_none()) {
        return Err(damaged(format!("it has no program `{name}`")));
    }
    let path = directory.join(EVALUATION_MANIFEST);
    if path.exists() {
        let manifest = read_manifest(&path, validate_evaluation)?;
        if manifest.mesh != compiled.manifest.mesh {
            return Err(Error::Damaged { path, reason: "it is for another mesh".to_owned() });
        }
        compiled.evaluation =
            Some(Inference { manifest, text: text(EVALUATION)?, check: None, output: None });
    }
    Ok(compiled)
}

/// A checksum of all that a directory stores.
pub fn fingerprint(compiled: &Compiled) -> u32 {
    let Compiled { manifest, init, step, restart, check, evaluation, stages } = compiled;
    let manifests = [manifest].into_iter().chain(evaluation.iter().map(|it| &it.manifest));
    let manifests = serde_json::json!(manifests.collect::<Vec<_>>()).to_string();
    let texts =
        [&manifests, init, step].into_iter().chain(restart).chain(check).chain(stages.values());
    let texts = texts.chain(evaluation.iter().map(|it| &it.text));
    texts.fold(0, |sum, text| crc32c::crc32c_append(sum, text.as_bytes()))
}

fn read_text(path: &Path) -> Result<String, Error> {
    fs::read_to_string(path).map_err(|cause| Error::Read { path: path.to_owned(), cause })
}

fn read_manifest(
    path: &Path,
    validate: fn(&Manifest) -> Result<(), Invalid>,
) -> Result<Manifest, Error> {
    let damaged = |reason: String| Error::Damaged { path: path.to_owned(), reason };

    // A newer format may differ in everything else.
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    let json = read_text(path)?;
    let Version { format } =
        serde_json::from_str(&json).map_err(|error| damaged(error.to_string()))?;
    if format > FORMAT.into() {
        return Err(Error::Newer { path: path.to_owned(), format });
    }
    let manifest = serde_json::from_str(&json).map_err(|error| damaged(error.to_string()))?;
    validate(&manifest).map_err(|error| damaged(error.to_string()))?;
    Ok(manifest)
}
