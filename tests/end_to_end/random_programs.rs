//! Seeded random programs, with random optimizers, on random meshes.

use std::ops::Range;

use crate::common::{Outcome, Scratch, command, run};
use crate::random_optimizer;
use crate::random_source::{generate, seeds};

fn check(action: &str, default_seeds: Range<u64>) {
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
        let arguments = format!("{action} {} {flags}", scratch.write("random.palm", &source));
        let Outcome { status, stdout, stderr } = run(&mut command(&arguments));
        assert_eq!(status, Some(0), "seed {seed}: {flags}\n{source}{stdout}{stderr}");
    }
}

#[test]
fn they_match_one_device() {
    check("verify", 0..24);
}

#[test]
fn their_rounding_in_bf16_is_not_taken_for_a_fault() {
    check("verify --precision bf16", 24..28);
}

#[test]
fn every_pass_keeps_them_well_formed() {
    check("compile --precision bf16", 1000..1150);
}
