//! A pipeline's schedule, as a lane for each stage.

use palmc_passes::stages::Direction;
use palmc_passes::time::{Beat, Beats};
use palmc_passes::{Time, Unit};
use serde::Serialize;

/// Of all lanes together. Beyond that, the middle of each is drawn as one.
const MOST_MARKS: u64 = 2048;

#[derive(Serialize)]
pub struct Chart {
    seconds: f64,
    /// The share of that in which the mean stage waits, and what it would be with equal stretches.
    idle: f64,
    least_idle: f64,
    stretches: u64,
    lanes: Vec<Vec<Mark>>,
}

#[derive(Serialize)]
struct Mark {
    /// Shares of the pipeline's time.
    start: f64,
    end: f64,
    class: &'static str,
    microbatch: u64,
    stretch: u64,
    /// How many tasks it stands for.
    tasks: u64,
}

pub fn draw(unit: &Unit, time: &Time) -> Option<Chart> {
    let pipeline = unit.notes.pipelines.last()?;
    let (beats, schedule) = (Beats::of(pipeline, &time.timelines), pipeline.schedule);
    let seconds = beats.play(drop);
    let (tasks, at_each_end) =
        (2 * schedule.microbatches * schedule.stretches, MOST_MARKS.div_ceil(2 * schedule.stages));
    let mut lanes: Vec<(u64, Vec<Mark>)> = (0..schedule.stages).map(|_| (0, Vec::new())).collect();
    beats.play(|Beat { stage, direction, task, seconds: span }| {
        let ((done, marks), end) = (&mut lanes[stage as usize], span.end / seconds);
        match marks.last_mut() {
            Some(last) if at_each_end < *done && *done + at_each_end < tasks => {
                (last.end, last.class, last.tasks) = (end, "steady", last.tasks + 1);
            }
            _ => marks.push(Mark {
                start: span.start / seconds,
                end,
                class: if direction == Direction::Forward { "forward" } else { "backward" },
                microbatch: task.microbatch,
                stretch: task.stretch,
                tasks: 1,
            }),
        }
        *done += 1;
    });
    Some(Chart {
        seconds,
        idle: beats.mean_idle_seconds() / seconds,
        least_idle: schedule.idle_share(),
        stretches: schedule.stretches,
        lanes: lanes.into_iter().map(|(_, marks)| marks).collect(),
    })
}
