//! The gradient of each op.

use std::f64::consts::FRAC_2_SQRT_PI;

use itertools::Itertools;
use palmc_ir::{
    AttentionOperands, Backward, Builder, Comparison, Dim, Func, Op, OpKind, Picks, Precision,
    Reduction, Value,
};

use super::Reverse;

impl Reverse<'_> {
    pub(super) fn op(&mut self, op: &Op) {
        if let OpKind::Map(func) = op.kind {
            return self.elementwise(op, func);
        }
        for (&operand, gradient) in op.operands.iter().zip_eq(self.of_operands(op)) {
            gradient.into_iter().for_each(|gradient| self.accumulate(operand, gradient));
        }
    }

    /// One for each operand, unless it has none.
    fn of_operands(&mut self, op: &Op) -> Vec<Option<Value>> {
        let inputs = self.primal.all(&op.operands);
        let outputs = self.primal.all(&op.results);
        let gradient = self.gradient_or_zeros(op.results[0]);
        let builder = &mut self.builder;
        let each = |gradients: Vec<Value>| gradients.into_iter().map(Some).collect_vec();
        match &op.kind {
            OpKind::Constant(..) | OpKind::Table(..) | OpKind::Iota(_) => vec![],
            OpKind::TopK { .. } => vec![None],
            OpKind::Broadcast(_) => vec![Some(gradient)],
            OpKind::Reduce(Reduction::Sum, _) => {
                vec![Some(builder.broadcast(gradient, &self.source.ty(op.operands[0]).dims))]
            }
            OpKind::Reduce(reduction, over) => {
                vec![Some(extreme(builder, *reduction, inputs[0], gradient, over))]
            }
            &OpKind::Dot { format, .. } => {
                let [left, right] = op.operands();
                each(vec![
                    self.dot(left, self.primal[right], gradient, format),
                    self.dot(right, self.primal[left], gradient, format),
                ])
            }
            OpKind::PickedDot(picks) => {
                let [of_rows, of_stack] = self.picked_dot(op, picks, gradient);
                vec![Some(of_rows), Some(of_stack), None]
            }
            OpKind::Lookup(dim) => {
                let [table, indices] = op.operands().map(|it| self.primal[it]);
                vec![Some(lookup(builder, *dim, table, indices, gradient)), None]
            }
            OpKind::Scatter { dim, .. } => {
                let indices = self.primal[op.operands[1]];
                vec![Some(builder.single(OpKind::Lookup(*dim), &[gradient, indices])), None]
            }
            OpKind::Reshape { from, to } => each(
                builder.op(OpKind::Reshape { from: to.clone(), to: from.clone() }, &[gradient]),
            ),
            OpKind::Tile(tiles) => each(builder.op(OpKind::Untile(tiles.clone()), &[gradient])),
            OpKind::Untile(tiles) => each(builder.op(OpKind::Tile(tiles.clone()), &[gradient])),
            OpKind::Join(parts, dim) => {
                each(builder.op(OpKind::Cut(parts.clone(), *dim), &[gradient]))
            }
            OpKind::Cut(parts, dim) => {
                let dtype = self.gradient_dtype(op.operands[0]);
                let parts_gradients: Vec<Value> = (op.results.iter())
                    .map(|&part| {
                        let gradient = self.gradient_or_zeros(part);
                        self.builder.cast(gradient, dtype)
                    })
                    .collect();
                each(self.builder.op(OpKind::Join(parts.clone(), *dim), &parts_gradients))
            }
            OpKind::Attention(attention) => {
                let (output, log_sum) = (outputs[0], outputs[1]);
                let gradient = builder.cast(gradient, builder.ty(output).dtype);
                let log_sum_gradient = self.gradients.get(&op.results[1]).copied();
                let backward = Some(Backward { output, log_sum, gradient, log_sum_gradient });
                let operands = AttentionOperands { backward, ..AttentionOperands::of(inputs) };
                let of_tensors =
                    builder.op(OpKind::AttentionBackward(*attention), &operands.list());
                [each(of_tensors), vec![None, None]].concat()
            }
            OpKind::Map(_) | OpKind::Loop(_) => unreachable!("it has rules of its own"),
            OpKind::Delay { .. } => unreachable!("the pass `scans` has replaced it"),
            OpKind::ScatterDot(_)
            | OpKind::Order(_)
            | OpKind::AttentionBackward(_)
            | OpKind::Overwrite { .. }
            | OpKind::Mask(..)
            | OpKind::Retype(_)
            | OpKind::Pick(_)
            | OpKind::Barrier
            | OpKind::Offload
            | OpKind::Fetch
            | OpKind::Collective(_) => unreachable!("only later passes make this op"),
        }
    }

    fn elementwise(&mut self, op: &Op, func: Func) {
        let (inputs, output) = (self.primal.all(&op.operands), self.primal[op.results[0]]);
        let gradient = self.gradient_or_zeros(op.results[0]);
        for (at, &operand) in op.operands.iter().enumerate() {
            if self.source.ty(operand).dtype.is_float()
                && let Some(part) = map(&mut self.builder, func, at, &inputs, output, gradient)
            {
                self.accumulate(operand, part);
            }
        }
    }

    /// The gradient of one operand of a dot, given the other.
    fn dot(
        &mut self,
        operand: Value,
        other: Value,
        gradient: Value,
        format: Option<Precision>,
    ) -> Value {
        let ty = self.source.ty(operand);
        let gradient = self.builder.cast(gradient, ty.dtype);
        let over = self.builder.ty(other).dims_except(&ty.dims);
        let kind = OpKind::Dot { over, result: self.gradient_dtype(operand), format };
        // Of the two orders, take the one that needs no transpose to match the operand, or at least
        // none of its innermost dimension.
        let mismatch = |operands: &[Value; 2]| {
            let dims = &self.builder.infer(&kind, operands)[0].dims;
            (*dims != ty.dims, dims.last() != ty.dims.last())
        };
        let [first, second] = [[gradient, other], [other, gradient]];
        let operands = if mismatch(&second) < mismatch(&first) { second } else { first };
        self.builder.single(kind, &operands)
    }

    /// The gradients of the rows and of the stack.
    fn picked_dot(&mut self, op: &Op, picks: &Picks, gradient: Value) -> [Value; 2] {
        let old @ [old_rows, old_stack, _] = op.operands();
        let [rows, stack, indices] = old.map(|it| self.primal[it]);
        let gradient = self.builder.cast(gradient, self.builder.ty(rows).dtype);
        let row_dims = self.builder.ty(indices).dims.clone();
        let columns = self.builder.ty(gradient).dims_except(&row_dims);
        // Of the two orders, take the one that needs no transpose to match the stack.
        let has_columns_last =
            self.builder.ty(stack).dims.last().is_some_and(|it| columns.contains(it));
        let [left, right] = if has_columns_last { [rows, gradient] } else { [gradient, rows] };
        let back = Picks::new(picks.dim, columns, self.gradient_dtype(old_rows));
        let scatter = Picks::new(picks.dim, row_dims, self.gradient_dtype(old_stack));
        [
            self.builder.single(OpKind::PickedDot(back), &[gradient, stack, indices]),
            self.builder.single(OpKind::ScatterDot(scatter), &[left, right, indices]),
        ]
    }
}

