//! Dots that pick their matrices, for rows that are sorted by those.

mod blocking;
mod gpu;
mod kernel;

pub use gpu::{has_kernel, trial};

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Blocks, Comparison, DType, Reduction};

use crate::Target;
use crate::hlo::{Label, Shape, Tensor, Writer, elements};

const INPUTS: Label = Label::Own("inputs");
const OUTPUTS: Label = Label::Own("outputs");

/// One such op, with every operand as a plain matrix or a stack of those.
#[derive(Clone)]
pub struct Sorted {
    /// `[rows, inputs]`.
    left: Tensor,
    /// `[stack, inputs, outputs]` with the last two in either order or, if it scatters, `[rows, outputs]`.
    right: Tensor,
    /// They ascend. Those that pick no matrix come last.
    indices: Tensor,
    stack: (Label, u64),
    dtype: DType,
    /// That of the result before its axes were merged.
    unmerged: Shape,
}

impl Sorted {
    pub fn new(
        writer: &mut Writer,
        operands: &[Tensor],
        stack: (Label, u64),
        dtype: DType,
    ) -> Self {
        let [left, right, indices] = operands else { unreachable!("the verifier counts operands") };
        let (rows, scatters) = (indices.shape[0], !right.has(stack.0));
        let mut inputs = left.labels_except(&[rows.0]);
        if !scatters {
            inputs.sort_by_key(|&label| right.axis(label));
        }
        let first = if scatters { rows } else { stack };
        let outputs =
            right.labels_except(&[if scatters { &[][..] } else { &inputs }, &[first.0]].concat());
        let unmerged = match scatters {
            true => [vec![stack], left.shape_of(&inputs), right.shape_of(&outputs)].concat(),
            false => [vec![rows], right.shape_of(&outputs)].concat(),
        };
        let mut groups = vec![(&inputs[..], INPUTS), (&outputs[..], OUTPUTS)];
        let left = merged(writer, left, rows, &groups[..1]);
        if scatters {
            groups.remove(0);
        } else if right.labels().last().is_some_and(|last| inputs.contains(last)) {
            groups.reverse();
        }
        let right = merged(writer, right, first, &groups);
        Self { left, right, indices: indices.clone(), stack, dtype, unmerged }
    }

    fn scatters(&self) -> bool {
        !self.right.has(self.stack.0)
    }

    fn rows(&self) -> (Label, u64) {
        self.indices.shape[0]
    }

    /// That of the result, as a matrix or a stack.
    fn shape(&self) -> Shape {
        let outputs = self.right.shape_of(&[OUTPUTS]);
        match self.scatters() {
            true => [vec![self.stack], self.left.shape_of(&[INPUTS]), outputs].concat(),
            false => [vec![self.rows()], outputs].concat(),
        }
    }

    pub fn lower(&self, writer: &mut Writer, target: Target) -> Tensor {
        let product = match writer.platform {
            Platform::Tpu => self.ragged(writer),
            _ if has_kernel(target, self.left.dtype) == Some(Ok(())) => {
                self.by_kernel(writer, target.chip.gpu.unwrap_or_default())
            }
            _ => self.in_blocks(writer),
        };
        writer.reshape(&product, self.unmerged.clone())
    }

    /// How many rows pick each matrix.
    fn sizes(&self, writer: &mut Writer) -> Tensor {
        let numbers = writer.iota(self.stack.0, self.stack.1);
        let counts = writer.compare(Comparison::Eq, &self.indices, &numbers);
        total(writer, &counts, self.rows().0)
    }

