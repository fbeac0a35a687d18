//! Declares each op. Sharding, tiling, the order of tokens, decoding, the cost model and the verifier
//! all read these declarations, and so need not know the op.

use std::cmp::Reverse;

use itertools::Itertools;

use super::declaration::{Check, Declaration, Linear, Outcome, Sizes, Work, require};
use crate::{Attention, AttentionOperands, DType, Dim, Func, OpKind, Part, Picks, Reduction, Type};

impl OpKind {
    /// For the right number of operands. If they break another rule, the verifier says so.
    pub fn declare(&self, operands: &[&Type]) -> Declaration<'_> {
        self.try_declare(operands).expect("an op has the wrong number of operands")
    }

    /// Nothing if the number of operands is wrong.
    pub(crate) fn try_declare(&self, operands: &[&Type]) -> Option<Declaration<'_>> {
        Some(match self {
            Self::Constant(_, dtype) => {
                let [] = named(operands)?;
                Declaration {
                    results: one(*dtype, Vec::new(), &[]),
                    mixed: vec![],
                    linear: Linear::No,
                    work: Work::Elementwise,
                    rules: Ok(()),
                    sizes: Sizes::Any,
                }
            }
            Self::Table(dim, values, dtype) => {
                let [] = named(operands)?;
                Declaration {
                    results: one(*dtype, vec![*dim], &[]),
                    mixed: vec![*dim],
                    linear: Linear::No,
                    work: Work::Elementwise,
                    rules: Ok(()),
                    sizes: Sizes::Exactly(*dim, values.len() as u64),
                }
            }
            Self::Iota(dim) => {
                let [] = named(operands)?;
                Declaration {
                    results: one(DType::I32, vec![*dim], &[]),
                    mixed: vec![*dim],
                    linear: Linear::No,
                    work: Work::Elementwise,
                    rules: Ok(()),
                    sizes: Sizes::Any,
                }
            }
            Self::Map(func) => map(*func, operands)?,
            Self::Broadcast(dims) => {
                let [x] = named(operands)?;
                Declaration {
                    results: one(x.dtype, union([dims, &x.dims]), &[]),
                    mixed: vec![],
                    linear: Linear::All,
                    work: Work::Elementwise,
                    rules: Ok(()),
                    sizes: Sizes::Any,
                }
            }
            Self::Reduce(reduction, over) => {
                let [x] = named(operands)?;
                Declaration {
                    results: one(x.dtype, x.dims_except(over), over),
                    mixed: vec![],
                    linear: if *reduction == Reduction::Sum { Linear::All } else { Linear::No },
                    work: Work::Reduction(*reduction),
                    rules: has(x, over),
                    sizes: Sizes::Any,
                }
            }
            Self::Dot { over, result, .. } => {
                let [left, right] = named(operands)?;
                let dims = union([&left.dims_except(over), &right.dims_except(over)]);
                let are_narrow = [left.dtype, right.dtype] == [DType::F8; 2];
                Declaration {
                    results: one(*result, dims, over),
                    mixed: vec![],
                    linear: Linear::Either,
                    work: Work::Matmul,
                    rules: (has(left, over).and(has(right, over))).and(if are_narrow {
                        Ok(())
                    } else {
                        same_float(operands)
                    }),
                    sizes: Sizes::Any,
                }
            }
            Self::PickedDot(picks) => picked_dot(picks, named(operands)?),
            Self::ScatterDot(picks) => scatter_dot(picks, named(operands)?),
            Self::Lookup(dim) => {
                let [table, indices] = named(operands)?;
                let dims = union([&indices.dims, &table.dims_except(&[*dim])]);
                Declaration {
                    // Rows that another device has are read as zeros.
                    results: one(table.dtype, dims, &[*dim]),
                    mixed: vec![*dim],
                    linear: Linear::Marked(&[true, false]),
                    work: Work::Gather,
                    rules: has(table, &[*dim]).and(are_indices(indices, *dim)),
                    sizes: Sizes::Any,
                }
            }
            Self::Scatter { dim, over } => {
                let [updates, indices] = named(operands)?;
                let dims = union([&vec![*dim], &updates.dims_except(over)]);
                Declaration {
                    results: one(DType::F32, dims, over),
                    mixed: vec![*dim],
                    linear: Linear::Marked(&[true, false]),
                    work: Work::Scatter,
                    rules: (has(indices, over).and(has(updates, &indices.dims)))
                        .and(require(
                            !updates.has(*dim),
                            "the updates have the scattered dimension",
                        ))
                        .and(are_indices(indices, *dim)),
                    sizes: Sizes::Any,
                }
            }
            Self::TopK { over, into } => {
                let [scores] = named(operands)?;
                Declaration {
                    results: one(DType::I32, replaced(scores, &[*over], &[*into]), &[]),
                    mixed: vec![*over, *into],
                    linear: Linear::No,
                    work: Work::Choice,
                    rules: has(scores, &[*over]).and(same_float(operands)),
                    sizes: Sizes::AtMost(*into, *over),
                }
            }
            Self::Order(dim) => {
                let [keys] = named(operands)?;
                Declaration {
                    results: one(DType::I32, keys.dims.clone(), &[]),
                    mixed: vec![*dim],
                    linear: Linear::No,
                    work: Work::Choice,
                    rules: has(keys, &[*dim])
                        .and(require(keys.dtype == DType::I32, "wrong dtypes")),
                    sizes: Sizes::Any,
                }
            }
            Self::Delay { dim, .. } => {
                let [x] = named(operands)?;
                Declaration {
                    results: one(x.dtype, x.dims.clone(), &[]),
                    mixed: vec![*dim],
                    linear: Linear::All,
                    work: Work::Elementwise,
                    rules: has(x, &[*dim]),
                    sizes: Sizes::Any,
                }
            }
            Self::Overwrite { dim, part } => {
                let [whole, stretch, start] = named(operands)?;
                let fits = rest(whole, &[*dim]) == rest(stretch, &[*part]);
                Declaration {
                    results: one(whole.dtype, whole.dims.clone(), &[]),
                    mixed: vec![*dim, *part],
                    linear: Linear::Marked(&[true, true, false]),
                    work: Work::Elementwise,
                    rules: (has(whole, &[*dim]).and(has(stretch, &[*part])))
                        .and(require(fits, "the part differs from the whole"))
                        .and(match start.dims[..] {
                            [rows] if rows != *dim => {
                                has(whole, &[rows]).and(are_indices(start, *dim))
                            }
                            _ => is_an_index(start),
                        }),
                    sizes: Sizes::AtMost(*part, *dim),
                }
            }
            Self::Reshape { from, to } => {
                regroup(operands, from, to, Sizes::SameProduct(from, to))?
            }
            Self::Tile(it) => {
                regroup(operands, &[it.whole], &[it.index, it.tile], Sizes::Covering(it))?
            }
            Self::Untile(it) => {
                regroup(operands, &[it.index, it.tile], &[it.whole], Sizes::Covering(it))?
            }
            Self::Join(parts, dim) => join(operands, parts, *dim)?,
            Self::Cut(parts, dim) => {
                let [whole] = named(operands)?;
                let part = |part: &Part| one(whole.dtype, replaced(whole, &[*dim], part), &[]);
                Declaration {
                    results: parts.iter().flat_map(part).collect(),
                    mixed: [parts.concat(), vec![*dim]].concat(),
                    linear: Linear::All,
                    work: Work::Elementwise,
                    rules: has(whole, &[*dim]),
                    sizes: Sizes::EndToEnd(parts, *dim),
                }
            }
            Self::Attention(options) => attention(options, operands, false)?,
            Self::AttentionBackward(options) => attention(options, operands, true)?,
            Self::Loop(repeat) => Declaration {
                results: vec![],
                mixed: vec![repeat.dim],
                linear: Linear::No,
                work: Work::Loop,
                rules: Ok(()),
                sizes: Sizes::Any,
            },
            Self::Mask(dims, fill) => {
                let [x] = named(operands)?;
                Declaration {
                    results: one(x.dtype, x.dims.clone(), &[]),
                    mixed: vec![],
                    linear: if fill.get() == 0.0 { Linear::All } else { Linear::No },
                    work: Work::Elementwise,
                    rules: has(x, dims),
                    sizes: Sizes::Any,
                }
            }
            Self::Retype(renames) => {
                let [x] = named(operands)?;
                let rename =
                    |&dim: &Dim| renames.iter().find(|it| it.0 == dim).map_or(dim, |it| it.1);
                Declaration {
                    results: one(x.dtype, x.dims.iter().map(rename).collect(), &[]),
                    mixed: vec![],
                    linear: Linear::All,
                    work: Work::Elementwise,
                    rules: Ok(()),
                    sizes: Sizes::Any,
                }
            }
            Self::Pick(dim) => {
                let [stack, index] = named(operands)?;
                Declaration {
                    results: one(stack.dtype, stack.dims_except(&[*dim]), &[]),
                    mixed: vec![*dim],
                    linear: Linear::Marked(&[true, false]),
                    work: Work::Elementwise,
                    rules: has(stack, &[*dim]).and(is_an_index(index)),
                    sizes: Sizes::Any,
                }
            }
            Self::Barrier => Declaration {
                results: operands.iter().flat_map(|x| one(x.dtype, x.dims.clone(), &[])).collect(),
                mixed: vec![],
                linear: Linear::No,
                work: Work::Elementwise,
                rules: require(!operands.is_empty(), "a barrier has no operands"),
                sizes: Sizes::Any,
            },
            Self::Collective(_) | Self::Offload | Self::Fetch => {
                let [x] = named(operands)?;
                Declaration {
                    results: one(x.dtype, x.dims.clone(), &[]),
                    mixed: vec![],
                    linear: Linear::No,
                    work: Work::Transfer,
                    rules: Ok(()),
                    sizes: Sizes::Any,
                }
            }
        })
    }
}

