//! A tensor of a checkpoint, which may be transposed or quantised, read as its stretches count it.

use std::collections::BTreeMap;
use std::ops::Range;

use palmc_ir::Diagnostic;
use palmc_weights::{Dtype, Writer};

use crate::config::Quantisation;
use crate::tensors::Tensor;
use crate::transfer::{Stored, pieces, transposed};
use crate::{Result, plain};

/// So many elements of an MXFP4 tensor share a scale.
const MXFP4_BLOCK: u64 = 32;

#[derive(Clone, Copy)]
pub struct Encoded<'a> {
    stored: Stored<'a>,
    encoding: Encoding<'a>,
}

#[derive(Clone, Copy)]
enum Encoding<'a> {
    Plain,
    /// A stack of matrices, which have so many rows and columns in the file.
    Transposed([u64; 2]),
    Fp8 {
        scales: Stored<'a>,
        block: [u64; 2],
        columns: u64,
        dtype: Dtype,
    },
    Mxfp4 {
        scales: Stored<'a>,
    },
}

/// The matrix that was last transposed: its number in its tensor, and its bytes.
pub type LastMatrix = Option<(u64, Vec<u8>)>;

impl<'a> Encoded<'a> {
    /// Takes a tensor's parts out of `left`.
    pub fn take(
        left: &mut BTreeMap<String, Stored<'a>>,
        tensor: &Tensor,
        quantisation: Option<Quantisation>,
        missing: impl Fn(&str) -> Diagnostic,
    ) -> Result<Self> {
        let Tensor { name, shape, .. } = tensor;
        let is_packed = left.contains_key(&format!("{name}_blocks"));
        let mut part = |suffix: &str| {
            let name = format!("{name}{suffix}");
            left.remove(&name).ok_or_else(|| missing(&name))
        };
        if let (Some(Quantisation::Mxfp4), true, &[count, inputs, outputs]) =
            (quantisation, is_packed && tensor.is_transposed, &shape[..])
        {
            let (stored, scales) = (part("_blocks")?, part("_scales")?);
            let blocks = [count, outputs, inputs / MXFP4_BLOCK, MXFP4_BLOCK / 2];
            for (part, shape) in [(stored, &blocks[..]), (scales, &blocks[..3])] {
                part.check_shape(shape)?;
                if part.entry()?.dtype != Dtype::U8 || !inputs.is_multiple_of(MXFP4_BLOCK) {
                    return Err(part.error(format!("is not the bytes of MXFP4 rows of {inputs}")));
                }
            }
            return Ok(Self { stored, encoding: Encoding::Mxfp4 { scales } });
        }
        let stored = part("")?;
        if let (Some(Quantisation::Fp8 { block, dtype }), Dtype::F8_E4M3, &[rows, columns]) =
            (quantisation, stored.entry()?.dtype, &shape[..])
        {
            stored.check_shape(shape)?;
            let scales = part("_scale_inv")?
                .with_shape(&[rows.div_ceil(block[0]), columns.div_ceil(block[1])])?;
            return Ok(Self { stored, encoding: Encoding::Fp8 { scales, block, columns, dtype } });
        }
        let encoding = match shape[..] {
            [_, rows, columns] if tensor.is_transposed => Encoding::Transposed([rows, columns]),
            _ => Encoding::Plain,
        };
        Ok(Self { stored: stored.with_shape(shape)?, encoding })
    }

    /// The format in which its values are kept.
    pub fn dtype(self) -> Result<Dtype> {
        Ok(match self.encoding {
            Encoding::Plain | Encoding::Transposed(_) => self.stored.entry()?.dtype,
            Encoding::Fp8 { dtype, .. } => dtype,
            Encoding::Mxfp4 { .. } => Dtype::BF16,
        })
    }

