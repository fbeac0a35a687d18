//! The library's layers.

use palmc_data::test_batch;
use palmc_runtime::batch_shape;

use super::{LAYERS, assert_packed_as_if_alone, assert_same_step, layer};
use crate::common::{json, model, session};
use crate::inference::{assert_decodes, assert_decodes_together, decoding, whole_sequence};

#[test]
fn each_chunked_layer_is_its_plain_scan() {
    // Neither 29 nor 75 is a multiple of a chunk, and 5 is no power of two.
    for (kind, sizes) in
        LAYERS.into_iter().zip([",seq=75,chunk=64", ",chunk=5", ",chunk=1", ",chunk=5"])
    {
        let sizes = format!("{sizes},layer=1");
        assert_same_step(
            &layer(kind, &sizes),
            &layer(kind, &format!("{sizes},is_plain=true")),
            1e-4,
        );
    }
    let sizes = ",layer=1,seq=75,chunk=32";
    let plain = layer("features", &format!("{sizes},is_plain=true"));
    assert_same_step(&format!("{} --kernels none", layer("features", sizes)), &plain, 1e-4);
}

#[test]
fn packed_documents_give_what_each_gives_alone() {
    for (kind, flags) in
        LAYERS.into_iter().zip(["--mesh context=3", "--mesh context=4", "", "--mesh context=2"])
    {
        assert_packed_as_if_alone(&format!("{} {flags}", layer(kind, ",layer=1")));
    }
}

/// Some heads forget all at each token, even with a logarithm of minus infinity, and the others nothing.
#[test]
fn decays_near_0_and_near_1_give_no_nan() {
    for (kind, fade) in [("delta", "300"), ("mamba2", "1e4"), ("features", "3e38")] {
        let extreme = format!(",layer=1,chunk=16,even_fade={fade},odd_fade=1e-7");
        let chunked = format!("{} --mesh context=2", layer(kind, &extreme));
        assert_same_step(&chunked, &layer(kind, &format!("{extreme},is_plain=true")), 1e-4);
        let mut rounded = session(&format!("{chunked} --precision bf16"));
        let step = rounded.step(1, &test_batch(batch_shape(rounded.manifest()), 1)).unwrap();
        let mut numbers = step.gradients.values().flat_map(|it| &it.data).chain([&step.loss]);
        assert!(numbers.all(|it| it.is_finite()), "{kind}");
    }
}

/// With one token over and over, all keys are the same, and the chunk's triangular system is at its worst.
#[test]
fn the_delta_rule_is_exact_where_keys_are_alike() {
    let sizes = ",layer=1,vocab=2,batch=1,seq=130,chunk=64,even_fade=1e-4,odd_fade=1e-4";
    assert_same_step(
        &layer("delta", sizes),
        &layer("delta", &format!("{sizes},is_plain=true")),
        1e-4,
    );
}

#[test]
fn cached_decoding_gives_the_logits_of_the_whole_sequence() {
    for (kind, flags, prompt, tolerance) in [
        ("mamba2", "--kernels none", 1, 1e-4),
        ("features", "--mesh data=2,tensor=2", 11, 1e-4),
        ("delta", "--precision bf16", 2, 0.2),
    ] {
        let arguments = layer(kind, "");
        let params = session(&arguments).params().unwrap();
        let expected = whole_sequence(&model(&arguments), &params);
        let programs = decoding(&format!("{arguments} {flags}"), prompt, false);
        assert_decodes(&programs, &params, prompt, &expected, tolerance);
    }
}

#[test]
fn a_hybrid_decodes_many_texts_together() {
    assert_decodes_together(&layer("delta", ",attends=true,seq=45"), "--mesh tensor=3");
}

#[test]
fn the_cache_does_not_grow_with_the_text() {
    let report = json(&format!("check {}", layer("delta", "")));
    assert_eq!(report["kv_cache_bytes_per_token"], 0);
    // Two layers, of six heads with a state of 4 x 5 and three earlier values of 5.
    assert_eq!(report["recurrent_state_bytes"], 4 * 2 * 6 * (4 * 5 + 3 * 5));
}
