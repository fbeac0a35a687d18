//! What flags change in a program.

use palmc_ir::Sources;

use crate::syntax;

#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// Each replaces the expression of a top-level `dim` or `const`.
    pub values: Vec<(String, String)>,
    pub adapters: Adapters,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Adapters {
    #[default]
    AsWritten,
    /// Of this rank, in place of the main file's `adapt = ...`.
    Lora(u64),
    /// The base model alone.
    None,
}

impl Overrides {
    pub fn of(values: impl Into<Vec<(String, String)>>) -> Self {
        Self { values: values.into(), ..Self::default() }
    }
}

/// A main file's text with the key `adapt` set to LoRA, so that a run's copy of it has that too.
pub fn with_lora(text: &str, rank: u64) -> String {
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    let (tree, _) = syntax::parse_file(Sources::default().add(String::new(), String::new()), &text);
    let lora = format!("tune.lora(rank: {rank})");
    let key = tree.train.iter().find(|it| &*it.key.name == "adapt" && it.patterns.is_none());
    let rule = match key.and_then(|entry| entry.value.as_ref()) {
        Some(old) => {
            text.replace_range(old.span.start as usize..old.span.end as usize, &lora);
            String::new()
        }
        None => format!("\ntrain {{ adapt = {lora} }}\n"),
    };
    if !tree.uses.iter().any(|it| it.path.iter().map(|part| &*part.name).eq(["std", "tune"])) {
        text += "\nuse std.tune";
    }
    text + &rule
}
