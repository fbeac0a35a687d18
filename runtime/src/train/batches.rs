//! Batches that are read before their steps. When one cannot be read, the processes of a job thus
//! still have time to agree on a stop, and to save.

use std::collections::VecDeque;

use palmc_data::{Batch, Data};

use crate::progress::Progress;

pub struct Batches {
    /// Each with the row of the data that comes after it.
    ready: VecDeque<(Batch, u64)>,
    /// The last step whose batch has been read, and the row after that.
    step: u64,
    next_row: u64,
}

impl Batches {
    pub fn after(progress: &Progress) -> Self {
        Self { ready: VecDeque::new(), step: progress.step, next_row: progress.next_row }
    }

    /// `rows` are those of a batch of `size` that this process reads.
    pub fn read_through(
        &mut self,
        step: u64,
        (data, progress): (&Data, &Progress),
        (size, rows): (u64, &[u64]),
    ) -> Result<(), crate::Error> {
        while self.step < step {
            let taken = progress.batch_from(self.next_row, size);
            self.ready.push_back((data.rows(progress.seed, taken.start, rows)?, taken.end));
            (self.step, self.next_row) = (self.step + 1, taken.end);
        }
        Ok(())
    }

    pub fn take(&mut self) -> (Batch, u64) {
        self.ready.pop_front().expect("a step begins only once its batch is read")
    }
}
