//! Which microbatch each stage works on, tick by tick.
//!
//! Microbatches enter in groups of one for each stage, and a group goes round the stages once for each
//! stretch that they hold. It turns back as soon as it has passed the last. With 2 stages of 1 stretch:
//!
//! ```text
//! tick       0    1      2      3      4      5
//! stage 0    F0   F1     F2 B0  F3 B1  B2     B3
//! stage 1         F0 B0  F1 B1  F2 B2  F3 B3
//! ```

use palmc_ir::{Builder, Comparison, DType, Func, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub stages: u64,
    /// On each stage.
    pub stretches: u64,
    /// With several stretches, a multiple of the stages.
    pub microbatches: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// As numbers, or as the values that hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task<T> {
    pub microbatch: T,
    /// Among those of all stages.
    pub stretch: T,
}

impl Schedule {
    /// Of all stages together, in one direction. The cost model plays each.
    pub const MOST_TASKS: u64 = 1 << 22;

    pub fn all_tasks(self) -> u64 {
        self.tasks().saturating_mul(self.stages)
    }

    pub fn all_stretches(self) -> u64 {
        self.stages * self.stretches
    }

    /// How many each stage has, in each direction.
    fn tasks(self) -> u64 {
        self.microbatches.saturating_mul(self.stretches)
    }

    /// Until the work in this direction is done.
    pub fn ticks(self, direction: Direction) -> u64 {
        self.first_tick(direction) + self.tasks() + self.stages - 1
    }

    fn first_tick(self, direction: Direction) -> u64 {
        if direction == Direction::Forward { 0 } else { self.all_stretches() - 1 }
    }

    /// The share of its time that a stage waits, if all stretches take equally long.
    pub fn idle_share(self) -> f64 {
        (self.stages - 1) as f64 / (self.tasks() as f64 + (self.stages - 1) as f64)
    }

    /// The most microbatches that have passed a stretch and not yet come back through it.
    pub fn in_flight(self, stretch: u64) -> u64 {
        let all = self.all_stretches();
        let ticks = 2 * (all - 1 - stretch) + 1;
        (ticks / all * self.stages + (ticks % all).min(self.stages)).min(self.microbatches)
    }

    /// The backward pass is the forward pass with the stages and the stretches in reverse.
    pub fn task(self, stage: u64, tick: u64, direction: Direction) -> Option<Task<u64>> {
        let (stages, all) = (self.stages, self.all_stretches());
        let mirrored =
            |at: u64, count: u64| if direction == Direction::Forward { at } else { count - 1 - at };
        let place = mirrored(stage, stages);
        let done = tick.checked_sub(self.first_tick(direction) + place)?;
        (done < self.tasks()).then(|| Task {
            microbatch: done / all * stages + done % stages,
            stretch: mirrored(done % all / stages * stages + place, all),
        })
    }

    /// [`Self::task`] on the device, with whether there is one. If not, its numbers are still in range.
    pub fn write_task(
        self,
        builder: &mut Builder,
        [stage, tick]: [Value; 2],
        direction: Direction,
    ) -> (Task<Value>, Value) {
        let [stages, all, first_tick, zero, last] =
            [self.stages, self.all_stretches(), self.first_tick(direction), 0, self.tasks() - 1]
                .map(|it| builder.constant(it as f64, DType::I32));
        let mirrored = |builder: &mut Builder, at: Value, count: u64| {
            let last = builder.constant((count - 1) as f64, DType::I32);
            if direction == Direction::Forward { at } else { builder.map(Func::Sub, [last, at]) }
        };
        let place = mirrored(builder, stage, self.stages);
        let start = builder.map(Func::Add, [first_tick, place]);
        let since_start = builder.map(Func::Sub, [tick, start]);
        let not_negative = builder.map(Func::Max, [since_start, zero]);
        let done = builder.map(Func::Min, [not_negative, last]);
        let is_busy = builder.map(Func::Compare(Comparison::Eq), [done, since_start]);

        let groups = builder.map(Func::Div, [done, all]);
        let earlier = builder.map(Func::Mul, [groups, stages]);
        let member = builder.map(Func::Rem, [done, stages]);
        let in_group = builder.map(Func::Rem, [done, all]);
        let passed = builder.map(Func::Sub, [in_group, member]);
        let along = builder.map(Func::Add, [passed, place]);
        let microbatch = builder.map(Func::Add, [earlier, member]);
        (Task { microbatch, stretch: mirrored(builder, along, self.all_stretches()) }, is_busy)
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;

    fn schedules() -> impl Iterator<Item = Schedule> {
        let all = iproduct!(2..5, 1..4, 1..13).map(|(stages, stretches, microbatches)| Schedule {
            stages,
            stretches,
            microbatches,
        });
        all.filter(|it| it.stretches == 1 || it.microbatches.is_multiple_of(it.stages))
    }

    fn tick_of(schedule: Schedule, task: Task<u64>, direction: Direction) -> u64 {
        let does_it = |&tick: &u64| {
            schedule.task(task.stretch % schedule.stages, tick, direction) == Some(task)
        };
        (0..schedule.ticks(direction)).filter(does_it).exactly_one().expect("it runs once")
    }

    #[test]
    fn a_microbatch_moves_on_by_one_stretch_in_each_tick() {
        for schedule in schedules() {
            for microbatch in 0..schedule.microbatches {
                let ticks = |direction| {
                    (0..schedule.all_stretches()).map(move |stretch| {
                        tick_of(schedule, Task { microbatch, stretch }, direction)
                    })
                };
                assert!(ticks(Direction::Forward).tuple_windows().all(|(a, b)| b == a + 1));
                assert!(ticks(Direction::Backward).tuple_windows().all(|(a, b)| a == b + 1));
                assert_eq!(
                    ticks(Direction::Forward).next_back(),
                    ticks(Direction::Backward).next_back()
                );
            }
        }
    }

    #[test]
    fn a_microbatch_is_back_before_another_takes_its_place() {
        for schedule in schedules() {
            for (stretch, microbatch) in
                iproduct!(0..schedule.all_stretches(), 0..schedule.microbatches)
            {
                let next = Task { microbatch: microbatch + schedule.in_flight(stretch), stretch };
                let back = tick_of(schedule, Task { microbatch, stretch }, Direction::Backward);
                assert!(
                    next.microbatch >= schedule.microbatches
                        || back < tick_of(schedule, next, Direction::Forward)
                );
                assert!(schedule.in_flight(stretch) <= 2 * schedule.stages);
            }
        }
    }
}
