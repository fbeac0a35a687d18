//! A model's declared parameters, outside the devices.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use itertools::Itertools;
use palmc_ir::manifest::{Manifest, Tensor};
use palmc_weights::{DimNames, Dtype, Entry, Reader, Writer};

use crate::checkpoint::{self, Checkpoints, Location};
use crate::error::check_length;
use crate::{Error, Mismatch, Session, Tensors, run};

pub use palmc_weights::FILE;

/// Where weights are loaded from.
pub trait Source {
    /// Whether it holds a program's parameters, and none that its model lacks.
    fn check(&self, manifest: &Manifest) -> Result<(), Error>;

    /// These elements of a parameter, in row-major order.
    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error>;

    /// Whether a parameter is stored in bf16.
    fn is_bf16(&self, _path: &str) -> bool {
        false
    }
}

impl Source for Tensors {
    fn check(&self, manifest: &Manifest) -> Result<(), Error> {
        let shapes = self.iter().map(|(path, tensor)| (path.as_str(), tensor.shape.as_slice()));
        fits(
            String::new(),
            differences(&manifest.params, &needed(manifest, shapes), &DimNames::new()),
        )?;
        self.iter().try_for_each(|(path, tensor)| {
            check_length(tensor.data.len(), &tensor.shape, || format!("`{path}`"))
        })
    }

    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        Ok(self[path].data[elements.start as usize..elements.end as usize].to_vec())
    }
}

impl Source for Reader {
    fn check(&self, manifest: &Manifest) -> Result<(), Error> {
        let shapes = self.tensors().map(|(path, entry)| (path, entry.shape.as_slice()));
        let origin = format!(" in {}", self.path().display());
        fits(origin, differences(&manifest.params, &needed(manifest, shapes), &self.dim_names()))?;
        manifest.params.iter().try_for_each(|param| Ok(_ = self.float_format(&param.path)?))
    }

    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        Ok(self.values(path, elements)?)
    }

    fn is_bf16(&self, path: &str) -> bool {
        self.entry(path).is_ok_and(|entry| entry.dtype == Dtype::BF16)
    }
}

/// Opens a safetensors file, an import, a checkpoint or a run. Of a run that has not ended, it
/// takes the latest checkpoint.
pub fn open(source: &Path) -> Result<Box<dyn Source>, Error> {
    let location = Location::parse(source.as_os_str())?;
    if matches!(location, Location::Bucket(_)) || source.join(checkpoint::INDEX).exists() {
        return Ok(Box::new(Checkpoints::open(&location)?.read_alone()?.weights()));
    }
    let file = if source.is_dir() { source.join(FILE) } else { source.to_owned() };
    if source.is_dir()
        && !file.exists()
        && let Some(location) = run::checkpoints_of(source)?
        && let checkpoints = Checkpoints::open(&location)?
        && let Some(&latest) = checkpoints.steps()?.last()
    {
        return Ok(Box::new(checkpoints.read(latest)?.weights()));
    }
    Ok(Box::new(Reader::open(&file)?))
}

/// Whether a folder is one that [`open`] is meant for.
pub fn are_in(folder: &Path) -> bool {
    [FILE, checkpoint::INDEX].iter().any(|name| folder.join(name).exists()) || run::is_run(folder)
}

/// Saves the parameters, one in memory at a time. The file appears whole or not at all.
pub fn save(session: &Session, step: u64, path: &Path) -> Result<(), Error> {
    write(&session.manifest().params, step, path, |param, file| {
        write_finite(&session.tensor(&param.path)?.data, param, file)
    })
}

/// As [`save`], with a stretch of a parameter in memory at a time.
pub(crate) fn copy(
    source: &dyn Source,
    params: &[Tensor],
    step: u64,
    path: &Path,
) -> Result<(), Error> {
    const STRETCH: u64 = 1 << 22;
    write(params, step, path, |param, file| {
        let elements: u64 = param.shape.iter().product();
        (0..elements).step_by(STRETCH as usize).try_for_each(|first| {
            let values = source.read(&param.path, first..elements.min(first + STRETCH))?;
            write_finite(&values, param, file)
        })
    })
}

/// No later loss shows what a run's last update did.
fn write_finite(values: &[f32], param: &Tensor, file: &mut Writer) -> Result<(), Error> {
    match first_unusable(values) {
        Some(value) => Err(Error::Ruined { path: param.path.clone(), value }),
        None => Ok(file.write(bytemuck::cast_slice(values))?),
    }
}

/// Minus infinity may be meant, in a mask.
pub(crate) fn first_unusable(values: &[f32]) -> Option<f32> {
    values.iter().copied().find(|&value| value.is_nan() || value == f32::INFINITY)
}

fn write(
    params: &[Tensor],
    step: u64,
    path: &Path,
    write_values: impl Fn(&Tensor, &mut Writer) -> Result<(), Error>,
) -> Result<(), Error> {
    let params = params.iter().sorted_by_key(|param| &param.path).collect_vec();
    let dims = params.iter().map(|param| (param.path.clone(), param.dims.clone())).collect();
    let entry = |param: &Tensor| Entry { dtype: Dtype::F32, shape: param.shape.clone() };
    let entries = params.iter().map(|param| (param.path.clone(), entry(param))).collect_vec();
    let mut file = Writer::create(path, &palmc_weights::notes(step, &dims), &entries)?;
    params.into_iter().try_for_each(|param| write_values(param, &mut file))?;
    Ok(file.finish()?)
}

/// The stored tensors, without those that a program passes over.
pub(crate) fn needed<P: AsRef<str> + Ord, T>(
    manifest: &Manifest,
    stored: impl IntoIterator<Item = (P, T)>,
) -> BTreeMap<P, T> {
    let is_needed = |path: &str| !manifest.training_only.iter().any(|unread| unread == path);
    stored.into_iter().filter(|(path, _)| is_needed(path.as_ref())).collect()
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
