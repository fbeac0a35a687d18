//! What a command finds beside the model: its weights and its tokenizer.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_data::Tokenizer;
use palmc_frontend::ENTRY;
use palmc_hub::{CONFIG, companions};
use palmc_ir::{Diagnostic, Origins};
use palmc_runtime::weights::{self, Place, Weights};
use palmc_runtime::{checkpoint, run};

use crate::Failure;
use crate::args::ModelArgs;
use crate::commands::note;

const GENERATION: &str = "generation_config.json";
pub const TOKENIZER: &str = "tokenizer.json";

/// Contents by relative path.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

#[derive(clap::Args)]
pub struct OriginArgs {
    /// A tokenizer.json, its folder, or `bytes` [default: the one beside the weights or the model]
    #[arg(long, value_name = "PATH")]
    tokenizer: Option<PathBuf>,
}

pub struct Origin<'a> {
    args: &'a OriginArgs,
    model: &'a Path,
    given: &'a ModelArgs,
    /// A run that goes on.
    resumed: Option<&'a Path>,
}

impl OriginArgs {
    pub fn of<'a>(&'a self, given: &'a ModelArgs) -> Origin<'a> {
        Origin { args: self, model: &given.model, given, resumed: None }
    }
}

impl<'a> Origin<'a> {
    /// For training into a directory, which keeps its tokenizer once it has saved anything.
    pub fn into_run(self, run: &'a Path) -> Self {
        Self { resumed: run::has_saved(run).then_some(run), ..self }
    }

    pub fn resumes(&self) -> bool {
        self.resumed.is_some()
    }

    /// Those of `--from` that have no prefix, the one that counts most first.
    fn main_places(&self) -> impl Iterator<Item = &Path> {
        self.given.from.iter().rev().filter(|it| it.prefix.is_empty()).map(|it| &*it.path)
    }

    /// As [`weights`], with those beside the model's file in the place of a folder's.
    pub fn trained_weights(&self, origins: &Origins) -> Result<Weights, Failure> {
        let (mut places, beside) = (places(self.given), folder(self.model));
        if places.iter().all(|it| !it.prefix.is_empty()) && has_weights(beside) {
            places.insert(0, Place { prefix: String::new(), path: beside.to_owned() });
        }
        if places.is_empty() {
            let message = format!("there are no weights beside {}", self.model.display());
            return Err(Failure::new(message, "name an import or a run with `--from`"));
        }
        self.check_tokenizers(false)?;
        Ok(open_weights(&places, &self.given.base)?.with_copies(origins, false))
    }

    /// Another model's weights must be made for the same tokens, and so must those whose vocabulary grows.
    pub fn check_tokenizers(&self, has_grown: bool) -> Result<(), Failure> {
        let own = self.tokenizer_path();
        for Place { prefix, path } in
            places(self.given).iter().filter(|it| has_grown || !it.prefix.is_empty())
        {
            let theirs = folder(path).join(TOKENIZER);
            let Some(own) = own.as_ref().filter(|&own| *own != theirs && theirs.exists()) else {
                continue;
            };
            let [ours, other] =
                [own, &theirs].map(|path| Tokenizer::open(path).map_err(Failure::of));
            if let Some((id, [ours, other])) = ours?.first_difference(&other?) {
                let name = if prefix.is_empty() {
                    path.display().to_string()
                } else {
                    format!("`{prefix}`")
                };
                let message = format!(
                    "{name} has another vocabulary: token {id} is {other:?} in {}, and {ours:?} in {}",
                    theirs.display(),
                    own.display()
                );
                return Err(Failure::new(
                    message,
                    "its weights need the tokens that they were trained on",
                ));
            }
        }
        Ok(())
    }

    pub fn note_unused_weights(&self, origins: &Origins) {
        let folder = folder(self.model);
        if places(self.given).iter().any(|it| it.prefix.is_empty()) {
            return;
        }
        if !origins.new.is_empty() || !origins.copies.is_empty() {
            note("Starting from random weights; to start from a model's, name them with `--from`");
        } else if !self.model.is_dir() && has_weights(folder) {
            let import = if weights::are_in(folder) { "" } else { "`palmc import` and " };
            let name = folder.display();
            note(format_args!(
                "Starting from random weights; to fine-tune those in {name}, use {import}`--from`"
            ));
        }
    }

    /// Where the files that go with the weights are looked for. A run has all that it was made with.
    fn folders(&self) -> Vec<&Path> {
        let given = self.resumed.into_iter().chain(self.main_places().map(folder)).collect_vec();
        if given.first().is_some_and(|from| from.join(run::PROGRAM).is_dir()) {
            return given[..1].to_vec();
        }
        let others = self.given.from.iter().map(|it| folder(&it.path));
        given.into_iter().chain([folder(self.model)]).chain(others).collect()
    }

    /// Whether the weights are those of a run.
    pub fn is_trained(&self) -> bool {
        self.folders()[0].join(run::PROGRAM).is_dir()
    }

