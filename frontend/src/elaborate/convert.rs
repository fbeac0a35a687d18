//! From values to what an operation needs, or to an error that says what was found instead.

use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, Func, OpKind, Span, Value};

use super::errors::{DIMENSION, FUNCTION, Result};
use super::value::{Arg, Closure, Picked, Table, Tensor, Val, except};
use super::{Elaborator, Stage};
use crate::limits;

impl Elaborator<'_> {
    /// A compile-time number. A dimension stands for its size.
    pub(super) fn as_number(&self, val: &Val) -> Option<f64> {
        match *val {
            Val::Int(value) => Some(value as f64),
            Val::Real(value) => Some(value),
            Val::Dim(dim) => Some(self.dims.size(dim) as f64),
            _ => None,
        }
    }

    pub(super) fn number(&mut self, arg: &Arg) -> Result<f64> {
        self.as_number(&arg.val).map_or_else(|| self.expected("a compile-time number", arg), Ok)
    }

    pub(super) fn whole(
        &mut self,
        what: &str,
        arg: &Arg,
        range: RangeInclusive<u64>,
    ) -> Result<u64> {
        let number = self.number(arg)?;
        if number.fract() == 0.0 && number >= 0.0 && range.contains(&(number as u64)) {
            return Ok(number as u64);
        }
        let (least, most) = range.into_inner();
        let error =
            Diagnostic::new(format!("{what} cannot be {}", shown(number))).label(arg.span, "");
        self.fail(error.hint(format!("it must be a whole number from {least} to {most}")))
    }

    pub(super) fn dim_size(&mut self, name: &str, arg: &Arg) -> Result<u64> {
        self.whole(&format!("the size of `{name}`"), arg, 1..=limits::DIM_SIZE)
    }

    pub(super) fn boolean(&mut self, arg: &Arg) -> Result<bool> {
        match arg.val {
            Val::Bool(value) => Ok(value),
            Val::Tensor(_) | Val::Table(_) => {
                let found = self.describe(&arg.val);
                let error = Diagnostic::new(format!("expected `true` or `false`, found {found}"));
                let hint = "this is decided at compile time; `where(c, a, b)` chooses by element";
                self.fail(error.label(arg.span, "").hint(hint))
            }
            _ => self.expected("`true` or `false`", arg),
        }
    }

    pub(super) fn string(&mut self, arg: &Arg) -> Result<Rc<str>> {
        match &arg.val {
            Val::Str(text) => self.spend(text.len() / 16).map(|()| text.clone()),
            _ => self.expected("a string", arg),
        }
    }

    pub(super) fn list(&mut self, arg: &Arg) -> Result<Vec<Arg>> {
        match &arg.val {
            Val::List(items) => {
                self.spend(items.len())?;
                Ok(items.iter().map(|item| item.clone().at(arg.span)).collect())
            }
            _ => self.expected("a list", arg),
        }
    }

    pub(super) fn function(&mut self, arg: &Arg) -> Result<Rc<Closure>> {
        match &arg.val {
            Val::Function(closure) => Ok(closure.clone()),
            _ => self.expected(FUNCTION, arg),
        }
    }

    pub(super) fn dim(&mut self, arg: &Arg) -> Result<Dim> {
        match arg.val {
            Val::Dim(dim) => Ok(dim),
            _ => self.expected(DIMENSION, arg),
        }
    }

    /// A dimension, or a list of them. Inner lists are flattened.
    pub(super) fn dim_list(&mut self, arg: &Arg) -> Result<Vec<Dim>> {
        let dims = match arg.val {
            Val::List(_) => {
                let items = self.list(arg)?;
                items.iter().map(|item| self.dim_list(item)).flatten_ok().try_collect()?
            }
            _ => vec![self.dim(arg)?],
        };
        if let Some(&twice) = dims.iter().duplicates().next() {
            return self.dim_twice(twice, arg.span);
        }
        Ok(dims)
    }

    pub(super) fn dim_twice<T>(&mut self, dim: Dim, span: Span) -> Result<T> {
        let name = self.dims.name(dim);
        let error = Diagnostic::new(format!("a tensor cannot have `{name}` twice")).label(span, "");
        self.fail(error.hint(format!("declare an alias, as in `dim other = {name}`")))
    }

    /// Dimensions for a new tensor.
    pub(super) fn new_dims(&mut self, arg: &Arg) -> Result<Vec<Dim>> {
        let dims = self.dim_list(arg)?;
        self.check_outside_loops(&dims, arg.span)?;
        Ok(dims)
    }

    pub(super) fn require_dims(&mut self, x: &Tensor, span: Span, dims: &[Dim]) -> Result<()> {
        let missing = except(dims, &x.dims);
        let Some(&dim) = missing.first() else { return Ok(()) };
        let error = Diagnostic::new(format!("this tensor has no `{}`", self.dims.name(dim)));
        let hint = "dimensions line up by name; `rename` changes one, and `broadcast` adds one";
        self.fail(error.label(span, self.type_of(x)).hint(hint))
    }

    /// The dtype and dimensions that a value has or would have as a tensor.
    pub(super) fn shape(&mut self, arg: &Arg) -> Result<(DType, Rc<[Dim]>)> {
        Ok(match &arg.val {
            Val::Tensor(tensor) => (tensor.dtype, tensor.dims.clone()),
            Val::Table(table) => (table.dtype, [table.dim].into()),
            Val::Bool(_) => (DType::Bool, [].into()),
            Val::Int(_) | Val::Dim(_) | Val::Layer(..) => (DType::I32, [].into()),
            Val::Real(_) => (DType::F32, [].into()),
            _ => return self.expected("a tensor or a number", arg),
        })
    }

    pub(super) fn tensor(&mut self, arg: &Arg) -> Result<Tensor> {
        let (dtype, _) = self.shape(arg)?;
        self.tensor_as(arg, dtype)
    }

    /// An f32 tensor, from any but booleans.
    pub(super) fn real_tensor(&mut self, arg: &Arg) -> Result<Tensor> {
        self.require_numeric(arg)?;
        self.tensor_as(arg, DType::F32)
    }

    pub(super) fn require_numeric(&mut self, arg: &Arg) -> Result<()> {
        if self.shape(arg)?.0 != DType::Bool {
            return Ok(());
        }
        let error = Diagnostic::new(format!("expected numbers, found {}", self.describe(&arg.val)));
        self.fail(error.label(arg.span, "").hint("`f32(x)` turns booleans into 0 and 1"))
    }

    /// A tensor of the current stage, cast if need be.
    pub(super) fn tensor_as(&mut self, arg: &Arg, dtype: DType) -> Result<Tensor> {
        let (_, dims) = self.shape(arg)?;
        self.check_outside_loops(&dims, arg.span)?;
        let value = match &arg.val {
            Val::Tensor(tensor) if tensor.stage != self.context.stage => {
                self.cross_stages(tensor, arg.span)?
            }
            Val::Tensor(tensor) if tensor.dtype == dtype => return Ok(tensor.clone()),
            Val::Tensor(tensor) => tensor.value,
            Val::Table(table) => self.emit_table(table, dtype, arg.span)?,
            Val::Layer(dim, offset) => {
                self.check_fits(*offset as f64, DType::I32, arg.span)?;
                self.layer_tensor(*dim, *offset)?
            }
            Val::Bool(value) => self.ir().constant(f64::from(*value), dtype),
            _ => {
                let number = self.number(arg)?;
                self.check_fits(number, dtype, arg.span)?;
                self.ir().constant(number, dtype)
            }
        };
        let value = self.ir().cast(value, dtype);
        self.wrap(value)
    }

    /// State may start from its weight. Nothing else passes between stages.
    fn cross_stages(&mut self, tensor: &Tensor, span: Span) -> Result<Value> {
        let weight = self.context.optimizing.filter(|&weight| {
            tensor.stage == Stage::Update && tensor.value == self.updates.weights[weight].weight
        });
        if let Some(weight) = weight {
            return Ok(self.updates.weights[weight].given);
        }
        let error = Diagnostic::new("an initial value cannot depend on a tensor from outside it");
        let hint = "it may use constants, dimensions, the layer's index and random numbers";
        self.fail(error.label(span, self.type_of(tensor)).hint(hint))
    }

    pub(super) fn emit_table(&mut self, table: &Table, dtype: DType, span: Span) -> Result<Value> {
        self.spend(table.entries.len() / 8)?;
        table.entries.iter().try_for_each(|&entry| self.check_fits(entry, dtype, span))?;
        let entries = table.entries.iter().map(|&entry| entry.into()).collect();
        Ok(self.ir().single(OpKind::Table(table.dim, entries, dtype), &[]))
    }

    pub(super) fn check_fits(&mut self, number: f64, dtype: DType, span: Span) -> Result<()> {
        let fits = match dtype {
            DType::I32 => (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&number),
            _ => number.is_infinite() || (number as f32).is_finite(),
        };
        if fits {
            return Ok(());
        }
        let error =
            Diagnostic::new(format!("{} is not a value of {}", shown(number), dtype.name()));
        let hint = "tensors hold 32 bits; `f32(x)` converts integers to a wider range";
        self.fail(error.label(span, "").hint(hint))
    }

    /// The dimensions of the stack that an initialiser or an optimizer works on all at once.
    pub(super) fn hidden_dims(&self) -> Vec<Dim> {
        let stacked = self.context.turns.iter().filter(|turn| turn.index.is_none());
        stacked.map(|turn| turn.dim).collect()
    }

    /// Shows the language a value of the current stage.
    pub(super) fn wrap(&mut self, value: Value) -> Result<Tensor> {
        self.wrap_picked(value, None)
    }

    pub(super) fn wrap_picked(&mut self, value: Value, picked: Option<Picked>) -> Result<Tensor> {
        let ty = self.ir().ty(value).clone();
        self.check_within(&ty.dims, picked.map_or(limits::ELEMENTS, |_| limits::PICKED_ELEMENTS))?;
        let dims = ty.dims_except(&self.hidden_dims()).into();
        Ok(Tensor {
            value,
            stage: self.context.stage,
            dtype: ty.dtype,
            dims,
            is_param: false,
            picked,
        })
    }

    pub(super) fn check_extent(&mut self, dims: &[Dim]) -> Result<()> {
        self.check_within(dims, limits::ELEMENTS)
    }

    fn check_within(&mut self, dims: &[Dim], elements: u64) -> Result<()> {
        let message = if dims.len() > limits::RANK {
            format!("a tensor has more than {} dimensions", limits::RANK)
        } else if self.dims.product(dims) > elements {
            format!("a tensor has more than 2^{} elements", elements.ilog2())
        } else {
            return Ok(());
        };
        let error = Diagnostic::new(message).label(self.here, self.with_sizes(dims));
        self.fail(error.hint("check the sizes of its dimensions"))
    }

    pub(super) fn emit(&mut self, kind: OpKind, operands: &[Value]) -> Result<Tensor> {
        let value = self.ir().single(kind, operands);
        self.wrap(value)
    }

    /// The value with exactly these dimensions, in this order.
    pub(super) fn shaped_as(&mut self, value: Value, dims: &[Dim]) -> Value {
        if self.ir().ty(value).dims == dims {
            return value;
        }
        self.ir().single(OpKind::Broadcast(dims.to_vec()), &[value])
    }

    /// An elementwise op on a value and a constant of its dtype.
    pub(super) fn with_constant(&mut self, func: Func, value: Value, constant: f64) -> Value {
        let is_identity = match func {
            Func::Add | Func::Sub => constant == 0.0,
            Func::Mul | Func::Div => constant == 1.0,
            _ => false,
        };
        if is_identity {
            return value;
        }
        let constant = self.ir().constant_like(constant, value);
        self.ir().map(func, [value, constant])
    }

    /// Refuses a list or a function value that holds too much.
    pub(super) fn bounded(&mut self, val: Val) -> Result<Val> {
        let mut held = 0;
        val.any(&mut |_| {
            held += 1;
            false
        });
        self.spend(held)?;
        if held - 1 > limits::LIST_ITEMS {
            let message = format!("a value holds more than {} others", limits::LIST_ITEMS);
            return self.fail(self.error(message).hint("a tensor or a table holds many numbers"));
        }
        Ok(val)
    }
}

fn shown(number: f64) -> String {
    if (1e-9..1e18).contains(&number.abs()) || number == 0.0 {
        number.to_string()
    } else {
        format!("{number:e}")
    }
}
