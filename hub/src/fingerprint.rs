//! Whether two programs compute their logits by the same ops.

use palmc_ir::{Input, Mesh, Program, Role, print};

/// Equal for programs that differ only in their losses, metrics, optimizers and local names.
pub fn fingerprint(program: &Program) -> Vec<String> {
    let schema = &program.schema;
    let mut function = program.forward.clone().giving(|role| role == Role::Logits);
    let is_field = |role| matches!(role, Role::Input(Input::Integer(_) | Input::Real(_)));
    if program.fields_read_by(Role::Logits).is_empty() {
        let params = function.params().filter(|&(role, _)| !is_field(role)).collect::<Vec<_>>();
        function = function.with_params(params).pruned();
    }
    function.values.iter_mut().for_each(|value| value.names.clear());
    let mut facts = vec![print(&function, &schema.dims, &Mesh::default())];

    // The printed form has no paths.
    for piece in schema.weights.iter().flat_map(|stored| &stored.pieces) {
        let layers: Vec<_> = piece.stacks.iter().map(|it| (it.start, it.step)).collect();
        facts.push(format!("{} {layers:?}", schema.declared[piece.declared].path));
    }
    facts
}
