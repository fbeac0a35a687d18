//! Chooses whatever the user has not pinned.
//!
//! A plan is judged by running the passes and pricing one device's program, which is too slow to do
//! for every plan in the [`space`]. So a [`sketch`] in closed form gives each a [`hope`], and the
//! most hopeful are judged until the next cannot win. The winner then meets its neighbours.
//! The work is bounded by a count, never by time, so equal inputs give an equal plan.

mod hope;
mod host;
mod idle;
mod keep;
mod share;
mod sketch;
mod space;
mod splits;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use itertools::Itertools;
use palmc_ir::{Diagnostic, OpKind, Program, Settings};

use crate::cost::time::{Time, step_time};
use crate::plan::degrees::MeshShape;
use crate::{Memory, Untiled, memory_margin, peak_memory, pipeline};
use hope::Hope;
use keep::Keep;
use sketch::Sketch;
use space::{Choice, Reach, Space};

pub use idle::{IdlePin, idle_pins};
pub(crate) use keep::{name_results, only_summed};

/// How many plans are judged from the sketch's order, how many more from among neighbours, and how
/// many that are a winner with other splits.
const BUDGETS: [usize; 3] = [60, 40, 32];
/// Plans with stages get this fraction of the first budget again.
const STAGED_SHARE: usize = 4;
/// More than the forward program of a transformer with one kind of layer.
const USUAL_OPS: usize = 160;
/// A scan's body is written out so many times as often as other ops are.
const SCAN_WEIGHT: usize = 6;
/// Far more than the budget could reach.
const MOST_SEEDS: usize = 4096;
const MOST_STAGED_MESHES: usize = 256;
/// So many meshes are judged even if they cannot win, to show what the others would cost.
const LEAST_MESHES: usize = 8;

/// A plan that has been judged.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// With everything pinned.
    pub settings: Settings,
    pub time: Time,
    pub memory: Memory,
    pub fits: bool,
}

pub struct Ranking {
    /// Those that fit, fastest first; then the others, smallest first. Never empty.
    pub plans: Vec<Candidate>,
    /// How many meshes the pins allow.
    pub meshes: usize,
}

/// A plan fits only if its predicted peak is also under `limit`.
///
/// The tensor axis leaves its domain only if nothing else fits. Its sums hold up every layer, and the
/// time model, which knows nothing of a network's contention, has been checked on no such run.
pub fn rank(program: &Program, pins: &Settings, limit: Option<u64>) -> Result<Ranking, Diagnostic> {
    let within = rank_reaching(program, pins, Reach::WithinDomains, limit)?;
    if within.plans[0].fits {
        return Ok(within);
    }
    let across = rank_reaching(program, pins, Reach::AcrossDomains, limit).ok();
    Ok(across.filter(|it| order(&it.plans[0]) < order(&within.plans[0])).unwrap_or(within))
}

/// Of the plans that [`rank`] passes over because of their tensor axis, the fastest that fits, if it
/// takes less than so many seconds.
pub fn best_across_domains(program: &Program, pins: &Settings, seconds: f64) -> Option<Candidate> {
    let room = Room { seconds: Some(seconds), ..Room::SAFE };
    let ranking = rank_within(program, pins, Reach::AcrossDomains, room).ok()?;
    ranking.plans.into_iter().next().filter(|plan| plan.fits && plan.time.seconds < seconds)
}

fn rank_reaching(
    program: &Program,
    pins: &Settings,
    reach: Reach,
    limit: Option<u64>,
) -> Result<Ranking, Diagnostic> {
    let room = Room { limit, ..Room::SAFE };
    let mut ranking = rank_within(program, pins, reach, room)?;
    if !ranking.plans[0].fits {
        // That search passed over the plans inside the margin, and one of those is better than none.
        let tight = rank_within(program, pins, reach, Room { has_margin: false, ..room })?.plans;
        let tight = tight.into_iter().map(|it| Candidate { fits: room.holds(&it.memory), ..it });
        let plans = ranking.plans.into_iter().chain(tight).unique_by(|it| it.settings.plan_keys());
        ranking.plans = plans.sorted_by_key(order).collect();
    }
    Ok(ranking)
}

