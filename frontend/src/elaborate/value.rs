//! What an expression evaluates to.

use std::rc::Rc;

use palmc_ir::{DType, Dim, Span, Value};

use super::Stage;
use crate::modules::ModuleId;

#[derive(Clone, Debug)]
pub enum Val {
    None,
    Bool(bool),
    Int(i64),
    Real(f64),
    Str(Rc<str>),
    Dim(Dim),
    List(Rc<[Val]>),
    Table(Table),
    /// The index of an enclosing `repeat`, plus a constant.
    Layer(Dim, i64),
    Tensor(Tensor),
    Function(Rc<Closure>),
    /// An argument whose error is already reported.
    Poison,
}

/// One compile-time number for each index of a dimension.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub dim: Dim,
    pub dtype: DType,
    pub entries: Rc<[f64]>,
}

#[derive(Clone, Debug)]
pub struct Tensor {
    pub value: Value,
    pub(super) stage: Stage,
    pub dtype: DType,
    /// Those that the language sees. The value may also have the dimensions of a stack of layers.
    pub dims: Rc<[Dim]>,
    pub is_param: bool,
    /// If each token has read it from a table. A dot then reads that table instead.
    pub(super) picked: Option<Picked>,
}

#[derive(Clone, Copy, Debug)]
pub struct Picked {
    pub table: Value,
    pub dim: Dim,
    pub indices: Value,
    pub is_param: bool,
}

/// A function, and the arguments that it has been given so far.
#[derive(Debug)]
pub struct Closure {
    pub callee: Callee,
    /// One for each of the function's parameters.
    pub bound: Vec<Option<Arg>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// An index into the module's functions.
    Declared(ModuleId, usize),
    /// An index into the table of builtins.
    Builtin(usize),
    /// An index into the programs that the module uses.
    Model(ModuleId, usize),
}

/// A value, and the expression that it came from.
#[derive(Clone, Debug)]
pub struct Arg {
    pub val: Val,
    pub span: Span,
}

impl Val {
    pub fn at(self, span: Span) -> Arg {
        Arg { val: self, span }
    }

    pub fn list_of_dims(dims: &[Dim]) -> Self {
        Self::List(dims.iter().copied().map(Self::Dim).collect())
    }

    /// Whether `test` holds for this value or for any that it holds.
    pub fn any(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::List(items) => items.iter().any(|item| item.any(test)),
                Self::Function(closure) => closure.bound.iter().flatten().any(|a| a.val.any(test)),
                _ => false,
            }
    }

    /// Whether both are known at compile time to be one value.
    pub fn same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Real(a), Self::Real(b)) => a == b,
            (Self::Int(a), Self::Real(b)) | (Self::Real(b), Self::Int(a)) => *a as f64 == *b,
            (Self::Str(a), Self::Str(b)) => a == b,
            (Self::Dim(a), Self::Dim(b)) => a == b,
            (Self::Layer(a, i), Self::Layer(b, j)) => (a, i) == (b, j),
            (Self::Table(a), Self::Table(b)) => Rc::ptr_eq(&a.entries, &b.entries),
            (Self::Tensor(a), Self::Tensor(b)) => (a.stage, a.value) == (b.stage, b.value),
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.same(b))
            }
            (Self::Function(a), Self::Function(b)) => {
                let same_argument = |pair: (&Option<Arg>, &Option<Arg>)| match pair {
                    (Some(a), Some(b)) => a.val.same(&b.val),
                    (a, b) => a.is_none() && b.is_none(),
                };
                a.callee == b.callee && a.bound.iter().zip(&b.bound).all(same_argument)
            }
            _ => false,
        }
    }
}

impl Tensor {
    pub fn has(&self, dim: Dim) -> bool {
        self.dims.contains(&dim)
    }

    pub fn has_dims(&self, dims: &[Dim]) -> bool {
        self.dims.len() == dims.len() && dims.iter().all(|&dim| self.has(dim))
    }
}

impl From<Tensor> for Val {
    fn from(tensor: Tensor) -> Self {
        Self::Tensor(tensor)
    }
}

/// The dimensions of the first list that the second lacks.
pub fn except(dims: &[Dim], others: &[Dim]) -> Vec<Dim> {
    dims.iter().copied().filter(|dim| !others.contains(dim)).collect()
}
