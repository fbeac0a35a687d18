//! What each collective sends, and what it makes of what arrives.

use std::sync::Arc;

use half::bf16;
use itertools::Itertools;
use palmc_ir::{DType, Reduction};

use super::mail::Bytes;

/// An array is cut or joined along a dimension. The dimensions before it form so many rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    AllGather {
        rows: usize,
    },
    AllToAll {
        cut_rows: usize,
        joined_rows: usize,
    },
    ReduceScatter {
        rows: usize,
        fold: Fold,
    },
    AllReduce(Fold),
    /// Each group is a source and its target.
    Permute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fold(pub Reduction, pub DType);

/// One device's way to the others.
pub trait Link {
    fn send(&self, to: u64, bytes: Bytes);
    fn receive(&self, from: u64) -> Result<Bytes, String>;
}

impl Operation {
    /// Does one device's part.
    pub fn run(
        self,
        (device, groups): (u64, &[Vec<u64>]),
        link: &impl Link,
        input: &[u8],
        output: &mut [u8],
    ) -> Result<(), String> {
        let group = match groups.iter().find(|group| group.contains(&device)) {
            Some(group) => &group[..],
            None if self == Self::Permute => &[],
            None => return Err(format!("a collective leaves device {device} out")),
        };
        let trade = |pieces: Vec<Bytes>| -> Result<Vec<Bytes>, String> {
            group.iter().zip(pieces).for_each(|(&member, piece)| link.send(member, piece));
            group.iter().map(|&member| link.receive(member)).collect()
        };
        let copies =
            |bytes: Vec<u8>| std::iter::repeat_n(Arc::new(bytes), group.len()).collect::<Vec<_>>();
        let dealt = |rows| cut(input, rows, group.len());
        match self {
            Self::AllGather { rows } => join(&trade(copies(input.to_vec()))?, rows, output),
            Self::AllToAll { cut_rows, joined_rows } => {
                join(&trade(dealt(cut_rows))?, joined_rows, output)
            }
            Self::ReduceScatter { rows, fold } => {
                join(&[Arc::new(fold.of(&trade(dealt(rows))?))], 1, output)
            }
            // Each folds one stretch, so that a device moves twice its array in a group of any size.
            Self::AllReduce(fold) => {
                let element = fold.1.bytes() as usize;
                let edge = |at: usize| input.len() / element * at / group.len() * element;
                let stretch = |at| Arc::new(input[edge(at)..edge(at + 1)].to_vec());
                let own = fold.of(&trade((0..group.len()).map(stretch).collect())?);
                join(&trade(copies(own))?, 1, output)
            }
            Self::Permute => {
                for pair in groups.iter().filter(|pair| pair[0] == device) {
                    link.send(pair[1], Arc::new(input.to_vec()));
                }
                match groups.iter().find(|pair| pair[1] == device) {
                    Some(pair) => join(&[link.receive(pair[0])?], 1, output),
                    None => join(&[Arc::new(vec![0; input.len()])], 1, output),
                }
            }
        }
    }
}

fn cut(array: &[u8], rows: usize, count: usize) -> Vec<Bytes> {
    let length = (array.len() / rows.max(1) / count).max(1);
    let piece = |at| Arc::new(array.chunks(length).skip(at).step_by(count).collect_vec().concat());
    (0..count).map(piece).collect()
}

fn join(pieces: &[Bytes], rows: usize, mut output: &mut [u8]) -> Result<(), String> {
    if pieces.iter().map(|piece| piece.len()).sum::<usize>() != output.len() {
        return Err("a collective's result is not the size of its parts".to_owned());
    }
    for (row, piece) in (0..rows).cartesian_product(pieces) {
        let length = piece.len() / rows;
        let (part, rest) = output.split_at_mut(length);
        part.copy_from_slice(&piece[row * length..][..length]);
        output = rest;
    }
    Ok(())
}

impl Fold {
    /// Always from the group's first device to its last, whichever arrived first.
    fn of(self, pieces: &[Bytes]) -> Vec<u8> {
        let Self(reduction, dtype) = self;
        // Unlike Rust's, XLA's extremes keep a NaN.
        let real = |a: f32, b: f32| match reduction {
            Reduction::Sum => a + b,
            Reduction::Max if a > b || a.is_nan() => a,
            Reduction::Min if a < b || a.is_nan() => a,
            _ => b,
        };
        let whole = |a: i32, b: i32| match reduction {
            Reduction::Sum => a.wrapping_add(b),
            Reduction::Max => a.max(b),
            Reduction::Min => a.min(b),
        };
        match dtype {
            DType::F32 => fold(pieces, f32::from_ne_bytes, real, f32::to_ne_bytes),
            DType::Bf16 | DType::Bf16Bits => {
                let read = |bytes| bf16::from_ne_bytes(bytes).to_f32();
                fold(pieces, read, real, |value| bf16::from_f32(value).to_ne_bytes())
            }
            DType::I32 => fold(pieces, i32::from_ne_bytes, whole, i32::to_ne_bytes),
            DType::Bool => fold(pieces, |[byte]| byte.into(), whole, |sum| [u8::from(sum != 0)]),
            DType::F8 => unreachable!("no fold is read with this type"),
        }
    }
}

fn fold<T: Copy, const N: usize>(
    pieces: &[Bytes],
    read: impl Fn([u8; N]) -> T,
    combine: impl Fn(T, T) -> T,
    write: impl Fn(T) -> [u8; N],
) -> Vec<u8> {
    let mut totals = pieces[0].as_chunks().0.iter().map(|&bytes| read(bytes)).collect_vec();
    for piece in &pieces[1..] {
        for (total, &bytes) in totals.iter_mut().zip(piece.as_chunks().0) {
            *total = combine(*total, read(bytes));
        }
    }
    totals.into_iter().map(write).collect_vec().into_flattened()
}
