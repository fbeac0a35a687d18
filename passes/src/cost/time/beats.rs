//! When each stage of a pipeline works, once the time of each of its segments is known.

use std::ops::Range;

use super::Timeline;
use crate::stages::{Direction, Pipeline, Schedule, Task};

/// One task on one stage.
#[derive(Clone, Debug)]
pub struct Beat {
    pub stage: u64,
    pub direction: Direction,
    pub task: Task<u64>,
    pub seconds: Range<f64>,
}

pub struct Beats {
    schedule: Schedule,
    /// Of each stretch, forward and backward.
    seconds: [Vec<f64>; 2],
}

impl Beats {
    pub fn of(Pipeline { schedule, segments, .. }: &Pipeline, timelines: &[Timeline]) -> Self {
        let mut seconds = [(); 2].map(|()| vec![0.0; schedule.all_stretches() as usize]);
        for (dim, direction, counts) in segments {
            let turn =
                timelines.iter().find(|it| it.dim == Some(*dim)).map_or(0.0, |it| it.seconds);
            let stretches = seconds[*direction as usize].iter_mut().zip(counts);
            stretches.for_each(|(seconds, &count)| *seconds += count as f64 * turn);
        }
        Self { schedule: *schedule, seconds }
    }

    /// Visits every beat, and gives the end of the last. A stage starts a task once both its
    /// neighbours have finished their last in that direction, since a shift needs both of its ends.
    pub fn play(&self, mut visit: impl FnMut(Beat)) -> f64 {
        let stages = self.schedule.stages as usize;
        let (mut free, mut ends) = (vec![0.0_f64; stages], [(); 2].map(|()| vec![0.0; stages]));
        for tick in 0..self.schedule.ticks(Direction::Backward) {
            for direction in [Direction::Forward, Direction::Backward] {
                let ends = &mut ends[direction as usize];
                for (stage, free) in free.iter_mut().enumerate() {
                    let [before, after] = [stages - 1, 1].map(|by| ends[(stage + by) % stages]);
                    *free = free.max(before).max(after);
                    let stage = stage as u64;
                    let Some(task) = self.schedule.task(stage, tick, direction) else { continue };
                    let seconds =
                        *free..*free + self.seconds[direction as usize][task.stretch as usize];
                    *free = seconds.end;
                    visit(Beat { stage, direction, task, seconds });
                }
                ends.clone_from(&free);
            }
        }
        free.into_iter().fold(0.0, f64::max)
    }

    pub fn mean_idle_seconds(&self) -> f64 {
        let Schedule { stages, microbatches, .. } = self.schedule;
        let busy = self.seconds.iter().flatten().sum::<f64>() * microbatches as f64 / stages as f64;
        (self.play(drop) - busy).max(0.0)
    }
}
