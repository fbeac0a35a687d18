//! Records that stay whole: pairs, and records with fields.

use itertools::Itertools;
use palmc_data::Field;
use serde_json::{Value, json};

use crate::support::Setup;

/// Each document's bytes, with those in upper case that are targets.
fn documents(setup: &Setup, record: &Value) -> Vec<String> {
    setup.write("one.jsonl", record.to_string());
    let batch = setup.open(&["one.jsonl"]).in_order().next().unwrap().unwrap();
    let show = |at: usize| match at > 0 && batch.target_mask[at - 1] > 0.0 {
        true => char::from(batch.tokens[at] as u8).to_ascii_uppercase(),
        false => char::from(batch.tokens[at] as u8),
    };
    let places = (0..batch.tokens.len()).filter(|&at| batch.documents[at] > 0).collect_vec();
    let runs = places.chunk_by(|&a, &b| batch.documents[a] == batch.documents[b]);
    runs.map(|run| run.iter().copied().map(show).collect()).collect()
}

fn for_pairs(seq: u64) -> Setup {
    let mut setup = Setup::new(1, seq);
    setup.wanted.answers = vec!["chosen".to_owned(), "rejected".to_owned()];
    setup
}

fn pair(mut others: Value) -> Value {
    (others["chosen"], others["rejected"]) = (json!("yes"), json!("no"));
    others
}

#[test]
fn a_pair_finds_its_prompt_under_any_usual_name_and_never_goes_without() {
    let mut setup = for_pairs(32);
    for (record, prompt) in [
        (pair(json!({ "prompt": "why?", "question": "other" })), "why?"),
        (pair(json!({ "prompt": null, "question": "why?", "system": "so" })), "so\n\nwhy?\n\n"),
        (pair(json!({ "instruction": "why?", "input": "it" })), "why?\n\nit\n\n"),
        (pair(json!({ "input": "why?" })), "why?\n\n"),
        (json!({ "prompt": "why?", "chosen": "why?yes", "rejected": "why?no" }), "why?"),
        (json!({ "chosen": "why?yes", "rejected": "why?no" }), "why?"),
    ] {
        assert_eq!(documents(&setup, &record), [format!("{prompt}YES"), format!("{prompt}NO")]);
    }
    setup.write("other.csv", "query,chosen,rejected\nwhy?,yes,no");
    setup.refuses(&["other.csv"], &["line 2", "there is no `prompt`", "`--text-field`"]);
    setup.wanted.text_field = Some("query".to_owned());
    assert_eq!(documents(&setup, &pair(json!({ "query": "why?" }))), ["why?YES", "why?NO"]);
}

#[test]
fn a_long_pair_loses_the_start_of_its_prompt_and_then_the_ends_of_its_answers() {
    let record = pair(json!({ "prompt": "abcdef" }));
    assert_eq!(documents(&for_pairs(17), &record), ["abcdefYES", "abcdefNO"]);
    assert_eq!(documents(&for_pairs(14), &record), ["cdefYES", "cdefNO"]);
    assert_eq!(documents(&for_pairs(8), &record), ["efYE", "efNO"]);
}

#[test]
fn a_field_has_one_number_for_the_record_or_one_for_each_token() {
    let mut setup = Setup::new(1, 4);
    let label =
        Field { name: "label".to_owned(), is_real: false, below: Some(3), is_unread: false };
    setup.wanted.fields = vec![label];
    for (label, expected) in [
        (json!(2.0), Ok([2, 2, 2, 2])),
        (json!("True"), Ok([1, 1, 1, 1])),
        (json!([-100, 0, 2]), Ok([-100, 0, 2, 2])),
        (json!([0, 1]), Err("has 2 entries, for 3 tokens")),
        (json!(0.5), Err("must be a whole number")),
        (json!("positive"), Err("is \"positive\", and must be a number")),
        (Value::Null, Err("there is no `label`, which the model takes")),
    ] {
        setup.write("one.jsonl", json!({ "text": "abc", "label": label }).to_string());
        match expected {
            Ok(numbers) => {
                let batch = setup.open(&["one.jsonl"]).in_order().next().unwrap().unwrap();
                assert_eq!(batch.fields, [numbers.map(i32::cast_unsigned)]);
            }
            Err(says) => setup.refuses(&["one.jsonl"], &[says]),
        }
    }
}
