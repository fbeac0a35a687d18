//! How the layers of a loop are dealt out to the stages of a pipeline.

use std::ops::Range;

/// The layers are cut into stretches, which go to the stages in turn: with 4 stages, the first holds
/// stretches 0, 4, 8 and so on. A stage keeps its layers end to end, in slots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    pub stages: u64,
    /// How many layers each stretch has. Those that belong to another loop have none.
    pub counts: Vec<u64>,
}

pub struct Stretch {
    pub stage: u64,
    pub layers: Range<u64>,
    /// That of its first layer.
    pub slot: u64,
}

impl Deal {
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        let (mut layer, mut filled) = (0, vec![0; self.stages as usize]);
        (0..self.stages).cycle().zip(&self.counts).map(move |(stage, &count)| {
            let slot = filled[stage as usize];
            (layer, filled[stage as usize]) = (layer + count, slot + count);
            Stretch { stage, layers: layer - count..layer, slot }
        })
    }

    /// Every stage has as many as the fullest needs. Those that it does not fill are padding.
    pub fn slots(&self) -> u64 {
        let of = |stage| self.counts.iter().skip(stage).step_by(self.stages as usize).sum();
        (0..self.stages as usize).map(of).max().unwrap_or(0)
    }

    /// For each layer: its place in the slots of all stages, laid end to end.
    pub fn places(&self) -> impl Iterator<Item = u64> {
        let slots = self.slots();
        self.stretches().flat_map(move |Stretch { stage, layers, slot }| {
            (stage * slots + slot..).take(layers.count())
        })
    }

    /// Whether this deals out just so many layers.
    pub fn covers(&self, layers: u64) -> bool {
        let total = self.counts.iter().try_fold(0, |total: u64, &count| total.checked_add(count));
        self.stages > 0
            && (self.counts.len() as u64).is_multiple_of(self.stages)
            && total == Some(layers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_keeps_its_stretches_end_to_end() {
        let deal = Deal { stages: 2, counts: vec![2, 1, 1, 1] };
        assert_eq!(deal.slots(), 3);
        assert_eq!(deal.places().collect::<Vec<_>>(), [0, 1, 3, 2, 4]);
    }
}
