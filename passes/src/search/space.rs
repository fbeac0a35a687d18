//! The plans that the user's pins allow, and the steps from one to another.

use std::cell::RefCell;

use itertools::{Itertools, iproduct};
use palmc_ir::hardware::Cluster;
use palmc_ir::{Degrees, Diagnostic, Offload, OpKind, Program, Remat, Schema, Settings, Strategy};
use rustc_hash::FxHashMap;

use super::host::OnHost;
use super::keep::{Groups, Keep};
use super::splits::{Split, Splits};
use crate::plan::context;
use crate::plan::deals::{Layers, MOST_TURNS};
use crate::plan::degrees::{self, AXES, MeshShape, divisors};
use crate::stages::Schedule;

/// A tile of an MLP with fewer tokens would not repay reading the weights again.
const LEAST_TOKENS_IN_A_TILE: u64 = 1024;
/// Unless they are pinned.
const MOST_STAGES: u64 = 32;
const MOST_STRETCHES: u64 = 8;
const TILE_COUNTS: [u64; 4] = [1, 4, 16, 64];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Choice {
    pub degrees: MeshShape,
    pub split: Split,
    /// Absent unless attention runs along a split sequence.
    pub strategy: Option<Strategy>,
    pub keep: Keep,
    pub on_host: OnHost,
    pub microbatches: u64,
    /// On each stage.
    pub stretches: u64,
    pub tiles: u64,
}

/// Which of the meshes that the pins allow are searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Those whose tensor axis lies within a domain or, if there are none, all.
    WithinDomains,
    /// The rest.
    AcrossDomains,
    All,
}

pub struct Space<'a> {
    pub program: &'a Program,
    pub pins: Settings,
    pub cluster: Cluster,
    pub slices: u64,
    /// Sorted.
    pub meshes: Vec<MeshShape>,
    /// How many the pins allow, whatever their reach.
    pub allowed_meshes: usize,
    pub groups: Groups,
    /// How many layers, or groups of them, there are to deal out to stages.
    pub turns: u64,
    pub splits: Splits<'a>,
    /// What is pinned, or else nothing.
    least_on_host: OnHost,
    /// Those of each count of rows, which very many meshes share.
    divisors: RefCell<FxHashMap<u64, Vec<u64>>>,
    has_attention: bool,
    has_experts: bool,
}

