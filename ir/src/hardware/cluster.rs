//! A slice of chips, and its names.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use itertools::Itertools;
use serde::Serialize;

use super::{
    CUDA_MEMORY_SHARE, Chip, HOST_MEMORY_SHARE, Link, MAX_DEVICES, Platform, Side, Topology, chips,
};
use crate::nearest_name;

/// One slice: `cpu:8`, `tpu-v5p:4x4x4`, `h100:512`, a cloud name such as `v5p-128`, or a TOML file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "String")]
pub struct Cluster {
    pub chip: &'static Chip,
    pub shape: Vec<u64>,
    /// What its file asks for. Whoever reads the file copies this to [`crate::Settings`].
    pub slices: Option<u64>,
}

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum ClusterError {
    #[error("unknown chip `{name}`; {advice}")]
    UnknownChip { name: String, advice: String },
    #[error("`{text}` is not a cluster of {chip}; write it like `{example}`")]
    BadShape { text: String, chip: &'static str, example: String },
    #[error("`{0}` has more than {MAX_DEVICES} devices, which is the limit")]
    TooLarge(String),
    #[error("{path}: {reason}")]
    File { path: String, reason: String },
}

impl Cluster {
    pub fn new(chip: &'static Chip, shape: Vec<u64>) -> Self {
        Self { chip, shape, slices: None }
    }

    pub fn cpu(devices: u64) -> Self {
        Self::new(find_chip("cpu", chips()).expect("the CPU is built in"), vec![devices])
    }

    /// So many of the same chip, in the most even shape.
    pub fn resized(&self, chips: u64) -> Self {
        Self::new(self.chip, torus(chips, self.chip.rank()))
    }

    /// What is left of switched domains: so many, with so many devices in each.
    pub fn of_domains(&self, count: usize, size: usize) -> Self {
        let (chip, share) = (self.chip, self.chip.devices as f64);
        // Each device of a chip becomes a chip, with its share of everything.
        let device = Chip {
            domain: size as u64,
            devices: 1,
            memory_bytes: chip.memory_bytes.map(|bytes| bytes / chip.devices),
            memory_rate: chip.memory_rate / share,
            bf16_rate: chip.bf16_rate / share,
            f32_rate: chip.f32_rate / share,
            link_rate: chip.link_rate / share,
            network_rate: chip.network_rate / share,
            ..chip.clone()
        };
        Self::new(Box::leak(Box::new(device)), vec![(count * size) as u64])
    }

    /// Whether a slice of this shape can be had. Larger jobs need several slices.
    pub fn is_one_pod(&self) -> bool {
        match self.chip.rank() {
            2 => self.shape.iter().all(|&side| side <= 16),
            3 => self.shape.iter().product::<u64>() <= 9216,
            _ => true,
        }
    }

    pub fn devices(&self) -> u64 {
        self.shape.iter().fold(self.chip.devices, |count, &size| count.saturating_mul(size))
    }

    /// How many devices reach each other without the network: those of a domain, or a whole torus.
    pub fn domain_devices(&self) -> u64 {
        let sides = self.sides(1).into_iter().filter(|side| side.link != Link::Domains);
        sides.map(|side| side.size).product()
    }

    /// What the backend lets a program use of one device's memory.
    pub fn capacity_bytes(&self) -> Option<u64> {
        let share = if self.chip.platform == Platform::Cuda { CUDA_MEMORY_SHARE } else { 1.0 };
        self.chip.memory_bytes.map(|bytes| (share * (bytes / self.chip.devices) as f64) as u64)
    }

    /// What a program may offload to, for one device.
    pub fn host_capacity_bytes(&self) -> Option<u64> {
        let share = HOST_MEMORY_SHARE / self.chip.devices as f64;
        self.chip.host_bytes.map(|bytes| (share * bytes as f64) as u64)
    }

    /// The physical dimensions of so many slices. A torus has all of its sides, even those of one
    /// chip. Domains are equal, and as large as the number of chips allows.
    pub fn sides(&self, slices: u64) -> Vec<Side> {
        let chip = self.chip;
        let optional = |link, size| (size > 1).then_some(Side { link, size });
        let mut sides = Vec::from_iter(optional(Link::Slices, slices));
        if let Topology::Torus(rank) = chip.topology {
            let closes = |size: &u64| *size > 2 && size.is_multiple_of(chip.wrap);
            let may_wrap = rank == 2 || self.shape.iter().all(closes);
            let link = |size| if may_wrap && closes(size) { Link::Ring } else { Link::Line };
            sides.extend(self.shape.iter().map(|size| Side { link: link(size), size: *size }));
        } else {
            let chips = self.shape[0];
            let domain = (1..=chip.domain.min(chips)).rfind(|&size| chips.is_multiple_of(size));
            let domain = domain.unwrap_or(1);
            sides.extend(optional(Link::Domains, chips / domain));
            sides.push(Side { link: Link::Domain, size: domain });
        }
        sides.extend(optional(Link::Chip, chip.devices));
        sides
    }
}

impl FromStr for Cluster {
    type Err = ClusterError;

    fn from_str(text: &str) -> Result<Self, ClusterError> {
        match Self::is_file(text) {
            true => Ok(Self::read(Path::new(text.trim()))?.0),
            false => Self::of_chips(text, chips()),
        }
    }
}

impl Cluster {
    pub(super) fn of_chips(text: &str, chips: &[&'static Chip]) -> Result<Self, ClusterError> {
        // The cloud has a name of its own for v5e.
        let lower = text.trim().to_lowercase().replace("v5litepod", "v5e");
        let cloud = lower.rsplit_once('-').filter(|(_, count)| count.parse::<u64>().is_ok());
        let cloud = cloud.filter(|_| find_chip(&lower, chips).is_err());
        let (name, sizes) = lower.split_once(':').or(cloud).unwrap_or((&lower, "1"));
        let chip = find_chip(name.trim(), chips)?;
        // The cloud counts the two cores of each chip of a 3D torus.
        let cloud_units = if chip.rank() == 3 { 2 } else { 1 };
        let sizes: Option<Vec<u64>> =
            sizes.split('x').map(|size| size.trim().parse().ok().filter(|&n| n > 0)).collect();
        let too_large = || ClusterError::TooLarge(text.to_owned());
        let shape = match sizes.as_deref() {
            Some(&[count]) if count > MAX_DEVICES => return Err(too_large()),
            Some(sizes) if sizes.len() == chip.rank() => Some(sizes.to_vec()),
            Some(&[units]) if cloud.is_some() && units % cloud_units == 0 => {
                Some(torus(units / cloud_units, chip.rank()))
            }
            _ => None,
        };
        let Some(shape) = shape else {
            let example = Self::new(chip, vec![4; chip.rank()]).to_string();
            return Err(ClusterError::BadShape { text: text.to_owned(), chip: chip.name, example });
        };
        let cluster = Self::new(chip, shape);
        if cluster.devices() > MAX_DEVICES { Err(too_large()) } else { Ok(cluster) }
    }
}

pub fn find_chip(name: &str, chips: &[&'static Chip]) -> Result<&'static Chip, ClusterError> {
    let by_name = |name: &str| chips.iter().find(|chip| chip.name == name);
    by_name(name).or_else(|| by_name(&format!("tpu-{name}"))).copied().ok_or_else(|| {
        let mut names = chips.iter().map(|chip| chip.name).unique();
        let advice = match nearest_name(name, names.clone()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the chips are {}", names.join(", ")),
        };
        ClusterError::UnknownChip { name: name.to_owned(), advice }
    })
}

/// The most even torus of so many chips. A 3D slice is made of 4x4x4 cubes where it can be.
fn torus(chips: u64, rank: usize) -> Vec<u64> {
    match (rank, chips) {
        (3, 4) => vec![2, 2, 1],
        (3, _) if chips.is_multiple_of(64) => {
            even_factors(chips / 64, 3).into_iter().map(|cubes| cubes * 4).collect()
        }
        _ => even_factors(chips, rank),
    }
}

fn even_factors(count: u64, rank: usize) -> Vec<u64> {
    if rank == 1 {
        return vec![count];
    }
    let small = (1..).take_while(|size: &u64| size.pow(rank as u32) <= count);
    let shapes = small.filter(|&size| count.is_multiple_of(size)).map(|size| {
        even_factors(count / size, rank - 1).into_iter().chain([size]).sorted().collect_vec()
    });
    shapes.min_by_key(|shape| shape.iter().sum::<u64>()).unwrap_or_default()
}

impl fmt::Display for Cluster {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.chip.name, self.shape.iter().join("x"))
    }
}

impl From<Cluster> for String {
    fn from(cluster: Cluster) -> Self {
        cluster.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clusters_are_read_as_people_write_them() {
        for (text, canonical, devices) in [
            ("cpu", "cpu:1", 1),
            ("H100:8", "h100:8", 8),
            ("V5P-128", "tpu-v5p:4x4x4", 64),
            ("v5p-8", "tpu-v5p:2x2x1", 4),
            ("v4-6144", "tpu-v4:12x16x16", 3072),
            ("v5litepod-16", "tpu-v5e:4x4", 16),
            ("v6e-128", "tpu-v6e:8x16", 128),
            ("tpu7x-128", "tpu7x:4x4x4", 128),
            (" tpu-v5e : 4X4 ", "tpu-v5e:4x4", 16),
        ] {
            let cluster: Cluster = text.parse().unwrap();
            assert_eq!((cluster.to_string().as_str(), cluster.devices()), (canonical, devices));
        }
    }

    #[test]
    fn bad_clusters_say_what_to_write() {
        let error = |text: &str| text.parse::<Cluster>().unwrap_err().to_string();
        assert!(error("h10:8").contains("did you mean `h100`?"));
        assert!(error("tpu-v5p:4x4").contains("`tpu-v5p:4x4x4`"));
        assert!(error("cpu:0").contains("`cpu:4`"));
        assert!(error("v5p-7").contains("`tpu-v5p:4x4x4`"));
        assert!(error("tpu-v4:99999999x99999999x99999999").contains("limit"));
    }
}
