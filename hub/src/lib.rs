//! Models from and to Hugging Face's format.
//!
//! This crate is internal to palmc and may change in any release.

mod companions;

pub use companions::companions;
