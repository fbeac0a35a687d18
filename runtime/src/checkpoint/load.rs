//! Reading a checkpoint onto any mesh. A process reads only the pieces that its devices need.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::iter::repeat_n;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Mutex;

use bytes::Bytes;
use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::manifest::{Buffer, Manifest};
use palmc_weights::{DimNames, Others};
use rayon::prelude::*;

use super::index::{Declared, Index, Piece};
use super::{Checkpoints, Element, Error, INDEX};
use crate::progress::Progress;
use crate::recipe::Recipe;
use crate::region::{Region, Share};
use crate::view::Placement;
use crate::{Backend, Buffers, Mismatch, buffers, host, weights};

/// How much of a parameter is put together at a time, to be read in order: 256 MiB.
const BAND_ELEMENTS: u64 = 1 << 26;

pub struct Checkpoint {
    checkpoints: Checkpoints,
    /// Empty, or ending in a slash.
    folder: String,
    index: Index,
}

/// The parts of tensors that one array is to hold.
type Contents<'a> = Vec<(&'a str, Share)>;

impl Checkpoint {
    pub(super) fn open(checkpoints: &Checkpoints, folder: String) -> Result<Self, Error> {
        let name = format!("{folder}{INDEX}");
        let json = get(checkpoints, &name, None)?;
        let index = Index::from_json(&json).map_err(checkpoints.unreadable(&name))?;
        Ok(Self { checkpoints: checkpoints.clone(), folder, index })
    }

    /// That of the job which saved it.
    pub fn recipe(&self) -> Result<Option<Recipe>, Error> {
        let recipe = self.index.recipe.as_ref().map(|it| Recipe::from_json(it.get().as_bytes()));
        recipe.transpose().map_err(self.checkpoints.unreadable(&format!("{}{INDEX}", self.folder)))
    }

    pub fn progress(&self) -> &Progress {
        &self.index.progress
    }

    /// The path, the dimensions and the shape of each that it holds itself.
    pub(crate) fn params(&self) -> impl Iterator<Item = (&str, &[String], &[u64])> {
        self.index.params.iter().map(|(path, it)| (path.as_str(), &it.dims[..], &it.shape[..]))
    }

    pub(crate) fn others(&self) -> &Others {
        &self.index.others
    }

    /// The whole state of a training step. Beside it, the host holds one buffer of each device.
    /// `weights` are its own together with those of its bases.
    pub fn state(
        &self,
        backend: &Backend,
        manifest: &Manifest,
        weights: &weights::Weights,
    ) -> Result<Buffers, crate::Error> {
        let tensors = || manifest.params.iter().chain(&manifest.optimizer_state);
        let (mut shapes, mut names) = (weights.shapes(|_, _| false), DimNames::new());
        for (path, Declared { dims, shape }) in self.index.tensors() {
            shapes.insert(path, shape);
            names.insert(path.clone(), dims.clone());
        }
        let differences = weights::differences(tensors(), &shapes, &names);
        if !differences.is_empty() {
            return Err(
                Error::OtherModel { path: self.path(), mismatch: Mismatch(differences) }.into()
            );
        }
        weights.check_bases()?;
        let borrowed = manifest.params.iter().filter(|param| weights.borrows(&param.path));
        let borrowed: BTreeSet<usize> =
            borrowed.flat_map(|it| &it.views).map(|(buffer, _)| *buffer).collect();
        let mut loaded = BTreeMap::new();
        // Largest first, so that what it takes to read them does not add to the peak.
        let buffers = manifest.state.iter().enumerate();
        for (index, Buffer { dtype, shape }) in
            buffers.sorted_by_key(|(_, buffer)| Reverse(host::elements(&buffer.shape)))
        {
            if *dtype != DType::F32 || borrowed.contains(&index) {
                for (at, device) in
                    backend.held().iter().copied().zip(backend.client().devices()).enumerate()
                {
                    loaded.insert(
                        (at, index),
                        buffers::filled(manifest, weights, index, device, None)?,
                    );
                }
                continue;
            }
            let contents = |&device: &u64| -> Contents {
                let views = tensors().flat_map(|it| it.views.iter().map(|view| (&*it.path, view)));
                views
                    .filter(|(_, (buffer, _))| *buffer == index)
                    .filter_map(|(path, (_, view))| {
                        Some((path, Share::of(view, &manifest.mesh, device)?))
                    })
                    .collect()
            };
            let alike = backend.held().iter().map(contents).zip(0..).into_group_map();
            let (contents, holders): (Vec<_>, Vec<Vec<usize>>) = alike.into_iter().unzip();
            for (array, holders) in
                self.fill(&contents, host::elements(shape))?.into_iter().zip(holders)
            {
                for (array, at) in repeat_n(array.into_flattened(), holders.len()).zip(holders) {
                    let device = &backend.client().devices()[at];
                    let device = device.placing(manifest.on_host.contains(&index))?;
                    loaded.insert((at, index), device.adopt(*dtype, shape, array)?);
                }
            }
        }
        let mut lists = backend.held().iter().map(|_| Vec::new()).collect_vec();
        loaded.into_iter().for_each(|((at, _), buffer)| lists[at].push(buffer));
        Ok(Buffers(lists))
    }

