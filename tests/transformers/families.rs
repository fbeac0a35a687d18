//! Each family's logits, loss and gradients, and its defaults.

use palmc::build;
use palmc_runtime::generate::Generator;
use palmc_runtime::{Backend, Batch, Buffers, Feed, HostTensor, Predictor, Tensors};
use serde_json::json;

use crate::common::{self, Scratch, assert_close, norm, relative_error, session};
use crate::reference::{
    FOLDER, TOLERANCE, cases, import, model_text, path, read_json, tensors, weights,
    with_quick_compiles,
};

/// Between them, they mix `expert` with each other axis. No degree divides what it splits.
const EXPERT_MESHES: [&str; 2] =
    ["--mesh expert=3,data=3,tensor=3", "--mesh expert=3,fsdp=3,context=5"];

/// A sample: with a table of positions, with layers that differ by turns or by a cut, and with experts.
const WITH_STAGES: [&str; 5] = ["llama", "gpt2", "gemma2", "mixtral", "deepseek_v3"];

/// Each row is one document.
pub fn batch(tokens: &HostTensor) -> Batch {
    let seq = tokens.shape[1] as i32;
    let tokens: Vec<i32> = tokens.data.iter().map(|&token| token as i32).collect();
    let positions: Vec<i32> = (0..seq).cycle().take(tokens.len()).collect();
    Batch {
        fields: Vec::new(),
        targets: [&tokens[1..], &[0]].concat(),
        target_mask: positions.iter().map(|&at| f32::from(at + 1 < seq)).collect(),
        documents: vec![1; tokens.len()],
        positions,
        tokens,
    }
}

pub fn logits(arguments: &str, params: &Tensors, batch: &Batch) -> Vec<f32> {
    let program = build::logits(&common::model(arguments)).unwrap();
    let backend = Backend::open(&program.manifest).unwrap();
    let weights = Buffers::weights(&backend, &program.manifest, params).unwrap();
    let mut predictor = Predictor::new(&backend, &program).unwrap();
    predictor.run(&weights, Feed::alone(&program.manifest, batch)).unwrap().output.unwrap().data
}

pub fn compare(case: &str, meshes: &[&str]) {
    let scratch = Scratch::new();
    let [model, gradients] = ["model", "gradients"].map(|it| import(&path(case, it), &scratch, it));
    assert_eq!(model_text(&model), model_text(&gradients), "{case} in two spellings");
    let stand_in = "fn dropout(x, rate) { if training { x * (1 - rate) } else { x } }";
    std::fs::write(format!("{model}/model.palm"), model_text(&model) + stand_in).unwrap();
    // The logits vouch for the table of names, which the gradients then go through too.
    let (params, gradients) = (weights(&model), weights(&gradients));
    let expected = tensors(&path(case, "result.safetensors"));
    let batch = batch(&expected["tokens"]);
    let whole_norm = norm(gradients.values().flat_map(|tensor| tensor.data.clone()));

    for mesh in meshes {
        let arguments = format!("{model} --set batch=2,seq={} {mesh}", expected["tokens"].shape[1]);
        let error = relative_error(&logits(&arguments, &params, &batch), &expected["logits"].data);
        assert!(error < TOLERANCE, "{case} {mesh}: the logits are off by {error}");

        let mut session = session(&arguments);
        session.load_params(&params).unwrap();
        let actual = session.step(1, &batch).unwrap();
        assert_close(actual.loss, expected["loss"].data[0], TOLERANCE);
        assert!(actual.gradients.keys().eq(gradients.keys()));
        // A bias on the experts' scores has no gradient, and observes their loads instead.
        for (name, expected) in gradients.iter().filter(|it| it.0 != "block.experts.bias") {
            let (actual, expected) = (&actual.gradients[name].data, &expected.data);
            // Without RoPE a key's bias shifts all scores alike, so its gradient is only noise.
            let is_noise = |data: &[f32]| norm(data.iter().copied()) < 1e-6 * whole_norm;
            if actual == expected
                || (name == "block.key_bias" && is_noise(expected) && is_noise(actual))
            {
                continue;
            }
            let error = relative_error(actual, expected);
            assert!(error < TOLERANCE, "{case} {mesh}: the gradient of {name} is off by {error}");
        }
    }
}