/// The gradient of operand `at` of an elementwise op, before any sum over broadcast dimensions.
fn map(b: &mut Builder, func: Func, at: usize, x: &[Value], y: Value, g: Value) -> Option<Value> {
    use Func::*;
    let constant = |b: &mut Builder, value| b.constant_like(value, g);
    let (zero, one) = (constant(b, 0.0), constant(b, 1.0));
    let scaled = |b: &mut Builder, value, factor| {
        let factor = constant(b, factor);
        b.map(Mul, [value, factor])
    };
    let slope = match (func, at) {
        (Add, _) | (Sub, 0) | (Cast(_), _) => return Some(g),
        (Neg, _) | (Sub, _) => return Some(b.map(Neg, [g])),
        (Select, 1) => return Some(b.map(Select, [x[0], g, zero])),
        (Select, _) => return Some(b.map(Select, [x[0], zero, g])),
        (Div, 0) => return Some(b.map(Div, [g, x[1]])),
        (Log, _) => return Some(b.map(Div, [g, x[0]])),
        (
            Sign | Floor | PowerOfTwo | StopGradient | Not | And | Or | Compare(_) | Hash | Uniform,
            _,
        ) => {
            return None;
        }
        (Rem, 0) => return Some(g),
        (Rem, _) => {
            let multiple = b.map(Sub, [y, x[0]]);
            b.map(Div, [multiple, x[1]])
        }
        (Mul, _) => x[1 - at],
        (Div, _) => {
            // Summing first leaves the division to the divisor's few elements.
            let product = b.map(Mul, [g, y]);
            let over = b.ty(product).dims_except(&b.ty(x[1]).dims);
            let total = b.reduce(Reduction::Sum, product, &over);
            let ratio = b.map(Div, [total, x[1]]);
            return Some(b.map(Neg, [ratio]));
        }
        (Abs, _) => b.map(Sign, [x[0]]),
        (Exp, _) => y,
        (Log1p, _) => {
            let argument = b.map(Add, [one, x[0]]);
            b.map(Div, [one, argument])
        }
        (Sqrt, _) => {
            let half = constant(b, 0.5);
            b.map(Div, [half, y])
        }
        (Rsqrt, _) => {
            let ratio = b.map(Div, [y, x[0]]);
            scaled(b, ratio, -0.5)
        }
        (Tanh, _) => {
            let square = b.map(Mul, [y, y]);
            b.map(Sub, [one, square])
        }
        (Sigmoid, _) => {
            let rest = b.map(Sub, [one, y]);
            b.map(Mul, [y, rest])
        }
        (Erf, _) => {
            let square = b.map(Mul, [x[0], x[0]]);
            let exponent = b.map(Neg, [square]);
            let bell = b.map(Exp, [exponent]);
            scaled(b, bell, FRAC_2_SQRT_PI)
        }
        (ErfInv, _) => {
            let square = b.map(Mul, [y, y]);
            let growth = b.map(Exp, [square]);
            scaled(b, growth, 1.0 / FRAC_2_SQRT_PI)
        }
        (Sin, _) => b.map(Cos, [x[0]]),
        (Cos, _) => {
            let sine = b.map(Sin, [x[0]]);
            b.map(Neg, [sine])
        }
        (Pow, 0) => {
            let exponent = b.map(Sub, [x[1], one]);
            let power = b.map(Pow, [x[0], exponent]);
            let slope = b.map(Mul, [x[1], power]);
            let is_flat = b.map(Compare(Comparison::Eq), [x[1], zero]);
            b.map(Select, [is_flat, zero, slope])
        }
        (Pow, _) => {
            let is_zero = b.map(Compare(Comparison::Eq), [x[0], zero]);
            let base = b.map(Select, [is_zero, one, x[0]]);
            let logarithm = b.map(Log, [base]);
            b.map(Mul, [y, logarithm])
        }
        (Max | Min, _) => {
            // Equal operands share the gradient.
            let wins = b.map(Compare(Comparison::Eq), [x[at], y]);
            let ties = b.map(Compare(Comparison::Eq), [x[1 - at], y]);
            let half = constant(b, 0.5);
            let share = b.map(Select, [ties, half, one]);
            b.map(Select, [wins, share, zero])
        }
    };
    Some(b.map(Func::Mul, [g, slope]))
}

