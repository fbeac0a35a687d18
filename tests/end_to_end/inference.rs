//! Evaluation against the training step, and cached decoding against the whole sequence.

use palmc::build;
use palmc_data::test_batch;
use palmc_frontend::Model;
use palmc_ir::DType;
use palmc_ir::manifest::{Decoding, Inference};
use palmc_passes::inference::cache_size;
use palmc_runtime::generate::Generator;
use palmc_runtime::{Backend, Batch, Buffers, Feed, Prediction, Predictor, Tensors, batch_shape};

use crate::common::{KERNELS_AND_PLAIN, assert_close, json, model, relative_error, session};

const DECODER: &str = "tests/models/decoder.palm";

pub fn predict(program: &Inference, params: &Tensors, batch: &Batch) -> Prediction {
    let backend = Backend::open(&program.manifest).unwrap();
    let weights = Buffers::weights(&backend, &program.manifest, params).unwrap();
    let mut predictor = Predictor::new(&backend, program).unwrap();
    predictor.run(&weights, Feed::alone(&program.manifest, batch)).unwrap()
}

/// The first row's tokens and logits, with each row one document.
pub fn whole_sequence(model: &Model, params: &Tensors) -> (Vec<u32>, Vec<Vec<f32>>) {
    let program = build::logits(model).unwrap();
    let shape = batch_shape(&program.manifest);
    let (seq, count) = (shape.seq as usize, (shape.rows * shape.seq) as usize);
    let positions = (0..count).map(|at| (at % seq) as i32).collect();
    let batch = Batch { positions, documents: vec![1; count], ..test_batch(shape, 0) };
    let logits = predict(&program, params, &batch).output.unwrap().data;
    let rows = logits.chunks(shape.vocab as usize).take(seq).map(<[f32]>::to_vec);
    (batch.tokens[..seq].iter().map(|&token| token as u32).collect(), rows.collect())
}

#[track_caller]
pub fn assert_decodes(
    programs: &Decoding,
    params: &Tensors,
    prompt: usize,
    (tokens, logits): &(Vec<u32>, Vec<Vec<f32>>),
    tolerance: f32,
) {
    let backend = Backend::open(&programs.decode.manifest).unwrap();
    let mut generator = Generator::new(&backend, programs, params).unwrap();
    for length in prompt..=tokens.len() {
        let found = generator.next_logits(&[&tokens[..length]]).unwrap();
        let error = relative_error(&found, &logits[length - 1]);
        assert!(error < tolerance, "{error} after {length} tokens");
    }
}

pub fn decoding(arguments: &str, prompt: usize, is_bf16: bool) -> Decoding {
    let model = model(arguments);
    let seq = model.program.schema.dims.size(model.program.schema.seq);
    build::decoding(&model, [1, prompt as u64, seq], |_| is_bf16).unwrap()
}

#[test]
fn cached_decoding_gives_the_logits_of_the_whole_sequence_on_any_mesh() {
    let params = session(DECODER).params().unwrap();
    let expected = whole_sequence(&model(DECODER), &params);
    for (flags, prompt, tolerance) in [
        ("", 1, 1e-4),
        ("--kernels none --mesh tensor=2", 6, 1e-4),
        ("--mesh tensor=4 --split vocab=tensor", 9, 1e-4),
        ("--mesh data=2,fsdp=2,tensor=2 --no-fuse", 2, 1e-4),
        ("--mesh tensor=2 --split embed=tensor", 5, 1e-4),
        ("--precision bf16", 20, 0.2),
    ] {
        let programs = decoding(&format!("{DECODER} {flags}"), prompt, false);
        assert!(!programs.prefill.is_empty());
        assert_decodes(&programs, &params, prompt, &expected, tolerance);
    }
}

#[test]
fn texts_that_are_decoded_together_get_the_logits_of_the_whole_sequence() {
    assert_decodes_together(DECODER, "--mesh tensor=2");
    assert_decodes_together("tests/models/latent.palm --set seq=70", "--kernels none");
}

/// The rows start at different steps with prompts of different lengths, and each is used again.
pub fn assert_decodes_together(arguments: &str, flags: &str) {
    let params = session(arguments).params().unwrap();
    let (tokens, logits) = whole_sequence(&model(arguments), &params);
    let (model, seq) = (model(&format!("{arguments} {flags}")), tokens.len());
    let programs = build::decoding(&model, [3, seq as u64, seq as u64], |_| false).unwrap();
    let backend = Backend::open(&programs.decode.manifest).unwrap();
    let mut generator = Generator::new(&backend, &programs, &params).unwrap();
    let mut lengths = [1, seq - 3, 0];
    for step in 0..20 {
        let found = generator.next_logits(&lengths.map(|it| &tokens[..it])).unwrap();
        for (row, (length, found)) in
            lengths.iter_mut().zip(found.chunks(logits[0].len())).enumerate()
        {
            let error = length.checked_sub(1).map(|last| relative_error(found, &logits[last]));
            assert!(error.unwrap_or(0.0) < 1e-4, "{arguments}: {error:?} in row {row}");
            if (1..seq).contains(length) {
                *length += 1;
            } else {
                generator.clear(row);
                *length = (7 * step + 5 * row) % seq;
            }
        }
    }
}

