//! What a program says about its training, item by item, so that two versions can be compared.

use std::collections::BTreeMap;

use itertools::Itertools;
use palmc_ir::{Sources, Span};

use crate::modules::Modules;
use crate::standalone::text_at;
use crate::syntax::ast::{Entry, Function};

/// The keys of `train` that a flag can replace.
const FLAGS: [&str; 2] = ["steps", "seed"];

/// The text of each item, under names such as `dim seq`, `fn block` and `train.optimizer`. It has
/// the overrides, and neither the standard library, the cluster nor the plan.
pub fn outline(modules: &Modules, sources: &Sources) -> BTreeMap<String, String> {
    let text = |span| {
        let code = |line: &str| line.split('#').next().unwrap_or(line).split_whitespace().join(" ");
        text_at(sources, span).lines().map(code).filter(|line| !line.is_empty()).join("\n")
    };
    let whole = |it: &Function| text(Span { end: it.body.span.end, ..it.name.span });
    let overrides: BTreeMap<_, _> =
        modules.overrides.iter().map(|(name, value)| (name.as_str(), value)).collect();
    let others = modules.all.iter().flat_map(|module| &module.programs);
    let others = others.map(|(alias, main)| (format!("{}: ", alias.name), *main));
    let mut items = BTreeMap::new();
    for (program, main) in [(String::new(), modules.main())].into_iter().chain(others) {
        let mut add = |name: String, text| items.insert(format!("{program}{name}"), text);
        // No module comes before one that it uses, so the last declaration is the one in force.
        for (id, module) in modules.of_program(main) {
            for global in &module.tree.globals {
                let (name, keyword) =
                    (&*global.binding.name.name, if global.is_dim { "dim" } else { "const" });
                let set = overrides.get(name).copied().filter(|_| program.is_empty());
                add(format!("{keyword} {name}"), text(set.unwrap_or(&global.binding.value).span));
            }
            let home = if id == main { String::new() } else { format!("{}.", module.name) };
            for function in &module.tree.functions {
                add(format!("fn {home}{}", function.name.name), whole(function));
            }
            for model in &module.tree.models {
                add("model".to_owned(), whole(model));
            }
            for Entry { key, patterns, value } in &module.tree.train {
                if !FLAGS.contains(&&*key.name) {
                    let patterns = patterns.iter().map(|it| format!(" {}", text(it.span))).join("");
                    let value = value.as_ref().map_or("given".to_owned(), |it| text(it.span));
                    add(format!("train.{}{patterns}", key.name), value);
                }
            }
        }
    }
    items
}
