//! Builds functions. Every pass makes its result through a [`Builder`].
//!
//! The builder shares equal ops, and places an op outside every loop that its operands do not
//! depend on. So no pass needs to look for repeated or loop-invariant work.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::{
    Block, ByRole, DType, Dim, Func, Function, Loop, LoopKind, Op, OpKind, Reduction, Role,
    Rotation, Span, Type, Value, ValueInfo,
};

pub struct Builder {
    values: Vec<ValueInfo>,
    /// For each value, the position in `scopes` of the block that defines it.
    depths: Vec<usize>,
    scopes: Vec<Scope>,
    /// Those of the function's parameters.
    roles: Vec<Role>,
    /// The span given to new ops.
    pub span: Span,
}

#[derive(Default)]
struct Scope {
    block: Block,
    /// For each op but a loop: the hash of its kind and operands, and its place in the block.
    known: HashTable<(u64, usize)>,
    open_loop: Option<OpenLoop>,
}

struct OpenLoop {
    header: Loop,
    operands: Vec<Value>,
    span: Span,
}

/// The parameters of a loop's body.
pub struct LoopStart {
    pub index: Value,
    pub carried: Vec<Value>,
}

impl Default for Builder {
    fn default() -> Self {
        let scopes = vec![Scope::default()];
        Self {
            values: Vec::new(),
            depths: Vec::new(),
            scopes,
            roles: Vec::new(),
            span: Span::default(),
        }
    }
}

impl Builder {
    pub fn ty(&self, value: Value) -> &Type {
        &self.values[value.index()].ty
    }

    pub fn info_mut(&mut self, value: Value) -> &mut ValueInfo {
        &mut self.values[value.index()]
    }

    /// The op that defines a value, while its block is open.
    pub fn definition(&self, value: Value) -> Option<&Op> {
        let ops = &self.scopes.get(self.depths[value.index()])?.block.ops;
        // A block's values ascend.
        let at = ops.partition_point(|op| op.results.last().is_none_or(|&last| last < value));
        ops.get(at).filter(|op| op.results.contains(&value))
    }

    pub fn span_of(&self, value: Value) -> Option<Span> {
        self.definition(value).map(|op| op.span)
    }

    /// Makes room for so many more values.
    pub fn reserve(&mut self, values: usize) {
        self.values.reserve(values);
        self.depths.reserve(values);
    }

    pub fn value_count(&self) -> usize {
        self.values.len()
    }

    /// Whether a loop is open.
    pub fn is_in_loop(&self) -> bool {
        self.scopes.len() > 1
    }

    /// Adds a parameter to the function, at any time.
    pub fn param(&mut self, role: impl Into<Role>, ty: Type) -> Value {
        self.roles.push(role.into());
        self.block_param(0, ty)
    }

