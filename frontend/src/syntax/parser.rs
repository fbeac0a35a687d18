//! The parser's place among the tokens, its errors, and how it recovers from them.

use palmc_ir::{Diagnostic, FileId, Span};

use super::ast::Ident;
use super::lexer::{Kind, Token, tokens};
use crate::limits;

/// A syntax error that is already in [`Parser::errors`].
pub struct Failed;

pub type Parsed<T> = Result<T, Failed>;

pub struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    position: usize,
    depth: usize,
    /// Inside `()` and `[]`, a newline ends nothing.
    in_brackets: bool,
    pub errors: Vec<Diagnostic>,
}

impl<'a> Parser<'a> {
    pub fn new(file: FileId, text: &'a str) -> Self {
        let tokens = tokens(file, text);
        Self { text, tokens, position: 0, depth: 0, in_brackets: false, errors: Vec::new() }
    }

    pub fn peek(&self) -> Token {
        self.ahead(0)
    }

    pub fn ahead(&self, distance: usize) -> Token {
        self.tokens[(self.position + distance).min(self.tokens.len() - 1)]
    }

    pub fn text(&self, token: Token) -> &'a str {
        &self.text[token.span.start as usize..token.span.end as usize]
    }

    pub fn at(&self, kind: Kind) -> bool {
        self.peek().kind == kind
    }

    /// The next token's kind, unless a newline ends the statement before it.
    pub fn continuation(&self) -> Option<Kind> {
        (self.in_brackets || !self.peek().starts_line).then_some(self.peek().kind)
    }

    /// The next word, if a name follows it on the same line. Only a keyword can stand there.
    pub fn keyword(&self) -> Option<&'a str> {
        let next = self.ahead(1);
        (self.at(Kind::Name) && next.kind == Kind::Name && !next.starts_line)
            .then(|| self.text(self.peek()))
    }

    /// Whether a keyword starts this line, while the one before ends in `=`.
    pub fn follows_unfinished_line(&self) -> bool {
        let previous = self.tokens[self.position.saturating_sub(1)];
        self.peek().starts_line && previous.kind == Kind::Assign && self.keyword().is_some()
    }

    pub fn bump(&mut self) -> Token {
        let token = self.peek();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        token
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    pub fn expect(&mut self, kind: Kind, what: &str) -> Parsed<Token> {
        if self.at(kind) { Ok(self.bump()) } else { self.unexpected(what) }
    }

    pub fn expect_word(&mut self, word: &str) -> Parsed<Token> {
        if self.text(self.peek()) == word {
            return Ok(self.bump());
        }
        self.unexpected(&format!("`{word}`"))
    }

    pub fn ident(&mut self) -> Parsed<Ident> {
        let token = self.expect(Kind::Name, "a name")?;
        if self.text(token).len() > limits::NAME_BYTES {
            let message = format!("a name is longer than {} characters", limits::NAME_BYTES);
            return self.fail(Diagnostic::new(message).label(token.span, "").hint("shorten it"));
        }
        Ok(Ident { name: self.text(token).into(), span: token.span })
    }

    /// From the start of `first` to the end of the last token taken.
    pub fn span_from(&self, first: Span) -> Span {
        Span { end: self.tokens[self.position.saturating_sub(1)].span.end, ..first }
    }

    /// One or more items with commas between them.
    pub fn separated<T>(&mut self, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(Kind::Comma) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items with commas between them, up to and including a closing bracket.
    pub fn bracketed<T>(
        &mut self,
        close: Kind,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.with_brackets(true, |parser| {
            let mut items = Vec::new();
            while !parser.eat(close) {
                items.push(item(parser)?);
                if !parser.at(close) {
                    let what = if close == Kind::CloseParen { "`,` or `)`" } else { "`,` or `]`" };
                    parser.expect(Kind::Comma, what)?;
                }
            }
            Ok(items)
        })
    }

    pub fn with_brackets<T>(&mut self, inside: bool, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.in_brackets, inside);
        let parsed = parse(self);
        self.in_brackets = outer;
        parsed
    }

    /// Parses one level deeper, and forgets any [`Self::deepen`] within.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        let parsed = self.deepen().and_then(|()| parse(self));
        self.depth = depth;
        parsed
    }

    pub fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth <= limits::NESTING {
            return Ok(());
        }
        let message = format!("an expression nests or chains more than {} deep", limits::NESTING);
        let error = Diagnostic::new(message).label(self.peek().span, "");
        self.fail(error.hint("give its parts names with `let`"))
    }

    /// `{ lines }`. A line with an error is skipped.
    pub fn braced<T>(&mut self, line: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let open = self.expect(Kind::OpenBrace, "`{`")?;
        self.with_brackets(false, |parser| {
            let mut lines = Vec::new();
            while !parser.eat(Kind::CloseBrace) {
                if parser.at(Kind::End) || parser.at(Kind::Fn) {
                    let error = Diagnostic::new("a `{` is never closed")
                        .label(parser.peek().span, "expected `}` before this")
                        .label(open.span, "opened here");
                    return parser.fail(error.hint("add `}`"));
                }
                lines.extend(parser.line(&line));
            }
            Ok(lines)
        })
    }

    /// Parses up to the end of a line, or else skips to where the next one seems to start.
    pub fn line<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        if self.eat(Kind::Semicolon) {
            return None;
        }
        let start = self.position;
        let parsed = parse(self).and_then(|parsed| {
            let ended = self.peek().starts_line
                || matches!(self.peek().kind, Kind::Semicolon | Kind::CloseBrace)
                || self.tokens[self.position - 1].kind == Kind::Comma;
            if ended { Ok(parsed) } else { self.unexpected("the end of the line") }
        });
        if parsed.is_err() {
            self.recover(start);
        }
        parsed.ok()
    }

    fn recover(&mut self, start: usize) {
        if self.errors.len() >= limits::ERRORS {
            self.position = self.tokens.len() - 1;
            return;
        }
        let resume = self.position.max(start + 1);
        let (mut braces, mut brackets) = (0, 0);
        self.position = start;
        while !self.at(Kind::End) {
            let token = self.peek();
            let declares = token.kind == Kind::Let || self.keyword().is_some();
            let is_next_line = token.starts_line && (brackets <= 0 || declares);
            let is_boundary = braces == 0 && (is_next_line || token.kind == Kind::CloseBrace);
            let is_function = token.kind == Kind::Fn && token.starts_line;
            if self.position >= resume && (is_boundary || is_function) {
                return;
            }
            match self.bump().kind {
                Kind::OpenBrace => braces += 1,
                Kind::CloseBrace if braces == 1 => (braces, brackets) = (0, 0),
                Kind::CloseBrace if braces > 1 => braces -= 1,
                Kind::OpenParen | Kind::OpenBracket => brackets += 1,
                Kind::CloseParen | Kind::CloseBracket => brackets -= 1,
                _ => {}
            }
        }
    }

    pub fn unexpected<T>(&mut self, expected: &str) -> Parsed<T> {
        let token = self.peek();
        let text = self.text(token);
        let found = match token.kind {
            Kind::End => "the end of the file".to_owned(),
            Kind::Str => "a string".to_owned(),
            _ if text.is_ascii() && !text.contains(char::is_control) => format!("`{text:.24}`"),
            _ => format!("`{}`", text.chars().take(24).collect::<String>().escape_debug()),
        };
        let error = Diagnostic::new(format!("expected {expected}, found {found}"));
        let hint = match token.kind {
            Kind::Invalid if text.starts_with(['"', '\'']) => {
                Some("a string is written \"like this\", on one line")
            }
            Kind::Invalid if text == "^" => Some("a power is written `**`"),
            Kind::Invalid if text.starts_with(['&', '|', '!']) => {
                Some("logic is written `and`, `or` and `not`")
            }
            Kind::SlashSlash if token.starts_line => Some("a comment starts with `#`"),
            Kind::Plus | Kind::Star | Kind::Slash | Kind::At if token.starts_line => {
                Some("to continue an expression, end the line before with the operator")
            }
            Kind::Assign if self.in_brackets => Some("an argument is named as in `over: embed`"),
            Kind::Assign if !expected.contains(':') => {
                Some("a value is named as in `let x = ...`, and compared with `==`")
            }
            Kind::Dot => Some("a number has digits on both sides of its point, as in `0.5`"),
            _ if token.starts_line && self.in_brackets => Some("is a bracket still open?"),
            _ => None,
        };
        self.fail(Diagnostic { hint: hint.map(str::to_owned), ..error.label(token.span, "") })
    }

    pub fn fail<T>(&mut self, error: Diagnostic) -> Parsed<T> {
        let is_repeat =
            self.errors.last().is_some_and(|last| last.labels[0].0 == error.labels[0].0);
        if !is_repeat && self.errors.len() < limits::ERRORS {
            self.errors.push(error);
        }
        Err(Failed)
    }
}
