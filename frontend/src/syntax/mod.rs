//! From text to a tree. The parser recovers from errors, and returns the tree beside them.

pub mod ast;
mod expressions;
mod items;
mod lexer;
mod parser;
mod statements;

use palmc_ir::{Diagnostic, FileId};

use self::lexer::Kind;
use self::parser::Parser;

pub fn parse_file(file: FileId, text: &str) -> (ast::File, Vec<Diagnostic>) {
    let mut parser = Parser::new(file, text);
    (parser.file(), parser.errors)
}

/// Parses text that holds one expression and nothing else.
pub fn parse_expression(file: FileId, text: &str) -> Result<ast::Expr, Vec<Diagnostic>> {
    let mut parser = Parser::new(file, text);
    let parsed = parser.expression().and_then(|expr| {
        parser.expect(Kind::End, "the end of the value")?;
        Ok(expr)
    });
    match parsed {
        Ok(expr) if parser.errors.is_empty() => Ok(expr),
        _ => Err(parser.errors),
    }
}
