//! The IR after each pass, and the reports.

use insta::assert_snapshot;
use palmc_passes::pipeline::Pass;

use crate::common::{RECOMPUTED, succeeds};

const PALM: &str = "examples/palm-540b.palm --mesh fsdp=256,tensor=12";

#[test]
fn each_pass() {
    let flags = "--mesh fsdp=2,tensor=2 --precision bf16 --remat full --microbatches 2";
    for (pass, _) in Pass::all() {
        let model = match pass {
            "fold" | "context" => "attention.palm --mesh context=4 --context usp".to_owned(),
            "bundle" | "ring-steps" => "gated.palm --set vocab=8,seq=4 --mesh fsdp=2,tensor=2 \
                 --split hidden=tensor --remat none --overlap all"
                .to_owned(),
            "loads" | "sweep" => "picked.palm --microbatches 2".to_owned(),
            "experts" => "picked.palm --mesh expert=2".to_owned(),
            "fp8" | "scale" => {
                "gated.palm --mesh tensor=2 --split hidden=tensor --precision fp8".to_owned()
            }
            "stages" => "gated.palm --mesh stage=2 --remat full --microbatches 2".to_owned(),
            "offload" => "gated.palm --remat full --offload optimizer,input".to_owned(),
            "tile-mlp" => "gated.palm --remat full --tiles 2".to_owned(),
            _ => format!("gated.palm {flags}"),
        };
        let text = succeeds(&format!("compile tests/models/{model} --after {pass}"));
        assert_snapshot!(pass, text);
    }
}

#[test]
fn stablehlo() {
    assert_snapshot!(succeeds(
        "compile tests/models/two-matmuls.palm --mesh tensor=2 --kernels none --emit stablehlo"
    ));
}

/// The body of the first loop, which is the forward pass of one layer.
fn forward_layer(arguments: &str) -> String {
    let ir = succeeds(&format!("compile {arguments} {RECOMPUTED} --emit ir"));
    let lines = ir.lines().skip_while(|line| !line.contains("= loop layer")).skip(1);
    lines.take_while(|line| *line != "  }").map(|line| format!("{line}\n")).collect()
}

fn count(layer: &str, ops: &[&str]) -> usize {
    layer.lines().filter(|line| ops.iter().any(|op| line.contains(op))).count()
}

const REDUCTIONS: &[&str] = &["= reduce-scatter", "= all-reduce"];

#[test]
fn the_palm_block_has_three_matmuls_and_one_reduction() {
    let layer = forward_layer(PALM);
    assert_eq!((count(&layer, &["= dot"]), count(&layer, REDUCTIONS)), (3, 1));
    assert_snapshot!(layer);
}

#[test]
fn unfused_it_still_has_one_reduction() {
    let layer = forward_layer(&format!("{PALM} --no-fuse"));
    assert_eq!((count(&layer, &["= dot"]), count(&layer, REDUCTIONS)), (7, 1));
}

#[test]
fn a_serial_block_fuses_by_the_same_rules() {
    let layer = forward_layer("examples/llama-3.1-8b.palm --mesh fsdp=8,tensor=8");
    assert_eq!((count(&layer, &["= dot"]), count(&layer, REDUCTIONS)), (4, 2));
    assert_snapshot!(layer);
}

#[test]
fn reports() {
    assert_snapshot!("palm-540b", succeeds(&format!("compile {PALM} {RECOMPUTED}")));
    assert_snapshot!(
        "llama-tensor-16",
        succeeds(&format!(
            "compile examples/llama-3.1-8b.palm --mesh fsdp=4,tensor=16 {RECOMPUTED}"
        ))
    );
    assert_snapshot!("check", succeeds("check examples/palm-8b.palm"));
}
