//! Completes the mesh degrees that the user pinned.

use itertools::{Itertools, iproduct};
use palmc_ir::hardware::{Cluster, MAX_DEVICES};
use palmc_ir::{Degrees, Diagnostic, Program, Schema, Settings};

pub struct Chosen {
    pub cluster: Cluster,
    pub slices: u64,
    pub shape: MeshShape,
}

impl Chosen {
    pub fn devices(&self) -> u64 {
        self.cluster.devices() * self.slices
    }
}

/// The degrees of a job's mesh. Only the first two reach beyond a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MeshShape {
    /// The slices that stages do not cross are replicas.
    pub slice: u64,
    pub stage: u64,
    pub data: u64,
    pub fsdp: u64,
    pub expert: u64,
    pub context: u64,
    pub tensor: u64,
}

/// The places of the degrees in a list.
pub const AXES: usize = 6;
const STAGE: usize = 0;
const DATA: usize = 1;
const FSDP: usize = 2;
const EXPERT: usize = 3;
const CONTEXT: usize = 4;
const TENSOR: usize = 5;

impl MeshShape {
    pub fn of(slice: u64, [stage, data, fsdp, expert, context, tensor]: [u64; AXES]) -> Self {
        Self { slice, stage, data, fsdp, expert, context, tensor }
    }

    pub fn list(self) -> [u64; AXES] {
        [self.stage, self.data, self.fsdp, self.expert, self.context, self.tensor]
    }

    /// Over how many devices a weight is stored, beside those of the tensor axis.
    pub fn weight_shards(self) -> u64 {
        self.fsdp * self.expert * self.context
    }

    /// A device's rows of the batch, and its positions in each, padding included.
    pub fn local_shape(self, schema: &Schema) -> [u64; 2] {
        let Schema { dims, batch, seq, .. } = schema;
        let shards = self.slice * self.data * self.fsdp * self.expert;
        [dims.size(*batch).div_ceil(shards), dims.size(*seq).div_ceil(self.context)]
    }
}

type Pins = [Option<u64>; AXES];

/// With no search, the remaining devices go to the first axis that is not pinned: context if a
/// strategy is named, or fsdp, data, context or tensor. Stages cross as many slices as they can.
pub fn choose(settings: &Settings) -> Result<Chosen, Diagnostic> {
    let pins = settings.degrees.named().map(|(_, pin)| pin);
    let pinned = pins.iter().flatten().fold(1, |product: u64, &pin| product.saturating_mul(pin));
    let cluster = settings.cluster.clone().unwrap_or_else(|| Cluster::cpu(pinned.max(1)));
    let (devices, slices) = (cluster.devices(), settings.slices.unwrap_or(1));
    if !(1..=MAX_DEVICES).contains(&devices.saturating_mul(slices)) {
        return Err(Diagnostic::new(format!(
            "{slices} slices of {devices} devices cannot be used"
        ))
        .hint(format!("the number of devices must be from 1 to {MAX_DEVICES}")));
    }
    let takers = match settings.strategy {
        Some(_) => [CONTEXT, FSDP, DATA, TENSOR],
        None => [FSDP, DATA, CONTEXT, TENSOR],
    };
    let free = takers.into_iter().find(|&at| pins[at].is_none());
    let stage = pins[STAGE].unwrap_or(1);
    let crossing = |across: u64| {
        let mut within = pins;
        within[STAGE] = Some(stage / across);
        let shape = MeshShape::of(slices / across, complete(within, free, devices)?);
        Some(MeshShape { stage, ..shape })
    };
    let mut crossed = divisors(slices).into_iter().rev().filter(|&it| stage.is_multiple_of(it));
    match crossed.find_map(crossing) {
        Some(shape) => Ok(Chosen { cluster, slices, shape }),
        None => Err(Diagnostic::new(format!(
            "the mesh {} does not fit the {devices} devices of {cluster}",
            settings.degrees
        ))
        .hint(format!("the nearest meshes that do: {}", nearest(pins, free, devices).join("; ")))),
    }
}

/// The number of experts in the layer that has the fewest, if the model has any.
fn fewest_experts(program: &Program) -> Option<u64> {
    program.expert_dims().into_iter().map(|dim| program.schema.dims.size(dim)).min()
}

pub fn check_experts(program: &Program, degree: u64) -> Result<(), Diagnostic> {
    let (reason, hint) = match fewest_experts(program) {
        _ if degree == 1 => return Ok(()),
        Some(count) if degree <= count => return Ok(()),
        Some(count) => (
            format!("there are only {count} experts"),
            format!("choose at most {count}, and give the other devices to `fsdp`"),
        ),
        None => (
            "the model has no experts".to_owned(),
            "an expert is a matrix that each token picks, as in `h @ up[expert: ids]`".to_owned(),
        ),
    };
    Err(Diagnostic::new(format!("an expert degree of {degree} cannot work: {reason}")).hint(hint))
}

