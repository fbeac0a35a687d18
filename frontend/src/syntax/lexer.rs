//! Tokens. Most of the language's words are plain names here: the parser knows them by context.

use logos::Logos;
use palmc_ir::{FileId, Span};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    pub starts_line: bool,
}

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\f]+")]
#[logos(skip(r"#[^\r\n]*", allow_greedy = true))]
#[rustfmt::skip]
pub enum Kind {
    #[regex(r"[\r\n]")] Newline,
    #[regex(r"[A-Za-z_][A-Za-z0-9_]*")] Name,
    #[regex(r"[0-9][0-9_]*")] Int,
    #[regex(r"[0-9][0-9_]*(\.[0-9][0-9_]*([eE][+-]?[0-9]+)?|[eE][+-]?[0-9]+)")] Real,
    #[regex(r#""[^"\r\n]*""#)] Str,

    #[token("fn")] Fn,
    #[token("let")] Let,
    #[token("if")] If,
    #[token("else")] Else,
    #[token("and")] And,
    #[token("or")] Or,
    #[token("not")] Not,
    #[token("true")] True,
    #[token("false")] False,
    #[token("none")] None,

    #[token("(")] OpenParen,
    #[token(")")] CloseParen,
    #[token("[")] OpenBracket,
    #[token("]")] CloseBracket,
    #[token("{")] OpenBrace,
    #[token("}")] CloseBrace,
    #[token(",")] Comma,
    #[token(":")] Colon,
    #[token(";")] Semicolon,
    #[token(".")] Dot,
    #[token("->")] Arrow,
    #[token("=")] Assign,
    #[token("+")] Plus,
    #[token("-")] Minus,
    #[token("*")] Star,
    #[token("**")] StarStar,
    #[token("/")] Slash,
    #[token("//")] SlashSlash,
    #[token("%")] Percent,
    #[token("@")] At,
    #[token("==")] Equal,
    #[token("!=")] NotEqual,
    #[token("<")] Less,
    #[token("<=")] LessEqual,
    #[token(">")] Greater,
    #[token(">=")] GreaterEqual,

    /// Text that is no token.
    Invalid,
    End,
}

/// The tokens of a file, without newlines, and then [`Kind::End`].
pub fn tokens(file: FileId, text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut starts_line = true;
    for (kind, range) in Kind::lexer(text).spanned() {
        let kind = kind.unwrap_or(Kind::Invalid);
        if kind != Kind::Newline {
            let span = Span { file, start: range.start as u32, end: range.end as u32 };
            tokens.push(Token { kind, span, starts_line });
        }
        starts_line = kind == Kind::Newline;
    }
    let end = tokens.last().map_or(0, |token| token.span.end);
    tokens.push(Token { kind: Kind::End, span: Span { file, start: end, end }, starts_line: true });
    tokens
}
