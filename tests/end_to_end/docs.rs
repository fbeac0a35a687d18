//! The commands and the programs that the README and the docs show.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use clap::{CommandFactory, Parser};
use itertools::Itertools;
use palmc::args::Arguments;

use crate::common::{Outcome, QUICK_COMPILES, Scratch, contents, run, succeeds};
use crate::long_runs::{MODEL, MPIRUN};

/// They fetch a model, and have a test of their own.
const WITH_HUB: [&str; 2] = ["README.md", "docs/hugging-face.md"];
/// `pretrained.rs` runs it, and checks its output too.
pub const FINE_TUNING: &str = "docs/fine-tuning.md";
/// `tuning/recipes.rs` runs it, with its programs.
pub const RECIPES: &str = "docs/recipes.md";
const ARCHITECTURE: &str = "docs/architecture.md";

/// How the commands start that are not run here, and why.
const NOT_RUN: &[(&str, &str)] = &[
    ("cargo run --release -- train", "training.rs runs it"),
    ("bench/published-runs", "it needs a file of runs; step_time.rs gives it one, without --fit"),
    ("scripts/test", "it runs this test"),
    ("PALMC_FUZZ_SECONDS=", "the tests in tests/fuzz are its short form"),
    ("cargo install", "scripts/test-install installs the last commit"),
    ("pip install maturin", "scripts/test-install runs it"),
    ("maturin build", "scripts/test-install makes a debug build with it"),
    ("bench/gpu", "it needs a GPU; scripts/test runs it with --cpu"),
    ("out/bench/gpu", "it needs a GPU"),
    ("palmc setup cuda", "it fetches gigabytes, for a GPU"),
    #[cfg(not(feature = "mlir"))]
    ("palmc compile examples/llama-3.1-8b.palm --cluster h100:64 --emit", "it needs MLIR"),
    ("srun", "it needs Slurm"),
    ("gcloud", "it needs a TPU slice"),
];

/// In a command that runs a model, this machine stands in for a cluster, and few steps for many.
const STAND_INS: [(&str, &str); 8] = [
    ("h100:32", "cpu:4"),
    ("h100:", "cpu:"),
    ("a,b,c,d", "localhost,localhost,localhost,localhost"),
    ("mpirun", MPIRUN),
    ("/shared/data", "random"),
    ("/shared/", ""),
    ("--steps 300", "--steps 3"),
    ("--steps 400", "--steps 4"),
];

#[test]
fn every_command_runs() {
    let pages = pages()
        .filter(|page| !WITH_HUB.contains(&&**page) && ![FINE_TUNING, RECIPES].contains(&&**page));
    let count: usize = pages.map(|page| run_commands(&page)).sum();
    assert!(count >= 20, "only {count} were found");
}

#[test]
fn every_command_with_a_model_from_the_hub_runs() {
    assert!(WITH_HUB.into_iter().map(run_commands).all(|count| count >= 2));
}

#[test]
fn every_program_compiles() {
    let scratch = Scratch::new();
    scratch.write("palm.palm", fs::read("examples/palm.palm").unwrap());
    let programs =
        pages().filter(|page| page != RECIPES).flat_map(|page| blocks(&page, "palm")).collect_vec();
    assert!(programs.len() >= 7, "{programs:#?}");
    for program in programs {
        // A function alone takes the place of the example's.
        let (example, is_block) = (read("examples/palm.palm"), program.starts_with("fn block"));
        let rest = example.replace("fn block", "fn unused");
        let text = if is_block { format!("{rest}\n{program}") } else { program };
        succeeds(&format!("check {}", scratch.write("model.palm", text)));
    }
}

#[test]
fn every_excerpt_of_ir_is_what_its_pass_gives() {
    let scratch = Scratch::new();
    let model = scratch.write("first.palm", &blocks(ARCHITECTURE, "palm")[0]);
    let excerpts = blocks(ARCHITECTURE, "ir");
    assert!(excerpts.len() >= 4);
    for excerpt in excerpts {
        let (pass, shown) = excerpt.strip_prefix("# after ").unwrap().split_once('\n').unwrap();
        let printed = succeeds(&format!("compile {model} --emit ir --after {pass}"));
        let mut rest = printed.lines();
        for line in shown.lines().filter(|line| line.trim() != "...") {
            assert!(rest.contains(&line), "after {pass}:\n{line}\n{printed}");
        }
    }
}

#[test]
fn every_excerpt_of_rust_is_in_the_source() {
    let files =
        ["ir/src/op/declare.rs", "ir/src/op/spelling.rs", "passes/src/differentiate/rules.rs"];
    let words = |text: &str| text.split_whitespace().join(" ");
    for (excerpt, file) in blocks("docs/extending.md", "rust").iter().zip_eq(files) {
        assert!(words(&read(file)).contains(&words(excerpt)), "{file} lacks:\n{excerpt}");
    }
}

