//! Whether two programs compute their logits by the same ops.

use palmc_ir::{Mesh, OpKind, Program, Type, print};

/// Equal for programs that differ only in their losses, metrics, optimizers and local names.
pub fn fingerprint(program: &Program) -> Vec<String> {
    let mut function = program.loss.clone();
    function.body.results = vec![program.logits];
    let mut function = function.pruned();
    function.values.iter_mut().for_each(|value| value.names.clear());
    let mut facts = vec![print(&function, &program.dims, &Mesh::default())];

    // The printed form has no sizes, no entries of tables, and no paths.
    let sizes = |ty: &Type| ty.dims.iter().map(|&dim| program.dims.size(dim)).collect::<Vec<_>>();
    function.body.walk(&mut |op| {
        facts.extend(op.results.iter().map(|&it| format!("{:?}", sizes(function.ty(it)))));
        if let OpKind::Table(_, entries, _) = &op.kind {
            facts.push(format!("{entries:?}"));
        }
    });
    for stored in &program.weights {
        for piece in &stored.pieces {
            let layers: Vec<_> = piece.stacks.iter().map(|it| (it.start, it.step)).collect();
            let path = &program.declared[piece.declared].path;
            facts.push(format!("{path} {layers:?} {:?}", sizes(&stored.ty)));
        }
    }
    facts
}
