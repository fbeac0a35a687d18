//! Operations that remove a dimension: products, reductions and choices.

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, OpKind, Picks, Precision, Reduction, Value};

use super::Elaborator;
use super::builtins::BUILTINS;
use super::errors::Result;
use super::value::{Arg, Callee, Picked, Tensor, Val, except};

impl Elaborator<'_> {
    pub(super) fn matmul(&mut self, left: &Arg, right: &Arg) -> Result<Val> {
        let (a, b) = (self.real_tensor(left), self.real_tensor(right));
        let (a, b) = (a?, b?);
        let mut shared = a.dims.iter().copied().filter(|&dim| b.has(dim)).collect_vec();
        let picked = [(&b, &a), (&a, &b)].into_iter().find_map(|(own, other)| {
            own.picked.filter(|picked| picked.is_param && !other.is_param)
        });
        // Picked rows, such as embeddings, are activations. Only picked matrices count as parameters.
        let stack = picked.map(|picked| self.ir().ty(picked.table).clone());
        let stack = stack.filter(|stack| stack.dims_except(&shared).len() > 1);
        if let Some(stack) = &stack {
            shared.retain(|&dim| stack.has(dim));
        }
        let (message, hint) = if shared.is_empty() {
            (
                "`@` sums over the dimensions that both sides have, and these have none",
                "`rename` lines two dimensions up, and `outer` multiplies without a sum".to_owned(),
            )
        } else if !a.is_param && !b.is_param && stack.is_none() {
            let shared = self.dims.list(&shared);
            (
                "one side of `@` must be a parameter",
                format!("write `dot(a, b, over: ...)`, and choose what to sum from {shared}"),
            )
        } else {
            return self.emit_dot(&a, &b, shared, None);
        };
        let error = Diagnostic::new(message).label(left.span, self.type_of(&a));
        self.fail(error.label(right.span, self.type_of(&b)).hint(hint))
    }

    pub(super) fn dot(
        &mut self,
        left: &Arg,
        right: &Arg,
        over: &Arg,
        precision: &Arg,
    ) -> Result<Val> {
        let format = self.format(precision)?;
        let (a, b, dims) = (self.real_tensor(left), self.real_tensor(right), self.dim_list(over));
        let (a, b, dims) = (a?, b?, dims?);
        self.require_dims(&a, left.span, &dims).and(self.require_dims(&b, right.span, &dims))?;
        if dims.is_empty() {
            return self.outer(&[Val::from(a).at(left.span), Val::from(b).at(right.span)]);
        }
        self.emit_dot(&a, &b, dims, format)
    }

    /// `f32` is also the function that converts to it, and may be written with or without quotes.
    fn format(&mut self, precision: &Arg) -> Result<Option<Precision>> {
        let name = match &precision.val {
            Val::None => return Ok(None),
            Val::Str(name) => name,
            Val::Function(closure) if let Callee::Builtin(at) = closure.callee => BUILTINS[at].name,
            _ => "",
        };
        if name == DType::F32.name() {
            return Ok(Some(Precision::F32));
        }
        self.expected("`f32`, or `none` for the plan's precision", precision)
    }

    fn emit_dot(
        &mut self,
        a: &Tensor,
        b: &Tensor,
        over: Vec<Dim>,
        format: Option<Precision>,
    ) -> Result<Val> {
        for operands in [[a, b], [b, a]] {
            if let Some(product) = self.adapted(operands, &over, format)? {
                return Ok(product);
            }
        }
        let format = format.or(self.adapters.running.as_ref().and_then(|adapter| adapter.format));
        let picked = [[a, b], [b, a]].into_iter().find_map(|[a, b]| {
            self.times_identity(a.value, b.value, &over)
                .or_else(|| self.picked_dot(a, b, &over, format))
        });
        if picked.is_some() && self.merging.is_none() {
            self.check_not_scanning("a dot with picked matrices")?;
        }
        let dot = OpKind::Dot { over, result: DType::F32, format };
        let product = picked.unwrap_or_else(|| self.ir().single(dot, &[a.value, b.value]));
        Ok(self.wrap(product)?.into())
    }

    /// Nothing unless each token has picked a whole matrix, by which its row is multiplied.
    fn picked_dot(
        &mut self,
        rows: &Tensor,
        matrices: &Tensor,
        over: &[Dim],
        format: Option<Precision>,
    ) -> Option<Value> {
        let Picked { table, dim, indices, .. } = matrices.picked?;
        let (stack, places) = (self.ir().ty(table).clone(), self.ir().ty(indices).clone());
        let row_dims = except(&rows.dims, over);
        let is_matrix = stack.has_all(over)
            && stack.dims.len() > over.len() + 1
            && !row_dims.iter().chain(&places.dims).any(|&it| stack.has(it));
        (is_matrix && rows.has(self.inputs?.batch)).then(|| {
            let picks = Picks { format, ..Picks::new(dim, over.to_vec(), DType::F32) };
            let indices = self.ir().broadcast(indices, &[places.dims, row_dims].concat());
            let indices = self.with_padding_as(indices, -1.0);
            self.ir().single(OpKind::PickedDot(picks), &[rows.value, table, indices])
        })
    }

    pub(super) fn reduce(&mut self, reduction: Reduction, x: &Arg, over: &Arg) -> Result<Val> {
        let is_operand = matches!(over.val, Val::Tensor(_) | Val::Int(_) | Val::Real(_));
        if reduction != Reduction::Sum && is_operand {
            let error = self.error("`max` and `min` reduce one tensor over dimensions");
            return self.fail(error.hint("`maximum(a, b)` and `minimum(a, b)` compare two values"));
        }
        self.require_numeric(x)?;
        let tensor = self.tensor(x)?;
        let over = match over.val {
            Val::None => tensor.dims.to_vec(),
            _ => self.dim_list(over)?,
        };
        self.require_dims(&tensor, x.span, &over)?;
        let value = self.ir().reduce(reduction, tensor.value, &over);
        Ok(self.wrap(value)?.into())
    }

    pub(super) fn top_k(&mut self, x: &Arg, over: &Arg, new: &Arg) -> Result<Val> {
        let (scores, over, into) = (self.real_tensor(x), self.dim(over), self.dim(new));
        let (scores, over, into) = (scores?, over?, into?);
        self.require_dims(&scores, x.span, &[over])?;
        self.check_outside_loops(&[into], new.span)?;
        self.check_disjoint(&scores.dims, &[into], new.span)?;
        if self.dims.size(into) > self.dims.size(over) {
            let [into, over] = [into, over].map(|dim| self.with_sizes(&[dim]));
            let error =
                Diagnostic::new(format!("cannot choose {into} from {over}")).label(new.span, "");
            return self.fail(error.hint("`into` has one index for each element that is chosen"));
        }
        Ok(self.emit(OpKind::TopK { over, into }, &[scores.value])?.into())
    }
}
