//! jaxlib's verifiers judge the StableHLO and the Mosaic kernels of TPU programs. They know nothing
//! of layouts or memory: `tests/tpu_compiler` asks the real compiler.

use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use palmc::build;
use serde::Deserialize;

use crate::common::{Scratch, assert_contains, contents, model, pair, placed, run, succeeds};

const ATTENTION: &str = "tests/models/attention.palm";

#[derive(Debug, Deserialize)]
struct Verdict {
    kernels: Vec<String>,
    error: Option<String>,
}

fn verdicts(generation: &str, programs: &[String]) -> Vec<Verdict> {
    let scratch = Scratch::new();
    let files = programs.iter().enumerate().map(|(at, text)| scratch.write(&at.to_string(), text));
    let mut verify = Command::new("scripts/python");
    let outcome = run(verify.args(["tests/reference/verify_tpu.py", generation]).args(files));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each program has a name for messages. Returns the kinds of kernel that were verified.
fn assert_accepted(generation: &str, programs: Vec<(String, String)>) -> Vec<String> {
    let (names, texts): (Vec<_>, Vec<_>) = programs.into_iter().unzip();
    let mut kernels = Vec::new();
    for ((name, text), verdict) in names.iter().zip(&texts).zip_eq(verdicts(generation, &texts)) {
        assert!(verdict.error.is_none(), "{name}: {}", verdict.error.unwrap());
        assert_eq!(verdict.kernels.len(), text.matches("@tpu_custom_call").count(), "{name}");
        kernels.extend(verdict.kernels);
    }
    kernels.into_iter().sorted().dedup().collect()
}

/// All that `palmc compile` writes.
fn programs(arguments: &str) -> Vec<(String, String)> {
    let scratch = Scratch::new();
    succeeds(&format!("compile {arguments} -o {}", scratch.path("out")));
    let files = contents(scratch.path("out")).into_iter();
    let programs = files.filter(|(name, _)| name.extension() == Some("mlir".as_ref()));
    let programs = programs.map(|(name, bytes)| {
        (format!("{} of {arguments}", name.display()), String::from_utf8(bytes).unwrap())
    });
    let programs = programs.collect_vec();
    assert!(programs.len() >= 3, "{arguments}");
    programs
}

#[test]
fn each_generation_s_programs_and_kernels_are_accepted() {
    for (generation, slice, whole_model) in [
        ("v4", "2x2x1", "examples/palm-tiny.palm --slices 2 --mesh tensor=2 --set seq=2048"),
        ("v5e", "2x2", "examples/gpt2.palm --mesh data=2,tensor=2"),
        ("v5p", "2x2x1", "examples/gemma2.palm --microbatches 2"),
        ("v6e", "2x2", "examples/muon.palm --precision f32"),
        ("tpu7x", "2x1x1", "tests/models/everything.palm --mesh tensor=4"),
    ] {
        let kernels = [
            "qk=64,features=64,seq=300,window=100,cap=30,batch=8 --mesh data=2,tensor=2",
            "qk=128,features=128,seq=1048576 --mesh context=4 --context ring",
            "qk=256,features=256,seq=128,is_causal=false --mesh data=2,tensor=2",
        ];
        let models = kernels.map(|flags| format!("{ATTENTION} --set {flags}"));
        let further = match generation {
            "v5p" => Some("tests/models/router.palm"),
            "v6e" => Some("tests/models/recurrent.palm --set seq=200 --mesh context=4"),
            _ => None,
        };
        let models = models.iter().map(String::as_str).chain([whole_model]).chain(further);
        let all = models.flat_map(|it| programs(&format!("{it} --cluster {generation}:{slice}")));
        assert_eq!(
            assert_accepted(generation, all.collect()),
            [
                "attention",
                "attention_gradients",
                "attention_key_gradients",
                "attention_query_gradient"
            ]
        );
    }
}

#[test]
fn palm_540b_is_accepted_on_two_pods() {
    let all = ["", "--kernels none --mesh fsdp=256,tensor=12 --remat full --microbatches 1"]
        .map(|flags| programs(&format!("examples/palm-540b.palm {flags}")))
        .concat();
    assert!(all.iter().any(|(_, text)| text.contains("mhlo.num_partitions = 6144")));
    assert!(assert_accepted("v4", all).len() >= 2);
}

#[test]
fn each_context_strategy_is_accepted_in_a_winding_order_on_two_slices() {
    let model = "tests/models/heads.palm --set seq=4096,window=64,qk=8";
    let model = format!("{model} --cluster v5e:2x4 --slices 2 --mesh context=8");
    let (placement, mesh) = placed(&format!("{model} --context ring"));
    assert!(!placement.order(&mesh).is_sorted());
    let strategies = ["all-gather", "ulysses", "ring", "usp:2", "ring --kernels none"];
    let all = strategies.map(|strategy| programs(&format!("{model} --context {strategy}")));
    assert!(assert_accepted("v5e", all.concat()).len() >= 2);
}

#[test]
fn experts_are_accepted_with_ragged_dots_and_sinks() {
    let flags = "--set seq=256,qk=8 --cluster tpu7x:2x1x1 --mesh expert=2,tensor=2";
    let all = programs(&format!("tests/models/experts.palm {flags}"));
    assert!(all.iter().any(|(_, text)| text.contains("chlo.ragged_dot")));
    assert!(assert_accepted("tpu7x", all).len() >= 2);
}

#[test]
fn stages_offloading_and_fp8_are_accepted() {
    let model = "examples/palm-tiny.palm --set layer=4,seq=256 --cluster tpu7x:2x1x1";
    let plans = [
        ("--mesh stage=2,tensor=2 --microbatches 2 --stretches 2", r#""stage"=2"#),
        ("--mesh fsdp=4 --offload optimizer,input", "pinned_host"),
        ("--mesh fsdp=4 --precision fp8", "f8E4M3FN"),
    ];
    let all = plans.map(|(plan, sign)| {
        let all = programs(&format!("{model} {plan}"));
        assert!(all.iter().any(|(_, text)| text.contains(sign)), "{plan}");
        all
    });
    assert_accepted("tpu7x", all.concat());
}

#[test]
fn adapters_and_losses_for_each_example_are_accepted() {
    let model = "tests/models/tuned/dpo.palm --lora 2";
    assert_accepted("v6e", programs(&format!("{model} --cluster v6e:2x2 --mesh tensor=2")));
}

#[test]
fn decoding_is_accepted() {
    let model = model("examples/gemma2.palm --cluster v6e:2x2 --mesh tensor=4");
    let decoding = build::decoding(&model, [3, 10, 40], |_| false).unwrap();
    let programs = [("prefill", decoding.prefill[0].clone()), ("decode", decoding.decode)];
    assert_accepted("v6e", programs.map(|(name, it)| (name.to_owned(), it.text)).into());
}

#[test]
fn a_planted_fault_fails_each_verifier() {
    let flags = "--set qk=8,features=8,seq=256 --cluster v4:2x2x1 --mesh data=2,tensor=2";
    let step = pair(&format!("{ATTENTION} {flags}")).planned.step;
    let replaced = |text: &str, from: &str, to: &str| {
        assert_contains(text, from);
        text.replacen(from, to, 1)
    };
    let in_program = |from, to| replaced(&step, from, to);
    // The last kernel, to show that the verifier goes beyond the first.
    let body = step.rsplit_once(r#"\"body\":\""#).unwrap().1.split('\\').next().unwrap();
    let kernel = String::from_utf8(BASE64_STANDARD.decode(body).unwrap()).unwrap();
    let in_kernel =
        |from, to| step.replace(body, &BASE64_STANDARD.encode(replaced(&kernel, from, to)));

    let (faulty, reasons): (Vec<_>, Vec<_>) = [
        (in_program("= stablehlo.add ", "= stablehlo.plus "), "stablehlo.plus"),
        (in_program("dims = [0, 1]", "dims = [1, 0]"), "size of operand dimension"),
        (in_program(r#""data"=2, "tensor"=2"#, r#""data"=1, "tensor"=4"#), "'sdy."),
        (in_program(r#"\"size\":16777216"#, r#"\"size\":16777217"#), "vector memory"),
        (in_kernel("math.exp2", "math.exp3"), "math.exp3"),
        (in_kernel("array<i64: 1, 0>", "array<i64: 0, 1>"), "tpu.transpose"),
        (in_kernel("numbers<[1], [0], [0], [1]", "numbers<[0], [0], [0], [1]"), "tpu.matmul"),
        (in_kernel("stable_mosaic.version = ", "stable_mosaic.version = 9"), "version"),
    ]
    .into_iter()
    .unzip();
    for (verdict, reason) in verdicts("v4", &faulty).into_iter().zip_eq(reasons) {
        assert_contains(&verdict.error.unwrap_or_default(), reason);
    }
    assert_accepted("v4", vec![("the step".to_owned(), step.clone())]);
}
