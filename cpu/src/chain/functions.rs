//! The loops of a chain's ops, over one block.

use palmc_ir::{Comparison, DType, Func, Reduction, threefry};

use crate::memory::Element;
use crate::{Isa, math};

/// A number for each element of a block, or one for each of its rows.
#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub floats: &'a [f32],
    pub dtype: DType,
}

#[inline(always)]
fn int(bits: f32) -> i32 {
    bits.to_bits() as i32
}

#[inline(always)]
fn bits(int: impl Into<i32>) -> f32 {
    f32::from_bits(int.into() as u32)
}

/// The function must be one that [`palmc_ir::cpu::computes`].
pub fn map<'a>(isa: Isa, func: Func, operand: impl Fn(usize) -> Argument<'a>, result: &mut [f32]) {
    let floats = |at: usize| operand(at).floats;
    macro_rules! unary {
        (|$x:ident| $value:expr) => {
            each(
                isa,
                floats(0),
                result,
                #[inline(always)]
                |$x| $value,
            )
        };
    }
    macro_rules! binary {
        (|$a:ident, $b:ident| $value:expr) => {
            pairs(
                isa,
                [],
                [floats(0), floats(1)],
                result,
                #[inline(always)]
                |[], $a, $b| $value,
            )
        };
    }
    let is_float = operand(0).dtype.is_float();
    macro_rules! compare {
        ($op:tt) => {
            match is_float {
                true => binary!(|a, b| bits(a $op b)),
                false => binary!(|a, b| bits(int(a) $op int(b))),
            }
        };
    }
    match func {
        Func::Cast(DType::Bool) if is_float => unary!(|x| bits(x != 0.0)),
        Func::Cast(DType::Bool) => unary!(|x| bits(int(x) != 0)),
        Func::Cast(DType::I32) if is_float => unary!(|x| bits(x as i32)),
        Func::Cast(DType::F32 | DType::Bf16) if !is_float => unary!(|x| int(x) as f32),
        Func::Cast(_) | Func::StopGradient => unary!(|x| x),
        Func::Neg if is_float => unary!(|x| -x),
        Func::Neg => unary!(|x| bits(int(x).wrapping_neg())),
        Func::Abs if is_float => unary!(|x| x.abs()),
        Func::Abs => unary!(|x| bits(int(x).wrapping_abs())),
        Func::Sign => unary!(|x| if x == 0.0 { x } else { x.signum() }),
        Func::Floor => unary!(|x| x.floor()),
        Func::Exp => unary!(|x| math::exp(x)),
        Func::Log => unary!(|x| math::log(x)),
        Func::Sqrt => unary!(|x| x.sqrt()),
        Func::Rsqrt => unary!(|x| 1.0 / x.sqrt()),
        Func::Tanh => unary!(|x| math::tanh(x)),
        Func::Sigmoid => unary!(|x| math::sigmoid(x)),
        Func::Erf => unary!(|x| math::erf(x)),
        Func::ErfInv => unary!(|x| math::erf_inv(x)),
        Func::Not => unary!(|x| bits(int(x) == 0)),
        Func::Uniform => unary!(|x| threefry::uniform(x.to_bits())),
        Func::Add if is_float => binary!(|a, b| a + b),
        Func::Add => binary!(|a, b| bits(int(a).wrapping_add(int(b)))),
        Func::Sub if is_float => binary!(|a, b| a - b),
        Func::Sub => binary!(|a, b| bits(int(a).wrapping_sub(int(b)))),
        Func::Mul if is_float => binary!(|a, b| a * b),
        Func::Mul => binary!(|a, b| bits(int(a).wrapping_mul(int(b)))),
        Func::Div => binary!(|a, b| a / b),
        Func::Max if is_float => binary!(|a, b| math::max(a, b)),
        Func::Max => binary!(|a, b| bits(int(a).max(int(b)))),
        Func::Min if is_float => binary!(|a, b| math::min(a, b)),
        Func::Min => binary!(|a, b| bits(int(a).min(int(b)))),
        Func::And => binary!(|a, b| bits(int(a) & int(b))),
        Func::Or => binary!(|a, b| bits(int(a) | int(b))),
        Func::Compare(Comparison::Eq) => compare!(==),
        Func::Compare(Comparison::Ne) => compare!(!=),
        Func::Compare(Comparison::Lt) => compare!(<),
        Func::Compare(Comparison::Le) => compare!(<=),
        Func::Compare(Comparison::Gt) => compare!(>),
        Func::Compare(Comparison::Ge) => compare!(>=),
        Func::Select => pairs(
            isa,
            [floats(0)],
            [floats(1), floats(2)],
            result,
            #[inline(always)]
            |[condition], yes, no| if int(condition) != 0 { yes } else { no },
        ),
        Func::Hash => pairs(
            isa,
            [floats(0), floats(1)],
            [floats(2), floats(3)],
            result,
            #[inline(always)]
            |[a, b], c, d| {
                f32::from_bits(threefry::hash(
                    [a.to_bits(), b.to_bits()],
                    [c.to_bits(), d.to_bits()],
                ))
            },
        ),
        Func::Log1p | Func::PowerOfTwo | Func::Sin | Func::Cos | Func::Rem | Func::Pow => {
            unreachable!("{func:?} is refused when a chain is prepared")
        }
    }
}

