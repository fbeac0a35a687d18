//! Runs compiled programs through PJRT. It knows a model only by its manifest.
//!
//! This crate is internal to palmc and may change in any release.

pub mod aot;
pub mod backend;
mod buffers;
pub mod directory;
mod error;
pub mod evaluate;
pub mod generate;
mod host;
pub mod kernels;
pub mod pjrt;
mod predictor;
mod program;
pub mod run;
pub mod sample;
pub mod session;
mod tensorboard;
pub mod train;
pub mod validate;
mod view;
pub mod weights;

pub use backend::Backend;
pub use buffers::Buffers;
pub use error::Error;
pub use host::{HostTensor, Mismatch, Tensors, size_text};
pub use palmc_data::Batch;
pub use predictor::{Prediction, Predictor};
pub use program::Feed;
pub use session::{Session, StepOutput};

/// The batches that a program takes.
pub fn batch_shape(manifest: &palmc_ir::manifest::Manifest) -> palmc_data::Shape {
    palmc_data::Shape { rows: manifest.batch, seq: manifest.seq, vocab: manifest.vocab }
}
