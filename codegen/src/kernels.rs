//! Which ops run as kernels, and the program by which those earn trust on the user's device.

use itertools::Itertools;
use palmc_ir::{Attention, Block, DType, Function, Op, OpKind, Reduction, Span};

use crate::hlo::{Shape, Tensor, Writer};
use crate::lower::Lowering;
use crate::{Target, attention};

/// An op of a kind that the chosen kernels cover.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KernelUse {
    pub op: &'static str,
    pub span: Span,
    /// Which batches the kernel takes, or else why the op is plain StableHLO all the same.
    pub outcome: Result<String, String>,
}

pub fn kernel_uses(function: &Function, target: Target) -> Vec<KernelUse> {
    let all = attentions(&mut Writer::new(target.platform()), function, target);
    let uses = all.into_iter().filter_map(|(op, options, operands)| {
        let outcome = attention::kernel(target, options, &operands)?.map(|kernel| kernel.scope());
        Some(KernelUse { op: "attention", span: op.span, outcome })
    });
    uses.unique().collect()
}

/// A module for one device, `(seed) -> (error)`, which runs each kernel that the function uses
/// beside its plain form, and returns the largest relative error. Nothing if it uses none.
pub fn kernel_check(function: &Function, target: Target) -> Option<String> {
    let mut writer = Writer::new(target.platform());
    let seed = writer.fresh(DType::I32, Shape::new());
    let (ops, worst) = writer.capture(2, |writer| {
        let embedded = attentions(writer, function, target)
            .into_iter()
            .filter(|(_, options, x)| matches!(attention::kernel(target, options, x), Some(Ok(_))))
            .unique_by(|(_, options, x)| (**options, x[0].shape.clone(), x[1].shape.clone()));
        let pairs = embedded
            .flat_map(|(_, options, x)| attention::trial(writer, target, options, &x, &seed))
            .collect_vec();
        let errors = pairs.iter().map(|pair| relative_error(writer, pair)).collect_vec();
        errors.into_iter().reduce(|a, b| writer.map("maximum", &[&a, &b]))
    });
    let worst = worst?;
    Some(format!(
        "module @check {{\n  func.func public @main({seed}: tensor<i32>) -> tensor<f32> {{\n\
         {ops}    return {worst} : tensor<f32>\n  }}\n}}\n"
    ))
}

fn relative_error(writer: &mut Writer, (found, expected): &(Tensor, Tensor)) -> Tensor {
    let [found, expected] = [found, expected].map(|x| writer.convert(x, DType::F32));
    let difference = writer.map("subtract", &[&found, &expected]);
    // With a window of one token, some gradients are zero.
    let floor = writer.map_constant("multiply", &expected, 0.0);
    let floor = writer.map_constant("add", &floor, 1e-2);
    let [error, size, floor] = [difference, expected, floor].map(|x| {
        let square = writer.map("multiply", &[&x, &x]);
        writer.reduce(Reduction::Sum, &square, &square.labels())
    });
    let size = writer.map("maximum", &[&size, &floor]);
    let ratio = writer.map("divide", &[&error, &size]);
    writer.map("sqrt", &[&ratio])
}

/// Each attention op, with stand-ins for its operands.
fn attentions<'a>(
    writer: &mut Writer,
    function: &'a Function,
    target: Target,
) -> Vec<(&'a Op, &'a Attention, Vec<Tensor>)> {
    let lowering = Lowering::new(function, target);
    let describe = |op: &'a Op| {
        let OpKind::Attention(options) = &op.kind else { return None };
        let types = function.types(&op.operands).into_iter();
        let operands = types.map(|ty| writer.fresh(ty.dtype, lowering.shape(ty, &ty.dims)));
        Some((op, options, operands.collect()))
    };
    all_ops(&function.body).into_iter().filter_map(describe).collect()
}

fn all_ops(block: &Block) -> Vec<&Op> {
    block.ops.iter().flat_map(|op| op.body().map_or_else(|| vec![op], all_ops)).collect()
}
