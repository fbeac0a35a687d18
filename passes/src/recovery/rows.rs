//! Shares the rows of a batch out among cohorts, so that a step ends soonest.
//!
//! A cohort's *pace* is the number of shards into which it cuts its rows, and its seconds for one row
//! in each. The lead comes first.

use itertools::Itertools;

#[derive(Debug, PartialEq)]
pub struct Shares {
    /// The rows of each.
    pub cohorts: Vec<u64>,
    /// Its rows count among the lead's.
    pub partners: Option<PartnersShare>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartnersShare {
    pub shards: u64,
    pub rows: u64,
}

/// Shards that take as many rows each.
#[derive(Clone, Copy)]
struct Taker {
    shards: u64,
    row_seconds: f64,
    /// The time that it spends on transfers.
    delay: f64,
}

impl Shares {
    /// One in which the lead's replicas are alike, and one in which its partners leave time for
    /// transfers of so many seconds, if that differs. There must be a row for each cohort.
    pub fn worth_pricing(
        batch: u64,
        paces: &[(u64, f64)],
        exchange: f64,
    ) -> impl Iterator<Item = Self> + use<> {
        let alike = Self { cohorts: share(batch, &takers(paces, 0.0)), partners: None };
        let parted = with_partners(paces, exchange).filter(|it| it.len() as u64 <= batch);
        let parted = parted.and_then(|takers| {
            let mut cohorts = share(batch, &takers);
            let [others, own] = [0, 1].map(|at| cohorts[at].div_ceil(takers[at].shards));
            let partners = PartnersShare { shards: takers[1].shards, rows: cohorts.remove(1) };
            cohorts[0] += partners.rows;
            (own < others).then_some(Self { cohorts, partners: Some(partners) })
        });
        [alike].into_iter().chain(parted)
    }

    /// Those of a lead of so many shards, if its partners had as many as its other replicas.
    pub fn lead_rows_as_priced(&self, shards: u64) -> u64 {
        match self.partners {
            Some(it) => (self.cohorts[0] - it.rows).div_ceil(shards - it.shards) * shards,
            None => self.cohorts[0],
        }
    }
}

/// From each cohort's own seconds. The transfers hold up the followers, and the partners or else the
/// whole lead.
pub fn step_seconds(cohorts: &[f64], partners: Option<f64>, exchange: f64) -> f64 {
    let held_up = cohorts[1..].iter().copied().fold(partners.unwrap_or(cohorts[0]), f64::max);
    cohorts[0].max(held_up + exchange)
}

/// Those of a step if a row could be cut at any point.
pub fn divisible_seconds(batch: u64, paces: &[(u64, f64)], exchange: f64) -> f64 {
    common_end(batch, &with_partners(paces, exchange).unwrap_or_else(|| takers(paces, exchange)))
}

fn takers(paces: &[(u64, f64)], delay: f64) -> Vec<Taker> {
    paces.iter().map(|&(shards, row_seconds)| Taker { shards, row_seconds, delay }).collect()
}

/// The lead's other replicas, its partners, and the followers. `None` unless it has both kinds.
fn with_partners(paces: &[(u64, f64)], exchange: f64) -> Option<Vec<Taker>> {
    let mut takers = takers(paces, exchange);
    let (lead, partners) = (takers[0], takers[1..].iter().map(|it| it.shards).max()?);
    let others = lead.shards.checked_sub(partners).filter(|&shards| shards > 0)?;
    takers[0].shards = partners;
    takers.insert(0, Taker { shards: others, delay: 0.0, ..lead });
    Some(takers)
}

/// When all would end together.
fn common_end(batch: u64, takers: &[Taker]) -> f64 {
    let rate = |it: &Taker| it.shards as f64 / it.row_seconds;
    let forgone: f64 = takers.iter().map(|it| rate(it) * it.delay).sum();
    (batch as f64 + forgone) / takers.iter().map(rate).sum::<f64>()
}

/// All get a row.
fn share(batch: u64, takers: &[Taker]) -> Vec<u64> {
    let common = common_end(batch, takers);
    let most = |it: &Taker| (((common - it.delay) / it.row_seconds) as u64).max(1) * it.shards;
    let mut rows = takers.iter().map(most).collect_vec();
    let end = |at: usize, rows: u64| {
        let Taker { shards, row_seconds, delay } = takers[at];
        delay + rows.div_ceil(shards) as f64 * row_seconds
    };
    while rows.iter().sum::<u64>() < batch {
        let ends = (0..rows.len()).map(|at| end(at, rows[at] + 1));
        let next = ends.position_min_by(f64::total_cmp).unwrap_or(0);
        rows[next] += takers[next].shards;
    }
    // A pace is only an estimate, so what is over comes off whichever ends last. The first is the
    // last to be left with padding.
    let mut surplus = rows.iter().sum::<u64>() - batch;
    while surplus > 0 {
        let others = (1..rows.len()).filter(|&at| rows[at] > 1);
        let at = others.max_by(|&a, &b| end(a, rows[a]).total_cmp(&end(b, rows[b]))).unwrap_or(0);
        let taken = surplus.min(takers[at].shards).min(rows[at] - 1);
        (rows[at], surplus) = (rows[at] - taken, surplus - taken);
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(batch: u64, paces: &[(u64, f64)], exchange: f64) -> Vec<(Vec<u64>, Option<u64>)> {
        let all = Shares::worth_pricing(batch, paces, exchange);
        all.map(|it| (it.cohorts, it.partners.map(|partners| partners.rows))).collect()
    }

    #[test]
    fn rows_follow_speed_and_add_up() {
        assert_eq!(shares(70, &[(1, 3.0), (1, 4.0)], 9.0), [(vec![40, 30], None)]);
        assert_eq!(shares(512, &[(7, 7.0), (1, 8.0)], 0.0)[0], (vec![455, 57], None));
        assert_eq!(shares(3, &[(8, 1.0), (4, 2.0), (1, 900.0)], 1.0), [(vec![1, 1, 1], None)]);
    }

    #[test]
    fn partners_leave_time_for_the_transfers() {
        let expected = [(vec![36, 4], None), (vec![36, 4], Some(8))];
        assert_eq!(shares(40, &[(3, 1.0), (1, 2.0)], 6.0), expected);
        assert_eq!(step_seconds(&[12.0, 10.0], None, 6.0), 18.0);
        assert_eq!(step_seconds(&[14.0, 8.0], Some(8.0), 6.0), 14.0);
    }
}
