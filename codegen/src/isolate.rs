//! Takes what a kernel computes out of its program, so that tests and benchmarks can run it alone.

use std::collections::HashSet;

use itertools::Itertools;
use palmc_ir::{
    Attention, AttentionOperands, Backward, Builder, DType, Function, Input, Op, OpKind, Picks,
    Span, Type, Value, ValueMap,
};

use crate::Target;
use crate::chains::{Chain, Chains, Finder};

/// A function for each chain of a program for one device. Its first parameter is never read: it only
/// says which dimensions are those of the tokens.
pub fn isolated_chains(function: &Function, target: Target) -> Vec<(Span, Function)> {
    let Some(chains) = Chains::find(function, target) else { return Vec::new() };
    let all = chains.by_block().flat_map(|found| &found.chains);
    all.map(|chain| (chain.span, chain_alone(function, &chains.finder, chain))).collect()
}

/// For each attention op of a program for one device, a function that gives its output, and one that
/// also takes the output's gradient and gives the others.
pub fn isolated_attention(function: &Function) -> Vec<(Span, [Function; 2])> {
    let mut all = Vec::new();
    function.body.walk(&mut |op| {
        if let OpKind::Attention(options) = op.kind {
            let alone = |backward| attention_alone(function, op, options, backward);
            all.push((op.span, [false, true].map(alone)));
        }
    });
    all
}

/// For each dot that picks its matrices, a function that gives it, and one that does as much
/// arithmetic with a single matrix.
pub fn isolated_grouped(function: &Function) -> Vec<(Span, [Function; 2])> {
    let mut all = Vec::new();
    function.body.walk(&mut |op| {
        if let Some(Picks { dim, over, result, format, .. }) = op.kind.picks().cloned() {
            let types = function.types(&op.operands).into_iter().cloned().collect_vec();
            let unstacked = |ty: &Type| {
                Type::new(ty.dtype, ty.dims.iter().copied().filter(|&it| it != dim).collect_vec())
            };
            let dense =
                op_alone(OpKind::Dot { over, result, format }, types[..2].iter().map(unstacked));
            all.push((op.span, [op_alone(op.kind.clone(), types), dense]));
        }
    });
    all
}

fn op_alone(kind: OpKind, operands: impl IntoIterator<Item = Type>) -> Function {
    let mut builder = Builder::default();
    let operands = operands.into_iter().map(|ty| builder.operand(ty)).collect_vec();
    let results = builder.op(kind, &operands);
    builder.returning(results)
}

fn attention_alone(
    function: &Function,
    op: &Op,
    options: Attention,
    with_backward: bool,
) -> Function {
    let mut builder = Builder::default();
    let types = function.types(&op.operands).into_iter();
    let inputs = types.map(|ty| builder.operand(ty.clone())).collect_vec();
    let forward = builder.op(op.kind.clone(), &inputs);
    let (output, log_sum) = (forward[0], forward[1]);
    let mut results = vec![output];
    if with_backward {
        let gradient = builder.operand(builder.ty(output).clone());
        let backward = Some(Backward { output, log_sum, gradient, log_sum_gradient: None });
        let operands = AttentionOperands { backward, ..AttentionOperands::of(inputs) };
        results.extend(builder.op(OpKind::AttentionBackward(options), &operands.list()));
    }
    builder.returning(results)
}

fn chain_alone(function: &Function, finder: &Finder, chain: &Chain) -> Function {
    let [inputs, outputs] =
        [&chain.inputs, &chain.outputs].map(|all| all.iter().map(|it| it.value).collect_vec());
    let (mut builder, mut map) = (Builder::default(), ValueMap::default());
    let dims = function.types(&inputs).into_iter().flat_map(|ty| ty.dims.clone()).unique();
    builder.param(
        Input::Tokens,
        Type::new(DType::I32, dims.filter(|&dim| finder.is_token_dim(dim)).collect_vec()),
    );
    for &input in &inputs {
        map.insert(input, builder.operand(function.ty(input).clone()));
    }
    let (definitions, mut waiting) = (function.definitions(), outputs.clone());
    let mut computed: HashSet<Value> = HashSet::new();
    while let Some(value) = waiting.pop() {
        if !inputs.contains(&value) && computed.insert(value) {
            waiting.extend(definitions[value.index()].iter().flat_map(|op| &op.operands));
        }
    }
    function.body.walk(&mut |op| {
        if op.results.iter().any(|result| computed.contains(result)) {
            builder.copy_op(function, op, &mut map);
        }
    });
    builder.returning(map.all(&outputs))
}
