//! Writes the IR as text.

use std::fmt::Write;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Attribute;
use crate::{Block, Dim, Dims, Function, Mesh, Op, OpKind, Origin, Role, Type, Value};

/// Prints a function, after its mesh and the dimensions that it uses. Values are numbered in order.
pub fn print(function: &Function, dims: &Dims, mesh: &Mesh) -> String {
    let (numbers, text) = Default::default();
    let mut printer = Printer { function, names: Names::new(dims, mesh), numbers, text };
    printer.text.push_str("fn");
    printer.block(&function.body, Some([&function.param_roles, &function.result_roles]), 0);

    let mut head = String::new();
    if mesh.devices() > 1 {
        let mut axes = mesh.all().map(|axis| format!("{} = {}", mesh.name(axis), mesh.size(axis)));
        let _ = writeln!(head, "mesh {}", axes.join(", "));
    }
    for dim in printer.names.used.clone() {
        let _ = writeln!(head, "{}", printer.names.declaration(dim));
    }
    format!("{head}\n{}", printer.text)
}

/// Prints a type such as `f32[batch/data/fsdp, seq, embed] + tensor`, where the axes after `+`
/// are those over which a sum is pending.
pub fn print_type(ty: &Type, dims: &Dims, mesh: &Mesh) -> String {
    Names::new(dims, mesh).ty(ty)
}

/// An op's name and its attributes.
pub fn print_op(kind: &OpKind, dims: &Dims, mesh: &Mesh) -> String {
    Names::new(dims, mesh).op(kind)
}

/// Names dimensions and axes, and remembers which dimensions it has named.
pub struct Names<'a> {
    dims: &'a Dims,
    pub mesh: &'a Mesh,
    /// Each comes after those that it is made from.
    used: Vec<Dim>,
    seen: FxHashSet<Dim>,
}

impl<'a> Names<'a> {
    fn new(dims: &'a Dims, mesh: &'a Mesh) -> Self {
        Self { dims, mesh, used: Vec::new(), seen: FxHashSet::default() }
    }

    pub fn dim(&mut self, dim: Dim) -> &'a str {
        if self.seen.insert(dim) {
            self.declaration(dim);
            self.used.push(dim);
        }
        self.dims.name(dim)
    }

    fn declaration(&mut self, dim: Dim) -> String {
        let origin = match self.dims.origin(dim) {
            Origin::Plain => String::new(),
            Origin::Tile(whole) => format!(" tile of {}", self.dim(*whole)),
            Origin::Shards(whole) => format!(" shards of {}", self.dim(*whole)),
            Origin::Excerpt(whole) => format!(" excerpt of {}", self.dim(*whole)),
            Origin::Dealt(deal) => {
                format!(" dealt as [{}] to {}", deal.counts.iter().join(", "), deal.stages)
            }
            Origin::Fused(fusion) => {
                let parts = fusion.parts.write(self).unwrap_or_default();
                let axes = fusion.axes.write(self).unwrap_or_default();
                format!(" fused from {parts} over {axes} local {}", fusion.local_size)
            }
        };
        format!("dim {} = {}{origin}", self.dims.name(dim), self.dims.size(dim))
    }

    fn ty(&mut self, ty: &Type) -> String {
        let mesh = self.mesh;
        let mut list = ty.dims.iter().map(|&dim| {
            [self.dim(dim).to_owned()].into_iter().chain(mesh.names(ty.layout.axes(dim))).join("/")
        });
        let pending = mesh.names(&ty.layout.pending.iter().copied().collect_vec());
        let pending = pending.iter().map(|axis| format!(" + {axis}")).join("");
        let memory = if ty.layout.on_host { " on host" } else { "" };
        format!("{}[{}]{pending}{memory}", ty.dtype.name(), list.join(", "))
    }

    fn op(&mut self, kind: &OpKind) -> String {
        let mut kind = kind.clone();
        let (name, attributes) = kind.spelling();
        let mut words = vec![name.to_owned()];
        for (keyword, attribute) in attributes {
            words.extend(attribute.write(self).into_iter().flat_map(|it| [keyword.to_owned(), it]));
        }
        words.iter().filter(|word| !word.is_empty()).join(" ")
    }
}

struct Printer<'a> {
    function: &'a Function,
    names: Names<'a>,
    numbers: FxHashMap<Value, usize>,
    text: String,
}

impl Printer<'_> {
    /// `roles` are those of the parameters and of the results, unless this is a loop's body.
    fn block(&mut self, block: &Block, roles: Option<[&[Role]; 2]>, depth: usize) {
        let indent = "  ".repeat(depth);
        let role = |side: usize, at: usize| {
            roles.map(|roles| format!(" is {}", roles[side][at])).unwrap_or_default()
        };
        self.text.push_str("(\n");
        for (at, &param) in block.params.iter().enumerate() {
            let param = self.define(param);
            let _ = writeln!(self.text, "{indent}  {param}{},", role(0, at));
        }
        let _ = writeln!(self.text, "{indent}) {{");
        block.ops.iter().for_each(|op| self.op(op, depth + 1));
        let results = block.results.iter().enumerate();
        let results = results.map(|(at, &it)| self.name(it) + &role(1, at)).join(", ");
        let last = format!("{} {results}", if roles.is_some() { "return" } else { "yield" });
        let _ = writeln!(self.text, "{indent}  {}\n{indent}}}", last.trim_end());
    }

    fn op(&mut self, op: &Op, depth: usize) {
        let results = op.results.iter().map(|&result| self.define(result)).join(", ");
        let operands = op.operands.iter().map(|&operand| self.name(operand)).join(", ");
        let line = format!("{results} = {} {operands}", self.names.op(&op.kind));
        let _ = write!(self.text, "{}{}", "  ".repeat(depth), line.trim_end());
        match op.body() {
            Some(body) => {
                self.text.push(' ');
                self.block(body, None, depth);
            }
            None => self.text.push('\n'),
        }
    }

    fn define(&mut self, value: Value) -> String {
        let number = self.numbers.len();
        self.numbers.insert(value, number);
        let info = self.function.info(value);
        let names = info.names.iter().map(|name| format!(" as {name}")).join("");
        let place = if info.between_layers { " between_layers" } else { "" };
        format!("v{number}: {}{names}{place}", self.names.ty(&info.ty))
    }

    fn name(&self, value: Value) -> String {
        self.numbers.get(&value).map_or("?".to_owned(), |number| format!("v{number}"))
    }
}
