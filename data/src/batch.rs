//! The input of one step.

use crate::cache::NO_TARGET;

/// Each array is row-major `[batch, seq]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub tokens: Vec<i32>,
    /// The token to predict at each position.
    pub targets: Vec<i32>,
    /// Counts from 0 in each document.
    pub positions: Vec<i32>,
    /// Counts from 1 in each row. Padding is document 0.
    pub documents: Vec<i32>,
    /// 1 where there is a target, and 0 where there is none.
    pub target_mask: Vec<f32>,
    /// The bits of each field that the model declares.
    pub fields: Vec<Vec<u32>>,
}

impl Batch {
    /// For each token, the length of its document in the row. A last target counts too, as it would
    /// in a tensor that is given to Transformers, but never beyond `seq`.
    pub fn lengths(&self, seq: usize) -> Vec<u32> {
        let mut lengths = Vec::with_capacity(self.documents.len());
        for document in self.documents.chunks(seq).flat_map(|row| row.chunk_by(i32::eq)) {
            let end = lengths.len() + document.len();
            let has_target = self.target_mask.get(end - 1).is_some_and(|&mask| mask > 0.0);
            lengths.resize(end, seq.min(document.len() + usize::from(has_target)) as u32);
        }
        lengths
    }

    /// Appends a piece of one document. `next` is the token after it, if the document goes on.
    pub(crate) fn push(&mut self, document: i32, tokens: &[i32], next: Option<i32>) {
        let end = self.tokens.len() + tokens.len();
        self.tokens.extend(tokens);
        self.targets.extend(tokens.iter().skip(1).chain(&next));
        self.target_mask.resize(self.targets.len(), 1.0);
        self.targets.resize(end, 0);
        self.target_mask.resize(end, 0.0);
        self.positions.extend(0..tokens.len() as i32);
        self.documents.resize(end, document);
    }

    /// As `push`, for tokens that may carry [`NO_TARGET`]. The last is an input too if `is_whole`.
    pub(crate) fn push_marked(&mut self, document: i32, marked: &[u32], is_whole: bool) {
        let start = self.tokens.len();
        let tokens: Vec<_> = marked.iter().map(|token| (token & !NO_TARGET) as i32).collect();
        let inputs = tokens.len() - usize::from(!is_whole);
        self.push(document, &tokens[..inputs], tokens.get(inputs).copied());
        for (mask, target) in self.target_mask[start..].iter_mut().zip(&marked[1..]) {
            *mask = f32::from(target & NO_TARGET == 0);
        }
    }

    pub(crate) fn append(mut self, rows: Self) -> Self {
        self.tokens.extend(rows.tokens);
        self.targets.extend(rows.targets);
        self.positions.extend(rows.positions);
        self.documents.extend(rows.documents);
        self.target_mask.extend(rows.target_mask);
        self.fields.resize(rows.fields.len(), Vec::new());
        self.fields.iter_mut().zip(rows.fields).for_each(|(all, more)| all.extend(more));
        self
    }

    /// As one whole row, with so many fields.
    pub(crate) fn padded(mut self, seq: usize, fields: usize) -> Self {
        let start = self.tokens.len();
        self.push(0, &vec![0; seq - start], None);
        self.target_mask[start..].fill(0.0);
        self.fields.resize(fields, Vec::new());
        // A model may divide by a field, and a NaN in the padding would reach the gradients.
        self.fields.iter_mut().for_each(|it| it.resize(seq, it.last().copied().unwrap_or(0)));
        self
    }
}