fn map(func: Func, operands: &[&Type]) -> Option<Declaration<'static>> {
    use Func::*;
    (operands.len() == func.arity()).then_some(())?;
    let values = if func == Select { &operands[1..] } else { operands };
    let dtype = values[0].dtype;
    let (is_float, is_number) = (dtype.is_float(), dtype != DType::Bool);
    let (accepts, result, linear) = match func {
        Neg | Add | Sub => (is_number, dtype, Linear::All),
        Mul => (is_number, dtype, Linear::Either),
        Div => (is_number, dtype, Linear::Marked(&[true, false])),
        Abs | Sign | Rem | Max | Min => (is_number, dtype, Linear::No),
        Floor | Exp | Log | Log1p | Sqrt | Rsqrt | Tanh | Sigmoid | Erf | ErfInv | Sin | Cos
        | Pow => (is_float, dtype, Linear::No),
        PowerOfTwo => (dtype == DType::F32, dtype, Linear::No),
        Not | And | Or => (!is_number, dtype, Linear::No),
        StopGradient => (true, dtype, Linear::All),
        Cast(to) => (true, to, if to.is_float() { Linear::All } else { Linear::No }),
        Compare(_) => (true, DType::Bool, Linear::No),
        Select => (operands[0].dtype == DType::Bool, dtype, Linear::Marked(&[false, true, true])),
        Hash => (dtype == DType::I32, dtype, Linear::No),
        Uniform => (dtype == DType::I32, DType::F32, Linear::No),
    };
    let widest = operands.iter().min_by_key(|ty| Reverse(ty.dims.len()))?;
    let dims = match operands.iter().all(|ty| widest.has_all(&ty.dims)) {
        true => widest.dims.clone(),
        false => {
            union(operands.iter().sorted_by_key(|ty| Reverse(ty.dims.len())).map(|ty| &ty.dims))
        }
    };
    Some(Declaration {
        results: one(result, dims, &[]),
        mixed: vec![],
        linear,
        work: Work::Elementwise,
        rules: require(accepts && values.iter().all(|ty| ty.dtype == dtype), "wrong dtypes"),
        sizes: Sizes::Any,
    })
}

