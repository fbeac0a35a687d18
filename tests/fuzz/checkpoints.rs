//! A checkpoint's index and shards, and a file of weights.

use std::fs;
use std::path::Path;

use palmc_ir::manifest::Manifest;
use palmc_runtime::checkpoint::{Checkpoints, INDEX, Location};
use palmc_runtime::weights::{self, Source};
use palmc_runtime::{Backend, Error, directory};

use crate::mutate::Mutator;
use crate::search::Search;

const RUN: &str = "tests/formats/1/run";
const CHECKPOINT: &str = "checkpoints/step-00000004";
const SHARD: &str = "save-c794a56100000001/00000-000.safetensors";
/// An index without its checksum. It gets the right one, so that the checks behind that are reached.
const UNSEALED: &str = "unsealed.json";

#[test]
fn checkpoints_are_refused_or_give_what_was_saved() {
    let run = Path::new(RUN);
    let manifest = &directory::read(&run.join("program")).unwrap().manifest;
    let backend = Backend::open(manifest).unwrap();
    let saved = values(&weights::open(run).unwrap(), manifest).unwrap();

    let file = |name: &str| (name.to_owned(), fs::read(run.join(CHECKPOINT).join(name)).unwrap());
    let index: serde_json::Value = serde_json::from_slice(&file(INDEX).1).unwrap();
    let unsealed = serde_json::to_vec_pretty(&index["checkpoint"]).unwrap();
    let originals = vec![
        vec![file(INDEX), file(SHARD)],
        vec![(UNSEALED.into(), unsealed), file(SHARD)],
        vec![(weights::FILE.into(), fs::read(run.join(weights::FILE)).unwrap())],
    ];
    let words = "null true -1 0.5 1e39 F32 BF16 I8 F4 BOOL .. / down table";
    let mutator = Mutator { words, binary: 0.2 };
    let read = |folder: &Path| {
        if folder.join(weights::FILE).exists() {
            return values(&weights::open(folder)?, manifest).map(drop);
        }
        if folder.join(UNSEALED).exists() {
            seal(folder);
        }
        let checkpoint = Checkpoints::open(&Location::Folder(folder.into()))?.read_alone()?;
        let weights = weights::open(folder)?;
        checkpoint.state(&backend, manifest, &weights)?;
        let mut progress = checkpoint.progress().clone();
        progress.batch_from(progress.next_row, manifest.batch);
        progress.watch.observe(progress.step + 1, 9.0, 1.0, &manifest.spikes);
        assert!(values(&weights, manifest)? == saved, "other weights were read");
        Ok(())
    };
    Search { name: "checkpoints", rounds: 500, originals, mutator }
        .run(|folder| read(folder).map_err(|error: Error| error.to_string()));
}

fn seal(folder: &Path) {
    let text = fs::read(folder.join(UNSEALED)).unwrap();
    let start = format!(r#"{{"format":1,"crc32c":{},"checkpoint":"#, crc32c::crc32c(&text));
    fs::write(folder.join(INDEX), [start.as_bytes(), &text, b"}"].concat()).unwrap();
}

fn values(source: &dyn Source, manifest: &Manifest) -> Result<Vec<Vec<f32>>, Error> {
    source.check(manifest)?;
    manifest.params.iter().map(|it| source.read(&it.path, 0..it.shape.iter().product())).collect()
}