impl<'a> Space<'a> {
    pub fn new(program: &'a Program, pins: &Settings, reach: Reach) -> Result<Self, Diagnostic> {
        let plain = degrees::choose(pins)?;
        degrees::check_experts(program, plain.shape.expert)?;
        let layers = Layers::of(&program.loss(), &program.schema);
        layers.check(plain.shape.stage, pins.stretches.unwrap_or(1), plain.devices())?;
        // Virtual devices have no links to spare.
        let may_have_stages = plain.cluster.capacity_bytes().is_some()
            && layers.turns() <= MOST_TURNS
            && !pins.offload.as_ref().is_some_and(Offload::has_activations);
        let most_stages = (layers.turns() / pins.stretches.unwrap_or(1)).clamp(1, MOST_STAGES);
        let (devices, most_stages) = (
            [plain.slices, plain.cluster.devices()],
            if may_have_stages { most_stages } else { 1 },
        );
        let mut meshes = degrees::all(program, pins.degrees, devices, most_stages);
        // With fewer microbatches than stages, those would wait for more than half of the time.
        let most_microbatches =
            |mesh: &MeshShape| pins.microbatches.unwrap_or(mesh.local_shape(&program.schema)[0]);
        meshes.retain(|mesh| pins.degrees.stage.is_some() || mesh.stage <= most_microbatches(mesh));
        let suits = |&MeshShape { context, .. }: &MeshShape| match pins.strategy {
            Some(Strategy::Usp(Some(part))) => context > 1 && context.is_multiple_of(part),
            Some(_) => context > 1,
            None => true,
        };
        if meshes.iter().any(suits) {
            meshes.retain(suits);
        } else if meshes.iter().any(|mesh| mesh.context == 1) {
            // The strategy is idle there, which the report says.
            meshes.retain(|mesh| mesh.context == 1);
        } else if let Some(mesh) = meshes.first() {
            let schema = &program.schema;
            context::choose(pins.strategy, mesh.context, schema.dims.size(schema.seq))?;
        }
        let mut splits = Splits::new(program, pins, &plain)?;
        splits.keep_possible(&mut meshes)?;
        let (allowed_meshes, domain) = (meshes.len(), plain.cluster.domain_devices());
        let is_within = |&MeshShape { tensor, .. }: &MeshShape| domain.is_multiple_of(tensor);
        let has_choice = meshes.iter().any(is_within);
        meshes.retain(|mesh| match reach {
            Reach::WithinDomains => is_within(mesh) || !has_choice,
            Reach::AcrossDomains => !is_within(mesh) && has_choice,
            Reach::All => true,
        });
        let (cluster, slices, groups) = (plain.cluster, plain.slices, Groups::of(program));
        let mut pins = pins.clone();
        // With no limit on memory, nothing is spent on saving it.
        if cluster.capacity_bytes().is_none() {
            pins.stretches.get_or_insert(1);
            if plain.shape.stage == 1 {
                pins.microbatches.get_or_insert(1);
            }
            let is_tiled = *pins.tiles.get_or_insert(1) > 1;
            pins.remat.get_or_insert(if is_tiled { Remat::Full } else { Remat::None });
        }
        if cluster.host_capacity_bytes().is_none() {
            pins.offload.get_or_insert_default();
        }
        let pinned = pins.offload.as_ref().map(|it| OnHost::nearest(it, &groups));
        let mut has_attention = false;
        program
            .forward
            .body
            .walk(&mut |op| has_attention |= matches!(op.kind, OpKind::Attention(_)));
        Ok(Self {
            program,
            pins,
            cluster,
            slices,
            meshes,
            allowed_meshes,
            groups,
            turns: layers.turns(),
            splits,
            least_on_host: pinned.unwrap_or(OnHost::NOTHING),
            divisors: RefCell::default(),
            has_attention,
            has_experts: !program.expert_dims().is_empty(),
        })
    }

    pub fn settings(&self, choice: Choice) -> Settings {
        let [stage, data, fsdp, expert, context, tensor] = choice.degrees.list().map(Some);
        let stage = stage.filter(|&stages| stages > 1);
        let expert = expert.filter(|_| self.has_experts);
        Settings {
            cluster: Some(self.cluster.clone()),
            degrees: Degrees { stage, data, fsdp, expert, context, tensor },
            splits: self.splits.pins(choice.degrees, choice.split),
            strategy: choice.strategy,
            microbatches: Some(choice.microbatches),
            stretches: stage.and(Some(choice.stretches)),
            tiles: Some(choice.tiles),
            remat: self.pins.remat.clone().or_else(|| Some(self.groups.remat(choice.keep))),
            offload: (self.pins.offload.clone())
                .or_else(|| Some(choice.on_host.offload(&self.groups))),
            ..self.pins.clone()
        }
    }

    /// But for those of [`Self::offloading`].
    pub fn all(&self) -> Vec<Choice> {
        let mut all = Vec::new();
        for &degrees in &self.meshes {
            let (splits, counts) = (self.splits.all(degrees), self.microbatch_counts(degrees));
            for (roomiest, split, keep, microbatches) in
                iproduct!(self.roomiest(degrees), splits, self.keeps(), counts)
            {
                let choice = Choice { split, keep, microbatches, ..roomiest };
                let counts = iproduct!(self.tile_counts(choice), self.stretch_counts(choice));
                all.extend(counts.map(|(tiles, stretches)| Choice { tiles, stretches, ..choice }));
            }
        }
        all
    }

