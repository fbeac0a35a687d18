//! From `.palm` text to a typed program.
//!
//! `syntax` parses a file, `modules` gathers the files of a program, and `elaborate` runs the
//! program at compile time, which leaves its tensor ops behind as IR.
//!
//! This crate is internal to palmc and may change in any release.

mod elaborate;
mod limits;
mod modules;
mod outline;
mod overrides;
mod standalone;
mod syntax;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use palmc_ir::{Diagnostic, Program, Schema, Settings, Sources};

use crate::elaborate::Programs;
use crate::modules::Modules;

pub use elaborate::{Adaptation, Lora, Merge};
pub use overrides::{Adapters, Overrides};

/// The main file of a folder that holds a model.
pub const ENTRY: &str = "model.palm";

/// A program, and what its source pins about how it is run.
#[derive(Clone, Debug)]
pub struct Model {
    pub program: Program,
    /// The same, with `training` false.
    pub inference: Program,
    /// The same without the loss, if that has parameters of its own, as a teacher's are.
    pub without_loss: Option<Program>,
    /// What decoding starts from, if a scan takes the sequence in chunks.
    pub token_by_token: Option<Program>,
    pub adaptations: Vec<Adaptation>,
    pub settings: Settings,
    /// Relative paths and texts that give the same model without overrides, from [`ENTRY`].
    pub files: Vec<(PathBuf, String)>,
    /// The text of each item that bears on training, by its name.
    pub outline: BTreeMap<String, String>,
}

impl Model {
    /// The least that gives the logits.
    pub fn for_logits(&self) -> &Program {
        self.without_loss.as_ref().unwrap_or(&self.inference)
    }

    /// The same, with each chunk of the sequence a single token.
    pub fn for_decoding(&self) -> &Program {
        self.token_by_token.as_ref().unwrap_or(self.for_logits())
    }

    /// The paths of the parameters that training has, and another of its programs lacks.
    pub fn unread_by(&self, other: &Schema) -> Vec<String> {
        let read: BTreeSet<_> = other.params().map(|param| &param.path).collect();
        let trained = self.program.schema.params().map(|param| &param.path);
        trained.filter(|path| !read.contains(path)).cloned().collect()
    }

    /// Has the frozen parameters of which this is true held in bf16.
    pub fn hold_in_bf16(&mut self, is_bf16: impl Fn(&str) -> bool) {
        let frozen = self.program.schema.frozen().map(|param| param.path.clone());
        let paths: BTreeSet<_> = frozen.filter(|path| is_bf16(path)).collect();
        for program in
            [&mut self.program, &mut self.inference].into_iter().chain(&mut self.without_loss)
        {
            program.schema.origins.in_bf16 = paths.clone();
        }
    }
}

/// Compiles a file and the modules that it uses.
pub fn load(
    path: &Path,
    overrides: &Overrides,
    sources: &mut Sources,
) -> Result<Model, Vec<Diagnostic>> {
    let text = read_source(path).map_err(|error| {
        vec![Diagnostic::new(format!("cannot read `{}`: {error}", path.display()))]
    })?;
    compile(path, &text, overrides, sources, &read_source)
}

/// As [`load`], for a program that uses only the standard library.
pub fn load_text(
    name: &str,
    text: &str,
    overrides: &Overrides,
    sources: &mut Sources,
) -> Result<Model, Vec<Diagnostic>> {
    compile(Path::new(name), text, overrides, sources, &|_| Err(io::ErrorKind::NotFound.into()))
}

fn compile(
    path: &Path,
    text: &str,
    overrides: &Overrides,
    sources: &mut Sources,
    read: &dyn Fn(&Path) -> io::Result<String>,
) -> Result<Model, Vec<Diagnostic>> {
    stacker::grow(limits::STACK_BYTES, || {
        let text = match overrides.adapters {
            Adapters::Lora(rank) if text.len() <= limits::FILE_BYTES => {
                &overrides::with_lora(text, rank)
            }
            _ => text,
        };
        let modules = Modules::load(path, text, &overrides.values, sources, read)?;
        let Programs { training, inference, without_loss, token_by_token } =
            elaborate::elaborate(&modules, overrides.adapters != Adapters::None)?;
        let (files, outline) =
            (standalone::files(&modules, sources), outline::outline(&modules, sources));
        Ok(Model {
            program: training.program,
            inference: inference.program,
            without_loss,
            token_by_token,
            adaptations: inference.adaptations,
            settings: training.settings,
            files,
            outline,
        })
    })
}

fn read_source(path: &Path) -> io::Result<String> {
    palmc_ir::read_text(path, limits::FILE_BYTES)
}
