//! A record that stays in one piece: its documents, and the fields that its model takes.

use std::ops::Range;

use itertools::Itertools;

use crate::cache::NO_TARGET;
use crate::{Batch, Wanted};

#[derive(Clone, Debug, Default)]
pub struct Example {
    /// Their tokens may carry [`NO_TARGET`].
    pub(crate) documents: Vec<Vec<u32>>,
    /// The bits of each field, for each token of all documents.
    pub(crate) fields: Vec<Vec<u32>>,
}

impl Example {
    pub fn tokens(&self) -> usize {
        self.documents.iter().map(Vec::len).sum()
    }

    pub(crate) fn targets(&self) -> usize {
        let later = self.documents.iter().flat_map(|document| document.iter().skip(1));
        later.filter(|&token| token & NO_TARGET == 0).count()
    }

    /// Shortens it to a row, of which each document then gets an equal part. All lose the same start of
    /// their prompt, down to half of that part, and then their ends. Returns whether it was too long.
    pub(crate) fn cut(&mut self, seq: usize, bos: Option<u32>) -> bool {
        if self.tokens() <= seq {
            return false;
        }
        let room = seq / self.documents.len();
        let first_target =
            |it: &Vec<u32>| it.iter().position(|token| token & NO_TARGET == 0).unwrap_or(it.len());
        let prompt = self.documents.iter().map(first_target).min().unwrap_or(0);
        let longest = self.documents.iter().map(Vec::len).max().unwrap_or(0);
        let kept = prompt.min(room.saturating_sub(longest - prompt).max(room / 2));
        let is_opened =
            self.documents[0].first().is_some_and(|first| Some(first & !NO_TARGET) == bos);
        let lead = usize::from(is_opened && kept > 1);
        let dropped = lead..lead + prompt - kept;

        let mut start = 0;
        for document in &mut self.documents {
            let length = document.len();
            let kept = (length - dropped.len()).min(room);
            let within = |start: usize| {
                [
                    start + dropped.len() + kept..start + length,
                    start + dropped.start..start + dropped.end,
                ]
            };
            let remove = |values: &mut Vec<u32>, parts: [Range<usize>; 2]| {
                parts.map(|it| _ = values.drain(it))
            };
            remove(document, within(0));
            self.fields.iter_mut().for_each(|field| _ = remove(field, within(start)));
            start += kept;
        }
        true
    }

    pub(crate) fn has_equal_answers(&self) -> bool {
        let unmarked =
            |document: &Vec<u32>| document.iter().map(|it| it & !NO_TARGET).collect_vec();
        self.documents.len() > 1 && self.documents.iter().map(unmarked).all_equal()
    }

    /// For each token: itself, its document's number and each field, as one array after another.
    pub(crate) fn to_words(&self) -> Vec<u32> {
        let numbers =
            (0..).zip(&self.documents).flat_map(|(number, it)| it.iter().map(move |_| number));
        self.documents.concat().into_iter().chain(numbers).chain(self.fields.concat()).collect()
    }

    pub(crate) fn words_per_token(wanted: &Wanted) -> u64 {
        2 + wanted.fields.len() as u64
    }

    pub(crate) fn from_words(words: &[u32], tokens: usize) -> Self {
        let (mut own, numbers) = (&words[..tokens], &words[tokens..2 * tokens]);
        let documents = numbers.chunk_by(u32::eq).filter_map(|run| own.split_off(..run.len()));
        Self {
            documents: documents.map(<[u32]>::to_vec).collect(),
            fields: words[2 * tokens..].chunks(tokens).map(<[u32]>::to_vec).collect(),
        }
    }
}

impl Batch {
    /// Its documents are numbered from `first`.
    pub(crate) fn push_example(&mut self, first: i32, example: &Example) {
        for (number, document) in (first..).zip(&example.documents) {
            self.push_marked(number, document, true);
        }
        self.fields.resize(example.fields.len(), Vec::new());
        self.fields.iter_mut().zip(&example.fields).for_each(|(all, own)| all.extend(own));
    }
}
