//! The IR's text form, both ways.

use std::collections::BTreeSet;

use itertools::Itertools;
use palmc::build;
use palmc_codegen::{Target, stablehlo};
use palmc_ir::{FileId, Parsed, parse, print, verify};
use palmc_passes::Unit;
use palmc_passes::inference::decoding;
use palmc_passes::pipeline::{self, Pass};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::common::{Scratch, assert_contains, fails, json, model, succeeds, unit};
use crate::random_source::{generate, seeds};

fn read_back(text: &str) -> Parsed {
    let parsed = parse(text, FileId::default()).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    verify(&parsed.function, &parsed.dims, &parsed.mesh).unwrap();
    assert_eq!(print(&parsed.function, &parsed.dims, &parsed.mesh), text);
    parsed
}

/// Equal text would not show that the printer drops something. Equal StableHLO does.
fn assert_same_module(unit: &Unit) {
    let (Parsed { function, dims, mesh }, target) = (read_back(&unit.print()), build::target(unit));
    let module = |function, target| stablehlo("step", function, target).link(&[]).unwrap();
    assert!(
        module(&unit.step, target)
            == module(&function, Target { dims: &dims, mesh: &mesh, ..target })
    );
}

#[test]
fn random_programs_read_back_after_every_pass() {
    let scratch = Scratch::new();
    for seed in seeds(0..12) {
        let (source, flags) = generate(seed);
        let precision = ["f32", "bf16"][seed as usize % 2];
        let path = scratch.write("random.palm", source);
        let draft =
            build::plan(&model(&format!("{path} {flags} --precision {precision}"))).unwrap();
        for (pass, _) in Pass::all() {
            read_back(&pipeline::print_after(draft.clone(), pass.parse().unwrap()).unwrap());
        }
        assert_same_module(&pipeline::run(draft).unwrap());
    }
}

#[test]
fn scans_read_back_as_the_source_has_them() {
    read_back(&succeeds("compile tests/models/recurrent.palm --emit ir --after elaborate"));
}

#[test]
fn every_kind_of_op_reads_back() {
    let gemma = model("examples/gemma2.palm --cluster cpu:1 --mesh=");
    let (mut units, decode) = decoding(
        [gemma.inference.clone(), gemma.inference],
        &gemma.settings,
        ([2, 8], &[3]),
        |_| true,
    )
    .unwrap();
    units.extend([
        decode,
        unit("tests/models/recurrent.palm --set attends=true --mesh context=2"),
        unit("examples/gemma2.palm --cluster cpu:12 --mesh context=4,fsdp=3 --context usp --remat full --tiles 2"),
        unit("examples/llama.palm --cluster cpu:6 --mesh tensor=3,data=2 --microbatches 2"),
    ]);
    let mut seen = BTreeSet::new();
    for unit in &units {
        assert_same_module(unit);
        let text = unit.print();
        seen.extend(
            text.split(" = ").filter_map(|it| it.split_whitespace().next()).map(str::to_owned),
        );
    }
    let rare = ["overwrite", "retype", "mask", "table", "untile", "shift", "all-to-all", "scatter"];
    assert_eq!(rare.into_iter().filter(|name| !seen.contains(*name)).collect_vec(), [""; 0]);
}

#[test]
fn damaged_text_is_read_or_refused_with_its_place() {
    let flags = "--mesh context=2,tensor=2 --context ring --microbatches 2";
    let text = unit(&format!("tests/models/attention.palm {flags}")).print();
    let words = text.split_inclusive([' ', '\n', '[', '/']).collect_vec();
    let (mut random, mut unread, mut refused) = (ChaCha8Rng::seed_from_u64(0), 0, 0);
    for _ in 0..600 {
        let mut damaged = words.clone();
        let at = random.random_range(0..words.len());
        // A word of the same kind often leaves the text well formed, and tries the verifier.
        let alike =
            words.iter().filter(|it| it.chars().next() == words[at].chars().next()).collect_vec();
        damaged[at] = match random.random_range(0..4) {
            0 => "",
            1 => ["18446744073709551615 ", "é\u{0} ", "0 ", "[", "}\n"][random.random_range(0..5)],
            _ => alike[random.random_range(0..alike.len())],
        };
        match parse(&damaged.concat(), FileId::default()) {
            Ok(it) => refused += usize::from(verify(&it.function, &it.dims, &it.mesh).is_err()),
            Err(error) => unread += error.labels.len(),
        }
    }
    assert!(unread > 100 && refused > 15, "{unread} and {refused}");
}

#[test]
fn check_reads_a_file_and_names_the_line_and_column_of_a_fault() {
    let scratch = Scratch::new();
    let text = succeeds("compile tests/models/gated.palm --mesh tensor=2 --emit ir");
    let ops =
        |text: &str| json(&format!("check {}", scratch.write("step.ir", text)))["ops"].clone();
    let count = text.lines().filter(|line| line.starts_with("  ") && line.contains(" = ")).count();
    assert_eq!(ops(&text), count);
    assert_eq!(ops(&format!("\u{feff}{}", text.replace('\n', " \r\n"))), count);

    let error = |body: &str| {
        let text = format!("dim row = 2\nfn(x: f32[row] is operand 0) {{\n{body}\nreturn\n}}");
        fails(1, &format!("check {}", scratch.write("bad.ir", text)))
    };
    for (body, place, message) in [
        ("y: f32[] = summ over [row] x", "3:12", "did you mean `sum`?"),
        ("y: f32[] = sum [row] x", "3:16", "expected `over`, found `[`"),
        ("y: f32[rows] = neg x", "3:8", "there is no dimension `rows`"),
        ("y: f32[row/data] = neg x", "3:12", "expected an axis of the mesh"),
        ("y: f32[] = neg x", "3:12", "wrong result type"),
    ] {
        let error = error(body);
        assert_contains(&error, &format!("bad.ir:{place}"));
        assert_contains(&error, message);
    }
    let opening = "y: f32[] = loop row of layers carrying 0 stacking 0 (i: i32[]) {\n";
    assert_contains(&error(&opening.repeat(100_000)), "nest more than 64 deep");
}
