use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_frontend::{Model, load};
use palmc_ir::{Diagnostic, Function, Input, Mesh, Program, Sources, Type, Value, verify};

pub fn example_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../examples/{name}.palm"))
}

pub fn example(name: &str, set: &[(&str, &str)]) -> Model {
    load_file(&example_path(name), set).unwrap_or_else(|errors| panic!("{errors}"))
}

pub fn load_file(path: &Path, set: &[(&str, &str)]) -> Result<Model, String> {
    let set = set.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect_vec();
    let mut sources = Sources::default();
    checked(load(path, &set, &mut sources), &sources)
}

fn checked(loaded: Result<Model, Vec<Diagnostic>>, sources: &Sources) -> Result<Model, String> {
    let model = loaded.map_err(|errors| {
        assert!(!errors.is_empty(), "refused without an error");
        errors.iter().map(|error| sources.render(error, false)).join("")
    })?;
    check_contract(&model.program, sources);
    Ok(model)
}

/// Checks what the passes rely on.
fn check_contract(program: &Program, sources: &Sources) {
    let inputs = Input::ALL.map(|input| input.ty(program.batch, program.seq));
    let scalar = Type::new(palmc_ir::DType::F32, []);
    let weights = || program.weights.iter().map(|stored| &stored.ty);
    let slots = || program.slots.iter().map(|stored| &stored.ty);
    let gradients = program.weights.iter().filter(|stored| stored.trainable).map(|s| &s.ty);
    let stored = weights().chain(slots()).collect_vec();
    let signatures = [
        (&program.init, vec![&inputs[0]], stored.clone()),
        (
            &program.loss,
            inputs.iter().chain(weights()).collect(),
            vec![&scalar; 1 + program.metrics.len()],
        ),
        (
            &program.update,
            inputs[..2].iter().chain(weights()).chain(gradients).chain(slots()).collect(),
            stored,
        ),
    ];
    for (function, params, results) in signatures {
        verify(function, &program.dims, &Mesh::default()).unwrap();
        assert_types(function, &function.body.params, &params);
        assert_types(function, &function.body.results, &results);
        function.body.walk(&mut |op| assert!(!sources.name(op.span.file).starts_with("std/")));
    }
}

fn assert_types(function: &Function, values: &[Value], types: &[&Type]) {
    for (&value, expected) in values.iter().zip_eq(types) {
        let found = function.ty(value);
        assert!(found.dtype == expected.dtype && found.same_dims(expected));
    }
}
