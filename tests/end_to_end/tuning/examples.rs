//! Losses for each example, worked out again from the scores of `eval --each`.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Folder;
use crate::common::{assert_close, assert_contains, number};
use crate::long_runs::lines;

fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let values = values.into_iter().collect_vec();
    values.iter().sum::<f32>() / values.len() as f32
}

fn softplus(x: f32) -> f32 {
    x.exp().ln_1p()
}

/// Of several lengths, so that rows hold different numbers of them.
fn pairs() -> Vec<Value> {
    let pair = |at: usize| {
        let (chosen, rejected) = ("yes".repeat(1 + at % 3), "no".repeat(1 + at % 2));
        json!({ "prompt": "why".repeat(1 + at / 3), "chosen": chosen, "rejected": rejected })
    };
    (0..7).map(pair).collect()
}

/// For each pair, the chosen answer's score less the rejected one's.
fn leads(folder: &Folder, run: &str, pointer: &str) -> Vec<f32> {
    let lead = |line: Value| {
        let score = |at: usize| number(line["choices"][at].pointer(pointer).unwrap());
        score(0) - score(1)
    };
    folder.lines(&format!("eval {run} --data few.jsonl --each")).into_iter().map(lead).collect()
}

#[test]
fn dpo_and_a_reward_model_take_the_mean_over_pairs_however_those_are_packed() {
    let folder = Folder::with_base();
    folder.write_records("few.jsonl", pairs());
    let train = "--from base --data few.jsonl --steps 3";
    folder.json(&format!("train dpo.palm {train} -o dpo"));
    folder.json(&format!("train reward.palm {train} -o reward"));
    let [ours, theirs] = ["dpo", "base"].map(|run| leads(&folder, run, "/log_likelihood"));
    let by_dpo = ours.iter().zip_eq(theirs).map(|(ours, theirs)| 0.5 * (ours - theirs)).collect();

    for (run, margins) in [("dpo", by_dpo), ("reward", leads(&folder, "reward", "/outputs/0"))] {
        let loss = mean(margins.iter().map(|margin| softplus(-margin)));
        assert!(loss < 0.69, "{run} has learned nothing");
        for packing in ["batch=1,seq=33", "batch=3,seq=70 --mesh fsdp=2"] {
            let report = folder.json(&format!("eval {run} --data few.jsonl --set {packing}"));
            assert_close(number(&report["loss"]), loss, 1e-4);
            assert_close(number(&report["metrics"]["margin"]), mean(margins.clone()), 1e-4);
        }
    }
}

#[test]
fn a_classifier_reads_its_fields_and_names_one_that_is_missing() {
    let folder = Folder::with_base();
    let rows = [("good", 1, 1.0), ("so so", 2, 0.5), ("bad", 0, 2.0), ("A", 1, 1.0)];
    let cells = rows.iter().map(|(text, label, weight)| format!("{weight};{text};{label}\r\n"));
    folder.write("few.csv", format!("Weight;Text;Label\r\n{}", cells.format("")));
    folder.json("train classifier.palm --from base --data few.csv --steps 20 -o run");

    folder.write("bare.csv", format!("text\n{}", rows.iter().map(|row| row.0).join("\n")));
    let outputs = folder.lines("eval run --data bare.csv --each");
    let losses = outputs.iter().zip_eq(rows).map(|(line, (_, label, weight))| {
        let logits = line["outputs"].as_array().unwrap().iter().map(number).collect_vec();
        weight * (logits.iter().map(|it| it.exp()).sum::<f32>().ln() - logits[label])
    });
    let report = folder.json("eval run --data few.csv");
    assert_close(number(&report["loss"]), mean(losses), 1e-4);
    assert_eq!((&report["metrics"]["accuracy"], &report["tokens"]), (&json!(1.0), &json!(4)));

    folder.assert_fails("eval run --data bare.csv", &["bare.csv", "line 2", "`label`"]);
    folder.write("wide.csv", "text,label,weight\na,3,1");
    folder.assert_fails("eval run --data wide.csv", &["`label` is 3", "3 classes"]);
    folder.assert_fails("generate run --prompt a", &["does not predict the next token"]);
}

#[test]
fn pairs_that_cannot_teach_are_skipped_and_counted() {
    let folder = Folder::new();
    let start = "the same start, which is longer than half of a row, and then ";
    let alike =
        json!({ "prompt": "?", "chosen": format!("{start}a"), "rejected": format!("{start}b") });
    let lacking = json!({ "prompt": "?", "chosen": "a" });
    folder.write_records("few.jsonl", pairs().into_iter().chain([alike, lacking]));
    let source = &folder.json("data dpo.palm --data few.jsonl")["sources"][0];
    assert_eq!((&source["documents"], &source["skipped"]["count"]), (&json!(7), &json!(2)));
    let reasons = source["skipped"]["first"].to_string();
    assert_contains(&reasons, "the same text, once they are cut");
    assert_contains(&reasons, "`rejected`");
}

#[test]
fn a_masked_model_predicts_a_share_of_the_tokens_anew_at_each_step() {
    let folder = Folder::new();
    folder.write("row.txt", "a text of forty-eight bytes, which fills one row.");
    folder.json("train masked.palm --set rate=0 --data row.txt --steps 2 -o run");
    let losses = lines(&folder.path("run"), "metrics.jsonl");
    assert_ne!(losses[0]["loss"], losses[1]["loss"]);
    folder.write("long.txt", "abcdefghij".repeat(200));
    let targets = number(&folder.json("eval run --data long.txt")["tokens"]);
    assert_close(targets, 0.3 * 2000.0, 0.15);
}

#[test]
fn each_record_gets_a_line_and_choices_give_an_accuracy() {
    let folder = Folder::with_base();
    let whole = |text: &str| json!({ "prompt": "Q: ", "completion": text });
    let choose = |answer| json!({ "question": "Q: ", "choices": ["a", "bcd"], "answer": answer });
    let records = [whole("a"), whole(&"b".repeat(99)), whole("bcd"), json!({ "id": 7 })];
    let unasked = json!({ "prompt": "", "choices": ["a", "bcd"] });
    let right = [json!(0.0), json!("A"), json!("bcd"), json!(5)];
    folder
        .write_records("few.jsonl", records.into_iter().chain(right.map(choose)).chain([unasked]));
    let report = folder.json("eval base --data few.jsonl --each --set batch=1 --mesh context=2");
    let lines = report["records"].as_array().unwrap();
    assert_eq!(lines.iter().positions(|it| it["error"].is_string()).collect_vec(), [1, 3, 7, 8]);
    assert_contains(&lines[1]["error"].to_string(), "few.jsonl, line 2: it has 102 tokens");
    for (alone, choice) in
        [&lines[0], &lines[2]].iter().zip(lines[4]["choices"].as_array().unwrap())
    {
        assert_eq!(alone["tokens"], choice["tokens"]);
        assert_close(number(&alone["log_likelihood"]), number(&choice["log_likelihood"]), 1e-5);
    }
    assert_eq!((&lines[2]["tokens"], &lines[4]["best"]), (&json!(3), &json!(0)));
    assert_close(number(&report["accuracy"]), 2.0 / 3.0, 1e-6);
}
