//! A two-dimensional array of token ids, one document a row.

use std::fs::File;
use std::io::{self, BufReader, Seek};
use std::path::Path;

use npyz::{DType, NpyFile, NpyHeader, Order, TypeChar};

use super::Error;
use crate::Batch;

pub struct Rows {
    /// Row-major.
    tokens: Vec<i32>,
    pub length: usize,
}

impl Rows {
    pub fn read(path: &Path, shape: crate::Shape) -> Result<Self, Error> {
        let crate::Shape { seq, vocab, .. } = shape;
        let unreadable = |cause| Error::Read { path: path.to_owned(), cause };
        let bad = |reason: String| Error::BadArray { path: path.to_owned(), reason };
        let damaged = |cause: io::Error| match cause.kind() {
            io::ErrorKind::UnexpectedEof => bad("the file is cut short".to_owned()),
            _ => bad(cause.to_string()),
        };
        let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
        let file_bytes = file.get_ref().metadata().map_err(unreadable)?.len();
        let header = NpyHeader::from_reader(&mut file).map_err(damaged)?;
        let data_offset = file.stream_position().map_err(unreadable)?;

        let (rows, length) = match *header.shape() {
            [_, length] if length > seq => {
                return Err(bad(format!("a row has {length} tokens, and the model takes {seq}")));
            }
            [rows, length] if rows.saturating_mul(length) > file_bytes => {
                return Err(damaged(io::ErrorKind::UnexpectedEof.into()));
            }
            [rows, length] if rows >= 1 && length >= 2 => (rows as usize, length as usize),
            ref shape => {
                return Err(bad(format!(
                    "its shape is {shape:?}, and must be [rows, tokens], with 2 tokens or more"
                )));
            }
        };
        let (order, dtype) = (header.order(), header.dtype());
        let (width, ids) = integers(NpyFile::with_header(header, file))
            .ok_or_else(|| bad(format!("it holds {}, not integers", dtype.descr())))?;
        let mut tokens = Vec::new();
        for (index, id) in (0..).zip(ids) {
            let token = id.map_err(damaged)?;
            if !(0..vocab.into()).contains(&token) {
                let offset = data_offset + index * width;
                return Err(Error::BadToken { path: path.to_owned(), offset, token, vocab });
            }
            tokens.push(token as i32);
        }
        if order == Order::Fortran {
            tokens = (0..tokens.len()).map(|at| tokens[at % length * rows + at / length]).collect();
        }
        Ok(Self { tokens, length })
    }

    pub fn count(&self) -> usize {
        self.tokens.len() / self.length
    }

    /// Rows come in order, and start again after the last.
    pub fn push_row(&self, batch: &mut Batch, row: u64, seq: usize) {
        let start = (row % self.count() as u64) as usize * self.length;
        batch.push(1, &self.tokens[start..][..self.length], None);
        batch.pad(seq - self.length);
    }
}

type Integers = Box<dyn Iterator<Item = io::Result<i128>>>;

/// The bytes in each element and the elements in the file's order, if they are integers.
fn integers(array: NpyFile<BufReader<File>>) -> Option<(u64, Integers)> {
    fn widen<T>(array: NpyFile<BufReader<File>>) -> Option<(u64, Integers)>
    where
        T: npyz::Deserialize + Into<i128> + 'static,
    {
        let values = array.data::<T>().ok()?.map(|value| value.map(T::into));
        Some((size_of::<T>() as u64, Box::new(values)))
    }
    let DType::Plain(ty) = array.dtype() else { return None };
    match (ty.type_char(), ty.size_field()) {
        (TypeChar::Int, 1) => widen::<i8>(array),
        (TypeChar::Int, 2) => widen::<i16>(array),
        (TypeChar::Int, 4) => widen::<i32>(array),
        (TypeChar::Int, 8) => widen::<i64>(array),
        (TypeChar::Uint, 1) => widen::<u8>(array),
        (TypeChar::Uint, 2) => widen::<u16>(array),
        (TypeChar::Uint, 4) => widen::<u32>(array),
        (TypeChar::Uint, 8) => widen::<u64>(array),
        _ => None,
    }
}