fn rank_within(
    program: &Program,
    pins: &Settings,
    reach: Reach,
    room: Room,
) -> Result<Ranking, Diagnostic> {
    let space = Space::new(program, pins, reach)?;
    let mut search = Search::new(&space, room);
    let [of_seeds, of_neighbours, of_splits] = budgets(program);
    // Stages get their turn once the best plan without them is known, which rules out most.
    let (first, staged): (Vec<_>, Vec<_>) =
        space.meshes.iter().partition(|mesh| mesh.stage == 1 || pins.degrees.stage.is_some());
    let least_meshes = if room.seconds.is_none() { LEAST_MESHES } else { 0 };
    search.explore(search.seeds(first.clone()), of_seeds, least_meshes);
    if search.best().is_none() && room.seconds.is_none() {
        let seeds = search.offloading_seeds(first);
        search.explore(seeds, search.spent() + of_seeds, least_meshes);
    }
    if search.best().is_none() && room.seconds.is_none() {
        search.try_the_leanest();
    }
    let needs_whole_batch = |(it, _): &(Choice, _)| it.microbatches > 1 && it.degrees.stage == 1;
    if pins.microbatches.is_none() && search.refused.iter().any(needs_whole_batch) {
        let pins = Settings { microbatches: Some(1), ..pins.clone() };
        return rank_within(program, &pins, reach, room);
    }
    search.settle(of_neighbours, of_splits);
    if !staged.is_empty() {
        let (before, seeds) = (search.best().map(|it| it.0), search.seeds(staged));
        search.explore(seeds, search.spent() + of_seeds / STAGED_SHARE, 0);
        if search.best().map(|it| it.0) != before {
            search.settle(of_neighbours / 2, of_splits / 2);
        }
    }
    search.finish()
}

/// A large program takes longer to judge, and so gets a smaller share of each.
fn budgets(program: &Program) -> [usize; 3] {
    let (mut ops, mut in_scans) = (0, 0);
    program.loss().body.walk(&mut |op| {
        ops += 1;
        if let OpKind::Loop(scan) = &op.kind
            && scan.kind.is_of_a_scan()
        {
            in_scans += scan.body.ops.len();
        }
    });
    let size = ops.clamp(USUAL_OPS, 3 * USUAL_OPS) + (SCAN_WEIGHT * in_scans).min(12 * USUAL_OPS);
    BUDGETS.map(|most| most * USUAL_OPS / size)
}

/// Judges every plan in the space, which shows what [`rank`] misses.
pub fn rank_all(program: &Program, pins: &Settings) -> Result<Ranking, Diagnostic> {
    let space = Space::new(program, pins, Reach::WithinDomains)?;
    let mut search = Search::new(&space, Room::SAFE);
    for choice in space.all() {
        // Offloading costs time, so it is of use only up to the first plan that fits.
        if !search.judge(choice) {
            for ladder in space.offloading(choice) {
                ladder.into_iter().any(|choice| search.judge(choice));
            }
        }
    }
    search.finish()
}

/// Whether the pinned splits can hold on some mesh that the other pins allow.
pub fn check_splits(program: &Program, pins: &Settings) -> Result<(), Diagnostic> {
    Space::new(program, pins, Reach::All).map(drop)
}

/// Whether any plan fits, with no regard to its speed.
pub fn can_fit(program: &Program, pins: &Settings) -> Result<bool, Diagnostic> {
    let space = Space::new(program, pins, Reach::All)?;
    let mut search = Search::new(&space, Room::SAFE);
    search.try_the_leanest();
    Ok(search.best().is_some())
}

/// What a plan must keep to, to count as fitting.
#[derive(Clone, Copy)]
struct Room {
    /// Whether the margin for error must be left of a device's memory.
    has_margin: bool,
    limit: Option<u64>,
    /// Plans that cannot be faster are of no interest.
    seconds: Option<f64>,
}

impl Room {
    const SAFE: Self = Self { has_margin: true, limit: None, seconds: None };

    fn holds(self, memory: &Memory) -> bool {
        let fits = if self.has_margin { memory.fits() } else { !memory.is_too_large() };
        fits && self.limit.is_none_or(|limit| memory.peak_bytes < limit)
    }
}

