use itertools::Itertools;
use serde_json::json;

use crate::support::Setup;

#[test]
fn lines_read_the_same_however_they_were_saved() {
    let setup = Setup::new(1, 16);
    for (name, lines) in [
        ("clean.jsonl", "{\"text\":\"ab\"}\n{\"text\":\"cd\"}\n"),
        ("windows.NDJSON", "\u{feff}\r\n{\"text\":\"ab\"}\r\n \t\r\n\r\n {\"text\":\"cd\"}"),
        ("joined.json", "\u{feff}{\"text\":\"ab\"}\n\u{feff}{\"text\":\"cd\",\"messages\":null}"),
        ("array.json", "\u{feff} [\r\n{\"text\":\"ab\"},\r\n{\"text\":\"\"},{\"text\":\"cd\"}]\n"),
        (
            "lines.jsonlines",
            "{\"text\":\"ab\", \"score\": NaN}\n{\"text\":\"cd\", \"x\": [-Infinity]}",
        ),
        (
            "indented.json",
            "{\n \"text\": \"ab\", \"x\": \"}\\\"\"\n}\n{\n \"text\": \"cd\",\n\"x\": NaN}",
        ),
    ] {
        setup.write(name, lines);
        assert_eq!(setup.texts(&[name]), ["ab", "cd"], "{name}");
    }
}

