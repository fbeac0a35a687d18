//! Runs a body's tasks on one device and its links, in the order that hides most, as XLA does.
//!
//! A transfer starts once its operand and its links are ready, and runs beside the kernels. Of the
//! kernels that could run, the one with most transfers still behind it goes first, so work that
//! nothing waits for, such as a weight's gradient, fills the gaps. Pipelined transfers fill the links'
//! idle time.

use itertools::Itertools;
use palmc_ir::hardware::{Chip, Placement, Platform};
use palmc_ir::{AxisKind, Loop, LoopKind};

use super::agenda::{Agenda, Arrival, Item};
use super::links::{MOST_SIDES, Route, route};
use super::tasks::{Body, Task, Timing, Work};
use super::{Activity, Beats, Breakdown, Event, Pattern, Timeline, Way};
use crate::Unit;

/// Seconds for each side of a cluster.
type PerSide = [f64; MOST_SIDES];

pub fn run(unit: &Unit, placement: &Placement, step: &Body) -> (Breakdown, Vec<Timeline>) {
    let chip = unit.plan.cluster.chip;
    let mut scheduler = Scheduler { unit, chip, placement, timelines: Vec::new() };
    let turn = scheduler.body(step, None, 1.0);
    (turn.spent, scheduler.timelines)
}

struct Scheduler<'a> {
    unit: &'a Unit,
    chip: &'a Chip,
    placement: &'a Placement,
    timelines: Vec<Timeline>,
}

/// A transfer, on the links that it has.
#[derive(Clone, Copy)]
struct Sending {
    route: Route,
    way: Way,
    manner: Manner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Beside,
    /// In the turn before or after.
    Pipelined(Timing),
    /// The device does nothing else meanwhile.
    Alone,
}

/// One run of a body.
#[derive(Default)]
struct Turn {
    /// Its total is the time now.
    spent: Breakdown,
    /// When the links are next free, and how long they have been busy.
    free: PerSide,
    busy: PerSide,
    /// How long transfers have drawn on the chip, less the time spent waiting for them.
    hidden: Breakdown,
    /// What pipelined transfers take from the kernels beside them.
    slowing: Breakdown,
    /// The rest of the seconds of those that the backend moves.
    pipelined: Breakdown,
    /// They are laid end to end, apart from other transfers.
    pipelined_free: PerSide,
    pipelined_ways: [Option<Way>; MOST_SIDES],
}

impl Scheduler<'_> {
    /// It runs so many `times` in a step.
    fn body(&mut self, body: &Body, repeat: Option<&Loop>, times: f64) -> Turn {
        let (index, dim) = (self.timelines.len(), repeat.map(|repeat| repeat.dim));
        self.timelines.push(Timeline {
            dim,
            is_layer: repeat
                .is_some_and(|repeat| matches!(repeat.kind, LoopKind::Layers | LoopKind::Stretch)),
            reverse: repeat.is_some_and(|repeat| repeat.reverse),
            times: (times.round() as u64).max(1),
            seconds: 0.0,
            events: Vec::new(),
        });
        let sendings = body.tasks.iter().map(|task| self.sending(task)).collect_vec();
        let (mut turn, mut events) = (Turn::default(), Vec::with_capacity(body.tasks.len()));
        let mut agenda = Agenda::new(&body.tasks.iter().zip(&sendings).map(item).collect_vec());
        while let Some((at, ready)) = agenda.next(turn.spent.total()) {
            let event = self.task(&mut turn, &body.tasks[at], sendings[at], ready, times);
            let end = event.start + event.seconds;
            let arrival = match sendings[at] {
                Some(Sending { manner: Manner::Pipelined(_), .. }) => (0.0, None),
                Some(Sending { way, .. }) => (end, Some(way)),
                None => (turn.spent.total(), None),
            };
            agenda.started(at, arrival);
            events.push(event);
        }
        turn.wait_until(agenda.last);

        let undisturbed = turn.spent.total();
        turn.add_interference(self.chip.reached.overlap);
        let stretch = if undisturbed > 0.0 { turn.spent.total() / undisturbed } else { 1.0 };
        for event in &mut events {
            if !matches!(event.activity, Activity::Transfer { pipelined: true, .. }) {
                (event.start, event.seconds) = (event.start * stretch, event.seconds * stretch);
            }
        }
        turn.wait_for_links();
        self.timelines[index].events = events;
        self.timelines[index].seconds = turn.spent.total();
        turn
    }

    fn sending(&self, task: &Task) -> Option<Sending> {
        let Work::Transfer { pattern, axes, bytes, timing } = task.work else { return None };
        let pipelined = timing != Timing::InTurn;
        let route = route(self.chip, self.placement, pattern, axes, bytes);
        let manner = match (pattern, self.chip.platform) {
            _ if pipelined => Manner::Pipelined(timing),
            // MaxText's authors report that on a TPU it overlaps nothing.
            (Pattern::AllToAll, Platform::Tpu) => Manner::Alone,
            _ => Manner::Beside,
        };
        let route = if pipelined { route.in_a_stream() } else { route };
        Some(Sending { route, way: Way::of(&self.unit.plan.mesh, axes), manner })
    }

    /// Starts a task whose operands are there at `ready`.
    fn task(
        &mut self,
        turn: &mut Turn,
        task: &Task,
        sending: Option<Sending>,
        ready: Arrival,
        times: f64,
    ) -> Event {
        if needs_device(sending) {
            turn.wait_until(ready);
        }
        let now = turn.spent.total();
        let kernel = |total: &mut f64, seconds, activity| {
            *total += seconds;
            (now, seconds, activity)
        };
        let (start, seconds, activity) = match task.work {
            Work::Matmul(it) => kernel(&mut turn.spent.matmuls, it, Activity::Matmul),
            Work::Attention(it) => kernel(&mut turn.spent.attention, it, Activity::Attention),
            Work::Memory(it) => kernel(&mut turn.spent.memory, it, Activity::Memory),
            Work::Transfer { axes, bytes, timing, .. } => {
                let sending = sending.expect("every transfer has a route");
                let start = turn.send(sending, ready.0, self.chip.reached.overlap);
                let (axes, bytes, pipelined) =
                    (axes.to_vec(), bytes as u64, timing != Timing::InTurn);
                (start, sending.route.seconds, Activity::Transfer { axes, bytes, pipelined })
            }
            Work::Loop { repeat, turns, ref body } => {
                let activity = Activity::Loop(self.timelines.len());
                let inner = self.body(body, Some(repeat), times * turns);
                turn.spent.add(&inner.spent, turns);
                let mut pipelines = self.unit.notes.pipelines.iter();
                if let Some(pipeline) = pipelines.find(|it| it.ticks == repeat.dim) {
                    let idle = Beats::of(pipeline, &self.timelines).mean_idle_seconds();
                    turn.spent.wait(Way::Axis(AxisKind::Stage), idle);
                }
                // The first turn's gathers and the last one's scatters have nothing to hide behind.
                turn.spent.add(&inner.pipelined, turns.min(1.0));
                turn.busy.iter_mut().zip(inner.busy).for_each(|(all, it)| *all += turns * it);
                (now, turn.spent.total() - now, activity)
            }
        };
        let (label, value, span) = (task.label, task.op.results.first().copied(), task.op.span);
        Event { start, seconds, activity, label, value, span }
    }
}