struct Search<'a> {
    space: &'a Space<'a>,
    hope: Hope<'a>,
    room: Room,
    explored: HashSet<Choice>,
    /// Whether each plan that was priced fits.
    verdicts: HashMap<Choice, bool>,
    judged: Vec<(Choice, Candidate)>,
    refused: Vec<(Choice, Diagnostic)>,
}

impl<'a> Search<'a> {
    fn new(space: &'a Space, room: Room) -> Self {
        let (explored, verdicts, judged, refused) = Default::default();
        let hope = Hope::new(Sketch::new(space));
        Self { space, hope, room, explored, verdicts, judged, refused }
    }

    fn spent(&self) -> usize {
        self.verdicts.len()
    }

    fn best(&self) -> Option<&(Choice, Candidate)> {
        self.judged.iter().filter(|(_, it)| it.fits).min_by_key(|(_, it)| order(it))
    }

    /// On each mesh, the plans that spend no time on saving more memory than they seem to need.
    fn seeds(&self, meshes: impl IntoIterator<Item = MeshShape>) -> Vec<Choice> {
        let (space, ladder) = (self.space, self.space.ladder());
        let (plain, staged): (Vec<_>, Vec<_>) = meshes.into_iter().partition(|it| it.stage == 1);
        let seeds = plain.into_iter().flat_map(|degrees| {
            let counts = space.microbatch_counts(degrees);
            space.roomiest(degrees).cartesian_product(&ladder).filter_map(move |(choice, &keep)| {
                let splits = [choice, space.with_fewest_weights(choice)].into_iter().dedup();
                let mut choices = (counts.iter().cartesian_product(splits))
                    .map(|(&microbatches, choice)| Choice { keep, microbatches, ..choice });
                choices.find(|&choice| self.may_fit(space.with_most_tiles(choice)))
            })
        });
        let staged = self.most_promising(staged).into_iter().flat_map(|it| space.roomiest(it));
        let seeds = seeds.chain(staged.flat_map(|choice| self.staged_seeds(choice, &ladder)));
        seeds.map(|it| self.entry(it)).k_smallest(MOST_SEEDS).map(|(_, it)| it).collect()
    }

    /// Of meshes with stages, by the leanest plan on each, which has most microbatches.
    fn most_promising(&self, meshes: Vec<MeshShape>) -> Vec<MeshShape> {
        let space = self.space;
        let plans = meshes.into_iter().filter_map(|degrees| space.roomiest(degrees).next_back());
        let plans = plans.map(|choice| space.leanest(choice)).filter(|&it| self.may_fit(it));
        let entries = plans.map(|it| self.entry(it)).k_smallest(MOST_STAGED_MESHES);
        entries.map(|(_, choice)| choice.degrees).collect()
    }

    /// More microbatches shrink a pipeline's bubble, so the fewest that fit are not the best.
    fn staged_seeds(&self, choice: Choice, ladder: &[Keep]) -> Vec<Choice> {
        let space = self.space;
        let counts = space.microbatch_counts(choice.degrees).into_iter();
        let plans =
            counts.map(|microbatches| Choice { microbatches, ..choice }).flat_map(|choice| {
                let counts = space.stretch_counts(choice).into_iter();
                let counts =
                    counts.filter(|it| it.is_power_of_two() || space.pins.stretches.is_some());
                counts.map(move |stretches| Choice { stretches, ..choice })
            });
        let plans = plans
            .filter(|&it| self.may_win(it))
            .sorted_by_cached_key(|&it| self.entry(it))
            .collect_vec();
        let fastest_that_fits = |&keep: &Keep| {
            let mut keeping = plans.iter().map(|&choice| Choice { keep, ..choice });
            keeping.find(|&choice| self.may_fit(space.with_most_tiles(choice)))
        };
        ladder.iter().filter_map(fastest_that_fits).collect()
    }

