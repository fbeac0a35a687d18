//! What a process says of itself. Only `began` and `time` depend on the host's clock.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const FORMAT: u64 = 1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub format: u64,
    pub rank: u32,
    pub processes: u32,
    pub host: String,
    pub pid: u32,
    /// How many it has.
    pub devices: u64,
    pub is_cpu: bool,
    /// In Unix seconds.
    pub began: f64,
    pub time: f64,
    /// How often the record has been written.
    pub beats: u64,
    pub phase: Phase,
    /// Whether it is waiting for the words of the others.
    pub is_exchanging: bool,
    /// How many phases it has entered, and exchanges begun and ended. All pass the same ones.
    #[serde(default)]
    pub marks: u64,
    /// How long it has been awake and got no further.
    pub quiet: f64,
    /// The last that is done.
    pub step: u64,
    pub resumed_after: u64,
    /// How many steps this job has taken.
    pub taken: u64,
    /// Of the phases that are over.
    pub seconds: BTreeMap<Phase, f64>,
    pub pace: Option<Timing>,
    /// By the other process's rank, where palmc carries the collectives itself.
    pub messages: Vec<Messages>,
    /// Whether a device is waiting for one of those.
    #[serde(default)]
    pub awaits_message: bool,
    pub first_probe: Option<Probe>,
    pub probe: Option<Probe>,
    /// How many probes have shown a fault. Only process 0 counts them.
    pub alarms: u64,
    pub was_signalled: bool,
    /// The first of its neighbours that it saw die.
    pub saw_die: Vec<u32>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Compiling, and loading a checkpoint.
    #[default]
    Starting,
    Reading,
    Computing,
    Logging,
    Evaluating,
    /// Another thread writes. This one copies the state, or polls until the save before is done.
    Saving,
    RollingBack,
    Probing,
    /// Writing the weights, after the last step.
    Finishing,
}

/// Medians over the latest steps.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Timing {
    pub step_seconds: f64,
    /// The part in which the process read data and wrote logs, and so waited for no other.
    pub host_seconds: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Messages {
    pub sent: u64,
    pub received: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Probe {
    /// From 0. Only probes of one number can be compared.
    pub number: u64,
    pub matmul_seconds: f64,
    /// For each of the process's devices, the most elements that one of its products has had wrong.
    pub wrong: Vec<u64>,
    pub bytes: u64,
    /// How long so many bytes took to arrive, by their sender's rank.
    pub delays: BTreeMap<u32, f64>,
    pub pace: Option<Timing>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished,
    Failed(String),
    Stalled(Stall),
}

/// What a process saw when it looked at all records twice, `watched` seconds apart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stall {
    pub watched: f64,
    /// Those whose record did not change.
    pub silent: Vec<u32>,
    /// Those of them that no longer held their lock.
    pub dead: Vec<u32>,
    pub undelivered: Vec<Undelivered>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Undelivered {
    pub from: u32,
    pub to: u32,
    pub messages: u64,
}

impl Phase {
    pub fn is_part_of_a_step(self) -> bool {
        self == Self::Computing || self.is_on_the_host()
    }

    pub fn is_on_the_host(self) -> bool {
        matches!(self, Self::Reading | Self::Logging)
    }

    /// Whether nothing tells how long it should take.
    pub fn is_open_ended(self) -> bool {
        matches!(self, Self::Starting | Self::RollingBack | Self::Finishing)
    }

    pub fn doing(self) -> &'static str {
        match self {
            Self::Starting => "starting",
            Self::Reading => "reading data",
            Self::Computing => "computing",
            Self::Logging => "writing logs",
            Self::Evaluating => "evaluating",
            Self::Saving => "saving",
            Self::RollingBack => "rolling back",
            Self::Probing => "probing",
            Self::Finishing => "writing the weights",
        }
    }
}

impl Probe {
    pub(crate) fn is_wrong(&self) -> bool {
        self.wrong.iter().any(|&count| count > 0)
    }

    /// The shorter of each two times.
    pub(crate) fn with_earlier(mut self, earlier: &Self) -> Self {
        self.matmul_seconds = self.matmul_seconds.min(earlier.matmul_seconds);
        self.delays.values_mut().zip(earlier.delays.values()).for_each(|(a, b)| *a = a.min(*b));
        self
    }
}

impl Record {
    /// A first step also opens the backend's connections.
    pub(super) fn may_take_long(&self) -> bool {
        let is_first = self.taken == 0 && !self.phase.is_on_the_host();
        !self.is_exchanging && (self.phase.is_open_ended() || is_first)
    }
}
