//! How the layers of a `repeat` are shared among loops, so that the questions which its body asks
//! about `index(layer)` have one answer wherever they stand.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use itertools::Itertools;
use palmc_ir::{Dim, Func, OpKind, Span, Value};

use super::Elaborator;
use super::errors::Result;
use super::fold::compare;
use super::repeat::Turn;
use super::value::{Arg, Val};
use crate::limits;
use crate::syntax::ast::Operator;

/// One `repeat`, as reached by one path. It is the same in every run of the program.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct RepeatId {
    pub path: String,
    pub span: Span,
    pub layers: u64,
}

#[derive(Default)]
pub struct Schedules {
    by_repeat: HashMap<Rc<RepeatId>, Schedule>,
    /// By the name of their dimension, in the order in which they were met.
    outermost: HashMap<String, Vec<Rc<RepeatId>>>,
    changed: bool,
}

struct Schedule {
    period: u64,
    /// Layers that must start a loop.
    cuts: BTreeSet<u64>,
}

/// One loop, which runs `turns` consecutive layers `count` times.
#[derive(Clone, Copy)]
pub struct Segment {
    pub first: u64,
    pub turns: u64,
    pub count: u64,
}

impl Schedules {
    /// Whether a schedule has changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// How many other outermost `repeat`s over a dimension of this name come before one.
    pub fn earlier_over(&mut self, name: &str, repeat: &Rc<RepeatId>) -> usize {
        let met = self.outermost.entry(name.to_owned()).or_default();
        met.iter().position(|other| other == repeat).unwrap_or_else(|| {
            met.push(repeat.clone());
            met.len() - 1
        })
    }

    pub fn segments(&mut self, repeat: &Rc<RepeatId>) -> Vec<Segment> {
        let Schedule { period, ref cuts } = *self.of(repeat);
        let bounds = [0].into_iter().chain(cuts.iter().copied()).chain([repeat.layers]);
        let segments = bounds.tuple_windows().flat_map(|(first, end)| {
            let (count, rest) = ((end - first) / period, (end - first) % period);
            [
                Segment { first, turns: period, count },
                Segment { first: end - rest, turns: rest, count: 1 },
            ]
        });
        segments.filter(|segment| segment.turns * segment.count > 0).collect()
    }

    fn of(&mut self, repeat: &Rc<RepeatId>) -> &mut Schedule {
        let plain = || Schedule { period: 1, cuts: BTreeSet::new() };
        self.by_repeat.entry(repeat.clone()).or_insert_with(plain)
    }
}

impl Elaborator<'_> {
    /// The result, if it is an offset from the layer's index or is known at compile time.
    pub(super) fn operate_on_layer(
        &mut self,
        operator: Operator,
        left: &Arg,
        right: &Arg,
    ) -> Result<Option<Val>> {
        let (dim, offset, other, is_left) = match (&left.val, &right.val) {
            (&Val::Layer(dim, offset), other) => (dim, offset, other, true),
            (other, &Val::Layer(dim, offset)) => (dim, offset, other, false),
            _ => return Ok(None),
        };
        let Some(number) = self.as_number(other) else { return Ok(None) };
        let is_integer = !matches!(other, Val::Real(_)) && number.abs() <= limits::DIM_SIZE as f64;
        let turn = self.turn(dim)?;
        let first_value = turn.start as i64 + offset;
        Ok(match operator {
            Operator::Add if is_integer => Some(Val::Layer(dim, offset + number as i64)),
            Operator::Sub if is_integer && is_left => Some(Val::Layer(dim, offset - number as i64)),
            Operator::Mod if is_integer && is_left && number > 0.0 => {
                self.require_period(&turn, number as u64)?;
                Some(Val::Int(first_value.rem_euclid(number as i64)))
            }
            Operator::Compare(test) => {
                let holds = |layer: f64| match is_left {
                    true => compare(test, layer + offset as f64, number),
                    false => compare(test, number, layer + offset as f64),
                };
                // The answer can change only on reaching the number, or on passing it.
                let reached = (number - offset as f64).ceil();
                for layer in [reached, reached + 1.0] {
                    let is_inside = layer > 0.0 && layer < turn.repeat.layers as f64;
                    if is_inside && holds(layer) != holds(layer - 1.0) {
                        self.require_cut(&turn, layer as u64)?;
                    }
                }
                Some(Val::Bool(holds(turn.start as f64)))
            }
            _ => None,
        })
    }

    fn require_period(&mut self, turn: &Turn, divisor: u64) -> Result<()> {
        let schedule = self.schedules.of(&turn.repeat);
        let layers = turn.repeat.layers;
        let mut candidates = schedule.period..=limits::PERIOD;
        // A period that holds every layer suits any divisor.
        let suits = |&p: &u64| p == layers || (p % divisor == 0 && p % schedule.period == 0);
        let Some(period) = candidates.find(suits) else {
            let message = format!("layers may differ with a period of at most {}", limits::PERIOD);
            return self.fail(self.error(message).hint(self.as_tensor_hint(turn)));
        };
        self.schedules.changed |= std::mem::replace(&mut schedule.period, period) != period;
        Ok(())
    }

    fn require_cut(&mut self, turn: &Turn, layer: u64) -> Result<()> {
        let cuts = &mut self.schedules.of(&turn.repeat).cuts;
        if cuts.len() >= limits::CUTS && !cuts.contains(&layer) {
            let message = format!("comparisons cut this `repeat` more than {} times", limits::CUTS);
            return self.fail(self.error(message).hint(self.as_tensor_hint(turn)));
        }
        self.schedules.changed |= cuts.insert(layer);
        Ok(())
    }

    fn as_tensor_hint(&self, turn: &Turn) -> String {
        format!("`i32(index({}))` is a tensor, for use with `where`", self.dims.name(turn.over))
    }

    fn turn(&mut self, dim: Dim) -> Result<Turn> {
        match self.context.turns.iter().find(|turn| turn.over == dim) {
            Some(turn) => Ok(turn.clone()),
            None => {
                let message = format!("there is no current `{}` here", self.dims.name(dim));
                self.fail(self.error(message).hint("its index has a value only within a `repeat`"))
            }
        }
    }

    /// The number of the current layer of `dim`, plus an offset.
    pub(super) fn layer_tensor(&mut self, dim: Dim, offset: i64) -> Result<Value> {
        let turn = self.turn(dim)?;
        let index = turn.index.unwrap_or_else(|| self.ir().single(OpKind::Iota(turn.dim), &[]));
        let scaled = self.with_constant(Func::Mul, index, turn.segment.turns as f64);
        let start = (turn.start as i64 + offset) as i32;
        Ok(self.with_constant(Func::Add, scaled, start.into()))
    }
}
