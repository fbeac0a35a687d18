//! What `repeat` and `scan` share: their carried values, and how a body sees the tensors around it.

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, Func, OpKind, Span, Value};

use super::Elaborator;
use super::errors::Result;
use super::names::Local;
use super::value::{Arg, Tensor, Val};
use crate::limits;
use crate::syntax::ast::Loop;

/// A longer formula for an index is worked out in each turn, instead of before the loop.
const INDEX_OPS: u32 = 8;

/// A `repeat` or a `scan` whose body is running.
#[derive(Clone, Copy)]
pub struct Open {
    pub keyword: &'static str,
    pub span: Span,
    /// The user's dimension, and the loop's.
    pub over: Dim,
    pub dim: Dim,
    pub chunk: Option<Dim>,
    /// There is no loop where an initialiser or an optimizer works on a whole stack of layers.
    pub is_loop: bool,
}

/// What one run of a body gives.
#[derive(Clone)]
pub struct Given {
    pub carried: Vec<Tensor>,
    pub outputs: Vec<Tensor>,
}

impl<'a> Elaborator<'a> {
    pub(super) fn open_loops(&self) -> impl Iterator<Item = Open> {
        let repeats = self.context.turns.iter().map(|turn| Open {
            keyword: "repeat",
            span: turn.repeat.span,
            over: turn.over,
            dim: turn.dim,
            chunk: None,
            is_loop: turn.index.is_some(),
        });
        repeats.chain(self.context.scans.iter().copied())
    }

    pub(super) fn loop_dim(&mut self, source: &Loop) -> Result<Dim> {
        let over = self.resolve(&source.dim)?.at(source.dim.span);
        let over = self.dim(&over)?;
        let outer = self.open_loops().find(|open| open.over == over);
        if let Some(outer) = outer {
            let (name, keyword) = (self.dims.name(over), outer.keyword);
            let error = self.error(format!("this is already within a `{keyword}` over `{name}`"));
            let hint = format!("{} over an alias, as in `dim inner = {name}`", source.keyword);
            return self.fail(error.label(outer.span, "the outer one").hint(hint));
        }
        if self.open_loops().count() >= limits::REPEAT_DEPTH {
            let message =
                format!("`{}` nests more than {} deep", source.keyword, limits::REPEAT_DEPTH);
            return self.fail(self.error(message).hint("merge some of the loops"));
        }
        Ok(over)
    }

    pub(super) fn initial_values(&mut self, source: &'a Loop) -> Result<Vec<Tensor>> {
        let initial = source.carried.iter().map(|binding| {
            let initial = self.argument(&binding.value)?;
            self.tensor(&initial)
        });
        // All are evaluated, so that the errors of each are reported.
        initial.collect_vec().into_iter().collect()
    }

    /// After an error the body still runs, for the errors and the parameters in it.
    pub(super) fn run_body(
        &mut self,
        source: &'a Loop,
        before: Result<Vec<Tensor>>,
    ) -> Result<Given> {
        let result = self.scoped(|this| {
            for (at, binding) in source.carried.iter().enumerate() {
                let val = before.as_ref().map_or(Val::Poison, |before| before[at].clone().into());
                this.frame.bind(&binding.name.name, Local::Val(val));
            }
            this.spend(source.carried.len())?;
            this.block(&source.body)
        });
        let (before, result) = (before?, result?.at(source.body.result_span()));
        let is_list = before.len() > 1 || matches!(result.val, Val::List(_));
        let after = if is_list { self.list(&result)? } else { vec![result.clone()] };
        if after.len() < before.len() {
            let (wanted, found) = (before.len(), after.len());
            let error =
                Diagnostic::new(format!("expected a list of {wanted}, found one of {found}"));
            return self
                .fail(error.label(result.span, "").hint("give each carried value, in order"));
        }
        let next = before.iter().zip(&after).enumerate();
        let next = next.map(|(at, (before, after))| self.next_value(source, at, before, after));
        Ok(Given {
            carried: next.try_collect()?,
            outputs: after[before.len()..].iter().map(|it| self.tensor(it)).try_collect()?,
        })
    }

    fn next_value(
        &mut self,
        source: &Loop,
        at: usize,
        before: &Tensor,
        after: &Arg,
    ) -> Result<Tensor> {
        let (binding, keyword) = (&source.carried[at], source.keyword);
        self.check_outside_loops(&before.dims, binding.value.span)?;
        let next = self.tensor(after)?;
        if next.dtype == before.dtype && next.has_dims(&before.dims) {
            return Ok(next);
        }
        let turn = if keyword == "scan" { "step" } else { "layer" };
        let hint = match (before.dtype, next.dtype) {
            (DType::I32, DType::F32) => "start from a real, such as `0.0` or `f32(x)`".to_owned(),
            _ => format!(
                "each {turn} must give what it takes; `broadcast` adds dimensions to the start"
            ),
        };
        let error = Diagnostic::new(format!(
            "this `{keyword}` changes the type of `{}`",
            binding.name.name
        ))
        .label(after.span, format!("it ends as {}", self.type_of(&next)))
        .label(binding.value.span, format!("it starts as {}", self.type_of(before)));
        self.fail(error.hint(hint))
    }

    /// The value of a whole loop.
    pub(super) fn loop_result(&mut self, values: &[Value]) -> Result<Val> {
        match &self.wrap_all(values)?[..] {
            [only] => Ok(only.clone().into()),
            several => self.bounded(Val::List(several.iter().cloned().map(Val::from).collect())),
        }
    }

    /// The values with every hidden dimension, which a loop's types cannot gain or lose.
    pub(super) fn stacked(&mut self, tensors: &[Tensor]) -> Vec<Value> {
        let hidden = self.hidden_dims();
        tensors.iter().map(|tensor| self.ir().broadcast(tensor.value, &hidden)).collect()
    }

