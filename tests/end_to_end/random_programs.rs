//! Seeded random programs, with random optimizers, on random meshes and with random splits.

use std::ops::Range;

use itertools::Itertools;
use palmc_frontend::Model;
use palmc_ir::{SplitBy, SplitPin};
use palmc_passes::search;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::common::{KERNELS_AND_PLAIN, Outcome, Scratch, command, model, run};
use crate::random_optimizer;
use crate::random_source::{Kind, generate, generate_with, seeds};

/// Pins of splits, however unwise, apart from those that are refused.
fn random_pins(arguments: &str, seed: u64) -> String {
    let Model { program, mut settings, .. } = model(arguments);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut dims = program
        .schema
        .dims
        .all()
        .map(|dim| program.schema.dims.source_name(dim))
        .unique()
        .collect_vec();
    dims.shuffle(&mut random);
    for dim in dims {
        let by = SplitBy { tensor: random.random_bool(0.6), fsdp: random.random_bool(0.3) };
        settings.splits.push(SplitPin { dim: dim.to_owned(), by, span: None });
        if search::check_splits(&program, &settings).is_err() {
            settings.splits.pop();
        }
    }
    settings.splits.iter().join(",")
}

fn generate_staged(seed: u64) -> (String, String) {
    generate_with(seed, Kind::Staged)
}

#[test]
fn random_scans_give_the_same_along_a_split_sequence() {
    check_those_of(|seed| generate_with(seed, Kind::Scanning), "verify", 0..5);
}

fn check(action: &str, default_seeds: Range<u64>) {
    check_those_of(generate, action, default_seeds);
}

fn check_those_of(generate: fn(u64) -> (String, String), action: &str, default_seeds: Range<u64>) {
    let scratch = Scratch::new();
    for seed in seeds(default_seeds) {
        let (source, mut flags) = generate(seed);
        let (model, _) = source.split_once("train {").unwrap();
        let optimizer = random_optimizer::generate(seed);
        let source = format!("{model}{optimizer}\ntrain {{ optimizer = optimize }}\n");
        // A transposed buffer keeps its shape if the sizes are equal.
        if seed % 2 == 1 {
            flags += &format!(" --set e={0},f={0},g={0},h={0},mixed={0},vocab={0}", 3 + seed % 4);
        }
        let path = scratch.write("random.palm", &source);
        if seed % 3 > 0 {
            flags += &format!(" --split={}", random_pins(&format!("{path} {flags}"), seed));
        }
        if seed % 4 >= 2 {
            flags += " --overlap all";
        }
        if seed % 5 == 4 {
            flags += if flags.contains("stage=") {
                " --offload optimizer"
            } else {
                " --offload optimizer,input"
            };
        }
        let arguments = format!("{action} {path} {flags}");
        let Outcome { status, stdout, stderr } = run(&mut command(&arguments));
        assert_eq!(status, Some(0), "seed {seed}: {flags}\n{source}{stdout}{stderr}");
    }
}

#[test]
fn they_match_one_device() {
    for kernels in KERNELS_AND_PLAIN {
        check(&format!("verify {kernels}"), 0..24);
    }
}

#[test]
fn their_rounding_in_bf16_is_not_taken_for_a_fault() {
    for kernels in KERNELS_AND_PLAIN {
        check(&format!("verify --precision bf16 {kernels}"), 24..28);
    }
}

#[test]
fn every_pass_keeps_them_well_formed() {
    check("compile --precision bf16", 1000..1150);
    check("compile --precision fp8", 1150..1200);
    check_those_of(generate_staged, "compile --precision fp8", 1000..1080);
}

#[test]
fn they_match_one_device_in_stages() {
    check_those_of(generate_staged, "verify --kernels cpu", 0..8);
    check_those_of(generate_staged, "verify --kernels none", 8..14);
}
