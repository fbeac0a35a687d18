//! A NumPy array of ids: one document, or one in each row.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use super::{Ids, Integer};
use crate::cache::Writer;
use crate::read::Meter;
use crate::{Error, Result};

const CUT_SHORT: &str = "the file is cut short";
/// NumPy's own limit.
const MOST_HEADER_BYTES: usize = 10_000;
/// The header of an array of integers has two.
const MOST_BRACKETS: usize = 6;

pub struct Array {
    pub ids: Ids,
    rows: u64,
    pub length: u64,
    pub is_matrix: bool,
}

impl Array {
    pub fn open(path: &Path) -> Result<Self> {
        let bad = |reason: String| Error::bad_file(path, reason);
        let (file, mut start) = (File::open(path).map_err(Error::read(path))?, Vec::new());
        let size = file.metadata().map_err(Error::read(path))?.len();
        file.take(2 * MOST_HEADER_BYTES as u64)
            .read_to_end(&mut start)
            .map_err(Error::read(path))?;
        check_header(&start).map_err(|reason| bad(reason.to_owned()))?;
        let mut rest = &start[..];
        let header = NpyHeader::from_reader(&mut rest).map_err(|cause| match cause.kind() {
            io::ErrorKind::UnexpectedEof => bad(CUT_SHORT.to_owned()),
            _ => bad(cause.to_string()),
        })?;
        let offset = (start.len() - rest.len()) as u64;
        let integer = integer(&header.dtype())
            .ok_or_else(|| bad(format!("it holds {}, not integers", header.dtype().descr())))?;
        let (rows, length) = match *header.shape() {
            [length] => (1, length),
            [rows, length] if length >= 2 => (rows, length),
            ref shape => {
                return Err(bad(format!(
                    "its shape is {shape:?}, and must be [tokens], or [rows, tokens] with 2 \
                     tokens or more"
                )));
            }
        };
        if rows.saturating_mul(length).saturating_mul(integer.width) > size.saturating_sub(offset) {
            return Err(bad(CUT_SHORT.to_owned()));
        }
        let stride = if header.order() == Order::Fortran { rows } else { 1 };
        let ids = Ids { offset, stride, ..Ids::plain(path, integer) };
        Ok(Self { ids, rows, length, is_matrix: header.shape().len() == 2 })
    }

    pub fn index(&self, vocab: u64, meter: Meter, writer: &mut Writer) -> Result<()> {
        writer.contents.ids = self.ids.scan(0..self.rows * self.length, vocab, meter)?;
        let row_stride = if self.ids.stride == 1 { self.length } else { 1 };
        (0..self.rows).try_for_each(|row| writer.add_document(row * row_stride, self.length))
    }
}

/// npyz allocates whatever length a header claims, and each nested bracket doubles its parser's time.
fn check_header(start: &[u8]) -> std::result::Result<(), &'static str> {
    let (length, rest) = match start.strip_prefix(b"\x93NUMPY") {
        Some([1, _, a, b, rest @ ..]) => (u16::from_le_bytes([*a, *b]).into(), rest),
        Some([_, _, a, b, c, d, rest @ ..]) => {
            (u32::from_le_bytes([*a, *b, *c, *d]) as usize, rest)
        }
        _ => return Ok(()),
    };
    let brackets = rest.iter().take(length).filter(|byte| b"([{".contains(byte)).count();
    match length <= MOST_HEADER_BYTES && brackets <= MOST_BRACKETS {
        true => Ok(()),
        false => Err("its header is damaged, or describes records and not integers"),
    }
}

fn integer(dtype: &DType) -> Option<Integer> {
    let DType::Plain(ty) = dtype else { return None };
    let is_signed = match ty.type_char() {
        TypeChar::Int => true,
        TypeChar::Uint => false,
        _ => return None,
    };
    let (width, is_big_endian) = (ty.size_field(), ty.endianness() == Endianness::Big);
    matches!(width, 1 | 2 | 4 | 8).then_some(Integer { width, is_signed, is_big_endian })
}
