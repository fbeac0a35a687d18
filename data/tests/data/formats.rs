use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::support::Setup;

#[test]
fn each_format_gives_what_its_own_library_wrote() {
    let mut setup = Setup::new(3, 4);
    setup.run("data_formats.py");
    for name in setup.names_in("arrays") {
        let batch = setup.open(&[&name]).batch(5, 2).unwrap();
        assert_eq!(batch.tokens, [4, 5, 127, 0, 1, 2, 3, 0, 4, 5, 127, 0], "{name}");
        assert_eq!(batch.targets[..4], [5, 127, 0, 0]);
        assert_eq!(batch.target_mask, [1.0, 1.0, 0.0, 0.0].repeat(3));
        assert_eq!(batch.positions, [0, 1, 2, 0].repeat(3));
        assert_eq!(batch.documents, [1, 1, 1, 0].repeat(3));
    }
    setup.shape.seq = 1;
    let cut = setup.pieces(&["arrays/u1C.npy", "arrays/u1F.npy"]).into_iter().map(|p| p.tokens);
    assert!(cut.dedup_with_count().eq([[1, 2], [2, 3], [4, 5], [5, 127]].map(|p| (2, p.into()))));

    setup.shape.seq = 16;
    setup.refuses(&["other.parquet"], &["other.parquet", "found `content`, `url`"]);
    setup.wanted.text_field = Some("content".into());
    assert_eq!(setup.texts(&["other.parquet"]), ["abc"]);
    let whole = fs::read(setup.path("other.parquet")).unwrap();
    for at in 0..whole.len() {
        setup.write("damaged.parquet", [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat());
        if let Err(error) = setup.try_open(&["damaged.parquet"], &|_, _| ()) {
            assert!(error.to_string().contains("damaged.parquet"), "{error}");
        }
    }

    setup.wanted.text_field = None;
    let words = (0..200).map(|number| number.to_string());
    let words = words.chain(["text", "é", "asktell", "q", "a", "n", "end"].map(str::to_owned));
    setup.use_words(words.zip(0..).collect());
    let template = "{% for m in messages %}{{ m.name }} {{ m.content }} {% endfor %}";
    setup.write("words/chat_template.jinja", template);
    setup.reopen_words();
    let expected = (0..200).map(|number| vec![200, number, 201, 206]);
    let expected = expected.chain([vec![202, 206], vec![203, 205, 204]]).collect_vec();
    let names = setup.names_in("records");
    assert_eq!(names.len(), 11);
    for name in names {
        let tokens = setup.pieces(&[&name]).into_iter().map(|piece| piece.tokens).collect_vec();
        assert_eq!(tokens, expected, "{name}");
        let whole = fs::read(setup.path(&name)).unwrap();
        setup.write(&name, &whole[..whole.len() - 9]);
        match name.ends_with("plain.jsonl") {
            true => assert_eq!(setup.open(&[&name]).summaries()[0].notes.skipped.count, 1),
            false => setup.refuses(&[&name], &[&name]),
        }
    }

    let words = ["a", "f", r#"{'n':3}"#, r#"{'port':'X'}"#, "end"];
    setup.use_words(words.into_iter().map(str::to_owned).zip(0..).collect());
    let template = "{{ tools[0].about | string | replace(' ', '') }} {% for m in messages %}{{ m.content }} \
        {% set f = m.tool_calls[0].function %}{{ f.name }} {{ f.arguments | string | replace(' ', '') }}{% endfor %}";
    setup.write("words/chat_template.jinja", template);
    setup.reopen_words();
    for name in ["plain.jsonl", "structs.parquet", "strings.parquet", "logical.parquet"] {
        let pieces = setup.pieces(&[&format!("calls/{name}")]).into_iter();
        assert_eq!(
            pieces.map(|it| it.tokens).collect_vec(),
            [[2, 0, 1, 2], [3, 0, 1, 3]],
            "{name}"
        );
    }
}

#[test]
fn a_folder_gives_only_its_visible_text() {
    let setup = Setup::new(1, 16);
    setup.write("all/.gitignore", "target/\n");
    setup.write("all/.hidden", "xx");
    setup.write("all/target/built.txt", "xx");
    setup.write("all/image.png", "x\0x");
    setup.write("all/package.json", "{\n}");
    setup.write("all/deep/windows.txt", "\u{feff}a\r\nb");
    setup.write("all/notes.md", "cd");
    assert_eq!(setup.texts(&["all"]), ["a\nb", "cd"]);
    let said = setup.open(&["all"]).to_string();
    assert_eq!(
        said,
        "2 files, 2 documents, 5 tokens in 1 row (skipped 2 files: image.png, package.json)"
    );
}

#[test]
fn links_are_followed_once_and_runs_are_not_data() {
    let setup = Setup::new(1, 16);
    setup.write("elsewhere/b.txt", "cd");
    setup.write("all/a.txt", "ab");
    setup.write("all/runs/first/run.json", "{}");
    setup.write("all/runs/first/metrics.jsonl", r#"{"step": 1}"#);
    for (target, link) in
        [("elsewhere", "linked"), ("elsewhere", "twice"), ("gone", "dangling"), ("all", "loop")]
    {
        std::os::unix::fs::symlink(setup.path(target), setup.path("all").join(link)).unwrap();
    }
    assert_eq!(setup.texts(&["all"]), ["ab", "cd"]);
    let skipped = setup.open(&["all"]).summaries().remove(0).skipped_files;
    assert_eq!(skipped, ["dangling", "loop", "runs/first", "twice"].map(std::path::PathBuf::from));
}

#[test]
fn a_folder_may_have_a_file_for_each_record() {
    let mut setup = Setup::new(1, 16);
    setup.write("all/README.md", "About");
    for text in ["ab", "cd"] {
        setup.write(
            &format!("all/{text}.json"),
            format!("{:#}", json!({ "id": [1], "body": text })),
        );
    }
    setup.refuses(&["all"], &["ab.json, line 1: ", "found `id`, `body`"]);
    setup.wanted.text_field = Some("body".into());
    setup.write("all/ef.json", format!("{:#}", json!({ "body": null })));
    assert_eq!(setup.texts(&["all"]), ["ab", "cd"]);
}

#[test]
fn utf_16_is_decoded_and_what_is_not_text_is_refused() {
    let setup = Setup::new(1, 16);
    for (name, text) in
        [("a.txt", "é\r\nb"), ("a.jsonl", r#"{"text": "é\nb"}"#), ("a.csv", "text\r\n\"é\r\nb\"")]
    {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let wide = format!("\u{feff}{text}").encode_utf16().flat_map(order).collect_vec();
            setup.write(&format!("all/{name}"), &wide);
            assert_eq!(setup.texts(&[&format!("all/{name}")]), ["é\nb"], "{name}");
            setup.write(name, &wide[2..]);
            setup.refuses(&[name], &[name, "it is not text"]);
        }
        setup.write(name, b"\x1f\x8b\x08\x08abcdef");
        setup.refuses(&[name], &[name, "not text, but compressed"]);
    }
    assert_eq!(setup.texts(&["all"]).len(), 3);
    for name in ["book.xlsx", "book.txt"] {
        setup.write(name, b"PK\x03\x04\x14\x00\x06\x00");
        setup.refuses(&[name], &[name, "it is not text"]);
    }
}

#[test]
fn files_that_describe_shards_are_skipped() {
    let setup = Setup::new(1, 16);
    setup.write("all/README.md", "About");
    setup.write("all/LICENSE.txt", "Terms");
    setup.write("all/dataset_info.json", r#"{"splits": 1}"#);
    setup.write("all/data/0.jsonl", r#"{"text": "ab"}"#);
    setup.write("all/data/1.json", r#"{"text": "cd"}"#);
    setup.write("all/data/2.txt", "ef");
    assert_eq!(setup.texts(&["all"]), ["ab", "cd", "ef"]);
    let said = setup.open(&["all"]).to_string();
    assert!(said.ends_with("3 files: LICENSE.txt, README.md, dataset_info.json)"), "{said}");

    setup.write("all/data/3.json", r#"[{"instruction": "gh"}, {"instruction": "ij"}]"#);
    setup.refuses(&["all"], &["3.json, line 1", "found `instruction`"]);
}

#[test]
fn a_long_text_keeps_every_byte() {
    let setup = Setup::new(1, 1 << 19);
    for (line, saved) in
        [(&b"\n"[..], &b"\r\n"[..]), (b"a\xff\n", b"a\xff\r\n"), (b"\x80", b"\x80")]
    {
        setup.write("long", saved.repeat(100_001));
        let tokens = setup.pieces(&["long"]).remove(0).tokens;
        assert!(tokens.iter().map(|&token| token as u8).eq(line.repeat(100_001)));
    }
}

#[test]
fn unusable_text_is_refused() {
    let mut setup = Setup::new(1, 4);
    setup.shape.vocab = 128;
    setup.write("empty/nothing", "");
    setup.refuses(&["empty"], &["nothing to predict in", "empty"]);
    setup.refuses(&["absent"], &["cannot read", "absent"]);
    setup.write("text.xz", "xx");
    setup.refuses(&["text.xz"], &["text.xz cannot be used", "Parquet"]);
    setup.write("accent", format!("\u{feff}{}é", "a\r\n".repeat(50_000)));
    setup.refuses(&["accent"], &["accent, offset 150000: token 195", "vocabulary of 128"]);

    setup.use_words(json!({ "end": 0, "a": 127, "é": 128 }));
    setup.refuses(&["accent"], &["accent, offset 150000: token 128"]);
    setup.write("accent.jsonl", "\n{\"text\": \"a a é\"}");
    setup.refuses(&["accent.jsonl"], &["accent.jsonl, line 2, token offset 2: token 128"]);
    setup.write("latin", b"a\r\na \xe9");
    setup.refuses(&["latin"], &["latin, offset 5: the text is not UTF-8"]);
}

#[test]
fn records_are_never_taken_for_text_or_passed_over_for_a_readme() {
    let mut setup = Setup::new(1, 32);
    let record = r#"{"text": "ab"}"#;
    setup.write("parts/train.jsonl-00000-of-00002", record);
    for name in ["parts", "parts/train.jsonl-00000-of-00002"] {
        setup.refuses(&[name], &["00002", "it starts with a JSON record"]);
    }
    setup.write("saved/README.md", "About");
    setup.write("saved/data.arrow", "");
    setup.refuses(&["saved"], &["data.arrow", "The formats are"]);
    setup.write("typed/a.json", record);
    for name in ["typed/b.json", "typed/c.json"] {
        setup.write(name, r#"{"text": "cd",}"#);
    }
    setup.refuses(&["typed"], &["b.json, line 1: the JSON is broken", "2 of 3 records"]);
    setup.write("ignoring/.ignore", "a.jsonl");
    setup.write("ignoring/a.jsonl", record);
    assert_eq!(setup.texts(&["ignoring"]), ["ab"]);

    setup.write("a.txt", record);
    assert_eq!(setup.texts(&["a.txt"]), [record]);
    setup.wanted.text_field = Some("text".into());
    setup.refuses(&["a.txt"], &["without `--text-field`"]);
}