fn picked_dot(picks: &Picks, [rows, stack, indices]: [&Type; 3]) -> Declaration<'static> {
    let Picks { dim, ref over, result, .. } = *picks;
    let columns = stack.dims_except(&[&over[..], &[dim]].concat());
    let fits = indices.has_all(&rows.dims_except(over))
        && !over.contains(&dim)
        && !stack.dims.iter().any(|&it| indices.has(it));
    Declaration {
        results: one(result, union([&indices.dims, &columns]), over),
        mixed: vec![dim],
        linear: Linear::Either,
        work: Work::Matmul,
        rules: (has(rows, over).and(has(stack, over)).and(has(stack, &[dim]))).and(picks_rows(
            picks,
            [rows, stack, indices],
            fits,
        )),
        sizes: Sizes::Any,
    }
}

fn scatter_dot(picks: &Picks, [left, right, indices]: [&Type; 3]) -> Declaration<'static> {
    let Picks { dim, ref over, result, .. } = *picks;
    let matrix = [vec![dim], left.dims_except(over), right.dims_except(over)];
    let fits = indices.dims_except(over).is_empty() && matrix.iter().flatten().all_unique();
    Declaration {
        results: one(result, union(&matrix), over),
        mixed: vec![dim],
        linear: Linear::Either,
        work: Work::Matmul,
        rules: has(indices, over).and(picks_rows(picks, [left, right, indices], fits)),
        sizes: Sizes::Any,
    }
}