/// The same job with the devices of its stages given to fsdp.
pub fn without_stages(settings: &Settings) -> Result<Degrees, Diagnostic> {
    let Chosen { slices, shape, .. } = choose(settings)?;
    let fsdp = Some(shape.fsdp * shape.stage * shape.slice / slices);
    Ok(if shape.stage > 1 {
        Degrees { stage: None, fsdp, ..settings.degrees }
    } else {
        settings.degrees
    })
}

/// Every mesh on so many slices of so many devices that the pins allow, in order. Unless they are
/// pinned, there are at most `most_stages`, and none where the pins fill a slice.
pub fn all(
    program: &Program,
    pins: Degrees,
    [slices, devices]: [u64; 2],
    most_stages: u64,
) -> Vec<MeshShape> {
    let is_full = pins.given().fold(1, |all: u64, (_, it)| all.saturating_mul(it)) >= devices;
    let allowed = pins.stage.map_or(1..=if is_full { 1 } else { most_stages }, |pin| pin..=pin);
    let mut meshes = Vec::new();
    for (across, within) in iproduct!(divisors(slices), divisors(devices)) {
        let (slice, stage) = (slices / across, across * within);
        if allowed.contains(&stage) {
            let of_a_stage = all_without_stages(program, pins, devices / within).into_iter();
            meshes.extend(of_a_stage.map(|mesh| MeshShape { slice, stage, ..mesh }));
        }
    }
    meshes.sort();
    meshes
}

/// Unless it is pinned, the expert degree divides the number of experts.
fn all_without_stages(program: &Program, pins: Degrees, devices: u64) -> Vec<MeshShape> {
    let divisors = divisors(devices);
    let options = |pin: Option<u64>, room: u64| {
        let allowed = move |&it: &u64| room.is_multiple_of(it) && pin.is_none_or(|pin| pin == it);
        divisors.iter().copied().take_while(move |&it| it <= room).filter(allowed)
    };
    let experts = fewest_experts(program).unwrap_or(1);
    let suits = |expert: &u64| pins.expert.is_some() || experts.is_multiple_of(*expert);
    let mut meshes = Vec::new();
    for data in options(pins.data, devices) {
        for fsdp in options(pins.fsdp, devices / data) {
            for expert in options(pins.expert, devices / (data * fsdp)).filter(suits) {
                for context in options(pins.context, devices / (data * fsdp * expert)) {
                    let tensor = devices / (data * fsdp * expert * context);
                    if pins.tensor.is_none_or(|pin| pin == tensor) {
                        meshes.push(MeshShape {
                            slice: 1,
                            stage: 1,
                            data,
                            fsdp,
                            expert,
                            context,
                            tensor,
                        });
                    }
                }
            }
        }
    }
    meshes
}

/// In order.
pub fn divisors(number: u64) -> Vec<u64> {
    let small = (1..=number.isqrt()).filter(|&it| number.is_multiple_of(it));
    small.flat_map(|it| [it, number / it]).sorted().dedup().collect()
}

fn complete(pins: Pins, free: Option<usize>, devices: u64) -> Option<[u64; AXES]> {
    let mut degrees = pins.map(|pin| pin.unwrap_or(1));
    let pinned = degrees.iter().try_fold(1, |product: u64, &degree| product.checked_mul(degree))?;
    if let Some(free) = free {
        degrees[free] = devices.checked_div(pinned)?;
    }
    (degrees.iter().product::<u64>() == devices).then_some(degrees)
}

/// Working meshes, by how little they change the pinned degrees.
fn nearest(pins: Pins, free: Option<usize>, devices: u64) -> Vec<String> {
    let divisors = divisors(devices);
    let options =
        |at: usize| if pins[at].is_some() || free == Some(at) { &divisors[..] } else { &[1] };
    let pairs = divisors.iter().cartesian_product(&divisors);
    let pairs = pairs.filter(|&(data, tensor)| devices.is_multiple_of(data * tensor));
    let meshes = iproduct!(pairs, options(CONTEXT), options(EXPERT), options(STAGE)).filter_map(
        |((&data, &tensor), &context, &expert, &stage)| {
            let others = [Some(stage), Some(data), None, Some(expert), Some(context), Some(tensor)];
            complete(others, Some(FSDP), devices)
        },
    );
    let distance = |mesh: &[u64; AXES]| -> f64 {
        let change = |(pin, &degree): (&Option<u64>, &u64)| match pin {
            Some(pin) => (degree as f64 / (*pin).max(1) as f64).ln().abs(),
            None => 0.0,
        };
        pins.iter().zip(mesh).map(change).sum()
    };
    // An unpinned degree changes only as `complete` would change it.
    let reachable = |mesh: &[u64; AXES]| {
        complete(std::array::from_fn(|at| pins[at].map(|_| mesh[at])), free, devices) == Some(*mesh)
    };
    let describe = |mesh: [u64; AXES]| {
        let [stage, data, fsdp, expert, context, tensor] =
            mesh.map(|degree| Some(degree).filter(|&it| it > 1 || devices == 1));
        let (stage, expert) = (pins[STAGE].and(stage), pins[EXPERT].and(expert));
        Degrees { stage, data, fsdp, expert, context, tensor }.to_string()
    };
    let nearest = meshes.filter(reachable).sorted_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.take(3).map(describe).collect()
}
