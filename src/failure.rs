//! Why a command failed.

use palmc_ir::Diagnostic;

#[derive(Debug)]
pub struct Failure(pub Vec<Diagnostic>);

impl Failure {
    pub fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Diagnostic::new(message).hint(hint).into()
    }

    /// For an error whose text is the whole message.
    pub fn of(error: impl std::error::Error) -> Self {
        Diagnostic::new(error.to_string()).into()
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}
