//! Loops and branches.

use itertools::Itertools;
use palmc_ir::hardware::Platform;
use palmc_ir::{Comparison, DType, Reduction};

use super::{Label, Shape, Tensor, Writer, names, types};

/// What one iteration gives.
#[derive(Default)]
pub struct Iteration {
    pub carried: Vec<Tensor>,
    /// Each is written at this index along the loop's axis.
    pub stacked: Vec<Tensor>,
    pub stack_index: Option<Tensor>,
    /// What each stack starts as, if it is not to be a new one.
    pub stack_starts: Vec<Option<Tensor>>,
    pub summed: Vec<Tensor>,
    /// The scalar that the sums start from, if it is not to be a constant.
    pub zero: Option<Tensor>,
}

impl Writer {
    /// Runs `body` for each index from `start` up to `end`, which may be computed.
    pub fn for_range(
        &mut self,
        [start, end]: [&Tensor; 2],
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Self, &Tensor, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        self.while_loop(
            [start, end],
            initial,
            (Label::Own("unused"), 0),
            |writer, index, carried| Iteration {
                carried: body(writer, index, carried),
                ..Iteration::default()
            },
        )
    }

    /// Runs `body` for each index of an axis, or for those before `end`. Returns the carried, stacked
    /// and summed results.
    pub fn scan(
        &mut self,
        axis: (Label, u64),
        end: Option<Tensor>,
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Self, &Tensor, &[Tensor]) -> Iteration,
    ) -> Vec<Tensor> {
        let (start, end) = (self.int(0), end.unwrap_or_else(|| self.int(axis.1)));
        self.while_loop([&start, &end], initial, axis, body)
    }

    fn while_loop(
        &mut self,
        [start, end]: [&Tensor; 2],
        mut initial: Vec<Tensor>,
        axis: (Label, u64),
        body: impl FnOnce(&mut Self, &Tensor, &[Tensor]) -> Iteration,
    ) -> Vec<Tensor> {
        initial.insert(0, start.clone());
        let mut params = initial.iter().map(|value| self.like(value)).collect_vec();
        // The body comes first, because it decides the types of the stacks and the sums.
        let (body_text, (stack_starts, zero)) = self.capture(1, |writer| {
            let index = params[0].clone();
            let iteration = body(writer, &index, &params[1..]);
            let mut next = vec![writer.map_constant("add", &index, 1.0)];
            let carried = iteration.carried.iter().zip(&params[1..]);
            next.extend(carried.map(|(value, param)| writer.transpose(value, &param.labels())));
            for value in &iteration.stacked {
                let at = iteration.stack_index.as_ref().unwrap_or(&index);
                let early = writer.gathered_early.remove(&value.id);
                let [stack, updated] = early.unwrap_or_else(|| writer.stack(axis, at, value));
                next.push(updated);
                params.push(stack);
            }
            for value in &iteration.summed {
                let [total, updated] =
                    writer.gathered_early.remove(&value.id).unwrap_or_else(|| {
                        let total = writer.like(value);
                        let updated = writer.map("add", &[&total, value]);
                        [total, updated]
                    });
                next.push(updated);
                params.push(total);
            }
            writer.line(format_args!("stablehlo.return {} : {}", names(&next), types(&next)));
            let starts =
                iteration.stack_starts.into_iter().pad_using(iteration.stacked.len(), |_| None);
            (starts.collect_vec(), iteration.zero)
        });
        for (stack, start) in params[initial.len()..].iter().zip(stack_starts) {
            initial.push(start.unwrap_or_else(|| self.new_stack(stack)));
        }
        for param in &params[initial.len()..] {
            let zero = match &zero {
                Some(zero) => self.convert(zero, param.dtype),
                None => self.scalar(0.0, param.dtype),
            };
            initial.push(self.broadcast(&zero, &param.shape));
        }
        let results = params.iter().map(|param| self.like(param)).collect_vec();
        let bindings =
            params.iter().zip(&initial).map(|(param, value)| format!("{param} = {value}"));
        let (results_text, bindings) = (names(&results), bindings.format(", "));
        self.line(format_args!(
            "{results_text} = stablehlo.while({bindings}) : {}",
            types(&params)
        ));
        self.line("cond {");
        let (condition, ()) = self.capture(1, |writer| {
            let goes_on = writer.compare(Comparison::Lt, &params[0], end);
            writer.line(format_args!("stablehlo.return {goes_on} : {}", goes_on.ty()));
        });
        self.append(&condition);
        self.line("} do {");
        self.append(&body_text);
        self.line("}");
        results[1..].to_vec()
    }

    /// Every row of a stack is written, so no time need be spent on clearing it.
    fn new_stack(&mut self, Tensor { dtype, shape, .. }: &Tensor) -> Tensor {
        match self.platform {
            Platform::Cuda => {
                self.op("stablehlo.custom_call @AllocateBuffer()", &[], *dtype, shape.clone())
            }
            _ if self.calls_cpu_kernels => crate::cpu::allocate(self, *dtype, shape.clone()),
            _ => self.filled(0.0, *dtype, shape.clone()),
        }
    }

    /// A new parameter of the loop, and the same with `value` written into it.
    fn stack(&mut self, axis: (Label, u64), at: &Tensor, value: &Tensor) -> [Tensor; 2] {
        let stack = self.fresh(value.dtype, [&[axis], &value.shape[..]].concat());
        let row = self.reshape(value, stack.shape_with(axis.0, 1));
        let updated = self.dynamic_update(&stack, axis.0, at, &row);
        [stack, updated]
    }

    /// Stacks a value at once, and reads it from there. The iteration must give the result among
    /// those to stack.
    pub fn stack_early(&mut self, axis: (Label, u64), at: &Tensor, value: &Tensor) -> Tensor {
        let [stack, updated] = self.stack(axis, at, value);
        // If it saw that the index is the same, XLA would read the value itself after all.
        let at = self.map_constant("remainder", at, axis.1 as f64);
        let read = self.pick(&updated, axis.0, &at);
        self.gather_early(&read, [stack, updated]);
        read
    }

    /// Notes that a result of the iteration is already in its stack or its sum. `before` becomes the
    /// loop's parameter.
    pub fn gather_early(&mut self, result: &Tensor, [before, after]: [Tensor; 2]) {
        self.gathered_early.insert(result.id, [before, after]);
    }

    /// The same floats, with the same bits for every reader. The CPU backend drops barriers before it
    /// fuses, but it does not repeat a reduction.
    pub fn computed_once(&mut self, tensor: &Tensor) -> Tensor {
        if self.platform != Platform::Cpu {
            return self.materialised(tensor);
        }
        let pair = Label::Own("pair");
        let alone = self.reshape(tensor, [&[(pair, 1)], &tensor.shape[..]].concat());
        let beside_least = self.pad(&alone, pair, 2, f64::NEG_INFINITY);
        self.reduce(Reduction::Max, &beside_least, &[pair])
    }

    /// The same value, behind a barrier to XLA's fusion and simplification.
    pub fn materialised(&mut self, tensor: &Tensor) -> Tensor {
        self.barrier(std::slice::from_ref(tensor)).remove(0)
    }

    /// A scalar zero that is not ready before `after` is, and that value again. XLA's GPU compiler clears
    /// a buffer as early as it can, and would hold it through all the loops in between.
    pub fn zero_after(&mut self, after: &Tensor) -> (Tensor, Tensor) {
        let zero = self.scalar(0.0, DType::F32);
        let mut tied = self.barrier(&[zero, after.clone()]);
        (tied.remove(0), tied.remove(0))
    }

    /// A copy in another memory. The CPU has only one.
    pub fn moved(&mut self, tensor: &Tensor, memory: &str) -> Tensor {
        if self.platform == Platform::Cpu {
            return tensor.clone();
        }
        let head = format_args!(
            "stablehlo.custom_call @annotate_device_placement({tensor}) {{has_side_effect = true, \
             mhlo.frontend_attributes = {{_xla_buffer_placement = \"{memory}\"}}}}"
        );
        self.op(head, &[tensor], tensor.dtype, tensor.shape.clone())
    }

    /// The same values, none of which can be read until all are ready.
    pub fn barrier(&mut self, tensors: &[Tensor]) -> Vec<Tensor> {
        let results = tensors.iter().map(|tensor| self.like(tensor)).collect_vec();
        let (left, operands, types) = (names(&results), names(tensors), types(tensors));
        self.line(format_args!(
            "{left} = \"stablehlo.optimization_barrier\"({operands}) : ({types}) -> ({types})"
        ));
        results
    }

    /// Runs `branch` on the option that `index` names, or on the last if it is out of range. All
    /// must give results of the same types.
    pub fn case<T>(
        &mut self,
        index: &Tensor,
        options: impl IntoIterator<Item = T>,
        branch: impl Fn(&mut Self, T) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        let mut results = Vec::new();
        let mut write_branch = |option| {
            let (text, ()) = self.capture(1, |writer| {
                let given = branch(writer, option);
                writer.line(format_args!("stablehlo.return {} : {}", names(&given), types(&given)));
                results = given.iter().map(|value| writer.like(value)).collect();
            });
            text
        };
        let branches = options.into_iter().map(&mut write_branch).collect_vec();
        for (number, text) in branches.iter().enumerate() {
            match number {
                0 => {
                    self.line(format_args!("{} = \"stablehlo.case\"({index}) ({{", names(&results)))
                }
                _ => self.line("}, {"),
            }
            self.append(text);
        }
        self.line(format_args!("}}) : ({}) -> ({})", index.ty(), types(&results)));
        results
    }

    fn like(&mut self, tensor: &Tensor) -> Tensor {
        self.fresh(tensor.dtype, tensor.shape.clone())
    }

    /// This device's number in the mesh.
    pub fn device_number(&mut self) -> Tensor {
        let (unsigned, number) =
            (self.fresh(DType::I32, Shape::new()), self.fresh(DType::I32, Shape::new()));
        self.line(format_args!("{unsigned} = stablehlo.partition_id : tensor<ui32>"));
        self.line(format_args!(
            "{number} = stablehlo.convert {unsigned} : (tensor<ui32>) -> tensor<i32>"
        ));
        number
    }
}
