//! Pins that change nothing are reported, and no others.

use crate::common::{Scratch, assert_contains, command, run, succeeds};

const LLAMA: &str = "examples/llama.palm --set layer=2,batch=8,seq=4096 --cluster v5p:2x2x1";
const NO_LAYERS: &str = "tests/models/two-matmuls.palm --cluster cpu:2";

#[track_caller]
fn warnings(arguments: &str) -> Vec<String> {
    let outcome = run(&mut command(arguments));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let lines = outcome.stderr.lines().filter_map(|line| line.strip_prefix("warning: the pin "));
    lines.map(str::to_owned).collect()
}

#[test]
fn each_idle_pin_is_named_with_its_reason() {
    let scratch = Scratch::new();
    let source = "use std.nn
        dim batch = 4, seq = 8, embed = 8, vocab = 16
        model(tokens: i32[batch, seq]) -> [batch, seq, vocab] {
            param table: [vocab, embed] = normal(1.0)
            table[vocab: tokens] @ table
        }";
    let bare = format!("{} --cluster cpu:2", scratch.write("bare.palm", source));
    for (arguments, pin, reason) in [
        (format!("{LLAMA} --mesh fsdp=4 --context ring"), "strategy = \"ring\"", "degree is 1"),
        (
            format!("{NO_LAYERS} --mesh context=2 --context usp"),
            "strategy = \"usp\"",
            "no attention",
        ),
        (format!("{LLAMA} --remat none --tiles 2"), "tiles = 2", "no MLP"),
        (format!("{LLAMA} --remat q,block.down"), "remat = \"block.down\"", "spares"),
        (format!("{bare} --remat full"), "remat = \"full\"", "no `repeat`"),
        (format!("{bare} --no-fuse"), "fuse = false", "no matmuls"),
    ] {
        let found = warnings(&format!("compile {arguments}"));
        let [warning] = &found[..] else { panic!("{arguments}: {found:?}") };
        assert!(warning.starts_with(&format!("`{pin}` has no effect")) && warning.contains(reason));
    }
    for verb in ["plan", "verify", "train --data random --steps 1"] {
        assert_eq!(warnings(&format!("{verb} {bare} --no-fuse")).len(), 1, "{verb}");
    }
}

#[test]
fn pins_that_act_get_no_warning_and_nor_does_the_planner_s_own_flags() {
    let pins = "--context ring --remat q,k,v,a --tiles 2 --no-fuse --microbatches 2";
    assert_eq!(warnings(&format!("compile {LLAMA} {pins}")), [""; 0]);

    let long = "examples/llama.palm --set layer=32,batch=4,seq=65536 --cluster v5p:2x2x1";
    for (job, chosen) in
        [(long, "--remat attention,"), ("examples/mixer.palm --cluster h100:8", "context=2")]
    {
        let report = succeeds(&format!("plan {job}"));
        let flags = report.lines().find(|line| line.starts_with("--mesh")).unwrap();
        assert_contains(flags, chosen);
        assert_eq!(warnings(&format!("compile {job} {flags}")), [""; 0]);
    }
}