fn picks_rows(picks: &Picks, [first, second, indices]: [&Type; 3], fits: bool) -> Check {
    same_float(&[first, second])?;
    are_indices(indices, picks.dim)?;
    let is_flat = !picks.is_sorted || indices.dims.len() == 1;
    require(fits && is_flat, "rows, matrices and indices do not line up")
}

/// The same elements, with `to` in place of `from`.
fn regroup<'a>(
    operands: &[&Type],
    from: &[Dim],
    to: &[Dim],
    sizes: Sizes<'a>,
) -> Option<Declaration<'a>> {
    let [x] = named(operands)?;
    Some(Declaration {
        results: one(x.dtype, replaced(x, from, to), &[]),
        mixed: [from, to].concat(),
        linear: Linear::All,
        work: Work::Elementwise,
        rules: has(x, from),
        sizes,
    })
}

fn join<'a>(operands: &[&Type], parts: &'a [Part], dim: Dim) -> Option<Declaration<'a>> {
    let first = operands.first().filter(|_| operands.len() == parts.len())?;
    let pairs = || operands.iter().zip(parts);
    let are_alike = pairs().map(|(ty, part)| rest(ty, part)).all_equal();
    Some(Declaration {
        results: one(first.dtype, replaced(first, &parts[0], &[dim]), &[]),
        mixed: [parts.concat(), vec![dim]].concat(),
        linear: Linear::All,
        work: Work::Elementwise,
        rules: (pairs().try_for_each(|(ty, part)| has(ty, part)))
            .and(require(are_alike, "the operands differ outside their parts")),
        sizes: Sizes::EndToEnd(parts, dim),
    })
}

fn attention(
    options: &Attention,
    operands: &[&Type],
    is_backward: bool,
) -> Option<Declaration<'static>> {
    let operands = AttentionOperands::try_of(operands.iter().copied())?;
    let AttentionOperands { query, key, value, backward, key_places, .. } = operands;
    (backward.is_some() == is_backward && key_places.is_some() == options.keys.is_some())
        .then_some(())?;
    let dtype = options.keys.map_or(query.dtype, |_| DType::F32);
    let rows = query.dims_except(&[options.over]);
    let output = Type::new(dtype, union([&rows, &value.dims_except(options.keys.as_slice())]));
    let log_sum = Type::new(DType::F32, rows);
    let is_of_forward = backward.is_none_or(|it| {
        it.output.same_dims(&output)
            && it.gradient.same_dims(&output)
            && it.log_sum.same_dims(&log_sum)
            && it.log_sum_gradient.is_none_or(|it| options.gives_log_sum && it.same_dims(&log_sum))
    });
    let heads_of_one_key = query.dims_except(&key.dims);
    let results = match is_backward {
        false => [output, log_sum].map(|ty| Outcome { ty, summed: vec![] }).into(),
        true => [(query, &[][..]), (key, &heads_of_one_key), (value, &heads_of_one_key)]
            .into_iter()
            .flat_map(|(ty, summed)| one(dtype, ty.dims.clone(), summed))
            .collect(),
    };
    Some(Declaration {
        results,
        mixed: [value.dims_except(&key.dims), vec![options.along, options.over]].concat(),
        linear: Linear::No,
        work: Work::Attention,
        rules: (same_float(&[query, key, value]).and(line_up(options, operands))).and(require(
            is_of_forward,
            "the output, its gradient or the log-sum-exp is another's",
        )),
        sizes: Sizes::Any,
    })
}

