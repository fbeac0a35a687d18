//! Runs compiled programs through PJRT. It knows a model only by its manifest.
//!
//! This crate is internal to palmc and may change in any release.

pub mod aot;
pub mod backend;
mod buffers;
pub mod checkpoint;
mod collectives;
pub mod directory;
mod error;
pub mod evaluate;
mod exchange;
mod files;
pub mod generate;
pub mod health;
mod host;
pub mod kernels;
pub mod launch;
pub mod pjrt;
mod predictor;
mod program;
mod progress;
pub mod recipe;
mod region;
mod rendezvous;
pub mod run;
pub mod sample;
pub mod session;
mod single_op;
mod spikes;
mod stages;
pub mod train;
pub mod validate;
mod versioned;
mod view;
pub mod weights;

pub use backend::Backend;
pub use buffers::Buffers;
pub use collectives::exit_at_once;
pub use error::Error;
pub use exchange::Exchange;
pub use host::{HostTensor, Mismatch, Tensors, size_text};
pub use palmc_data::Batch;
pub use predictor::{Prediction, Predictor};
pub use program::Feed;
pub use session::{Session, StepOutput};

/// The batches that a program takes.
pub fn batch_shape(manifest: &palmc_ir::manifest::Manifest) -> palmc_data::Shape {
    palmc_data::Shape { rows: manifest.batch, seq: manifest.seq, vocab: manifest.vocab }
}
