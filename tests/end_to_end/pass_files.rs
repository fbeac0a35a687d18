//! Each file of `tests/passes` is a forward function in IR text. Its comments say how to run it, and
//! what the result must have:
//!
//! - `# run: FLAGS` are those of `palmc compile`, with `--after`.
//! - `# check: TEXT` must be found, after what the last one found.
//! - `# not: TEXT` must not be found after that.

use clap::Parser;
use itertools::Itertools;
use palmc::args::{Arguments, Command};
use palmc_ir::{
    Builder, Declared, FileId, Input, OpKind, Parsed, Piece, Program, Role, Schema, Settings, Span,
    Stack, Stored, parse,
};
use palmc_passes::pipeline;

/// A weight's first name is its path. The optimizer leaves the weights as they are.
fn program(Parsed { function: forward, dims, .. }: Parsed) -> Program {
    let mut loops = Vec::new();
    forward.body.walk(&mut |op| {
        if let OpKind::Loop(repeat) = &op.kind {
            loops.push(repeat.dim);
        }
    });
    let params = forward.params().filter(|(role, _)| role.is_weight()).collect_vec();
    let (mut declared, mut weights) = (Vec::new(), Vec::new());
    for &(_, param) in &params {
        let (ty, path) = (forward.ty(param).clone(), forward.info(param).names[0].to_string());
        let stacked = || ty.dims.iter().copied().filter(|dim| loops.contains(dim));
        let layers = stacked().map(|dim| (dims.name(dim).to_owned(), dims.size(dim))).collect();
        let stacks = stacked().map(|dim| Stack { dim, start: 0, step: 1 }).collect();
        let pieces = vec![Piece { declared: declared.len(), stacks }];
        let (dims, span) = (ty.dims_except(&loops), Span::default());
        declared.push(Declared { path, layers, dims, format: None, observes: false, span });
        weights.push(Stored { ty, pieces, trainable: true });
    }
    let mut builder = Builder::default();
    let unchanged = builder.params(params.iter().map(|&(role, param)| (role, forward.ty(param))));
    let unchanged = builder.finish(unchanged);
    let [batch, seq] = forward.ty(forward.param(Input::Tokens).unwrap()).dims[..] else { panic!() };
    let vocab = dims.all().find(|&dim| dims.name(dim) == "vocab").unwrap_or(seq);
    let metrics = forward.results().map(|(role, _)| role).filter(|&role| role != Role::Loss);
    let (metrics, slots) = (metrics.map(|role| role.to_string()).collect(), Vec::new());
    let (optimizer_metrics, means, origins, records) = Default::default();
    let schema = Schema {
        dims,
        batch,
        seq,
        vocab,
        declared,
        weights,
        slots,
        metrics,
        token_ids: vocab,
        optimizer_metrics,
        means,
        origins,
        records,
    };
    Program { schema, init: unchanged.clone(), forward, update: unchanged }
}

fn run(text: &str, flags: &str) -> String {
    let words = ["palmc", "compile", "model"].into_iter().chain(flags.split_whitespace());
    let Command::Compile(args) = Arguments::parse_from(words).command else { unreachable!() };
    let program = program(parse(text, FileId::default()).unwrap());
    let draft = pipeline::plan(program, &args.model.over(Settings::default())).unwrap();
    pipeline::print_after(draft, args.after.unwrap()).unwrap()
}

#[test]
fn each_gives_what_its_comments_say() {
    for entry in std::fs::read_dir("tests/passes").unwrap() {
        let path = entry.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let (mut result, mut from, mut checks) = (String::new(), 0, 0);
        for (kind, wanted) in text.lines().filter_map(|line| line.split_once(": ")) {
            let found = result[from..].find(wanted);
            match (kind, found) {
                ("# run", _) => (result, from) = (run(&text, wanted), 0),
                ("# check", Some(at)) => (from, checks) = (from + at + wanted.len(), checks + 1),
                ("# check", None) | ("# not", Some(_)) => {
                    panic!("{path:?}\n{kind}: {wanted}\n{result}")
                }
                _ => {}
            }
        }
        assert!(checks > 0, "{path:?} checks nothing");
    }
}
