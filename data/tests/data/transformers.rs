use std::collections::BTreeMap;
use std::fs;

use itertools::Itertools;
use palmc_data::Tokenizer;
use serde::Deserialize;
use serde_json::json;

use crate::support::{Piece, Setup, assert_says};

type Corpora = BTreeMap<String, Vec<Piece>>;

#[derive(Deserialize)]
struct Expected {
    plain: BTreeMap<String, Plain>,
    chats: BTreeMap<String, Chat>,
}

#[derive(Deserialize)]
struct Plain {
    corpora: Corpora,
    prompts: Vec<Prompt>,
    stop: Vec<u32>,
    start: u32,
}

#[derive(Deserialize)]
struct Prompt {
    text: String,
    tokens: Vec<u32>,
    /// Tokens that follow, and their text.
    more: Vec<u32>,
    shown: String,
}

#[derive(Deserialize)]
struct Chat {
    corpora: Corpora,
    question: Vec<u32>,
}

fn check_corpora(setup: &mut Setup, folder: &str, corpora: Corpora) {
    setup.tokenizer = Tokenizer::open(&setup.path(folder)).unwrap();
    for (file, mut documents) in corpora {
        // The longest document just fits.
        setup.shape.seq =
            documents.iter().map(|piece| piece.tokens.len() as u64 - 1).max().unwrap();
        documents.sort();
        for (ours, theirs) in setup.pieces(&[&format!("{folder}/{file}")]).iter().zip_eq(&documents)
        {
            let same = ours.tokens.iter().zip(&theirs.tokens).take_while(|(a, b)| a == b).count();
            assert!(ours.tokens == theirs.tokens, "{folder}/{file} differs at token {same}");
            assert_eq!(ours.counted, theirs.counted, "{folder}/{file}");
        }
    }
}

#[test]
fn tokens_and_targets_are_those_of_transformers() {
    let mut setup = Setup::new(1, 1);
    setup.shape.vocab = 60_000;
    setup.run("data_tokenizers.py");
    let expected: Expected =
        serde_json::from_slice(&fs::read(setup.path("expected.json")).unwrap()).unwrap();
    assert_eq!((expected.plain.len(), expected.chats.len()), (6, 4));

    for (name, Plain { corpora, prompts, stop, start }) in expected.plain {
        check_corpora(&mut setup, &name, corpora);
        let tokenizer = &setup.tokenizer;
        assert_eq!((tokenizer.stop_tokens(), tokenizer.start_token()), (&stop[..], Some(start)));
        for Prompt { text, tokens, more, shown } in prompts {
            assert_eq!(tokenizer.encode(&text).unwrap(), tokens, "{name}");
            let mut stream = tokenizer.stream(&tokens);
            let with_noise = more.iter().flat_map(|&id| [stop[0], 999_999, id]);
            let text: String = with_noise.map(|id| stream.push(id).unwrap()).collect();
            assert_eq!((text, stream.rest()), (shown, String::new()), "{name}");
        }
    }
    for (name, Chat { corpora, question }) in expected.chats {
        check_corpora(&mut setup, &name, corpora);
        assert_eq!(setup.tokenizer.encode_chat("Why 猫?").unwrap(), question, "{name}");
    }
}

#[test]
fn bytes_stream_as_whole_characters() {
    let mut stream = Tokenizer::bytes().stream(&[b'a'.into()]);
    let texts = [0xc3, 300, 0xa9, 0xff, 0x62, 0xe7].map(|id| stream.push(id).unwrap());
    assert_eq!(texts, ["", "", "é", "", "\u{fffd}b", ""]);
    assert_eq!(stream.rest(), "\u{fffd}");
}

#[test]
fn a_tokenizer_is_its_files() {
    let mut setup = Setup::new(1, 1);
    setup.use_words(json!({ "end": 0, "a": 1, "b": 2 }));
    assert_eq!(setup.tokenizer.stop_tokens(), [0]);
    let nested = r#"{"text_config": {"eos_token_id": 1, "limits": [-Infinity, Infinity]}}"#;
    setup.write("words/config.json", nested);
    setup.reopen_words();
    assert!(setup.tokenizer.stop_tokens().contains(&1));
    setup.write("words/config.json", r#"{"eos_token_id": 1}"#);
    setup.write("words/generation_config.json", "\u{feff}{\"eos_token_id\": [2, 0]}\r\n");
    setup.reopen_words();
    assert_eq!(setup.tokenizer.stop_tokens(), [2, 0]);
    let generation = setup.tokenizer.generation_config().unwrap();
    let generation: serde_json::Value = serde_json::from_str(&generation).unwrap();
    assert_eq!(generation, json!({ "eos_token_id": [2, 0], "bos_token_id": null }));

    setup.write("words/config.json", "{");
    assert_says(Tokenizer::open(&setup.path("words")), &["config.json cannot be used"]);
    setup.write("words/tokenizer.json", "{}");
    assert_says(Tokenizer::open(&setup.path("words")), &["tokenizer.json cannot be used"]);
    assert_says(Tokenizer::open(&setup.path("")), &["cannot read", "tokenizer.json"]);
}
