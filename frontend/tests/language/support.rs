use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_frontend::{Model, load, load_text};
use palmc_ir::{DType, Diagnostic, Function, Input, Mesh, OpKind, Program, Role, Sources, Type};
use palmc_ir::{print, verify};

pub fn try_compile(text: &str) -> Result<Model, String> {
    let mut sources = Sources::default();
    checked(load_text("test.palm", text, &Default::default(), &mut sources), &sources)
}

pub fn compile(text: &str) -> Program {
    try_compile(text).unwrap_or_else(|errors| panic!("{errors}")).program
}

pub fn errors(text: &str) -> String {
    try_compile(text).expect_err("the program was accepted")
}

/// A program whose model has `x: [batch, seq, embed]`, runs `body`, and goes on with `x`.
pub fn around(items: &str, body: &str) -> String {
    format!(
        "use std.nn
         use std.optim
         dim batch = 2, seq = 8, embed = 4, vocab = 16
         {items}
         model(tokens: i32[batch, seq]) {{
             param table: [vocab, embed] = 1
             let x = table[vocab: tokens]
             {body}
             x @ table
         }}"
    )
}

pub fn paths(program: &Program) -> Vec<&str> {
    program.schema.declared.iter().map(|declared| declared.path.as_str()).collect()
}

pub fn ops(function: &Function) -> Vec<&OpKind> {
    let mut ops = Vec::new();
    function.body.walk(&mut |op| ops.push(&op.kind));
    ops
}

pub fn show(program: &Program, function: &Function) -> String {
    print(function, &program.schema.dims, &Mesh::default())
}

pub fn show_all(program: &Program) -> String {
    [&program.init, &program.forward, &program.update].map(|f| show(program, f)).join("\n")
}

/// The `.palm` files of a folder of this crate, by name.
pub fn palm_files(folder: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let files = entries.map(|entry| entry.unwrap().path()).sorted();
    let sources = files.filter(|path| path.extension().is_some_and(|end| end == "palm"));
    let name = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    sources.map(|path| (name(&path), fs::read_to_string(&path).unwrap())).collect()
}

pub fn example_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../examples/{name}.palm"))
}

pub fn example(name: &str, set: &[(&str, &str)]) -> Model {
    load_file(&example_path(name), set).unwrap_or_else(|errors| panic!("{errors}"))
}

pub fn load_file(path: &Path, set: &[(&str, &str)]) -> Result<Model, String> {
    let set = set.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect_vec();
    let mut sources = Sources::default();
    checked(load(path, &palmc_frontend::Overrides::of(set), &mut sources), &sources)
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
fn check_contract(Program { schema, init, forward, update }: &Program, sources: &Sources) {
    let input = |input: Input| (Role::Input(input), input.ty(schema.batch, schema.seq));
    let state = || schema.state().map(|(role, stored)| (role, stored.ty.clone()));
    let weights = || state().filter(|(role, _)| role.is_weight());
    let gradients = schema.trainable().map(|(at, stored)| (Role::Gradient(at), stored.ty.clone()));
    let scalar = |role| (role, Type::new(DType::F32, []));
    let metrics = |names: &[String]| (0..names.len()).map(Role::Metric).map(scalar);
    let scalars = [scalar(Role::Loss)].into_iter().chain(metrics(&schema.metrics));
    let signatures = [
        (init, weights().chain([input(Input::Seed)]).collect_vec(), state().collect_vec()),
        (forward, weights().chain(Input::ALL.map(input)).collect(), scalars.collect()),
        (
            update,
            state().chain(gradients).chain(Input::COUNTERS.map(input)).collect(),
            state().chain(metrics(&schema.optimizer_metrics)).collect(),
        ),
    ];
    for (function, params, results) in signatures {
        verify(function, &schema.dims, &Mesh::default()).unwrap();
        let typed = |(role, value)| (role, function.ty(value).clone());
        assert_eq!(function.params().map(typed).collect_vec(), params);
        let is_per_token = |role| matches!(role, Role::Logits | Role::CrossEntropy);
        let others = function.results().filter(|it| !is_per_token(it.0));
        assert_eq!(others.map(typed).collect_vec(), results);
        function.body.walk(&mut |op| assert!(!sources.name(op.span.file).starts_with("std/")));
    }
    let logits = forward.ty(forward.result(Role::Logits).unwrap());
    assert!(logits.same_dims(&Type::new(DType::F32, [schema.batch, schema.seq, schema.vocab])));
}
