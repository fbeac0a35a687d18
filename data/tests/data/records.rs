use serde_json::json;

use crate::support::{Setup, assert_says};

#[test]
fn lines_read_the_same_however_they_were_saved() {
    let setup = Setup::new(1, 16);
    for (name, lines) in [
        ("clean.jsonl", "{\"text\":\"ab\"}\n{\"text\":\"cd\"}\n"),
        ("windows.NDJSON", "\u{feff}\r\n{\"text\":\"ab\"}\r\n \t\r\n\r\n {\"text\":\"cd\"}"),
        ("joined.json", "\u{feff}{\"text\":\"ab\"}\n\u{feff}{\"text\":\"cd\",\"messages\":null}"),
        ("array.json", "\u{feff} [\r\n{\"text\":\"ab\"},\r\n{\"text\":\"\"},{\"text\":\"cd\"}]\n"),
    ] {
        setup.write(name, lines);
        assert_eq!(setup.texts(&[name]), ["ab", "cd"], "{name}");
    }
}

#[test]
fn a_bad_record_is_named_with_its_line() {
    let mut setup = Setup::new(1, 16);
    for (line, says) in [
        (&br#"{"text": "ab"#[..], "the JSON is broken at column 12"),
        (br#"{"body": "a", "id": 1}"#, "found `body`, `id`"),
        (br#"{"prompt": "a"}"#, "found `prompt`"),
        (br#"{"text": null}"#, "found no field with a value"),
        (br#"{"text": 7}"#, "`text` is a number, and must be a string"),
        (br#""ab""#, "the record is a string"),
        (b"{\"text\": \"\xe9\"}", "not UTF-8"),
        (br#"{"messages": [{"from": "human"}]}"#, "message 1 needs a `role` and a `content`"),
        (br#"{"messages": [{"role": "user", "content": "a"}]}"#, "chat template"),
        (&b"[".repeat(100_000), "recursion limit"),
    ] {
        setup.write("bad.jsonl", [b"\n{\"text\":\"ab\"}\r\n\n", line, b"\nworse"].concat());
        setup.refuses(&["bad.jsonl"], &["bad.jsonl, line 4: ", says]);
    }
    setup.write("bad.json", "\n[{\"text\":\"ab\"},\n{\"body\":\"cd\"},\n{]");
    setup.refuses(&["bad.json"], &["bad.json, record 2: ", "found `body`"]);
    setup.write("bad.json", "\n[{\"text\":\"ab\"},\n{]");
    setup.refuses(&["bad.json"], &["bad.json, line 3: the JSON is broken"]);
    setup.text_field = Some("body");
    setup.refuses(&["bad.jsonl"], &["line 2: there is no `body`; found `text`"]);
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
    assert!(said.ends_with("(cut 1 example longer than a row)"), "{said}");

    setup.write("none.jsonl", r#"{"prompt": "ask", "completion": ""}"#);
    setup.refuses(&["none.jsonl"], &["nothing to predict", "skipped 1 document with no target"]);
}

#[test]
fn chats_need_a_template_that_works() {
    let mut setup = Setup::new(1, 16);
    setup.use_words(json!({ "end": 0, "user": 1, "assistant": 2, "a": 3, "b": 4 }));
    let [user, answer] = [("user", "a"), ("assistant", "b")]
        .map(|(role, content)| json!({ "role": role, "content": content }));
    let record = json!({ "prompt": [user, answer, user], "completion": [answer] });
    setup.write("chat.jsonl", record.to_string());
    setup.refuses(&["chat.jsonl"], &["line 1", "has none, as is usual for a base model"]);
    assert_says(setup.tokenizer.encode_chat("a"), &["chat_template.jinja"]);

    for (template, says) in [
        ("{% if %}", "chat template is broken"),
        ("{{ raise_exception('Roles must alternate') }}", "Roles must alternate"),
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "fuel"),
    ] {
        setup.write("words/chat_template.jinja", template);
        setup.reopen_words();
        setup.refuses(&["chat.jsonl"], &["line 1", says]);
    }
    let template = "{% for m in messages %}{{ m.role }} {{ m.content }} {% endfor %}";
    setup.write("words/chat_template.jinja", template);
    setup.reopen_words();
    let piece = setup.pieces(&["chat.jsonl"]).remove(0);
    assert_eq!((piece.tokens, piece.counted), (vec![1, 3, 2, 4, 1, 3, 2, 4], vec![7]));
}
