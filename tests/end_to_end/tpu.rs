//! The real TPU compiler accepts what palmc emits. `bench/aot` does the same at full size.

use crate::common::{assert_contains, command, run};

fn aot(arguments: &str) -> crate::common::Outcome {
    run(command(&format!("compile {arguments} --aot --json")).env_remove("XLA_FLAGS"))
}

#[test]
fn each_generation_accepts_a_small_model() {
    for (model, cluster) in [
        ("examples/palm-tiny.palm", "tpu-v4:2x2x1 --slices 2 --mesh tensor=2 --set seq=2048"),
        ("tests/models/two-matmuls.palm", "tpu-v5e:2x2 --mesh tensor=2"),
        ("tests/models/two-matmuls.palm", "v5p-8 --microbatches 2"),
        ("tests/models/two-matmuls.palm", "tpu-v6e:1x1"),
        ("tests/models/heads.palm", "tpu-v5e:2x4 --context usp --set seq=4096,window=64"),
        ("tests/models/everything.palm", "tpu7x:2x2x1 --mesh tensor=4"),
    ] {
        let outcome = aot(&format!("{model} --cluster {cluster}"));
        assert_eq!(outcome.status, Some(0), "{cluster}: {}", outcome.stderr);
        let report: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
        let [peak, arguments] =
            ["peak_bytes", "argument_bytes"].map(|key| report["aot"][key].as_u64().unwrap());
        assert!(peak >= arguments && arguments > 0, "{report}");
    }
}

#[test]
fn a_model_that_is_too_large_is_refused_in_plain_words() {
    let outcome =
        aot("tests/models/gated.palm --cluster tpu-v5e:1x1 --set embed=4096,hidden=16384,layer=64");
    assert_eq!(outcome.status, Some(1));
    assert_contains(&outcome.stderr, "does not fit in the memory of a tpu-v5e device");
}
