//! Ops that move elements and compute nothing.

use itertools::Itertools;

use super::place::{Pick, Place};
use super::{Label, Shape, Tensor, Writer, elements, names};

impl Writer {
    pub fn transpose(&mut self, operand: &Tensor, order: &[Label]) -> Tensor {
        if operand.labels() == order {
            return operand.clone();
        }
        let axes = operand.axes(order);
        let head = format_args!("stablehlo.transpose {operand}, dims = {axes:?}");
        let result = self.op(head, &[operand], operand.dtype, operand.shape_of(order));
        self.viewing(operand, result, |place| {
            Some(Place { strides: axes.iter().map(|&axis| place.strides[axis]).collect(), ..place })
        })
    }

    /// Repeats and reorders the operand to fill a shape that has all its axes.
    pub fn broadcast(&mut self, operand: &Tensor, shape: &Shape) -> Tensor {
        let (axes, order): (Vec<usize>, Vec<Label>) = shape
            .iter()
            .map(|&(label, _)| label)
            .enumerate()
            .filter(|&(_, l)| operand.has(l))
            .unzip();
        let operand = self.transpose(operand, &order);
        if order.len() == shape.len() {
            return operand;
        }
        let head = format_args!("stablehlo.broadcast_in_dim {operand}, dims = {axes:?}");
        let result = self.op(head, &[&operand], operand.dtype, shape.clone());
        self.viewing(&operand, result, |place| {
            let mut strides = vec![0; shape.len()];
            axes.iter().zip(&place.strides).for_each(|(&axis, &stride)| strides[axis] = stride);
            Some(Place { strides, ..place })
        })
    }

    /// The same elements in the same order.
    pub fn reshape(&mut self, operand: &Tensor, shape: Shape) -> Tensor {
        let lengths = |shape: &Shape| shape.iter().map(|&(_, len)| len).collect_vec();
        let (from, to) = (lengths(&operand.shape), lengths(&shape));
        if from == to {
            return Tensor { shape, ..*operand };
        }
        let result =
            self.op(format_args!("stablehlo.reshape {operand}"), &[operand], operand.dtype, shape);
        self.viewing(operand, result, |place| place.reshaped(&from, &to))
    }

    /// Replaces the axes `from`, flattened in that order, by `to`. New axes from none go last.
    pub fn regroup(&mut self, operand: &Tensor, from: &[Label], to: &[(Label, u64)]) -> Tensor {
        let rest = operand.labels_except(from);
        let innermost = operand.axes(from).into_iter().max();
        let at = innermost.map_or(rest.len(), |axis| axis + 1 - from.len());
        let operand = self.transpose(operand, &[&rest[..at], from, &rest[at..]].concat());
        let shape = [&operand.shape[..at], to, &operand.shape[at + from.len()..]].concat();
        self.reshape(&operand, shape)
    }

    pub fn merge(&mut self, operand: &Tensor, from: &[Label], to: Label) -> Tensor {
        self.regroup(operand, from, &[(to, elements(&operand.shape_of(from)))])
    }

    pub fn slice(&mut self, operand: &Tensor, label: Label, start: u64, len: u64) -> Tensor {
        if len == operand.len(label) {
            return operand.clone();
        }
        let range = |&(own, whole): &(Label, u64)| match own == label {
            true => format!("{start}:{}", start + len),
            false => format!("0:{whole}"),
        };
        let ranges = operand.shape.iter().map(range).join(", ");
        let shape = operand.shape_with(label, len);
        let head = format_args!("stablehlo.slice {operand} [{ranges}]");
        let result = self.op(head, &[operand], operand.dtype, shape);
        self.viewing(operand, result, |place| {
            Some(Place { start: place.start + start * place.strides[operand.axis(label)], ..place })
        })
    }

