//! How errors are recorded, and how values are described in them.

use std::collections::HashSet;

use itertools::Itertools;
use palmc_ir::{DType, Diagnostic, Dim, Span, nearest_name};

use super::Elaborator;
use super::value::{Arg, Tensor, Val};
use crate::limits;

/// An error that is already reported. Whatever depends on it fails without another.
#[derive(Clone, Copy, Debug)]
pub struct Failed;

pub type Result<T> = std::result::Result<T, Failed>;

pub const DIMENSION: &str = "a dimension";
pub const FUNCTION: &str = "a function";

#[derive(Default)]
pub struct Errors {
    pub reported: Vec<Diagnostic>,
    /// A limit was met, so nothing more is evaluated.
    pub stopped: bool,
    /// Inlined code runs many times, and each of its mistakes is reported once.
    places: HashSet<(Span, Span)>,
}

impl Elaborator<'_> {
    /// An error in the operation that is being applied.
    pub(super) fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(message).label(self.here, "")
    }

    pub(super) fn fail<T>(&mut self, error: Diagnostic) -> Result<T> {
        self.report(error);
        Err(Failed)
    }

    pub(super) fn report(&mut self, mut error: Diagnostic) {
        if self.errors.stopped {
            return;
        }
        if let Some(&(place, _)) = error.labels.first() {
            let user_place = self.user_span(place);
            if !self.errors.places.insert((place, user_place)) {
                return;
            }
            if user_place != place {
                error.labels.insert(0, (user_place, "in this call".to_owned()));
            } else if let Some(call) = self.calls.last().map(|&call| self.user_span(call)) {
                let is_shown = |(span, _): &(Span, String)| {
                    span.file == call.file && span.start < call.end && call.start < span.end
                };
                if !error.labels.iter().any(is_shown) {
                    error.labels.push((call, "in this call".to_owned()));
                }
            }
            if let Some(weight) = self.context.optimizing {
                error.message += &format!(", in the optimizer of `{}`", self.store.path(weight));
            }
        }
        self.errors.reported.push(error);
        self.errors.stopped = self.errors.reported.len() >= limits::ERRORS;
    }

    /// Reports a limit past which it is not safe or quick to go on.
    pub(super) fn stop<T>(&mut self, error: Diagnostic) -> Result<T> {
        self.errors.places.clear();
        self.report(error);
        self.errors.stopped = true;
        Err(Failed)
    }

    /// Counts work against the limit.
    pub(super) fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps as u64;
        let ops = self.builders[self.context.stage as usize].value_count();
        let message = if self.errors.stopped {
            return Err(Failed);
        } else if self.steps > limits::EVALUATION_STEPS {
            format!("the program takes more than {} steps to compile", limits::EVALUATION_STEPS)
        } else if ops > limits::OPS {
            format!("the program has more than {} operations", limits::OPS)
        } else {
            return Ok(());
        };
        self.stop(self.error(message).hint("every call is inlined; `repeat` stays a loop"))
    }

    pub(super) fn expected<T>(&mut self, what: &str, found: &Arg) -> Result<T> {
        let hint = match &found.val {
            Val::Poison => return Err(Failed),
            Val::Function(closure) => Some(match self.missing_arguments(closure)[..] {
                [] => "call it, with `()`".to_owned(),
                ref missing => format!("it still needs {}", quoted(missing.iter().copied())),
            }),
            Val::None => Some("a block's value is its last expression, or else `none`".to_owned()),
            Val::Tensor(_) if what == DIMENSION => {
                Some("`dims(x)` gives those of a tensor".to_owned())
            }
            Val::Tensor(_) if what == FUNCTION => {
                Some("does a local name hide the function?".to_owned())
            }
            Val::Tensor(_) => Some("a tensor's elements are known only when it runs".to_owned()),
            Val::Int(_) | Val::Real(_) if what == DIMENSION => {
                Some("give the size a name, as in `dim width = 64`".to_owned())
            }
            Val::List(_) => Some("take one of its items, as in `list[0]`".to_owned()),
            Val::Str(_) => Some("remove the quotes, if it is a name or a number".to_owned()),
            _ => None,
        };
        let message = format!("expected {what}, found {}", self.describe(&found.val));
        self.fail(Diagnostic { hint, ..Diagnostic::new(message).label(found.span, "") })
    }

    pub(super) fn describe(&self, val: &Val) -> String {
        match val {
            Val::None => "`none`".to_owned(),
            Val::Bool(value) => format!("`{value}`"),
            Val::Int(value) => format!("the number {value}"),
            Val::Real(value) => format!("the number {value:?}"),
            Val::Str(_) => "a string".to_owned(),
            Val::Dim(dim) => format!("the dimension `{}`", self.dims.name(*dim)),
            Val::List(items) => format!("a list of {}", items.len()),
            Val::Table(table) => format!("a table {}", self.type_name(table.dtype, &[table.dim])),
            Val::Layer(dim, _) => format!("the index of `{}`", self.dims.name(*dim)),
            Val::Tensor(tensor) => format!("a tensor {}", self.type_of(tensor)),
            Val::Function(closure) => format!("the function `{}`", self.name_of(closure.callee)),
            Val::Poison => "an error".to_owned(),
        }
    }

    /// The type as an annotation spells it.
    pub(super) fn type_name(&self, dtype: DType, dims: &[Dim]) -> String {
        let prefix = if dtype == DType::F32 { "" } else { dtype.name() };
        format!("{prefix}{}", self.dims.list(dims))
    }

    pub(super) fn type_of(&self, tensor: &Tensor) -> String {
        self.type_name(tensor.dtype, &tensor.dims)
    }

    /// Such as `[head, qk] (4 * 16)`.
    pub(super) fn with_sizes(&self, dims: &[Dim]) -> String {
        let sizes = dims.iter().map(|&dim| self.dims.size(dim)).join(" * ");
        format!("{} ({})", self.dims.list(dims), if dims.is_empty() { "1" } else { &sizes })
    }
}

/// Such as "`a`, `b` and `c`".
pub fn quoted<'n>(names: impl IntoIterator<Item = &'n str>) -> String {
    let mut names: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}

/// A hint that offers the nearest name, or else lists them all.
pub fn suggest(name: &str, known: &[&str]) -> String {
    const SHOWN: usize = 16;
    match nearest_name(name, known.iter().copied()) {
        Some(near) => format!("did you mean `{near}`?"),
        None if known.is_empty() => "there are none".to_owned(),
        None if known.len() > SHOWN => {
            format!("the choices include {}", quoted(known[..SHOWN].iter().copied()))
        }
        None => format!("the choices are {}", quoted(known.iter().copied())),
    }
}
