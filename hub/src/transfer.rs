//! Copying elements between safetensors files, a piece at a time.

use std::ops::Range;

use half::{bf16, f16};
use itertools::Itertools;
use palmc_ir::Diagnostic;
use palmc_weights::{Dtype, Entry, Reader};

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
        self.check_shape(expected)?;
        self.file.float_format(self.name).map_err(plain)?;
        Ok(self)
    }

    pub fn check_shape(self, expected: &[u64]) -> Result<()> {
        match &self.entry()?.shape {
            shape if shape == expected => Ok(()),
            shape => Err(self.error(format!("is {shape:?}, but the config makes it {expected:?}"))),
        }
    }

    pub fn unexpected(self) -> Diagnostic {
        self.error("is no part of the model that the config describes".to_owned())
    }

    pub fn read(self, elements: Range<u64>, dtype: Dtype) -> Result<Vec<u8>> {
        if self.entry()?.dtype == dtype {
            return self.file.bytes(self.name, elements).map_err(plain);
        }
        self.encode(&self.file.values(self.name, elements).map_err(plain)?, dtype)
    }

    /// Some of its values, in a format.
    pub fn encode(self, values: &[f32], dtype: Dtype) -> Result<Vec<u8>> {
        fn encode<const N: usize>(values: &[f32], bytes: impl Fn(f32) -> [u8; N]) -> Vec<u8> {
            values.iter().copied().map(bytes).collect_vec().into_flattened()
        }
        let overflows = |value: &&f32| value.is_finite() && f16::from_f32(**value).is_infinite();
        match dtype {
            Dtype::BF16 => Ok(encode(values, |value| bf16::from_f32(value).to_le_bytes())),
            Dtype::F16 => match values.iter().find(overflows) {
                Some(value) => {
                    Err(self.error(format!("holds {value}, which is too large for f16")))
                }
                None => Ok(encode(values, |value| f16::from_f32(value).to_le_bytes())),
            },
            _ => Ok(encode(values, f32::to_le_bytes)),
        }
    }

    pub fn error(self, complaint: String) -> Diagnostic {
        let (name, file) = (self.name.escape_debug(), self.file.path().display());
        Diagnostic::new(format!("`{name}` in {file} {complaint}"))
    }
}

pub fn pieces(all: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    all.clone().step_by(PIECE as usize).map(move |start| start..all.end.min(start + PIECE))
}

/// The bytes of a matrix of so many rows and columns, with those exchanged.
pub fn transposed(matrix: &[u8], [rows, columns]: [u64; 2]) -> Vec<u8> {
    let [rows, columns] = [rows, columns].map(|it| it as usize);
    let (size, mut result) = (matrix.len() / (rows * columns), Vec::with_capacity(matrix.len()));
    for (column, row) in (0..columns).cartesian_product(0..rows) {
        result.extend(&matrix[(row * columns + column) * size..][..size]);
    }
    result
}

/// The format that holds all of these exactly.
pub fn common_format(formats: impl Iterator<Item = Result<Dtype>>) -> Result<Dtype> {
    formats.process_results(|mut formats| formats.all_equal_value().unwrap_or(Dtype::F32))
}
