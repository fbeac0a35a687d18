//! Which ops run as kernels, and the program by which those earn trust on the user's device.

use itertools::Itertools;
use palmc_ir::{Attention, Block, DType, Function, Kernels, Op, OpKind, Reduction, Span};

use crate::attention::{self, Kernel, Operands};
use crate::chains::Chains;
use crate::hlo::{Shape, Tensor, Writer};
use crate::{Module, Target, picked};

/// An op of a kind that the chosen kernels cover.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KernelUse {
    /// `matmul`, `grouped matmul`, `attention`, or a `chain` of elementwise ops and reductions.
    pub op: &'static str,
    pub span: Span,
    /// Whose kernel it is and any limit on what it takes, or else why the op is plain StableHLO all the same.
    pub outcome: Result<(&'static str, Option<String>), String>,
}

pub fn kernel_uses(function: &Function, target: Target) -> Vec<KernelUse> {
    uses(function, target, Chains::find(function, target).as_ref())
}

pub(crate) fn uses(function: &Function, target: Target, chains: Option<&Chains>) -> Vec<KernelUse> {
    if target.kernels == Kernels::Cpu {
        return cpu_uses(function, chains);
    }
    let mut uses = Vec::new();
    let mut add = |op, span, outcome| uses.push(KernelUse { op, span, outcome });
    for (op, options, operands) in attentions(&mut Writer::new(target.platform()), function, target)
    {
        match attention::kernel(target, options, &operands) {
            Some(Ok(kernel)) => {
                with_fallback(&*kernel)
                    .for_each(|it| add("attention", op.span, Ok((it.name(), Some(it.scope())))));
            }
            Some(Err(reason)) => add("attention", op.span, Err(reason)),
            None => {}
        }
    }
    for (op, outcome) in grouped_matmuls(function, target) {
        let outcome = outcome.map(|()| (Kernels::Mlir.name(), None));
        add("grouped matmul", op.span, outcome.map_err(str::to_owned));
    }
    for found in chains.into_iter().flat_map(Chains::by_block) {
        for chain in &found.chains {
            add("chain", chain.span, Ok((Kernels::Mlir.name(), None)));
        }
        for &(span, refusal) in &found.refusals {
            add("chain", span, Err(refusal.reason().to_owned()));
        }
    }
    uses.into_iter().unique().collect()
}

/// They cover every shape.
fn cpu_uses(function: &Function, chains: Option<&Chains>) -> Vec<KernelUse> {
    let ops = all_ops(&function.body).into_iter().filter_map(|op| match op.kind {
        _ if op.kind.multiplies_over().is_some() => Some(("matmul", op.span)),
        OpKind::Attention(_) => Some(("attention", op.span)),
        _ => None,
    });
    let chains = chains.into_iter().flat_map(Chains::by_block).flat_map(|found| &found.chains);
    let all = ops.chain(chains.map(|chain| ("chain", chain.span))).unique();
    all.map(|(op, span)| KernelUse { op, span, outcome: Ok((Kernels::Cpu.name(), None)) }).collect()
}

/// A module for one device, `(seed) -> (error)`, which runs each kernel that the function uses
/// beside its plain form, and returns the largest relative error. Nothing if it uses none.
/// The CPU's kernels need no such check, as their tests run them on the same instructions.
pub(crate) fn check(
    function: &Function,
    target: Target,
    chains: Option<&Chains>,
) -> Option<Module> {
    if target.kernels == Kernels::Cpu {
        return None;
    }
    let mut writer = Writer::new(target.platform());
    let seed = writer.fresh(DType::I32, Shape::new());
    let (ops, worst) = writer.capture(2, |writer| {
        let distinct =
            attentions(writer, function, target).into_iter().unique_by(|(_, options, x)| {
                (**options, x.query.dtype, [&x.query, &x.key, &x.value].map(|it| it.shape.clone()))
            });
        let mut pairs = Vec::new();
        for (_, options, operands) in distinct {
            if let Some(Ok(kernel)) = attention::kernel(target, options, &operands) {
                for kernel in with_fallback(&*kernel) {
                    pairs.extend(attention::trial(writer, kernel, options, &operands, &seed));
                }
            }
        }
        let kinds = grouped_matmuls(function, target).filter(|(_, outcome)| outcome.is_ok()).map(
            |(op, _)| (matches!(op.kind, OpKind::ScatterDot(_)), function.ty(op.results[0]).dtype),
        );
        for (scatters, dtype) in kinds.unique() {
            pairs.extend(picked::trial(
                writer,
                target.chip.gpu.unwrap_or_default(),
                scatters,
                dtype,
                &seed,
            ));
        }
        if let Some(chains) = chains {
            for chain in chains.by_block().flat_map(|found| &found.chains) {
                pairs.extend(chains.finder.trial(writer, chain, &seed));
            }
        }
        let errors = pairs.iter().map(|pair| relative_error(writer, pair)).collect_vec();
        errors.into_iter().reduce(|a, b| writer.map("maximum", &[&a, &b]))
    });
    let worst = worst?;
    writer.append(&format!(
        "module @check {{\n  func.func public @main({seed}: tensor<i32>) -> tensor<f32> {{\n\
         {ops}    return {worst} : tensor<f32>\n  }}\n}}\n"
    ));
    Some(Module::new(writer))
}

fn with_fallback(kernel: &dyn Kernel) -> impl Iterator<Item = &dyn Kernel> {
    std::iter::successors(Some(kernel), |kernel| kernel.fallback())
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
) -> Vec<(&'a Op, &'a Attention, Operands)> {
    let describe = |op: &'a Op| {
        let OpKind::Attention(options) = &op.kind else { return None };
        let types = function.types(&op.operands).into_iter();
        let operands = types.map(|ty| writer.fresh(ty.dtype, target.shape(ty, &ty.dims)));
        Some((op, options, Operands::of(operands)))
    };
    all_ops(&function.body).into_iter().filter_map(describe).collect()
}

/// Each dot that picks its matrices, if a GPU kernel was asked for, and why that does not apply.
fn grouped_matmuls<'a>(
    function: &'a Function,
    target: Target<'a>,
) -> impl Iterator<Item = (&'a Op, Result<(), &'static str>)> {
    let ops = all_ops(&function.body).into_iter().filter(|op| op.kind.picks().is_some());
    ops.filter_map(move |op| {
        Some((op, picked::has_kernel(target, function.ty(op.operands[0]).dtype)?))
    })
}

fn all_ops(block: &Block) -> Vec<&Op> {
    block.ops.iter().flat_map(|op| op.body().map_or_else(|| vec![op], all_ops)).collect()
}
