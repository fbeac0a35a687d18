//! Copying elements between safetensors files, a piece at a time.

use std::ops::Range;

use half::{bf16, f16};
use itertools::Itertools;
use palmc_ir::Diagnostic;
use palmc_weights::{Dtype, Entry, Reader, Writer};

use crate::{Result, plain};

/// No more than this many elements are in memory at once.
const PIECE: u64 = 1 << 20;

/// A tensor in a file.
#[derive(Clone, Copy)]
pub struct Stored<'a> {
    pub file: &'a Reader,
    pub name: &'a str,
}

impl<'a> Stored<'a> {
    pub fn entry(self) -> Result<&'a Entry> {
        self.file.entry(self.name).map_err(plain)
    }

    pub fn with_shape(self, expected: &[u64]) -> Result<Self> {
        match &self.entry()?.shape {
            shape if shape == expected => self.file.float_format(self.name).map_err(plain),
            shape => Err(self.error(format!("is {shape:?}, but the config makes it {expected:?}"))),
        }?;
        Ok(self)
    }

    pub fn unexpected(self) -> Diagnostic {
        self.error("is no part of the model that the config describes".to_owned())
    }

    pub fn copy(self, elements: Range<u64>, dtype: Dtype, to: &mut Writer) -> Result<()> {
        pieces(elements).try_for_each(|piece| to.write(&self.read(piece, dtype)?).map_err(plain))
    }

    pub fn read(self, elements: Range<u64>, dtype: Dtype) -> Result<Vec<u8>> {
        if self.entry()?.dtype == dtype {
            return self.file.bytes(self.name, elements).map_err(plain);
        }
        fn encode<const N: usize>(values: &[f32], bytes: impl Fn(f32) -> [u8; N]) -> Vec<u8> {
            values.iter().copied().map(bytes).collect_vec().into_flattened()
        }
        let values = self.file.values(self.name, elements).map_err(plain)?;
        let overflows = |value: &&f32| value.is_finite() && f16::from_f32(**value).is_infinite();
        match dtype {
            Dtype::BF16 => Ok(encode(&values, |value| bf16::from_f32(value).to_le_bytes())),
            Dtype::F16 => match values.iter().find(overflows) {
                Some(value) => {
                    Err(self.error(format!("holds {value}, which is too large for f16")))
                }
                None => Ok(encode(&values, |value| f16::from_f32(value).to_le_bytes())),
            },
            _ => Ok(encode(&values, f32::to_le_bytes)),
        }
    }

    fn error(self, complaint: String) -> Diagnostic {
        let (name, file) = (self.name.escape_debug(), self.file.path().display());
        Diagnostic::new(format!("`{name}` in {file} {complaint}"))
    }
}

pub fn pieces(all: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    all.clone().step_by(PIECE as usize).map(move |start| start..all.end.min(start + PIECE))
}

/// The format that holds all of these exactly.
pub fn common_format<'a>(tensors: impl IntoIterator<Item = Stored<'a>>) -> Result<Dtype> {
    let formats = tensors.into_iter().map(|tensor| Ok(tensor.entry()?.dtype));
    formats.process_results(|mut formats| formats.all_equal_value().unwrap_or(Dtype::F32))
}
