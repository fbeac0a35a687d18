//! An opened corpus, and the batches that it gives.

use std::fmt;

use itertools::Itertools;
use rayon::prelude::*;
use twox_hash::XxHash3_128;

use crate::pool::Pool;
use crate::random::{self, Purpose};
use crate::{
    Batch, Error, Inventory, Options, Progress, Result, Sample, Shape, Source, Summary, Wanted, mix,
};

pub struct Data {
    contents: Contents,
    shape: Shape,
    wanted: Wanted,
}

enum Contents {
    Random(Purpose),
    /// At least one, and none is empty.
    Pools(Vec<Pool>),
}

impl Data {
    /// Tokenises whatever the cache lacks. The process may be ended at any point of this.
    pub fn open(options: &Options, progress: Progress) -> Result<Self> {
        let contents = match options.sources {
            [only] if only.is_random() => Contents::Random(Purpose::Tokens),
            sources if sources.iter().any(Source::is_random) => return Err(Error::Mixed),
            _ => Contents::Pools(mix::open(options, progress)?),
        };
        Ok(Self { contents, shape: options.shape, wanted: options.wanted.clone() })
    }

    /// The data for training, and a share of each pool's documents that is held out from it. Of a
    /// pool that is a single document, the end is held out.
    pub fn hold_out(self, share: f64) -> Result<(Self, Self)> {
        if !(share > 0.0 && share < 1.0) {
            let reason = "the share must be above 0 and below 1".to_owned();
            return Err(Error::HoldOut { share, reason });
        }
        let (training, held_out) = match &self.contents {
            Contents::Random(purpose) => {
                (Contents::Random(*purpose), Contents::Random(Purpose::HoldOut))
            }
            Contents::Pools(pools) => {
                let sides = pools.iter().map(|pool| pool.split(share));
                let (training, held_out) = sides.collect::<Result<(Vec<_>, Vec<_>)>>()?;
                (Contents::Pools(training), Contents::Pools(held_out))
            }
        };
        Ok((
            Self { contents: training, wanted: self.wanted.clone(), ..self },
            Self { contents: held_out, ..self },
        ))
    }

    /// That of a step, counted from 1, in a run that has skipped nothing.
    pub fn batch(&self, seed: u32, step: u64) -> Result<Batch> {
        let first = step.saturating_sub(1).wrapping_mul(self.shape.rows);
        self.rows(seed, first, &(0..self.shape.rows).collect_vec())
    }

    /// Some rows of the batch that begins at row `first` of the seed's endless order.
    pub fn rows(&self, seed: u32, first: u64, wanted: &[u64]) -> Result<Batch> {
        gather(wanted.len() as u64, |at| {
            match (&self.contents, first.wrapping_add(wanted[at as usize])) {
                (Contents::Random(purpose), row) => {
                    Ok(random::row(row, (self.shape, &self.wanted), seed, *purpose))
                }
                (Contents::Pools(pools), row) => {
                    let (pool, row) = mix::assign(pools, row);
                    pools[pool].row(row, seed, pool as u64)
                }
            }
        })
    }

    /// Every target once, whatever the weights, with padding in the last batch. The order is fixed
    /// but shuffled, so that the first few batches are a fair sample.
    pub fn in_order(&self) -> impl Iterator<Item = Result<Batch>> {
        let all = (0..self.shape.rows).collect_vec();
        (0..self.batches().unwrap_or(u64::MAX)).map(move |number| self.rows_in_order(number, &all))
    }

    /// Some rows of one batch of [`in_order`](Self::in_order), counted from 0.
    pub fn rows_in_order(&self, number: u64, wanted: &[u64]) -> Result<Batch> {
        let first = number.wrapping_mul(self.shape.rows);
        let Contents::Pools(pools) = &self.contents else { return self.rows(0, first, wanted) };
        gather(wanted.len() as u64, |at| match mix::once_each(pools, first + wanted[at as usize]) {
            Some((pool, row)) => pools[pool].row(row, 0, pool as u64),
            None => Ok(self.padding()),
        })
    }

    /// How many batches [`in_order`](Self::in_order) gives, unless it is endless.
    pub fn batches(&self) -> Option<u64> {
        Some(self.rows_in_all()?.div_ceil(self.shape.rows))
    }

    /// Those of an epoch, unless it is endless.
    pub fn rows_in_all(&self) -> Option<u64> {
        let Contents::Pools(pools) = &self.contents else { return None };
        Some(pools.iter().map(Pool::rows).sum())
    }

    /// How many tokens of the batch that begins at row `first` are not padding. Nothing is read.
    pub fn tokens_in_batch(&self, seed: u32, first: u64) -> u64 {
        let Contents::Pools(pools) = &self.contents else {
            return self.shape.rows * self.shape.seq;
        };
        let rows = (0..self.shape.rows).map(|row| mix::assign(pools, first.wrapping_add(row)));
        rows.map(|(pool, row)| pools[pool].tokens_in_row(row, seed, pool as u64)).sum()
    }

    /// Changes with the amounts and the weights of the data, and with its first rows.
    pub fn fingerprint(&self) -> Result<u32> {
        let Contents::Pools(pools) = &self.contents else { return Ok(0) };
        let describe = |pool: &Pool| {
            let (share, first) = (mix::share(pool, pools), pool.row(0, 0, 0)?);
            Ok((pool.counts.tokens, pool.rows(), share, first.tokens))
        };
        let facts = serde_json::json!(pools.iter().map(describe).collect::<Result<Vec<_>>>()?);
        Ok(XxHash3_128::oneshot(facts.to_string().as_bytes()) as u32)
    }

    /// One for each weighted source, and one for all others. Random tokens have none.
    pub fn summaries(&self) -> Vec<Summary> {
        let Contents::Pools(pools) = &self.contents else { return Vec::new() };
        pools.iter().map(|pool| pool.summary(mix::share(pool, pools))).collect()
    }

    /// The files of each of the [`summaries`](Self::summaries).
    pub fn inventories(&self) -> Vec<Inventory> {
        let Contents::Pools(pools) = &self.contents else { return Vec::new() };
        pools.iter().map(|pool| pool.inventory(mix::share(pool, pools))).collect()
    }

    /// The first few documents of each of the [`summaries`](Self::summaries).
    pub fn samples(&self, most: usize) -> Result<Vec<Sample>> {
        let Contents::Pools(pools) = &self.contents else { return Ok(Vec::new()) };
        pools.iter().map(|pool| pool.samples(most)).flatten_ok().collect()
    }

    pub fn is_endless(&self) -> bool {
        self.batches().is_none()
    }

    fn padding(&self) -> Batch {
        Batch::default().padded(self.shape.seq as usize, self.wanted.fields.len())
    }
}

/// Rows are read in parallel, because each may wait for the disk.
fn gather(count: u64, row: impl Fn(u64) -> Result<Batch> + Sync) -> Result<Batch> {
    let rows = (0..count).into_par_iter().map(&row);
    rows.collect::<Vec<_>>().into_iter().fold_ok(Batch::default(), Batch::append)
}

/// What was taken, such as `2 files, 90 documents, 4096 tokens in 32 rows`.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let describe = |it: &Summary| format!("{:.1}% {}: {it}", 100.0 * it.share, it.name);
        match &self.summaries()[..] {
            [] => write!(f, "random tokens"),
            [only] => only.fmt(f),
            several => write!(f, "{}", several.iter().map(describe).join("; ")),
        }
    }
}
