//! Every plan that was priced, as time against memory.

use palmc_passes::search::Candidate;
use serde::Serialize;

use super::super::rows::Row;
use super::scale::{BYTES, SECONDS, Scale};

/// About the size of the plot in pixels, to keep labels apart.
const PIXELS: [f64; 2] = [400.0, 220.0];
const LABEL_PIXELS: f64 = 11.0;
/// Where a label may stand, from its point.
const OFFSETS: [[f64; 2]; 6] =
    [[0.0, -12.0], [12.0, 0.0], [-12.0, 0.0], [0.0, 12.0], [11.0, -11.0], [-11.0, -11.0]];

/// Places are shares of the plot, from its top left.
#[derive(Serialize)]
pub struct Scatter {
    memory: Scale,
    time: Scale,
    /// Where the margin starts, and the capacity.
    limits: Option<[f64; 2]>,
    /// The winner comes last, to be drawn over the others.
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Point {
    place: [f64; 2],
    /// In the table.
    rank: Option<usize>,
    /// One of [`OFFSETS`], if any is free.
    label: Option<[f64; 2]>,
    fits: bool,
    seconds: f64,
    bytes: u64,
    settings: String,
}

pub fn draw(plans: &[Candidate], rows: &[Row]) -> Scatter {
    let capacity = plans[0].memory.capacity_bytes.map(|bytes| bytes as f64);
    let limits = capacity.map(|bytes| [bytes / (1.0 + plans[0].memory.margin), bytes]);
    let peaks = plans.iter().map(|plan| plan.memory.peak_bytes as f64);
    let memory = Scale::new(peaks.chain(limits.into_iter().flatten()), &BYTES);
    let time = Scale::new(plans.iter().map(|plan| plan.time.seconds), &SECONDS);
    let points = plans.iter().map(|plan| {
        let (seconds, bytes) = (plan.time.seconds, plan.memory.peak_bytes);
        Point {
            place: [memory.place(bytes as f64), 1.0 - time.place(seconds)],
            rank: rows.iter().find(|row| std::ptr::eq(row.judged, plan)).map(|row| row.rank),
            label: None,
            fits: plan.fits,
            seconds,
            bytes,
            settings: plan.settings.plan_keys().join(", "),
        }
    });
    let mut points: Vec<_> = points.collect();
    place_labels(&mut points);
    points.sort_by_key(|point| point.rank.map(std::cmp::Reverse));
    Scatter { limits: limits.map(|it| it.map(|bytes| memory.place(bytes))), memory, time, points }
}

/// Each takes the offset with the most room, and none covers a ranked point or another label.
fn place_labels(points: &mut [Point]) {
    let pixel = |point: &Point, offset: [f64; 2]| {
        [0, 1].map(|at| point.place[at] * PIXELS[at] + offset[at])
    };
    let room = |from: [f64; 2], others: &[[f64; 2]]| {
        let distances = others.iter().map(|to| (from[0] - to[0]).hypot(from[1] - to[1]));
        distances.fold(LABEL_PIXELS, f64::min)
    };
    let all: Vec<_> = points.iter().map(|point| pixel(point, [0.0; 2])).collect();
    let mut ranked: Vec<_> = points.iter_mut().filter(|point| point.rank.is_some()).collect();
    let mut taken: Vec<_> = ranked.iter().map(|point| pixel(point, [0.0; 2])).collect();
    for point in &mut ranked {
        let free = OFFSETS.into_iter().filter(|&it| room(pixel(point, it), &taken) >= LABEL_PIXELS);
        let roomiest = free.rev().max_by_key(|&it| room(pixel(point, it), &all) as u64);
        taken.extend(roomiest.map(|offset| pixel(point, offset)));
        point.label = roomiest;
    }
}
