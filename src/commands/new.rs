//! `palmc new`: copies an example out of the binary.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;

use crate::Failure;
use crate::report::Report;

macro_rules! examples {
    ($($file:literal),* $(,)?) => {
        &[$(Example { file: $file, text: include_str!(concat!("../../examples/", $file)) }),*]
    };
}

const EXAMPLES: &[Example] = examples![
    "palm-tiny.palm",
    "palm.palm",
    "palm-8b.palm",
    "palm-62b.palm",
    "palm-540b.palm",
    "llama.palm",
    "llama-3.1-8b.palm",
    "llama-8b-long.palm",
    "experts-tiny.palm",
    "deepseek-v3.palm",
    "gemma2.palm",
    "gpt2.palm",
    "hybrid.palm",
    "mixer.palm",
    "muon.palm",
    "answers.jsonl",
    "pairs.jsonl",
    "choices.jsonl",
    "reviews.csv",
    "b200-nvl32.toml",
    "leaf-spine.toml",
];

struct Example {
    file: &'static str,
    text: &'static str,
}

#[derive(Args)]
pub struct NewArgs {
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(EXAMPLES.iter().map(Example::name)))]
    example: String,
    /// Write it, and the files that it uses, to this directory
    #[arg(short, long, value_name = "DIR", default_value = ".")]
    output: PathBuf,
}

pub fn run(args: &NewArgs, report: &mut Report) -> Result<(), Failure> {
    let examples = with_uses(&args.example);
    let path = |example: &Example| args.output.join(example.file);
    let missing = |example: &&Example| fs::symlink_metadata(path(example)).is_err();
    let (absent, present): (Vec<_>, Vec<_>) = examples.iter().copied().partition(missing);
    let differs = |it: &&Example| !fs::read(path(it)).is_ok_and(|old| old == it.text.as_bytes());
    if let Some(example) = present.into_iter().find(differs) {
        let message = format!("{} exists, and is not the example", path(example).display());
        return Err(Failure::new(message, "give `-o` another directory"));
    }
    for example in absent {
        let file = fs::create_dir_all(&args.output).and_then(|()| File::create_new(path(example)));
        file.and_then(|mut file| file.write_all(example.text.as_bytes())).map_err(|cause| {
            let message = format!("cannot write {}: {cause}", path(example).display());
            Failure::new(message, "give `-o` a directory that you may write to")
        })?;
    }
    let files: Vec<_> = examples.into_iter().map(|it| path(it).display().to_string()).collect();
    report.lines("wrote", &files);
    report.key("files", files);
    Ok(())
}

/// Empty for a module of the standard library.
fn with_uses(name: &str) -> Vec<&'static Example> {
    let Some(example) = EXAMPLES.iter().find(|it| it.name().eq_ignore_ascii_case(name)) else {
        return Vec::new();
    };
    let uses = example.text.lines().filter_map(|line| line.strip_prefix("use "));
    [example].into_iter().chain(uses.flat_map(with_uses)).collect()
}

impl Example {
    fn name(&self) -> &'static str {
        self.file.rsplit_once('.').map_or(self.file, |(name, _)| name)
    }
}