    pub(crate) fn path(&self) -> String {
        self.checkpoints.shown(&self.folder)
    }

    /// Makes arrays of one length, with zeros for padding. No piece is read twice.
    fn fill(&self, arrays: &[Contents], length: usize) -> Result<Vec<Vec<Element>>, Error> {
        let filled = arrays.iter().map(|_| Mutex::new(vec![[0; 4]; length])).collect_vec();
        let uses = |piece: &Piece| {
            let shares = arrays.iter().zip(&filled).flat_map(|(contents, array)| {
                contents.iter().map(move |(tensor, share)| (*tensor, share, array))
            });
            let shares = shares.filter(|(tensor, ..)| *tensor == piece.tensor);
            let placed = shares.filter_map(|(_, share, array)| {
                let common = share.region.common(&piece.region)?;
                Some((
                    Placement::between(&Share::dense(piece.region.clone()), share, &common),
                    array,
                ))
            });
            placed.collect_vec()
        };
        let pieces =
            self.index.files.iter().flat_map(|file| {
                file.pieces.iter().map(move |piece| (&file.name, piece, uses(piece)))
            });
        let needed = pieces.filter(|(.., uses)| !uses.is_empty()).collect_vec();
        self.checkpoints.workers.install(|| {
            needed.into_par_iter().try_for_each(|(file, piece, uses)| {
                let bytes = self.piece(file, piece)?;
                for (placement, array) in uses {
                    placement.scatter(bytes.as_chunks().0, &mut array.lock().expect(NO_PANIC));
                }
                Ok::<_, Error>(())
            })
        })?;
        Ok(filled.into_iter().map(|array| array.into_inner().expect(NO_PANIC)).collect())
    }

    fn piece(&self, file: &str, piece: &Piece) -> Result<Bytes, Error> {
        let name = format!("{}{file}", self.folder);
        let length = piece.region.elements() * size_of::<Element>() as u64;
        let bytes = get(&self.checkpoints, &name, Some(piece.offset..piece.offset + length))?;
        if crc32c::crc32c(&bytes) == piece.crc32c {
            return Ok(bytes);
        }
        let reason = format!("`{}{}` does not match its checksum", piece.tensor, piece.region);
        Err(Error::Damaged { path: self.checkpoints.shown(&name), reason })
    }
}

const NO_PANIC: &str = "a panic in a worker is passed on first";

fn get(checkpoints: &Checkpoints, name: &str, range: Option<Range<u64>>) -> Result<Bytes, Error> {
    checkpoints.store.get(name, range).map_err(|cause| {
        let reason = match cause.kind() {
            ErrorKind::NotFound => "it is missing",
            ErrorKind::UnexpectedEof => "it is cut short",
            _ => return checkpoints.failed("read", name)(cause),
        };
        Error::Damaged { path: checkpoints.shown(name), reason: reason.to_owned() }
    })
}

/// The parameters of a checkpoint.
pub struct Weights {
    checkpoint: Rc<Checkpoint>,
    /// The one that was read last.
    band: RefCell<Band>,
}

#[derive(Default)]
struct Band {
    tensor: String,
    elements: Range<u64>,
    values: Vec<Element>,
}

impl Weights {
    pub(crate) fn of(checkpoint: Rc<Checkpoint>) -> Self {
        Self { checkpoint, band: RefCell::default() }
    }

    fn band(&self, tensor: &str, element: u64) -> Result<Band, Error> {
        let mut end = 0;
        let whole = Region::whole(&self.checkpoint.index.params[tensor].shape);
        let band = whole.split(BAND_ELEMENTS).into_iter().find(|band| {
            end += band.elements();
            element < end
        });
        let band = band.expect("the element lies in the tensor");
        let (elements, length) = (end - band.elements()..end, band.elements() as usize);
        let values = self.checkpoint.fill(&[vec![(tensor, Share::dense(band))]], length)?.remove(0);
        Ok(Band { tensor: tensor.to_owned(), elements, values })
    }

    pub(crate) fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, crate::Error> {
        let mut values = Vec::with_capacity((elements.end - elements.start) as usize);
        let (mut band, mut next) = (self.band.borrow_mut(), elements.start);
        while next < elements.end {
            if band.tensor != path || !band.elements.contains(&next) {
                *band = Band::default();
                *band = self.band(path, next)?;
            }
            let end = elements.end.min(band.elements.end);
            let [from, to] = [next, end].map(|at| (at - band.elements.start) as usize);
            values.extend(band.values[from..to].iter().copied().map(f32::from_le_bytes));
            next = end;
        }
        Ok(values)
    }
}
