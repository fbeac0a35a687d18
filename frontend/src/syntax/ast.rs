//! The syntax tree.

use std::rc::Rc;

use palmc_ir::{Comparison, DType, Span};

#[derive(Clone, Debug)]
pub struct Ident {
    pub name: Rc<str>,
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct File {
    pub uses: Vec<Use>,
    pub globals: Vec<Global>,
    pub functions: Vec<Function>,
    pub models: Vec<Function>,
    pub clusters: Vec<Cluster>,
    pub train: Vec<Entry>,
    pub plan: Vec<Entry>,
}

#[derive(Debug)]
pub struct Use {
    pub path: Vec<Ident>,
    /// That of the path.
    pub span: Span,
    /// The name after `as`, which makes the module a program of its own.
    pub alias: Option<Ident>,
}

/// `name = value`.
#[derive(Debug)]
pub struct Binding {
    pub name: Ident,
    pub value: Expr,
}

/// A top-level `dim` or `const`.
#[derive(Debug)]
pub struct Global {
    pub is_dim: bool,
    pub binding: Binding,
}

#[derive(Debug)]
pub struct Function {
    pub name: Ident,
    pub parameters: Vec<Parameter>,
    pub result: Option<Annotation>,
    pub body: Block,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: Ident,
    pub annotation: Option<Annotation>,
    pub default: Option<Expr>,
}

#[derive(Debug)]
pub struct Annotation {
    pub dtype: DType,
    pub dims: Expr,
}

#[derive(Debug)]
pub struct Cluster {
    pub name: Expr,
    pub slices: Option<Expr>,
}

/// A line of `train` or `plan`: `key = value`, `key patterns = value` or `key patterns`.
#[derive(Debug)]
pub struct Entry {
    pub key: Ident,
    pub patterns: Option<Expr>,
    pub value: Option<Expr>,
}

#[derive(Debug)]
pub struct Block {
    pub statements: Vec<Statement>,
    /// The last line, if it is an expression.
    pub result: Option<Box<Expr>>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Statement {
    Let(Binding),
    Unpack(Vec<Ident>, Expr),
    Dim(Vec<Binding>),
    Param(Storage),
    State(Storage),
    Update(Binding),
    Auxiliary(Binding),
    Metric(Binding),
    Observe(Binding),
    Expr(Expr),
}

/// What follows `param` or `state`.
#[derive(Debug)]
pub struct Storage {
    pub names: Vec<Ident>,
    /// Whether `f32` stands before the dimensions.
    pub is_exact: bool,
    pub dims: Option<Expr>,
    pub initialiser: Expr,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum ExprKind {
    None,
    Bool(bool),
    Int(i64),
    Real(f64),
    Str(Rc<str>),
    Name(Ident),
    /// `module.function`.
    Qualified(Ident, Ident),
    List(Vec<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Call(Box<Call>),
    /// `list[position]`.
    Item(Box<[Expr; 2]>),
    /// `table[dim: indices]`.
    Lookup(Box<[Expr; 3]>),
    /// Each condition with its branch, and the `else` branch.
    If(Vec<(Expr, Block)>, Option<Block>),
    Repeat(Box<Loop>),
    Scan(Box<Loop>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Compare(Comparison),
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Mod,
    MatMul,
    Pow,
}

#[derive(Debug)]
pub struct Call {
    pub callee: Expr,
    /// The positional ones come first.
    pub arguments: Vec<(Option<Ident>, Expr)>,
    /// The name after `as`.
    pub label: Option<Ident>,
}

/// A `repeat` or a `scan`.
#[derive(Debug)]
pub struct Loop {
    pub keyword: &'static str,
    pub dim: Ident,
    /// What follows a scan's `by`.
    pub chunk: Option<Binding>,
    pub carried: Vec<Binding>,
    pub body: Block,
}

impl Block {
    /// Where the block's value comes from.
    pub fn result_span(&self) -> Span {
        let closing_brace = Span { start: self.span.end - 1, ..self.span };
        self.result.as_ref().map_or(closing_brace, |result| result.span)
    }
}
