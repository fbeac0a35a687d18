//! The verifier. A function that passes has these properties:
//!
//! - Each value is defined once, before its uses, in their block or one around it.
//! - No type has a dimension twice, or uses a mesh axis twice.
//! - Each op's operands meet the rules on [`OpKind`], and its results have the types that follow.
//! - Only a collective, or an op that retypes a device's part, changes how a dimension is split.
//! - A pending sum passes through linear ops only, and none is left in the function's results.
//!
//! The order of a type's dimensions matters only between programs: see [`verify_handover`].

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::infer::result_types;
use crate::print::print_type;
use crate::{
    Attention, Axis, Block, DType, Dim, Dims, Func, Function, Loop, Mesh, Op, OpKind, Span, Type,
    Value,
};

#[derive(Debug, thiserror::Error)]
#[error("{problem}, in {op}")]
pub struct VerifyError {
    pub problem: &'static str,
    pub op: String,
    pub span: Span,
}

type Check = Result<(), &'static str>;

fn require(condition: bool, problem: &'static str) -> Check {
    if condition { Ok(()) } else { Err(problem) }
}

pub fn verify(function: &Function, dims: &Dims, mesh: &Mesh) -> Result<(), VerifyError> {
    verify_stage(function, dims, mesh)?;
    let finished = |&result: &Value| function.ty(result).layout.pending.is_empty();
    require(function.body.results.iter().all(finished), "a sum is still pending")
        .map_err(block_error)
}

