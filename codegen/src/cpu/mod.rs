//! Calls of palmc's CPU kernels. A call reads each operand where it already lies, and writes each result
//! where it is wanted, so XLA copies nothing on either side.

mod matmul;

pub use matmul::{matmul, picked_matmul};

use itertools::Itertools;
use palmc_ir::DType;
use palmc_ir::cpu::{Axes, Kernel, Pick, TARGET, View};

use crate::hlo::{Label, Place, Shape, Tensor, Writer, elements, names, row_major, types};

/// Where a kernel writes a result.
#[derive(Clone, Default)]
pub enum Destination {
    /// A new buffer.
    #[default]
    Own,
    /// The buffer of an input.
    Over(Tensor),
    /// One layer of a stack of the loop that is being written. With `adds`, a matmul adds to that layer.
    Stack { axis: (Label, u64), index: Tensor, adds: bool },
    /// A sum of that loop, which a matmul adds to. The result is then that sum.
    Sum,
}

impl Destination {
    fn adds(&self) -> bool {
        matches!(self, Self::Sum | Self::Stack { adds: true, .. })
    }
}

pub struct Output {
    pub dtype: DType,
    /// In the order of memory.
    pub shape: Shape,
    pub destination: Destination,
}

/// A tensor among a call's buffers.
#[derive(Clone)]
pub struct Spot {
    /// Its strides are those of the `labels`.
    view: View,
    labels: Vec<Label>,
}

impl Spot {
    pub fn stride(&self, label: Label) -> u64 {
        self.labels.iter().position(|&own| own == label).map_or(0, |at| self.view.strides[at])
    }

    pub fn renamed(mut self, from: Label, to: Label) -> Self {
        self.labels.iter_mut().filter(|label| **label == from).for_each(|label| *label = to);
        self
    }

    /// For a kernel with these axes.
    pub fn view(&self, axes: &[(Label, u64)]) -> View {
        self.moved(0, axes.iter().map(|&(label, _)| self.stride(label)).collect())
    }

    pub fn moved(&self, by: u64, strides: Vec<u64>) -> View {
        View { start: self.view.start + by, strides, ..self.view.clone() }
    }
}

/// The lengths of a kernel's axes.
pub fn lengths(axes: &Shape) -> Vec<u64> {
    axes.iter().map(|&(_, len)| len).collect()
}

/// The places of some axes among all.
pub fn numbers(all: &Shape, some: &[(Label, u64)]) -> Axes {
    some.iter().filter_map(|axis| all.iter().position(|own| own == axis)).collect()
}

pub struct Call<'a> {
    writer: &'a mut Writer,
    outputs: Vec<Output>,
    inputs: Vec<Tensor>,
    /// For each output, the input whose buffer it takes over.
    taken_over: Vec<Option<Tensor>>,
}

impl<'a> Call<'a> {
    pub fn new(writer: &'a mut Writer, outputs: Vec<Output>) -> Self {
        let taken_over = |Output { dtype, shape, destination }: &Output| match destination {
            Destination::Own => None,
            Destination::Over(input) => Some(input.clone()),
            Destination::Stack { axis, .. } => {
                Some(writer.fresh(*dtype, [&[*axis], &shape[..]].concat()))
            }
            Destination::Sum => Some(writer.fresh(*dtype, shape.clone())),
        };
        let taken_over = outputs.iter().map(taken_over).collect_vec();
        Self { inputs: taken_over.iter().flatten().cloned().collect(), writer, outputs, taken_over }
    }

    /// The buffer's number in the call.
    fn input(&mut self, buffer: &Tensor) -> usize {
        let known = self.inputs.iter().position(|input| input.id() == buffer.id());
        self.outputs.len()
            + known.unwrap_or_else(|| {
                self.inputs.push(buffer.clone());
                self.inputs.len() - 1
            })
    }

    pub fn read(&mut self, tensor: &Tensor) -> Spot {
        let Place { buffer, start, picks, strides } = self.writer.place(tensor);
        let picks = picks.iter().map(|it| Pick {
            buffer: self.input(&it.index),
            last: it.last,
            stride: it.stride,
        });
        let picks = picks.collect();
        let view = View { buffer: self.input(&buffer), dtype: buffer.dtype, start, picks, strides };
        Spot { view, labels: tensor.labels() }
    }

    pub fn written(&mut self, output: usize) -> Spot {
        let Output { dtype, ref shape, ref destination } = self.outputs[output];
        let labels = shape.iter().map(|&(label, _)| label).collect();
        let strides = (0..shape.len()).map(|at| elements(&shape[at + 1..])).collect();
        let mut view = View { buffer: output, dtype, start: 0, picks: Vec::new(), strides };
        if let Destination::Stack { axis: (_, layers), index, .. } = destination.clone() {
            let stride = elements(shape);
            view.picks.push(Pick { buffer: self.input(&index), last: layers - 1, stride });
        }
        Spot { view, labels }
    }

    /// Writes the call, and gives its outputs.
    pub fn finish(self, kernel: &Kernel) -> Vec<Tensor> {
        let Self { writer, outputs, inputs, taken_over } = self;
        let buffer = |(output, taken): (&Output, &Option<Tensor>)| {
            writer.fresh(output.dtype, taken.as_ref().map_or(&output.shape, |it| &it.shape).clone())
        };
        let buffers = outputs.iter().zip(&taken_over).map(buffer).collect_vec();
        let alias = |(output, taken): (usize, &Option<Tensor>)| {
            let input =
                inputs.iter().position(|it| Some(it.id()) == taken.as_ref().map(Tensor::id))?;
            let output = if buffers.len() > 1 { vec![output] } else { vec![] };
            Some(format!(
                "#stablehlo.output_operand_alias<output_tuple_indices = {output:?}, \
                 operand_index = {input}, operand_tuple_indices = []>"
            ))
        };
        let aliases = taken_over.iter().enumerate().filter_map(alias).join(", ");
        let json = serde_json::to_string(kernel).expect("a kernel is plain data");
        // Equal calls would be merged, or moved out of their loops, and their buffers then copied.
        let is_unique = matches!(kernel, Kernel::Allocate);
        writer.line(format_args!(
            "{} = stablehlo.custom_call @{TARGET}({}) {{api_version = 4 : i32, \
             has_side_effect = {is_unique}, backend_config = {{kernel = {json:?}}}, \
             output_operand_aliases = [{aliases}], operand_layouts = [{}], result_layouts = [{}]}} \
             : ({}) -> ({})",
            names(&buffers),
            names(&inputs),
            row_major(&inputs),
            row_major(&buffers),
            types(&inputs),
            types(&buffers),
        ));

        let result = |((output, before), after): ((Output, Option<Tensor>), Tensor)| {
            let result = match output.destination {
                Destination::Own => return after,
                Destination::Over(_) => return writer.reshape(&after, output.shape),
                Destination::Stack { axis, index, .. } => writer.pick(&after, axis.0, &index),
                Destination::Sum => after.clone(),
            };
            writer.gather_early(&result, [before.expect("it has the loop's parameter"), after]);
            result
        };
        outputs.into_iter().zip(taken_over).zip(buffers).map(result).collect()
    }
}

/// A buffer that may hold anything.
pub fn allocate(writer: &mut Writer, dtype: DType, shape: Shape) -> Tensor {
    let output = Output { dtype, shape, destination: Destination::Own };
    Call::new(writer, vec![output]).finish(&Kernel::Allocate).remove(0)
}
