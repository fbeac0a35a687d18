//! Post-training: adapters and their bases, losses for each example, scoring and batched sampling.

mod bases;
mod examples;
mod plans;
mod progress;
mod prompts;
mod published;
mod recipes;

use itertools::Itertools;
use serde_json::Value;

use crate::common::{Outcome, Scratch, command, run};
use crate::long_runs::copy;

/// They read bytes, and all build on `base.palm`.
const MODELS: &str = "tests/models/tuned";

/// A user's folder, with those models and the examples' records.
struct Folder(Scratch);

impl Folder {
    fn new() -> Self {
        let scratch = Scratch::new();
        for from in [MODELS, "examples"] {
            copy(&format!("{from}/."), &scratch.path(""));
        }
        Self(scratch)
    }

    /// It also has the run `base`.
    fn with_base() -> Self {
        let folder = Self::new();
        folder.json("train base.palm --data answers.jsonl --steps 2 --checkpoints none -o base");
        folder
    }

    fn run(&self, arguments: &str) -> Outcome {
        run(command(arguments).current_dir(self.0.path("")))
    }

    #[track_caller]
    fn succeeds(&self, arguments: &str) -> Outcome {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, Some(0), "palmc {arguments}\n{}", outcome.stderr);
        outcome
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.succeeds(&format!("{arguments} --json")).stdout).unwrap()
    }

    /// Those of a command that prints a line of JSON for each record.
    #[track_caller]
    fn lines(&self, arguments: &str) -> Vec<Value> {
        let text = self.succeeds(arguments).stdout;
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &str, says: &[&str]) {
        let Outcome { status, stderr, .. } = self.run(arguments);
        let is_said = says.iter().all(|words| stderr.contains(words));
        assert!(status == Some(1) && is_said, "palmc {arguments}\n{stderr}");
    }

    fn write_records(&self, name: &str, records: impl IntoIterator<Item = Value>) {
        self.0.write(name, records.into_iter().join("\n"));
    }
}

impl std::ops::Deref for Folder {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.0
    }
}
