//! Finding the host, device or link that holds a job up.
//!
//! Training is the same on every process, so one that differs is faulty (C4, arXiv 2406.04594).
//! Each process keeps a record of itself in the run directory, and a diagnosis compares them.

mod diagnosis;
mod goodput;
mod job;
mod monitor;
mod pace;
mod probes;
mod record;
mod watchdog;

pub use diagnosis::{Diagnosis, Fault};
pub use goodput::Goodput;
pub use job::{FOLDER, Job};
pub(crate) use monitor::Monitor;
pub(crate) use probes::Probes;
pub(crate) use record::Probe;
pub use record::{Messages, Phase, Record};
pub use watchdog::Watchdog;
