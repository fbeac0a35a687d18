//! The input of one step.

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
}

impl Batch {
    /// Appends a piece of one document. `next` is the token after it, if the document goes on.
    pub(crate) fn push<T: Copy + Into<i32>>(
        &mut self,
        document: i32,
        tokens: &[T],
        next: Option<T>,
    ) {
        let end = self.tokens.len() + tokens.len();
        self.tokens.extend(tokens.iter().map(|&token| token.into()));
        self.targets.extend(tokens.iter().skip(1).chain(&next).map(|&token| token.into()));
        self.target_mask.resize(self.targets.len(), 1.0);
        self.targets.resize(end, 0);
        self.target_mask.resize(end, 0.0);
        self.positions.extend(0..tokens.len() as i32);
        self.documents.resize(end, document);
    }

    pub(crate) fn pad(&mut self, count: usize) {
        let start = self.tokens.len();
        self.push(0, &vec![0; count], None);
        self.target_mask[start..].fill(0.0);
    }
}
