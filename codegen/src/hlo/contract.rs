//! Ops that combine elements along an axis: dots, reductions, lookups and scatters.

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Comparison, DType, Reduction};

use super::{Label, Shape, Tensor, Writer, declarations, elements, types};

const BATCH: Label = Label::Own("batch");
const FREE: [Label; 2] = [Label::Own("left"), Label::Own("right")];
const SUMMED: Label = Label::Own("summed");

/// The f32 lanes of a wide CPU vector.
const VECTOR: u64 = 16;
/// The CPU's matrix-vector product adds terms one by one. Its error grows with their number, and it
/// cannot count past 2^24.
const MOST_TERMS: u64 = 4096;

fn combiner(reduction: Reduction) -> &'static str {
    match reduction {
        Reduction::Sum => "add",
        Reduction::Max => "maximum",
        Reduction::Min => "minimum",
    }
}

impl Writer {
    /// The result has the axes that the operands share, then the one's own, then the other's.
    pub fn dot(&mut self, left: &Tensor, right: &Tensor, over: &[Label], dtype: DType) -> Tensor {
        if self.platform == Platform::Cpu && is_better_swapped(left, right, over) {
            return self.dot(right, left, over, dtype);
        }
        let (over, kept): (Vec<Label>, Vec<Label>) =
            left.labels().iter().partition(|l| over.contains(l));
        let (batch, left_free): (Vec<Label>, Vec<Label>) =
            kept.iter().partition(|&&l| right.has(l));
        let right_free = right.labels_except(&left.labels());
        let shape = [left.shape_of(&batch), left.shape_of(&left_free), right.shape_of(&right_free)]
            .concat();
        if self.platform != Platform::Cpu {
            return self.dot_general([left, right], &batch, &over, dtype, shape);
        }
        let is_vector = |x: &Tensor, free: &[Label]| elements(&x.shape_of(free)) == 1;
        if batch.is_empty() && is_vector(left, &left_free) && !is_vector(right, &right_free) {
            let product = self.matrix_times_vector(right, left, &right_free, dtype);
            return self.reshape(&product, shape);
        }
        let left = self.as_matrices(left, &batch, (&left_free, FREE[0]), &over);
        let right = self.as_matrices(right, &batch, (&right_free, FREE[1]), &over);
        let batch = if batch.is_empty() { vec![] } else { vec![BATCH] };
        let flat =
            [left.shape_of(&batch), left.shape_of(&FREE[..1]), right.shape_of(&FREE[1..])].concat();
        let product = self.dot_general([&left, &right], &batch, &[SUMMED], dtype, flat);
        self.reshape(&product, shape)
    }

    /// In this form, XLA's CPU backend reads the matrix where it lies in its stack, widens it on the
    /// way, and shares the rows between its threads.
    fn matrix_times_vector(
        &mut self,
        matrix: &Tensor,
        vector: &Tensor,
        free: &[Label],
        dtype: DType,
    ) -> Tensor {
        let over = matrix.labels_except(free);
        let vector = self.transpose(vector, &[vector.labels_except(&over), over.clone()].concat());
        let vector = self.reshape(&vector, vec![(SUMMED, elements(&vector.shape))]);
        // It would fuse the vector's last ops in, and run them again for each row, unless the very
        // last is as costly as a division.
        let ones = self.filled(1.0, vector.dtype, vector.shape.clone());
        let ones = self.materialised(&ones);
        let vector = self.map("divide", &[&vector, &ones]);
        let matrix = self.as_matrices(matrix, &[], (free, FREE[0]), &over);
        self.dot_general([&matrix, &vector], &[], &[SUMMED], dtype, matrix.shape_of(&FREE[..1]))
    }

    /// XLA's CPU backend copies an operand to put its summed axes in one place, unless the operand
    /// is a plain matrix, which it reads transposed for nothing.
    fn as_matrices(
        &mut self,
        operand: &Tensor,
        batch: &[Label],
        (free, name): (&[Label], Label),
        over: &[Label],
    ) -> Tensor {
        let sums_last = operand.labels().last().is_some_and(|last| over.contains(last));
        let (mut groups, own) = (vec![(free, name), (over, SUMMED)], operand);
        if !sums_last {
            groups.reverse();
        }
        if !batch.is_empty() {
            groups.insert(0, (batch, BATCH));
        }
        let order = groups.iter().flat_map(|(labels, _)| labels.iter().copied()).collect_vec();
        let shape = groups.iter().map(|&(labels, name)| (name, elements(&own.shape_of(labels))));
        let shape = shape.collect();
        let ordered = self.transpose(operand, &order);
        self.reshape(&ordered, shape)
    }

