//! Groups sources into pools, and shares the rows out among them.

use std::sync::Arc;

use itertools::Itertools;

use crate::files::{Format, Input, Listing};
use crate::pieces::Part;
use crate::pool::{Corpus, Pool};
use crate::random::{Permutation, Purpose};
use crate::summary::names;
use crate::{Error, Options, Progress, Result, Source, shard};

/// Each weighted source is a pool. The others form one together, of weight 1.
pub fn open(options: &Options, progress: Progress) -> Result<Vec<Pool>> {
    let (weighted, plain): (Vec<_>, Vec<_>) =
        options.sources.iter().partition(|source| source.weight.is_some());
    let pooled = (!plain.is_empty() || weighted.is_empty()).then_some(&plain[..]);
    let groups = weighted.chunks(1).chain(pooled).collect_vec();
    let listings: Vec<_> = groups.iter().map(|group| list(group, options)).try_collect()?;
    let inputs = listings.iter().flat_map(|listing| &listing.inputs).collect_vec();
    let has_no_fields =
        |it: &&&Input| !matches!(it.format, Format::Json | Format::Table | Format::Parquet);
    let declared =
        options.wanted.answers.iter().chain(options.wanted.fields.iter().map(|it| &it.name)).next();
    if let Some((input, name)) = inputs.iter().find(has_no_fields).zip(declared) {
        return Err(Error::bad_file(
            &input.path,
            format!("it has no records, and the model takes their field `{name}`"),
        ));
    }
    let is_alone = inputs.len() == 1;
    let mut shards = shard::prepare(&inputs, options, progress)?.into_iter();

    let pool = |(group, listing): (&[&Source], Listing)| {
        let shards = shards.by_ref().take(listing.inputs.len()).collect_vec();
        let columns = shards.first().and_then(|shard| shard.columns).filter(|_| is_alone);
        let seq = options.shape.seq;
        if let Some(columns) = columns.filter(|&columns| columns > seq) {
            let reason = format!(
                "a row has {columns} tokens, and the model takes {seq}; `--set` can make its sequence longer"
            );
            return Err(Error::bad_file(&listing.inputs[0].path, reason));
        }
        let corpus = Corpus {
            name: names(group.iter().map(|source| source.path.display())),
            weight: group.first().and_then(|source| source.weight).unwrap_or(1.0),
            shards,
            skipped: listing.skipped,
            is_verbatim: columns.is_some(),
            shape: options.shape,
            wanted: options.wanted.clone(),
            bos: options.tokenizer.bos(),
            cache: options.cache.to_owned(),
        };
        let records = corpus.shards.iter().map(|shard| shard.entry.contents.records()).sum();
        if let Some(refusal) = corpus.notes().refusal(records) {
            return Err(Error::BadRecords(refusal));
        }
        let pool = Pool::new(Arc::new(corpus), Part::Whole)?;
        match pool.rows() {
            0 => {
                let summary = pool.summary(1.0);
                let cause =
                    summary.notes.incomplete.first.first().map(|cause| format!("; {cause}"));
                let found = format!("{summary}{}", cause.unwrap_or_default());
                Err(Error::Empty { source_name: summary.name, found })
            }
            _ => Ok(pool),
        }
    };
    groups.into_iter().zip(listings).map(pool).collect()
}

fn list(group: &[&Source], options: &Options) -> Result<Listing> {
    let mut listing = Listing::default();
    for Source { path, weight } in group {
        if let Some(weight) = weight.filter(|weight| !(weight.is_finite() && *weight > 0.0)) {
            return Err(Error::BadWeight { path: path.clone(), weight });
        }
        listing.add(path, options)?;
    }
    Ok(listing)
}

/// The pool that a row comes from, and how many rows that pool has given before.
///
/// Each pool takes evenly spaced rows from those that the pools before it leave, as a line is
/// drawn on pixels, so its share is exact to within a few rows at any point of a run.
pub fn assign(pools: &[Pool], mut row: u64) -> (usize, u64) {
    const ONE: u128 = 1 << 63;
    for at in 0..pools.len() - 1 {
        let fraction = (share(&pools[at], &pools[at..]) * ONE as f64) as u128;
        let taken = |rows: u128| ((rows * fraction + ONE / 2) / ONE) as u64;
        let before = taken(row.into());
        if taken(u128::from(row) + 1) != before {
            return (at, before);
        }
        row -= before;
    }
    (pools.len() - 1, row)
}

/// As [`assign`], for a single pass over all pools together. Past its end there is nothing.
pub fn once_each(pools: &[Pool], mut row: u64) -> Option<(usize, u64)> {
    let total = pools.iter().map(Pool::rows).sum();
    if pools.len() > 1 && row < total {
        row = Permutation::new(0, Purpose::Epoch, 0).apply(row, total);
    }
    for (at, pool) in pools.iter().enumerate() {
        match row.checked_sub(pool.rows()) {
            Some(later) => row = later,
            None => return Some((at, row)),
        }
    }
    None
}

pub fn share(pool: &Pool, among: &[Pool]) -> f64 {
    1.0 / among.iter().map(|other| other.corpus.weight / pool.corpus.weight).sum::<f64>()
}
