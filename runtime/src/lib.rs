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
mod on_host;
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
pub use on_host::HostFunction;
pub use palmc_data::Batch;
pub use predictor::{Prediction, Predictor};
pub use program::Feed;
pub use session::{Session, StepOutput};

/// The batches that a program takes.
pub fn batch_shape(manifest: &palmc_ir::manifest::Manifest) -> palmc_data::Shape {
    palmc_data::Shape { rows: manifest.batch, seq: manifest.seq, vocab: manifest.vocab }
}

/// What a program takes from each record.
pub fn wanted(records: &palmc_ir::Records) -> palmc_data::Wanted {
    let field = |it: &palmc_ir::Field| palmc_data::Field {
        name: it.name.clone(),
        is_real: it.dtype.is_float(),
        below: it.below,
        is_unread: false,
    };
    let fields = records.fields.iter().map(field).collect();
    palmc_data::Wanted { answers: records.answers.clone(), fields, ..Default::default() }
}
