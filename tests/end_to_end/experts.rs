//! Mixtures of experts. `tests/transformers` has Transformers judge the published families.

use std::fs;

use itertools::Itertools;
use palmc_data::test_batch;
use palmc_runtime::{Batch, Session, batch_shape};

use crate::common::{
    KERNELS_AND_PLAIN, Scratch, assert_close, assert_contains, fails, json, relative_error, run,
    session, succeeds,
};
use crate::gpu::gpu_command;
use crate::long_runs::losses;

const MODEL: &str = "tests/models/experts.palm";

fn edited(scratch: &Scratch, old: &str, new: &str) -> String {
    let source = fs::read_to_string(MODEL).unwrap();
    assert_contains(&source, old);
    scratch.write("edited.palm", source.replace(old, new))
}

/// Each row ends in so many tokens of padding, which are all this id.
fn padded(session: &Session, padding: usize, id: i32) -> Batch {
    let mut batch = test_batch(batch_shape(session.manifest()), 1);
    let seq = session.manifest().seq as usize;
    for at in 0..batch.tokens.len() {
        (batch.positions[at], batch.documents[at]) = ((at % seq) as i32, 1);
        if at % seq >= seq - padding {
            (batch.tokens[at], batch.documents[at], batch.target_mask[at]) = (id, 0, 0.0);
        }
    }
    batch
}

#[test]
fn the_expert_axis_mixes_with_every_other() {
    for flags in [
        "--mesh expert=2,fsdp=3 --remat full --microbatches 2",
        "--mesh expert=3,context=2 --context ring --kernels none",
        "--mesh expert=2,context=4 --context usp:2",
        "--mesh expert=2,tensor=3 --tiles 2 --precision bf16",
        "--cluster cpu:3 --slices 2 --mesh expert=3 --no-fuse",
        "--mesh tensor=2 --split chosen=tensor --kernels none",
    ] {
        succeeds(&format!("verify {MODEL} --set layer=2 {flags}"));
    }
}

/// One device gets every row, in several rounds. With no `spread`, ties decide.
#[test]
fn no_row_is_dropped_however_they_fall() {
    for (routing, kernels) in ["skew=9", "spread=0"].into_iter().zip(KERNELS_AND_PLAIN) {
        let arguments =
            format!("{MODEL} --set layer=2,expert=13,{routing} --mesh expert=4 {kernels}");
        succeeds(&format!("verify {arguments}"));
    }
}

/// XLA's own gathers and dots are the judge: a product of 1 hides the picked matrices from palmc.
#[test]
fn picked_dots_equal_a_matrix_for_each_token() {
    let scratch = Scratch::new();
    let source = fs::read_to_string(MODEL).unwrap();
    let source = source
        .replace("h @ gate[expert: ids]", "dot(h, gate[expert: ids] * 1.5, over: embed) / 1.5")
        .replace("h @ up[expert: ids]", "dot(h, up[expert: ids] * 1.5, over: embed) / 1.5")
        .replace(
            "(m * share) @ down[expert: ids]",
            "dot(m * share / 1.5, down[expert: ids] * 1.5, over: mlp)",
        );
    let plain = format!("{} --cluster cpu:1 --kernels none", scratch.write("plain.palm", source));
    assert!(!succeeds(&format!("compile {plain} --emit ir")).contains("picked_dot"));
    let [expected, found] = [plain, format!("{MODEL} --mesh expert=3")].map(|arguments| {
        let mut session = session(&arguments);
        session.step(1, &padded(&session, 2, 0)).unwrap()
    });
    assert_close(found.loss, expected.loss, 1e-5);
    for (path, gradient) in &expected.gradients {
        assert!(relative_error(&found.gradients[path].data, &gradient.data) < 1e-4, "{path}");
    }
}

