//! Prepares input files, several at a time, so that their documents can be read in any order.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;

use crate::cache::Entry;
use crate::files::{Format, Input};
use crate::ids::{Ids, megatron, npy};
use crate::read::Meter;
use crate::{Error, Options, Progress, Result, encode};

/// So many files stay open during a run. There may be any number of others, each open only while it is read.
const HELD_OPEN: usize = 128;

pub struct Shard {
    /// The input, as the user named it.
    pub source: PathBuf,
    pub entry: Entry,
    pub ids: Ids,
    /// The length of a two-dimensional array's rows.
    pub columns: Option<u64>,
}

impl Shard {
    fn prepare(input: &Input, options: &Options, meter: Meter) -> Result<Self> {
        let (vocab, source) = (options.shape.vocab, input.path.clone());
        match &input.format {
            Format::Npy => {
                let array = npy::Array::open(&input.path)?;
                let entry = Entry::get(input, options, |out| array.index(vocab, meter, out))?;
                Ok(Self {
                    source,
                    entry,
                    columns: array.is_matrix.then_some(array.length),
                    ids: array.ids,
                })
            }
            Format::Megatron { index } => {
                let dataset = megatron::Dataset::open(&input.path, index)?;
                let entry = Entry::get(input, options, |out| dataset.index(vocab, meter, out))?;
                Ok(Self { source, entry, ids: dataset.ids, columns: None })
            }
            Format::Text | Format::Json | Format::Table | Format::Parquet => {
                let entry =
                    Entry::get(input, options, |out| encode::encode(input, options, meter, out))?;
                Ok(Self { source, ids: Ids::in_cache(&entry.path), entry, columns: None })
            }
        }
    }
}

/// If several inputs are bad, the error is that of the first.
pub fn prepare(inputs: &[&Input], options: &Options, progress: Progress) -> Result<Vec<Shard>> {
    let size = |input: &&Input| fs::metadata(&input.path).map_err(Error::read(&input.path));
    let sizes: Vec<_> = inputs.iter().map(size).map_ok(|file| file.len()).try_collect()?;
    let (done, total) = (Mutex::new(0), sizes.iter().sum());
    let advance = |bytes| {
        let mut done = done.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        *done += bytes;
        progress(*done, total);
    };
    let next = AtomicUsize::new(0);
    let work = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let prepare = |at: usize| {
            let reached = Cell::new(0);
            let meter = |offset: u64| {
                let offset = offset.clamp(reached.get(), sizes[at]);
                advance(offset - reached.replace(offset));
            };
            let shard = Shard::prepare(inputs[at], options, &meter).and_then(|mut shard| {
                if at < HELD_OPEN { shard.ids.hold_open() } else { Ok(()) }.map(|()| shard)
            });
            match shard {
                Ok(_) => meter(sizes[at]),
                Err(_) => next.store(inputs.len(), Ordering::Relaxed),
            }
            (at, shard)
        };
        claims.take_while(|&at| at < inputs.len()).map(prepare).collect_vec()
    };
    // Threads of their own, because one of rayon's that waits would start on yet another file.
    let readers = rayon::current_num_threads().min(64).min(inputs.len());
    let shards = std::thread::scope(|scope| {
        let threads = (0..readers).map(|_| scope.spawn(work)).collect_vec();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined.flat_map(|done| done.unwrap_or_else(|p| std::panic::resume_unwind(p))).collect_vec()
    });
    shards.into_iter().sorted_by_key(|(at, _)| *at).map(|(_, shard)| shard).collect()
}
