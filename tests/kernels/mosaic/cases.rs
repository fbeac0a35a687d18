//! The kernels against a whole matrix of scores. They must also skip what is hidden.

use itertools::Itertools;
use palmc_ir::DType;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::host;
use super::pipeline::Work;
use crate::array::Array;
use crate::attention::{arguments, assert_close};
use crate::program::{CAUSAL, Case, Program};
use crate::reference;
use crate::tokens::{Tokens, folded};

const ONE_PASS: [&str; 2] = ["attention", "attention_gradients"];
const TWO_PASSES: [&str; 3] = ["attention", "attention_query_gradient", "attention_key_gradients"];
/// With one head of keys, v4's two cores share the blocks, and the gradients take two passes.
const MULTI_QUERY: Case = Case { key_heads: 1, ..CAUSAL };

#[test]
fn causal_rows_of_packed_documents() {
    let case = Case { rows: [2, 2], key_heads: 2, ..CAUSAL };
    let documents: [&[i32]; 4] = [&[], &[300, 301, 1100], &[256, 768], &[1279]];
    compare(case, &Tokens::own(0..1280, &documents), &ONE_PASS);
}

#[test]
fn a_window_and_a_soft_cap_on_a_ragged_row() {
    let case = Case { length: 2021, window: Some(1030), soft_cap: Some(2.0), ..MULTI_QUERY };
    compare(Case { features: [24, 8], ..case }, &Tokens::own(0..2021, &[&[]]), &TWO_PASSES);
}

#[test]
fn a_gradient_of_the_log_sum() {
    let (case, tokens) =
        (Case { length: 300, reads_log_sum: true, ..CAUSAL }, Tokens::own(0..300, &[&[170]]));
    compare(Case { features: [24, 16], ..case }, &tokens, &ONE_PASS);
}

#[test]
fn both_directions() {
    let case = Case { causal: false, group: 1, ..CAUSAL };
    compare(case, &Tokens::own(0..1280, &[&[700]]), &ONE_PASS);
    let case = Case { causal: false, window: Some(513), ..MULTI_QUERY };
    compare(case, &Tokens::own(0..1280, &[&[]]), &TWO_PASSES);
}

#[test]
fn a_group_that_takes_several_steps() {
    let tokens = Tokens::own(0..768, &[&[500]]);
    compare(Case { length: 768, group: 10, ..MULTI_QUERY }, &tokens, &TWO_PASSES);
    compare(Case { length: 768, group: 9, soft_cap: Some(3.0), ..CAUSAL }, &tokens, &ONE_PASS);
}

#[test]
fn a_row_shorter_than_a_block_with_wide_heads() {
    let case = Case { chip: "tpu-v6e", length: 70, features: [256, 128], ..CAUSAL };
    compare(case, &Tokens::own(0..70, &[&[9]]), &ONE_PASS);
}

#[test]
fn the_longest_blocks() {
    let case = Case { chip: "tpu7x", length: 8192, group: 1, features: [8, 8], ..MULTI_QUERY };
    let tokens = Tokens { queries: (4096..5120).collect(), ..Tokens::own(0..8192, &[&[1500]]) };
    compare(Case { length: 1024, other_keys: Some(8192), ..case }, &tokens, &ONE_PASS);
}

/// As Ulysses leaves them. In the second order some blocks span a fold.
#[test]
fn all_shards_of_a_folded_sequence() {
    for (length, shards) in [(3072, 3), (4608, 2)] {
        let order = (0..shards).flat_map(|shard| folded(length, shards, shard));
        let case = Case { length: length as u64, window: Some(300), group: 1, ..MULTI_QUERY };
        compare(case, &Tokens::own(order, &[&[2000]]), &TWO_PASSES);
    }
}

#[test]
fn shuffled_tokens() {
    let mut order = (0..1280).collect_vec();
    order[200..1100].shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    let case = Case { window: Some(40), ..CAUSAL };
    compare(case, &Tokens::own(order.into_iter().rev(), &[&[640]]), &ONE_PASS);
}