    fn ragged(&self, writer: &mut Writer) -> Tensor {
        let stack = writer.int(self.stack.1);
        let picks = writer.compare(Comparison::Lt, &self.indices, &stack);
        let sizes = self.sizes(writer);
        let precision = if self.left.dtype == DType::F32 { "HIGHEST" } else { "DEFAULT" };
        // A kernel may read the rows that belong to no matrix, and need not write them.
        let (left, right, numbers) = if self.scatters() {
            let [left, right] =
                [&self.left, &self.right].map(|it| writer.select_or(&picks, it, 0.0));
            let numbers = "lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0], \
                           lhs_ragged_dimensions = [0]";
            (left, right, numbers.to_owned())
        } else {
            let numbers = format!(
                "lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [{}], \
                 lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]",
                self.right.axis(INPUTS)
            );
            (self.left.clone(), self.right.clone(), numbers)
        };
        let head = format!(
            "\"chlo.ragged_dot\"({left}, {right}, {sizes}) <{{ragged_dot_dimension_numbers = \
             #chlo.ragged_dot<{numbers}>, precision_config = [#chlo<precision {precision}>, \
             #chlo<precision {precision}>]}}>"
        );
        let product = writer.op(head, &[&left, &right, &sizes], self.dtype, self.shape());
        if self.scatters() { product } else { writer.select_or(&picks, &product, 0.0) }
    }

    /// Each turn takes the next rows of one matrix. The number of turns is fixed, since a GPU's host
    /// would wait at every turn of a loop whose end depends on data.
    fn in_blocks(&self, writer: &mut Writer) -> Tensor {
        let ((rows, count), (stack, matrices)) = (self.rows(), self.stack);
        let Blocks { rows: block, turns } = Blocks::new(count, matrices);
        let [zero, turns, matrices] = [0, turns, matrices].map(|it| writer.int(it));
        let initial = vec![zero.clone(), writer.filled(0.0, self.dtype, self.shape())];
        let results = writer.for_range([&zero, &turns], initial, |writer, _, carried| {
            let [next, result] = carried else { unreachable!("it carries two") };
            let matrix = writer.pick(&self.indices, rows, next);
            // The last block reaches back over rows that are done.
            let start = writer.map_constant("minimum", next, (count - block) as f64);
            let [indices, left] =
                [&self.indices, &self.left].map(|it| writer.dynamic_slice(it, rows, &start, block));
            let offsets = writer.iota(rows, block);
            let places = writer.map("add", &[&offsets, &start]);
            let tests = [
                writer.compare(Comparison::Eq, &indices, &matrix),
                writer.compare(Comparison::Lt, &indices, &matrices),
                writer.compare(Comparison::Ge, &places, next),
            ];
            let is_taken = tests
                .into_iter()
                .reduce(|a, b| writer.map("and", &[&a, &b]))
                .expect("there are three");
            let result = if self.scatters() {
                let right = writer.dynamic_slice(&self.right, rows, &start, block);
                let [left, right] = [left, right].map(|it| writer.select_or(&is_taken, &it, 0.0));
                let term = writer.dot(&left, &right, &[rows], self.dtype);
                let so_far = writer.dynamic_slice(result, stack, &matrix, 1);
                let sum = writer.map("add", &[&so_far, &term]);
                writer.dynamic_update(result, stack, &matrix, &sum)
            } else {
                let right = writer.pick(&self.right, stack, &matrix);
                let product = writer.dot(&left, &right, &[INPUTS], self.dtype);
                let so_far = writer.dynamic_slice(result, rows, &start, block);
                let both = writer.select(&is_taken, &product, &so_far);
                writer.dynamic_update(result, rows, &start, &both)
            };
            let taken = total(writer, &is_taken, rows);
            vec![writer.map("add", &[next, &taken]), result]
        });
        results[1].clone()
    }
}

/// A sum in `i32`, in which a test that holds counts as 1.
fn total(writer: &mut Writer, terms: &Tensor, over: Label) -> Tensor {
    let terms = writer.convert(terms, DType::I32);
    writer.reduce(Reduction::Sum, &terms, &[over])
}

/// The tensor with one axis first, which it may lack, and each group of the others merged under a name.
fn merged(
    writer: &mut Writer,
    tensor: &Tensor,
    first: (Label, u64),
    groups: &[(&[Label], Label)],
) -> Tensor {
    let others = groups.iter().flat_map(|(labels, _)| tensor.shape_of(labels));
    let ordered = writer.broadcast(tensor, &[first].into_iter().chain(others).collect());
    let others = groups.iter().map(|&(labels, name)| (name, elements(&tensor.shape_of(labels))));
    writer.reshape(&ordered, [first].into_iter().chain(others).collect_vec())
}
