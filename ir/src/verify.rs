//! The verifier. A function that passes has these properties:
//!
//! - Its parameters have roles, in ascending order and none twice, and so have its results.
//! - Each value is defined once, before its uses, in their block or one around it.
//! - No type has a dimension twice, or uses a mesh axis twice.
//! - Each op's operands meet the rules of its declaration, and its results have the declared types.
//! - A loop's operands and results match its body, and what it carries keeps its type.
//! - Only a collective, or an op that retypes a device's part, changes how a dimension is split.
//! - No op gets a part of a dimension that it mixes, unless it keeps each device's elements together.
//! - Only `offload` and `fetch` change a value's memory, and nothing is computed on the host.
//! - A pending sum passes through linear ops only, and none is left in the function's results.
//!
//! `tests/refused` has a program that breaks each. The order of a type's dimensions matters only
//! between programs: see [`verify_handover`].

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::op::{Check, require};
use crate::text::{print_op, print_type};
use crate::{
    Axis, Block, DType, Declaration, Dim, Dims, Function, Loop, Mesh, Op, OpKind, Span, Type, Value,
};

#[derive(Debug, thiserror::Error)]
#[error("{problem}, in {op}")]
pub struct VerifyError {
    pub problem: &'static str,
    pub op: String,
    pub span: Span,
}

pub fn verify(function: &Function, dims: &Dims, mesh: &Mesh) -> Result<(), VerifyError> {
    verify_stage(function, dims, mesh)?;
    let finished = |&result: &Value| function.ty(result).layout.pending.is_empty();
    require(function.body.results.iter().all(finished), "a sum is still pending")
        .map_err(block_error)
}

/// For a function that may leave sums pending, for a later one to finish.
pub fn verify_stage(function: &Function, dims: &Dims, mesh: &Mesh) -> Result<(), VerifyError> {
    let ascend =
        [&function.param_roles, &function.result_roles].map(|it| it.is_sorted_by(|a, b| a < b));
    require(ascend == [true; 2], "a role comes twice, or out of order").map_err(block_error)?;
    let (defined, visible) = Default::default();
    Verifier { function, dims, mesh, defined, visible }.block(&function.body)
}

/// Whether the buffers that one program gives can be read by position as those that another takes.
pub fn verify_handover(
    given: &[&Type],
    taken: &[&Type],
    dims: &Dims,
    mesh: &Mesh,
) -> Result<(), VerifyError> {
    require(given.len() == taken.len(), "the wrong number of buffers is handed over")
        .map_err(block_error)?;
    let differ = |(a, b): &(&&Type, &&Type)| {
        (a.dtype, &a.dims, a.layout.on_host) != (b.dtype, &b.dims, b.layout.on_host)
            || a.layout.splits().ne(b.layout.splits())
    };
    let Some((given, taken)) = given.iter().zip(taken).find(differ) else { return Ok(()) };
    let [given, taken] = [given, taken].map(|ty| print_type(ty, dims, mesh));
    Err(VerifyError {
        problem: "a buffer changes its type as it is handed over",
        op: format!("{given} -> {taken}"),
        span: Span::default(),
    })
}

fn block_error(problem: &'static str) -> VerifyError {
    VerifyError { problem, op: "a block's parameters or results".to_owned(), span: Span::default() }
}

struct Verifier<'a> {
    function: &'a Function,
    dims: &'a Dims,
    mesh: &'a Mesh,
    defined: FxHashSet<Value>,
    visible: FxHashSet<Value>,
}

