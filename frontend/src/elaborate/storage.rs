//! Parameters and optimizer state: their paths, their first values, and the buffers that hold them.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use palmc_ir::{
    DType, Declared, Diagnostic, Dim, Func, Piece, Precision, Role, Span, Stack, Stored, Type,
    Value,
};

use super::errors::Result;
use super::repeat::Turn;
use super::statistics::Read;
use super::value::{Tensor, except};
use super::{Context, Elaborator, Stage, child_path};
use crate::syntax::ast::{Expr, Ident, Storage};

#[derive(Default)]
pub struct Store {
    /// The weights, and then the slots.
    pub buffers: Vec<Buffer>,
    declarations: Vec<Declaration>,
    by_path: HashMap<String, usize>,
    /// The model's value for each whole buffer.
    weights: HashMap<usize, Value>,
}

/// What one turn of each enclosing `repeat` declares.
pub struct Buffer {
    declaration: usize,
    /// With no indices.
    pub turns: Vec<Turn>,
    pub ty: Type,
    /// In the `init` function.
    pub initial: Value,
    pub trainable: bool,
}

struct Declaration {
    path: String,
    dims: Vec<Dim>,
    is_exact: bool,
    /// The calls that led to it, and then its name, as far as they are in the user's files.
    trail: Vec<Span>,
    buffers: Vec<usize>,
}

pub struct Layout {
    pub declared: Vec<Declared>,
    pub weights: Vec<Stored>,
    pub slots: Vec<Stored>,
    pub initial: Vec<Value>,
}

impl Store {
    pub fn path(&self, buffer: usize) -> &str {
        &self.declarations[self.buffers[buffer].declaration].path
    }

    /// Of one layer.
    pub fn dims(&self, buffer: usize) -> &[Dim] {
        &self.declarations[self.buffers[buffer].declaration].dims
    }
}

impl<'a> Elaborator<'a> {
    pub(super) fn param(&mut self, name: &Ident, storage: &'a Storage) -> Result<Tensor> {
        self.here = name.span;
        match self.adapters.running.clone().filter(|_| self.context.stage == Stage::Loss) {
            Some(adapter) if self.merging.is_some() => {
                self.merged_param(name, storage, &adapter.apart)
            }
            Some(adapter) => self.adapter_param(name, storage, adapter),
            None => {
                self.model_inputs("`param`")?;
                let buffer = self.declare_param(name, storage, &[])?;
                self.read_param(buffer)
            }
        }
    }

    /// `leading` go before the declared dimensions.
    pub(super) fn declare_param(
        &mut self,
        name: &Ident,
        storage: &'a Storage,
        leading: &[Dim],
    ) -> Result<usize> {
        let dims = self.declared_dims(storage, leading, &[])?;
        let buffer = self.declare(name, storage, dims)?;
        self.note_origin(&name.name);
        let ty = self.store.buffers[buffer].ty.clone();
        let whole = self.ir().param(Role::Weight(buffer), ty);
        self.store.weights.insert(buffer, whole);
        Ok(buffer)
    }

    pub(super) fn read_param(&mut self, buffer: usize) -> Result<Tensor> {
        let stack = self.store.buffers[buffer].turns.iter().map(|turn| turn.dim).collect_vec();
        let whole = self.store.weights[&buffer];
        let layer = stack.into_iter().fold(whole, |value, dim| self.ir().slice(value, dim));
        let read =
            if self.observes(buffer) { self.ir().map(Func::StopGradient, [layer]) } else { layer };
        self.reads.insert(read, Read { buffer, layer });
        self.adapters.views.insert(read, buffer);
        Ok(Tensor { is_param: true, ..self.wrap(read)? })
    }

    pub(super) fn declared_dims(
        &mut self,
        storage: &'a Storage,
        leading: &[Dim],
        default: &[Dim],
    ) -> Result<Vec<Dim>> {
        let dims = match &storage.dims {
            Some(dims) => self.argument(dims).and_then(|dims| self.new_dims(&dims))?,
            None => default.to_vec(),
        };
        Ok([except(leading, &dims), dims].concat())
    }