fn compare_family(model_type: &str) {
    const MESH: &str = "--cluster cpu:3 --mesh tensor=3 --split vocab=tensor";
    let has_experts =
        read_json(&path(model_type, "model/config.json")).get("num_experts_per_tok").is_some();
    let meshes = if has_experts { &EXPERT_MESHES[..] } else { &[MESH] };
    compare(model_type, &[&["--cluster cpu:1"], meshes].concat());
    if WITH_STAGES.contains(&model_type) {
        compare(model_type, &["--mesh stage=2,tensor=2 --microbatches 2"]);
    }
    for variant in cases().iter().filter(|case| case.starts_with(&format!("{model_type}-"))) {
        compare(variant, &meshes[..1]);
    }
    compare_defaults(model_type);
}

pub fn compare_defaults(model_type: &str) {
    let scratch = Scratch::new();
    let mut bare = json!({ "model_type": model_type });
    let mut full = read_json(&format!("{}/defaults/{model_type}.json", *FOLDER));
    // Without these, the defaults describe no model that runs.
    for (lacking, key, value) in
        [("deepseek_v2", "num_experts_per_tok", 6), ("glm4_moe", "head_dim", 128)]
    {
        if model_type == lacking {
            (bare[key], full[key]) = (json!(value), json!(value));
        }
    }
    let [bare, full] = [("bare.json", bare), ("full.json", full)]
        .map(|(name, it)| scratch.write(name, it.to_string()));
    let [bare, full] = [(bare, "bare"), (full, "full")].map(|(it, to)| import(&it, &scratch, to));
    assert_eq!(model_text(&bare), model_text(&full), "the defaults of {model_type}");
}

macro_rules! families {
    ($($model_type:ident)*) => {$(
        #[test]
        fn $model_type() {
            with_quick_compiles(|| compare_family(stringify!($model_type)));
        }
    )*};
}

families!(
    llama mistral qwen2 qwen3 gemma2 gemma3_text olmo2 cohere cohere2 phi phi3 starcoder2 gpt_neox
    gptj falcon gpt2 granite smollm3 olmo3 mixtral qwen2_moe qwen3_moe olmoe granitemoe deepseek_v2
    deepseek_v3 glm4_moe gpt_oss
);

#[test]
fn a_mesh_of_every_axis() {
    with_quick_compiles(|| compare("llama", &["--mesh data=2,fsdp=2,tensor=2"]));
}

/// Where RoPE goes by the length of the text, a longer `seq` must change nothing.
#[test]
fn a_short_text_under_a_long_seq() {
    with_quick_compiles(|| {
        for case in ["llama-dynamic", "phi3-short", "phi3-long"] {
            let scratch = Scratch::new();
            let (model, expected) = (
                import(&path(case, "model"), &scratch, "in"),
                tensors(&path(case, "result.safetensors")),
            );
            let (params, arguments) = (weights(&model), format!("{model} --set batch=1,seq=48"));
            let mut packed = batch(&expected["tokens"]);
            packed.documents[24..].fill(2);
            let error =
                relative_error(&logits(&arguments, &params, &packed), &expected["logits"].data);
            assert!(error < TOLERANCE, "{case}: the logits are off by {error}");

            assert_decodes(&arguments, &params, &expected);
        }
    });
}

#[test]
fn experts_windows_sinks_and_latent_attention_decode_from_a_cache() {
    with_quick_compiles(|| {
        for (case, flags) in [
            ("mixtral", "--mesh expert=3"),
            ("deepseek_v2-lite", "--cluster cpu:1"),
            ("deepseek_v3", "--mesh tensor=3"),
            ("gpt_oss", "--cluster cpu:1 --kernels none"),
        ] {
            let scratch = Scratch::new();
            let model = import(&path(case, "model"), &scratch, "in");
            let expected = tensors(&path(case, "result.safetensors"));
            assert_decodes(&format!("{model} --set batch=1 {flags}"), &weights(&model), &expected);
        }
    });
}

pub fn assert_decodes(arguments: &str, params: &Tensors, expected: &Tensors) {
    let programs = build::decoding(&common::model(arguments), [1, 5, 25], |_| false).unwrap();
    let backend = Backend::open(&programs.decode.manifest).unwrap();
    let mut generator = Generator::new(&backend, &programs, params).unwrap();
    let text: Vec<u32> = expected["tokens"].data.iter().map(|&token| token as u32).collect();
    for (end, expected) in (5..).zip(expected["decoded"].data.chunks(67)) {
        let error = relative_error(&generator.next_logits(&[&text[..end]]).unwrap(), expected);
        assert!(error < TOLERANCE, "{arguments}: token {end} is off by {error}");
    }
}
