//! Finds the dimensions of MLPs from how the program uses them, never from their names.

use std::collections::BTreeSet;

use palmc_ir::{Dim, OpKind, Program, Type};

/// The dimensions of weight matrices that neither run through the layers, nor count the experts, nor reach
/// attention, a scan or the logits.
pub fn hidden_dims(program: &Program) -> Vec<Dim> {
    let (Program { schema, forward, .. }, experts) = (program, program.expert_dims());
    let mut others = BTreeSet::from([schema.batch, schema.seq, schema.vocab]);
    others.extend(&experts);
    let mut hidden = BTreeSet::new();
    forward.body.walk(&mut |op| {
        let types = forward.types(&op.operands);
        let (of_rows, weights): (Vec<&Type>, Vec<&Type>) =
            types.iter().partition(|ty| ty.has(schema.batch));
        let weight = weights.first().filter(|_| !of_rows.is_empty());
        match (&op.kind, weight) {
            (OpKind::Dot { .. } | OpKind::PickedDot(_), Some(matrix)) => {
                hidden.extend(&matrix.dims)
            }
            (OpKind::Lookup(dim), Some(table)) if !experts.contains(dim) => {
                others.extend(&table.dims)
            }
            (OpKind::Loop(repeat), _) if repeat.kind.is_of_a_scan() => {
                others.extend(types.iter().flat_map(|ty| &ty.dims))
            }
            (OpKind::Loop(repeat), _) => {
                others.extend(types[..repeat.carried].iter().flat_map(|ty| &ty.dims))
            }
            (OpKind::Attention(_), _) => others.extend(types.iter().flat_map(|ty| &ty.dims)),
            _ => {}
        }
    });
    hidden.difference(&others).copied().collect()
}