    /// `None` stands for bytes.
    fn tokenizer_path(&self) -> Option<PathBuf> {
        match &self.args.tokenizer {
            Some(path) if path.as_os_str().eq_ignore_ascii_case("bytes") => None,
            Some(path) => Some(path.clone()),
            None => self.folders().iter().map(|it| it.join(TOKENIZER)).find(|path| path.exists()),
        }
    }

    pub fn tokenizer(&self) -> Result<Tokenizer, Failure> {
        let open = |path: PathBuf| Tokenizer::open(&path).map_err(Failure::of);
        self.tokenizer_path().map_or(Ok(Tokenizer::bytes()), open)
    }

    /// Says how text is read, unless that is plain from the flags or from a vocabulary of bytes.
    pub fn note_tokenizer(&self, vocab: u64) {
        match self.tokenizer_path() {
            _ if self.args.tokenizer.is_some() => {}
            Some(path) => note(format_args!("Using the tokenizer {}", path.display())),
            None if vocab > 256 => note(format_args!(
                "warning: no {TOKENIZER} was found, so any text is read as bytes, though the model has \
                 {vocab} tokens; `--tokenizer` names one"
            )),
            None => {}
        }
    }

    /// The config that the model was imported from, or else that of its weights.
    fn config(&self) -> Option<PathBuf> {
        if palmc_hub::is_config(self.model) {
            return Some(self.model.to_owned());
        }
        let is_import = self.model.is_dir() || self.model.ends_with(ENTRY);
        let folders = is_import.then_some(self.model).into_iter().chain(self.main_places());
        folders.map(|path| folder(path).join(CONFIG)).find(|path| path.is_file())
    }

    /// What a run keeps, so that `eval`, `generate` and `export` need nothing else.
    pub fn files(&self, tokenizer: &Tokenizer) -> Result<Files, Failure> {
        let mut paths = BTreeMap::new();
        if let Some(path) = self.tokenizer_path() {
            let named = |name: String| (PathBuf::from(&name), folder(&path).join(name));
            paths.extend(companions(folder(&path)).into_iter().map(named));
            paths.retain(|name, _| name != CONFIG && name != GENERATION);
            paths.extend(path.is_file().then(|| (TOKENIZER.into(), path)));
        }
        paths.extend(self.config().map(|path| (CONFIG.into(), path)));
        let read = |(name, path): (PathBuf, PathBuf)| match fs::read(&path) {
            Ok(contents) => Ok((name, contents)),
            Err(cause) => {
                Err(Diagnostic::new(format!("cannot read {}: {cause}", path.display())).into())
            }
        };
        let generation =
            tokenizer.generation_config().map(|text| Ok((GENERATION.into(), text.into())));
        paths.into_iter().map(read).chain(generation).collect()
    }
}

/// The files of an earlier tokenizer in a run, which would be read together with these.
pub fn outdated(run: &Path, files: &Files) -> Vec<PathBuf> {
    let stored = companions(run).into_iter().filter(|name| name != CONFIG).map(PathBuf::from);
    stored.filter(|name| files.iter().all(|(kept, _)| kept != name)).collect()
}

/// The one that holds a file, or the run that holds a checkpoint.
fn folder(path: &Path) -> &Path {
    let run = path.ancestors().nth(2).filter(|_| path.join(checkpoint::INDEX).exists());
    if let Some(run) = run.filter(|run| run::is_run(run)) {
        return run;
    }
    match path.parent() {
        _ if path.is_dir() => path,
        Some(parent) if parent != "" => parent,
        _ => Path::new("."),
    }
}

/// In palmc's form or in Hugging Face's.
fn has_weights(folder: &Path) -> bool {
    weights::are_in(folder) || palmc_hub::WEIGHT_FILES.iter().any(|name| folder.join(name).exists())
}

/// Those of `--from`. The folder that is given as the model comes first, unless one of them has no prefix.
pub fn places(args: &ModelArgs) -> Vec<Place> {
    let has_own = weights::are_in(&args.model) && args.from.iter().all(|it| !it.prefix.is_empty());
    let own = has_own.then(|| Place { prefix: String::new(), path: args.model.clone() });
    own.into_iter().chain(args.from.clone()).collect()
}

pub fn weights(args: &ModelArgs) -> Result<Option<Weights>, Failure> {
    let places = places(args);
    (!places.is_empty()).then(|| open_weights(&places, &args.base)).transpose()
}

pub fn open_weights(places: &[Place], bases: &[PathBuf]) -> Result<Weights, Failure> {
    let mut paths = places.iter().map(|place| &place.path).chain(bases);
    if let Some(path) = paths.find(|path| path.join(CONFIG).exists() && !weights::are_in(path)) {
        return Err(Failure::new(
            format!("{} has no {}", path.display(), weights::FILE),
            "convert Hugging Face's weights with `palmc import`, and give `--from` its output",
        ));
    }
    Weights::open(places, bases).map_err(Failure::of)
}
