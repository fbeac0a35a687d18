//! Devices that are lost or slow, and the way that a job goes on without them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::str::FromStr;

use crate::Settings;
use crate::hardware::Cluster;

/// Devices have their numbers in the whole cluster.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage {
    pub lost: BTreeSet<u64>,
    /// The share of its speed that each has left.
    pub slow: BTreeMap<u64, f64>,
    /// `None` leaves the choice to palmc.
    pub method: Option<Method>,
}

impl Damage {
    pub fn is_none(&self) -> bool {
        self.lost.is_empty() && self.slow.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Damaged replicas stand idle.
    Drop,
    /// One new mesh takes the devices that are left.
    Uniform,
    /// Damaged replicas go on at their own tensor degree, with fewer rows.
    Nonuniform,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Drop, Self::Uniform, Self::Nonuniform];

    pub fn name(self) -> &'static str {
        match self {
            Self::Drop => "drop",
            Self::Uniform => "uniform",
            Self::Nonuniform => "nonuniform",
        }
    }
}

impl FromStr for Method {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| "expected `nonuniform`, `drop` or `uniform`".to_owned())
    }
}

/// A plan for a damaged cluster.
#[derive(Clone, Debug, PartialEq)]
pub struct Recovery {
    pub method: Method,
    /// As it is when whole.
    pub cluster: Cluster,
    pub slices: u64,
    pub lost: Vec<u64>,
    /// The first leads: it holds the weights and the optimizer's state. Never empty.
    pub cohorts: Vec<Cohort>,
    /// `None` if all the lead's replicas take as many rows.
    pub partners: Option<Partners>,
    /// Predicted for a step, and for the sending between cohorts.
    pub seconds: f64,
    pub exchange_seconds: f64,
}

/// Replicas that run one program.
#[derive(Clone, Debug, PartialEq)]
pub struct Cohort {
    /// With everything pinned, for a cluster of just these devices.
    pub settings: Settings,
    /// The cluster's number for each device of its mesh.
    pub devices: Vec<u64>,
    /// Its share of each batch.
    pub rows: Range<u64>,
    /// Predicted, for its own work.
    pub seconds: f64,
    pub peak_bytes: u64,
}

/// The lead's first replicas, which alone exchange with the followers. They take fewer rows than its
/// others, which thus compute during the transfers.
#[derive(Clone, Debug, PartialEq)]
pub struct Partners {
    pub replicas: u64,
    /// So many of the lead's, from the first on.
    pub rows: u64,
    /// The lead's, but for the microbatches and what is kept.
    pub settings: Settings,
    /// Predicted, without the transfers.
    pub seconds: f64,
}

impl Recovery {
    /// Predicted, for the fullest device.
    pub fn peak_bytes(&self) -> u64 {
        self.cohorts.iter().map(|cohort| cohort.peak_bytes).max().unwrap_or(0)
    }

    /// The devices that are not lost: each cohort's in turn, and then those that stand idle.
    pub fn devices(&self) -> Vec<u64> {
        let mut devices: Vec<u64> = self.cohorts.iter().flat_map(|it| it.devices.clone()).collect();
        let placed: BTreeSet<u64> = devices.iter().chain(&self.lost).copied().collect();
        devices.extend((0..self.cluster.devices() * self.slices).filter(|it| !placed.contains(it)));
        devices
    }
}