/// For a function that may leave sums pending, for a later one to finish.
pub fn verify_stage(function: &Function, dims: &Dims, mesh: &Mesh) -> Result<(), VerifyError> {
    Verifier { function, dims, mesh, visible: FxHashSet::default() }.block(&function.body)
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
        a.dtype != b.dtype || a.dims != b.dims || a.layout.splits().ne(b.layout.splits())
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
        let kind = if op.body().is_some() { "Loop".to_owned() } else { format!("{:?}", op.kind) };
        let text = format!("{kind}: ({}) -> ({})", list(&op.operands), list(&op.results));
        VerifyError { problem, op: text, span: op.span }
    }

    fn read(&self, values: &[Value]) -> Check {
        require(values.iter().all(|value| self.visible.contains(value)), "a value is not in scope")
    }

    fn define(&mut self, values: &[Value]) -> Check {
        for &value in values {
            require(self.visible.insert(value), "a value is defined twice")?;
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
        require(operands.len() == arity(&op.kind), "wrong number of operands")?;
        self.operand_rules(&op.kind, &operands)?;
        let expected = result_types(&op.kind, &operands);
        let agree = |(a, b): (&Type, &&Type)| a.dtype == b.dtype && a.same_dims(b);
        let all_agree = expected.len() == results.len() && expected.iter().zip(&results).all(agree);
        require(all_agree, "wrong result type")?;
        if let OpKind::Retype(_) = op.kind {
            let shapes = [operands[0], results[0]].map(|ty| ty.local_shape(self.dims, self.mesh));
            return require(shapes.iter().all_equal(), "a device's part changes its shape");
        }
        layout_rules(&op.kind, &operands, &results)
    }

    fn operand_rules(&self, kind: &OpKind, operands: &[&Type]) -> Check {
        let missing = "an operand lacks a dimension that the op names";
        let sizes = "the sizes do not add up";
        let total = |parts: &[Vec<Dim>]| parts.iter().map(|p| self.dims.product(p)).sum::<u64>();
        match kind {
            OpKind::Table(dim, values, _) => {
                require(values.len() as u64 == self.dims.size(*dim), sizes)
            }
            OpKind::Map(func) => map_rules(*func, operands),
            OpKind::Reduce(_, dims) | OpKind::Mask(dims, _) => {
                require(operands[0].has_all(dims), missing)
            }
            OpKind::Dot(over, _) => {
                require(operands.iter().all(|ty| ty.has_all(over)), missing)?;
                same_float(operands)
            }
            OpKind::Lookup(dim) => {
                require(operands[0].has(*dim), missing)?;
                index_rules(operands[1], *dim)
            }
            OpKind::Scatter { dim, over } => {
                let [updates, indices] = [operands[0], operands[1]];
                require(indices.has_all(over) && updates.has_all(&indices.dims), missing)?;
                require(!updates.has(*dim), "the updates have the scattered dimension")?;
                index_rules(indices, *dim)
            }
            OpKind::Overwrite { dim, part } => {
                require(operands[0].has(*dim) && operands[1].has(*part), missing)?;
                let rest =
                    |at: usize, dim| (operands[at].dtype, set(operands[at].dims_except(&[dim])));
                require(rest(0, *dim) == rest(1, *part), "the part differs from the whole")?;
                require(self.dims.size(*part) <= self.dims.size(*dim), sizes)?;
                require(*operands[2] == Type::new(DType::I32, []), "the start is no i32 scalar")
            }
            OpKind::Reshape { from, to } => {
                require(operands[0].has_all(from), missing)?;
                require(self.dims.product(from) == self.dims.product(to), sizes)
            }
            OpKind::Tile(tiles) | OpKind::Untile(tiles) => {
                let (whole, cut) = (&[tiles.whole][..], &[tiles.index, tiles.tile][..]);
                let has = if let OpKind::Tile(_) = kind { whole } else { cut };
                require(operands[0].has_all(has), missing)?;
                let is_even =
                    self.dims.size(tiles.tile).is_multiple_of(self.mesh.shards(&tiles.axes));
                require(is_even && self.dims.product(cut) >= self.dims.product(whole), sizes)
            }
            OpKind::Join(parts, dim) => {
                let pairs = || operands.iter().zip(parts);
                require(pairs().all(|(ty, part)| ty.has_all(part)), missing)?;
                let mut rests = pairs().map(|(ty, part)| (ty.dtype, set(ty.dims_except(part))));
                require(rests.all_equal(), "the operands differ outside their parts")?;
                require(total(parts) == self.dims.size(*dim), sizes)
            }
            OpKind::Cut(parts, dim) => {
                require(operands[0].has(*dim), missing)?;
                require(total(parts) == self.dims.size(*dim), sizes)
            }
            OpKind::Attention(attention) | OpKind::AttentionBackward(attention) => {
                attention_rules(attention, operands)
            }
            _ => Ok(()),
        }
    }

    fn repeat(&self, repeat: &Loop, operands: &[&Type], results: &[&Type]) -> Check {
        let (params, yielded) =
            (self.function.types(&repeat.body.params), self.function.types(&repeat.body.results));
        let counts = params.len() == operands.len() + 1 && yielded.len() == results.len();
        require(counts, "a loop does not match its body")?;
        let alike =
            |a: &Type, b: &Type| a.dtype == b.dtype && a.same_dims(b) && a.layout == b.layout;
        let slice_of = |slice: &Type, stack: &Type| {
            let rest = Type { dims: stack.dims_except(&[repeat.dim]), ..stack.clone() };
            stack.has(repeat.dim) && alike(slice, &rest)
        };
        for (at, (operand, param)) in operands.iter().zip(&params[1..]).enumerate() {
            if at < repeat.carried {
                let steady = alike(operand, param) && alike(param, yielded[at]);
                require(steady, "a carried value changes its type")?;
            } else {
                require(slice_of(param, operand), "a slice does not match its stack")?;
            }
        }
        let stacked = repeat.carried..repeat.carried + repeat.stacked;
        let fits = |(at, (inner, outer)): (usize, (&&Type, &&Type))| match stacked.contains(&at) {
            true => slice_of(inner, outer),
            false => alike(inner, outer),
        };
        require(yielded.iter().zip(results).enumerate().all(fits), "wrong result type")
    }
}

fn set(dims: Vec<Dim>) -> BTreeSet<Dim> {
    dims.into_iter().collect()
}

fn arity(kind: &OpKind) -> usize {
    match kind {
        OpKind::Constant(..) | OpKind::Table(..) | OpKind::Iota(_) => 0,
        OpKind::Map(func) => func.arity(),
        OpKind::Dot(..) | OpKind::Lookup(_) | OpKind::Scatter { .. } => 2,
        OpKind::Join(parts, _) => parts.len(),
        OpKind::Overwrite { .. } => 3,
        OpKind::Attention(attention) => 5 + 2 * attention.keys.iter().len(),
        OpKind::AttentionBackward(attention) => 8 + 2 * attention.keys.iter().len(),
        _ => 1,
    }
}