fn line_up(options: &Attention, operands: AttentionOperands<&Type>) -> Check {
    let Attention { along, keys, over, .. } = *options;
    let AttentionOperands { query, key, value, places, key_places, .. } = operands.map(|ty| {
        let as_if_own = ty.dims.iter().map(|&dim| if Some(dim) == keys { along } else { dim });
        Type::new(ty.dtype, as_if_own.collect_vec())
    });
    let (key_rows, query_rows) = (key.dims_except(&[over]), query.dims_except(&[over]));
    let fits = along != over
        && key.has_all(&[along, over])
        && query.has_all(&key.dims)
        && value.has_all(&key_rows)
        && value.dims_except(&key_rows).iter().all(|dim| !query_rows.contains(dim));
    require(fits, "queries, keys and values do not line up")?;
    let position = places.position.clone();
    let mut all = [places].into_iter().chain(key_places).flat_map(|places| places.both());
    let are_places = all.all(|ty| ty.dtype == DType::I32 && ty.same_dims(&position))
        && position.has(along)
        && position.dims.iter().all(|dim| key_rows.contains(dim));
    require(are_places, "wrong positions or documents")
}

fn named<'a, const N: usize>(operands: &[&'a Type]) -> Option<[&'a Type; N]> {
    operands.try_into().ok()
}

fn one(dtype: DType, dims: Vec<Dim>, summed: &[Dim]) -> Vec<Outcome> {
    vec![Outcome { ty: Type::new(dtype, dims), summed: summed.to_vec() }]
}

fn has(operand: &Type, dims: &[Dim]) -> Check {
    require(operand.has_all(dims), "an operand lacks a dimension that the op names")
}

fn same_float(operands: &[&Type]) -> Check {
    let dtype = operands[0].dtype;
    require(dtype.is_float() && operands.iter().all(|ty| ty.dtype == dtype), "wrong dtypes")
}

fn are_indices(indices: &Type, dim: Dim) -> Check {
    require(indices.dtype == DType::I32, "indices are not i32")?;
    require(!indices.has(dim), "the indices have the dimension that they index")
}

fn is_an_index(index: &Type) -> Check {
    require(index.dtype == DType::I32 && index.dims.is_empty(), "an index is no i32 scalar")
}

/// What is left of a type without these dimensions, in a form that compares regardless of order.
fn rest(ty: &Type, dims: &[Dim]) -> (DType, Vec<Dim>) {
    (ty.dtype, ty.dims_except(dims).into_iter().sorted().collect())
}

fn union<'a>(lists: impl IntoIterator<Item = &'a Vec<Dim>>) -> Vec<Dim> {
    let mut all = Vec::with_capacity(8);
    for dim in lists.into_iter().flatten() {
        if !all.contains(dim) {
            all.push(*dim);
        }
    }
    all
}

/// Puts `new` where the innermost of `old` stood, or last.
fn replaced(ty: &Type, old: &[Dim], new: &[Dim]) -> Vec<Dim> {
    let mut dims = ty.dims_except(old);
    let after = ty.dims.iter().rev().position(|dim| old.contains(dim)).unwrap_or(0);
    let at = dims.len() - after;
    dims.splice(at..at, new.iter().copied());
    dims
}