impl Verifier<'_> {
    fn block(&mut self, block: &Block) -> Result<(), VerifyError> {
        self.define(&block.params).map_err(block_error)?;
        for op in &block.ops {
            if let Some(body) = op.body() {
                self.block(body)?;
            }
            self.op(op).map_err(|problem| self.error(problem, op))?;
        }
        self.read(&block.results).map_err(block_error)?;
        for value in block.params.iter().chain(block.ops.iter().flat_map(|op| &op.results)) {
            self.visible.remove(value);
        }
        Ok(())
    }

    fn error(&self, problem: &'static str, op: &Op) -> VerifyError {
        let list = |values: &[Value]| {
            self.function
                .types(values)
                .iter()
                .map(|ty| print_type(ty, self.dims, self.mesh))
                .join(", ")
        };
        let kind = print_op(&op.kind, self.dims, self.mesh);
        let text = format!("{kind}: ({}) -> ({})", list(&op.operands), list(&op.results));
        VerifyError { problem, op: text, span: op.span }
    }

    fn read(&self, values: &[Value]) -> Check {
        require(values.iter().all(|value| self.visible.contains(value)), "a value is not in scope")
    }

    fn define(&mut self, values: &[Value]) -> Check {
        for &value in values {
            require(self.defined.insert(value), "a value is defined twice")?;
            self.visible.insert(value);
            let Type { dims, layout, .. } = self.function.ty(value);
            require(dims.iter().all_unique(), "a type has a dimension twice")?;
            require(
                layout.splits().all(|(dim, _)| dims.contains(&dim)),
                "a split of no dimension",
            )?;
            let mut axes = layout.splits().flat_map(|(_, axes)| axes).chain(&layout.pending);
            require(axes.all_unique(), "a type uses a mesh axis twice")?;
        }
        Ok(())
    }

    fn op(&mut self, op: &Op) -> Check {
        self.read(&op.operands)?;
        self.define(&op.results)?;
        let (operands, results) =
            (self.function.types(&op.operands), self.function.types(&op.results));
        if let OpKind::Loop(repeat) = &op.kind {
            return self.repeat(repeat, &operands, &results);
        }
        let declaration = op.kind.try_declare(&operands).ok_or("wrong number of operands")?;
        declaration.rules?;
        require(declaration.sizes.hold(self.dims, self.mesh), "the sizes do not add up")?;
        let declared = declaration.results.iter().map(|result| &result.ty);
        let agree = |(a, b): (&Type, &&Type)| a.dtype == b.dtype && a.same_dims(b);
        require(
            declared.len() == results.len() && declared.zip(&results).all(agree),
            "wrong result type",
        )?;
        memories(&op.kind, &operands, &results)?;
        match &op.kind {
            OpKind::Offload | OpKind::Fetch => {
                let mut moved = operands[0].layout.clone();
                moved.on_host ^= true;
                require(moved == results[0].layout, "wrong result type")
            }
            OpKind::Retype(_) => {
                let shapes =
                    [operands[0], results[0]].map(|ty| ty.local_shape(self.dims, self.mesh));
                require(shapes.iter().all_equal(), "a device's part changes its shape")
            }
            OpKind::Barrier => require(operands == results, "wrong result type"),
            OpKind::Collective(collective) => {
                let after = collective.apply(&operands[0].layout);
                require(after.as_ref() == Some(&results[0].layout), "wrong layout for a collective")
            }
            kind => {
                let types = [&operands[..], &results].concat();
                self.splits(kind, &declaration, &types)?;
                pending_sums(kind, &declaration, &operands, &results)
            }
        }
    }

    fn splits(&self, kind: &OpKind, declaration: &Declaration, types: &[&Type]) -> Check {
        for &dim in types.iter().flat_map(|ty| &ty.dims) {
            let mut splits = types.iter().filter(|ty| ty.has(dim)).map(|ty| ty.layout.axes(dim));
            require(splits.all_equal(), "a dimension is split in two ways")?;
        }
        let may_be_split = |dim: Dim| match kind {
            // Each device makes its own shard, or regroups it.
            OpKind::Iota(_) | OpKind::Table(..) => true,
            OpKind::Reshape { .. } | OpKind::Tile(_) | OpKind::Untile(_) => true,
            OpKind::Join(_, whole) | OpKind::Cut(_, whole) => self.dims.is_fused(*whole),
            // The pass `experts` brings the rows to their matrices.
            OpKind::PickedDot(picks) | OpKind::ScatterDot(picks) => {
                let mut axes = types.iter().flat_map(|ty| ty.layout.axes(dim));
                !picks.is_sorted && axes.all(|&axis| types[2].layout.splits_over(axis))
            }
            // The pass `context` brings the keys to the queries.
            _ => kind.attention().is_some_and(|options| options.along == dim),
        };
        let is_whole = |dim: Dim| types.iter().all(|ty| ty.layout.axes(dim).is_empty());
        let is_served = declaration.whole().iter().all(|&dim| is_whole(dim) || may_be_split(dim));
        require(is_served, "a dimension that the op mixes is split")
    }

    fn repeat(&self, repeat: &Loop, operands: &[&Type], results: &[&Type]) -> Check {
        let (params, yielded) =
            (self.function.types(&repeat.body.params), self.function.types(&repeat.body.results));
        let counts = params.len() == operands.len() + 1
            && yielded.len() == results.len()
            && repeat.carried <= operands.len()
            && repeat.carried.saturating_add(repeat.stacked) <= results.len();
        require(counts, "a loop does not match its body")?;
        require(*params[0] == Type::new(DType::I32, []), "a loop's index is no i32 scalar")?;
        let has_count = repeat.carried > 0 && operands[0] == params[0];
        require(!repeat.kind.is_counted() || has_count, "a counted loop has no count")?;
        let is_at_hand = |ty: &&Type| ty.layout.axes(repeat.dim) == repeat.stack_axes();
        require(
            operands[repeat.carried..].iter().filter(|ty| ty.has(repeat.dim)).all(is_at_hand),
            "a dimension that the op mixes is split",
        )?;
        let alike =
            |a: &Type, b: &Type| a.dtype == b.dtype && a.same_dims(b) && a.layout == b.layout;
        let slice_of = |slice: &Type, stack: &Type| {
            stack.has(repeat.dim) && alike(slice, &repeat.slice_type(stack))
        };
        for (at, (operand, param)) in operands.iter().zip(&params[1..]).enumerate() {
            if at < repeat.carried {
                let steady = alike(operand, param) && alike(param, yielded[at]);
                require(steady, "a carried value changes its type")?;
            } else {
                require(slice_of(param, operand), "a slice does not match its stack")?;
            }
        }
        let fits = |(at, (inner, outer)): (usize, (&&Type, &&Type))| {
            alike(&repeat.result_type(at, inner), outer)
        };
        require(yielded.iter().zip(results).enumerate().all(fits), "wrong result type")
    }
}

