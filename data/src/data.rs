//! An opened corpus, and the batches that it gives.

use std::fmt;

use itertools::Itertools;
use rayon::prelude::*;

use crate::pool::Pool;
use crate::random::{self, Purpose};
use crate::{Batch, Error, Options, Progress, Result, Shape, Source, mix};

pub struct Data {
    contents: Contents,
    shape: Shape,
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
        Ok(Self { contents, shape: options.shape })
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
        Ok((Self { contents: training, ..self }, Self { contents: held_out, ..self }))
    }

    /// Steps count from 1.
    pub fn batch(&self, seed: u32, step: u64) -> Result<Batch> {
        self.gather(step.saturating_sub(1), |row| match &self.contents {
            Contents::Random(purpose) => Ok(random::row(row, self.shape, seed, *purpose)),
            Contents::Pools(pools) => {
                let (pool, row) = mix::assign(pools, row);
                pools[pool].row(row, seed, pool as u64)
            }
        })
    }

    /// Every target once, whatever the weights, with padding in the last batch. The order is fixed
    /// but shuffled, so that the first few batches are a fair sample.
    pub fn in_order(&self) -> impl Iterator<Item = Result<Batch>> {
        (0..self.batches().unwrap_or(u64::MAX)).map(move |number| match &self.contents {
            Contents::Random(_) => self.batch(0, number + 1),
            Contents::Pools(pools) => self.gather(number, |row| match mix::once_each(pools, row) {
                Some((pool, row)) => pools[pool].row(row, 0, pool as u64),
                None => {
                    let mut padding = Batch::default();
                    padding.pad(self.shape.seq as usize);
                    Ok(padding)
                }
            }),
        })
    }

    /// How many batches [`in_order`](Self::in_order) gives, unless it is endless.
    pub fn batches(&self) -> Option<u64> {
        let Contents::Pools(pools) = &self.contents else { return None };
        Some(pools.iter().map(Pool::rows).sum::<u64>().div_ceil(self.shape.rows))
    }

    pub fn is_endless(&self) -> bool {
        self.batches().is_none()
    }

    /// Rows are read in parallel, because each may wait for the disk.
    fn gather(&self, number: u64, row: impl Fn(u64) -> Result<Batch> + Sync) -> Result<Batch> {
        let first = number.wrapping_mul(self.shape.rows);
        let rows = (0..self.shape.rows).into_par_iter().map(|at| row(first.wrapping_add(at)));
        rows.collect::<Vec<_>>().into_iter().fold_ok(Batch::default(), Batch::append)
    }
}

/// What was taken, such as `2 files, 90 documents, 4096 tokens in 32 rows`.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.contents {
            Contents::Random(_) => write!(f, "random tokens"),
            Contents::Pools(pools) if pools.len() == 1 => pools[0].fmt(f),
            Contents::Pools(pools) => {
                let describe = |pool: &Pool| {
                    format!("{:.1}% {}: {pool}", 100.0 * mix::share(pool, pools), pool.corpus.name)
                };
                write!(f, "{}", pools.iter().map(describe).join("; "))
            }
        }
    }
}
