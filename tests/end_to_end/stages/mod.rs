//! Pipelines give what one device gives, however the layers are dealt.

mod planning;
mod runs;
mod schedule;

use palmc::planning::Planned;

use crate::common::{KERNELS_AND_PLAIN, Scratch, assert_contains, fails, json, model, succeeds};
use crate::lost_devices::assert_steps_match;

const LLAMA: &str = "examples/llama.palm --set layer=7,embed=12,kv=2,group=2,qk=4,mlp=18,vocab=31,batch=12,seq=10,warm=1,rate=0.01";
const SKIPS: &str = "tests/models/skips.palm";

#[track_caller]
fn matches_one_device(arguments: &str) {
    println!("{arguments}");
    let planned = Planned::new(model(arguments), None).unwrap().model;
    assert!(planned.settings.degrees.stage > Some(1));
    assert_steps_match(&planned);
}

#[test]
fn stages_mix_with_each_other_axis() {
    for plan in [
        "--mesh stage=2,data=2,tensor=2 --microbatches 2 --stretches 3 --overlap all",
        "--mesh stage=3,fsdp=2 --microbatches 6 --stretches 2 --remat full --kernels none",
        "--mesh stage=4,context=2 --context ring --microbatches 5 --tiles 2 --offload optimizer",
        "--mesh stage=3,context=2,tensor=2 --context ulysses --microbatches 1",
    ] {
        matches_one_device(&format!("{LLAMA} {plan}"));
    }
}

#[test]
fn stages_lie_across_slices_or_within_them() {
    for (plan, replicas) in [
        ("--cluster cpu:2 --slices 2 --mesh stage=2,fsdp=2", 1),
        ("--cluster cpu:2 --slices 4 --mesh stage=2,tensor=2", 2),
        ("--cluster cpu:3 --slices 2 --mesh stage=3", 2),
    ] {
        let arguments = format!("{SKIPS} {plan} --microbatches 3");
        let mesh = crate::common::placed(&arguments).1;
        assert_eq!(mesh.degree(palmc_ir::AxisKind::Slice), replicas);
        matches_one_device(&arguments);
    }
}

#[test]
fn values_and_weights_reach_the_layers_that_read_them() {
    for plan in [
        "--mesh stage=2,tensor=2 --microbatches 4 --stretches 5",
        "--mesh stage=4,fsdp=2 --microbatches 4 --stretches 2 --remat full --kernels none",
    ] {
        matches_one_device(&format!("{SKIPS} {plan}"));
    }
}

#[test]
fn experts_and_a_further_head_have_stages() {
    let deepseek = "examples/deepseek-v3.palm --cluster cpu:6 --set layer=6,dense_layers=2,embed=16,\
        mlp=24,vocab=32,head=2,plain=4,rotated=4,v=4,kv_rank=8,query_rank=8,expert=8,chosen=2,\
        expert_mlp=8,batch=6,seq=8,groups=2,kept_groups=1,deviation=0.2";
    succeeds(&format!("verify {deepseek} --mesh stage=3,expert=2 --microbatches 3 --stretches 2"));
    // Its balance loss needs a pipeline of its own, which only goes forward.
    let balanced = "examples/experts-tiny.palm --set layer=4,batch=8,seq=8";
    let plan = "--mesh stage=4,expert=2 --microbatches 4";
    assert!(json(&format!("compile {balanced} {plan}"))["sweep"].is_string());
    matches_one_device(&format!("{balanced} {plan}"));
}

#[test]
fn the_other_examples_have_stages() {
    for (example, plan) in [
        ("palm-tiny.palm --set layer=3,embed=16,mlp=32", "stage=2,tensor=4 --precision bf16"),
        ("gemma2.palm --set layer=5,embed=16,mlp=16,vocab=32", "stage=3"),
        ("gpt2.palm --set layer=4,embed=16,head=2,vocab=32", "stage=4"),
        ("mixer.palm --set layer=2,embed=16,vocab=32", "stage=2,data=2"),
        ("muon.palm --set layer=3,embed=16,mlp=16,vocab=32", "stage=2,fsdp=2 --offload optimizer"),
    ] {
        succeeds(&format!(
            "verify examples/{example},batch=4,seq=8 --microbatches 2 --mesh {plan}"
        ));
    }
}