#[test]
fn a_router_cut_projections_and_a_token_shift_decode_from_a_cache() {
    for name in ["router", "cuts", "everything"] {
        let arguments = &format!("tests/models/{name}.palm --set batch=1");
        let params = session(arguments).params().unwrap();
        let expected = whole_sequence(&model(arguments), &params);
        assert_decodes(&decoding(arguments, 4, false), &params, 4, &expected, 1e-4);
    }
}

/// The second prompt takes two stretches, of which the last ends in padding.
#[test]
fn only_the_narrowest_values_are_cached_and_only_within_their_window() {
    let arguments = "tests/models/latent.palm";
    let params = session(arguments).params().unwrap();
    let expected = whole_sequence(&model(arguments), &params);
    let report = json(&format!("check {arguments}"));
    assert_eq!(report["kv_cache_bytes_per_token"], 2 * (7 + 4) * 2);
    assert_eq!(
        report["kv_cache_windows"],
        serde_json::json!([{"tokens": 9, "bytes_per_token": 22}])
    );
    for (flags, prompt, tolerance) in [
        ("--cluster cpu:1", 3, 1e-4),
        ("--mesh tensor=2", 282, 1e-4),
        ("--cluster cpu:1 --precision bf16", 290, 0.1),
    ] {
        let programs = decoding(&format!("{arguments} {flags}"), prompt, false);
        let manifest = &programs.decode.manifest;
        let cache = manifest.state[manifest.weight_buffers..]
            .iter()
            .map(|it| it.shape.iter().product::<u64>());
        assert_eq!(cache.sum::<u64>(), (9 + 300) * (7 + 4), "{flags}");
        assert_decodes(&programs, &params, prompt, &expected, tolerance);
    }
}

#[test]
fn a_long_prompt_is_prefilled_in_stretches_from_weights_kept_in_bf16() {
    let sized = "examples/palm-tiny.palm --set batch=1,seq=530,layer=2";
    let arguments = &format!("{sized} --cluster cpu:1");
    let mut params = session(arguments).params().unwrap();
    let values = params.values_mut().flat_map(|tensor| &mut tensor.data);
    values.for_each(|value| *value = f32::from_bits(value.to_bits() & !0xffff));
    let expected = whole_sequence(&model(arguments), &params);
    for kernels in KERNELS_AND_PLAIN {
        let programs =
            decoding(&format!("{sized} --cluster cpu:3 --mesh tensor=3 {kernels}"), 521, true);
        assert_eq!(programs.prefill[0].manifest.seq, 174);
        assert!(
            programs.decode.manifest.state.iter().any(|buffer| buffer.dtype == DType::Bf16Bits)
        );
        assert_decodes(&programs, &params, 521, &expected, 1e-4);
    }
}

#[test]
fn a_model_that_mixes_tokens_in_another_way_runs_whole_for_each_token() {
    let arguments = "tests/models/scans.palm --set kind=\"jumps\"";
    let params = session(arguments).params().unwrap();
    let programs = build::uncached_decoding(&model(arguments)).unwrap();
    assert_decodes(&programs, &params, 2, &whole_sequence(&model(arguments), &params), 1e-5);
    for arguments in
        [arguments, "examples/mixer.palm", "tests/models/attention.palm --set is_causal=false"]
    {
        assert!(cache_size(&model(arguments).inference).is_err(), "{arguments}");
    }
}

#[test]
fn evaluation_is_the_training_loss_without_dropout() {
    let mut plain = session("examples/gpt2.palm --set drop=0");
    let params = plain.params().unwrap();
    let batch = test_batch(batch_shape(plain.manifest()), 0);
    let loss = plain.step(1, &batch).unwrap().loss;
    let dropping =
        model("examples/gpt2.palm --set drop=0.9 --mesh fsdp=2,tensor=3 --microbatches 2");
    let program = build::evaluation(&dropping).unwrap();
    assert_close(predict(&program, &params, &batch).metrics[0], loss, 1e-6);
    assert!(program.manifest.means.is_loss_cross_entropy);
}
