//! Joins, and matmuls whose operand is one.
//!
//! XLA's CPU backend copies every part into the join, and gains nothing from a wider matmul. So on
//! the CPU a large join is read where its parts lie.

use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::hardware::Platform;

use crate::hlo::{Label, Tensor, Writer, elements};

/// Reading the parts means cutting or joining the weight instead, which must be this many times
/// smaller to repay the extra matmuls.
const LEAST_RATIO: u64 = 4;

pub struct Joined {
    pub label: Label,
    pub parts: Vec<Tensor>,
}

/// XLA's GPU backend has a fast kernel for joins of up to so many parts.
const MOST_GPU_PARTS: usize = 4;

/// `is_state` says that the result is a fused weight.
pub fn join(writer: &mut Writer, parts: &[Tensor], label: Label, is_state: bool) -> Tensor {
    let mut parts = parts.to_vec();
    if writer.platform == Platform::Cuda {
        // Fused into the join, each part's update would be computed twice, from copies of the
        // optimizer's state.
        if is_state {
            parts = parts.iter().map(|part| writer.materialised(part)).collect();
        }
        while parts.len() > MOST_GPU_PARTS {
            let widths = parts.windows(2).map(|pair| pair[0].len(label) + pair[1].len(label));
            let at = widths.position_min().expect("there are several parts");
            let pair = writer.concatenate(&parts[at..at + 2], label);
            parts.splice(at..at + 2, [writer.materialised(&pair)]);
        }
    }
    writer.concatenate(&parts, label)
}

pub fn dot(
    writer: &mut Writer,
    operands: [&Tensor; 2],
    joined: [Option<&Joined>; 2],
    over: &[Label],
    dtype: DType,
) -> Tensor {
    let pays = |&(at, joined): &(usize, &Joined)| {
        let (whole, other) = (operands[at], operands[1 - at]);
        let rows = elements(&whole.shape) / whole.len(joined.label);
        let columns = elements(&other.shape_of(&other.labels_except(&whole.labels())));
        writer.platform == Platform::Cpu && rows >= LEAST_RATIO * columns
    };
    let mut candidates = (0..2).filter_map(|at| Some((at, joined[at]?)));
    let Some((at, Joined { label, parts })) = candidates.find(pays) else {
        return writer.dot(operands[0], operands[1], over, dtype);
    };
    // Neighbours that are much narrower than the rest make better matmuls together.
    let is_narrow = |part: &Tensor| 8 * part.len(*label) < operands[at].len(*label);
    let runs = parts.chunk_by(|a, b| is_narrow(a) && is_narrow(b));
    let parts = runs.map(|run| writer.concatenate(run, *label)).collect_vec();
    let (other, mut start) = (operands[1 - at], 0);
    let product = |part: &Tensor| {
        let len = part.len(*label);
        let other = match other.has(*label) {
            true => writer.slice(other, *label, start, len),
            false => other.clone(),
        };
        start += len;
        let [left, right] = if at == 0 { [part, &other] } else { [&other, part] };
        writer.dot(left, right, over, DType::F32)
    };
    let products = parts.iter().map(product).collect_vec();
    let result = match over.contains(label) {
        true => products[1..].iter().fold(products[0].clone(), |a, b| writer.map("add", &[&a, b])),
        false => writer.concatenate(&products, *label),
    };
    writer.convert(&result, dtype)
}