/// In each turn some queries see nothing, and in the last none sees anything.
#[test]
fn turns_of_a_ring() {
    let case = Case { length: 1024, other_keys: Some(1024), ..CAUSAL };
    for (shard, documents) in [(2, &[][..]), (0, &[100, 3300]), (3, &[1024, 1536, 2560])] {
        let queries = Tokens::own(folded(4096, 4, 1), &[documents]);
        compare(case, &Tokens { keys: folded(4096, 4, shard).collect(), ..queries }, &ONE_PASS);
    }
}

/// The gradients of so many keys do not fit in vector memory.
#[test]
fn all_gathered_keys() {
    let case = Case { rows: [2, 1], length: 210, other_keys: Some(21_000), ..CAUSAL };
    let case = Case { window: Some(700), features: [40, 24], ..case };
    let queries = Tokens::own(folded(21_000, 100, 60), &[&[], &[6320, 14_630]]);
    let keys = (0..2).flat_map(|shard| folded(21_000, 2, shard)).collect();
    compare(case, &Tokens { keys, ..queries }, &TWO_PASSES);
}

#[test]
fn the_start_up_check_passes_the_kernels_and_finds_faults_in_them() {
    let error = |case: Case, [right, wrong]: [&str; 2]| {
        let mut program = Program::default();
        let results = program.add(&case).results;
        let [_, check] = program.emit(case.chip, results);
        let seed = Array { dtype: DType::I32, shape: Vec::new(), bytes: vec![0; 4] };
        host::run(&check, vec![seed], |module| module.replace(right, wrong)).0[0].floats()[0]
    };
    let own = Case { length: 128, ..CAUSAL };
    let ring = Case { length: 256, other_keys: Some(256), window: Some(9999), ..MULTI_QUERY };
    for case in [own, ring] {
        let error = error(case, ["", ""]);
        assert!(error > 0.0 && error < 0.01, "{error}");
    }
    // Hides the diagonal, and skips each first block.
    assert!(error(ring, ["predicate = 5", "predicate = 4"]) > 0.1);
}

fn compare(case: Case, tokens: &Tokens, kernels: &[&str]) {
    let mut program = Program::default();
    let ops = program.add(&case);
    let arguments = arguments(&program, &ops, tokens);
    let pairs = reference::pairs(&mut program, &ops);
    let [module, _] = program.emit(case.chip, pairs);
    let (results, work) = host::run(&module, arguments, |module| module);

    assert_close(results.iter().tuples());
    assert_eq!(work.iter().map(|work| &work.name).collect_vec(), kernels);
    for work in &work {
        assert_skips(&case, tokens, work);
    }
}

fn assert_skips(case: &Case, tokens: &Tokens, work: &Work) {
    let [(queries, query_fetches), (keys, key_fetches), ..] = &work.windows[..] else { panic!() };
    let tiles = tokens.tiles(case, [queries[2], keys[2]].map(|len| len as usize));
    let copies = case.key_heads * case.group / queries[0];
    let [steps, busy, masked] = work.steps.map(|count| count / copies);
    let context = format!("{tiles:?}, {copies} times over: {work:?}");
    assert!((tiles.visible..=tiles.visible + tiles.doubtful).contains(&busy), "{context}");
    assert!(masked <= busy - tiles.whole && steps <= tiles.all, "{context}");
    // An outer block that sees nothing still has one window on the other side.
    let (fetches, outer_blocks) = match work.name.as_str() {
        "attention_key_gradients" => (query_fetches, tokens.keys.len() as u64 / keys[2] + 1),
        _ => (key_fetches, tokens.queries.len() as u64 / queries[2] + 1),
    };
    let unseeing = case.other_keys.map_or(0, |_| outer_blocks * tokens.documents.len() as u64);
    assert!(*fetches <= (busy + unseeing) * copies, "{context}");
}