    /// For each of the plans that seem too large, those that offload no more than they seem to need.
    fn offloading_seeds(&self, meshes: impl IntoIterator<Item = MeshShape>) -> Vec<Choice> {
        let (space, ladder, mut seeds) = (self.space, self.space.ladder(), Vec::new());
        let may_fit = |&choice: &Choice| self.may_fit(space.with_most_tiles(choice));
        let roomiest = meshes.into_iter().flat_map(|degrees| space.roomiest(degrees));
        for choice in roomiest.filter(|&it| self.may_fit(self.leanest(it))) {
            let counts = space.microbatch_counts(choice.degrees);
            for &keep in &ladder {
                let plans =
                    counts.iter().map(|&microbatches| Choice { keep, microbatches, ..choice });
                let offloads =
                    plans.take_while(|it| !may_fit(it)).flat_map(|it| space.offloading(it));
                seeds.extend(offloads.filter_map(|ladder| ladder.into_iter().find(may_fit)));
            }
        }
        let seeds = seeds.into_iter().map(|it| self.entry(it));
        seeds.k_smallest(MOST_SEEDS).map(|(_, it)| it).collect()
    }

    /// With as much offloaded as the host seems to have room for.
    fn leanest(&self, choice: Choice) -> Choice {
        let choice = self.space.leanest(choice);
        let offloading = self.space.offloading(choice).into_iter().flatten();
        let plans = [choice].into_iter().chain(offloading.filter(|&it| self.may_fit_host(it)));
        plans.min_by_key(|&it| self.hope.sketch.bytes(it) as u64).unwrap_or(choice)
    }

    fn may_fit_host(&self, choice: Choice) -> bool {
        let bytes: f64 = self.hope.sketch.offloaded(choice).iter().sum();
        self.space.cluster.host_capacity_bytes().is_none_or(|most| bytes <= most as f64)
    }

    /// The bits of a positive float keep its order.
    fn entry(&self, choice: Choice) -> (u64, Choice) {
        (self.hope.seconds(choice).to_bits(), choice)
    }

    fn may_fit(&self, choice: Choice) -> bool {
        let cluster = &self.space.cluster;
        let margin = if self.room.has_margin { memory_margin(cluster.chip) } else { 0.0 };
        let usable = cluster.capacity_bytes().map(|bytes| (bytes as f64 / (1.0 + margin)) as u64);
        usable.into_iter().chain(self.room.limit).all(|most| self.hope.bytes(choice) <= most as f64)
            && self.may_fit_host(choice)
    }

    fn may_win(&self, choice: Choice) -> bool {
        let best = self.best().map(|(_, best)| best.time.seconds);
        best.into_iter().chain(self.room.seconds).all(|most| self.hope.seconds(choice) <= most)
    }

    /// Judges plans in the order of their hopes. One that does not fit gives way to leaner ones.
    fn explore(&mut self, choices: Vec<Choice>, budget: usize, least_meshes: usize) {
        let mut queue: BinaryHeap<_> = choices.iter().map(|&it| Reverse(self.entry(it))).collect();
        while let Some(Reverse((hoped, choice))) = queue.pop()
            && (self.spent() < budget || (self.best().is_none() && self.spent() < BUDGETS[0]))
        {
            if self.entry(choice).0 > hoped {
                queue.push(Reverse(self.entry(choice)));
                continue;
            }
            if !self.may_win(choice) {
                let fitting = self.judged.iter().filter(|(_, it)| it.fits);
                let meshes: HashSet<_> = fitting.map(|(choice, _)| choice.degrees).collect();
                if meshes.len() >= least_meshes {
                    return;
                } else if meshes.contains(&choice.degrees) {
                    continue;
                }
            }
            if self.explored.insert(choice) && !(self.may_fit(choice) && self.judge(choice)) {
                let leaner = self.space.leaner(choice).into_iter();
                queue.extend(leaner.map(|choice| Reverse(self.entry(choice))));
            }
        }
    }

