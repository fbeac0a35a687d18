//! Cuts attention into blocks, and visits those that are not wholly masked.

use palmc_ir::Attention;
use palmc_ir::hardware::Platform;

use super::mask::Places;
use crate::hlo::{Label, Tensor, Writer};

/// The sequence axis of keys and values, which a block of scores has beside that of queries.
pub const KEYS: Label = Label::Own("keys");

/// On the CPU, a causal row of up to this many blocks is unrolled into strips, each with all the
/// keys up to its own. Strips need no rescaling, and run side by side.
const MOST_STRIPS: u64 = 4;

fn block_length(platform: Platform, length: u64) -> u64 {
    let most = match platform {
        Platform::Cpu => length.div_ceil(MOST_STRIPS).clamp(64, 256),
        Platform::Tpu | Platform::Cuda => 1024,
    };
    length.div_ceil(length.div_ceil(most))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Schedule {
    Strips,
    Loops,
}

/// Consecutive tokens.
pub struct Stretch {
    pub start: Tensor,
    len: u64,
    /// The block's number, for queries in a strip.
    strip: Option<u64>,
}

impl Stretch {
    pub fn of(&self, writer: &mut Writer, tensor: &Tensor, axis: Label) -> Tensor {
        writer.dynamic_slice(tensor, axis, &self.start, self.len)
    }
}

/// The operands, padded to whole blocks. Queries are `[shared, along, heads, over]`, so that the
/// heads that share a key make one matrix; keys and values are `[shared, KEYS, features]`.
pub struct Blocks<'a> {
    pub options: &'a Attention,
    pub along: Label,
    pub over: Label,
    pub features: Vec<Label>,
    pub query: Tensor,
    pub key: Tensor,
    pub value: Tensor,
    pub places: Places,
    pub length: u64,
    count: u64,
    real_length: u64,
}

impl<'a> Blocks<'a> {
    pub fn new(writer: &mut Writer, options: &'a Attention, operands: &[Tensor]) -> Self {
        let [query, key, value, position, document] = &operands[..5] else { unreachable!() };
        let (along, over) = (Label::Dim(options.along), Label::Dim(options.over));
        let real_length = query.len(along);
        let length = block_length(writer.platform, real_length);
        let count = real_length.div_ceil(length);
        let key_rows = [key.labels_except(&[along, over]), vec![along]].concat();
        let features = value.labels_except(&key_rows);
        let heads = query.labels_except(&key.labels());
        let mut arrange = |tensor: &Tensor, last: &[Label]| {
            let ordered = writer.transpose(tensor, &[&key_rows, last].concat());
            writer.pad(&ordered, along, count * length, 0.0)
        };
        let query = arrange(query, &[heads, vec![over]].concat());
        let key = arrange(key, &[over]).renamed(along, KEYS);
        let value = arrange(value, &features).renamed(along, KEYS);
        let places = Places::new(writer, [position, document], along, length);
        Self {
            options,
            along,
            over,
            features,
            query,
            key,
            value,
            places,
            length,
            count,
            real_length,
        }
    }

    pub fn padded(&self, writer: &mut Writer, tensor: &Tensor, order: &[Label]) -> Tensor {
        let ordered = writer.transpose(tensor, order);
        writer.pad(&ordered, self.along, self.count * self.length, 0.0)
    }

    pub fn unpadded(&self, writer: &mut Writer, tensor: &Tensor) -> Tensor {
        writer.slice(tensor, self.along, 0, self.real_length)
    }

    /// Runs `attend` with the schedule that suits the data: strips only if no query sees a key
    /// that lies in a later block.
    pub fn scheduled(
        &self,
        writer: &mut Writer,
        attend: impl Fn(&mut Writer, Schedule) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        if self.count == 1 {
            return attend(writer, Schedule::Strips);
        }
        if writer.platform != Platform::Cpu || !self.options.causal || self.count > MOST_STRIPS {
            return attend(writer, Schedule::Loops);
        }
        let mut ahead = writer.int(0);
        for number in 0..self.count - 1 {
            let block = writer.int(number);
            let [_, last] = self.places.visible_blocks(writer, self.options, &block);
            let lead = writer.map("subtract", &[&last, &block]);
            ahead = writer.map("maximum", &[&ahead, &lead]);
        }
        writer.case(&ahead, [Schedule::Strips, Schedule::Loops], attend)
    }

    pub fn each_query_block(
        &self,
        writer: &mut Writer,
        schedule: Schedule,
        initial: Vec<Tensor>,
        body: impl Fn(&mut Writer, &Stretch, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        if schedule == Schedule::Loops {
            let [first, end] = [0, self.count].map(|bound| writer.int(bound));
            return self.each_block(writer, [&first, &end], initial, body);
        }
        (0..self.count).fold(initial, |state, number| {
            let start = writer.int(number * self.length);
            body(writer, &Stretch { start, len: self.length, strip: Some(number) }, &state)
        })
    }

    /// Folds `body` over the keys that these queries may see.
    pub fn each_key_stretch(
        &self,
        writer: &mut Writer,
        queries: &Stretch,
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Writer, &Stretch, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        if let Some(number) = queries.strip {
            let keys =
                Stretch { start: writer.int(0), len: (number + 1) * self.length, strip: None };
            return body(writer, &keys, &initial);
        }
        let block = writer.map_constant("divide", &queries.start, self.length as f64);
        let [first, last] = self.places.visible_blocks(writer, self.options, &block);
        let end = writer.map_constant("add", &last, 1.0);
        self.each_block(writer, [&first, &end], initial, body)
    }

    fn each_block(
        &self,
        writer: &mut Writer,
        range: [&Tensor; 2],
        initial: Vec<Tensor>,
        body: impl FnOnce(&mut Writer, &Stretch, &[Tensor]) -> Vec<Tensor>,
    ) -> Vec<Tensor> {
        writer.for_range(range, initial, |writer, index, state| {
            let start = writer.map_constant("multiply", index, self.length as f64);
            body(writer, &Stretch { start, len: self.length, strip: None }, state)
        })
    }
}
