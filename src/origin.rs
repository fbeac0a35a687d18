//! What a command finds beside the model: its weights and its tokenizer.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use palmc_data::Tokenizer;
use palmc_hub::companions;
use palmc_ir::Diagnostic;
use palmc_runtime::{run, weights};
use palmc_weights::Reader;

use crate::Failure;

const CONFIG: &str = "config.json";
const TOKENIZER: &str = "tokenizer.json";

/// Contents by relative path.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

#[derive(clap::Args)]
pub struct OriginArgs {
    /// Take the weights of an import, a run or a safetensors file
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// A tokenizer.json, its folder, or `bytes` [default: the one beside the weights or the model]
    #[arg(long, value_name = "PATH")]
    tokenizer: Option<PathBuf>,
}

pub struct Origin<'a> {
    args: &'a OriginArgs,
    model: &'a Path,
}

impl OriginArgs {
    pub fn of<'a>(&'a self, model: &'a Path) -> Origin<'a> {
        Origin { args: self, model }
    }
}

impl Origin<'_> {
    /// Those of `--from`, or of the folder that is given as the model.
    pub fn weights(&self) -> Result<Option<Reader>, Failure> {
        let in_folder = self.model.join(weights::FILE).exists().then_some(self.model);
        self.args.from.as_deref().or(in_folder).map(open_weights).transpose()
    }

    /// As [`Self::weights`], or else those beside the model's file.
    pub fn trained_weights(&self) -> Result<Reader, Failure> {
        match (self.weights()?, self.folder_of_unused_weights()) {
            (Some(weights), _) => Ok(weights),
            (None, Some(folder)) => open_weights(folder),
            (None, None) => Err(Failure::new(
                format!("there are no weights beside {}", self.model.display()),
                "name an import or a run with `--from`",
            )),
        }
    }

    pub fn folder_of_unused_weights(&self) -> Option<&Path> {
        let folder = folder(self.model);
        let is_unused = self.args.from.is_none() && !self.model.is_dir();
        (is_unused && folder.join(weights::FILE).exists()).then_some(folder)
    }

    /// Where the files that go with the weights are looked for. A run has all that it was made with.
    fn folders(&self) -> Vec<&Path> {
        match self.args.from.as_deref().map(folder) {
            Some(from) if from.join(run::METRICS).exists() => vec![from],
            from => from.into_iter().chain([folder(self.model)]).collect(),
        }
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

    /// Whether text is read as bytes only because no tokenizer was found.
    pub fn lacks_tokenizer(&self) -> bool {
        self.args.tokenizer.is_none() && self.tokenizer_path().is_none()
    }

    /// What a run keeps, so that `eval`, `generate` and `export` need nothing else.
    pub fn files(&self) -> Result<Files, Failure> {
        let named = |path: PathBuf| Some((PathBuf::from(path.file_name()?), path));
        let mut paths = BTreeMap::new();
        if let Some(path) = self.tokenizer_path() {
            paths.extend(companions(folder(&path)).into_iter().filter_map(named));
            paths.extend(path.is_file().then(|| (TOKENIZER.into(), path)));
        }
        let is_config = self.model.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        let configs = self.folders().into_iter().map(|folder| folder.join(CONFIG));
        let mut configs = is_config.then(|| self.model.to_owned()).into_iter().chain(configs);
        paths.extend(configs.find(|path| path.is_file()).map(|path| (CONFIG.into(), path)));
        let read = |(name, path): (PathBuf, PathBuf)| match fs::read(&path) {
            Ok(contents) => Ok((name, contents)),
            Err(cause) => {
                Err(Diagnostic::new(format!("cannot read {}: {cause}", path.display())).into())
            }
        };
        paths.into_iter().map(read).collect()
    }
}

fn folder(path: &Path) -> &Path {
    match path.parent() {
        _ if path.is_dir() => path,
        Some(parent) if parent != "" => parent,
        _ => Path::new("."),
    }
}

fn open_weights(path: &Path) -> Result<Reader, Failure> {
    if path.join(CONFIG).exists() && !path.join(weights::FILE).exists() {
        return Err(Failure::new(
            format!("{} has no {}", path.display(), weights::FILE),
            "convert Hugging Face's weights with `palmc import`, and give `--from` its output",
        ));
    }
    weights::open(path).map_err(Failure::of)
}
