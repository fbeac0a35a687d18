//! The language, as its users see it: source in, a program or errors out.

mod examples;
mod support;
