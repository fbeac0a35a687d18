//! The page of recipes.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::common::{Outcome, QUICK_COMPILES, Scratch, run};
use crate::docs::{RECIPES, blocks, commands, shell};

/// Replaces the import by one of a tiny model with the same tokenizer.
const SHRINK: &str = "palmc train tiny.json --tokenizer smol --set batch=1,seq=8 --data random \
                      --steps 1 --checkpoints none -o tiny && \
                      palmc export tiny --dtype bf16 -o tiny-hf && \
                      palmc import tiny-hf --force -o smol";

#[test]
fn every_recipe_runs() {
    let folder = Scratch::new();
    for name in ["examples", "docs"] {
        symlink(fs::canonicalize(name).unwrap(), folder.path(name)).unwrap();
    }
    let succeeds = |line: &str| {
        let Outcome { status, stdout, stderr } =
            run(shell(line, &folder).env("XLA_FLAGS", QUICK_COMPILES));
        assert_eq!(status, Some(0), "{line}\n{stdout}{stderr}");
        assert!(!stdout.contains("\"error\""), "{line}\n{stdout}");
    };
    let commands = commands(RECIPES);
    succeeds(&commands[0]);
    let mut config: Value =
        serde_json::from_slice(&fs::read(folder.path("smol/config.json")).unwrap()).unwrap();
    for (key, size) in [("hidden_size", 18), ("intermediate_size", 8), ("num_hidden_layers", 2)] {
        config[key] = json!(size);
    }
    folder.write("tiny.json", config.to_string());
    succeeds(SHRINK);

    for program in blocks(RECIPES, "palm") {
        let name = program.lines().next().unwrap().strip_prefix("# ").unwrap();
        assert!(name == "small.palm" || commands.iter().any(|line| line.contains(name)), "{name}");
        folder.write(name, &program);
    }
    assert!(commands.len() > 15);
    commands[1..].iter().for_each(|line| succeeds(line));
}