    /// For each strategy, the plan that does least to save memory.
    pub fn roomiest(&self, degrees: MeshShape) -> impl DoubleEndedIterator<Item = Choice> {
        let (microbatches, tiles) = (self.microbatch_counts(degrees)[0], self.pins.tiles);
        let stretches = self.pins.stretches.filter(|_| degrees.stage > 1).unwrap_or(1);
        let (keep, tiles) = (self.ladder()[0], tiles.unwrap_or(1));
        let (split, strategies) =
            (self.splits.likely(degrees), self.strategies(degrees).into_iter());
        let on_host = self.least_on_host;
        strategies.map(move |strategy| Choice {
            degrees,
            split,
            strategy,
            keep,
            on_host,
            microbatches,
            stretches,
            tiles,
        })
    }

    /// And the one that does most.
    pub fn leanest(&self, choice: Choice) -> Choice {
        let keep = self.ladder().pop().unwrap_or(choice.keep);
        let microbatches = self.microbatch_counts(choice.degrees).pop().unwrap_or(1);
        self.with_most_tiles(Choice { keep, microbatches, ..self.with_fewest_weights(choice) })
    }

    /// The same with more and more on the host: one list with the optimizer's state on the device, and
    /// one with it offloaded too. Both are empty if that is pinned.
    pub fn offloading(&self, choice: Choice) -> [Vec<Choice>; 2] {
        [false, true].map(|optimizer| {
            let ladder = OnHost::ladder(optimizer, choice.keep, &self.groups).into_iter();
            let ladder = ladder.filter(|&it| {
                it != OnHost::NOTHING && self.pins.offload.is_none() && it.suits(choice.degrees)
            });
            ladder.map(|on_host| Choice { on_host, ..choice }).collect()
        })
    }

    /// With one thing more or less on the host, for a plan that has any there.
    fn other_offloads(&self, choice: Choice) -> impl Iterator<Item = Choice> {
        let is_open = self.pins.offload.is_none() && choice.on_host != OnHost::NOTHING;
        let others = is_open.then(|| choice.on_host.beside(choice.keep, &self.groups));
        others
            .into_iter()
            .flatten()
            .filter(move |it| it.suits(choice.degrees))
            .map(move |on_host| Choice { on_host, ..choice })
    }

    /// With one group offloaded that was recomputed.
    fn offloading_instead(&self, choice: Choice) -> impl Iterator<Item = Choice> {
        let is_open =
            self.pins.offload.is_none() && self.pins.remat.is_none() && choice.degrees.stage == 1;
        let recomputed =
            (0..self.groups.0.len()).filter(move |&at| is_open && !choice.keep.has(at));
        recomputed.map(move |at| Choice {
            keep: choice.keep.toggled(at),
            on_host: OnHost { groups: choice.on_host.groups.toggled(at), ..choice.on_host },
            ..choice
        })
    }

    pub fn with_fewest_weights(&self, choice: Choice) -> Choice {
        Choice { split: self.splits.leanest(choice.degrees, choice.split), ..choice }
    }

    pub fn with_most_tiles(&self, choice: Choice) -> Choice {
        Choice { tiles: self.tile_counts(choice).last().unwrap_or(1), ..choice }
    }

    /// One step further in each way of saving memory.
    pub fn leaner(&self, choice: Choice) -> Vec<Choice> {
        let is_leaner = |it: &Choice| {
            it.microbatches > choice.microbatches
                || it.tiles > choice.tiles
                || it.keep < choice.keep
        };
        let split = Some(self.with_fewest_weights(choice)).filter(|it| *it != choice);
        let offloads = self.other_offloads(choice).filter(|it| it.on_host > choice.on_host);
        self.variants(choice).into_iter().filter(is_leaner).chain(split).chain(offloads).collect()
    }

    /// The same plan with other dimensions split, the most promising first.
    pub fn resplit(&self, choice: Choice) -> Vec<Choice> {
        let others = self.splits.beside(choice.degrees, choice.split).into_iter();
        others.map(|split| Choice { split, ..choice }).collect()
    }

