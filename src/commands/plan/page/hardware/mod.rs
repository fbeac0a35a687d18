//! The mesh on the hardware: for each kind of axis, a picture with one group of its devices lit.

mod domains;
mod torus;

use itertools::Itertools;
use palmc_ir::AxisKind;
use palmc_ir::hardware::{Link, Placement, Side};
use palmc_passes::Plan;
use palmc_passes::time::Breakdown;
use serde::Serialize;

use crate::report::grouped;

/// The width and height that a slice is drawn within.
const FRAME: [f64; 2] = [180.0, 150.0];
const MOST_SLICES: u64 = 4;

#[derive(Serialize)]
pub struct Hardware {
    sides: Vec<Side>,
    /// Whether some side is drawn with fewer places than it has.
    is_shortened: bool,
    panels: Vec<Panel>,
}

#[derive(Serialize)]
struct Panel {
    /// Absent for a single device.
    axis: Option<AxisKind>,
    degree: u64,
    splits: &'static str,
    lies_on: String,
    /// How many slices are drawn.
    slices: usize,
    picture: Picture,
}

/// One slice.
#[derive(Default, Serialize)]
struct Picture {
    /// Classes and SVG paths, from back to front.
    paths: Vec<(&'static str, String)>,
    labels: Vec<([f64; 2], String)>,
    /// The middle of the first device.
    first: [f64; 2],
}

/// The places that are drawn of one side, and whether the group has devices at each.
struct Places {
    size: u64,
    lit: Vec<bool>,
}

pub fn draw(plan: &Plan, placement: &Placement) -> Hardware {
    let (mesh, sides) = (&plan.mesh, &placement.sides);
    let kinds = Breakdown::AXES.into_iter().filter(|&kind| mesh.degree(kind) > 1);
    let kinds = kinds.map(Some).pad_using(1, |_| None);
    let mut is_shortened = false;
    let panels = kinds.map(|axis| {
        let mut along = |is_wanted: fn(Link) -> bool, most: u64| {
            let wanted = sides.iter().positions(|side| is_wanted(side.link));
            let all = wanted.map(|side| Places::new(plan, placement, side, axis, most));
            all.inspect(|it| is_shortened |= it.size > it.lit.len() as u64).collect_vec()
        };
        let torus = along(Link::is_torus, torus::MOST_PLACES);
        let mut one = |is_wanted, most| {
            along(is_wanted, most).pop().unwrap_or(Places { size: 1, lit: vec![true] })
        };
        let chip = one(|link| link == Link::Chip, 4);
        let picture = if torus.is_empty() {
            let domain = one(|link| link == Link::Domain, domains::MOST_IN_ONE);
            let domains = one(|link| link == Link::Domains, domains::most(&domain));
            domains::draw(&domains, &domain, &chip)
        } else {
            torus::draw(&torus, &chip)
        };
        let slices = one(|link| link == Link::Slices, MOST_SLICES);
        Panel {
            axis,
            degree: axis.map_or(1, |kind| mesh.degree(kind)),
            splits: axis.map_or("", splits),
            lies_on: axis.map(|kind| lies_on(plan, placement, kind)).unwrap_or_default(),
            slices: slices.lit.iter().filter(|&&lit| lit).count(),
            picture,
        }
    });
    let panels = panels.collect();
    Hardware { sides: sides.clone(), is_shortened, panels }
}

fn splits(kind: AxisKind) -> &'static str {
    match kind {
        AxisKind::Slice | AxisKind::Data => "the batch",
        AxisKind::Stage => "the layers",
        AxisKind::Fsdp => "the batch and the weights",
        AxisKind::Expert => "the experts, and elsewhere the batch and the weights",
        AxisKind::Context => "the sequence and the weights",
        AxisKind::Tensor => "the work inside a layer",
    }
}

/// Such as `12 along x, 4 along y`.
fn lies_on(plan: &Plan, placement: &Placement, kind: AxisKind) -> String {
    let axes = plan.mesh.of_kind(kind);
    let stretches = axes.iter().flat_map(|axis| &placement.axes[axis.0 as usize].stretches);
    let mut names = torus::NAMES.into_iter();
    let parts = placement.sides.iter().enumerate().filter_map(|(at, side)| {
        let name = side.link.is_torus().then(|| names.next()).flatten().unwrap_or_default();
        let size: u64 = stretches.clone().filter(|it| it.side == at).map(|it| it.size).product();
        let count = grouped(size);
        (size > 1).then(|| match side.link {
            Link::Slices => format!("{count} slices"),
            Link::Domains => format!("{count} domains"),
            Link::Line | Link::Ring => format!("{count} along {name}"),
            Link::Domain => format!("{count} in a domain"),
            Link::Chip => format!("{count} on a chip"),
        })
    });
    parts.collect_vec().join(", ")
}

impl Places {
    /// A long side is shortened factor by factor, which keeps the pattern of its axes.
    fn new(
        plan: &Plan,
        placement: &Placement,
        side: usize,
        lit: Option<AxisKind>,
        most: u64,
    ) -> Self {
        let stretches = plan.mesh.all().zip(&placement.axes).flat_map(|(axis, place)| {
            place.stretches.iter().map(move |it| (it, Some(plan.mesh.kind(axis)) == lit))
        });
        let stretches = stretches.filter(|(it, _)| it.side == side);
        let (mut sizes, are_lit): (Vec<_>, Vec<_>) = (stretches.sorted_by_key(|(it, _)| it.stride))
            .map(|(it, is_lit)| (it.size, is_lit))
            .unzip();
        while sizes.iter().product::<u64>() > most
            && let Some(largest) = sizes.iter_mut().max().filter(|size| **size > 2)
        {
            *largest = (*largest - 1).min(most);
        }
        let lit = sizes.into_iter().zip(are_lit).fold(vec![true], |inner, (size, is_lit)| {
            let places = (0..size).cartesian_product(inner);
            places.map(|(at, lit)| lit && (is_lit || at == 0)).collect()
        });
        Self { size: placement.sides[side].size, lit }
    }

    /// The starts and ends of the lit parts, where each place is cut into those of `inner`.
    fn runs(&self, inner: &[bool]) -> Vec<[f64; 2]> {
        let lit = self.lit.iter().cartesian_product(inner).positions(|(a, b)| *a && *b);
        let runs = lit.map(|at| [at, at + 1]);
        let runs = runs.coalesce(|a, b| if a[1] == b[0] { Ok([a[0], b[1]]) } else { Err((a, b)) });
        runs.map(|run| run.map(|at| at as f64 / inner.len() as f64)).collect()
    }
}

/// An SVG path through some points and back.
fn polygon(points: impl IntoIterator<Item = [f64; 2]>) -> String {
    format!("M{}Z", points.into_iter().map(|[x, y]| format!("{x:.1} {y:.1}")).join(" "))
}