fn same_float(operands: &[&Type]) -> Check {
    let dtype = operands[0].dtype;
    require(dtype.is_float() && operands.iter().all(|ty| ty.dtype == dtype), "wrong dtypes")
}

fn index_rules(indices: &Type, dim: Dim) -> Check {
    require(indices.dtype == DType::I32, "indices are not i32")?;
    require(!indices.has(dim), "the indices have the dimension that they index")
}

fn map_rules(func: Func, operands: &[&Type]) -> Check {
    use Func::*;
    let values = if func == Select { &operands[1..] } else { operands };
    let dtype = values[0].dtype;
    let accepted = match func {
        Select => operands[0].dtype == DType::Bool,
        Cast(_) | Compare(_) | StopGradient => true,
        Not | And | Or => dtype == DType::Bool,
        Hash | Uniform => dtype == DType::I32,
        Neg | Abs | Sign | Add | Sub | Mul | Div | Rem | Max | Min => dtype != DType::Bool,
        _ => dtype.is_float(),
    };
    require(accepted && values.iter().all(|ty| ty.dtype == dtype), "wrong dtypes")
}

fn attention_rules(attention: &Attention, operands: &[&Type]) -> Check {
    let Attention { along, keys, over, .. } = *attention;
    let as_if_own = |ty: &&Type| {
        let dims = ty.dims.iter().map(|&dim| if Some(dim) == keys { along } else { dim });
        Type::new(ty.dtype, dims.collect_vec())
    };
    let own = operands.iter().map(as_if_own).collect_vec();
    let [query, key, value, position, document] = [0, 1, 2, 3, 4].map(|at| &own[at]);
    same_float(&operands[..3])?;
    let key_places = &own[own.len() - 2 * keys.iter().len()..];
    let (key_rows, query_rows) = (key.dims_except(&[over]), query.dims_except(&[over]));
    let fits = along != over
        && key.has_all(&[along, over])
        && query.has_all(&key.dims)
        && value.has_all(&key_rows)
        && value.dims_except(&key_rows).iter().all(|dim| !query_rows.contains(dim));
    require(fits, "queries, keys and values do not line up")?;
    let places = position.same_dims(document)
        && key_places.iter().all(|ty| ty.same_dims(position))
        && [position, document].into_iter().chain(key_places).all(|ty| ty.dtype == DType::I32)
        && position.has(along)
        && position.dims.iter().all(|dim| key_rows.contains(dim));
    require(places, "wrong positions or documents")
}

fn layout_rules(kind: &OpKind, operands: &[&Type], results: &[&Type]) -> Check {
    if let OpKind::Collective(collective) = kind {
        let after = collective.apply(&operands[0].layout);
        return require(
            after.as_ref() == Some(&results[0].layout),
            "wrong layout for a collective",
        );
    }
    let all = || operands.iter().chain(results);
    for &dim in all().flat_map(|ty| &ty.dims) {
        let mut splits = all().filter(|ty| ty.has(dim)).map(|ty| ty.layout.axes(dim));
        require(splits.all_equal(), "a dimension is split in two ways")?;
    }
    let is_pending: Vec<bool> = operands.iter().map(|ty| !ty.layout.pending.is_empty()).collect();
    let mut pending_sets = operands.iter().map(|ty| &ty.layout.pending).filter(|p| !p.is_empty());
    let inherited = pending_sets.clone().next().cloned().unwrap_or_default();
    let linear =
        inherited.is_empty() || (kind.is_linear_in(&is_pending) && pending_sets.all_equal());
    require(linear, "a pending sum meets an op that is not linear in it")?;
    let summed = kind.summed_dims(operands);
    for (result, summed) in results.iter().zip(summed) {
        let split = |dim| operands.iter().flat_map(move |ty| ty.layout.axes(dim)).copied();
        let mut expected: BTreeSet<Axis> = summed.into_iter().flat_map(split).collect();
        expected.extend(&inherited);
        require(result.layout.pending == expected, "the pending sums are wrong")?;
    }
    Ok(())
}