    /// On the same mesh, one step away.
    pub fn variants(&self, choice: Choice) -> Vec<Choice> {
        let beside = |counts: Vec<u64>, count: u64| {
            let at = counts.partition_point(|&other| other < count);
            counts.into_iter().take(at + 2).skip(at.saturating_sub(1))
        };
        let keeps = self.pins.remat.is_none().then(|| self.groups.beside(choice.keep));
        let counts = beside(self.microbatch_counts(choice.degrees), choice.microbatches);
        let strategies = self.strategies(choice.degrees).into_iter();
        let others = itertools::chain!(
            strategies.map(|strategy| Choice { strategy, ..choice }),
            keeps.into_iter().flatten().map(|keep| self.keeping(keep, choice)),
            self.offloading_instead(choice),
            self.other_offloads(choice).filter(|it| it.on_host < choice.on_host),
            counts.map(|microbatches| Choice { microbatches, ..choice }),
            self.stretch_counts(choice).into_iter().map(|stretches| Choice { stretches, ..choice }),
            beside(self.tile_counts(choice).collect(), choice.tiles)
                .map(|tiles| Choice { tiles, ..choice }),
        );
        others.map(|it| self.within_limits(it)).filter(|other| *other != choice).collect()
    }

    /// The same on another mesh, with microbatches that are no larger on a device.
    pub fn moved(&self, choice: Choice, degrees: MeshShape) -> Vec<Choice> {
        let load = |degrees: MeshShape, count: u64| {
            let [rows, positions] = self.local_shape(degrees);
            (rows.div_ceil(count) * positions).div_ceil(degrees.tensor)
        };
        let mut counts = self.microbatch_counts(degrees).into_iter();
        let most = load(choice.degrees, choice.microbatches);
        let Some(microbatches) = counts.find(|&count| load(degrees, count) <= most) else {
            return Vec::new();
        };
        let mut strategies = self.strategies(degrees);
        if strategies.contains(&choice.strategy) {
            strategies = vec![choice.strategy];
        }
        let split = if degrees.tensor == choice.degrees.tensor {
            choice.split
        } else {
            self.splits.likely(degrees)
        };
        let split =
            if degrees.weight_shards() > 1 { split } else { Split { stored_first: None, ..split } };
        let moved = |strategy| {
            self.within_limits(Choice { degrees, split, strategy, microbatches, ..choice })
        };
        strategies.into_iter().map(moved).collect()
    }

    /// What is no longer kept is not offloaded either, unless that is pinned.
    fn keeping(&self, keep: Keep, choice: Choice) -> Choice {
        let groups = choice.on_host.groups.among(keep);
        let on_host = OnHost { groups, ..choice.on_host }.max(self.least_on_host);
        Choice { keep, on_host, ..choice }
    }

    /// With no more tiles and stretches than it can have.
    pub fn within_limits(&self, choice: Choice) -> Choice {
        let stretches = self.stretch_counts(choice).into_iter().rfind(|&it| it <= choice.stretches);
        let tiles = choice.tiles.min(self.with_most_tiles(choice).tiles);
        Choice { tiles, stretches: stretches.unwrap_or(choice.stretches), ..choice }
    }

    /// Those where two axes trade places, or one gives another a prime factor or all that it has. They
    /// have stages only if this one has.
    pub fn meshes_near(&self, mesh: MeshShape) -> Vec<MeshShape> {
        let degrees = mesh.list();
        let mut near = vec![degrees];
        for (from, to) in iproduct!(0..AXES, 0..AXES).filter(|(from, to)| from != to) {
            let primes = divisors(degrees[from]).into_iter().filter(|&it| divisors(it).len() == 2);
            for factor in primes.chain([degrees[from]]) {
                let mut moved = degrees;
                (moved[from], moved[to]) = (degrees[from] / factor, degrees[to] * factor);
                near.push(moved);
            }
            let mut traded = degrees;
            traded.swap(from, to);
            near.push(traded);
        }
        near.into_iter()
            .unique()
            .map(|degrees| MeshShape::of(mesh.slice, degrees))
            .filter(|it| {
                (it.stage > 1) == (mesh.stage > 1) && self.meshes.binary_search(it).is_ok()
            })
            .collect()
    }

    /// From keeping most to keeping least.
    pub fn ladder(&self) -> Vec<Keep> {
        self.pins
            .remat
            .as_ref()
            .map_or_else(|| self.groups.ladder(), |it| vec![self.groups.kept_by(it)])
    }

