//! `generate --prompts`.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Folder;
use crate::common::assert_contains;

const PROMPTS: [&str; 5] = ["Q", "Q: What is", "A: The", "Q: Which command reads a", "Who"];

fn write_prompts<'a>(folder: &Folder, prompts: impl IntoIterator<Item = &'a str>) {
    folder.write_records("few.jsonl", prompts.into_iter().map(|it| json!({ "prompt": it })));
}

fn texts(samples: &Value) -> Vec<&str> {
    samples["samples"].as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect()
}

#[test]
fn a_text_depends_on_neither_its_neighbours_nor_its_row() {
    let folder = Folder::new();
    folder.json("train base.palm --data answers.jsonl --steps 40 --checkpoints none -o base");
    let generate = "generate base --prompts few.jsonl --tokens 12";
    let sample = format!("{generate} --samples 3 --temperature 0.8 --top-k 20");
    write_prompts(&folder, PROMPTS);
    let (greedy, whole) = (folder.lines(&format!("{generate} --rows 2")), folder.lines(&sample));
    let alone = folder.json(&format!("generate base --prompt {} --tokens 12", PROMPTS[4]));
    assert_eq!(greedy[4]["token_ids"], alone["token_ids"]);
    assert!(whole.iter().flat_map(texts).all_unique());

    let too_long = "x".repeat(40);
    write_prompts(&folder, [PROMPTS[3], &too_long, PROMPTS[0]]);
    let fewer = folder.lines(&format!("{sample} --rows 4 --mesh tensor=2"));
    assert_eq!([&fewer[0], &fewer[2]], [&whole[3], &whole[0]]);
    let says = "few.jsonl, line 2: a prompt of 40 tokens and 12 new ones do not fit in seq = 48";
    assert_contains(fewer[1]["error"].as_str().unwrap(), says);

    // Rows now end at different steps, and are filled again.
    folder.write("few.txt", format!("\u{feff}{}\r\n\r\n", PROMPTS.join("\r\n")));
    let stops = "--stop e --stop ta --rows 3";
    let stopped = folder.lines(&format!("{} {stops}", sample.replace(".jsonl", ".txt")));
    let cut = |text: &str| {
        let end = ["e", "ta"].iter().filter_map(|stop| text.find(stop)).min();
        text[..end.unwrap_or(text.len())].to_owned()
    };
    let expected = whole.iter().flat_map(texts).map(cut).collect_vec();
    assert_eq!(stopped.iter().flat_map(texts).collect_vec(), expected);
    assert!(expected.iter().map(String::len).unique().count() > 2);
}
