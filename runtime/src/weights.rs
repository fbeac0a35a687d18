//! A model's declared parameters as a safetensors file.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use half::{bf16, f16};
use itertools::Itertools;
use palmc_ir::manifest::{Manifest, Tensor};
use safetensors::Dtype;
use safetensors::tensor::Metadata;
use serde_json::json;

use crate::host::{self, HostTensor, Mismatch, Tensors, decode_with};
use crate::session::{self, Session};

/// The file's name in a run directory.
pub const FILE: &str = "weights.safetensors";

/// The version of what the file's metadata holds: `step`, and under `dims` a JSON object of each
/// tensor's dimension names.
const FORMAT: u64 = 1;
const FORMAT_KEY: &str = "palmc_format";

/// The limit that safetensors sets.
const MAX_HEADER_BYTES: u64 = 100_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{} is not a whole safetensors file: {reason}", path.display())]
    Damaged { path: PathBuf, reason: String },
    #[error(
        "{} is in format {format}, from a newer palmc; this one reads format {FORMAT}",
        path.display()
    )]
    Newer { path: PathBuf, format: u64 },
    #[error("`{tensor}` in {} is {dtype}; weights must be F32, F16 or BF16", path.display())]
    Dtype { path: PathBuf, tensor: String, dtype: Dtype },
    #[error("the weights in {} do not fit the model:\n{mismatch}", path.display())]
    Mismatch { path: PathBuf, mismatch: Mismatch },
    #[error(transparent)]
    Session(#[from] session::Error),
}

/// Saves the parameters, one in memory at a time. The file appears whole or not at all.
pub fn save(session: &Session, step: u64, path: &Path) -> Result<(), Error> {
    let failed = |cause| Error::Write { path: path.to_owned(), cause };
    let params = &session.manifest().params;
    let params = params.iter().sorted_by_key(|param| &param.path).collect_vec();
    let header = header(&params, step);

    // Unlike a plain temporary file, this one gets the user's usual permissions.
    let mut file = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |name| File::create_new(name))
        .map_err(failed)?;
    file.write_all(&(header.len() as u64).to_le_bytes()).map_err(failed)?;
    file.write_all(&header).map_err(failed)?;
    for param in params {
        let data = session.tensor(&param.path)?.data;
        file.write_all(bytemuck::cast_slice(&data)).map_err(failed)?;
    }
    file.as_file().sync_all().map_err(failed)?;
    file.persist(path).map_err(|error| failed(error.error))?;
    Ok(())
}

/// The safetensors crate's writer puts metadata in a different order each time, and has no way to
/// report a tensor that cannot be fetched.
fn header(params: &[&Tensor], step: u64) -> Vec<u8> {
    let dims: BTreeMap<_, _> = params.iter().map(|param| (&param.path, &param.dims)).collect();
    let mut header = json!({ "__metadata__": {
        FORMAT_KEY: FORMAT.to_string(),
        "step": step.to_string(),
        "dims": json!(dims).to_string(),
    }});
    let mut start = 0;
    for Tensor { path, shape, .. } in params {
        let end = start + host::elements(shape) * size_of::<f32>();
        header[path] = json!({ "dtype": "F32", "shape": shape, "data_offsets": [start, end] });
        start = end;
    }
    let mut bytes = header.to_string().into_bytes();
    bytes.resize(bytes.len().next_multiple_of(8), b' ');
    bytes
}

/// Reads a model's parameters from a safetensors file, or from a run directory.
pub fn load(source: &Path, manifest: &Manifest) -> Result<Tensors, Error> {
    let path = if source.is_dir() { source.join(FILE) } else { source.to_owned() };
    let failed = |cause| Error::Read { path: path.clone(), cause };
    let mut file = File::open(&path).map_err(failed)?;
    let length = fs::metadata(&path).map_err(failed)?.len();
    let metadata = read_header(&mut file, length)
        .map_err(|cause| Error::Damaged { path: path.clone(), reason: cause.to_string() })?;

    let note = |key| metadata.metadata().as_ref().and_then(|notes| notes.get(key));
    if let Some(format) = note(FORMAT_KEY).and_then(|text| text.parse().ok())
        && format > FORMAT
    {
        return Err(Error::Newer { path, format });
    }
    let infos = metadata.tensors().into_iter().sorted_by_key(|(_, info)| info.data_offsets);
    let tensors = infos
        .map(|(name, info)| (name, info.shape.iter().map(|&size| size as u64).collect_vec(), info))
        .collect_vec();
    let shapes = tensors.iter().map(|(name, shape, _)| (name.as_str(), shape.as_slice()));
    let dims = note("dims").and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
    host::match_params(&manifest.params, &shapes.collect())
        .and_then(|()| match_order(&manifest.params, &dims))
        .map_err(|mismatch| Error::Mismatch { path: path.clone(), mismatch })?;

    let mut loaded = Tensors::new();
    for (tensor, shape, info) in tensors {
        let mut bytes = vec![0; info.data_offsets.1 - info.data_offsets.0];
        file.read_exact(&mut bytes).map_err(failed)?;
        let data = match info.dtype {
            Dtype::F32 => decode_with(&bytes, f32::from_le_bytes),
            Dtype::F16 => decode_with(&bytes, |each| f16::from_le_bytes(each).to_f32()),
            Dtype::BF16 => decode_with(&bytes, |each| bf16::from_le_bytes(each).to_f32()),
            dtype => return Err(Error::Dtype { path, tensor, dtype }),
        };
        loaded.insert(tensor, HostTensor { shape, data });
    }
    Ok(loaded)
}

/// Leaves the file at the first tensor. Parsing checks that the tensors lie end to end.
fn read_header(file: &mut File, file_bytes: u64) -> io::Result<Metadata> {
    let mut prefix = [0; 8];
    file.read_exact(&mut prefix)?;
    let header_bytes = u64::from_le_bytes(prefix);
    if header_bytes > MAX_HEADER_BYTES.min(file_bytes) {
        return Err(io::Error::other("it does not start with a header"));
    }
    let mut header = vec![0; header_bytes as usize];
    file.read_exact(&mut header)?;
    let metadata: Metadata = serde_json::from_slice(&header)?;
    match (8 + header_bytes).saturating_add(metadata.data_len() as u64) {
        expected if expected == file_bytes => Ok(metadata),
        expected => Err(io::Error::other(format!("it has {file_bytes} bytes, not {expected}"))),
    }
}

/// A square matrix whose dimensions have changed places keeps its shape.
fn match_order(params: &[Tensor], saved: &BTreeMap<String, Vec<String>>) -> Result<(), Mismatch> {
    let reordered = params.iter().filter_map(|Tensor { path, dims, .. }| {
        let saved = saved.get(path)?;
        (saved != dims && saved.iter().sorted().eq(dims.iter().sorted())).then(|| {
            format!("`{path}` is [{}], and the model's is [{}]", saved.join(", "), dims.join(", "))
        })
    });
    let lines = reordered.collect_vec();
    if lines.is_empty() { Ok(()) } else { Err(Mismatch(lines)) }
}
