//! Expressions, by precedence climbing.

use palmc_ir::{Comparison, Diagnostic, Span};

use super::ast::{Call, Expr, ExprKind, Ident, Loop, Operator};
use super::lexer::Kind;
use super::parser::{Parsed, Parser};

// How tightly operators bind.
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const NEGATION: u8 = 7;
const POWER: u8 = 8;

fn infix(kind: Kind) -> Option<(Operator, u8)> {
    let compare = |comparison| (Operator::Compare(comparison), COMPARISON);
    Some(match kind {
        Kind::Or => (Operator::Or, OR),
        Kind::And => (Operator::And, AND),
        Kind::Equal => compare(Comparison::Eq),
        Kind::NotEqual => compare(Comparison::Ne),
        Kind::Less => compare(Comparison::Lt),
        Kind::LessEqual => compare(Comparison::Le),
        Kind::Greater => compare(Comparison::Gt),
        Kind::GreaterEqual => compare(Comparison::Ge),
        Kind::Plus => (Operator::Add, SUM),
        Kind::Minus => (Operator::Sub, SUM),
        Kind::Star => (Operator::Mul, PRODUCT),
        Kind::Slash => (Operator::Div, PRODUCT),
        Kind::SlashSlash => (Operator::FloorDiv, PRODUCT),
        Kind::Percent => (Operator::Mod, PRODUCT),
        Kind::At => (Operator::MatMul, PRODUCT),
        Kind::StarStar => (Operator::Pow, POWER),
        _ => return None,
    })
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.operators(OR)
    }

    fn operators(&mut self, weakest: u8) -> Parsed<Expr> {
        self.nested(|parser| {
            let start = parser.peek().span;
            let mut left = parser.prefixed()?;
            let mut previous = None;
            while let Some((operator, strength)) =
                parser.continuation().and_then(infix).filter(|(_, strength)| *strength >= weakest)
            {
                let token = parser.bump();
                if strength == COMPARISON && previous == Some(COMPARISON) {
                    let error = Diagnostic::new("comparisons do not chain").label(token.span, "");
                    return parser.fail(error.hint("write `a < b and b < c`"));
                }
                previous = Some(strength);
                parser.deepen()?;
                let right =
                    parser.operators(if strength == POWER { POWER } else { strength + 1 })?;
                left = parser.finish(start, ExprKind::Binary(operator, Box::new([left, right])));
            }
            Ok(left)
        })
    }

    fn prefixed(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        let kind = if self.eat(Kind::Minus) {
            ExprKind::Negate(Box::new(self.operators(NEGATION)?))
        } else if self.eat(Kind::Not) {
            ExprKind::Not(Box::new(self.operators(NOT)?))
        } else {
            return self.postfixed();
        };
        Ok(self.finish(start, kind))
    }

    fn postfixed(&mut self) -> Parsed<Expr> {
        let start = self.peek().span;
        let mut expr = self.primary()?;
        loop {
            let kind = match self.continuation() {
                Some(Kind::OpenParen) => self.call(expr)?,
                Some(Kind::OpenBracket) => self.subscript(expr)?,
                Some(Kind::Name) if self.keyword() == Some("as") => {
                    let error = Diagnostic::new("`as` names a call, and this is not one");
                    let hint = "write it right after the call, as in `layer_norm(...) as norm`";
                    return self.fail(error.label(expr.span, "").hint(hint));
                }
                _ => return Ok(expr),
            };
            self.deepen()?;
            expr = self.finish(start, kind);
        }
    }

    fn call(&mut self, callee: Expr) -> Parsed<ExprKind> {
        self.bump();
        let arguments = self.bracketed(Kind::CloseParen, Self::argument)?;
        if let Some((_, late)) =
            arguments.iter().skip_while(|(name, _)| name.is_none()).find(|(name, _)| name.is_none())
        {
            let error = Diagnostic::new("an argument without a name follows a named one");
            return self.fail(error.label(late.span, "").hint("name it, or move it forward"));
        }
        self.distinct(arguments.iter().filter_map(|(name, _)| name.as_ref()))?;
        let mut label = None;
        if self.continuation().is_some() && self.text(self.peek()) == "as" {
            self.bump();
            label = Some(self.ident()?);
        }
        Ok(ExprKind::Call(Box::new(Call { callee, arguments, label })))
    }

    fn argument(&mut self) -> Parsed<(Option<Ident>, Expr)> {
        if self.ahead(1).kind != Kind::Colon {
            return Ok((None, self.expression()?));
        }
        let name = self.ident()?;
        self.bump();
        Ok((Some(name), self.expression()?))
    }

    fn subscript(&mut self, base: Expr) -> Parsed<ExprKind> {
        self.bump();
        self.with_brackets(true, |parser| {
            let first = parser.expression()?;
            let kind = match parser.eat(Kind::Colon) {
                true => ExprKind::Lookup(Box::new([base, first, parser.expression()?])),
                false => ExprKind::Item(Box::new([base, first])),
            };
            parser.expect(Kind::CloseBracket, "`]`")?;
            Ok(kind)
        })
    }

    fn primary(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        let kind = match token.kind {
            Kind::Name if self.keyword() == Some("repeat") => {
                ExprKind::Repeat(self.looping("repeat")?)
            }
            Kind::Name if self.keyword() == Some("scan") => ExprKind::Scan(self.looping("scan")?),
            Kind::Name if self.follows_unfinished_line() => {
                return self.unexpected("an expression");
            }
            Kind::Name => self.name()?,
            Kind::If => self.conditional()?,
            Kind::OpenBracket => {
                self.bump();
                ExprKind::List(self.bracketed(Kind::CloseBracket, Self::expression)?)
            }
            Kind::OpenParen => {
                self.bump();
                self.with_brackets(true, |parser| {
                    let inner = parser.expression()?;
                    parser.expect(Kind::CloseParen, "`)`")?;
                    Ok(inner.kind)
                })?
            }
            _ => self.literal()?,
        };
        Ok(self.finish(token.span, kind))
    }

    fn name(&mut self) -> Parsed<ExprKind> {
        let first = self.ident()?;
        if self.continuation() != Some(Kind::Dot) {
            return Ok(ExprKind::Name(first));
        }
        self.bump();
        Ok(ExprKind::Qualified(first, self.ident()?))
    }

    fn literal(&mut self) -> Parsed<ExprKind> {
        let token = self.peek();
        let text = self.text(token);
        let digits = || text.replace('_', "");
        let kind = match token.kind {
            Kind::None => Some(ExprKind::None),
            Kind::True | Kind::False => Some(ExprKind::Bool(token.kind == Kind::True)),
            Kind::Str => Some(ExprKind::Str(text[1..text.len() - 1].into())),
            Kind::Int => digits().parse().ok().map(ExprKind::Int),
            Kind::Real => digits().parse().ok().filter(|x: &f64| x.is_finite()).map(ExprKind::Real),
            _ => return self.unexpected("an expression"),
        };
        self.bump();
        let Some(kind) = kind else {
            let error = Diagnostic::new("this number is too large").label(token.span, "");
            return self.fail(error.hint("integers and reals have 64 bits; infinity is `inf`"));
        };
        Ok(kind)
    }

    fn conditional(&mut self) -> Parsed<ExprKind> {
        let mut branches = Vec::new();
        while self.eat(Kind::If) {
            branches.push((self.expression()?, self.block()?));
            if !self.eat(Kind::Else) {
                return Ok(ExprKind::If(branches, None));
            }
        }
        Ok(ExprKind::If(branches, Some(self.block()?)))
    }

    fn looping(&mut self, keyword: &'static str) -> Parsed<Box<Loop>> {
        self.bump();
        let (dim, mut chunk) = (self.ident()?, None);
        if keyword == "scan" && self.text(self.peek()) == "by" {
            self.bump();
            chunk = Some(self.binding()?);
        }
        self.expect_word("from")?;
        let carried = self.separated(Self::binding)?;
        self.distinct(carried.iter().map(|binding| &binding.name))?;
        Ok(Box::new(Loop { keyword, dim, chunk, carried, body: self.block()? }))
    }

    fn finish(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: self.span_from(start) }
    }
}