    pub(super) fn wrap_all(&mut self, values: &[Value]) -> Result<Vec<Tensor>> {
        values.iter().map(|&value| self.wrap(value)).collect()
    }

    /// A body sees a tensor that has its loop's dimension at the current index.
    pub(super) fn seen_from_loops(&mut self, val: Val) -> Result<Val> {
        let loops = self.open_loops().filter(|open| open.is_loop).collect_vec();
        let is_sliced = |dims: &[Dim]| loops.iter().any(|open| dims.contains(&open.over));
        let mut has_stack = |val: &Val| match val {
            Val::Tensor(tensor) => tensor.stage == self.context.stage && is_sliced(&tensor.dims),
            Val::Table(table) => is_sliced(&[table.dim]),
            _ => false,
        };
        if loops.is_empty() || !val.any(&mut has_stack) {
            return Ok(val);
        }
        let mut tensor = match &val {
            Val::Tensor(tensor) => tensor.clone(),
            Val::Table(table) => {
                self.emit_table(table, table.dtype, self.here).and_then(|it| self.wrap(it))?
            }
            Val::List(items) => {
                self.spend(items.len())?;
                return items
                    .iter()
                    .map(|it| self.seen_from_loops(it.clone()))
                    .try_collect()
                    .map(Val::List);
            }
            _ => return Ok(val),
        };
        for open in loops.into_iter().sorted_by_cached_key(|open| self.ir().loop_depth(open.dim)) {
            if tensor.has(open.over) {
                let slice = match open.keyword {
                    "scan" => self.current_step(&tensor, open),
                    _ => self
                        .layer_tensor(open.over, 0)
                        .map(|at| self.read_stack(tensor.value, open, at))?,
                };
                let slice = Tensor { is_param: tensor.is_param, ..self.wrap(slice)? };
                self.stacks.insert((slice.stage, slice.value, open.over), tensor.value);
                tensor = slice;
            }
        }
        Ok(tensor.into())
    }

    /// `slice[over: indices]` within the loop over `over`, which reads the whole that the slice is of.
    pub(super) fn lookup_in_stack(
        &mut self,
        (slice, span): (&Tensor, Span),
        open: Open,
        indices: Value,
    ) -> Result<Val> {
        let Some(&whole) = self.stacks.get(&(slice.stage, slice.value, open.over)) else {
            let name = self.dims.name(open.over);
            let error = Diagnostic::new(format!("this tensor has no `{name}`"))
                .label(span, self.type_of(slice));
            let hint = format!(
                "only a tensor from before the `{}` can be read at another `{name}`",
                open.keyword
            );
            return self.fail(error.hint(hint));
        };
        let read = self.read_stack(whole, open, indices);
        Ok(Tensor { is_param: slice.is_param, ..self.wrap(read)? }.into())
    }

    /// Where it can, it reads for all turns at once. Each turn's gradient is then a slice, and not a whole stack.
    fn read_stack(&mut self, whole: Value, open: Open, indices: Value) -> Value {
        match self.ir().in_all_turns(indices, open.dim, INDEX_OPS) {
            Some(all) if self.ir().ty(all).has(open.dim) => {
                let read = self.read_along(whole, open.over, all);
                self.ir().slice(read, open.dim)
            }
            _ => self.read_along(whole, open.over, indices),
        }
    }

    fn current_step(&mut self, tensor: &Tensor, scan: Open) -> Value {
        let mut whole = tensor.value;
        if tensor.is_param {
            // A slice of the parameter itself would be taken for one of its layers.
            let copy = OpKind::Broadcast(self.ir().ty(whole).dims.clone());
            whole = self.ir().outside_loop(scan.dim, |ir| ir.single(copy, &[whole]));
        }
        let Some(inputs) =
            self.inputs.filter(|_| scan.chunk.is_some() && self.is_sequence(scan.over))
        else {
            return self.ir().slice(whole, scan.dim);
        };
        // Padding is zeros, which as a position would start a document.
        let padding = if whole == inputs.position { 1.0 } else { 0.0 };
        let lowered = self.with_constant(Func::Sub, whole, padding);
        let masked = self.with_padding_as(lowered, 0.0);
        let slice = self.ir().slice(masked, scan.dim);
        self.with_constant(Func::Add, slice, padding)
    }

    pub(super) fn check_outside_loops(&mut self, dims: &[Dim], span: Span) -> Result<()> {
        let Some(open) = self.open_loops().find(|open| dims.contains(&open.over)) else {
            return Ok(());
        };
        let name = self.dims.name(open.over);
        let error = Diagnostic::new(format!("a tensor within one `{name}` cannot have `{name}`"))
            .label(span, self.dims.list(dims))
            .label(open.span, format!("the `{}` over it", open.keyword));
        self.fail(error.hint(match open.keyword {
            "scan" => "make it before the `scan`, whose body then sees the current part",
            _ => "a `param` inside a `repeat` gets one copy for each layer by itself",
        }))
    }

    /// Refuses what cannot be done inside a loop of the current function.
    pub(super) fn check_not_looping(&mut self, what: &str) -> Result<()> {
        let open = self.open_loops().find(|open| open.is_loop);
        self.refuse_inside(open, what)
    }

    pub(super) fn check_not_scanning(&mut self, what: &str) -> Result<()> {
        self.refuse_inside(self.context.scans.first().copied(), what)
    }

    fn refuse_inside(&mut self, open: Option<Open>, what: &str) -> Result<()> {
        let Some(open) = open else { return Ok(()) };
        let error = self.error(format!("{what} cannot stand inside a `{}`", open.keyword));
        self.fail(error.label(open.span, "this one").hint("move it out of the loop"))
    }
}
