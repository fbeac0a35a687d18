//! Runs compiled programs through PJRT. It knows a model only by its manifest.
//!
//! This crate is internal to palmc and may change in any release.

pub mod aot;
pub mod backend;
mod batch;
pub mod data;
pub mod directory;
mod host;
pub mod pjrt;
pub mod session;
pub mod train;
pub mod validate;
mod view;
pub mod weights;

pub use backend::Backend;
pub use batch::Batch;
pub use host::{HostTensor, Mismatch, Tensors, size_text};
pub use session::{Session, StepOutput};
