//! Blocks and the statements in them.

use itertools::Itertools;
use palmc_ir::Diagnostic;

use super::ast::{Binding, Block, Ident, Statement, Storage};
use super::lexer::Kind;
use super::parser::{Parsed, Parser};

impl Parser<'_> {
    pub fn block(&mut self) -> Parsed<Block> {
        let open = self.peek().span;
        let mut statements = self.braced(Self::statement)?;
        let result = match statements.pop() {
            Some(Statement::Expr(expr)) => Some(Box::new(expr)),
            last => {
                statements.extend(last);
                None
            }
        };
        Ok(Block { statements, result, span: self.span_from(open) })
    }

    fn statement(&mut self) -> Parsed<Statement> {
        if self.eat(Kind::Let) {
            return self.let_statement();
        }
        let parse: fn(&mut Self) -> Parsed<Statement> = match self.keyword() {
            Some("dim") => |parser| parser.separated(Self::binding).map(Statement::Dim),
            Some("param") => |parser| parser.storage(true).map(Statement::Param),
            Some("state") => |parser| parser.storage(false).map(Statement::State),
            Some("update") => |parser| parser.binding().map(Statement::Update),
            Some("auxiliary") => |parser| parser.binding().map(Statement::Auxiliary),
            Some("metric") => |parser| parser.binding().map(Statement::Metric),
            Some("observe") => |parser| parser.binding().map(Statement::Observe),
            Some("const") => return self.misplaced("inside a block, write `let`"),
            Some("return") => return self.misplaced("a block's value is its last expression"),
            Some("for" | "while") => {
                return self.misplaced("a loop is written `repeat layer from x = start { ... }`");
            }
            _ => return self.expression().map(Statement::Expr),
        };
        self.bump();
        parse(self)
    }

    fn misplaced(&mut self, hint: &str) -> Parsed<Statement> {
        let message = format!("`{}` does not start a statement", self.text(self.peek()));
        self.fail(Diagnostic::new(message).label(self.peek().span, "").hint(hint))
    }

    fn let_statement(&mut self) -> Parsed<Statement> {
        if !self.eat(Kind::OpenBracket) {
            return self.binding().map(Statement::Let);
        }
        let names = self.bracketed(Kind::CloseBracket, Self::ident)?;
        self.expect(Kind::Assign, "`=`")?;
        Ok(Statement::Unpack(names, self.expression()?))
    }

    pub fn binding(&mut self) -> Parsed<Binding> {
        let name = self.ident()?;
        self.expect(Kind::Assign, "`=`")?;
        Ok(Binding { name, value: self.expression()? })
    }

    fn storage(&mut self, needs_dims: bool) -> Parsed<Storage> {
        let names = self.separated(Self::ident)?;
        self.distinct(&names)?;
        if needs_dims && !self.at(Kind::Colon) {
            return self.unexpected("`:` and the parameter's dimensions");
        }
        let has_dims = self.eat(Kind::Colon);
        let is_exact = has_dims && self.format()?;
        let dims = has_dims.then(|| self.expression()).transpose()?;
        self.expect(Kind::Assign, "`=` and an initial value")?;
        Ok(Storage { names, is_exact, dims, initialiser: self.expression()? })
    }

    /// Reads the `f32` of `f32[...]`, if that comes next.
    fn format(&mut self) -> Parsed<bool> {
        let word = self.text(self.peek());
        if !["f32", "bf16", "f16", "i32", "bool"].contains(&word)
            || self.ahead(1).kind != Kind::OpenBracket
        {
            return Ok(false);
        }
        if word != "f32" {
            return self
                .unexpected("`f32`, or no format: the plan's precision decides what is rounded");
        }
        self.bump();
        Ok(true)
    }

    pub fn distinct<'n>(&mut self, names: impl IntoIterator<Item = &'n Ident>) -> Parsed<()> {
        let Some(twice) = names.into_iter().duplicates_by(|ident| &ident.name).next() else {
            return Ok(());
        };
        let error = Diagnostic::new(format!("`{}` is listed twice", twice.name));
        self.fail(error.label(twice.span, "").hint("rename one of them"))
    }
}
