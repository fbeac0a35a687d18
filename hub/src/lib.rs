//! Models from and to Hugging Face's format.
//!
//! `config` turns a config.json into an [`Architecture`](architecture::Architecture), `text` writes
//! that as `.palm`, and `tensors` pairs its parameters with Transformers' tensors by the tables of
//! `names`. `import` and `export` move the bytes.
//!
//! This crate is internal to palmc and may change in any release.

mod architecture;
mod checkpoint;
mod companions;
mod config;
mod encoded;
mod export;
mod fingerprint;
mod import;
mod left_out;
mod names;
mod output;
mod params;
mod peft;
mod repository;
mod source;
mod tensors;
mod text;
mod transfer;

use std::fmt::Display;
use std::path::Path;
use std::{fs, io};

use palmc_ir::Diagnostic;

pub use checkpoint::WEIGHT_FILES;
pub use companions::{CONFIG, companions};
pub use export::{Export, export};
pub use import::{Imported, import};
pub use output::abandon_outputs;
pub use params::RunMerge;
pub use text::{is_config, load_config};

type Result<T> = std::result::Result<T, Diagnostic>;

/// For an error whose text is the whole message.
fn plain(error: impl Display) -> Diagnostic {
    Diagnostic::new(error.to_string())
}

fn cannot<E: Display>(verb: &str, path: &Path) -> impl Fn(E) -> Diagnostic {
    move |cause| Diagnostic::new(format!("cannot {verb} {}: {cause}", path.display()))
}

/// Makes the folder of `path` first.
fn in_new_folder<T>(path: &Path, make: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    path.parent().into_iter().try_for_each(fs::create_dir_all).and_then(|()| make(path))
}