/// A maximum or minimum shares its gradient between the elements that reach it. It is taken again,
/// since an input that is recomputed may differ in its last bit, and then nothing would reach it.
fn extreme(b: &mut Builder, kind: Reduction, input: Value, gradient: Value, over: &[Dim]) -> Value {
    let output = b.reduce(kind, input, over);
    let reaches = b.map(Func::Compare(Comparison::Eq), [input, output]);
    let reaches = b.cast(reaches, b.ty(gradient).dtype);
    let count = b.reduce(Reduction::Sum, reaches, over);
    let share = b.map(Func::Div, [gradient, count]);
    b.map(Func::Mul, [reaches, share])
}

fn lookup(b: &mut Builder, dim: Dim, table: Value, indices: Value, gradient: Value) -> Value {
    let over = b.ty(indices).dims_except(&b.ty(table).dims);
    if !over.is_empty() {
        return b.single(OpKind::Scatter { dim, over }, &[gradient, indices]);
    }
    // Each row is read once, so a comparison does the work, and fuses into its user.
    let (index, zero) = (b.single(OpKind::Iota(dim), &[]), b.constant_like(0.0, gradient));
    let is_read = b.map(Func::Compare(Comparison::Eq), [indices, index]);
    b.map(Func::Select, [is_read, gradient, zero])
}
