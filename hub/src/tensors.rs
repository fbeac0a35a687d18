//! Where each element of a model's parameters lies in Transformers' tensors.
//!
//! Parameters are declared in Transformers' order of dimensions, so that few need a transpose.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use palmc_ir::Program;

use crate::architecture::{Architecture, QkNorm};
use crate::names::{Exact, Form};

/// What the paths of a recurrent layer's parameters start with.
pub const RECURRENT: &str = "block.recurrent.";

/// One of Transformers' tensors. It holds a stretch of each member in turn, `rounds` times over.
#[derive(Clone)]
pub struct Tensor {
    pub name: String,
    pub shape: Vec<u64>,
    /// Each parameter's path, and its elements in this tensor.
    pub members: Vec<(String, u64)>,
    /// Whether its stretches count elements as if its last two dimensions were exchanged.
    pub is_transposed: bool,
    /// How many tensors hold earlier parts of the members: those of other layers, and of other experts.
    pub place: u64,
    pub rounds: u64,
}

/// Elements that lie together both in a tensor and in a parameter.
pub struct Stretch<'a> {
    pub path: &'a str,
    pub in_param: Range<u64>,
    pub in_tensor: Range<u64>,
}

impl Tensor {
    /// In the tensor's order, which for any one member is also that member's.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch<'_>> {
        let turns = (0..self.rounds).cartesian_product(&self.members);
        turns.scan(0, |end, (round, (path, elements))| {
            let length = elements / self.rounds;
            let start = self.place * elements + round * length;
            *end += length;
            Some(Stretch { path, in_param: start..start + length, in_tensor: *end - length..*end })
        })
    }
}

/// The tensors of the program that `text` writes for `model`, those of earlier layers first.
/// `exact` is one of its names' two lists.
pub fn tensors(model: &Architecture, program: &Program, exact: &[&[Exact]]) -> Vec<Tensor> {
    let names = model.names;
    let own_shape = |dims: &[_]| {
        dims.iter()
            .map(|&dim| (program.schema.dims.name(dim), program.schema.dims.size(dim)))
            .collect()
    };
    let left = program.schema.params().map(|param| (param.path.clone(), own_shape(&param.dims)));
    let mut pairing = Pairing { model, left: left.collect() };

    let mut tensors = Vec::new();
    for (module, params) in names.outside {
        tensors.extend(pairing.take(&format!("{}{module}", names.prefix), "", params));
    }
    let mut block =
        exact.iter().copied().flatten().filter_map(|it| pairing.exactly(it)).collect_vec();
    let rows = names.block.iter().copied().flatten();
    block.extend(rows.flat_map(|(module, params)| pairing.take(module, "block.", params)));
    for layer in 0..model.layers as usize {
        for tensor in block.iter_mut().filter(|it| is_in_layer(model, &it.members[0].0, layer)) {
            let experts = model.experts.as_ref().filter(|_| tensor.name.contains("{}"));
            for expert in 0..experts.map_or(1, |it| it.count) {
                let own = tensor.name.replace("{}", &expert.to_string());
                let name = format!("{}{}.{layer}.{own}", names.prefix, names.layers);
                tensors.push(Tensor { name, ..tensor.clone() });
                tensor.place += 1;
            }
        }
    }
    tensors.extend(pairing.take(names.head, "", "unembed"));
    assert!(pairing.left.is_empty(), "no row names {:?}", pairing.left.keys());
    tensors
}

fn is_in_layer(model: &Architecture, path: &str, layer: usize) -> bool {
    let is_sparse = model.experts.as_ref().is_some_and(|experts| experts.layers[layer]);
    let is_recurrent = model.recurrence.as_ref().is_some_and(|it| it.layers[layer]);
    !path.starts_with(if is_sparse { "block.dense." } else { "block.experts." })
        && !path.starts_with(if is_recurrent { "block.attention." } else { RECURRENT })
}

type Shape<'a> = Vec<(&'a str, u64)>;

struct Pairing<'a> {
    model: &'a Architecture,
    /// The parameters that no row has taken yet, with the shape of one layer.
    left: BTreeMap<String, Shape<'a>>,
}

impl Pairing<'_> {
    /// A module's weight and bias, as far as the model has them.
    fn take(&mut self, module: &str, scope: &str, params: &str) -> Vec<Tensor> {
        let suffixes = [("weight", ""), ("weight", ".scale"), ("bias", "_bias"), ("bias", ".bias")];
        let found = suffixes.into_iter().filter_map(|(theirs, ours)| {
            let paths = params.split(' ').map(|param| format!("{scope}{param}{ours}"));
            let members: Option<Vec<_>> = paths.map(|it| self.left.remove_entry(&it)).collect();
            Some(self.tensor(format!("{module}.{theirs}"), &members?))
        });
        found.collect()
    }

    fn exactly(&mut self, &Exact { name, params, form, turns }: &Exact) -> Option<Tensor> {
        let members =
            params.split(' ').map(|param| self.left.remove_entry(&format!("block.{param}")));
        let mut members: Vec<(String, Shape)> = members.collect::<Option<_>>()?;
        if name.contains("{}") {
            members.iter_mut().for_each(|(_, shape)| _ = shape.remove(0));
        }
        let (first, members) = (members[0].1.clone(), with_elements(&members));
        let total: u64 = members.iter().map(|(_, elements)| elements).sum();
        let is_stack =
            first[0].0 == "expert" && first.len() > if form == Form::Vector { 1 } else { 2 };
        let (stack, (_, columns)) = (is_stack.then_some(first[0].1), first[first.len() - 1]);
        let each = total / stack.unwrap_or(1);
        let own = match form {
            Form::Vector => vec![each],
            Form::Matrix => vec![each / columns, columns],
            Form::Transposed => vec![columns, each / columns],
            Form::Filters => vec![each / columns, 1, columns],
        };
        let turning = first.iter().take_while(|(dim, _)| turns.contains(dim));
        let (shape, rounds) =
            (stack.into_iter().chain(own).collect(), turning.map(|(_, size)| size).product());
        let is_transposed = form == Form::Transposed;
        Some(Tensor { name: name.to_owned(), shape, members, is_transposed, place: 0, rounds })
    }

    fn tensor(&self, name: String, members: &[(String, Shape)]) -> Tensor {
        let &Architecture { embed, qk, kv_heads, qk_norm, names, .. } = self.model;
        let sizes = with_elements(members);
        let total: u64 = sizes.iter().map(|(_, elements)| elements).sum();
        let (path, first) = &members[0];
        // Every matrix has `embed` on one side.
        let (shape, rounds) = match first[..] {
            [("embed", _), _, ..] => (vec![embed, total / embed], embed),
            [_, .., ("embed", _)] => (vec![total / embed, embed], 1),
            [.., ("qk", _)] if qk_norm == Some(QkNorm::PerHead) && path.ends_with(".scale") => {
                (vec![total / qk, qk], 1)
            }
            _ => (vec![total], 1),
        };
        let rounds = match members.len() {
            1 => 1,
            _ if names.joins_by_head => kv_heads,
            _ => rounds,
        };
        Tensor { name, shape, members: sizes, is_transposed: false, place: 0, rounds }
    }
}

fn elements(shape: &[(&str, u64)]) -> u64 {
    shape.iter().map(|(_, size)| size).product()
}

fn with_elements(members: &[(String, Shape)]) -> Vec<(String, u64)> {
    members.iter().map(|(path, shape)| (path.clone(), elements(shape))).collect()
}
