//! Writing a checkpoint. Only the snapshot holds up the devices.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::Vacant;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use bytes::Bytes;
use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::manifest::Manifest;
use palmc_weights::{Base, Dtype, Entry, Notes};
use rayon::prelude::*;
use serde_json::value::to_raw_value;

use super::index::{self, File, Index, Piece};
use super::{Checkpoints, Element, Error, INDEX, PIECE_ELEMENTS, SAVE_PREFIX, folder};
use crate::launch::Process;
use crate::progress::Progress;
use crate::recipe::Recipe;
use crate::region::{Region, Share};
use crate::view::{Placement, replicas};
use crate::{Backend, Buffers, host, weights};

/// A file is sent whole, and sent again if that fails: at most 64 MiB.
const FILE_ELEMENTS: u64 = 4 * PIECE_ELEMENTS;
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

/// This process's part of a checkpoint, in the host's memory.
pub struct Snapshot {
    /// Without its recipe and its files.
    index: Index,
    pieces: Vec<HeldPiece>,
}

struct HeldPiece {
    tensor: String,
    share: Share,
    buffer: Bytes,
}

/// One attempt to save, in which every process takes part.
pub struct Save {
    pub checkpoints: Checkpoints,
    pub process: Process,
    pub recipe: Arc<Recipe>,
    /// The same in all processes, and never used again.
    pub id: u64,
}

impl Snapshot {
    pub fn take(
        backend: &Backend,
        manifest: &Manifest,
        state: &Buffers,
        (progress, bases): (&Progress, &[Base]),
    ) -> Result<Self, Error> {
        let others = weights::others(manifest, bases);
        let params =
            manifest.params.iter().filter(|param| !others.borrows(&param.path)).collect_vec();
        let (mut shares, mut downloads) = (Vec::new(), BTreeMap::new());
        for tensor in params.iter().copied().chain(&manifest.optimizer_state) {
            for (buffer, view) in &tensor.views {
                // Replicas take the buffers in turn, so that all hosts share the writing.
                let replicas = replicas(view, &manifest.mesh);
                let writers = &replicas[buffer % replicas.len()];
                let held = backend.held().iter().enumerate();
                for (at, &device) in held.filter(|(_, device)| writers.contains(device)) {
                    let Some(share) = Share::of(view, &manifest.mesh, device) else { continue };
                    if let Vacant(entry) = downloads.entry((at, *buffer)) {
                        entry.insert(state.0[at][*buffer].download()?);
                    }
                    shares.push((&tensor.path, share, (at, *buffer)));
                }
            }
        }
        let as_f32 = |buffer: usize, bytes: Vec<u8>| match manifest.state[buffer].dtype {
            DType::F32 => bytes,
            narrow => bytemuck::cast_slice(&host::decode(narrow, &bytes)).to_vec(),
        };
        let buffers =
            downloads.into_iter().map(|(key, copy)| Ok((key, as_f32(key.1, copy.wait()?).into())));
        let buffers: BTreeMap<_, Bytes> = buffers.collect::<Result<_, Error>>()?;
        let pieces = shares.into_iter().flat_map(|(tensor, share, key)| {
            let buffer = &buffers[&key];
            share.region.clone().split(PIECE_ELEMENTS).into_iter().map(move |part| HeldPiece {
                tensor: tensor.clone(),
                share: share.narrowed(&part),
                buffer: buffer.clone(),
            })
        });
        let index = Index {
            progress: progress.clone(),
            recipe: None,
            params: index::declared(params),
            optimizer_state: index::declared(&manifest.optimizer_state),
            others,
            files: Vec::new(),
        };
        Ok(Self { index, pieces: pieces.collect() })
    }
}

impl HeldPiece {
    fn region(&self) -> &Region {
        &self.share.region
    }

    /// In the order of the declared dimensions.
    fn bytes(&self) -> Bytes {
        const SIZE: usize = size_of::<Element>();
        let dense = Share::dense(self.region().clone());
        let placement = Placement::between(&dense, &self.share, self.region());
        if let Some(range) = placement.contiguous() {
            return self.buffer.slice(range.start * SIZE..range.end * SIZE);
        }
        let mut elements = vec![Element::default(); self.region().elements() as usize];
        placement.gather(self.buffer.as_chunks().0, &mut elements);
        elements.into_flattened().into()
    }
}