#[test]
fn padding_is_neither_routed_nor_counted() {
    let mut session = session(&format!("{MODEL} --mesh expert=2 --microbatches 2"));
    let before = session.params().unwrap();
    let [first, second] = [0, 66].map(|id| {
        session.load_params(&before).unwrap();
        session.step(1, &padded(&session, 4, id)).unwrap()
    });
    assert_eq!(
        (first.loss, &first.metrics, &first.loads),
        (second.loss, &second.metrics, &second.loads)
    );

    // Each layer observes 5 rows of 7 tokens that choose 3, and its bias moves towards even loads.
    let (observed, after) = (&first.gradients["block.routed.bias"].data, session.params().unwrap());
    let layers = observed.chunks(7).zip_eq(after["block.routed.bias"].data.chunks(7));
    for ((counts, biases), &load) in layers.zip_eq(&first.loads) {
        assert_eq!(counts.iter().sum::<f32>(), 105.0);
        assert_close(load, counts.iter().copied().fold(0.0, f32::max) / 15.0, 1e-6);
        let sign = |count: &f32| f32::from(*count < 15.0) - f32::from(*count > 15.0);
        assert_eq!(biases, counts.iter().map(|count| 0.01 * sign(count)).collect_vec());
    }
}

#[test]
fn a_score_that_is_no_number_picks_an_expert_that_exists() {
    let scratch = Scratch::new();
    let bad = "top_k(where(tokens_like(h) > 0, sqrt(-score), score)";
    let model = edited(&scratch, "top_k(score + bias * spread - skew * range(expert)", bad);
    let source = fs::read_to_string(&model).unwrap()
        + "fn tokens_like(h) { broadcast(h[embed: 0], [expert]) }";
    fs::write(&model, source).unwrap();
    for kernels in KERNELS_AND_PLAIN {
        let mut session = session(&format!("{model} --set layer=2 --mesh expert=2 {kernels}"));
        let step = session.step(1, &padded(&session, 0, 0)).unwrap();
        assert!(step.loss.is_finite());
        assert_eq!(step.gradients["block.routed.bias"].data.iter().sum::<f32>(), 5.0 * 11.0 * 3.0);
    }
}

#[test]
fn a_balance_loss_takes_a_sweep_that_is_priced_and_reported() {
    let report = |flags: &str| {
        json(&format!(
            "compile {MODEL} --cluster h100:1 --remat none --set batch=64,seq=512,embed=1024,mlp=1024{flags}"
        ))
    };
    let [whole, swept, unbalanced] =
        [" --microbatches 1", " --microbatches 2", ",balance=0,pooled_balance=0 --microbatches 2"]
            .map(report);
    assert!(whole["sweep"].is_null() && unbalanced["sweep"].is_null());
    assert_contains(swept["sweep"].as_str().unwrap(), "experts.palm:21");
    let [swept, unbalanced] = [swept, unbalanced].map(|it| it["step_seconds"].as_f64().unwrap());
    assert!((1.15..1.5).contains(&(swept / unbalanced)), "{swept} for {unbalanced}");
}

#[test]
fn check_counts_the_parameters_that_a_token_meets() {
    let report = json(&format!("check {MODEL}"));
    let idle = 2 * (7 - 3) * (3 * 12 * 10 + 10);
    assert_eq!(report["active_params"], report["params"].as_u64().unwrap() - idle);
    // The paper has 671B and 37B, without the head that predicts a further token.
    let report = json("check examples/deepseek-v3.palm --set further_weight=0");
    assert_eq!(report["params"], 671_026_404_352_u64);
    assert_eq!(report["active_params"], 37_552_282_624_u64);
    assert_eq!(report["kv_cache_bytes_per_token"], 61 * (512 + 64) * 2);
}

/// The router, the shared expert and the picked dots all read one input, and are ranked all the same.
#[test]
fn the_plan_repeats() {
    let arguments =
        format!("plan {MODEL} --set batch=64,seq=512,embed=512,mlp=512 --cluster h100:1");
    assert!((0..6).map(|_| succeeds(&arguments)).all_equal());
}

