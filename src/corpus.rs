//! The `--data` of a command.

use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use palmc_data::{Data, Options, Shape, Source, Tokenizer, Wanted};
use palmc_ir::Records;
use palmc_runtime::{backend, checkpoint, directory, run, wanted, weights};

use crate::Failure;
use crate::commands::note;
use crate::report::printable;

#[derive(clap::Args)]
pub struct DataArgs {
    /// A file or folder of text, JSONL, CSV, Parquet or token ids, or `random`. Repeat it to mix them,
    /// with weights as in web:0.7
    #[arg(long, value_name = "PATH[:WEIGHT]", required = true)]
    pub data: Vec<Source>,
    /// The field or column that holds a record's text [default: text]
    #[arg(long, value_name = "NAME")]
    text_field: Option<String>,
}

impl DataArgs {
    pub fn is_random(&self) -> bool {
        self.data.iter().all(Source::is_random)
    }

    /// Reads these sources as the flags say, tokenising whatever is not yet in the cache.
    pub fn open(
        &self,
        sources: &[Source],
        tokenizer: &Tokenizer,
        (shape, records): (Shape, &Records),
    ) -> Result<Data, Failure> {
        let style =
            ProgressStyle::with_template("Tokenising {bar:30} {bytes}/{total_bytes}  {eta} left");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        let progress = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        self.with_options(sources, (tokenizer, shape, wanted(records)), |options| {
            Data::open(options, &progress)
        })
    }

    pub fn with_options<T>(
        &self,
        sources: &[Source],
        (tokenizer, shape, wanted): (&Tokenizer, Shape, Wanted),
        read: impl FnOnce(&Options) -> palmc_data::Result<T>,
    ) -> Result<T, Failure> {
        with_options(
            sources,
            (tokenizer, shape, Wanted { text_field: self.text_field.clone(), ..wanted }),
            read,
        )
    }
}

pub fn with_options<T>(
    sources: &[Source],
    (tokenizer, shape, wanted): (&Tokenizer, Shape, Wanted),
    read: impl FnOnce(&Options) -> palmc_data::Result<T>,
) -> Result<T, Failure> {
    let cache = &backend::cache_folder().map_err(Failure::of)?.join("data");
    read(&Options { sources, tokenizer, shape, wanted: &wanted, cache, is_passed_over: is_output })
        .map_err(Failure::of)
}

/// Whether palmc wrote a folder: a run, a checkpoint, an import, an export, a compiled directory or its
/// cache. A name that data may have too, such as `index.json`, does not tell by itself.
fn is_output(folder: &Path) -> bool {
    let has = |name: &&str| folder.join(name).exists();
    [weights::FILE, directory::STEP].iter().chain(&palmc_hub::WEIGHT_FILES).any(has)
        || folder.join(run::PROGRAM).join(directory::STEP).exists()
        || checkpoint::is_folder_of_one(folder)
        || backend::cache_folder()
            .is_ok_and(|cache| same_file::is_same_file(cache, folder).unwrap_or(false))
}

/// Says where the first few records are that were skipped or changed.
pub fn note_cases(data: &Data) {
    for summary in data.summaries() {
        for case in summary.remarks().into_iter().flat_map(|(_, cases)| cases) {
            note(printable(&format!("  {case}")));
        }
    }
}
