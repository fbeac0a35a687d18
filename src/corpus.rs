//! The `--data` of a command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use palmc_data::{Data, Options, Source, Tokenizer};
use palmc_ir::manifest::Manifest;
use palmc_runtime::{backend, batch_shape};

use crate::Failure;

#[derive(clap::Args)]
pub struct DataArgs {
    /// A file or folder of text, JSONL, Parquet or token ids, or `random`. Repeat it to mix them,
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
        manifest: &Manifest,
    ) -> Result<Data, Failure> {
        let cache = &backend::cache_folder().map_err(Failure::of)?.join("data");
        let (shape, text_field) = (batch_shape(manifest), self.text_field.as_deref());
        let style = ProgressStyle::with_template("{bar:30} {bytes}/{total_bytes}  {eta} left");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        let progress = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        Data::open(&Options { sources, tokenizer, shape, text_field, cache }, &progress)
            .map_err(Failure::of)
    }
}