#[inline(always)]
fn each(isa: Isa, operand: &[f32], result: &mut [f32], function: impl Fn(f32) -> f32) {
    isa.vectorised(
        #[inline(always)]
        move || {
            for (result, &x) in result.iter_mut().zip(operand) {
                *result = function(x);
            }
        },
    );
}

/// Each of the last two operands may have just a number for each row.
#[inline(always)]
fn pairs<const N: usize>(
    isa: Isa,
    first: [&[f32]; N],
    [a, b]: [&[f32]; 2],
    result: &mut [f32],
    function: impl Fn([f32; N], f32, f32) -> f32 + Copy,
) {
    let (all, rows) = (result.len(), a.len().min(b.len()));
    let len = all / rows;
    isa.vectorised(
        #[inline(always)]
        move || {
            if rows == all {
                return stretch(0, first, a, b, result, function);
            }
            for row in 0..rows {
                let (start, result) = (row * len, &mut result[row * len..][..len]);
                match [a.len() == all, b.len() == all] {
                    [true, _] => stretch(start, first, a, b[row], result, function),
                    [_, true] => stretch(start, first, a[row], b, result, function),
                    _ => stretch(start, first, a[row], b[row], result, function),
                }
            }
        },
    );
}

/// The results from `start` on. All slices are first cut to one length, so the loop checks no bounds.
#[inline(always)]
fn stretch<const N: usize>(
    start: usize,
    mut first: [&[f32]; N],
    a: impl Elements,
    b: impl Elements,
    result: &mut [f32],
    function: impl Fn([f32; N], f32, f32) -> f32,
) {
    let len = result.len();
    first.iter_mut().for_each(|operand| *operand = operand.part(start, len));
    let (a, b) = (a.part(start, len), b.part(start, len));
    for at in 0..len {
        let mut arguments = [0.0; N];
        arguments.iter_mut().zip(first).for_each(|(argument, operand)| *argument = operand[at]);
        result[at] = function(arguments, a.at(at), b.at(at));
    }
}

/// Some floats, or one that stands for all.
trait Elements: Copy {
    fn part(self, start: usize, len: usize) -> Self;
    fn at(self, index: usize) -> f32;
}

impl Elements for &[f32] {
    #[inline(always)]
    fn part(self, start: usize, len: usize) -> Self {
        &self[start..][..len]
    }

    #[inline(always)]
    fn at(self, index: usize) -> f32 {
        self[index]
    }
}

impl Elements for f32 {
    #[inline(always)]
    fn part(self, _: usize, _: usize) -> Self {
        self
    }

    #[inline(always)]
    fn at(self, _: usize) -> f32 {
        self
    }
}

pub fn round_to_bf16(isa: Isa, floats: &mut [f32]) {
    isa.vectorised(
        #[inline(always)]
        || {
            for float in floats {
                *float = u16::narrowed(*float).widened();
            }
        },
    );
}

/// Repeats each row's number along the row.
pub fn spread(isa: Isa, rows: &[f32], result: &mut [f32]) {
    let row_len = result.len() / rows.len();
    isa.vectorised(
        #[inline(always)]
        || {
            for (row, &number) in rows.iter().enumerate() {
                result[row * row_len..][..row_len].fill(number);
            }
        },
    );
}

/// There is a result for each row.
pub fn reduce(isa: Isa, reduction: Reduction, floats: &[f32], results: &mut [f32]) {
    let row_len = floats.len() / results.len();
    isa.vectorised(
        #[inline(always)]
        || {
            for (at, result) in results.iter_mut().enumerate() {
                let row = &floats[at * row_len..][..row_len];
                *result = match reduction {
                    Reduction::Sum => sum(isa, row),
                    Reduction::Min => extremes(row)[0],
                    Reduction::Max => extremes(row)[1],
                };
            }
        },
    );
}

/// In stretches, so that the error grows slowly with the length.
#[inline(always)]
fn sum(isa: Isa, row: &[f32]) -> f32 {
    const STRETCH: usize = 4096;
    let mut total = 0.0;
    for stretch in row.chunks(STRETCH) {
        let (vectors, rest) = stretch.as_chunks::<32>();
        let mut lanes = [0.0; 32];
        for vector in vectors {
            for (lane, float) in lanes.iter_mut().zip(vector) {
                *lane += float;
            }
        }
        total += rest.iter().fold(isa.sum(lanes), |sum, float| sum + float);
    }
    total
}

/// The least and the greatest. They are compared as integers in the same order, which the compiler may
/// vectorise, and in which NaNs lie beyond the infinities.
#[inline(always)]
fn extremes(row: &[f32]) -> [f32; 2] {
    let turned = |bits: i32| bits ^ ((bits >> 31) as u32 >> 1) as i32;
    let (mut least, mut greatest) = (i32::MAX, i32::MIN);
    for &float in row {
        (least, greatest) = (least.min(turned(int(float))), greatest.max(turned(int(float))));
    }
    let (least, greatest) = (bits(turned(least)), bits(turned(greatest)));
    if least.is_nan() || greatest.is_nan() { [f32::NAN; 2] } else { [least, greatest] }
}
