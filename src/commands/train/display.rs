//! What `palmc train` says while it runs.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use palmc_runtime::run::{Event, StepRecord};
use palmc_runtime::train::Observer;

use crate::commands::note;
use crate::phase;
use crate::report::grouped;

/// How often progress is printed where there is no terminal to draw on.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Process 0's.
pub struct Display {
    /// Until the first step, it is that of a phase.
    bar: ProgressBar,
    steps: u64,
    last_log: Option<Instant>,
}

/// The other processes say only what process 0 cannot know.
pub struct OwnFaults(pub u32);

impl Display {
    pub fn new(steps: u64) -> Self {
        Self { bar: phase::begin("Claiming the checkpoints' location"), steps, last_log: None }
    }

    fn show_steps(&mut self, step: u64) {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {eta} left");
        self.bar.finish_and_clear();
        self.bar = ProgressBar::new(self.steps)
            .with_style(style.expect("the template is valid"))
            .with_position(step);
        self.bar.reset_eta();
    }

    fn log(&mut self, line: &str) {
        self.bar.suspend(|| note(line));
        self.last_log = Some(Instant::now());
    }
}

impl Observer for Display {
    fn step(&mut self, record: &StepRecord) {
        super::WAITS.store(true, Ordering::Relaxed);
        let StepRecord { step, loss, tokens_per_second, .. } = *record;
        if self.bar.length().is_none() {
            self.show_steps(step);
        }
        let mut figures = format!("loss {loss:.4}  {} tokens/s", grouped(tokens_per_second as u64));
        if let Some(load) = record.expert_load.iter().copied().reduce(f32::max) {
            figures += &format!("  expert load {load:.2}");
        }
        let is_due =
            step == self.steps || self.last_log.is_none_or(|it| it.elapsed() >= LOG_INTERVAL);
        if let Some(held_out) = record.held_out {
            self.log(&format!(
                "step {step}/{}  {figures}  held out {:.4}",
                self.steps, held_out.eval_loss
            ));
        } else if self.bar.is_hidden() && is_due {
            self.log(&format!("step {step}/{}  {figures}", self.steps));
        }
        self.bar.set_message(figures);
        self.bar.set_position(step);
    }

    fn event(&mut self, event: &Event) {
        if let Event::RolledBack { step, .. } = *event {
            self.bar.set_position(step);
            self.bar.reset_eta();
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
