//! Takes what a kernel computes out of its program, so that tests and benchmarks can run it alone.

use std::collections::HashSet;

use itertools::Itertools;
use palmc_ir::{Builder, DType, Function, Op, OpKind, Span, Type, Value, ValueMap};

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
        if let OpKind::Attention(_) = op.kind {
            all.push((
                op.span,
                [false, true].map(|backward| attention_alone(function, op, backward)),
            ));
        }
    });
    all
}

fn attention_alone(function: &Function, op: &Op, with_backward: bool) -> Function {
    let OpKind::Attention(options) = op.kind else { unreachable!() };
    let mut builder = Builder::default();
    let types = function.types(&op.operands).into_iter();
    let inputs = types.map(|ty| builder.input(ty.clone())).collect_vec();
    let forward = builder.op(op.kind.clone(), &inputs);
    let mut results = vec![forward[0]];
    if with_backward {
        let gradient = builder.input(builder.ty(forward[0]).clone());
        results.extend(
            builder.op(
                OpKind::AttentionBackward(options),
                &[inputs, forward, vec![gradient]].concat(),
            ),
        );
    }
    builder.finish(results)
}

fn chain_alone(function: &Function, finder: &Finder, chain: &Chain) -> Function {
    let [inputs, outputs] =
        [&chain.inputs, &chain.outputs].map(|all| all.iter().map(|it| it.value).collect_vec());
    let (mut builder, mut map) = (Builder::default(), ValueMap::default());
    let dims = function.types(&inputs).into_iter().flat_map(|ty| ty.dims.clone()).unique();
    builder
        .input(Type::new(DType::I32, dims.filter(|&dim| finder.is_token_dim(dim)).collect_vec()));
    for &input in &inputs {
        map.insert(input, builder.input(function.ty(input).clone()));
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
    builder.finish(map.all(&outputs))
}