    /// Adds a buffer for the current turns, with its first value.
    pub(super) fn declare(
        &mut self,
        name: &Ident,
        storage: &'a Storage,
        dims: Vec<Dim>,
    ) -> Result<usize> {
        self.here = name.span;
        let turns = self.context.turns.iter().map(|turn| Turn { index: None, ..turn.clone() });
        let turns = turns.collect_vec();
        let every_layer = turns.iter().map(|turn| turn.over).chain(dims.iter().copied());
        self.check_extent(&every_layer.collect_vec())?;
        let stacked = turns.iter().map(|turn| turn.dim).chain(dims.iter().copied());
        let ty = Type::new(DType::F32, stacked.collect_vec());
        let path = child_path(&self.context.path, &name.name);
        let declaration = self.declaration_at(&path, &dims, &turns)?;
        let context = Context {
            stage: Stage::Init,
            turns: turns.clone(),
            // A copy draws the numbers of its original.
            site: self.scope.own_path(&path).to_owned(),
            path,
            initialising: Some(dims.clone()),
            optimizing: self.context.optimizing,
            ..Context::default()
        };
        let initial = self.in_context(context, |this| {
            // After an error, the tensor's type is still known, so its uses can be checked.
            let value = this.initial_value(&storage.initialiser, &dims);
            let value = value.unwrap_or_else(|_| this.ir().constant(0.0, DType::F32));
            this.shaped_as(value, &ty.dims)
        });
        self.here = name.span;
        let buffer = self.store.buffers.len();
        self.store.declarations[declaration].buffers.push(buffer);
        self.store.declarations[declaration].is_exact |= storage.is_exact;
        self.store.buffers.push(Buffer { declaration, turns, ty, initial, trainable: false });
        Ok(buffer)
    }

    fn initial_value(&mut self, initialiser: &'a Expr, dims: &[Dim]) -> Result<Value> {
        let initial = self.argument(initialiser)?;
        let initial = self.real_tensor(&initial)?;
        let extra = except(&initial.dims, dims);
        if extra.is_empty() {
            return Ok(initial.value);
        }
        let (extra, dims) = (self.dims.list(&extra), self.dims.list(dims));
        let error =
            Diagnostic::new(format!("the initial value has {extra}, which is not declared"))
                .label(initialiser.span, self.type_of(&initial));
        self.fail(error.hint(format!("it may have any of {dims}")))
    }

    /// A path may be declared again only by another turn of the same loops.
    fn declaration_at(&mut self, path: &str, dims: &[Dim], turns: &[Turn]) -> Result<usize> {
        let trail = self.calls.iter().chain([&self.here]).copied();
        let trail = trail.filter(|&span| !self.modules.is_std(span)).collect_vec();
        let Store { declarations, buffers, by_path, .. } = &mut self.store;
        let index = *by_path.entry(path.to_owned()).or_insert_with(|| {
            let (path, dims, trail) = (path.to_owned(), dims.to_vec(), trail.clone());
            declarations.push(Declaration {
                path,
                dims,
                is_exact: false,
                trail,
                buffers: Vec::new(),
            });
            declarations.len() - 1
        });
        let earlier = &declarations[index];
        let is_other_turn = |&buffer: &usize| {
            let pairs = || buffers[buffer].turns.iter().zip(turns);
            buffers[buffer].turns.len() == turns.len()
                && pairs().all(|(a, b)| a.repeat == b.repeat && a.over == b.over)
                && pairs().any(|(a, b)| a.start != b.start)
        };
        let clashes = !earlier.buffers.iter().all(is_other_turn);
        self.steps += earlier.buffers.len() as u64;
        let earlier = &self.store.declarations[index];
        let parting = trail.iter().zip(&earlier.trail).find(|(ours, theirs)| ours != theirs);
        let (ours, theirs) = parting.map_or_else(
            || (self.user_span(self.here), None),
            |(&ours, &theirs)| (ours, Some(theirs)),
        );
        let error = if clashes {
            Diagnostic::new(format!("`{path}` is declared twice"))
                .hint("name a call, as in `f(x) as second`; to share, pass one parameter to both")
        } else if earlier.dims != dims {
            let (here, there) = (self.dims.list(dims), self.dims.list(&earlier.dims));
            Diagnostic::new(format!("`{path}` is {there} in some layers and {here} in others"))
                .hint("give each kind a name of its own")
        } else {
            return Ok(index);
        };
        let labels =
            [(ours, "")].into_iter().chain(theirs.map(|span| (span, "first declared here")));
        self.fail(labels.fold(error, |error, (span, text)| error.label(span, text)))
    }

