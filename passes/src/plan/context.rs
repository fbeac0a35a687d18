//! Shares the context degree between a ring, or a gather, and Ulysses.

use palmc_ir::{Axis, AxisKind, Diagnostic, Mesh, Program, Strategy};

use crate::context::order::{Order, gains_by_folding};

/// With fewer tokens on a device, a ring's turns are too short to hide its transfers: MaxText's
/// authors found it half as fast as all-gather at 2,048.
const LEAST_TOKENS_FOR_A_RING: u64 = 8192;

#[derive(Clone, Debug)]
pub struct Context {
    pub strategy: Strategy,
    /// The axis along which keys and values travel.
    pub(crate) outer: Option<(Axis, Travel)>,
    pub(crate) ulysses: Option<Axis>,
    pub(crate) order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Gather,
    Ring,
}

/// The strategy, and the sizes of the outer axis and of Ulysses'.
pub fn choose(
    pinned: Option<Strategy>,
    degree: u64,
    seq: u64,
) -> Result<(Strategy, [u64; 2]), Diagnostic> {
    let is_long = seq / degree >= LEAST_TOKENS_FOR_A_RING;
    let strategy = pinned.unwrap_or(if is_long { Strategy::Ring } else { Strategy::AllGather });
    let divisors = super::degrees::divisors(degree).into_iter();
    let ulysses = match strategy {
        Strategy::AllGather | Strategy::Ring => return Ok((strategy, [degree, 1])),
        Strategy::Ulysses => return Ok((strategy, [1, degree])),
        Strategy::Usp(None) => divisors.take_while(|it| it * it <= degree).last().unwrap_or(1),
        Strategy::Usp(Some(part)) if degree.is_multiple_of(part) || degree == 1 => part.min(degree),
        Strategy::Usp(Some(part)) => {
            let nearest = divisors.min_by_key(|it| it.abs_diff(part)).unwrap_or(1);
            let message =
                format!("`{strategy}` needs a context degree that {part} divides, not {degree}");
            return Err(Diagnostic::new(message).hint(format!("use `usp:{nearest}`, or `ring`")));
        }
    };
    Ok((Strategy::Usp(Some(ulysses)), [degree / ulysses, ulysses]))
}

impl Context {
    pub(super) fn new(
        strategy: Strategy,
        mesh: &Mesh,
        outer_size: u64,
        program: &Program,
    ) -> Option<Self> {
        let mut axes = mesh.of_kind(AxisKind::Context).into_iter().peekable();
        axes.peek()?;
        let travel = if strategy == Strategy::AllGather { Travel::Gather } else { Travel::Ring };
        let outer = axes.next_if(|_| outer_size > 1).map(|axis| (axis, travel));
        let folds = outer.is_some() && gains_by_folding(&program.forward, program.schema.seq);
        let length = program.schema.dims.size(program.schema.seq);
        let folded = Order::folded(length, outer_size, mesh.degree(AxisKind::Context) / outer_size);
        let order = if folds { folded } else { Order::Plain };
        Some(Self { strategy, outer, ulysses: axes.next(), order })
    }
}
