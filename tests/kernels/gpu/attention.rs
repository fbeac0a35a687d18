//! The kernels against a whole matrix of f64 scores. They must also skip what is hidden.

use itertools::Itertools;
use palmc_emulator::Counts;
use palmc_ir::Kernels;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::device::{Device, card, linked};
use super::double::in_f64;
use crate::array::{self, Array};
use crate::attention::{arguments, assert_close};
use crate::common::assert_contains;
use crate::program::{CAUSAL, Case, Program};
use crate::reference;
use crate::tokens::{Tokens, folded};

const H100: Case = Case { chip: "h100", length: 300, ..CAUSAL };

#[test]
fn each_head_size_on_a_ragged_row() {
    for (chip, size) in [("b200", 64), ("h100", 128), ("h100", 256), ("a100", 256)] {
        let case = Case { chip, length: 171, key_heads: 1, features: [size; 2], ..H100 };
        let launches = compare(case, &Tokens::own(0..171, &[&[150]]));
        assert_eq!(launches.len(), if size == 256 { 4 } else { 3 });
    }
}

#[test]
fn rows_of_packed_documents_with_odd_heads() {
    let case = Case { rows: [2, 2], group: 3, features: [40, 20], ..H100 };
    compare(case, &Tokens::own(0..300, &[&[], &[30, 31, 200], &[64, 128], &[299]]));
}

/// With enough blocks to fill the card, each visits all of a group's heads, or half of them.
#[test]
fn groups_of_heads_on_a_full_card() {
    for key_heads in [2, 1] {
        let case = Case { chip: "small", length: 130, key_heads, group: 4, ..H100 };
        compare(case, &Tokens::own(0..130, &[&[]]));
    }
}

#[test]
fn a_window_and_a_soft_cap() {
    let case = Case { length: 700, window: Some(290), soft_cap: Some(2.0), key_heads: 1, ..H100 };
    compare(case, &Tokens::own(0..700, &[&[]]));
}

#[test]
fn a_gradient_of_the_log_sum() {
    compare(
        Case { reads_log_sum: true, features: [24, 16], ..H100 },
        &Tokens::own(0..300, &[&[170]]),
    );
}

#[test]
fn both_directions() {
    let case = Case { causal: false, length: 512, group: 1, ..H100 };
    compare(case, &Tokens::own(0..512, &[&[333]]));
    compare(Case { window: Some(65), ..case }, &Tokens::own(0..512, &[&[]]));
}

#[test]
fn shuffled_tokens() {
    let mut order = (0..300).collect_vec();
    order[70..250].shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    compare(Case { window: Some(40), ..H100 }, &Tokens::own(order.into_iter().rev(), &[&[140]]));
}

/// In each turn some queries see nothing, and in the last none sees anything.
#[test]
fn turns_of_a_ring() {
    let case = Case { length: 256, other_keys: Some(256), key_heads: 1, ..H100 };
    for (shard, documents) in [(2, &[][..]), (0, &[25, 825]), (3, &[256, 384, 640])] {
        let queries = Tokens::own(folded(1024, 4, 1), &[documents]);
        compare(case, &Tokens { keys: folded(1024, 4, shard).collect(), ..queries });
    }
}

/// A warp tests the blocks of keys in several turns, of which some find nothing.
#[test]
fn all_gathered_keys() {
    let case = Case { length: 90, other_keys: Some(9000), window: Some(300), key_heads: 1, ..H100 };
    let queries = Tokens::own(folded(9000, 100, 60), &[&[6200]]);
    compare(
        case,
        &Tokens { keys: (0..2).flat_map(|shard| folded(9000, 2, shard)).collect(), ..queries },
    );
}

#[test]
fn a_kernel_that_lacks_a_barrier_or_a_wait_fails() {
    let (case, tokens) = (Case { key_heads: 1, group: 1, ..H100 }, Tokens::own(0..300, &[&[]]));
    for (removed, kernel) in
        ["gpu.barrier", "nvvm.cp.async.wait.group 0"].into_iter().cartesian_product(0..3)
    {
        let mut program = Program::default();
        let ops = program.add(&case);
        let arguments = arguments(&program, &ops, &tokens);
        let mut module = program.module(&card(case.chip), Kernels::Mlir, ops.results);
        module.kernels[kernel].mlir = module.kernels[kernel].mlir.replacen(removed, "", 1);
        let name = module.kernels[kernel].name.clone();
        let failure =
            array::run(&Device::new().emulating(&linked(module, case.chip)), &arguments).err();
        let message = failure.expect("the fault is found").to_string();
        assert_contains(&message, "a race");
        assert_contains(&message, &name);
    }
}

fn compare(case: Case, tokens: &Tokens) -> Vec<(String, Counts)> {
    let device = Device::new();
    let [found, expected]: [Vec<Array>; 2] = [0, 1].map(|side| {
        let mut program = Program::default();
        let ops = program.add(&case);
        let arguments = arguments(&program, &ops, tokens);
        let results = reference::pairs(&mut program, &ops).into_iter().skip(side).step_by(2);
        let kernels = [Kernels::Mlir, Kernels::None][side];
        let module =
            linked(program.module(&card(case.chip), kernels, results.collect()), case.chip);
        let module = if side == 0 { device.emulating(&module) } else { in_f64(&module) };
        array::run(&module, &arguments).unwrap()
    });
    assert_close(found.iter().zip_eq(&expected));

    let mut launches = device.launches();
    // The reference's own ops make chains.
    launches.retain(|(kernel, _)| kernel != "chain");
    assert!(launches.iter().all(|(_, counts)| counts.bank_conflicts == 0), "{launches:?}");
    let [key, value] = case.features.map(|size| size.next_multiple_of(16));
    for (kernel, counts) in &launches {
        let (depth, holds_keys) = match kernel.as_str() {
            "attention" => (key + value, false),
            "attention_by_query" => (2 * key + value, false),
            "attention_by_key_and_value" => (2 * key + 2 * value, true),
            "attention_by_key" => (2 * key + value, true),
            _ => (key + value, true),
        };
        // A block holds at most 256 tokens and streams at most 64. Smaller blocks skip no less.
        let tiles = tokens.tiles(&case, if holds_keys { [64, 256] } else { [256, 64] });
        let scores = (tiles.visible + tiles.doubtful) * 256 * 64 * case.key_heads * case.group;
        assert!(
            counts.products * 16 * 16 * 8 <= scores * depth,
            "{kernel}: {counts:?} for {tiles:?}"
        );
    }
    launches
}