#[test]
fn layers_that_are_frozen_need_no_way_back() {
    let scratch = Scratch::new();
    let source = std::fs::read_to_string(SKIPS).unwrap();
    for trained in ["bridge", "late_norm.scale"] {
        let rules = format!("train {{ optimizer \"{trained}\" = sgd(rate: 0.1)\n freeze \"*\" }}");
        let path =
            scratch.write("m.palm", source.split("train {").next().unwrap().to_owned() + &rules);
        succeeds(&format!("verify {path} --mesh stage=3 --microbatches 3"));
    }
}

/// Around the loop over layers, and within it.
fn with_layers(layers: &str) -> String {
    format!(
        "use std.nn
        dim layer = 4, inner = 2, embed = 4, head = 4, other = embed, vocab = 6, batch = 4, seq = 3
        model(tokens: i32[batch, seq]) -> [batch, seq, vocab] {{
            param table: [vocab, embed] = normal(0.5)
            param gain: [] = 0.7
            param square: [embed, other] = normal(0.5)
            let first = table[vocab: tokens]
            {layers}
            x @ table
        }}"
    )
}

#[test]
fn a_loop_may_carry_what_no_row_has() {
    let scratch = Scratch::new();
    for layers in [
        "let [x, s] = repeat layer from x = first, s = gain { param a: [] = 0.9; [x + s * tanh(x), s * a] }",
        "let [x, s] = repeat layer from x = first, s = gain { [tanh(x), s / 2 + mean(x ** 2)] }
         auxiliary size = s",
        "let x = repeat layer from x = first {
            param scale: [] = 1
            let made = repeat inner from w = square { tanh(scale * w) }
            x + rename(dot(x, made, over: embed), other, embed)
         }",
    ] {
        let path = scratch.write("m.palm", with_layers(layers));
        succeeds(&format!("verify {path} --mesh stage=2,data=2 --microbatches 2"));
    }
    // A sum over the batch must not go back into the rows.
    let mixed = "let [x, s] = repeat layer from x = first, s = gain { [x * s, s + mean(x)] }";
    let refusal = fails(
        1,
        &format!("compile {} --mesh stage=2", scratch.write("m.palm", with_layers(mixed))),
    );
    assert_contains(&refusal, "needs the whole batch");
}

/// The gradient finds the largest element by comparing, in another segment than the one that made it.
#[test]
fn a_maximum_is_found_again_on_the_way_back() {
    let scratch = Scratch::new();
    for made in ["first", "outer(f32(position + 1) / 3, square[other: 0])"] {
        let layers = format!(
            "param a, b, c: [head] = normal(0.5)
            let y = {made}
            let wide = (outer(y, a) + b + outer(y, c)) / 2
            let x = repeat layer from x = first {{ tanh(x * gain) + max(wide, over: head) }}
            let x = x + sum(wide, over: head)"
        );
        let path = scratch.write("m.palm", with_layers(&layers));
        for kernels in KERNELS_AND_PLAIN {
            succeeds(&format!("verify {path} --mesh stage=2 --microbatches 2 {kernels}"));
        }
    }
}

#[test]
fn a_plan_that_cannot_work_says_what_would() {
    for (plan, problem, remedy) in [
        ("--mesh stage=8", "8 stages cannot work: the model's layers make only 7", "`stage=4`"),
        ("--mesh stage=3 --stretches 3", "cannot hold 3 stretches each", "`--stretches 2`"),
        ("--mesh stage=2 --microbatches 13", "12 rows cannot make 13 microbatches", "from 1 to 12"),
        ("--mesh stage=3 --stretches 2 --microbatches 4", "3 at a time", "`--microbatches 6`"),
        ("--set batch=2 --mesh stage=3 --stretches 2", "3 at a time", "a batch of at least"),
        (
            "--set batch=5 --mesh stage=2 --stretches 2 --microbatches 5",
            "2 at a time",
            "`--microbatches 4`",
        ),
        ("--set batch=9000000 --mesh stage=2 --microbatches 9000000", "too many", "up to 2097152"),
        ("--mesh stage=2 --microbatches 18446744073709551615", "cannot make", "from 1 to 12"),
        ("--set layer=2000000000 --mesh stage=2", "up to 65536 layers", "nest"),
        ("--mesh stage=2 --offload input", "cannot keep their activations", "only the `optimizer`"),
        ("--mesh stage=3 --cluster cpu:4", "does not fit the 4 devices", "stage=4"),
    ] {
        let message = fails(1, &format!("compile {LLAMA} {plan}"));
        assert_contains(&message, problem);
        assert_contains(&message, remedy);
    }
    let flat = fails(1, "compile tests/models/two-matmuls.palm --mesh stage=2");
    assert_contains(&flat, "write them as a `repeat`");
}
