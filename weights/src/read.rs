//! Reading any stretch of any tensor.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use half::{bf16, f16};
use safetensors::tensor::Metadata;

use crate::{
    DIMS_KEY, DimNames, Dtype, Entry, Error, FORMAT, FORMAT_KEY, Notes, OTHERS_KEY, Others,
    STEP_KEY,
};

/// The limit that safetensors sets.
const MAX_HEADER_BYTES: u64 = 100_000_000;

pub struct Reader {
    path: PathBuf,
    file: File,
    notes: Notes,
    /// Each with the offset of its first byte in the file.
    tensors: BTreeMap<String, (Entry, u64)>,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let path = path.to_owned();
        let failed = |cause| Error::Read { path: path.clone(), cause };
        let mut file = File::open(&path).map_err(failed)?;
        let length = file.metadata().map_err(failed)?.len();
        let header = read_header(&mut file, length)
            .map_err(|cause| Error::Damaged { path: path.clone(), reason: cause.to_string() })?;
        let notes: Notes = header.metadata().clone().into_iter().flatten().collect();
        if let Some(format) = notes.get(FORMAT_KEY).and_then(|text| text.parse().ok())
            && format > FORMAT
        {
            return Err(Error::Newer { path, format });
        }
        let data_start = length - header.data_len() as u64;
        let tensors = header.tensors().into_iter().map(|(name, info)| {
            let shape = info.shape.iter().map(|&size| size as u64).collect();
            (name, (Entry { dtype: info.dtype, shape }, data_start + info.data_offsets.0 as u64))
        });
        Ok(Self { tensors: tensors.collect(), path, file, notes })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// In order of name.
    pub fn tensors(&self) -> impl Iterator<Item = (&str, &Entry)> {
        self.tensors.iter().map(|(name, (entry, _))| (name.as_str(), entry))
    }

    pub fn entry(&self, name: &str) -> Result<&Entry, Error> {
        Ok(&self.find(name)?.0)
    }

    /// Empty unless palmc wrote the file.
    pub fn dim_names(&self) -> DimNames {
        let text = self.notes.get(DIMS_KEY);
        text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    pub fn note(&self, key: &str) -> Option<&str> {
        self.notes.get(key).map(String::as_str)
    }

    pub fn others(&self) -> Result<Others, Error> {
        let others = self.notes.get(OTHERS_KEY).map(|text| serde_json::from_str(text)).transpose();
        let damaged = |cause| Error::Damaged {
            path: self.path.clone(),
            reason: format!("its list of bases is damaged: {cause}"),
        };
        Ok(others.map_err(damaged)?.unwrap_or_default())
    }

    /// How many steps of training made them, if palmc wrote the file.
    pub fn step(&self) -> Option<u64> {
        self.notes.get(STEP_KEY)?.parse().ok()
    }

    /// These elements of a tensor, as they are stored.
    pub fn bytes(&self, name: &str, elements: Range<u64>) -> Result<Vec<u8>, Error> {
        let (entry, start) = self.find(name)?;
        assert!(elements.end <= entry.elements(), "the stretch lies outside `{name}`");
        let mut bytes = vec![0; entry.bytes_of(elements.end - elements.start) as usize];
        (self.file.read_exact_at(&mut bytes, start + entry.bytes_of(elements.start)))
            .map_err(|cause| Error::Read { path: self.path.clone(), cause })?;
        Ok(bytes)
    }

    pub fn values(&self, name: &str, elements: Range<u64>) -> Result<Vec<f32>, Error> {
        fn decode<const N: usize>(bytes: &[u8], value: impl Fn([u8; N]) -> f32) -> Vec<f32> {
            bytes.as_chunks().0.iter().copied().map(value).collect()
        }
        let dtype = self.float_format(name)?;
        let bytes = self.bytes(name, elements)?;
        Ok(match dtype {
            Dtype::F16 => decode(&bytes, |each| f16::from_le_bytes(each).to_f32()),
            Dtype::BF16 => decode(&bytes, |each| bf16::from_le_bytes(each).to_f32()),
            _ => decode(&bytes, f32::from_le_bytes),
        })
    }

    /// A tensor's format, if it is one that weights may have.
    pub fn float_format(&self, name: &str) -> Result<Dtype, Error> {
        match self.entry(name)?.dtype {
            dtype @ (Dtype::F32 | Dtype::F16 | Dtype::BF16) => Ok(dtype),
            dtype => Err(Error::Dtype { path: self.path.clone(), tensor: name.to_owned(), dtype }),
        }
    }

    fn find(&self, name: &str) -> Result<&(Entry, u64), Error> {
        let missing = || Error::Missing { path: self.path.clone(), tensor: name.to_owned() };
        self.tensors.get(name).ok_or_else(missing)
    }
}

/// Parsing checks that the tensors lie end to end, and that their sizes match their shapes.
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
