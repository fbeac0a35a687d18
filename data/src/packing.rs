//! Packs pieces into rows, first fit by decreasing length, from a count of each length alone.
//!
//! Pieces of one length can stand in for each other. So the plan says only which lengths share a
//! row, its size depends on the row's length and not on the corpus, and each epoch can fill its
//! slots with other pieces.

use std::collections::BTreeMap;

/// All the pieces of one length. They are numbered together, with shorter ones first.
#[derive(Clone, Copy)]
pub struct Class {
    pub length: u64,
    pub first: u64,
    pub count: u64,
}

pub struct Packing {
    pub rows: u64,
    patterns: Vec<Pattern>,
}

/// Consecutive rows that hold the same lengths.
struct Pattern {
    first_row: u64,
    slots: Vec<Slots>,
}

struct Slots {
    class: Class,
    per_row: u64,
    /// How many of the class are in earlier patterns.
    placed: u64,
}

pub fn classes(counts: &BTreeMap<u64, u64>) -> impl Iterator<Item = Class> {
    counts.iter().scan(0, |next, (&length, &count)| {
        Some(Class { length, first: std::mem::replace(next, *next + count), count })
    })
}

impl Packing {
    /// No piece may be empty or longer than `seq`.
    pub fn new(counts: &BTreeMap<u64, u64>, seq: u64) -> Self {
        let mut waiting: BTreeMap<_, _> =
            classes(counts).map(|class| (class.length, (class, 0))).collect();
        let mut packing = Self { rows: 0, patterns: Vec::new() };
        while !waiting.is_empty() {
            let (mut slots, mut rows) = (Vec::new(), u64::MAX);
            let (mut room, mut longest) = (seq, seq);
            while let Some((&length, &(class, placed))) = waiting.range(..=longest).next_back() {
                let per_row = (room / length).min(class.count - placed);
                slots.push(Slots { class, per_row, placed });
                rows = rows.min((class.count - placed) / per_row);
                room -= per_row * length;
                longest = room.min(length - 1);
            }
            for &Slots { class, per_row, placed } in &slots {
                match placed + per_row * rows {
                    placed if placed == class.count => waiting.remove(&class.length),
                    placed => waiting.insert(class.length, (class, placed)),
                };
            }
            packing.patterns.push(Pattern { first_row: packing.rows, slots });
            packing.rows += rows;
        }
        packing
    }

    /// For each slot of a row, its class and its number within that.
    pub fn row(&self, row: u64) -> impl Iterator<Item = (Class, u64)> {
        let pattern = &self.patterns[self.patterns.partition_point(|p| p.first_row <= row) - 1];
        pattern.slots.iter().flat_map(move |slots| {
            let first = slots.placed + (row - pattern.first_row) * slots.per_row;
            (first..first + slots.per_row).map(|number| (slots.class, number))
        })
    }
}
