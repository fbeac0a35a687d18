//! A model's declared parameters, outside the devices.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use itertools::Itertools;
use palmc_ir::manifest::Tensor;
use palmc_weights::{DimNames, Dtype, Entry, Reader, Writer};

use crate::error::check_length;
use crate::{Error, Mismatch, Session, Tensors};

pub use palmc_weights::FILE;

/// Where weights are loaded from.
pub trait Source {
    /// Whether it holds exactly these parameters.
    fn check(&self, params: &[Tensor]) -> Result<(), Error>;

    /// These elements of a parameter, in row-major order.
    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error>;
}

impl Source for Tensors {
    fn check(&self, params: &[Tensor]) -> Result<(), Error> {
        let shapes = self.iter().map(|(path, tensor)| (path.as_str(), tensor.shape.as_slice()));
        fits(String::new(), differences(params, &shapes.collect(), &DimNames::new()))?;
        self.iter().try_for_each(|(path, tensor)| {
            check_length(tensor.data.len(), &tensor.shape, || format!("`{path}`"))
        })
    }

    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        Ok(self[path].data[elements.start as usize..elements.end as usize].to_vec())
    }
}

impl Source for Reader {
    fn check(&self, params: &[Tensor]) -> Result<(), Error> {
        let shapes = self.tensors().map(|(path, entry)| (path, entry.shape.as_slice()));
        let origin = format!(" in {}", self.path().display());
        fits(origin, differences(params, &shapes.collect(), &self.dim_names()))?;
        params.iter().try_for_each(|param| Ok(_ = self.float_format(&param.path)?))
    }

    fn read(&self, path: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        Ok(self.values(path, elements)?)
    }
}

/// Opens a safetensors file, or that of an import or a run.
pub fn open(source: &Path) -> Result<Reader, Error> {
    Ok(Reader::open(&if source.is_dir() { source.join(FILE) } else { source.to_owned() })?)
}

/// Saves the parameters, one in memory at a time. The file appears whole or not at all.
pub fn save(session: &Session, step: u64, path: &Path) -> Result<(), Error> {
    let params = session.manifest().params.iter().sorted_by_key(|param| &param.path).collect_vec();
    let dims = params.iter().map(|param| (param.path.clone(), param.dims.clone())).collect();
    let entry = |param: &Tensor| Entry { dtype: Dtype::F32, shape: param.shape.clone() };
    let entries = params.iter().map(|param| (param.path.clone(), entry(param))).collect_vec();
    let mut file = Writer::create(path, &palmc_weights::notes(step, &dims), &entries)?;
    for param in params {
        file.write(bytemuck::cast_slice(&session.tensor(&param.path)?.data))?;
    }
    Ok(file.finish()?)
}

fn fits(origin: String, differences: Vec<String>) -> Result<(), Error> {
    match differences.is_empty() {
        true => Ok(()),
        false => Err(Error::Params { origin, mismatch: Mismatch(differences) }),
    }
}

fn differences(params: &[Tensor], given: &BTreeMap<&str, &[u64]>, names: &DimNames) -> Vec<String> {
    let wrong = params.iter().filter_map(|Tensor { path, dims, shape, .. }| {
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
    let known: BTreeSet<&str> = params.iter().map(|param| param.path.as_str()).collect();
    let extra = given.keys().filter(|path| !known.contains(*path));
    wrong.chain(extra.map(|path| format!("`{path}` is not a parameter of the model"))).collect()
}
