//! Each kind of post-training gives one device's results on any mesh. The pairs are a sample.

use super::{Folder, MODELS};
use crate::common::{assert_passed, pair, succeeds};

fn verify(arguments: &str) {
    succeeds(&format!("verify {MODELS}/{arguments}"));
}

#[test]
fn preferences() {
    verify("dpo.palm --mesh fsdp=2,tensor=2 --split vocab=tensor --microbatches 2");
    verify("dpo.palm --lora 2 --mesh context=3 --precision bf16");
    verify("reward.palm --mesh stage=2 --microbatches 2 --offload optimizer");
}

#[test]
fn distillation_heads_and_masked_tokens() {
    verify("distil.palm --mesh stage=2,tensor=2 --microbatches 2");
    verify("classifier.palm --mesh data=3,context=2");
    verify("masked.palm --mesh fsdp=2 --microbatches 2");
}

#[test]
fn adapters_of_experts_and_of_cut_matrices() {
    verify("../experts.palm --lora 2 --mesh expert=2,tensor=2");
    verify("../cuts.palm --lora 3 --mesh fsdp=2 --remat full");
}

#[test]
fn preferences_on_a_damaged_cluster() {
    let flags = "--mesh data=2,tensor=2 --lost 3 --recovery nonuniform";
    assert_passed(&pair(&format!("{MODELS}/dpo.palm --lora 2 {flags}")).compare().unwrap());
}

#[test]
fn the_logits_of_both_models_are_never_whole() {
    let folder = Folder::new();
    let base = std::fs::read_to_string(folder.path("base.palm")).unwrap();
    folder.write("base.palm", base.replace("vocab = 256", "vocab = 65536"));
    for name in ["dpo", "distil"] {
        let peak = |seq: u64| {
            let sizes = format!("--set seq={seq} --cluster cpu:1 --microbatches 1");
            folder.json(&format!("compile {name}.palm {sizes}"))["peak_bytes"].as_u64().unwrap()
        };
        let one_more_copy = 4 * 4096 * 65536 * 4;
        assert!(peak(8192) - peak(4096) < one_more_copy / 20, "{name}");
    }
}
