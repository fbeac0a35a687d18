use std::fs;
use std::os::unix::fs::MetadataExt;
use std::sync::Mutex;

use itertools::Itertools;
use serde_json::json;

use crate::support::Setup;

const ENTRIES: &str = "cache/tokens-v2";

#[test]
fn no_change_meets_stale_tokens() {
    let mut setup = Setup::new(1, 8);
    let tokens = |setup: &Setup| setup.pieces(&["a.jsonl"]).remove(0).tokens;
    setup.write("a.jsonl", r#"{"text": "a b", "body": "b b"}"#);
    setup.use_words(json!({ "end": 0, "a": 1, "b": 2 }));
    assert_eq!(tokens(&setup), [1, 2, 0]);
    setup.use_words(json!({ "end": 0, "a": 2, "b": 1 }));
    assert_eq!(tokens(&setup), [2, 1, 0]);
    setup.write("words/tokenizer_config.json", r#"{"eos_token": "a"}"#);
    setup.reopen_words();
    assert_eq!(tokens(&setup), [2, 1, 2]);
    setup.wanted.text_field = Some("body".into());
    assert_eq!(tokens(&setup), [1, 1, 2]);
    setup.write("a.jsonl", r#"{"text": "a b", "body": "b a"}"#);
    assert_eq!(tokens(&setup), [1, 2]);
}

#[test]
fn an_entry_is_reused_unless_it_is_damaged() {
    let mut setup = Setup::new(1, 8);
    setup.write("text", "abc");
    setup.open(&["text"]);
    let entry = setup.names_in(ENTRIES).into_iter().exactly_one().unwrap();
    let written =
        |setup: &Setup| fs::metadata(setup.path(&entry)).map(|m| (m.ino(), m.mtime_nsec()));
    let before = written(&setup).unwrap();
    setup.shape.seq = 5;
    setup.open(&["text"]);
    assert_eq!(written(&setup).unwrap(), before);

    let whole = fs::read(setup.path(&entry)).unwrap();
    for at in 0..whole.len() {
        let flipped = [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
        for damaged in [&flipped[..], &whole[..at]] {
            setup.write(&entry, damaged);
            setup.write(&format!("{entry}.partial"), "left by a killed run".repeat(9));
            assert_eq!(setup.texts(&["text"]), ["abc"]);
            assert_eq!(setup.names_in(ENTRIES), [entry.as_str()]);
        }
    }
}

#[test]
fn runs_at_the_same_time_agree() {
    let setup = Setup::new(64, 64);
    setup.write_texts("all.jsonl", (0..20_000).map(|number| format!("text {number}")));
    let batch = || setup.open(&["all.jsonl"]).batch(1, 1).unwrap();
    std::thread::scope(|scope| {
        let runs = [(); 4].map(|()| scope.spawn(batch));
        assert!(runs.map(|run| run.join().unwrap()).iter().all_equal());
    });
    assert_eq!(setup.names_in(ENTRIES).len(), 1);
}

#[test]
fn a_refused_file_leaves_nothing() {
    let setup = Setup::new(1, 8);
    setup.write("bad.jsonl", "{\"text\": \"ab\"}\n{\n{");
    setup.refuses(&["bad.jsonl"], &["line 2"]);
    assert!(setup.names_in(ENTRIES).is_empty());
}

#[test]
fn many_shards_are_prepared_with_progress_and_none_stays_open() {
    let setup = Setup::new(100, 16);
    let texts = (0..1500).map(|number| format!("{number:04}")).collect_vec();
    texts.iter().for_each(|text| setup.write(&format!("all/{text}"), text));
    let reports = Mutex::new(Vec::new());
    let report = |done, total| reports.lock().unwrap().push((done, total));
    let data = setup.try_open(&["all"], &report).unwrap();
    let reports = reports.into_inner().unwrap();
    assert!(reports.is_sorted() && reports.last() == Some(&(6000, 6000)));
    assert!(setup.pieces_of(&data).iter().map(|piece| piece.text()).eq(texts));
    assert!(fs::read_dir("/proc/self/fd").unwrap().count() < 1000);
}

/// The first version's entries have other targets. Here one would be found even under today's name.
#[test]
fn an_earlier_version_of_the_cache_is_never_read() {
    let setup = Setup::new(1, 8);
    setup.write("text", "abc");
    setup.open(&["text"]);
    let entry = setup.names_in(ENTRIES).remove(0);
    let numbers = [0u64, 1, 0, 2, 1, 0].map(u64::to_le_bytes);
    let old = [b"x\0\0\0y\0\0\0", numbers.as_flattened()].concat();
    let old = [&old[..], &twox_hash::XxHash3_128::oneshot(&old).to_le_bytes()].concat();
    for name in [entry.replace("tokens-v2", "tokens-v1"), entry] {
        setup.write(&name, &old);
    }
    assert_eq!(setup.texts(&["text"]), ["abc"]);
}

#[test]
fn data_outlives_its_files_names_but_not_a_change_to_them() {
    let setup = Setup::new(1, 8);
    setup.write("text", "abc");
    let header = "{'descr': '|u1', 'fortran_order': False, 'shape': (3,), }\n";
    let array =
        [b"\x93NUMPY\x01\0", &[header.len() as u8, 0][..], header.as_bytes(), b"def"].concat();
    setup.write("ids.npy", &array);
    let data = setup.open(&["text", "ids.npy"]);
    fs::remove_dir_all(setup.path("cache")).unwrap();
    fs::remove_file(setup.path("text")).unwrap();
    fs::rename(setup.path("ids.npy"), setup.path("moved.npy")).unwrap();
    assert!(setup.pieces_of(&data).iter().map(|piece| piece.text()).eq(["abc", "def"]));
    setup.write("moved.npy", [&array[..], b"g"].concat());
    crate::support::assert_says(data.batch(0, 1), &["ids.npy", "changed since the run began"]);
}
