//! What a run says about itself.

use std::fmt;
use std::ops::Range;

use serde::{Serialize, Serializer};

use crate::evaluate::Evaluation;
use crate::health::Diagnosis;
use crate::recipe::Differences;

/// A line of `metrics.jsonl`.
#[derive(Clone, Debug, Serialize)]
pub struct StepRecord {
    pub step: u64,
    pub loss: f32,
    /// Absent too if the model has a metric of this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cross_entropy: Option<f32>,
    pub grad_norm: f32,
    /// Since the step before ended, without any evaluation.
    pub seconds: f64,
    /// Without padding.
    pub tokens_per_second: f64,
    #[serde(flatten)]
    pub held_out: Option<HeldOutRecord>,
    /// For each layer with experts: its busiest one's rows, over the mean.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub expert_load: Vec<f32>,
    #[serde(flatten, serialize_with = "model_metrics")]
    pub metrics: Vec<(String, f32)>,
}

/// Of the weights after the step.
#[derive(Clone, Debug, Serialize)]
pub struct HeldOutRecord {
    pub eval_loss: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eval_perplexity: Option<f32>,
    #[serde(flatten, serialize_with = "held_out_metrics")]
    pub metrics: Vec<(String, f32)>,
}

/// The line of `metrics.jsonl` for the weights that a run starts from.
#[derive(Serialize)]
pub(crate) struct StartRecord<'a> {
    pub step: u64,
    #[serde(flatten)]
    pub held_out: &'a HeldOutRecord,
}

impl HeldOutRecord {
    pub(crate) fn of(result: &Evaluation) -> Self {
        Self {
            eval_loss: result.loss() as f32,
            eval_perplexity: result.perplexity().map(|it| it as f32),
            metrics: result.metrics().map(|(name, mean)| (name.to_owned(), mean as f32)).collect(),
        }
    }
}

/// A line of `events.jsonl`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// `seconds` is for reading the checkpoint onto the devices.
    Resumed {
        step: u64,
        checkpoint: String,
        seconds: f64,
    },
    DataChanged {
        step: u64,
        differences: Differences,
    },
    SettingsChanged {
        step: u64,
        differences: Differences,
    },
    /// From this step on.
    ZeroRate {
        step: u64,
    },
    Damaged {
        step: u64,
        process: u32,
        cause: String,
    },
    RolledBack {
        step: u64,
        spike: u64,
        cause: String,
        skipped_rows: Range<u64>,
    },
    /// The devices waited for `paused` of its `seconds`.
    Saved {
        step: u64,
        seconds: f64,
        paused: f64,
    },
    SlowSave {
        step: u64,
    },
    SaveFailed {
        step: u64,
        process: u32,
        cause: String,
    },
    RemovalFailed {
        step: u64,
        cause: String,
    },
    Fault {
        step: u64,
        #[serde(flatten)]
        diagnosis: Diagnosis,
    },
    /// A supervisor tries the host again after `seconds`.
    LeftOut {
        step: u64,
        host: String,
        seconds: f64,
    },
    Readmitted {
        step: u64,
        host: String,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Resumed { step, checkpoint, .. } => {
                write!(f, "Resuming after step {step}, from {checkpoint}")
            }
            Self::DataChanged { differences, .. } => {
                write!(
                    f,
                    "warning: the data is not what the checkpoint was trained on{differences}"
                )
            }
            Self::SettingsChanged { differences, .. } => {
                write!(f, "Changed since the checkpoint:{differences}")
            }
            Self::ZeroRate { step } => write!(
                f,
                "warning: from step {step} the learning rate is 0, so no weight changes; a schedule \
                 spans the whole run if it is given `last_step`"
            ),
            Self::Damaged { step, cause, .. } => {
                write!(f, "warning: passing over the checkpoint of step {step}: {cause}")
            }
            Self::RolledBack { step, cause, skipped_rows: Range { start, end }, .. } => write!(
                f,
                "warning: {cause}; going back to step {step}, and skipping rows {start} to {} of \
                 the data",
                end - 1
            ),
            Self::Saved { step, seconds, .. } => write!(f, "Saved step {step} in {seconds:.1} s"),
            Self::SlowSave { step } => write!(f, "Waiting for step {step} to be saved"),
            Self::SaveFailed { step, cause, .. } => {
                write!(f, "warning: step {step} was not saved: {cause}")
            }
            Self::RemovalFailed { cause, .. } => {
                write!(f, "warning: old checkpoints remain: {cause}")
            }
            Self::Fault { diagnosis, .. } => write!(f, "Fault: {}", diagnosis.with_evidence()),
            Self::LeftOut { host, seconds, .. } => write!(f, "Leaving {host} out for {seconds} s"),
            Self::Readmitted { host, .. } => write!(f, "Trying {host} again"),
        }
    }
}

/// A metric that has the name of one of the record's own keys is written as `model.NAME`.
fn model_metrics<S: Serializer>(metrics: &[(String, f32)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(metrics.iter().map(|(name, value)| match name.as_str() {
        "step" | "seconds" | "tokens_per_second" | "eval_loss" | "eval_perplexity" => {
            (format!("model.{name}"), value)
        }
        _ => (name.clone(), value),
    }))
}

/// Each is `eval_NAME`, or `eval.NAME` where the first is taken.
fn held_out_metrics<S: Serializer>(metrics: &[(String, f32)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(metrics.iter().map(|(name, value)| {
        let key = format!("eval_{name}");
        let is_taken = name == "perplexity" || metrics.iter().any(|(other, _)| *other == key);
        (if is_taken { format!("eval.{name}") } else { key }, value)
    }))
}
