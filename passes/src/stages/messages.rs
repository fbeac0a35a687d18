//! Gives each travelling value a place in the message that a stage sends to the next. Values that are
//! never under way together share one, so a model of several loops still sends its activations once.

use itertools::Itertools;
use palmc_ir::{Function, Type, Value};
use rustc_hash::FxHashMap;

use super::chain::Chain;
use super::schedule::Direction;

pub struct Field {
    pub ty: Type,
    /// Whether a value in it ever leaves its stretch.
    pub is_sent: bool,
    /// The last segment that reads the latest of its values.
    free_from: usize,
}

/// That of one direction.
#[derive(Default)]
pub struct Message {
    pub fields: Vec<Field>,
    /// For each value: its field, and the segment that writes it there.
    pub places: FxHashMap<Value, (usize, usize)>,
}

impl Message {
    pub fn of(chain: &Chain, function: &Function, direction: Direction) -> Self {
        let segments = chain.segments.iter().enumerate();
        // The first and the last segment of each value.
        let mut spans: FxHashMap<Value, [usize; 2]> = FxHashMap::default();
        for (at, segment) in segments.filter(|&(at, _)| chain.direction(at) == direction) {
            spans.extend(segment.running_results().iter().map(|&(_, it)| (it, [at - 1, at])));
            for &value in &segment.received {
                let made = chain.first_at[&value];
                let first =
                    if chain.direction(made) == direction { made } else { chain.mirror(made) };
                spans.entry(value).or_insert([first, at])[1] = at;
            }
        }
        let mut message = Self::default();
        for (value, [first, last]) in
            spans.into_iter().sorted_by_key(|&(value, span)| (span, value))
        {
            let ty = function.ty(value);
            let is_free = |field: &Field| {
                let is_alike = field.ty.same_dims(ty) && field.ty.layout == ty.layout;
                field.free_from <= first && field.ty.dtype == ty.dtype && is_alike
            };
            let at = message.fields.iter().position(is_free).unwrap_or_else(|| {
                message.fields.push(Field { ty: ty.clone(), is_sent: false, free_from: 0 });
                message.fields.len() - 1
            });
            let stretches = [first, last]
                .into_iter()
                .flat_map(|it| chain.segments[it].counts.iter().positions(|&count| count > 0));
            message.fields[at].is_sent |= !stretches.into_iter().all_equal();
            message.fields[at].free_from = last;
            message.places.insert(value, (at, first));
        }
        message
    }

    /// The values that a segment puts in, each with its field.
    pub fn written_by(&self, segment: usize) -> Vec<(usize, Value)> {
        let written = self.places.iter().filter(|(_, place)| place.1 == segment);
        written.map(|(&value, &(field, _))| (field, value)).sorted().collect()
    }
}
