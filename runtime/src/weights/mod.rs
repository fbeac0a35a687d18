//! A model's declared parameters, outside the devices.

mod gathered;
mod growth;
mod save;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use itertools::Itertools;
use palmc_ir::manifest::{Manifest, Tensor};
use palmc_weights::{Base, DimNames};

use crate::error::check_length;
use crate::{Error, Mismatch, Tensors, checkpoint, run};

pub use gathered::{Place, Weights};
pub use palmc_weights::FILE;
pub use save::save;
pub(crate) use save::{copy, others};

/// Where weights are loaded from.
pub trait Source {
    /// Whether it holds a program's parameters, and none that its model lacks.
    fn check(&self, manifest: &Manifest) -> Result<(), Error>;

    /// False for a parameter that is left to its initial value.
    fn has(&self, _path: &str) -> bool {
        true
    }

    /// These elements of a parameter, in row-major order.
    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error>;

    /// Whether a parameter is stored in bf16.
    fn is_bf16(&self, _path: &str) -> bool {
        false
    }

    /// The files in which the run in this folder can leave the weights that it borrows.
    fn bases(&self, _manifest: &Manifest, _run: &Path) -> Result<Vec<Base>, Error> {
        Ok(Vec::new())
    }
}

impl Source for Tensors {
    fn check(&self, manifest: &Manifest) -> Result<(), Error> {
        let shapes = self.iter().map(|(path, tensor)| (path.as_str(), tensor.shape.as_slice()));
        let is_unread = |path: &str| {
            manifest.training_only.iter().any(|it| it == path)
                && manifest.params.iter().all(|it| it.path != path)
        };
        let needed = shapes.filter(|(path, _)| !is_unread(path));
        fits(String::new(), differences(&manifest.params, &needed.collect(), &DimNames::new()))?;
        self.iter().try_for_each(|(path, tensor)| {
            check_length(tensor.data.len(), &tensor.shape, || format!("`{path}`"))
        })
    }

    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        Ok(self[path].data[elements.start as usize..elements.end as usize].to_vec())
    }
}

/// Those of one place.
pub fn open(path: &Path) -> Result<Weights, Error> {
    Weights::open(&[Place { prefix: String::new(), path: path.to_owned() }], &[])
}

/// Whether a folder is one that [`open`] is meant for.
pub fn are_in(folder: &Path) -> bool {
    [FILE, checkpoint::INDEX].iter().any(|name| folder.join(name).exists()) || run::is_run(folder)
}

/// Minus infinity may be meant, in a mask.
pub(crate) fn first_unusable(values: &[f32]) -> Option<f32> {
    values.iter().copied().find(|&value| value.is_nan() || value == f32::INFINITY)
}

pub(crate) fn fits(origin: String, differences: Vec<String>) -> Result<(), Error> {
    match differences.is_empty() {
        true => Ok(()),
        false => Err(Error::Params { origin, mismatch: Mismatch(differences) }),
    }
}

pub(crate) fn differences<'a>(
    params: impl IntoIterator<Item = &'a Tensor, IntoIter: Clone>,
    given: &BTreeMap<&str, &[u64]>,
    names: &DimNames,
) -> Vec<String> {
    let params = params.into_iter();
    let wrong = params.clone().filter_map(|Tensor { path, dims, shape, .. }| {
        let wanted = dims.iter().zip(shape).map(|(dim, size)| format!("{dim} = {size}")).join(", ");
        match (given.get(path.as_str()), names.get(path)) {
            (None, _) => Some(format!("`{path}` is missing")),
            (Some(found), _) if found != shape => {
                Some(format!("`{path}` has shape {found:?}, and the model's is [{wanted}]"))
            }
            // A square matrix whose dimensions have changed places keeps its shape.
            (_, Some(saved)) if saved != dims && saved.iter().sorted().eq(dims.iter().sorted()) => {
                let (saved, dims) = (saved.join(", "), dims.join(", "));
                Some(format!("`{path}` is [{saved}], and the model's is [{dims}]"))
            }
            _ => None,
        }
    });
    let known: BTreeSet<&str> = params.map(|param| param.path.as_str()).collect();
    let extra = given.keys().filter(|path| !known.contains(*path));
    wrong.chain(extra.map(|path| format!("`{path}` is not a parameter of the model"))).collect()
}