#[test]
fn training_logs_each_layer_s_load() {
    let scratch = Scratch::new();
    let train = format!(
        "train {MODEL} --set skew=9 --cluster cpu:1 --data docs/tpu.md --set vocab=300 --steps 2"
    );
    assert_contains(&succeeds(&format!("{train} -o {}", scratch.path("run"))), "2.33");
    let log = fs::read_to_string(scratch.path("run/metrics.jsonl")).unwrap();
    let last: serde_json::Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    let loads = last["expert_load"].as_array().unwrap();
    assert_eq!(loads.len(), 2);
    loads.iter().for_each(|load| assert_close(load.as_f64().unwrap() as f32, 7.0 / 3.0, 1e-6));
}

#[test]
fn a_run_goes_on_with_other_experts_on_each_device() {
    let scratch = Scratch::new();
    let [whole, broken] = ["whole", "broken"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} --set layer=2 --data random");
    succeeds(&format!("{train} --cluster cpu:1 --steps 4 -o {whole}"));
    succeeds(&format!("{train} --mesh expert=3 --steps 2 -o {broken}"));
    succeeds(&format!("{train} --mesh expert=2,fsdp=2 --steps 4 -o {broken}"));
    assert_eq!(losses(&broken).len(), 4);
    assert_close(losses(&broken)[3], losses(&whole)[3], 1e-5);
}

#[test]
fn deepseek_trains_small_with_its_further_head_on_a_mesh() {
    let sizes = "layer=3,embed=16,head=2,plain=8,rotated=4,v=6,kv_rank=8,query_rank=8,mlp=12,expert=8,chosen=2,\
                 expert_mlp=8,vocab=31,batch=3,seq=9,dense_layers=1,groups=4,kept_groups=2";
    let plan = "--cluster cpu:4 --mesh expert=2,context=2 --microbatches 2";
    succeeds(&format!("verify examples/deepseek-v3.palm --set {sizes} {plan}"));
}

#[test]
fn what_cannot_work_is_named() {
    for (arguments, message) in [
        ("--set chosen=8", "cannot choose [chosen] (8) from [expert] (7)"),
        ("--mesh expert=8", "7 experts"),
    ] {
        assert_contains(&fails(1, &format!("compile {MODEL} {arguments}")), message);
    }
    let scratch = Scratch::new();
    let unobserved = edited(&scratch, "observe bias =", "let loads =");
    assert_contains(&fails(1, &format!("check {unobserved}")), "names in `observe`");
    assert_contains(&fails(1, "compile examples/palm-tiny.palm --mesh expert=2"), "no experts");
}

#[test]
fn a_program_s_own_names_hide_the_library_s() {
    let scratch = Scratch::new();
    let source = "use std.nn\nuse std.optim\ndim batch = 1, seq = 2, vocab = 3
        fn clip(x) { x }\nfn pool(x) { x }\nconst round = 2, observing = 3
        model(tokens: i32[batch, seq]) {
            param observe, is_token: [vocab] = 0
            let one_hot = pool(clip(observe)) * round + is_token * observing
            broadcast(one_hot, [batch, seq])
        }\ntrain { optimizer = sgd(clip_norm: 1) }";
    succeeds(&format!("check {}", scratch.write("m.palm", source)));
}

#[test]
fn the_gpu_compiler_accepts_the_kernel_and_the_plain_form() {
    // The second product is in f32, which the kernel does not take.
    let scratch = Scratch::new();
    let source = "use std.optim
        dim batch = 2, seq = 16, embed = 8, expert = 4, vocab = 8
        model(tokens: i32[batch, seq]) {
            param table: [vocab, embed] = 1
            param first: [expert, embed, vocab] = 1
            param second: f32[expert, embed, vocab] = 1
            let [x, ids] = [table[vocab: tokens], tokens % 4]
            x @ first[expert: ids] * (x @ second[expert: ids])
        }
        train { optimizer = sgd() }";
    let model = scratch.write("m.palm", source);
    let outcome =
        run(&mut gpu_command(&format!("compile {model} --cluster h100:2 --mesh expert=2 --aot")));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    if cfg!(feature = "mlir") {
        assert_contains(&outcome.stdout, "grouped matmul uses mlir");
        assert_contains(&outcome.stdout, "grouped matmul uses no kernel: it is not in bf16");
    }
}
