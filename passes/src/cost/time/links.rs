//! The seconds of a collective on the links that its axes have.
//!
//! A collective runs on up to three levels at once: between the devices of a chip, over the links of
//! a torus or a domain, and over the network. The slowest sets its pace. Each level of a gather or a
//! sum carries only what the levels inside it cannot supply.

use palmc_ir::hardware::{Chip, Link, Placement, Platform, Topology};
use palmc_ir::{Axis, Collective};

/// The devices of a chip are joined by about so many links' worth.
const LINKS_WITHIN_A_CHIP: f64 = 6.0;
/// Within a domain, in devices.
const LONGEST_RING: f64 = 8.0;

/// Slices, a torus and a chip; and then the host's link in each direction, as if those were sides.
pub const MOST_SIDES: usize = 7;

/// How a transfer loads the links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// An all-gather or a reduce-scatter.
    Gather,
    AllReduce,
    AllToAll,
    /// By so many places.
    Shift(u64),
    /// To the host, and from it.
    Offload,
    Fetch,
}

impl Pattern {
    /// `None` if nothing is sent.
    pub(super) fn of(collective: &Collective) -> Option<Self> {
        match collective {
            Collective::AllGather(..) | Collective::ReduceScatter(..) => Some(Self::Gather),
            Collective::AllReduce(..) => Some(Self::AllReduce),
            Collective::AllToAll { .. } | Collective::Exchange(..) => Some(Self::AllToAll),
            Collective::Shift(_, places) => Some(Self::Shift(*places)),
            Collective::Slice(..) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    pub seconds: f64,
    /// The same right behind another transfer, which leaves the pipeline of hops full.
    streamed: f64,
    /// How long it draws on the chip at its links' full rate. The network only trickles.
    pub load: f64,
    /// A bit for each side of the cluster whose links it uses.
    pub sides: u32,
}

/// The devices of one group, along one side of the cluster.
struct Along {
    link: Link,
    count: f64,
    /// How many groups lie interleaved there, and share the links of a torus.
    sharing: f64,
    /// Whether they reach round the side, so that both directions serve.
    wraps: bool,
    is_whole: bool,
}

/// `bytes` is the larger of the operand and the result, on one device.
pub fn route(
    chip: &Chip,
    placement: &Placement,
    pattern: Pattern,
    axes: &[Axis],
    bytes: f64,
) -> Route {
    let mut sides = 0;
    let mut group = Vec::with_capacity(placement.sides.len());
    for (at, side) in placement.sides.iter().enumerate() {
        let all = axes.iter().flat_map(|axis| &placement.axes[axis.0 as usize].stretches);
        let (count, span) = (all.filter(|stretch| stretch.side == at))
            .fold((1, 1), |(count, span), it| (count * it.size, span.max(it.size * it.stride)));
        if count > 1 {
            // Slices and domains are joined by the same network.
            sides |= 1 << if is_network(side.link) { 0 } else { at };
            group.push(Along {
                link: side.link,
                count: count as f64,
                sharing: (span / count) as f64,
                wraps: side.link == Link::Ring && span == side.size,
                is_whole: count == side.size,
            });
        }
    }
    let group = Group { chip, along: &group };
    let (latency, sending) = match pattern {
        Pattern::Gather => (group.latency(), group.gather()),
        Pattern::AllReduce => (2.0 * group.latency(), 2.0 * group.gather()),
        // Its data is also rearranged in memory, before and after.
        Pattern::AllToAll => (
            group.all_to_all_latency(),
            group.all_to_all() + 4.0 * chip.devices as f64 / chip.memory_rate,
        ),
        Pattern::Shift(places) => group.shift(places as f64),
        Pattern::Offload => return over_host_link(chip, MOST_SIDES - 2, bytes),
        Pattern::Fetch => return over_host_link(chip, MOST_SIDES - 1, bytes),
    };
    let sending = bytes * sending / chip.reached.link;
    let [seconds, streamed] = match chip.platform {
        // The host makes every device's copies.
        Platform::Cpu => {
            let devices: u64 = placement.sides.iter().map(|side| side.size).product();
            [devices as f64 * (chip.link_seconds + sending); 2]
        }
        // The data goes in pieces of the best size, and the pipeline of hops has to fill.
        _ => [(latency.sqrt() + sending.sqrt()).powi(2), latency + sending],
    };
    let trickles =
        chip.platform != Platform::Cpu && group.along.iter().any(|it| is_network(it.link));
    let load = if trickles { seconds.min(bytes / group.link_rate()) } else { seconds };
    Route { seconds, streamed, load, sides }
}

/// Like the network, it only trickles.
fn over_host_link(chip: &Chip, side: usize, bytes: f64) -> Route {
    let of_chip = bytes * chip.devices as f64;
    let seconds = chip.link_seconds + of_chip / chip.host_rate;
    Route {
        seconds,
        streamed: seconds,
        load: seconds.min(of_chip / chip.link_rate),
        sides: 1 << side,
    }
}

impl Route {
    pub fn in_a_stream(self) -> Self {
        Self { seconds: self.streamed, load: self.load.min(self.streamed), ..self }
    }
}

fn is_network(link: Link) -> bool {
    matches!(link, Link::Slices | Link::Domains)
}

/// Its methods give seconds a byte, apart from latencies.
struct Group<'a> {
    chip: &'a Chip,
    along: &'a [Along],
}

impl Group<'_> {
    fn gather(&self) -> f64 {
        let (mut inside, mut slowest) = (1.0, 0.0);
        for (count, rate) in self.levels() {
            // GPUs run flat rings through their domains, which bring back a domain's own shards too.
            let own = 1.0 / if self.chip.rank() == 1 { count * inside } else { count };
            slowest = f64::max(slowest, (1.0 - own) / (inside * rate));
            inside *= count;
        }
        slowest
    }

