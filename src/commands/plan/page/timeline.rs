//! A layer's forward and backward pass, as lanes: one for the device, and some for its links.

use std::ops::Range;

use itertools::Itertools;
use palmc_passes::time::{Activity, Event, Timeline, Way};
use palmc_passes::{Time, Unit};
use serde::Serialize;

use super::collectives::result;
use super::listing::{Link, Listing};

/// An inner loop with more turns is drawn as one turn, stretched.
const MOST_TURNS: u64 = 8;
/// Of one lane, the longest are drawn.
const MOST_MARKS: usize = 200;

#[derive(Serialize)]
pub struct Chart {
    /// What the layers' loop runs over. Without one, the whole step is drawn.
    dim: Option<String>,
    /// The name of each, and whether it is pipelined.
    lanes: Vec<(&'static str, bool)>,
    passes: Vec<Pass>,
}

#[derive(Serialize)]
struct Pass {
    is_backward: bool,
    times: u64,
    seconds: f64,
    /// The share of it in which no kernel runs.
    idle: f64,
    loops: Vec<InnerLoop>,
    /// In the order of [`Chart::lanes`].
    lanes: Vec<Vec<Mark>>,
}

/// Shares of its pass.
type Extent = Range<f64>;

#[derive(Serialize)]
struct InnerLoop {
    extent: Extent,
    dim: Option<String>,
    turns: u64,
    is_stretched: bool,
}

#[derive(Serialize)]
struct Mark {
    extent: Extent,
    class: &'static str,
    label: &'static str,
    /// Of one run, even in a stretched loop.
    seconds: f64,
    result: String,
    source: Link,
    /// The parts of a transfer that the device waits for, as shares of the transfer.
    exposed: Vec<Extent>,
}

/// What a transfer crosses and whether it is pipelined, or `None` for the device.
type Lane = Option<(Way, bool)>;

struct Placed<'a> {
    event: &'a Event,
    lane: Lane,
    extent: Extent,
}

pub fn draw(unit: &Unit, time: &Time, listing: &mut Listing) -> Chart {
    let all = &time.timelines;
    let longest = |reverse| {
        let layers = all.iter().filter(|it| it.is_layer && it.reverse == reverse);
        let total = |it: &Timeline| it.seconds * it.times as f64;
        layers.max_by(|a, b| total(a).total_cmp(&total(b)))
    };
    let mut chosen = [false, true].into_iter().filter_map(longest).collect_vec();
    if chosen.is_empty() {
        chosen.push(&all[0]);
    }
    let laid_out = chosen.iter().map(|timeline| {
        let mut layout = Layout { unit, all, placed: Vec::new(), loops: Vec::new() };
        layout.turn(timeline, 0.0..1.0, true);
        layout
    });
    let laid_out = laid_out.collect_vec();
    let lanes = laid_out.iter().flat_map(|layout| &layout.placed).map(|it| it.lane);
    let lanes = lanes.sorted().dedup().collect_vec();
    let name = |lane: &Lane| lane.map_or(("device", false), |(kind, it)| (kind.name(), it));
    let passes = chosen.iter().zip(laid_out);
    Chart {
        dim: chosen[0].dim.map(|dim| unit.schema.dims.name(dim).to_owned()),
        lanes: lanes.iter().map(name).collect(),
        passes: passes.map(|(timeline, layout)| layout.pass(timeline, &lanes, listing)).collect(),
    }
}

/// The events of one pass, with those of its inner loops among them.
struct Layout<'a> {
    unit: &'a Unit,
    all: &'a [Timeline],
    placed: Vec<Placed<'a>>,
    loops: Vec<InnerLoop>,
}

impl<'a> Layout<'a> {
    fn turn(&mut self, timeline: &'a Timeline, within: Extent, is_outermost: bool) {
        let place = |seconds: f64| within.start + length(&within) * seconds / timeline.seconds;
        for event in timeline.events.iter().filter(|event| event.seconds > 0.0) {
            let extent = place(event.start)..place(event.start + event.seconds).min(within.end);
            match event.activity {
                Activity::Loop(inner) => {
                    let inner = &self.all[inner];
                    let turns = inner.times / timeline.times;
                    let drawn = if is_outermost && turns <= MOST_TURNS { turns } else { 1 };
                    let edge = |at| extent.start + length(&extent) * at as f64 / drawn as f64;
                    (0..drawn).for_each(|at| self.turn(inner, edge(at)..edge(at + 1), false));
                    if is_outermost {
                        let dim = inner.dim.map(|dim| self.unit.schema.dims.name(dim).to_owned());
                        self.loops.push(InnerLoop {
                            extent,
                            dim,
                            turns,
                            is_stretched: drawn < turns,
                        });
                    }
                }
                Activity::Transfer { ref axes, pipelined, .. } => {
                    let lane = Some((Way::of(&self.unit.plan.mesh, axes), pipelined));
                    self.placed.push(Placed { event, lane, extent });
                }
                _ => self.placed.push(Placed { event, lane: None, extent }),
            }
        }
    }

    fn pass(self, timeline: &Timeline, lanes: &[Lane], listing: &mut Listing) -> Pass {
        let idle = self.gaps(|lane| lane.is_none());
        // While the device waits for another transfer, it is not waiting for a pipelined one.
        let unexplained = self.gaps(|lane| lane.is_none_or(|(_, pipelined)| !pipelined));
        let mut mark = |&Placed { event, lane, ref extent }: &Placed| {
            let (class, waits) = match (lane, &event.activity) {
                (Some((kind, true)), _) => (kind.name(), &unexplained[..]),
                (Some((kind, false)), _) => (kind.name(), &idle[..]),
                (None, Activity::Matmul) => ("matmul", &[][..]),
                (None, Activity::Attention) => ("attention", &[][..]),
                (None, _) => ("elementwise", &[][..]),
            };
            let share = |place: f64| ((place - extent.start) / length(extent)).clamp(0.0, 1.0);
            let exposed = waits.iter().map(|wait| share(wait.start)..share(wait.end));
            Mark {
                extent: extent.clone(),
                class,
                label: event.label,
                seconds: event.seconds,
                result: result(self.unit, event),
                source: listing.link(event.span, None),
                exposed: exposed.filter(|it| length(it) > 1e-3).collect(),
            }
        };
        let lanes = lanes.iter().map(|&lane| {
            let own = self.placed.iter().filter(|it| it.lane == lane && length(&it.extent) > 0.0);
            let own = own.sorted_by(|a, b| length(&b.extent).total_cmp(&length(&a.extent)));
            own.take(MOST_MARKS).map(&mut mark).collect()
        });
        Pass {
            is_backward: timeline.reverse,
            times: timeline.times,
            seconds: timeline.seconds,
            idle: idle.iter().fold(0.0, |sum, gap| sum + length(gap)),
            lanes: lanes.collect(),
            loops: self.loops,
        }
    }

    /// Where nothing runs in any of some lanes.
    fn gaps(&self, counts: impl Fn(Lane) -> bool) -> Vec<Extent> {
        let busy = self.placed.iter().filter(|it| counts(it.lane)).map(|it| it.extent.clone());
        let busy = busy.sorted_by(|a, b| a.start.total_cmp(&b.start)).chain(Some(1.0..1.0));
        let gaps = busy.scan(0.0, |reached: &mut f64, extent| {
            Some(std::mem::replace(reached, reached.max(extent.end))..extent.start)
        });
        gaps.filter(|gap| length(gap) > 1e-9).collect()
    }
}

fn length(extent: &Extent) -> f64 {
    extent.end - extent.start
}
