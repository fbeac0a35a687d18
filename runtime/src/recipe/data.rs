//! How two corpora differ. A file that has only moved is no difference.

use std::collections::HashSet;

use itertools::Itertools;
use palmc_data::{Inventory, ListedFile};

use super::{Difference, Settings};

pub fn differences(old: &[Inventory], new: &[Inventory]) -> Vec<Difference> {
    let mut found = super::differences(&files_of(old, new), &files_of(new, old)).collect_vec();
    let shares = |sources: &[Inventory]| sources.iter().map(share).collect_vec();
    if shares(old) != shares(new) {
        found.extend(Difference::between("--data", Some(&mix(old)), Some(&mix(new))));
    }
    if found.is_empty() {
        // The same files come in another order, or more often, or belong to another source.
        let [old, new] = [old, new].map(|sources| files(sources).map(Some).chain([None]));
        let checksum = |(at, file): (usize, &ListedFile)| (at, file.checksum.clone());
        let moved = old.zip(new).enumerate().find(|(_, (a, b))| a.map(checksum) != b.map(checksum));
        found.extend(moved.map(|(at, (old, new))| {
            let [old, new] = [old, new].map(|file| file.map(|(_, file)| file.path.clone()));
            Difference { what: format!("file {} of the data", at + 1), old, new }
        }));
    }
    found
}

/// Each with the number of its source.
fn files(sources: &[Inventory]) -> impl Iterator<Item = (usize, &ListedFile)> {
    sources.iter().enumerate().flat_map(|(at, it)| it.files.iter().map(move |file| (at, file)))
}

/// The files whose contents the others lack.
fn files_of(sources: &[Inventory], others: &[Inventory]) -> Settings {
    let shared: HashSet<_> = files(others).map(|(_, file)| &file.checksum).collect();
    let describe = |(_, file): (usize, &ListedFile)| {
        let ListedFile { path, documents, targets, checksum } = file;
        (path.clone(), format!("documents {documents}, targets {targets}, checksum {checksum}"))
    };
    files(sources).filter(|(_, file)| !shared.contains(&file.checksum)).map(describe).collect()
}

/// Rounded, since JSON does not keep a number's last bit.
fn share(source: &Inventory) -> String {
    format!("{}%", (100.0 * source.share) as f32)
}

fn mix(sources: &[Inventory]) -> String {
    match sources {
        [] => "random".to_owned(),
        _ => sources.iter().map(|it| format!("{} {}", share(it), it.name)).join(", "),
    }
}
