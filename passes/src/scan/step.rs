//! A scan's body as a function of its own, which can be run on tensors with further dimensions.

use itertools::Itertools;
use palmc_ir::{
    Builder, DType, Dim, Edge, Func, Function, Loop, Op, OpKind, Rewrite, Role, Type, Value,
    ValueMap,
};

use super::Writer;

/// `(state, slices, shared) -> (state, outputs)`.
#[derive(Clone)]
pub struct Step {
    pub function: Function,
    /// How many tensors the state has, and how many are sliced.
    pub carried: usize,
    pub sliced: usize,
}

/// What a whole scan takes.
#[derive(Clone)]
pub struct Arguments {
    pub state: Vec<Value>,
    pub stacks: Vec<Value>,
    /// What every step reads as it is.
    pub shared: Vec<Value>,
}

impl Step {
    /// `map` has the copies of the values around the scan.
    pub fn of(source: &Function, op: &Op, scan: &Loop, map: &ValueMap) -> (Self, Arguments) {
        let (mut builder, mut inner) = (Builder::default(), ValueMap::default());
        let shared = scan.body.captured();
        for &old in scan.body.params[1..].iter().chain(&shared) {
            inner.insert(old, builder.operand(source.ty(old).clone()));
        }
        scan.body.ops.iter().for_each(|op| builder.copy_op(source, op, &mut inner));
        let function = builder.returning(inner.all(&scan.body.results));
        let (state, stacks) = op.operands.split_at(scan.carried);
        let arguments =
            Arguments { state: map.all(state), stacks: map.all(stacks), shared: map.all(&shared) };
        (Self { function, carried: state.len(), sliced: stacks.len() }, arguments)
    }

    /// The parameters: the state, the slices and what is shared.
    pub fn params(&self) -> [&[Value]; 3] {
        let (state, rest) = self.function.body.params.split_at(self.carried);
        [state, &rest[..self.sliced], &rest[self.sliced..]]
    }

    /// The results: the next state and the outputs.
    pub fn results(&self) -> [&[Value]; 2] {
        self.function.body.results.split_at(self.carried).into()
    }

    pub fn without_outputs(&self) -> Self {
        let is_state = |role| role < Role::Result(self.carried);
        Self { function: self.function.clone().giving(is_state), ..*self }
    }

    /// One that leaves the state alone where palmc has padded `dim`. It reads the first real slice there,
    /// since zeros might give a NaN, which no gradient of zero would undo.
    pub fn skipping_padding(
        &self,
        writer: &mut Writer,
        dim: Dim,
        arguments: &mut Arguments,
    ) -> Self {
        let (source, [state, slices, shared]) = (&self.function, self.params());
        let (mut builder, mut map) = (Builder::default(), ValueMap::default());
        builder.span = writer.builder.span;
        let params = |builder: &mut Builder, like: &[Value]| {
            like.iter().map(|&it| builder.operand(source.ty(it).clone())).collect_vec()
        };
        let [before, own] = [state, slices].map(|it| params(&mut builder, it));
        let is_real = builder.operand(Type::new(DType::Bool, []));
        let [around, firsts] = [shared, slices].map(|it| params(&mut builder, it));
        let choose = |builder: &mut Builder, real: &[Value], padding: &[Value]| {
            real.iter()
                .zip(padding)
                .map(|(&a, &b)| builder.map(Func::Select, [is_real, a, b]))
                .collect_vec()
        };
        let given = [before.clone(), choose(&mut builder, &own, &firsts), around].concat();
        map.extend(&source.body.params, &given);
        source.body.ops.iter().for_each(|op| builder.copy_op(source, op, &mut map));
        let [next, outputs] = self.results().map(|it| map.all(it));
        let results = [choose(&mut builder, &next, &before), outputs].concat();

        let [zero, yes] = [(0.0, DType::I32), (1.0, DType::Bool)]
            .map(|(it, dtype)| writer.builder.constant(it, dtype));
        for &stack in &arguments.stacks {
            let first = writer.lookup(stack, dim, zero);
            arguments.shared.push(writer.builder.map(Func::StopGradient, [first]));
        }
        arguments.stacks.push(writer.builder.broadcast(yes, &[dim]));
        Self {
            function: builder.returning(results),
            carried: self.carried,
            sliced: self.sliced + 1,
        }
    }
}

/// Copies an op whose operands may have gained dimensions. It is then done for each index of those.
pub fn copy_for_each(builder: &mut Builder, source: &Function, op: &Op, map: &mut ValueMap) {
    let gained = op
        .inputs()
        .into_iter()
        .flat_map(|old| builder.ty(map[old]).dims_except(&source.ty(old).dims));
    let gained = gained.unique().collect();
    ForEach { builder, source, map, gained }.any_op(op);
}

/// The value with these dimensions too, before its own.
pub fn with_leading(builder: &mut Builder, value: Value, dims: &[Dim]) -> Value {
    let all = [dims, &builder.ty(value).dims_except(dims)].concat();
    builder.broadcast(value, &all)
}

struct ForEach<'a> {
    builder: &'a mut Builder,
    source: &'a Function,
    map: &'a mut ValueMap,
    gained: Vec<Dim>,
}

impl<'a> Rewrite<'a> for ForEach<'_> {
    fn builder(&mut self) -> &mut Builder {
        self.builder
    }

    fn op(&mut self, op: &Op) {
        let mut operands = self.map.all(&op.operands);
        // Other ops line up what only some of their operands have.
        if matches!(op.kind, OpKind::Join(..) | OpKind::Attention(_)) {
            operands.iter_mut().for_each(|it| *it = with_leading(self.builder, *it, &self.gained));
        }
        let results = self.builder.op(op.kind.clone(), &operands);
        op.results.iter().zip(results).for_each(|(&old, new)| self.bind(old, new));
    }

    fn read(&mut self, old: Value, edge: Edge) -> Value {
        match edge {
            Edge::Carried { .. } => with_leading(self.builder, self.map[old], &self.gained),
            Edge::Sliced(_) | Edge::Stacked | Edge::Summed => self.map[old],
        }
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.builder.bind(self.source, old, new, self.map);
    }
}