#[test]
fn every_command_in_a_sentence_exists_with_its_flags() {
    let mut palmc = Arguments::command();
    palmc.build();
    for page in pages() {
        let prose = read(&page).split("```").step_by(2).join("");
        for span in prose.split('`').skip(1).step_by(2).filter_map(|it| it.strip_prefix("palmc ")) {
            let mut words = span.split([' ', '\n', '[', ']']).take_while(|&word| word != "--");
            let Some(name) = words.next().filter(|it| it.starts_with(char::is_lowercase)) else {
                continue;
            };
            let command = palmc.find_subcommand(name).unwrap_or_else(|| panic!("{page}: {span}"));
            for flag in words.filter_map(|word| word.strip_prefix("--")) {
                let exists = command.get_arguments().any(|it| it.get_long() == Some(flag));
                assert!(exists, "{page}: palmc {span}");
            }
        }
    }
}

/// In order, in an empty folder. Returns how many ran.
fn run_commands(page: &str) -> usize {
    let scratch = Scratch::new();
    let yours = [(MODEL, "model.palm"), ("README.md", "some-text.txt")];
    for (target, name) in [("examples", "examples"), ("docs", "docs")].into_iter().chain(yours) {
        symlink(fs::canonicalize(target).unwrap(), scratch.path(name)).unwrap();
    }
    if ["docs/tutorial.md", ARCHITECTURE].contains(&page) {
        scratch.write("first.palm", blocks(page, "palm").last().unwrap());
    }
    let (listed, to_run): (Vec<_>, Vec<_>) = (commands(page).into_iter())
        .partition(|line| NOT_RUN.iter().any(|(start, _)| line.starts_with(start)));
    for arguments in listed.iter().filter_map(|line| Some(line.split_once("palmc ")?.1)) {
        let words = ["palmc"].into_iter().chain(arguments.trim_end_matches('\'').split(' '));
        Arguments::try_parse_from(words).unwrap_or_else(|error| panic!("{page}: {error}"));
    }
    for line in &to_run {
        let is_known =
            ["palmc ", "mpirun ", "source <(palmc "].iter().any(|start| line.starts_with(start));
        assert!(is_known, "{page}: add `{line}` to NOT_RUN, with the reason");
        let mut shell = shell(&on_this_machine(line), &scratch);
        if !WITH_HUB.contains(&page) {
            shell.env("XLA_FLAGS", QUICK_COMPILES);
        }
        let Outcome { status, stdout, stderr } = run(&mut shell);
        assert_eq!(status, Some(0), "{page}: {line}\n{stdout}{stderr}");
    }
    to_run.len()
}

fn on_this_machine(line: &str) -> String {
    if !["train", "verify", "diagnose"].iter().any(|it| line.contains(&format!("palmc {it} "))) {
        return line.to_owned();
    }
    let is_long = line.contains("palmc train ") && !line.contains("--steps");
    let line = STAND_INS.iter().fold(line.to_owned(), |line, (from, to)| line.replace(from, to));
    if is_long { line + " --steps 3" } else { line }
}

/// With this build of palmc on its path.
pub fn shell(line: &str, folder: &Scratch) -> Command {
    let built = Path::new(env!("CARGO_BIN_EXE_palmc")).parent().unwrap();
    let path = format!("{}:{}", built.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-c", line]).env("PATH", path).current_dir(folder.path(""));
    shell
}

fn pages() -> impl Iterator<Item = String> {
    let names = contents("docs").into_iter().map(|(name, _)| name);
    let pages = names.map(|name| format!("docs/{}", name.display()));
    pages.filter(|page| page.ends_with(".md")).chain(["README.md".to_owned()])
}

/// Each on one line, without its comment.
pub fn commands(page: &str) -> Vec<String> {
    let text = read(page).replace("\\\n", "");
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n'));
    let lines = blocks.flat_map(|(language, block)| {
        block.lines().filter_map(move |line| match language {
            "sh" => Some(line).filter(|line| !line.starts_with('#')),
            "console" => line.strip_prefix("$ "),
            _ => None,
        })
    });
    let words = |line: &str| line.split_whitespace().take_while(|&word| word != "#").join(" ");
    lines.map(words).filter(|line| !line.is_empty()).collect()
}

pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let (text, start) = (read(page), format!("```{language}\n"));
    text.split(&start).skip(1).filter_map(|rest| Some(rest.split_once("```")?.0.into())).collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}
