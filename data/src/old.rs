//! The entry points that the training loop calls until it takes a tokenizer.

use std::path::PathBuf;

use crate::{Batch, Options, Result, Shape, Source, Tokenizer};

pub struct Data(crate::data::Data, u32, #[expect(dead_code)] tempfile::TempDir);

impl Data {
    pub fn open(paths: &[PathBuf], shape: Shape, seed: u32) -> Result<Self> {
        let folder = tempfile::tempdir().map_err(crate::Error::cache("/tmp".as_ref()))?;
        let sources = &paths.iter().map(Source::from).collect::<Vec<_>>();
        let (tokenizer, cache) = (&Tokenizer::bytes(), folder.path());
        let options = Options { sources, tokenizer, shape, text_field: None, cache };
        Ok(Self(crate::data::Data::open(&options, &|_, _| ())?, seed, folder))
    }

    pub fn batch(&self, step: u64) -> Batch {
        self.0.batch(self.1, step).expect("the data stays as it is")
    }
}

impl std::fmt::Display for Data {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
