//! Scans along a split sequence, and beside every other part of a plan.

use itertools::Itertools;
use palmc_passes::transfers;
use serde_json::Value;

use super::{assert_packed_as_if_alone, layer, own_scan};
use crate::common::{assert_contains, assert_passed, json, pair, succeeds, unit};
use crate::inference::assert_decodes_together;

#[track_caller]
fn verify(arguments: &str) {
    println!("{arguments}");
    assert_passed(&pair(arguments).compare().unwrap());
}

#[test]
fn hybrids_give_the_same_on_any_mesh() {
    for (kind, more, flags) in [
        ("delta", "", "context=2,tensor=2,data=2 --context ring --remat full"),
        ("delta", ",seq=7", "context=6 --context usp:3 --kernels none"),
        ("mamba2", "", "context=3,fsdp=2 --context ulysses --microbatches 2 --remat scan"),
        ("features", ",seq=32", "context=4 --context usp:2 --precision bf16"),
        ("heads", "", "context=2,stage=2 --microbatches 3"),
        (
            "delta",
            ",is_plain=true,seq=141",
            "context=2,tensor=2 --split dk=tensor --offload input,scan",
        ),
    ] {
        verify(&format!("{} --mesh {flags}", layer(kind, &format!(",attends=true{more}"))));
    }
}

/// The halo is longer than a device's tokens, and some devices have none.
#[test]
fn a_convolution_reaches_over_several_devices() {
    for attends in [false, true] {
        verify(&format!(
            "{} --mesh context=4",
            layer("mamba2", &format!(",layer=1,seq=5,tap=7,attends={attends}"))
        ));
    }
}

#[test]
fn recurrences_that_the_library_lacks_get_gradients_and_a_split_sequence() {
    for (kind, more, flags) in [
        ("rotation", ",attends=true", "context=3,tensor=2"),
        ("linear", ",seq=67", "context=2 --precision f32"),
        ("elman", ",attends=true", "context=3,data=2 --microbatches 2"),
        ("elman", "", "context=4 --kernels none"),
        // A device with no tokens lies between two that have some.
        ("elman", ",seq=7", "context=6 --context usp:3"),
        ("sums", ",attends=true,seq=75", "context=2"),
        ("nested", ",attends=true", "context=2"),
        ("jumps", ",attends=true", "context=2"),
        ("summary", ",attends=true", "context=4 --context usp"),
    ] {
        verify(&format!("{} --mesh {flags}", own_scan(kind, more)));
    }
}

#[test]
fn they_restart_with_each_document_and_decode_from_a_cache() {
    for kind in ["rotation", "elman", "sums"] {
        assert_packed_as_if_alone(&format!("{} --mesh context=2", own_scan(kind, "")));
        assert_decodes_together(&own_scan(kind, ""), "");
    }
}

/// Of the collectives that the lines of a scan or a convolution cause.
fn bytes_exchanged(arguments: &str) -> Vec<u64> {
    let unit = unit(arguments);
    let all = transfers(&unit).into_iter();
    let own = all.filter(|it| it.tensor.contains("seq.") && !it.tensor.contains("seq.plain"));
    own.map(|it| it.bytes * it.times).collect()
}

#[test]
fn what_is_exchanged_does_not_grow_with_the_length() {
    for model in
        [layer("delta", ""), layer("features", ""), own_scan("elman", ""), own_scan("sums", "")]
    {
        let [short, long] = [4096, 65536].map(|seq| {
            let unit = unit(&format!("{model},seq={seq} --mesh context=4"));
            // The loss is tiled at one length, and not at the other.
            let all = transfers(&unit).into_iter().filter(|it| it.bytes > 4);
            all.map(|it| it.bytes * it.times).sum::<u64>()
        });
        assert!(short > 0 && short == long, "{model}: {short} and {long}");
    }
}

#[test]
fn attention_keeps_its_balance_and_its_transfers() {
    let arguments =
        format!("{} --mesh context=4 --context ring", layer("delta", ",attends=true,seq=4096"));
    let folded = succeeds(&format!("compile {arguments} --emit ir --after fold"));
    assert_contains(&folded, "lookup seq.plain");
    let [short, long] =
        [4096, 8192].map(|seq| bytes_exchanged(&format!("{arguments} --set seq={seq}")));
    let growths = short.iter().zip_eq(long).map(|(short, long)| long / short).unique().sorted();
    assert_eq!(growths.collect_vec(), [1, 2]);
}

/// The number of the line of `tests/models/scans.palm` that has this text.
fn line_with(text: &str) -> String {
    let source = std::fs::read_to_string("tests/models/scans.palm").unwrap();
    format!("scans.palm:{}", 1 + source.lines().position(|line| line.contains(text)).unwrap())
}

#[test]
fn the_report_names_the_line_that_keeps_a_scan_from_being_split() {
    let obstacle = |kind, more| {
        json(&format!("compile {} --mesh context=2", own_scan(kind, more)))["scans"][0]["passed_along_because"].clone()
    };
    assert_eq!([obstacle("rotation", ""), obstacle("linear", "")], [Value::Null, Value::Null]);
    let expected = format!("{} is not affine", line_with("let state = tanh("));
    assert_contains(obstacle("elman", "").as_str().unwrap(), &expected);
    assert_contains(obstacle("linear", ",embed=64").as_str().unwrap(), "65 times the state");
    let text = succeeds(&format!("compile {} --mesh context=2", own_scan("elman", "")));
    assert_contains(&text, "the state is passed along");
}

#[test]
fn check_names_the_line_that_keeps_a_scan_from_being_cached() {
    for (kind, text) in [("jumps", "index(seq) - back"), ("summary", "fn summary")] {
        let expected = format!("{} needs the whole sequence", line_with(text));
        assert_contains(&succeeds(&format!("check {}", own_scan(kind, ""))), &expected);
    }
}