    fn keeps(&self) -> Vec<Keep> {
        if self.pins.remat.is_some() { self.ladder() } else { self.groups.all() }
    }

    fn strategies(&self, MeshShape { context, .. }: MeshShape) -> Vec<Option<Strategy>> {
        let hybrids = divisors(context).into_iter().filter(|&part| 1 < part && part < context);
        let hybrids = hybrids.map(|part| Strategy::Usp(Some(part))).collect_vec();
        let strategies = match self.pins.strategy {
            _ if context == 1 => return vec![None],
            Some(Strategy::Usp(None)) if !hybrids.is_empty() => hybrids,
            Some(pinned) => vec![pinned],
            None if !self.has_attention => return vec![None],
            None => {
                [vec![Strategy::AllGather, Strategy::Ulysses, Strategy::Ring], hybrids].concat()
            }
        };
        strategies.into_iter().map(Some).collect()
    }

    pub fn local_shape(&self, degrees: MeshShape) -> [u64; 2] {
        degrees.local_shape(&self.program.schema)
    }

    pub fn microbatch_counts(&self, degrees: MeshShape) -> Vec<u64> {
        let [rows, _] = self.local_shape(degrees);
        let all =
            || self.divisors.borrow_mut().entry(rows).or_insert_with(|| divisors(rows)).clone();
        let mut counts = self.pins.microbatches.map_or_else(all, |it| vec![it]);
        if degrees.stage > 1 && self.pins.microbatches.is_none() {
            counts.retain(|&count| {
                count <= Schedule::MOST_TASKS / (degrees.stage * MOST_STRETCHES) || count == 1
            });
            if !counts.iter().any(|count| count.is_multiple_of(degrees.stage)) {
                counts = counts
                    .into_iter()
                    .merge(self.padded_counts(rows, degrees.stage))
                    .dedup()
                    .collect();
            }
        }
        let is_interleaved = self.pins.stretches.is_some_and(|stretches| stretches > 1);
        let fills_stages = |&count: &u64| {
            count >= degrees.stage && (!is_interleaved || count.is_multiple_of(degrees.stage))
        };
        match counts.iter().any(fills_stages) {
            true => counts.retain(fills_stages),
            false => counts = counts.split_off(counts.len() - 1),
        }
        counts
    }

    /// Multiples of the stages, which stretches need, for rows that none divides. They give each microbatch
    /// about 1, 2, 4 or more rows. In order.
    fn padded_counts(&self, rows: u64, stages: u64) -> Vec<u64> {
        let Schema { dims, batch, .. } = &self.program.schema;
        let most = dims.size(*batch).min(Schedule::MOST_TASKS / (stages * MOST_STRETCHES));
        let counts = (0..=rows.ilog2())
            .rev()
            .map(|power| rows.div_ceil(1 << power).next_multiple_of(stages));
        counts.filter(|&count| count <= most).collect()
    }

    pub fn stretch_counts(&self, Choice { degrees, microbatches, .. }: Choice) -> Vec<u64> {
        match self.pins.stretches {
            Some(pinned) if degrees.stage > 1 => vec![pinned],
            _ if degrees.stage == 1 || !microbatches.is_multiple_of(degrees.stage) => vec![1],
            _ => (1..=MOST_STRETCHES.min(self.turns / degrees.stage)).collect(),
        }
    }

    fn tile_counts(&self, choice: Choice) -> impl Iterator<Item = u64> + Clone {
        let [rows, positions] = self.local_shape(choice.degrees);
        let tokens = rows.div_ceil(choice.microbatches) * positions;
        let most = (tokens / LEAST_TOKENS_IN_A_TILE).min(positions / choice.degrees.tensor).max(1);
        let most = if self.groups.is_everything(choice.keep) { 1 } else { most };
        let counts = self.pins.tiles.is_none().then_some(TILE_COUNTS).into_iter().flatten();
        counts.filter(move |&count| count <= most).chain(self.pins.tiles)
    }
}