    pub(super) fn lay_out_storage(&mut self) -> Result<Layout> {
        let mut stacks = vec![Vec::new(); self.store.buffers.len()];
        let declared = (0..self.store.declarations.len()).map(|at| self.stack(at, &mut stacks));
        let declared = declared.try_collect()?;
        let stored = self.store.buffers.iter().zip(stacks).map(|(buffer, stacks)| Stored {
            ty: buffer.ty.clone(),
            pieces: vec![Piece { declared: buffer.declaration, stacks }],
            trainable: buffer.trainable,
        });
        let mut weights = stored.collect_vec();
        let slots = weights.split_off(self.updates.weights.len());
        let initial = self.store.buffers.iter().map(|buffer| buffer.initial).collect();
        Ok(Layout { declared, weights, slots, initial })
    }

    /// Numbers the layers that have a tensor, and says which of them each of its buffers holds.
    fn stack(&mut self, declaration: usize, stacks: &mut [Vec<Stack>]) -> Result<Declared> {
        let Declaration { path, dims, is_exact, trail, buffers } =
            &self.store.declarations[declaration];
        let turns_of = |buffer: usize| &self.store.buffers[buffer].turns;
        let (mut layers, mut combinations) = (Vec::new(), 1_usize);
        for (level, outer) in turns_of(buffers[0]).iter().enumerate() {
            let turns = buffers.iter().map(|&buffer| &turns_of(buffer)[level]);
            let turns: BTreeMap<u64, &Turn> = turns.map(|turn| (turn.start, turn)).collect();
            for &buffer in buffers {
                let own = &turns_of(buffer)[level];
                let is_beside = |turn: &&&Turn| turn.segment.first == own.segment.first;
                let before = turns.range(..own.start).map(|(_, turn)| turn);
                let start =
                    before.map(|turn| if is_beside(&turn) { 1 } else { turn.segment.count });
                let step = turns.values().filter(is_beside).count() as u64;
                stacks[buffer].push(Stack { dim: own.dim, start: start.sum(), step });
            }
            let count = turns.values().map(|turn| turn.segment.count).sum();
            layers.push((self.source_name(outer.over).to_owned(), count));
            combinations = combinations.saturating_mul(turns.len());
        }
        let span = trail.last().copied().unwrap_or_default();
        if combinations != buffers.len() {
            let message = format!("the layers that have `{path}` do not form a grid");
            let hint = "which inner layers have a parameter cannot depend on the outer layer";
            return self.fail(Diagnostic::new(message).label(span, "").hint(hint));
        }
        if path == "__metadata__" {
            let error = Diagnostic::new("safetensors files reserve the name `__metadata__`");
            return self.fail(error.label(span, "").hint("give this parameter another name"));
        }
        let format = is_exact.then_some(Precision::F32).or(self.updates.formats.get(path).copied());
        let observes = self.learned.observed.contains(path);
        Ok(Declared { path: path.clone(), layers, dims: dims.clone(), format, observes, span })
    }
}
