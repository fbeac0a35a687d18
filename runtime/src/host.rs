//! Declared tensors in the host's memory.

use std::borrow::Cow;
use std::collections::BTreeMap;

use half::bf16;
use itertools::Itertools;
use palmc_ir::DType;

/// A whole tensor, row-major in its declared order, with no padding.
#[derive(Clone, Debug, PartialEq)]
pub struct HostTensor {
    pub shape: Vec<u64>,
    pub data: Vec<f32>,
}

/// Tensors by path.
pub type Tensors = BTreeMap<String, HostTensor>;

/// How some tensors differ from a model's parameters, a line for each.
#[derive(Debug, thiserror::Error)]
#[error("{}", abridged(.0))]
pub struct Mismatch(pub Vec<String>);

fn abridged(lines: &[String]) -> String {
    const SHOWN: usize = 20;
    let rest = (lines.len() > SHOWN).then(|| format!("and {} more", lines.len() - SHOWN));
    lines.iter().take(SHOWN).chain(&rest).map(|line| format!("  {line}")).join("\n")
}

pub fn elements(shape: &[u64]) -> usize {
    shape.iter().product::<u64>() as usize
}

/// The values of a device's array.
pub fn decode(dtype: DType, bytes: &[u8]) -> Vec<f32> {
    match dtype {
        DType::F32 => bytemuck::pod_collect_to_vec(bytes),
        DType::Bf16 | DType::Bf16Bits => {
            decode_with(bytes, |each| bf16::from_ne_bytes(each).to_f32())
        }
        DType::I32 => decode_with(bytes, |each| i32::from_ne_bytes(each) as f32),
        DType::Bool => decode_with(bytes, |[each]| each.into()),
        DType::F8 => unreachable!("no manifest has this type"),
    }
}

fn decode_with<const N: usize>(bytes: &[u8], value: impl Fn([u8; N]) -> f32) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(value).collect()
}

pub fn encode(dtype: DType, values: &[f32]) -> Cow<'_, [u8]> {
    let each = values.iter().copied();
    match dtype {
        DType::F32 => Cow::Borrowed(bytemuck::cast_slice(values)),
        DType::Bf16 | DType::Bf16Bits => {
            each.flat_map(|value| bf16::from_f32(value).to_ne_bytes()).collect()
        }
        DType::I32 => each.flat_map(|value| (value as i32).to_ne_bytes()).collect(),
        DType::Bool => each.map(|value| u8::from(value != 0.0)).collect(),
        DType::F8 => unreachable!("no manifest has this type"),
    }
}

/// A number of bytes, for messages.
pub fn size_text(bytes: u64) -> String {
    let units = [("TiB", 40), ("GiB", 30), ("MiB", 20), ("KiB", 10)];
    match units.into_iter().find(|(_, bits)| bytes >> bits > 0) {
        Some((unit, bits)) => format!("{:.1} {unit}", bytes as f64 / (1u64 << bits) as f64),
        None => format!("{bytes} bytes"),
    }
}