    /// Lengthens an axis to `len` with a constant.
    pub fn pad(&mut self, operand: &Tensor, label: Label, len: u64, fill: f64) -> Tensor {
        if len == operand.len(label) {
            return operand.clone();
        }
        let fill = self.scalar(fill, operand.dtype);
        let none = vec![0; operand.shape.len()];
        let mut high = none.clone();
        high[operand.axis(label)] = len - operand.len(label);
        let head = format_args!(
            "stablehlo.pad {operand}, {fill}, low = {none:?}, high = {high:?}, interior = {none:?}"
        );
        self.op(head, &[operand, &fill], operand.dtype, operand.shape_with(label, len))
    }

    pub fn concatenate(&mut self, operands: &[Tensor], label: Label) -> Tensor {
        let first = &operands[0];
        if operands.len() == 1 {
            return first.clone();
        }
        let operands =
            operands.iter().map(|next| self.transpose(next, &first.labels())).collect_vec();
        let shape = first.shape_with(label, operands.iter().map(|next| next.len(label)).sum());
        let head =
            format_args!("stablehlo.concatenate {}, dim = {}", names(&operands), first.axis(label));
        self.op(head, &operands.iter().collect_vec(), first.dtype, shape)
    }

    pub fn dynamic_slice(
        &mut self,
        operand: &Tensor,
        label: Label,
        start: &Tensor,
        len: u64,
    ) -> Tensor {
        if len == operand.len(label) {
            return operand.clone();
        }
        let starts = self.starts(operand, label, start);
        let shape = operand.shape_with(label, len);
        let sizes = shape.iter().map(|&(_, len)| len).collect_vec();
        let head = format_args!(
            "stablehlo.dynamic_slice {operand}, {}, sizes = {sizes:?}",
            names(&starts)
        );
        let operands = [operand].into_iter().chain(&starts).collect_vec();
        let result = self.op(head, &operands, operand.dtype, shape);
        self.viewing(operand, result, |mut place| {
            let (last, stride) = (operand.len(label) - len, place.strides[operand.axis(label)]);
            place.picks.push(Pick { index: start.clone(), last, stride });
            Some(place)
        })
    }

    /// `start` is a scalar, or has one for each index of another axis.
    pub fn dynamic_update(
        &mut self,
        whole: &Tensor,
        label: Label,
        start: &Tensor,
        part: &Tensor,
    ) -> Tensor {
        let part = self.transpose(part, &whole.labels());
        if part.len(label) == whole.len(label) {
            return part;
        }
        let [(rows, count)] = start.shape[..] else {
            let starts = self.starts(whole, label, start);
            return self.update_at(whole, &part, &starts);
        };
        let range = [self.int(0), self.int(count)];
        let updated =
            self.for_range(range.each_ref(), vec![whole.clone()], |writer, row, so_far| {
                let (own, start) =
                    (writer.dynamic_slice(&part, rows, row, 1), writer.pick(start, rows, row));
                let mut starts = writer.starts(whole, label, &start);
                starts[whole.axis(rows)] = row.clone();
                vec![writer.update_at(&so_far[0], &own, &starts)]
            });
        updated[0].clone()
    }

    fn update_at(&mut self, whole: &Tensor, part: &Tensor, starts: &[Tensor]) -> Tensor {
        let head =
            format_args!("stablehlo.dynamic_update_slice {whole}, {part}, {}", names(starts));
        let operands = [whole, part].into_iter().chain(starts).collect_vec();
        self.op(head, &operands, whole.dtype, whole.shape.clone())
    }

    /// The operand at one index of an axis, without that axis.
    pub fn pick(&mut self, operand: &Tensor, label: Label, index: &Tensor) -> Tensor {
        let slice = self.dynamic_slice(operand, label, index, 1);
        self.regroup(&slice, &[label], &[])
    }

    fn starts(&mut self, operand: &Tensor, label: Label, start: &Tensor) -> Vec<Tensor> {
        let zero = self.int(0);
        operand
            .labels()
            .iter()
            .map(|&own| if own == label { start } else { &zero }.clone())
            .collect()
    }
}
