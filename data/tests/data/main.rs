use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use palmc_ir::manifest::Manifest;
use palmc_runtime::data::{Data, Error, test_batch};
use tempfile::TempDir;

use crate::{assert_says, model, refusal};

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

fn open(path: &Path, batch: u64, seq: u64, seed: u32) -> Result<Data, Error> {
    Data::open(&[path.to_owned()], &Manifest { batch, seq, ..model::manifest() }, seed)
}

fn npy(descr: &str, fortran: &str, shape: &str, data: &[u8]) -> TempDir {
    let header = format!("{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}}}");
    let bytes = [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:117}\n").as_bytes(), data].concat();
    folder(&[("ids.npy", &bytes)])
}

fn open_npy(folder: &TempDir) -> Result<Data, Error> {
    open(&folder.path().join("ids.npy"), 3, 4, 0)
}

#[test]
fn documents_are_packed_and_no_target_crosses_a_boundary() {
    // Within a document, each byte is followed by the next in the alphabet.
    let folder = folder(&[("1", b"abcdefg"), ("2", b"k"), ("3", b""), ("4", b"nopqrstu")]);
    let data = open(folder.path(), 2, 8, 1).unwrap();
    for batch in (1..30).map(|step| data.batch(step)) {
        let bytes = batch.tokens.iter().map(|&token| token as u8).collect_vec();
        assert!(bytes.iter().sorted().eq(b"abcdefgknopqrstu"), "an epoch holds each byte once");
        for (at, byte) in bytes.iter().enumerate() {
            let target = (batch.target_mask[at] == 1.0).then_some(batch.targets[at]);
            assert_eq!(target, (!b"gku".contains(byte)).then_some(i32::from(byte + 1)));
            let expected = match at % 8 {
                0 => (1, 0),
                _ if b"akn".contains(byte) => (batch.documents[at - 1] + 1, 0),
                _ => (batch.documents[at - 1], batch.positions[at - 1] + 1),
            };
            assert_eq!((batch.documents[at], batch.positions[at]), expected);
        }
    }
}

#[test]
fn the_order_depends_on_the_seed_and_the_epoch() {
    let folder = folder(&[("text", &(1..=120).collect_vec())]);
    let epoch = |seed, step| open(folder.path(), 30, 4, seed).unwrap().batch(step).tokens;
    assert_eq!(epoch(1, 2), epoch(1, 2));
    assert!([epoch(1, 1), epoch(1, 2), epoch(2, 1)].iter().all_unique());
    let in_sequence = epoch(1, 1).iter().tuple_windows().filter(|&(a, b)| a + 1 == *b).count();
    assert!(in_sequence < 100, "windows are shuffled");
}

#[test]
fn a_folder_gives_only_its_visible_text() {
    let folder = folder(&[
        (".gitignore", b"target/\n"),
        (".hidden", b"x"),
        ("target/built.txt", b"x"),
        ("image.png", b"x\0x"),
        ("deep/windows.txt", b"\xef\xbb\xbfa\r\nb"),
    ]);
    let data = open(folder.path(), 1, 12, 0).unwrap();
    assert_eq!(data.to_string(), "1 file, 3 bytes of text (1 binary file skipped)");
    let text: String = data.batch(1).tokens.iter().map(|&token| char::from(token as u8)).collect();
    assert!("a\nb".repeat(5).contains(&text), "a short corpus repeats: {text:?}");
}

#[test]
fn unusable_text_is_refused() {
    let folder = folder(&[("empty/nothing", b""), ("accent", "\u{feff}a\r\né".as_bytes())]);
    let refused = |name| refusal(open(&folder.path().join(name), 1, 4, 0));
    assert_says(&refused("empty"), &["no text to train on", "empty"]);
    assert_says(&refused("accent"), &["accent, offset 6: token 195", "vocabulary of 128"]);
    assert_says(&refused("absent"), &["cannot read", "absent"]);
    let mixed = ["a.txt", "b.npy"].map(PathBuf::from);
    assert_says(&refusal(Data::open(&mixed, &model::manifest(), 0)), &["b.npy cannot be mixed"]);
}

#[test]
fn rows_of_an_array_are_taken_in_order_and_padded() {
    let by_rows = npy("|u1", "False", "(2, 3)", &[1, 2, 3, 4, 5, 6]);
    let by_columns = [1i64, 4, 2, 5, 3, 6].map(i64::to_be_bytes).concat();
    for folder in [by_rows, npy(">i8", "True", "(2, 3)", &by_columns)] {
        let batch = open_npy(&folder).unwrap().batch(2);
        assert_eq!(batch.tokens, [4, 5, 6, 0, 1, 2, 3, 0, 4, 5, 6, 0]);
        assert_eq!(batch.targets[..4], [5, 6, 0, 0]);
        assert_eq!(batch.target_mask, [1.0, 1.0, 0.0, 0.0].repeat(3));
        assert_eq!(batch.positions, [0, 1, 2, 0].repeat(3));
        assert_eq!(batch.documents, [1, 1, 1, 0].repeat(3));
    }
}

#[test]
fn unusable_arrays_are_refused() {
    for (descr, shape, data, says) in [
        ("<u2", "(1, 2)", &[1, 0, 128, 0][..], "offset 130: token 128"),
        ("|i1", "(1, 2)", &[1, 255], "token -1"),
        ("|u1", "(1, 5)", &[1; 5], "a row has 5 tokens, and the model takes 4"),
        ("|u1", "(4,)", &[1; 4], "its shape is [4]"),
        ("|u1", "(0, 4)", &[], "its shape is [0, 4]"),
        ("<f4", "(1, 2)", &[0; 8], "not integers"),
        ("|u1", "(2, 2)", &[1; 3], "cut short"),
        ("|u1", "(99999999999, 2)", &[1; 3], "cut short"),
    ] {
        assert_says(&refusal(open_npy(&npy(descr, "False", shape, data))), &["ids.npy", says]);
    }
}

#[test]
fn random_tokens_are_seeded_and_all_have_targets() {
    let batch = |seed, step| open(Path::new("random"), 1, 2000, seed).unwrap().batch(step);
    let first = batch(1, 1);
    assert!(first.tokens.iter().copied().unique().sorted().eq(0..128));
    assert_eq!(first.tokens[1..], first.targets[..1999]);
    assert_eq!(first.target_mask, [1.0; 2000]);
    assert_eq!(first, batch(1, 1));
    assert!([first.tokens, batch(1, 2).tokens, batch(2, 1).tokens].iter().all_unique());
}

#[test]
fn a_test_batch_has_several_documents_and_uneven_masks() {
    let batch = test_batch(&Manifest { batch: 4, seq: 32, ..model::manifest() }, 3);
    assert!(batch.documents.chunks(32).all(|row| row[31] > 1));
    assert!(!batch.target_mask.chunks(32).map(|row| row.iter().sum::<f32>()).all_equal());
    assert_eq!([batch.targets[0], batch.targets[127]], [127, 0]);
    let smallest = test_batch(&Manifest { batch: 1, seq: 1, ..model::manifest() }, 3);
    assert_eq!(smallest.target_mask, [1.0]);
}
