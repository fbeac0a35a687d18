//! Completes the mesh degrees that the user pinned.

use itertools::Itertools;
use palmc_ir::hardware::{Cluster, MAX_DEVICES};
use palmc_ir::{Degrees, Diagnostic, Settings};

pub struct Chosen {
    pub cluster: Cluster,
    pub slices: u64,
    pub data: u64,
    pub fsdp: u64,
    pub tensor: u64,
}

/// The remaining devices go to fsdp or, if that is pinned, to data.
pub fn choose(settings: &Settings) -> Result<Chosen, Diagnostic> {
    let Degrees { data, fsdp, context, tensor } = settings.degrees;
    if context.is_some_and(|degree| degree != 1) {
        return Err(Diagnostic::new("this version of palmc has no context parallelism")
            .hint("split the work over `data`, `fsdp` and `tensor`"));
    }
    let pins = [data, fsdp, tensor];
    let pinned = pins.iter().flatten().fold(1, |product: u64, &pin| product.saturating_mul(pin));
    let cluster = settings.cluster.clone().unwrap_or_else(|| Cluster::cpu(pinned.max(1)));
    let (devices, slices) = (cluster.devices(), settings.slices.unwrap_or(1));
    if !(1..=MAX_DEVICES).contains(&devices.saturating_mul(slices)) {
        return Err(Diagnostic::new(format!(
            "{slices} slices of {devices} devices cannot be used"
        ))
        .hint(format!("the number of devices must be from 1 to {MAX_DEVICES}")));
    }
    match complete(pins, devices) {
        Some([data, fsdp, tensor]) => Ok(Chosen { cluster, slices, data, fsdp, tensor }),
        None => Err(Diagnostic::new(format!(
            "the mesh {} does not fit the {devices} devices of {cluster}",
            describe(pins)
        ))
        .hint(format!("the nearest meshes that do: {}", nearest(pins, devices).join("; ")))),
    }
}

fn complete(pins: [Option<u64>; 3], devices: u64) -> Option<[u64; 3]> {
    let mut degrees = pins.map(|pin| pin.unwrap_or(1));
    let pinned = degrees.iter().try_fold(1, |product: u64, &degree| product.checked_mul(degree))?;
    if let Some(free) = [1, 0].into_iter().find(|&at| pins[at].is_none()) {
        degrees[free] = devices.checked_div(pinned)?;
    }
    (degrees.iter().product::<u64>() == devices).then_some(degrees)
}

fn describe(pins: [Option<u64>; 3]) -> String {
    let named = ["data", "fsdp", "tensor"].into_iter().zip(pins);
    named.filter_map(|(name, pin)| Some(format!("{name}={}", pin?))).join(",")
}

/// Working meshes, by how little they change the pinned degrees.
fn nearest(pins: [Option<u64>; 3], devices: u64) -> Vec<String> {
    let divisors = (1..=devices).filter(|&n| devices.is_multiple_of(n)).collect_vec();
    let pairs = divisors.iter().cartesian_product(&divisors);
    let meshes =
        pairs.filter_map(|(&data, &tensor)| complete([Some(data), None, Some(tensor)], devices));
    let distance = |mesh: &[u64; 3]| -> f64 {
        let change = |(pin, &degree): (&Option<u64>, &u64)| match pin {
            Some(pin) => (degree as f64 / (*pin).max(1) as f64).ln().abs(),
            None => 0.0,
        };
        pins.iter().zip(mesh).map(change).sum()
    };
    // An unpinned degree changes only as `complete` would change it.
    let reachable = |mesh: &[u64; 3]| {
        complete([0, 1, 2].map(|at| pins[at].map(|_| mesh[at])), devices) == Some(*mesh)
    };
    let nearest = meshes.filter(reachable).sorted_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest
        .take(3)
        .map(|mesh| describe(mesh.map(|n| Some(n).filter(|&n| n > 1 || devices == 1))))
        .collect()
}