fn memories(kind: &OpKind, operands: &[&Type], results: &[&Type]) -> Check {
    let on_host = operands.iter().chain(results).map(|ty| ty.layout.on_host).collect_vec();
    let is_allowed = match (kind, &on_host[..]) {
        (OpKind::Offload, memories) => memories == [false, true],
        (OpKind::Fetch, memories) => memories == [true, false],
        (OpKind::Pick(_), [true, false, true]) | (OpKind::Barrier, _) => true,
        (OpKind::Retype(_), [true, true]) => true,
        (OpKind::Overwrite { .. }, [true, true, false, true]) => true,
        (_, memories) => !memories.contains(&true),
    };
    require(is_allowed, "a value is in the wrong memory")
}

fn pending_sums(
    kind: &OpKind,
    declaration: &Declaration,
    operands: &[&Type],
    results: &[&Type],
) -> Check {
    let is_pending: Vec<bool> = operands.iter().map(|ty| !ty.layout.pending.is_empty()).collect();
    let mut pending_sets = operands.iter().map(|ty| &ty.layout.pending).filter(|p| !p.is_empty());
    let inherited = pending_sets.clone().next().cloned().unwrap_or_default();
    let linear =
        inherited.is_empty() || (declaration.is_linear_in(&is_pending) && pending_sets.all_equal());
    require(linear, "a pending sum meets an op that is not linear in it")?;
    for (result, declared) in results.iter().zip(&declaration.results) {
        let split = |&dim: &Dim| operands.iter().flat_map(move |ty| ty.layout.axes(dim)).copied();
        let mut expected: BTreeSet<Axis> = declared.summed.iter().flat_map(split).collect();
        expected.extend(&inherited);
        // Rows that travel to their matrices are summed there.
        expected.retain(|&axis| kind.picks().is_none() || !result.layout.splits_over(axis));
        require(result.layout.pending == expected, "the pending sums are wrong")?;
    }
    Ok(())
}
