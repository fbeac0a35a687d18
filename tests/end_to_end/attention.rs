//! Blockwise attention against a whole score matrix, on rows of several blocks.

use palmc::compare::{Pair, plain};
use palmc_runtime::Batch;
use palmc_runtime::data::test_batch;

use crate::common::{assert_passed, model, pair};

fn compare(options: &str) {
    let arguments = format!("tests/models/attention.palm --set {options}");
    let by_hand = plain(&model(&format!("{arguments},by_hand=true"))).unwrap();
    let pair = Pair { plain: by_hand, ..pair(&format!("{arguments} --mesh tensor=2")) };
    let packed = test_batch(&pair.planned.manifest, 1);
    let positions: Vec<i32> = (0..700).cycle().take(1400).collect();
    let whole = Batch { documents: vec![1; 1400], positions, ..packed.clone() };
    // Masks come from the data, so tokens may lie in any order.
    let rotate =
        |values: &[i32]| (0..1400).map(|at| values[at / 700 * 700 + (at + 300) % 700]).collect();
    let rotated = Batch {
        documents: rotate(&packed.documents),
        positions: rotate(&packed.positions),
        ..packed.clone()
    };
    assert_passed(&pair.compare_on(&[packed, whole, rotated]).unwrap());
}

#[test]
fn causal() {
    compare("window=none");
}

#[test]
fn causal_with_a_window_and_a_soft_cap() {
    compare("window=100,cap=2");
}

#[test]
fn in_both_directions() {
    compare("is_causal=false");
    compare("is_causal=false,window=150");
}
