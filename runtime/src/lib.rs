//! Runs compiled programs through PJRT. It knows a model only by its manifest.
//!
//! This crate is internal to palmc and may change in any release.

pub mod backend;
pub mod pjrt;