    pub fn params<'a>(&mut self, params: impl IntoIterator<Item = (Role, &'a Type)>) -> ByRole {
        params.into_iter().map(|(role, ty)| (role, self.param(role, ty.clone()))).collect()
    }

    pub fn finish(mut self, results: impl IntoIterator<Item = (Role, Value)>) -> Function {
        assert!(!self.is_in_loop(), "a loop is still open");
        let body = self.scopes.remove(0).block;
        let params = self.roles.into_iter().zip(body.params.clone());
        let function = Function { values: self.values, body, ..Function::default() };
        function.with_params(params).with_results(results)
    }

    /// A parameter of a function that is no part of a model. It follows those added before.
    pub fn operand(&mut self, ty: Type) -> Value {
        self.param(Role::Operand(self.roles.len()), ty)
    }

    /// Finishes such a function.
    pub fn returning(self, results: Vec<Value>) -> Function {
        self.finish((0..).map(Role::Result).zip(results))
    }

    /// Adds any op but a loop, with results that have no layout.
    pub fn op(&mut self, kind: OpKind, operands: &[Value]) -> Vec<Value> {
        let types = self.infer(&kind, operands);
        self.typed_op(kind, operands, types)
    }

    /// Adds an op that has one result.
    pub fn single(&mut self, kind: OpKind, operands: &[Value]) -> Value {
        self.op(kind, operands)[0]
    }

    pub fn infer(&self, kind: &OpKind, operands: &[Value]) -> Vec<Type> {
        let types: Vec<&Type> = operands.iter().map(|&value| self.ty(value)).collect();
        kind.declare(&types).results.into_iter().map(|result| result.ty).collect()
    }

    pub fn typed_op(&mut self, kind: OpKind, operands: &[Value], types: Vec<Type>) -> Vec<Value> {
        let depth = match kind {
            // Outside its loop, a broadcast would fill memory instead of fusing into its user.
            OpKind::Broadcast(_) => self.scopes.len() - 1,
            _ => operands.iter().map(|value| self.depths[value.index()]).max().unwrap_or(0),
        };
        let (hash, Scope { block, known, .. }) =
            (FxBuildHasher.hash_one((&kind, operands)), &self.scopes[depth]);
        let is_equal = |op: &Op| {
            op.operands == operands
                && op.kind == kind
                && op.results.iter().map(|&it| self.ty(it)).eq(&types)
        };
        if let Some(&(_, at)) = known.find(hash, |&(_, at)| is_equal(&block.ops[at])) {
            return block.ops[at].results.clone();
        }
        let results: Vec<Value> = types.into_iter().map(|ty| self.value(depth, ty)).collect();
        let Scope { block, known, .. } = &mut self.scopes[depth];
        known.insert_unique(hash, (hash, block.ops.len()), |&(hash, _)| hash);
        block.ops.push(Op {
            kind,
            operands: operands.to_vec(),
            results: results.clone(),
            span: self.span,
        });
        results
    }

    pub fn constant(&mut self, value: f64, dtype: DType) -> Value {
        self.single(OpKind::Constant(value.into(), dtype), &[])
    }

    /// A scalar with the dtype of another value.
    pub fn constant_like(&mut self, value: f64, like: Value) -> Value {
        self.constant(value, self.ty(like).dtype)
    }

    pub fn zeros(&mut self, dtype: DType, dims: &[Dim]) -> Value {
        let zero = self.constant(0.0, dtype);
        self.broadcast(zero, dims)
    }

    pub fn map<const N: usize>(&mut self, func: Func, operands: [Value; N]) -> Value {
        self.single(OpKind::Map(func), &operands)
    }

    pub fn cast(&mut self, value: Value, dtype: DType) -> Value {
        if self.ty(value).dtype == dtype { value } else { self.map(Func::Cast(dtype), [value]) }
    }

    pub fn broadcast(&mut self, value: Value, dims: &[Dim]) -> Value {
        if self.ty(value).has_all(dims) {
            return value;
        }
        self.single(OpKind::Broadcast(dims.to_vec()), &[value])
    }

    /// The same tensor, with its dimensions in this order, as a function's caller may need.
    pub fn ordered(&mut self, value: Value, dims: &[Dim]) -> Value {
        if self.ty(value).dims == dims {
            return value;
        }
        let ty = Type { dims: dims.to_vec(), ..self.ty(value).clone() };
        self.typed_op(OpKind::Broadcast(dims.to_vec()), &[value], vec![ty])[0]
    }

    pub fn reduce(&mut self, reduction: Reduction, value: Value, dims: &[Dim]) -> Value {
        if dims.is_empty() {
            return value;
        }
        self.single(OpKind::Reduce(reduction, dims.to_vec()), &[value])
    }

    /// Runs `build` as if no loop were open.
    pub fn outside_loops<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        self.outside(1, build)
    }

    /// Runs `build` just before the open loop over `dim`.
    pub fn outside_loop<T>(&mut self, dim: Dim, build: impl FnOnce(&mut Self) -> T) -> T {
        self.outside(self.loop_depth(dim), build)
    }

    fn outside<T>(&mut self, depth: usize, build: impl FnOnce(&mut Self) -> T) -> T {
        let open = self.scopes.split_off(depth);
        let result = build(self);
        self.scopes.extend(open);
        result
    }

    /// How many loops are open as far as the innermost one over `dim`.
    pub fn loop_depth(&self, dim: Dim) -> usize {
        let runs_over_dim =
            |scope: &Scope| scope.open_loop.as_ref().is_some_and(|it| it.header.dim == dim);
        self.scopes.iter().rposition(runs_over_dim).expect("no loop over this dim")
    }

    /// What a value is in all the turns of the open loop over `dim`, if that is known before the loop. So
    /// it must follow from the index and the slices, by no more than `ops` elementwise ops in a row.
    pub fn in_all_turns(&mut self, value: Value, dim: Dim, ops: u32) -> Option<Value> {
        let depth = self.loop_depth(dim);
        let Scope { block, open_loop, .. } = &self.scopes[depth];
        let OpenLoop { header, operands, .. } = open_loop.as_ref()?;
        if self.depths[value.index()] < depth {
            return header.chunk.is_none_or(|it| !self.ty(value).has(it)).then_some(value);
        }
        match block.params.iter().position(|&param| param == value) {
            Some(0) => Some(self.single(OpKind::Iota(dim), &[])),
            Some(at) => (at > header.carried).then(|| operands[at - 1]),
            None => {
                let op = self.definition(value).filter(|it| matches!(it.kind, OpKind::Map(_)));
                let (op, ops) = (op?.clone(), ops.checked_sub(1)?);
                let wholes = op.operands.iter().map(|&it| self.in_all_turns(it, dim, ops));
                let wholes: Vec<Value> = wholes.collect::<Option<_>>()?;
                Some(self.single(op.kind, &wholes))
            }
        }
    }

    /// Opens a loop. Ops go into its body until [`Self::end_loop`].
    pub fn begin_loop(&mut self, kind: LoopKind, dim: Dim, initial: &[Value]) -> LoopStart {
        self.open_loop(Loop::over(kind, dim), initial)
    }

    /// Opens a loop over the shards of a ring, which each device starts at another index.
    pub fn begin_ring(&mut self, dim: Dim, rotation: Rotation, initial: &[Value]) -> LoopStart {
        let header = Loop { rotation: Some(rotation), ..Loop::over(LoopKind::Shards, dim) };
        self.open_loop(header, initial)
    }

    /// Opens the backward pass of a loop.
    pub fn begin_reverse_of(&mut self, forward: &Loop, initial: &[Value]) -> LoopStart {
        self.open_loop(Loop { reverse: !forward.reverse, ..forward.header() }, initial)
    }

    /// Opens any loop.
    pub fn open_loop(&mut self, header: Loop, initial: &[Value]) -> LoopStart {
        let header = Loop { carried: initial.len(), ..header };
        let open_loop = Some(OpenLoop { header, operands: initial.to_vec(), span: self.span });
        self.scopes.push(Scope { open_loop, ..Scope::default() });
        let depth = self.scopes.len() - 1;
        let index = self.block_param(depth, Type::new(DType::I32, []));
        let carried = initial.iter().map(|&value| self.block_param(depth, self.ty(value).clone()));
        LoopStart { index, carried: carried.collect() }
    }

    /// The current slice of a tensor from outside the open loop over `dim`.
    pub fn slice(&mut self, stacked: Value, dim: Dim) -> Value {
        let depth = self.loop_depth(dim);
        let scope = &mut self.scopes[depth];
        let open = scope.open_loop.as_mut().expect("found above");
        let carried = open.header.carried;
        if let Some(at) = open.operands[carried..].iter().position(|&v| v == stacked) {
            return scope.block.params[1 + carried + at];
        }
        open.operands.push(stacked);
        let ty = open.header.slice_type(&self.values[stacked.index()].ty);
        self.block_param(depth, ty)
    }

    /// Closes the innermost loop, and returns its results in the order of the arguments.
    pub fn end_loop(
        &mut self,
        carried: &[Value],
        stacked: &[Value],
        summed: &[Value],
    ) -> Vec<Value> {
        let Scope { block, open_loop, .. } = self.scopes.pop().expect("the function's own scope");
        let OpenLoop { header, operands, span } = open_loop.expect("no loop is open");
        let header = Loop { carried: carried.len(), stacked: stacked.len(), ..header };
        let depth = self.scopes.len() - 1;
        let types: Vec<Type> = (operands[..carried.len()].iter().chain(stacked).chain(summed))
            .enumerate()
            .map(|(at, &value)| header.result_type(at, self.ty(value)))
            .collect();
        let results: Vec<Value> = types.into_iter().map(|ty| self.value(depth, ty)).collect();
        let body = Block { results: [carried, stacked, summed].concat(), ..block };
        let kind = OpKind::Loop(Box::new(Loop { body, ..header }));
        self.scopes[depth].block.ops.push(Op { kind, operands, results: results.clone(), span });
        results
    }

    fn block_param(&mut self, depth: usize, ty: Type) -> Value {
        let value = self.value(depth, ty);
        self.scopes[depth].block.params.push(value);
        value
    }

    fn value(&mut self, depth: usize, ty: Type) -> Value {
        self.values.push(ValueInfo { ty, names: Vec::new(), between_layers: false });
        self.depths.push(depth);
        Value(self.values.len() as u32 - 1)
    }
}
