//! The commands that the docs show.

use std::fs;

use crate::common::{Scratch, succeeds};

#[test]
fn every_command_runs() {
    let scratch = Scratch::new();
    let pages = ["README.md", "docs/commands.md", "docs/long-context.md"]
        .map(|page| fs::read_to_string(page).unwrap());
    let lines = pages.iter().flat_map(|page| page.lines());
    let commands: Vec<&str> = lines.filter_map(|line| line.strip_prefix("$ palmc ")).collect();
    assert!(commands.len() >= 7, "{commands:?}");
    for (number, arguments) in commands.into_iter().enumerate() {
        match arguments.starts_with("train") {
            true => succeeds(&format!("{arguments} -o {}", scratch.path(&number.to_string()))),
            false => succeeds(arguments),
        };
    }
}
