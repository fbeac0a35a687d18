//! A small binding to PJRT, the C interface of XLA's backends. All of palmc's `unsafe` is here.

#![allow(unsafe_code)]

mod allocator;
mod buffer;
mod client;
pub mod cuda;
mod executable;
mod options;
mod plugin;
mod sys;
mod topology;

use std::path::PathBuf;

pub use buffer::{DeviceBuffer, Download};
pub use client::{Client, Device};
pub use executable::{Executable, MemoryStats};
pub use options::Setting;
pub use plugin::Plugin;
pub use topology::Topology;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot load the backend {}: {reason}", path.display())]
    Load { path: PathBuf, reason: String },
    #[error(
        "out of device memory: {0}\nUse more devices, a smaller batch, `--microbatches` or \
         `--remat full`. `palmc compile --aot` reports what a plan needs."
    )]
    OutOfMemory(String),
    #[error("the backend failed: {0}")]
    Backend(String),
    #[error("the program needs {needed} devices, and the backend has {available}")]
    TooFewDevices { needed: usize, available: usize },
    #[error("wrong use of the backend: {0}")]
    Misuse(&'static str),
}

pub type Result<T> = std::result::Result<T, Error>;
