//! Which keys a query sees. Positions and document ids are data, so this holds in any token order.

use palmc_ir::Comparison::{Eq, Ge, Gt, Le, Lt};
use palmc_ir::{Attention, DType, Reduction};

use super::blocks::Stretch;
use crate::hlo::{Label, Tensor, Writer};

const BLOCKS: Label = Label::Own("blocks");

/// A position within a document.
struct Place {
    document: Tensor,
    position: Tensor,
}

impl Place {
    fn map(&self, mut change: impl FnMut(&Tensor) -> Tensor) -> Self {
        Self { document: change(&self.document), position: change(&self.position) }
    }
}

pub struct Places {
    along: Label,
    tokens: Place,
    /// The least and the greatest place in each block, ordered by document and then by position.
    first: Place,
    last: Place,
}

impl Places {
    pub fn new(
        writer: &mut Writer,
        [position, document]: [&Tensor; 2],
        along: Label,
        length: u64,
    ) -> Self {
        let count = position.len(along).div_ceil(length);
        // Padding is a document of its own, after all others.
        let document = writer.pad(document, along, count * length, f64::INFINITY);
        let tokens = Place { document, position: writer.pad(position, along, count * length, 0.0) };
        let blocks =
            tokens.map(|x| writer.regroup(x, &[along], &[(BLOCKS, count), (along, length)]));
        let [first, last] = [Reduction::Min, Reduction::Max].map(|extreme| {
            let document = writer.reduce(extreme, &blocks.document, &[along]);
            let is_in_it = writer.compare(Eq, &blocks.document, &document);
            let positions = writer.select_or(&is_in_it, &blocks.position, extreme.identity());
            Place { document, position: writer.reduce(extreme, &positions, &[along]) }
        });
        Self { along, tokens, first, last }
    }

    /// The mask between a stretch of these queries and one of keys.
    pub fn visible_keys(
        &self,
        writer: &mut Writer,
        keys: &Self,
        options: &Attention,
        tile: [&Stretch; 2],
    ) -> Tensor {
        let [query, key] = [(self, tile[0]), (keys, tile[1])]
            .map(|(side, stretch)| side.tokens.map(|x| stretch.of(writer, x, side.along)));
        let mut conditions = vec![writer.compare(Eq, &query.document, &key.document)];
        if options.causal {
            conditions.push(writer.compare(Ge, &query.position, &key.position));
        }
        if let Some(window) = options.window {
            let distance = writer.map("subtract", &[&query.position, &key.position]);
            let (distance, window) = (writer.map("abs", &[&distance]), writer.int(window.into()));
            conditions.push(writer.compare(Lt, &distance, &window));
        }
        all(writer, conditions)
    }

    /// The blocks of keys that any query of a block may see.
    pub fn visible_blocks(
        &self,
        writer: &mut Writer,
        keys: &Self,
        options: &Attention,
        query_block: &Tensor,
    ) -> BlockSet {
        let [first, last] = [&self.first, &self.last]
            .map(|place| place.map(|x| writer.pick(x, BLOCKS, query_block)));
        let reach = options.window.map(|window| f64::from(window) - 1.0);
        let reach_ahead = if options.causal { Some(0.0) } else { reach };
        let conditions = vec![
            is_within(writer, &keys.first, &last, reach_ahead),
            is_within(writer, &first, &keys.last, reach),
        ];
        let is_visible = all(writer, conditions);
        let index = writer.iota(BLOCKS, is_visible.len(BLOCKS));
        let numbers = writer.select_or(&is_visible, &index, -1.0);
        BlockSet(writer.reduce(Reduction::Max, &numbers, &numbers.labels_except(&[BLOCKS])))
    }
}

/// For each block its number if it is in the set, and else -1.
pub struct BlockSet(Tensor);

impl BlockSet {
    pub fn count_after(&self, writer: &mut Writer, number: &Tensor) -> Tensor {
        let is_later = writer.compare(Gt, &self.0, number);
        let ones = writer.convert(&is_later, DType::I32);
        writer.reduce(Reduction::Sum, &ones, &[BLOCKS])
    }

    pub fn first_after(&self, writer: &mut Writer, number: &Tensor) -> Tensor {
        let is_later = writer.compare(Gt, &self.0, number);
        let later = writer.select_or(&is_later, &self.0, f64::INFINITY);
        writer.reduce(Reduction::Min, &later, &[BLOCKS])
    }
}

/// Whether a block that begins at `begin` starts no more than `reach` positions after another
/// block's `end`, and in no later document.
fn is_within(writer: &mut Writer, begin: &Place, end: &Place, reach: Option<f64>) -> Tensor {
    let Some(reach) = reach else { return writer.compare(Le, &begin.document, &end.document) };
    let is_earlier = writer.compare(Gt, &end.document, &begin.document);
    let is_same = writer.compare(Eq, &begin.document, &end.document);
    let gap = writer.map("subtract", &[&begin.position, &end.position]);
    let reach = writer.scalar(reach, DType::I32);
    let is_near = writer.compare(Le, &gap, &reach);
    let is_near = all(writer, vec![is_same, is_near]);
    writer.map("or", &[&is_earlier, &is_near])
}

fn all(writer: &mut Writer, conditions: Vec<Tensor>) -> Tensor {
    conditions
        .into_iter()
        .reduce(|a, b| writer.map("and", &[&a, &b]))
        .expect("one or more conditions")
}