    /// Has the winner meet its neighbours, until none is better or so many are judged.
    fn settle(&mut self, of_neighbours: usize, mut splits_left: usize) {
        let (space, mut budget) = (self.space, self.spent() + of_neighbours);
        let mut winner = None;
        while let Some(best) = self.best().map(|it| it.0).filter(|&best| winner != Some(best)) {
            winner = Some(best);
            // This near to the limit, the sketch cannot tell what fits.
            let alike =
                space.meshes_near(best.degrees).into_iter().flat_map(|it| space.moved(best, it));
            let alike = alike.chain(space.variants(best)).sorted_by_key(|&it| self.entry(it));
            for variant in alike {
                if self.may_win(variant) && self.spent() < budget {
                    self.judge(variant);
                }
            }
            let near = space.meshes_near(best.degrees);
            let seeds = [self.seeds(near.clone()), self.offloading_seeds(near)].concat();
            self.explore(seeds, budget, 0);
            // Splits bear little on the other choices, so they are tried once those have settled.
            if self.best().is_some_and(|(settled, _)| *settled == best) {
                let judged = self.judge_hopeful(space.resplit(best), splits_left);
                (budget, splits_left) = (budget + judged, splits_left - judged);
            }
        }
    }

    /// Says how many it judged.
    fn judge_hopeful(&mut self, choices: Vec<Choice>, most: usize) -> usize {
        let before = self.spent();
        for choice in choices {
            if self.spent() < before + most && self.may_win(choice) {
                self.judge(choice);
            }
        }
        self.spent() - before
    }

    /// Stops at the first that fits.
    fn try_the_leanest(&mut self) {
        let roomiest = self.space.meshes.iter().flat_map(|&degrees| self.space.roomiest(degrees));
        let leanest = roomiest.map(|choice| self.leanest(choice));
        let leanest = leanest.sorted_by_cached_key(|&choice| self.hope.sketch.bytes(choice) as u64);
        for (at, choice) in leanest.take(2 * LEAST_MESHES).enumerate() {
            if at > 0 && !self.judged.is_empty() && !self.may_fit(choice) {
                return;
            }
            // Microbatches have accumulators of their own, and some models allow none.
            let whole = self.space.microbatch_counts(choice.degrees)[0];
            let tiles = self.space.pins.tiles.unwrap_or(1);
            for choice in
                [choice, Choice { microbatches: whole, ..choice }, Choice { tiles, ..choice }]
            {
                if self.judge(choice) {
                    return;
                }
            }
        }
    }

    /// Says whether it fits.
    fn judge(&mut self, choice: Choice) -> bool {
        if let Some(&fits) = self.verdicts.get(&choice) {
            return fits;
        }
        let candidate = self.price(choice);
        let fits = candidate.as_ref().is_some_and(|it| it.fits);
        self.verdicts.insert(choice, fits);
        if let Some(candidate) = candidate {
            self.hope.learn(choice, &candidate);
            self.judged.push((choice, candidate));
        }
        fits
    }

    fn price(&mut self, choice: Choice) -> Option<Candidate> {
        let settings = self.space.settings(choice);
        let unit = match pipeline::step_only(self.space.program, &settings) {
            Ok(unit) => unit,
            Err(refusal) => {
                self.refused.push((choice, refusal));
                return None;
            }
        };
        // Tiles are pointless where the hidden values are kept.
        let is_kept = unit.notes.whole_mlps.iter().any(|(_, reason)| *reason == Untiled::Kept);
        if is_kept && (self.space.pins.remat.is_none() || self.space.pins.tiles.is_none()) {
            return None;
        }
        let (time, memory) = (step_time(&unit), peak_memory(&unit));
        let fits = self.room.holds(&memory);
        Some(Candidate { settings, time, memory, fits })
    }

    fn finish(self) -> Result<Ranking, Diagnostic> {
        let plans = self.judged.into_iter().map(|(_, it)| it).sorted_by_key(order).collect_vec();
        if plans.is_empty() {
            let refusal = self.refused.into_iter().next().map(|(_, refusal)| refusal);
            return Err(refusal.unwrap_or_else(|| Diagnostic::new("the pins leave no plan")));
        }
        Ok(Ranking { plans, meshes: self.space.allowed_meshes })
    }
}

/// Times that differ only by rounding count as equal.
fn order(candidate: &Candidate) -> impl Ord + use<> {
    let seconds = if candidate.fits { candidate.time.seconds.to_bits() >> 22 } else { 0 };
    let memory = (candidate.memory.overfills_host(), candidate.memory.peak_bytes);
    (!candidate.fits, seconds, memory, candidate.settings.tiles)
}