    pub fn copy(
        self,
        elements: Range<u64>,
        dtype: Dtype,
        to: &mut Writer,
        last: &mut LastMatrix,
    ) -> Result<()> {
        pieces(elements).try_for_each(|piece| {
            let bytes = match self.encoding {
                Encoding::Plain => self.stored.read(piece, dtype)?,
                Encoding::Transposed(size) => self.turned(piece, size, dtype, last)?,
                Encoding::Fp8 { scales, block, columns, .. } => {
                    self.stored.encode(&self.fp8(piece, scales, block, columns)?, dtype)?
                }
                Encoding::Mxfp4 { scales } => {
                    self.stored.encode(&self.mxfp4(piece, scales)?, dtype)?
                }
            };
            to.write(&bytes).map_err(plain)
        })
    }

    fn turned(
        self,
        mut piece: Range<u64>,
        size: [u64; 2],
        dtype: Dtype,
        last: &mut LastMatrix,
    ) -> Result<Vec<u8>> {
        let (each, mut bytes) = (size[0] * size[1], Vec::new());
        while !piece.is_empty() {
            let number = piece.start / each;
            let (first, end) = (number * each, piece.end.min((number + 1) * each));
            let matrix = match last.take_if(|(known, _)| *known == number) {
                Some((_, matrix)) => matrix,
                None => transposed(&self.stored.read(first..first + each, dtype)?, size),
            };
            let at = |element: u64| (element - first) as usize * (matrix.len() / each as usize);
            bytes.extend(&matrix[at(piece.start)..at(end)]);
            (*last, piece.start) = (Some((number, matrix)), end);
        }
        Ok(bytes)
    }

    fn fp8(
        self,
        piece: Range<u64>,
        scales: Stored,
        block: [u64; 2],
        columns: u64,
    ) -> Result<Vec<f32>> {
        let across = columns.div_ceil(block[1]);
        let [first, last] = [piece.start, piece.end - 1].map(|at| at / columns / block[0]);
        let scales =
            scales.file.values(scales.name, first * across..(last + 1) * across).map_err(plain)?;
        let bytes = self.stored.file.bytes(self.stored.name, piece.clone()).map_err(plain)?;
        let table: Vec<f32> = (0..=u8::MAX).map(e4m3).collect();
        let scaled = |(at, byte): (u64, u8)| {
            let scale = (at / columns / block[0] - first) * across + at % columns / block[1];
            table[usize::from(byte)] * scales[scale as usize]
        };
        Ok(piece.zip(bytes).map(scaled).collect())
    }

    /// A piece is made of whole blocks, since rows are.
    fn mxfp4(self, piece: Range<u64>, scales: Stored) -> Result<Vec<f32>> {
        const SIZES: [f32; 8] = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];
        let read = |part: Stored, per_byte: u64| {
            part.file.bytes(part.name, piece.start / per_byte..piece.end / per_byte).map_err(plain)
        };
        let (pairs, powers) = (read(self.stored, 2)?, read(scales, MXFP4_BLOCK)?);
        let blocks =
            pairs.chunks(MXFP4_BLOCK as usize / 2).zip(powers).flat_map(|(pairs, power)| {
                let scale = 2_f64.powi(i32::from(power) - 127);
                let value = move |bits: u8| {
                    (f64::from(SIZES[usize::from(bits & 7)])
                        * if bits & 8 == 0 { scale } else { -scale }) as f32
                };
                pairs.iter().flat_map(move |pair| [value(pair & 15), value(pair >> 4)])
            });
        Ok(blocks.collect())
    }
}

/// A sign, four bits of exponent and three of fraction. It has no infinity.
fn e4m3(byte: u8) -> f32 {
    let (exponent, fraction) = (i32::from(byte >> 3 & 15), f32::from(byte & 7) / 8.0);
    let size = match exponent {
        _ if byte & 127 == 127 => f32::NAN,
        0 => fraction / 64.0,
        _ => (1.0 + fraction) * 2_f32.powi(exponent - 7),
    };
    if byte >> 7 == 1 { -size } else { size }
}
