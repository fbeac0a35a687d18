//! What a command finds beside the model: its weights and its tokenizer.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use palmc_data::Tokenizer;
use palmc_frontend::ENTRY;
use palmc_hub::{CONFIG, companions};
use palmc_ir::Diagnostic;
use palmc_runtime::weights::{self, Source};
use palmc_runtime::{checkpoint, run};

use crate::Failure;
use crate::commands::note;

const GENERATION: &str = "generation_config.json";
pub const TOKENIZER: &str = "tokenizer.json";

/// Contents by relative path.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

#[derive(clap::Args)]
pub struct OriginArgs {
    /// Take the weights of an import, a run, a checkpoint or a safetensors file
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// A tokenizer.json, its folder, or `bytes` [default: the one beside the weights or the model]
    #[arg(long, value_name = "PATH")]
    tokenizer: Option<PathBuf>,
}

pub struct Origin<'a> {
    args: &'a OriginArgs,
    model: &'a Path,
    /// A run that goes on.
    resumed: Option<&'a Path>,
}

impl OriginArgs {
    pub fn of<'a>(&'a self, model: &'a Path) -> Origin<'a> {
        Origin { args: self, model, resumed: None }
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

    /// Where the weights are: at `--from`, or in the folder that is given as the model.
    pub fn weights_path(&self) -> Option<&Path> {
        self.args.from.as_deref().or(weights::are_in(self.model).then_some(self.model))
    }

    pub fn weights(&self) -> Result<Option<Box<dyn Source>>, Failure> {
        self.weights_path().map(open_weights).transpose()
    }

    /// As [`Self::weights`], or else those beside the model's file.
    pub fn trained_weights(&self) -> Result<Box<dyn Source>, Failure> {
        match self.weights()? {
            Some(weights) => Ok(weights),
            None if has_weights(folder(self.model)) => open_weights(folder(self.model)),
            None => Err(Failure::new(
                format!("there are no weights beside {}", self.model.display()),
                "name an import or a run with `--from`",
            )),
        }
    }

    pub fn note_unused_weights(&self) {
        let folder = folder(self.model);
        if self.args.from.is_none() && !self.model.is_dir() && has_weights(folder) {
            let import = if weights::are_in(folder) { "" } else { "`palmc import` and " };
            let name = folder.display();
            note(format_args!(
                "Starting from random weights; to fine-tune those in {name}, use {import}`--from`"
            ));
        }
    }

    /// Where the files that go with the weights are looked for. A run has all that it was made with.
    fn folders(&self) -> Vec<&Path> {
        match self.resumed.or(self.args.from.as_deref().map(folder)) {
            Some(from) if from.join(run::PROGRAM).is_dir() => vec![from],
            from => from.into_iter().chain([folder(self.model)]).collect(),
        }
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
        let folders = is_import.then_some(self.model).into_iter().chain(self.args.from.as_deref());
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

fn open_weights(path: &Path) -> Result<Box<dyn Source>, Failure> {
    if path.join(CONFIG).exists() && !weights::are_in(path) {
        return Err(Failure::new(
            format!("{} has no {}", path.display(), weights::FILE),
            "convert Hugging Face's weights with `palmc import`, and give `--from` its output",
        ));
    }
    weights::open(path).map_err(Failure::of)
}
