//! Chats, from the records to the export.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::common::{self, Scratch, assert_contains, succeeds};
use crate::reference::{copy, edit_json, import, python, read_json};

#[test]
fn each_template_gives_transformers_tokens_and_targets() {
    let mut check = Command::new("scripts/torch-python");
    check.args([
        "tests/reference/chats.py",
        env!("CARGO_BIN_EXE_palmc"),
        "tests/templates",
        "--untag",
    ]);
    let outcome = common::run(&mut check);
    assert!(
        outcome.stdout.ends_with("5 chat templates, 0 differences\n"),
        "{}{}",
        outcome.stdout,
        outcome.stderr
    );
}

/// Only `config.json` names the model's end token, and its template ends a turn with another.
#[test]
fn transformers_stops_an_exported_chat_model_where_palmc_does() {
    let (base, scratch) = (copy("mistral"), Scratch::new());
    let words = ["?", "<s>", "</s>", "<turn>", "user", "assistant", "hi", "hello", "there"];
    let added = |(id, word)| {
        json!({
            "id": id, "content": word, "special": true,
            "single_word": false, "lstrip": false, "rstrip": false, "normalized": false,
        })
    };
    let vocab: serde_json::Value = words.into_iter().map(str::to_owned).zip(0..).collect();
    let tokenizer = json!({
        "version": "1.0",
        "added_tokens": (1..4).zip(&words[1..]).map(added).collect::<Vec<_>>(),
        "pre_tokenizer": { "type": "WhitespaceSplit" },
        "model": { "type": "WordLevel", "vocab": vocab, "unk_token": "?" },
    });
    base.write("tokenizer.json", tokenizer.to_string());
    // This class would not follow the file.
    base.write("tokenizer_config.json", r#"{"tokenizer_class": "GPT2Tokenizer"}"#);
    let template = "{{ bos_token }} {% for m in messages %}{{ m.role }} {{ m.content }} <turn> {% endfor %}\
        {% if add_generation_prompt %}assistant {% endif %}";
    base.write("chat_template.jinja", template);
    let further = "additional_chat_templates/tool_use.jinja";
    fs::create_dir(base.path("additional_chat_templates")).unwrap();
    base.write(further, "for tools");

    let turns =
        json!([{ "from": "human", "value": "hi" }, { "from": "gpt", "value": "hello there" }]);
    let data =
        scratch.write("chats.jsonl", format!("{0}\n{0}\n{{", json!({ "conversations": turns })));
    let (model, run, out) =
        (import(&base.path(""), &scratch, "base"), scratch.path("run"), scratch.path("out"));
    let flags = format!("{model} --data {data} --set batch=1,seq=16,rate=0.01");
    let shown = succeeds(&format!("data {flags} --show 1"));
    assert_contains(&shown, "<s> user hi <turn> assistant⟦ hello there <turn>⟧\n");
    assert_contains(&shown, "tokens      16, of which 6 are targets");
    let trained = common::run(&mut common::command(&format!("train {flags} --steps 20 -o {run}")));
    for words in
        ["(skipped 1 record that cannot be used)", "chats.jsonl, line 3: the JSON is broken"]
    {
        assert_contains(&trained.stderr, words);
    }

    let ours = common::json(&format!("generate {run} --chat --prompt hi"));
    assert_eq!([&ours["token_ids"], &ours["prompt_tokens"]], [&json!([7, 8, 3]), &json!(5)]);
    succeeds(&format!("export {run} -o {out}"));
    assert_eq!(fs::read_to_string(format!("{out}/{further}")).unwrap(), "for tools");
    python(&["chat", &out]);
    assert_eq!(read_json(&format!("{out}/chat.json")), json!([1, 4, 6, 3, 5, 7, 8, 3]));

    edit_json(&format!("{run}/generation_config.json"), |it| {
        it["repetition_penalty"] = json!(50.0)
    });
    let penalised = common::json(&format!("generate {run} --chat --prompt hi --tokens 9"));
    assert_ne!(penalised["token_ids"], ours["token_ids"]);
    succeeds(&format!("export {run} -o {out} --force"));
    python(&["chat", &out]);
    let theirs = read_json(&format!("{out}/chat.json"));
    assert_eq!(penalised["token_ids"], json!(theirs.as_array().unwrap()[5..]));

    edit_json(&format!("{run}/generation_config.json"), |it| it["num_beams"] = json!(4));
    let beamless =
        common::run(&mut common::command(&format!("generate {run} --prompt hi --tokens 1")));
    assert_contains(&beamless.stderr, "Transformers would apply `num_beams`");

    // A run that goes on keeps its tokenizer, unless it is given another, which then replaces all of it.
    let resume = |more| common::json(&format!("train {flags} --steps 20 -o {run} {more}"));
    fs::remove_file(format!("{model}/tokenizer.json")).unwrap();
    assert_eq!(resume(String::new())["data"][0]["tokens"], 16);
    fs::remove_file(base.path(further)).unwrap();
    resume(format!("--tokenizer {}", base.path("")));
    assert!(!fs::exists(format!("{run}/{further}")).unwrap());
}

#[test]
fn a_long_prompt_takes_a_few_times_its_size_in_memory() {
    let scratch = Scratch::new();
    let model = json!({ "type": "WordLevel", "vocab": { "?": 0, "ab": 1 }, "unk_token": "?" });
    let tokenizer = json!({ "pre_tokenizer": { "type": "WhitespaceSplit" }, "model": model });
    let tokenizer = scratch.write("tokenizer.json", tokenizer.to_string());
    let peak_kib = |words: usize| -> u64 {
        let record = json!({ "prompt": "ab ".repeat(words), "completion": "ab" });
        let data = scratch.write("long.jsonl", record.to_string());
        let measure = "import resource as r, subprocess as s, sys; \
            s.run(sys.argv[1:], check=True, stdout=s.DEVNULL); print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)";
        let mut python = Command::new("scripts/python");
        python.args(["-c", measure, "env", &format!("PALMC_CACHE={}", scratch.path("cache"))]);
        python.args([env!("CARGO_BIN_EXE_palmc"), "data", "examples/gpt2.palm"]);
        python.args(["--data", &data, "--tokenizer", &tokenizer]);
        common::run(&mut python).stdout.trim().parse().unwrap()
    };
    let (short, long) = (peak_kib(1), peak_kib(1_700_000));
    assert!(long < short + 20 * 5_100, "{long} KiB, and {short} KiB for a short one");
}
