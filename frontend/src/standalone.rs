//! A program's files, arranged so that they can be kept in a folder of their own.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_ir::{Sources, Span};

use crate::ENTRY;
use crate::modules::Modules;

/// Holds the modules, whose names could otherwise clash with the folder's other files.
const MODULES: &str = "source";
/// A cluster's file goes beside the module that names it.
const CLUSTER: &str = "cluster.toml";

/// The main file comes first, as [`ENTRY`], with the overrides written into it.
pub fn files(modules: &Modules, sources: &Sources) -> Vec<(PathBuf, String)> {
    let main = &modules.all[modules.main()];
    let home = main.path.parent().unwrap_or(Path::new(""));
    let others = modules.all[..modules.main()].iter().filter(|module| !module.is_std);
    let others = others
        .map(|module| (module.path.strip_prefix(home).unwrap_or(&module.path), module.file))
        .collect_vec();
    let must_move = !others.iter().all(|(path, _)| path.starts_with(MODULES));

    let (mut edits, added) = overrides(modules, sources);
    if must_move {
        let uses = main.tree.uses.iter().filter(|import| &*import.path[0].name != "std");
        edits.extend(
            uses.map(|import| {
                (import.span, format!("{MODULES}.{}", text_at(sources, import.span)))
            }),
        );
    }
    let cluster = modules.cluster_file.get();
    edits.extend(cluster.map(|(span, _)| (*span, format!("\"{CLUSTER}\""))));
    edits.sort_by_key(|(span, _)| Reverse(span.start));

    let folder = Path::new(if must_move { MODULES } else { "" });
    let others = others.iter().map(|&(path, file)| (folder.join(path), file));
    let mut files = Vec::new();
    for (path, file) in [(ENTRY.into(), main.file)].into_iter().chain(others) {
        let mut text = sources.text(file).to_owned();
        for (span, new) in edits.iter().filter(|(span, _)| span.file == file) {
            text.replace_range(span.start as usize..span.end as usize, new);
        }
        let beside = cluster.filter(|(span, _)| span.file == file);
        let beside = beside.map(|(_, text)| (path.with_file_name(CLUSTER), text.clone()));
        files.extend([(path, text)].into_iter().chain(beside));
    }
    files[0].1 += &added;
    files
}

/// New expressions for what the main file declares, and new declarations for the rest.
fn overrides(modules: &Modules, sources: &Sources) -> (Vec<(Span, String)>, String) {
    let (mut edits, mut added) = (Vec::new(), String::new());
    let latest: BTreeMap<_, _> = modules.overrides.iter().map(|(name, e)| (name, e)).collect();
    for (name, expr) in latest {
        let value = text_at(sources, expr.span);
        // No module comes before one that it uses, so the last declaration is the one in force.
        let declared = modules.of_program(modules.main()).rev().find_map(|(id, module)| {
            Some((id, module.tree.globals.iter().find(|it| *it.binding.name.name == **name)?))
        });
        match declared.expect("only declared names can be set") {
            (id, global) if id == modules.main() => {
                edits.push((global.binding.value.span, value.to_owned()));
            }
            (_, global) => {
                let keyword = if global.is_dim { "dim" } else { "const" };
                added += &format!("\n{keyword} {name} = {value}\n");
            }
        }
    }
    (edits, added)
}

pub fn text_at(sources: &Sources, span: Span) -> &str {
    &sources.text(span.file)[span.start as usize..span.end as usize]
}
