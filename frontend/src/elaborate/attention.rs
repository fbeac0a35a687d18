//! The `attention` builtin.

use palmc_ir::{
    Attention, AttentionOperands, DType, Diagnostic, Dim, Number, OpKind, Places, Value,
};

use super::Elaborator;
use super::errors::Result;
use super::value::{Arg, Tensor, Val, except};
use crate::limits;

impl Elaborator<'_> {
    pub(super) fn attention(&mut self, args: &[Arg]) -> Result<Val> {
        let [q, k, v, along, over, mask, scale, window, soft_cap, log_sum] =
            std::array::from_fn(|i| &args[i]);
        let inputs = self.model_inputs("`attention`")?;
        let [query, key, value] = [q, k, v].map(|arg| self.real_tensor(arg));
        let (along, over) = (self.dim(along), self.dim(over));
        let causal = self.optional(mask, Self::is_causal);
        let scale = self.optional(scale, |this, arg| this.positive("`scale`", arg));
        let soft_cap = self.optional(soft_cap, |this, arg| this.positive("`soft_cap`", arg));
        let window =
            self.optional(window, |this, arg| this.whole("`window`", arg, 1..=limits::DIM_SIZE));
        let log_sum = self.optional(log_sum, Self::boolean);
        let (tensors, along, over) = ([query?, key?, value?], along?, over?);
        self.check_heads([q, k, v], &tensors, along, over)?;
        let attention = Attention {
            along,
            keys: None,
            over,
            scale: scale?.unwrap_or((self.dims.size(over) as f64).sqrt().recip().into()),
            causal: causal?.unwrap_or(true),
            window: window?.map(|window| window as u32),
            soft_cap: soft_cap?,
            gives_log_sum: log_sum?.unwrap_or(false),
        };
        let [query, key, value] = tensors;
        let places = match along == inputs.seq && over != inputs.batch && key.has(inputs.batch) {
            true => Places { position: inputs.position, document: inputs.document },
            false => self.one_document(along),
        };
        let [query, key, value] = [query, key, value].map(|tensor| tensor.value);
        let operands =
            AttentionOperands { query, key, value, places, backward: None, key_places: None }
                .list();
        let results = self.ir().op(OpKind::Attention(attention), &operands);
        let [output, log_sum] = [self.wrap(results[0])?, self.wrap(results[1])?].map(Val::from);
        Ok(if attention.gives_log_sum { Val::List([output, log_sum].into()) } else { output })
    }

    fn one_document(&mut self, along: Dim) -> Places<Value> {
        let position = self.ir().single(OpKind::Iota(along), &[]);
        Places { position, document: self.ir().zeros(DType::I32, &[along]) }
    }

    fn optional<T>(
        &mut self,
        arg: &Arg,
        read: impl FnOnce(&mut Self, &Arg) -> Result<T>,
    ) -> Result<Option<T>> {
        (!matches!(arg.val, Val::None)).then(|| read(self, arg)).transpose()
    }

    fn is_causal(&mut self, mask: &Arg) -> Result<bool> {
        match &mask.val {
            Val::Str(name) if matches!(&**name, "causal" | "full") => Ok(&**name == "causal"),
            _ => self.expected("`causal` or `full`", mask),
        }
    }

    fn positive(&mut self, what: &str, arg: &Arg) -> Result<Number> {
        let number = self.number(arg)?;
        if number > 0.0 && (number as f32).is_normal() {
            return Ok(number.into());
        }
        let error = Diagnostic::new(format!("{what} cannot be {number:?}")).label(arg.span, "");
        self.fail(error.hint("it must be positive and finite, or `none` for the default"))
    }

    fn check_heads(
        &mut self,
        args: [&Arg; 3],
        tensors: &[Tensor; 3],
        along: Dim,
        over: Dim,
    ) -> Result<()> {
        if along == over {
            let error = self.error("`along` and `over` are the same dimension");
            return self.fail(error.hint("attend `along` the positions, `over` a head's features"));
        }
        let [query, key, value] = tensors;
        self.require_dims(query, args[0].span, &[along, over])?;
        self.require_dims(key, args[1].span, &[along, over])?;
        let (query_rows, key_rows) = (except(&query.dims, &[over]), except(&key.dims, &[over]));
        let mut queries_own = except(&value.dims, &key_rows);
        queries_own.retain(|dim| query_rows.contains(dim));
        let problems = [
            (except(&key.dims, &query.dims), "the keys have", "the queries", [1, 0]),
            (except(&key_rows, &value.dims), "the keys have", "the values", [2, 1]),
            (queries_own, "the queries and values have", "the keys", [2, 1]),
        ];
        let Some((dims, owner, other, blamed)) = problems.into_iter().find(|p| !p.0.is_empty())
        else {
            return Ok(());
        };
        let message = format!("{owner} {}, and {other} do not", self.dims.list(&dims));
        let error = blamed.into_iter().fold(Diagnostic::new(message), |error, at: usize| {
            error.label(args[at].span, self.type_of(&tensors[at]))
        });
        self.fail(
            error.hint("keys and values have the same heads; queries may add a group to them"),
        )
    }
}