    /// On a torus, the links across the middle of a side are the narrow place.
    fn all_to_all(&self) -> f64 {
        let leaving = self.levels().map(|(count, rate)| (1.0 - 1.0 / count) / rate);
        let crossing = self.torus().map(|it| it.count / 4.0 / (it.links() * self.link_rate()));
        leaving.chain(crossing).fold(0.0, f64::max)
    }

    /// The latency too. A shift has one direction of one link, however many sides it winds through.
    fn shift(&self, places: f64) -> (f64, f64) {
        let [(on_chip, chip_rate), (linked, _), (networked, network_rate)] = self.all_levels();
        let places = places.min(on_chip * linked * networked - places).max(1.0);
        // So many of a chip's devices send to another chip.
        let leaving = (places / on_chip).min(1.0);
        let hops = self.torus().map(|it| it.sharing * places.min(it.count)).fold(1.0, f64::max);
        let levels = [
            (on_chip, 0.0, 1.0 / chip_rate),
            (linked, hops * self.chip.link_seconds, hops * leaving / self.link_rate()),
            (networked, self.chip.network_seconds, 1.0 / network_rate),
        ];
        let used = levels.into_iter().filter(|(count, ..)| *count > 1.0);
        used.fold((0.0, 0.0), |most, (_, latency, each)| (latency.max(most.0), each.max(most.1)))
    }

    fn latency(&self) -> f64 {
        let latency = |along: &Along| match along.link {
            // A tree.
            Link::Slices | Link::Domains => along.count.log2().ceil() * self.chip.network_seconds,
            Link::Line | Link::Ring => (along.count - 1.0) / along.links() * self.chip.link_seconds,
            // A ring, or in a large domain a tree of rings.
            Link::Domain | Link::Chip => {
                let tree = (LONGEST_RING - 1.0) * along.count.log(LONGEST_RING).max(1.0);
                (along.count - 1.0).min(tree) * self.chip.link_seconds
            }
        };
        self.along.iter().map(latency).sum()
    }

    /// Through a switch, all parts go straight to their devices at once.
    fn all_to_all_latency(&self) -> f64 {
        let is_switched =
            matches!(self.chip.topology, Topology::Switch) && self.chip.platform != Platform::Cpu;
        let hop = |along: &Along| {
            if is_network(along.link) { self.chip.network_seconds } else { self.chip.link_seconds }
        };
        if is_switched { self.along.iter().map(hop).fold(0.0, f64::max) } else { self.latency() }
    }

    fn levels(&self) -> impl Iterator<Item = (f64, f64)> {
        self.all_levels().into_iter().filter(|(count, _)| *count > 1.0)
    }

    /// From the innermost level: how many take part, and the bytes a second that each can receive.
    fn all_levels(&self) -> [(f64, f64); 3] {
        let count = |is_in: fn(Link) -> bool| -> f64 {
            self.along.iter().filter(|it| is_in(it.link)).map(|it| it.count).product()
        };
        let linked = count(|link| link.is_torus() || link == Link::Domain);
        let links = match self.chip.topology {
            Topology::Switch => 1.0,
            Topology::Direct => linked - 1.0,
            // A box cut from the middle of a torus is taken as one ring through its chips.
            Topology::Torus(_) => {
                let sum = |is_cut: bool| -> f64 {
                    let sides = self.torus().filter(|it| is_cut != (it.wraps || it.is_whole));
                    sides.map(Along::links).sum()
                };
                sum(false) + sum(true).min(2.0)
            }
        };
        [
            (count(|link| link == Link::Chip), LINKS_WITHIN_A_CHIP * self.chip.link_rate),
            (linked, links * self.link_rate()),
            (count(is_network), self.chip.network_rate / self.chip.devices as f64),
        ]
    }

    /// One device's share of a link.
    fn link_rate(&self) -> f64 {
        self.chip.link_rate / self.chip.devices as f64
    }

    fn torus(&self) -> impl Iterator<Item = &Along> {
        self.along.iter().filter(|along| along.link.is_torus())
    }
}

impl Along {
    fn links(&self) -> f64 {
        (if self.wraps { 2.0 } else { 1.0 }) / self.sharing
    }
}