fn item<'a>((task, &sending): (&'a Task, &Option<Sending>)) -> Item<'a> {
    let (needs, transfer_seconds) = match sending {
        Some(Sending { manner: Manner::Pipelined(Timing::Ahead), .. }) => (&task.needs[..], 0.0),
        Some(Sending { manner: Manner::Pipelined(_), .. }) => (&[][..], 0.0),
        _ => (&task.needs[..], sending.map_or(0.0, |it| it.route.seconds)),
    };
    Item { needs, needs_device: needs_device(sending), transfer_seconds }
}

fn needs_device(sending: Option<Sending>) -> bool {
    sending.is_none_or(|it| it.manner == Manner::Alone)
}

impl Turn {
    /// Gives its start.
    fn send(&mut self, Sending { route, way, manner }: Sending, ready: f64, overlap: f64) -> f64 {
        sides(route).for_each(|side| self.busy[side] += route.seconds);
        if let Manner::Pipelined(timing) = manner {
            let slowing = (1.0 - overlap) * route.load;
            self.slowing.wait(way, slowing);
            if timing == Timing::Movable {
                self.pipelined.wait(way, route.seconds - slowing);
            }
            sides(route).for_each(|side| self.pipelined_ways[side] = Some(way));
            return occupy(&mut self.pipelined_free, route, ready);
        }
        self.hidden.wait(way, route.load);
        if manner == Manner::Beside {
            return occupy(&mut self.free, route, ready);
        }
        let start = occupy(&mut self.free, route, self.spent.total());
        self.wait_until((start + route.seconds, Some(way)));
        start
    }

    fn wait_until(&mut self, (end, way): Arrival) {
        if let Some(way) = way {
            let seconds = (end - self.spent.total()).max(0.0);
            self.spent.wait(way, seconds);
            self.hidden.wait(way, -seconds);
        }
    }

    fn add_interference(&mut self, overlap: f64) {
        for way in Way::all() {
            let slowing = (1.0 - overlap) * self.hidden.waited_for(way).max(0.0);
            self.spent.wait(way, self.slowing.waited_for(way) + slowing);
        }
    }

    /// A turn lasts until its busiest links are done.
    fn wait_for_links(&mut self) {
        for (side, way) in self.pipelined_ways.into_iter().enumerate() {
            let Some(way) = way else { continue };
            let end = self.busy[side].max(self.pipelined_free[side]);
            let excess = (end - self.spent.total()).max(0.0);
            self.spent.wait(way, excess);
            self.pipelined.wait(way, -excess.min(self.pipelined.waited_for(way)));
        }
    }
}

/// Books a route's links from when they are free, and gives that time.
fn occupy(free: &mut PerSide, route: Route, ready: f64) -> f64 {
    let start = sides(route).map(|side| free[side]).fold(ready, f64::max);
    sides(route).for_each(|side| free[side] = start + route.seconds);
    start
}

fn sides(route: Route) -> impl Iterator<Item = usize> {
    (0..MOST_SIDES).filter(move |side| route.sides >> side & 1 == 1)
}
