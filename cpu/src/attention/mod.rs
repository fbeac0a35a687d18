//! Attention in blocks, after Dao et al., "FlashAttention", 2022.
//!
//! A block's queries lie along the lanes of vectors, and its scores have a row for each key. So a softmax
//! needs no sum across lanes, and keys and values are read where they lie. The heads that share a key
//! share a block too, which leaves fewer hidden scores on the causal diagonal.

mod backward;
mod forward;
mod visibility;

use std::ops::Range;

use palmc_ir::cpu::{self, View};

use crate::matrix::{Layout, Matrices, Matrix};
use crate::{Buffer, Error, Isa, Machine, math};
use visibility::{Keys, Places, Queries, Reach};

/// The queries of a block.
const QUERIES: usize = 64;
/// The most keys of a block.
const KEYS: usize = 96;
/// With fewer scores in a task, waking a thread for it costs more than it saves.
const LEAST_TASK: usize = 1 << 14;

/// A number for each query of a block.
type Lanes = [f32; QUERIES];

pub struct Attention {
    scale: f32,
    soft_cap: Option<f32>,
    reach: Reach,
    query: Layout,
    key: Layout,
    value: Layout,
    query_places: Places<Layout>,
    key_places: Places<Layout>,
    output: Layout,
    log_sum: Layout,
    gradients: Option<backward::Gradients<Layout>>,
}

/// What both directions have, in one call.
struct Call<'a> {
    isa: Isa,
    attention: &'a Attention,
    query: Matrices<'a>,
    key: Matrices<'a>,
    value: Matrices<'a>,
    query_places: Places<Matrices<'a>>,
    /// Those of each head.
    keys: Vec<Keys>,
    output: Matrices<'a>,
    log_sum: Matrices<'a>,
}

impl Attention {
    pub fn new(it: &cpu::Attention) -> Result<Self, Error> {
        let cpu::Attention { lengths, heads, queries, keys, over, features, .. } = it;
        let read = |view: &View, rows, columns| Layout::read(view, lengths, [heads, rows, columns]);
        let written = |view, rows, columns| Layout::written(view, lengths, [heads, rows, columns]);
        let result = |view, rows, columns| match it.gradients {
            Some(_) => read(view, rows, columns),
            None => written(view, rows, columns),
        };
        let places = |cpu::Places { position, document }: &_, along| {
            let [position, document] = [position, document].map(|view| read(view, &[], along));
            Ok::<_, Error>(Places { position: position?, document: document? })
        };
        let gradients = match &it.gradients {
            Some(gradients) => Some(backward::Gradients {
                output: read(&gradients.output, queries, features)?,
                log_sum: gradients.log_sum.as_ref().map(|it| read(it, &[], queries)).transpose()?,
                query: written(&gradients.query, queries, over)?,
                key: written(&gradients.key, keys, over)?,
                value: written(&gradients.value, keys, features)?,
            }),
            None => None,
        };
        Ok(Self {
            scale: it.scale,
            soft_cap: it.soft_cap,
            reach: Reach::new(it.causal, it.window),
            query: read(&it.query, queries, over)?,
            key: read(&it.key, keys, over)?,
            value: read(&it.value, keys, features)?,
            query_places: places(&it.query_places, queries)?,
            key_places: places(&it.key_places, keys)?,
            output: result(&it.output, queries, features)?,
            log_sum: result(&it.log_sum, &[], queries)?,
            gradients,
        })
    }

    pub fn run(&self, buffers: &[Buffer], machine: Machine) -> Result<(), Error> {
        let (isa, key_places) = (machine.isa, self.key_places.bind(buffers)?);
        let call = Call {
            isa,
            attention: self,
            query: self.query.bind(buffers)?,
            key: self.key.bind(buffers)?,
            value: self.value.bind(buffers)?,
            query_places: self.query_places.bind(buffers)?,
            keys: (0..self.heads()).map(|head| Keys::new(isa, &key_places, head)).collect(),
            output: self.output.bind(buffers)?,
            log_sum: self.log_sum.bind(buffers)?,
        };
        match &self.gradients {
            Some(gradients) => backward::run(&call, &gradients.bind(buffers)?, machine),
            None => forward::run(&call, machine),
        }
        Ok(())
    }

    fn heads(&self) -> usize {
        self.query.size()[0]
    }

    /// The lengths of a key and of a value.
    fn widths(&self) -> [usize; 2] {
        [self.key.size()[2], self.value.size()[2]]
    }

    fn blocks(&self) -> usize {
        self.query.size()[1].div_ceil(QUERIES)
    }

    fn block(&self, number: usize) -> Range<usize> {
        number * QUERIES..self.query.size()[1].min((number + 1) * QUERIES)
    }

    /// How many blocks of queries make a task worth sharing.
    fn least_blocks(&self) -> usize {
        LEAST_TASK.div_ceil(QUERIES * self.key.size()[1])
    }
}

impl Call<'_> {
    fn queries(&self, head: usize, rows: Range<usize>) -> Queries {
        Queries::new(self.isa, &self.query_places, head, rows, self.attention.reach)
    }

    /// Copies some of a matrix's rows so that each is a lane, and multiplies them by `factor`.
    fn to_lanes(&self, rows: Matrix, factor: f32, lanes: &mut [f32]) {
        rows.transposed().copy_to(self.isa, lanes, QUERIES);
        if rows.height() < QUERIES {
            lanes.chunks_exact_mut(QUERIES).for_each(|line| line[rows.height()..].fill(0.0));
        }
        if factor != 1.0 {
            self.scale(lanes, factor);
        }
    }

    /// The inverse, by way of `scratch`.
    fn write_lanes(&self, rows: Matrix, lanes: &[f32], scratch: &mut [f32]) {
        crate::matrix::transpose(self.isa, lanes, [rows.width(), QUERIES], scratch);
        rows.copy_from(self.isa, scratch, rows.width());
    }

    fn scale(&self, floats: &mut [f32], factor: f32) {
        self.isa.vectorised(
            #[inline(always)]
            || floats.iter_mut().for_each(|it| *it *= factor),
        );
    }

    /// Applies the soft cap, if there is one.
    fn cap(&self, scores: &mut [f32]) {
        let Some(cap) = self.attention.soft_cap else { return };
        self.isa.vectorised(
            #[inline(always)]
            || {
                for score in scores {
                    *score = cap * math::tanh(*score / cap);
                }
            },
        );
    }
}

fn lines(floats: &mut [f32]) -> &mut [Lanes] {
    floats.as_chunks_mut().0
}
