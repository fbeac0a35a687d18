//! The call of the CPU's kernel for a chain.

use itertools::Itertools;
use palmc_ir::cpu::{self, Kernel};
use palmc_ir::{DType, Value};

use super::{Chain, Node, Operand, Section, View};
use crate::cpu::{Call, Output, Spot, lengths};
use crate::hlo::{Tensor, Writer};

impl Chain {
    /// The tensors' axes may lie in any order. Any beyond the chain's own inputs are only waited for.
    pub fn lower_on_cpu(
        &self,
        writer: &mut Writer,
        inputs: &[Tensor],
        outputs: Vec<Output>,
    ) -> Vec<Tensor> {
        let mut call = Call::new(writer, outputs);
        let inputs = inputs.iter().map(|input| call.read(input)).collect_vec();
        let outputs = (0..self.outputs.len()).map(|at| call.written(at)).collect_vec();
        let describe = |section: &Section| {
            let node = |(node, dtype): &(Node, DType)| match node {
                Node::Constant(number) => cpu::Node::Constant(bits(number.get(), *dtype), *dtype),
                Node::Load(view) => cpu::Node::Load(section.strided(view, &self.inputs, &inputs)),
                Node::Map(func, operands) => cpu::Node::Map(*func, operands.clone()),
                Node::Reduce(reduction, operand) => cpu::Node::Reduce(*reduction, *operand),
            };
            let (mut nodes, mut numbers) = (Vec::new(), Vec::new());
            for each @ (_, dtype) in &section.nodes {
                nodes.push(renumbered(node(each), &numbers));
                // An f32 input may lie as the bf16 that it was widened from.
                if matches!(&nodes[nodes.len() - 1], cpu::Node::Load(view) if view.dtype != *dtype)
                {
                    nodes.push(cpu::Node::Map(palmc_ir::Func::Cast(*dtype), vec![nodes.len() - 1]));
                }
                numbers.push(nodes.len() - 1);
            }
            let stores = section.stores.iter().map(|store| cpu::Store {
                node: numbers[store.node],
                view: section.strided(&store.view, &self.outputs, &outputs),
                sums: store.sums_rows,
            });
            let (lengths, row_axes) = (lengths(&section.domain), section.row_axes);
            cpu::Section { lengths, row_axes, nodes, stores: stores.collect() }
        };
        call.finish(&Kernel::Chain(self.sections.iter().map(describe).collect()))
    }

    /// Whether an output may lie over an input of its own type: each element must be read only where
    /// it is then written.
    pub fn may_write_over(&self, output: usize, input: Value) -> bool {
        let Some(input) = self.inputs.iter().position(|it| it.value == input) else { return false };
        self.sections.iter().all(|section| {
            let is_written = |load: &View| {
                let mut stores =
                    section.stores.iter().filter(|it| !it.sums_rows).map(|it| &it.view);
                stores.any(|store| store.operand == output && store.indices == load.indices)
            };
            section.loads().filter(|load| load.operand == input).all(is_written)
        })
    }
}

impl Section {
    fn strided(&self, view: &View, operands: &[Operand], spots: &[Spot]) -> cpu::View {
        let spot = &spots[view.operand];
        let strides = operands[view.operand].shape.iter().map(|&(label, _)| spot.stride(label));
        let terms = strides.zip(&view.indices).collect_vec();
        let stride =
            |&(axis, _): &_| terms.iter().map(|(stride, index)| stride * index.step(axis)).sum();
        let start = terms.iter().map(|(stride, index)| stride * index.start).sum();
        spot.moved(start, self.domain.iter().map(stride).collect())
    }
}

fn renumbered(node: cpu::Node, numbers: &[usize]) -> cpu::Node {
    match node {
        cpu::Node::Map(func, operands) => {
            cpu::Node::Map(func, operands.iter().map(|&at| numbers[at]).collect())
        }
        cpu::Node::Reduce(reduction, operand) => cpu::Node::Reduce(reduction, numbers[operand]),
        cpu::Node::Constant(..) | cpu::Node::Load(_) => node,
    }
}

/// As a register holds the number.
fn bits(number: f64, dtype: DType) -> u32 {
    match dtype {
        DType::Bool => u32::from(number != 0.0),
        DType::I32 => number as i32 as u32,
        DType::Bf16 | DType::Bf16Bits => half::bf16::from_f32(number as f32).to_f32().to_bits(),
        DType::F8 | DType::F32 => (number as f32).to_bits(),
    }
}
