//! Whole training steps with their kernels, beside the plain program for one CPU device. Each run also
//! passes the start-up check.

use itertools::Itertools;
use palmc::build;
use palmc::compare::Pair;
use palmc_data::test_batch;
use palmc_ir::hardware::Cluster;
use palmc_runtime::generate::Generator;
use palmc_runtime::{Backend, Session, batch_shape};

use super::device::Device;
use crate::common::{
    Scratch, assert_contains, assert_passed, json, model, pair, relative_error, session,
};
use crate::cudnn::{batches, with_stand_ins};
use crate::random_source::{generate, seeds};

const HEADS: &str = "tests/models/heads.palm --set embed=16,qk=16,vocab=16,batch=1,kv=1";

/// Returns the kinds of kernel that the steps ran.
fn verify(arguments: &str) -> Vec<String> {
    let (device, pair) = (Device::new(), pair(&format!("{arguments} --kernels mlir")));
    let pair = Pair { planned: device.emulating_all(pair.planned), ..pair };
    assert_passed(&pair.compare().unwrap());
    device.launches().into_iter().map(|(kind, _)| kind).sorted().dedup().collect()
}

#[test]
fn chains_in_f32_give_every_gradient() {
    let llama = "examples/llama.palm --set layer=2,embed=32,kv=2,group=2,qk=16,mlp=48,vocab=80,batch=4,seq=9";
    for arguments in [
        format!("{llama} --cluster h100:1 --remat none"),
        format!(
            "{llama} --cluster b200:4 --mesh fsdp=2,tensor=2 --split vocab=tensor/fsdp --remat full --microbatches 2 --tiles 2"
        ),
        "examples/palm-tiny.palm --set batch=2,seq=9 --cluster a100:2 --mesh tensor=2".to_owned(),
        "examples/mixer.palm --set batch=2 --cluster h100:1".to_owned(),
        "tests/models/functions.palm --cluster h100:1".to_owned(),
        "tests/models/extremes.palm --cluster h100:1 --remat none".to_owned(),
    ] {
        assert_eq!(verify(&format!("{arguments} --precision f32")), ["chain"], "{arguments}");
    }
}

#[test]
fn experts_run_the_grouped_kernels_on_each_device() {
    let kinds = verify(
        "tests/models/experts.palm --set layer=2,expert=4,skew=1 --cluster h100:2 --mesh expert=2",
    );
    assert!(
        kinds.ends_with(&["grouped_gradient".to_owned(), "grouped_matmul".to_owned()]),
        "{kinds:?}"
    );
}

#[test]
fn random_programs() {
    let scratch = Scratch::new();
    let kinds = seeds(0..6).flat_map(|seed| {
        let (source, _) = generate(seed);
        let (file, remat) = (scratch.write("random.palm", &source), ["none", "full"][seed as usize % 2]);
        println!("seed {seed}:\n{source}");
        verify(&format!("{file} --set e=16,f=3,g=8,h=8,vocab=24 --cluster h100:1 --precision f32 --remat {remat}"))
    });
    assert!(kinds.count() > 0);
}

#[test]
fn what_cudnn_cannot_take_goes_to_the_other_kernels() {
    let (device, pair) = (
        Device::new(),
        pair(
            "tests/models/attention.palm --set qk=8,features=8,seq=70 --cluster h100:1 --kernels all",
        ),
    );
    let pair = Pair { planned: device.emulating_all(with_stand_ins(&pair.planned, &[])), ..pair };
    let shape = batch_shape(&pair.planned.manifest);
    assert_passed(&pair.compare_on(&batches(test_batch(shape, 1), shape.seq as usize)).unwrap());
    // Three of the batches, and the start-up check.
    assert_eq!(device.launches().iter().filter(|(kind, _)| kind == "attention").count(), 4);
}

