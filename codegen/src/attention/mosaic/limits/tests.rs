use palmc_ir::hardware::{Chip, Platform, chips};
use palmc_ir::{Attention, DType, Dim, Dims};

use super::super::Mosaic;
use super::super::sizes::Sizes;
use crate::attention::Kernel;
use crate::attention::Operands;
use crate::hlo::{Label, Writer};

#[derive(Clone, Copy, Debug)]
struct Case {
    rows: u64,
    group: u64,
    length: u64,
    /// As in a step of a ring.
    other_keys: Option<u64>,
    /// Of a key and of a value.
    features: [u64; 2],
}

const USUAL: Case = Case { rows: 1, group: 4, length: 8192, other_keys: None, features: [128; 2] };

/// Writes the forward and the backward kernels, once `plant` has changed their sizes, and returns
/// the limits that they break. Nothing if the kernel does not apply.
fn faults(chip: &Chip, case: Case, plant: impl Fn(&mut Sizes)) -> Option<Vec<String>> {
    let mut dims = Dims::default();
    let [row, group, along, over, features] = [
        ("row", case.rows),
        ("group", case.group),
        ("seq", case.length),
        ("qk", case.features[0]),
        ("features", case.features[1]),
    ]
    .map(|(name, size)| dims.add(name, size));
    let keys = case.other_keys.map(|count| dims.add("keys", count));
    let options =
        Attention { along, keys, over, scale: 1.0.into(), causal: true, ..Attention::default() };

    let (mut writer, key_axis) = (Writer::new(Platform::Tpu), keys.unwrap_or(along));
    let mut input = |dtype, axes: &[Dim]| {
        writer.fresh(dtype, axes.iter().map(|&dim| (Label::Dim(dim), dims.size(dim))).collect())
    };
    let own = [
        input(DType::Bf16, &[row, group, along, over]),
        input(DType::Bf16, &[row, key_axis, over]),
        input(DType::Bf16, &[row, key_axis, features]),
        input(DType::I32, &[row, along]),
        input(DType::I32, &[row, along]),
    ];
    let for_backward = [
        input(DType::Bf16, &[row, group, along, features]),
        input(DType::F32, &[row, group, along]),
        input(DType::Bf16, &[row, group, along, features]),
    ];
    let key_places = keys.map(|keys| [(); 2].map(|()| input(DType::I32, &[row, keys])));
    let key_places = key_places.map_or(Vec::new(), Vec::from);
    let forward = Operands::of([&own[..], &key_places].concat());
    let backward = Operands::of([&own[..], &for_backward, &key_places].concat());

    let mut kernel = Mosaic::new(chip, &options, &forward).ok()?;
    plant(&mut kernel.sizes);
    kernel.lower(&mut writer, &forward);
    kernel.lower(&mut writer, &backward);
    Some(writer.faults)
}

fn tpus() -> Vec<&'static Chip> {
    chips().iter().copied().filter(|chip| chip.platform == Platform::Tpu).collect()
}

#[track_caller]
fn assert_refused(case: Case, plant: impl Fn(&mut Sizes), reason: &str) {
    for chip in tpus() {
        assert_eq!(faults(chip, case, |_| {}), Some(Vec::new()));
        let faults = faults(chip, case, &plant).unwrap();
        assert!(faults.iter().any(|it| it.contains(reason)), "{}: {faults:?}", chip.name);
    }
}

#[test]
fn the_sizes_that_palmc_chooses_keep_every_limit() {
    let mut random = fastrand::Rng::with_seed(0);
    let length = |random: &mut fastrand::Rng| {
        let longest = 1 << random.u32(7..22);
        random.u64(64..=longest)
    };
    for chip in tpus() {
        for _ in 0..40 {
            let case = Case {
                rows: random.u64(1..=4),
                group: random.u64(1..=48),
                length: length(&mut random),
                other_keys: random.bool().then(|| length(&mut random)),
                features: [(); 2].map(|()| 8 * random.u64(1..=64)),
            };
            // On a v4, the largest heads take blocks so short that the tables may not fit.
            let may_not_apply = case.rows * case.length.max(case.other_keys.unwrap_or(0)) > 1 << 22;
            match faults(chip, case, |_| {}) {
                Some(faults) => assert!(faults.is_empty(), "{} {case:?}: {faults:?}", chip.name),
                None => assert!(may_not_apply, "{} {case:?}", chip.name),
            }
        }
    }
}

#[test]
fn blocks_that_are_not_whole_tiles_are_refused() {
    assert_refused(USUAL, |sizes| sizes.queries = 7, "tiles of 8 by 128");
    assert_refused(USUAL, |sizes| (sizes.keys, sizes.stretch) = (192, 192), "tiles of 8 by 128");
}

#[test]
fn a_block_may_be_of_any_extent_that_spans_its_array() {
    let whole = |sizes: &mut Sizes| (sizes.queries, sizes.keys, sizes.stretch) = (70, 70, 70);
    assert_eq!(faults(tpus()[0], Case { length: 70, ..USUAL }, whole), Some(Vec::new()));
}

#[test]
fn blocks_beyond_vector_memory_are_refused() {
    let long = Case { length: 1 << 20, ..USUAL };
    assert_refused(long, |sizes| sizes.queries = 1 << 18, "vector memory");
    // The gradients of a whole row of keys are held.
    assert_refused(long, |sizes| sizes.heads_in_one_pass = Some(1), "vector memory");
}

#[test]
fn tables_beyond_scalar_memory_are_refused() {
    let long = Case { length: 1 << 23, ..USUAL };
    assert_refused(long, |sizes| sizes.queries = 128, "scalar memory");
}

#[test]
fn a_generation_whose_vector_memory_is_unknown_gets_no_kernel() {
    let chip = Chip { generation: "v3", ..tpus()[0].clone() };
    assert_eq!(faults(&chip, USUAL, |_| {}), None);
}
