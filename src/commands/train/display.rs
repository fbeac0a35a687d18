//! What `palmc train` says while it runs.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use palmc_runtime::run::{Event, HeldOutRecord, StepRecord};
use palmc_runtime::train::Observer;

use crate::commands::note;
use crate::phase;
use crate::report::grouped;

/// How often progress is printed where there is no terminal to draw on.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// The time left follows about so many of the last steps.
const SMOOTHED_STEPS: u64 = 20;
/// What the library's optimizers report.
const RATE: &str = "learning_rate";

/// Process 0's.
pub struct Display {
    /// Until the first step, it is that of a phase.
    bar: ProgressBar,
    steps: u64,
    last_log: Option<Instant>,
    /// The recent mean.
    step_seconds: Option<f64>,
    steps_seen: u64,
}

/// The other processes say only what process 0 cannot know.
pub struct OwnFaults(pub u32);

impl Display {
    pub fn new(steps: u64) -> Self {
        Self {
            bar: phase::begin("Claiming the checkpoints' location"),
            steps,
            last_log: None,
            step_seconds: None,
            steps_seen: 0,
        }
    }

    fn show_steps(&mut self, step: u64) {
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len}  {wide_msg}");
        self.bar.finish_and_clear();
        self.bar = ProgressBar::new(self.steps)
            .with_style(style.expect("the template is valid"))
            .with_position(step);
    }

    fn log(&mut self, line: &str) {
        self.bar.suspend(|| note(line));
        self.last_log = Some(Instant::now());
    }
}

fn figures(record: &StepRecord) -> String {
    let mut parts = vec![format!("loss {:.4}", record.loss)];
    parts.extend(
        record
            .cross_entropy
            .filter(|&it| it != record.loss)
            .map(|it| format!("cross-entropy {it:.4}")),
    );
    let (rates, others): (Vec<_>, Vec<_>) =
        record.metrics.iter().partition(|(name, _)| name == RATE);
    parts.extend(rates.iter().map(|(_, rate)| format!("rate {rate:.2e}")));
    parts.push(format!("grad norm {}", short(record.grad_norm)));
    parts.extend(others.iter().map(|(name, value)| format!("{name} {}", short(*value))));
    parts.extend(
        record
            .expert_load
            .iter()
            .copied()
            .reduce(f32::max)
            .map(|it| format!("expert load {it:.2}")),
    );
    parts.push(format!("{} tokens/s", grouped(record.tokens_per_second as u64)));
    parts.join("  ")
}

pub fn held_out(record: &HeldOutRecord) -> String {
    let metrics: String =
        record.metrics.iter().map(|(name, value)| format!(", {name} {}", short(*value))).collect();
    format!("{:.4}{metrics}", record.eval_loss)
}

fn short(value: f32) -> String {
    if value == 0.0 || (0.01..1e4).contains(&value.abs()) {
        format!("{value:.3}")
    } else {
        format!("{value:.2e}")
    }
}

impl Observer for Display {
    fn step(&mut self, record: &StepRecord) {
        super::WAITS.store(true, Ordering::Relaxed);
        let step = record.step;
        if self.bar.length().is_none() {
            self.show_steps(step);
        }
        // The first step includes work that is done once.
        let usual = self.step_seconds.filter(|_| self.steps_seen > 1).unwrap_or(record.seconds);
        let seconds =
            usual + (record.seconds - usual) / self.steps_seen.clamp(1, SMOOTHED_STEPS) as f64;
        (self.step_seconds, self.steps_seen) = (Some(seconds), self.steps_seen + 1);
        let left = Duration::from_secs_f64(seconds * self.steps.saturating_sub(step) as f64);
        let figures = format!("{:#} left  {}", HumanDuration(left), figures(record));
        let is_due =
            step == self.steps || self.last_log.is_none_or(|it| it.elapsed() >= LOG_INTERVAL);
        if let Some(record) = &record.held_out {
            self.log(&format!(
                "step {step}/{}  {figures}  held out {}",
                self.steps,
                held_out(record)
            ));
        } else if self.bar.is_hidden() && is_due {
            self.log(&format!("step {step}/{}  {figures}", self.steps));
        }
        self.bar.set_message(figures);
        self.bar.set_position(step);
    }

    fn start(&mut self, record: &HeldOutRecord) {
        self.bar
            .suspend(|| note(format_args!("step 0/{}  held out {}", self.steps, held_out(record))));
    }

    fn event(&mut self, event: &Event) {
        if let Event::RolledBack { step, .. } = *event {
            self.bar.set_position(step);
        }
        if !matches!(event, Event::Saved { .. }) {
            self.bar.suspend(|| note(event));
        }
    }

    fn delay(&mut self, cause: &str) {
        self.bar.suspend(|| note(cause));
    }

    fn phase(&mut self, name: &'static str) {
        self.bar.set_message(name);
        self.bar.reset_elapsed();
        self.bar.force_draw();
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Observer for OwnFaults {
    fn step(&mut self, _: &StepRecord) {}

    fn event(&mut self, event: &Event) {
        if let Event::SaveFailed { process, .. } | Event::Damaged { process, .. } = *event
            && process == self.0
        {
            note(event);
        }
    }
}