#[test]
fn decoding_gives_the_logits_of_the_cpu() {
    let sized = "examples/llama.palm --set layer=2,embed=32,kv=2,group=2,qk=16,mlp=48,vocab=80,batch=1,seq=16";
    let (device, params) =
        (Device::new(), session(&format!("{sized} --cluster cpu:1")).params().unwrap());
    let [expected, found] = ["cpu:1", "h100:1 --kernels all"].map(|cluster| {
        let model = model(&format!("{sized} --cluster {cluster} --precision f32"));
        let mut programs = build::decoding(&model, [1, 6, 16], |_| false).unwrap();
        for program in programs.prefill.iter_mut().chain([&mut programs.decode]) {
            program.text = device.emulating(&program.text);
            program.check = program.check.as_ref().map(|check| device.emulating(check));
            program.manifest.cluster = Cluster::cpu(1);
        }
        let backend = Backend::open(&programs.decode.manifest).unwrap();
        let mut generator = Generator::new(&backend, &programs, &params).unwrap();
        (6..9)
            .flat_map(|length| {
                generator.next_logits(&[&[3, 70, 9, 9, 41, 0, 12, 5][..length]]).unwrap()
            })
            .collect_vec()
    });
    assert!(relative_error(&found, &expected) < 1e-5);
    assert!(device.launches().len() > 20);
}

#[test]
fn each_context_strategy_runs_the_attention_kernels() {
    for (strategy, devices) in [("all-gather", 2), ("ulysses", 2), ("ring", 3), ("usp:2", 4)] {
        let model = format!("{HEADS},layer=1,seq={},cap=20", 66 * devices);
        let kinds = verify(&format!(
            "{model} --cluster h100:{devices} --mesh context={devices} --context {strategy}"
        ));
        assert_eq!(
            kinds,
            ["attention", "attention_by_key_and_value", "attention_by_query", "chain"]
        );
    }
}

#[test]
fn chains_run_within_the_blocks_of_a_scan() {
    let sizes = "batch=1,seq=32,layer=1,embed=16,vocab=16,head=1,dk=8,dv=8,chunk=8";
    let model = format!("tests/models/recurrent.palm --set {sizes}");
    assert_eq!(verify(&format!("{model} --cluster h100:2 --mesh context=2")), ["chain"]);
}

#[test]
fn the_start_up_check_finds_a_fault_in_each_kind_of_kernel() {
    let compiled = pair(&format!("{HEADS},layer=1,seq=64 --cluster h100:1 --kernels mlir")).planned;
    // A card on which transposed loads are not, and one with a wrong root.
    for (right, wrong) in [(".trans", ""), ("rsqrt.approx", "sqrt.approx")] {
        let mut faulty = Device::new().emulating_all(compiled.clone());
        faulty.check =
            faulty.check.map(|check| check.replace(&format!("{right}."), &format!("{wrong}.")));
        let refusal = Session::new(&Backend::open(&faulty.manifest).unwrap(), &faulty, 0).err();
        assert_contains(&refusal.expect(right).to_string(), "differ from those of its plain form");
    }
}

#[test]
fn the_report_says_whose_kernel_runs_or_why_none_does() {
    for (flags, op, expected) in [
        (",seq=64 --kernels all", "attention", "cudnn, mlir"),
        (",seq=64", "attention", "cudnn"),
        (",seq=64", "chain", ""),
        (",seq=64 --kernels cudnn", "attention", "cudnn"),
        (",seq=64,cap=5", "attention", "mlir"),
        (",seq=64,qk=264", "attention", "its head size is above 256"),
        (",seq=63", "attention", "a device's rows are shorter than 64"),
        (",seq=8 --kernels all", "chain", "mlir"),
        (
            ",seq=8,embed=12,qk=4,vocab=11 --kernels all",
            "chain",
            "its rows do not come in runs of 8 elements",
        ),
    ] {
        let report = json(&format!("compile {HEADS}{flags} --cluster h100:1"));
        let entries =
            report["kernels"].as_array().unwrap().iter().filter(|entry| entry["op"] == op);
        let words =
            entries.map(|entry| entry["kernel"].as_str().or(entry["reason"].as_str()).unwrap());
        assert_eq!(words.unique().join(", "), expected, "{flags}");
    }
}