impl Save {
    /// Writes this process's part. Process 0 then waits for the others, until it is told that one
    /// has failed, and commits.
    pub fn write(&self, snapshot: Snapshot, is_abandoned: &AtomicBool) -> Result<(), Error> {
        let Snapshot { index, pieces } = snapshot;
        let step = folder(index.progress.step);
        if self.process.rank == 0 {
            self.checkpoints.confirm()?;
            // What kills and failures have left may take the room that this save needs.
            let whole = self.checkpoints.steps()?;
            let is_left = |other| other != index.progress.step && !whole.contains(&other);
            // If that fails, so will the removal after the commit, which is reported.
            let _ = self.checkpoints.remove(is_left);
        }
        let batches = in_files(pieces);
        let names = (0..batches.len()).map(|number| self.file_name(number)).collect_vec();
        let files = self.checkpoints.workers.install(|| {
            let write = |(name, pieces): (&String, _)| self.write_file(&step, name, pieces);
            names.par_iter().zip(batches).map(write).collect::<Result<Vec<_>, _>>()
        });
        let files = files.inspect_err(|error| {
            if error.is_lack_of_room() {
                // The run's records need it.
                names
                    .iter()
                    .for_each(|name| _ = self.checkpoints.remove_one(&format!("{step}/{name}")));
            }
        })?;
        let parts = format!("{step}/{}/parts", self.name());
        if self.process.rank > 0 {
            let name = part(&parts, self.process.rank);
            return self.put(&name, self.json(&name, serde_json::to_vec(&files))?);
        }
        let mut index = Index { files, ..index };
        index.files.extend(self.collect(&parts, is_abandoned)?);
        let (name, recipe) = (format!("{step}/{INDEX}"), to_raw_value(&*self.recipe));
        let json = recipe.and_then(|it| Index { recipe: Some(it), ..index }.to_json());
        self.commit(&name, self.json(&name, json)?)
    }

    /// A write may be held up until another job has saved the same step, and must not replace that.
    fn commit(&self, name: &str, index: Vec<Bytes>) -> Result<(), Error> {
        self.checkpoints.confirm()?;
        match self.checkpoints.store.create(name, index.clone()) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                self.checkpoints.confirm().and_then(|()| self.put(name, index))
            }
            created => created.map_err(self.checkpoints.failed("write", name)),
        }
    }

    /// After a commit: removes what earlier saves of the step left.
    pub fn remove_others(&self, step: u64) -> Result<(), Error> {
        self.checkpoints.remove_saves(step, Some(&self.name()))
    }

    fn name(&self) -> String {
        format!("{SAVE_PREFIX}{:016x}", self.id)
    }

    fn file_name(&self, number: usize) -> String {
        format!("{}/{:05}-{number:03}.safetensors", self.name(), self.process.rank)
    }

    fn write_file(&self, step: &str, name: &str, held: Vec<HeldPiece>) -> Result<File, Error> {
        let entry = |piece: &HeldPiece| {
            let name = format!("{}{}", piece.tensor, piece.region());
            (name, Entry { dtype: Dtype::F32, shape: piece.region().shape() })
        };
        let header = palmc_weights::header(&Notes::new(), &held.iter().map(entry).collect_vec());
        let mut offset = header.len() as u64;
        let (mut contents, mut pieces) = (vec![Bytes::from(header)], Vec::new());
        for piece in held {
            let bytes = piece.bytes();
            let (tensor, region, crc32c) =
                (piece.tensor, piece.share.region, crc32c::crc32c(&bytes));
            pieces.push(Piece { tensor, region, offset, crc32c });
            offset += bytes.len() as u64;
            contents.push(bytes);
        }
        self.put(&format!("{step}/{name}"), contents)?;
        Ok(File { name: name.to_owned(), pieces })
    }

    /// The files of the other processes.
    fn collect(&self, parts: &str, is_abandoned: &AtomicBool) -> Result<Vec<File>, Error> {
        let (checkpoints, others) = (&self.checkpoints, 1..self.process.count);
        let mut pause = Duration::from_millis(2);
        let is_finished = |name: &&String| name.ends_with(".json");
        while checkpoints.list(parts)?.iter().filter(is_finished).count() < others.len() {
            if is_abandoned.load(Ordering::Relaxed) {
                return Err(Error::Abandoned);
            }
            thread::sleep(pause);
            pause = LONGEST_PAUSE.min(pause * 2);
        }
        let read = |rank| {
            let name = part(parts, rank);
            let json = checkpoints.store.get(&name, None);
            json.and_then(|json| Ok(serde_json::from_slice::<Vec<File>>(&json)?))
                .map_err(checkpoints.failed("read", &name))
        };
        let files: Result<Vec<_>, _> =
            checkpoints.workers.install(|| others.into_par_iter().map(read).collect());
        Ok(files?.into_iter().flatten().collect())
    }

    fn json(&self, name: &str, json: serde_json::Result<Vec<u8>>) -> Result<Vec<Bytes>, Error> {
        let json = json.map_err(io::Error::from).map_err(self.checkpoints.failed("write", name))?;
        Ok(vec![json.into()])
    }

    fn put(&self, name: &str, contents: Vec<Bytes>) -> Result<(), Error> {
        self.checkpoints.store.put(name, contents).map_err(self.checkpoints.failed("write", name))
    }
}

fn part(parts: &str, rank: u32) -> String {
    format!("{parts}/{rank:05}.json")
}

fn in_files(pieces: Vec<HeldPiece>) -> Vec<Vec<HeldPiece>> {
    let (mut files, mut room) = (Vec::<Vec<_>>::new(), 0);
    for piece in pieces {
        let elements = piece.region().elements();
        match files.last_mut() {
            Some(file) if elements <= room => file.push(piece),
            _ => {
                files.push(vec![piece]);
                room = FILE_ELEMENTS;
            }
        }
        room -= elements;
    }
    files
}