    fn dot_general(
        &mut self,
        [left, right]: [&Tensor; 2],
        batch: &[Label],
        over: &[Label],
        dtype: DType,
        shape: Shape,
    ) -> Tensor {
        // Left to itself, an accelerator would round f32 operands, and sum FP8's products in 14 bits.
        let is_exact =
            matches!(left.dtype, DType::F32 | DType::F8) && self.platform != Platform::Cpu;
        let precision = if is_exact { ", precision = [HIGHEST, HIGHEST]" } else { "" };
        let head = format_args!(
            "stablehlo.dot_general {left}, {right}, batching_dims = {:?} x {:?}, \
             contracting_dims = {:?} x {:?}{precision}",
            left.axes(batch),
            right.axes(batch),
            left.axes(over),
            right.axes(over),
        );
        self.op(head, &[left, right], dtype, shape)
    }

    pub fn reduce(&mut self, reduction: Reduction, operand: &Tensor, over: &[Label]) -> Tensor {
        if over.is_empty() {
            return operand.clone();
        }
        let operand = &self.shorten_rows(reduction, operand, over);
        let initial = self.scalar(reduction.identity(), operand.dtype);
        let axes = operand.axes(over).into_iter().sorted().collect_vec();
        let head = format_args!(
            "stablehlo.reduce({operand} init: {initial}) applies stablehlo.{} across dimensions = {axes:?}",
            combiner(reduction)
        );
        self.op(
            head,
            &[operand, &initial],
            operand.dtype,
            operand.shape_of(&operand.labels_except(over)),
        )
    }

    /// XLA's CPU backend reduces along the innermost axis one element at a time. This does most of
    /// that work with ops that it vectorises.
    fn shorten_rows(&mut self, reduction: Reduction, operand: &Tensor, over: &[Label]) -> Tensor {
        let mut rows = operand.clone();
        let is_slow = self.platform == Platform::Cpu && operand.dtype == DType::F32;
        let Some(&(last, len)) = operand.shape.last() else { return rows };
        if !is_slow || !over.contains(&last) || len < 2 * VECTOR || operand.shape.len() < 2 {
            return rows;
        }
        if reduction == Reduction::Sum {
            let terms = match len <= MOST_TERMS {
                true => len,
                false => (256..=1024).rfind(|&terms| len.is_multiple_of(terms)).unwrap_or(1024),
            };
            let (stretches, term) = (len.div_ceil(terms), Label::Own("term"));
            let padded = self.pad(operand, last, stretches * terms, 0.0);
            let cut = self.regroup(&padded, &[last], &[(last, stretches), (term, terms)]);
            let ones = self.filled(1.0, DType::F32, vec![(term, terms)]);
            return self.dot(&cut, &ones, &[term], DType::F32);
        }
        while rows.len(last) >= 2 * VECTOR {
            // Where the length does not divide, the stretches overlap, which an extreme allows.
            let len = rows.len(last);
            let stretch = len.div_ceil(8).next_multiple_of(VECTOR);
            let starts = (0..len).step_by(stretch as usize).map(|start| start.min(len - stretch));
            let parts = starts.map(|start| self.slice(&rows, last, start, stretch)).collect_vec();
            let combine = |a: Tensor, b: &Tensor| self.map(combiner(reduction), &[&a, b]);
            rows = parts[1..].iter().fold(parts[0].clone(), combine);
        }
        rows
    }

    /// The region that combines two elements, for an op in generic form.
    pub fn combining_region(&mut self, reduction: Reduction, dtype: DType) -> String {
        let [a, b, result] = [(); 3].map(|()| self.fresh(dtype, Shape::new()));
        let (ty, op, params) =
            (result.ty(), combiner(reduction), declarations(&[a.clone(), b.clone()]));
        format!(
            "({{ ^bb0({params}): {result} = stablehlo.{op} {a}, {b} : {ty} stablehlo.return {result} : {ty} }})"
        )
    }

    /// The indices of the largest elements along one axis, which lie along a new last axis.
    pub fn top_k(
        &mut self,
        scores: &Tensor,
        over: Label,
        into @ (_, count): (Label, u64),
    ) -> Tensor {
        let others = scores.labels_except(&[over]);
        let scores = self.transpose(scores, &[&others[..], &[over]].concat());
        let shape = [scores.shape_of(&others), vec![into]].concat();
        let [values, indices] =
            [scores.dtype, DType::I32].map(|dtype| self.fresh(dtype, shape.clone()));
        let (from, to) = (scores.ty(), types([&values, &indices]));
        self.line(format_args!(
            "{values}, {indices} = \"chlo.top_k\"({scores}) <{{k = {count} : i64}}> : ({from}) -> ({to})"
        ));
        indices
    }

