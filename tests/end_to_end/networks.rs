//! `palmc plan --network`: the files that it writes, judged by counting, and the simulated gain.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::common::{Scratch, assert_close, assert_contains, fails, json};

const JOB: &str = "examples/llama.palm --set batch=512 --remat full --microbatches 1";
const NETWORK: &str = "--network examples/leaf-spine.toml";

/// The report's `network`, the hosts by rank, and the paths.
fn routed(mesh: &str) -> (Value, Vec<String>, Vec<Value>) {
    let scratch = Scratch::new();
    let routes = scratch.path("routes");
    let flags = format!("--cluster h100:512 --mesh {mesh} {NETWORK} --routes {routes}");
    let report = json(&format!("plan {JOB} {flags}"));
    let read = |name| fs::read_to_string(format!("{routes}/{name}")).unwrap();
    let table: Value = serde_json::from_str(&read("paths.json")).unwrap();
    assert_eq!(table["format"], 1);
    let hosts = read("hosts.txt").lines().map(str::to_owned).collect();
    (report["network"].clone(), hosts, table["paths"].as_array().unwrap().clone())
}

fn number(value: &Value) -> f32 {
    value.as_f64().unwrap() as f32
}

#[test]
fn the_table_gives_each_flow_a_live_link_of_its_own_and_beats_hashing() {
    let (report, hosts, paths) = routed("data=1,fsdp=512");
    assert_eq!(hosts.iter().unique().count(), 64);
    // Eight rings leave each of 16 leaves once.
    assert_eq!(paths.len(), 8 * 16);
    let rank = |end: &Value| hosts.iter().position(|host| end["host"] == **host).unwrap();
    assert!(paths.iter().all(|path| (rank(&path["from"]) + 1) % 64 == rank(&path["to"])));
    for side in ["from", "to"] {
        let links = paths.iter().map(|it| {
            let host: usize = it[side]["host"].as_str().unwrap()[3..].parse().unwrap();
            assert_eq!(it[side]["leaf"], format!("leaf{}", host / 4));
            format!("{} {} {}", it[side]["leaf"], it["spine"], it[side]["link"])
        });
        assert!(links.chain([r#""leaf3" "spine1" 2"#.to_owned()]).all_unique());
    }
    let gain = 1.0 - number(&report["planned_seconds"]) / number(&report["hashed_seconds"]);
    assert!(gain >= 0.15, "{report}");
}

#[test]
fn a_ring_carries_what_the_programs_collectives_add_up_to() {
    for mesh in ["data=1,fsdp=512", "data=512,fsdp=1"] {
        let (report, ..) = routed(mesh);
        let compiled = json(&format!("compile {JOB} --cluster h100:512 --mesh {mesh}"));
        let sent = |it: &Value| {
            let rounds = if it["op"] == "all-reduce" { 2.0 } else { 1.0 };
            rounds * number(&it["bytes"]) * number(&it["times"]) * 511.0 / 512.0
        };
        let bytes: f32 = compiled["collectives"].as_array().unwrap().iter().map(sent).sum();
        // Each of 64 hosts passes on all shards but one, and every fourth is the last of its leaf.
        assert_close(number(&report["bytes_between_hosts"]), 64.0 * bytes, 1e-4);
        assert_close(number(&report["spine_bytes"]), 16.0 * bytes, 1e-4);
    }
}

#[test]
fn what_cannot_be_routed_is_refused_with_the_cause() {
    let scratch = Scratch::new();
    let [wide, taken] = [("wide.toml", &b"s\0p\0"[..]), ("taken", b"kept")]
        .map(|(name, bytes)| scratch.write(name, bytes));
    for (flags, expected) in [
        (format!("--cluster h100:1024 {NETWORK}"), "needs 128 hosts, and the network has 64"),
        (format!("--cluster v5p-128 {NETWORK}"), "`--network` is for hosts of GPUs"),
        ("--network missing.toml".to_owned(), "missing.toml: cannot read it"),
        (format!("--network {wide}"), "save it as UTF-8"),
        (format!("--cluster h100:64 {NETWORK} --routes {taken}"), "cannot write the routes"),
    ] {
        assert_contains(&fails(1, &format!("plan {JOB} {flags}")), expected);
    }
    assert_eq!(fs::read(taken).unwrap(), b"kept");
}
