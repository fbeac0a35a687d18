//! The calls of matmuls.

use std::cmp::Reverse;

use palmc_ir::cpu::{Kernel, Matmul, PickedMatmul};

use super::{Call, Output, lengths, numbers};
use crate::hlo::{Label, Shape, Tensor, Writer, elements};

/// A side with no more rows than this is multiplied as so many vectors.
const THIN: u64 = 4;

pub fn matmul(
    writer: &mut Writer,
    mut sides: [&Tensor; 2],
    over: &[Label],
    output: Output,
) -> Tensor {
    let shape = output.shape.clone();
    let only = |own: &Tensor, other: &Tensor| -> Shape {
        shape.iter().copied().filter(|&(label, _)| own.has(label) && !other.has(label)).collect()
    };
    let (mut rows, mut columns) = (only(sides[0], sides[1]), only(sides[1], sides[0]));
    // The kernel's vectors lie along the columns, as the result's elements should.
    let innermost = shape.iter().rfind(|&&(_, len)| len > 1);
    let is_swapped = match elements(&rows).min(elements(&columns)) <= THIN {
        true => elements(&columns) < elements(&rows),
        false => innermost.is_some_and(|axis| rows.contains(axis)),
    };
    if is_swapped {
        sides.reverse();
        (rows, columns) = (columns, rows);
    }

    let adds = output.destination.adds();
    let mut call = Call::new(writer, vec![output]);
    let [left, right] = sides.map(|side| call.read(side));
    let batch: Shape =
        shape.iter().copied().filter(|it| !rows.contains(it) && !columns.contains(it)).collect();
    let larger = if elements(&rows) > elements(&columns) { &left } else { &right };
    let mut depth = sides[0].shape_of(over);
    depth.sort_by_key(|&(label, _)| Reverse(larger.stride(label)));
    let axes = [&shape[..], &depth].concat();
    let matmul = Matmul {
        lengths: lengths(&axes),
        batch: numbers(&axes, &batch),
        rows: numbers(&axes, &rows),
        columns: numbers(&axes, &columns),
        depth: numbers(&axes, &depth),
        left: left.view(&axes),
        right: right.view(&axes),
        result: call.written(0).view(&axes),
        adds,
    };
    call.finish(&Kernel::Matmul(matmul.into())).remove(0)
}

/// A picked dot or, if the result has the stack's axis, a scattering one.
pub fn picked_matmul(
    writer: &mut Writer,
    operands: &[Tensor],
    stack: Label,
    output: Output,
) -> Tensor {
    let [first, second, indices] = operands else { unreachable!("the verifier counts operands") };
    let scatters = output.shape.iter().any(|&(label, _)| label == stack);
    let own = |side: &Tensor| side.shape_of(&side.labels_except(&indices.labels()));
    let (batch, rows, columns, depth) = if scatters {
        let batch = output.shape.iter().copied().filter(|&(label, _)| label == stack).collect();
        let in_order =
            |side| output.shape.iter().copied().filter(|it| own(side).contains(it)).collect();
        (batch, in_order(first), in_order(second), indices.shape.clone())
    } else {
        let (columns, rows) = output.shape.iter().partition(|&&(label, _)| second.has(label));
        let depth = second.shape.iter().copied().filter(|&(label, _)| first.has(label)).collect();
        (second.shape_of(&[stack]), rows, columns, depth)
    };
    let parts: [Shape; 4] = [batch, rows, columns, depth];
    let (axes, adds) = (parts.concat(), output.destination.adds());
    let [batch, rows, columns, depth] = parts.map(|part| numbers(&axes, &part));
    let mut call = Call::new(writer, vec![output]);
    let [left, right, indices] = [first, second, indices].map(|it| call.read(it).view(&axes));
    let (lengths, result) = (lengths(&axes), call.written(0).view(&axes));
    let matmul = Matmul { lengths, batch, rows, columns, depth, left, right, result, adds };
    call.finish(&Kernel::PickedMatmul(PickedMatmul { matmul, indices, scatters }.into())).remove(0)
}
