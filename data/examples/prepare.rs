//! Prepares a corpus and reads a few batches, for `bench/data`: `prepare TOKENIZER CACHE DATA..`

use std::path::PathBuf;

use palmc_data::{Data, Options, Result, Shape, Source, Tokenizer};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [tokenizer, cache, sources @ ..] = &arguments[..] else {
        eprintln!("usage: prepare TOKENIZER CACHE DATA..");
        std::process::exit(2);
    };
    let sources = &sources.iter().map(Source::from).collect::<Vec<_>>();
    let tokenizer = &Tokenizer::open(tokenizer)?;
    let shape = Shape { rows: 8, seq: 2048, vocab: 1 << 20 };
    let options = Options {
        sources,
        tokenizer,
        shape,
        wanted: &Default::default(),
        cache,
        is_passed_over: |_| false,
    };
    let data = Data::open(&options, &|_, _| ())?;
    (1..=10).try_for_each(|step| data.batch(0, step).map(drop))?;
    println!("{data}");
    Ok(())
}