#[test]
fn a_bad_record_is_skipped_and_named_unless_most_are_bad() {
    let mut setup = Setup::new(1, 16);
    for (line, says) in [
        (&br#"{"text": "ab"#[..], "the JSON is broken at column 12"),
        (br#"{"body": "a", "id": 1}"#, "found `body`, `id`"),
        (br#"{"prompt": "a"}"#, "found `prompt`"),
        (br#"{"text": null}"#, "there is no value in `text`"),
        (br#"{"text": 7}"#, "`text` is a number, and must be a string"),
        (br#"{"prompt": [], "completion": "a"}"#, "must both be strings, or both lists"),
        (br#""ab""#, "the record is a string"),
        (b"{\"text\": \"\xe9\"}", "not UTF-8"),
        (br#"{"messages": [{"from": "human"}]}"#, "message 1 needs a `role` and a `content`"),
        (&b"[".repeat(100_000), "recursion limit"),
    ] {
        let good = b"\n{\"text\":\"ab\"}\r\n\n";
        setup.write("bad.jsonl", [good, line].concat());
        let notes = setup.open(&["bad.jsonl"]).summaries().remove(0).notes;
        let case = &notes.skipped.first[0];
        assert!(case.contains("bad.jsonl, line 4: ") && case.contains(says), "{case}");
        setup.write("bad.jsonl", [good, line, b"\nworse"].concat());
        setup.refuses(
            &["bad.jsonl"],
            &["bad.jsonl, line 4: ", says, "2 of 3 records cannot be used"],
        );
    }
    setup.write("bad.json", "\n[{\"text\":\"ab\"},\n{\"body\":\"cd\"},\n{], 7]");
    setup.refuses(&["bad.json"], &["bad.json, line 3: ", "found `body`", "3 of 4"]);
    setup.write("bad.json", "\n[{\"text\":\"ab\"},\n{\"text\"");
    setup.refuses(&["bad.json"], &["bad.json, line 3: the JSON is broken"]);
    setup.wanted.text_field = Some("body".into());
    setup.refuses(&["bad.jsonl"], &["line 2: there is no `body`; found `text`"]);
}

#[test]
fn half_a_surrogate_pair_is_replaced_and_counted() {
    let setup = Setup::new(1, 32);
    setup.write("a.jsonl", r#"{"text": "NaN \ud83e \ud83e\udd80 \\ud83e \udd80"}"#);
    assert_eq!(setup.texts(&["a.jsonl"]), ["NaN \u{fffd} 🦀 \\ud83e \u{fffd}"]);
    let said = setup.open(&["a.jsonl"]).to_string();
    assert!(said.ends_with("(replaced broken characters in 1 record)"), "{said}");
}

#[test]
fn only_answers_count_and_stay_with_their_prompts() {
    let setup = Setup::new(1, 8);
    let pieces = |prompt: &str, completion: &str| {
        setup.write("one.jsonl", json!({ "prompt": prompt, "completion": completion }).to_string());
        setup.texts(&["one.jsonl"])
    };
    assert_eq!(pieces("abcd", "efghi"), ["aBCDefghi"]);
    assert_eq!(pieces("", "abc"), ["abc"]);
    // Too long: the prompt's start gives way, down to half a row.
    assert_eq!(pieces("abcdefghijklmnop", "qr"), ["jKLMNOPqr"]);
    assert_eq!(pieces("abcdefghij", "klmnopq"), ["fGHIJklmn", "nopq"]);
    let said = setup.open(&["one.jsonl"]).to_string();
    assert!(
        said.ends_with("(cut 1 document longer than a row; dropped 5 tokens from long prompts)"),
        "{said}"
    );

    setup.write("none.jsonl", r#"{"prompt": "ask", "completion": ""}"#);
    setup.refuses(&["none.jsonl"], &["nothing to predict", "skipped 1 document with no target"]);
}

#[test]
fn ids_are_taken_with_their_labels() {
    let setup = Setup::new(1, 8);
    let ids = b"abcde";
    for (record, expected) in [
        (json!({ "input_ids": ids }), "abcde"),
        (json!({ "input_ids": ids, "labels": [-100, -100, 99, -100, 101] }), "aBcDe"),
        (json!({ "input_ids": ids, "attention_mask": [0, 1, 1, 1, 0] }), "bcd"),
        (json!({ "input_ids": ids, "completion_mask": [0, 0, 0, 1, 1] }), "aBCde"),
    ] {
        setup.write("ids.jsonl", record.to_string());
        assert_eq!(setup.texts(&["ids.jsonl"]), [expected]);
    }
    for (record, says) in [
        (
            json!({ "input_ids": ids, "labels": [98, 99, 100, 101, -100] }),
            "shifts the labels itself",
        ),
        (json!({ "input_ids": ids, "labels": [1] }), "`labels` has 1 entries, for 5 ids"),
        (
            json!({ "input_ids": [1, (1u64 << 32) + 2] }),
            "token offset 1: token 4294967298 is outside",
        ),
    ] {
        setup.write("ids.jsonl", record.to_string());
        setup.refuses(&["ids.jsonl"], &["line 1", says]);
    }
}

#[test]
fn every_piece_has_the_start_token_once() {
    let mut setup = Setup::new(1, 4);
    let start = json!({ "SpecialToken": { "id": "s", "type_id": 0 } });
    let text = json!({ "Sequence": { "id": "A", "type_id": 0 } });
    let tokenizer = json!({
        "pre_tokenizer": { "type": "WhitespaceSplit" },
        "post_processor": {
            "type": "TemplateProcessing", "single": [start, text], "pair": [text],
            "special_tokens": { "s": { "id": "s", "ids": [115], "tokens": ["s"] } },
        },
        "model": {
            "type": "WordLevel", "unk_token": "?",
            "vocab": ('a'..='z').map(|it| (it.to_string(), it as u32)).collect::<serde_json::Value>(),
        },
    });
    setup.write("words/tokenizer.json", tokenizer.to_string());
    setup.write(
        "words/chat_template.jinja",
        "s {% for m in messages %}{{ m.content }} {% endfor %}",
    );
    setup.reopen_words();
    let chat = json!([{ "role": "user", "content": "a b" }, { "role": "assistant", "content": "c d e f" }]);
    for (record, expected) in [
        (json!({ "text": "a b c d e f g h i" }), &["sabcd", "sDefg", "sGhi"][..]),
        (json!({ "text": "s a b" }), &["sab"]),
        (json!({ "prompt": "s a", "completion": " b" }), &["sAb"]),
        (json!({ "prompt": "a b c d e f", "completion": " g" }), &["sDEFg"]),
        (json!({ "messages": chat }), &["sABcd", "sDef"]),
        (json!({ "input_ids": b"sabcde" }), &["de", "sabcd"]),
    ] {
        setup.write("one.jsonl", record.to_string());
        assert_eq!(setup.texts(&["one.jsonl"]), expected);
    }
    assert_eq!(setup.tokenizer.encode("s a").unwrap(), [115, 97]);
}

#[test]
fn a_fault_in_the_first_line_spoils_no_other() {
    let setup = Setup::new(1, 16);
    for first in ["{\"text\": \"Dear Bob,\nhello\"}", "[2024-05-01] job started\n[INFO] ready"] {
        setup.write("a.jsonl", format!("{first}\n{}", "{\"text\": \"ab\"}\n".repeat(3)));
        let summary = setup.open(&["a.jsonl"]).summaries().remove(0);
        assert_eq!((summary.documents, summary.notes.skipped.count), (3, 2), "{first}");
    }
}

#[test]
fn a_long_example_has_each_target_once_and_with_its_prompt() {
    // Each token is its own place, in runs of every length that are targets or are not.
    for (seq, seed) in (1..9).cartesian_product(0..20u32) {
        let (setup, mut wanted) = (Setup::new(1, seq), vec![false]);
        for run in 0..7 {
            let length = 1 + (seed + 3).pow(2) * (run + 1) % 11;
            wanted.extend((0..length).map(|_| (run + seed) % 2 == 0));
        }
        let ids = (0..wanted.len()).collect_vec();
        setup.write("a.jsonl", json!({ "input_ids": ids, "completion_mask": wanted }).to_string());
        let (pieces, mut targets) = (setup.pieces(&["a.jsonl"]), Vec::new());
        for piece in &pieces {
            let (start, first) = (piece.tokens[0] as usize, piece.counted[0]);
            let prompt = wanted[..start + first].iter().rev().take_while(|it| !**it).count();
            assert!(first >= prompt.min(seq as usize / 2), "{piece:?}");
            targets.extend(piece.counted.iter().map(|at| start + at));
        }
        assert_eq!(targets, wanted.iter().positions(|it| *it).collect_vec());
    }
}