    /// The indices that sort integers along an axis. Equal ones keep their order.
    pub fn order(&mut self, keys: &Tensor, along: Label) -> Tensor {
        let places = self.iota(along, keys.len(along));
        let places = self.broadcast(&places, &keys.shape);
        let compared = [(); 4].map(|()| self.fresh(DType::I32, Shape::new()));
        let (comparison, ()) = self.capture(1, |writer| {
            let is_less = writer.compare(Comparison::Lt, &compared[0], &compared[1]);
            writer.line(format_args!("stablehlo.return {is_less} : {}", is_less.ty()));
        });
        let [sorted, order] = [(); 2].map(|()| self.fresh(DType::I32, keys.shape.clone()));
        let (axis, both) = (keys.axis(along), types([keys, &places]));
        self.line(format_args!(
            "{sorted}, {order} = \"stablehlo.sort\"({keys}, {places}) <{{dimension = {axis} : i64, \
             is_stable = true}}> ({{ ^bb0({}):",
            declarations(&compared)
        ));
        self.append(&comparison);
        self.line(format_args!("}}) : ({both}) -> ({both})"));
        order
    }

    /// Reads a table along one axis. An index out of range reads the nearest element.
    pub fn gather(&mut self, table: &Tensor, label: Label, indices: &Tensor) -> Tensor {
        let batch = indices.labels().into_iter().filter(|&own| table.has(own)).collect_vec();
        let (table, window) = self.batch_first(table, &batch, label);
        let shape = [indices.shape.clone(), table.shape_of(&window)].concat();
        let sizes =
            table.shape.iter().map(|&(own, len)| if window.contains(&own) { len } else { 1 });
        let numbers = fields([
            ("offset_dims", (indices.shape.len()..shape.len()).collect()),
            ("collapsed_slice_dims", vec![table.axis(label)]),
            ("operand_batching_dims", table.axes(&batch)),
            ("start_indices_batching_dims", indices.axes(&batch)),
            ("start_index_map", vec![table.axis(label)]),
        ]);
        let head = format!(
            "\"stablehlo.gather\"({table}, {indices}) <{{dimension_numbers = #stablehlo.gather<{numbers}, \
             index_vector_dim = {}>, slice_sizes = array<i64: {}>}}>",
            indices.shape.len(),
            sizes.format(", "),
        );
        self.op(head, &[&table, indices], table.dtype, shape)
    }

    /// Adds updates to a table along one axis. An index out of range is left out.
    pub fn scatter_add(
        &mut self,
        table: &Tensor,
        label: Label,
        indices: &Tensor,
        updates: &Tensor,
    ) -> Tensor {
        let batch = indices.labels().into_iter().filter(|&own| table.has(own)).collect_vec();
        let (table, window) = self.batch_first(table, &batch, label);
        let updates = self.transpose(updates, &[indices.labels(), window].concat());
        let numbers = fields([
            ("update_window_dims", (indices.shape.len()..updates.shape.len()).collect()),
            ("inserted_window_dims", vec![table.axis(label)]),
            ("input_batching_dims", table.axes(&batch)),
            ("scatter_indices_batching_dims", indices.axes(&batch)),
            ("scatter_dims_to_operand_dims", vec![table.axis(label)]),
        ]);
        let head = format!(
            "\"stablehlo.scatter\"({table}, {indices}, {updates}) <{{scatter_dimension_numbers = \
             #stablehlo.scatter<{numbers}, index_vector_dim = {}>}}> {}",
            indices.shape.len(),
            self.combining_region(Reduction::Sum, table.dtype),
        );
        self.op(head, &[&table, indices, &updates], table.dtype, table.shape.clone())
    }

    /// Orders a table as `[batch, label, window]`, and returns the window's axes too.
    fn batch_first(
        &mut self,
        table: &Tensor,
        batch: &[Label],
        label: Label,
    ) -> (Tensor, Vec<Label>) {
        let outer = [batch, &[label]].concat();
        let window = table.labels_except(&outer);
        (self.transpose(table, &[outer, window.clone()].concat()), window)
    }
}

/// Where neither operand ends in a summed axis, XLA's CPU backend transposes the left one. It pays
/// to give it the smaller, if that saves more than transposing the result would cost.
fn is_better_swapped(left: &Tensor, right: &Tensor, over: &[Label]) -> bool {
    let sums_last = |x: &Tensor| x.labels().last().is_some_and(|last| over.contains(last));
    let right_free = elements(&right.shape_of(&right.labels_except(&left.labels())));
    let result = elements(&left.shape_of(&left.labels_except(over))) * right_free;
    !sums_last(left)
        && !sums_last(right)
        && elements(&left.shape) > elements(&right.shape) + 2 * result
}

fn fields(fields: [(&str, Vec<usize>); 5]) -> String {
    let given = fields.iter().filter(|(_, axes)| !axes.is_empty());
    given.map(|(name, axes)| format!("{name} = {axes:?}")).join(", ")
}
