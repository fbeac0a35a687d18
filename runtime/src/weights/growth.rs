//! A tensor that gains rows for added tokens. Each is the mean of the old rows, so that a new token
//! starts out no likelier than an average one (Hewitt, 2021).

use std::ops::Range;

use half::bf16;

use crate::Error;

/// So many elements are read at a time.
const STRETCH: u64 = 1 << 20;

/// The tensor as `[outer, rows, inner]`.
pub struct Growth {
    old_rows: u64,
    rows: u64,
    inner: u64,
    /// `[outer, inner]`.
    means: Vec<f32>,
}

impl Growth {
    /// Nothing unless the second shape is the first with more along `axis`.
    pub fn of(
        [old, new]: [&[u64]; 2],
        axis: usize,
        is_bf16: bool,
        read: impl Fn(Range<u64>) -> Result<Vec<f32>, Error>,
    ) -> Result<Option<Self>, Error> {
        let fits = |(at, (old, new)): (usize, (&u64, &u64))| {
            if at == axis { (1..*new).contains(old) } else { old == new }
        };
        if old.len() != new.len() || !old.iter().zip(new).enumerate().all(fits) {
            return Ok(None);
        }
        let (old_rows, inner, elements) =
            (old[axis], old[axis + 1..].iter().product(), old.iter().product::<u64>());
        let mut sums = vec![0.0; (elements / old_rows) as usize];
        for first in (0..elements).step_by(STRETCH as usize) {
            for (at, value) in (first..).zip(read(first..elements.min(first + STRETCH))?) {
                sums[(at / (old_rows * inner) * inner + at % inner) as usize] += f64::from(value);
            }
        }
        let means = sums.into_iter().map(|sum| (sum / old_rows as f64) as f32);
        let means = means.map(|mean| if is_bf16 { bf16::from_f32(mean).to_f32() } else { mean });
        Ok(Some(Self { old_rows, rows: new[axis], inner, means: means.collect() }))
    }

    pub fn read(
        &self,
        elements: Range<u64>,
        read_old: impl Fn(Range<u64>) -> Result<Vec<f32>, Error>,
    ) -> Result<Vec<f32>, Error> {
        let (old, new) = (self.old_rows * self.inner, self.rows * self.inner);
        let (mut values, mut next) = (Vec::new(), elements.start);
        while next < elements.end {
            let (outer, within) = (next / new, next % new);
            if within < old {
                let start = outer * old + within;
                values.extend(read_old(start..start + (old - within).min(elements.end - next))?);
            } else {
                values.push(self.means[(outer * self.inner + within % self.inner) as usize]);
            }
            next = elements.start + values.len() as u64;
        }
        Ok(values)
    }
}
