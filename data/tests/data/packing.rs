use itertools::Itertools;
use palmc_data::{Shape, Source, test_batch};

use crate::support::{Piece, Setup, assert_says};

/// Documents of many lengths, in which no number occurs twice.
fn numbered(setup: &mut Setup, lengths: impl Iterator<Item = usize>) -> Vec<Vec<i32>> {
    let mut numbers = 0..;
    let documents = lengths.map(|length| numbers.by_ref().take(length).collect_vec()).collect_vec();
    setup.shape.vocab = numbers.start as u64;
    setup.use_words((0..numbers.start).map(|id| (id.to_string(), id)).collect());
    setup.write("words/tokenizer_config.json", "{}");
    setup.reopen_words();
    setup.write_texts("all.jsonl", documents.iter().map(|tokens| tokens.iter().join(" ")));
    documents
}

fn pairs<'a>(documents: impl IntoIterator<Item = &'a Vec<i32>>) -> Vec<(i32, i32)> {
    documents.into_iter().flat_map(|ids| ids.iter().copied().tuple_windows()).sorted().collect()
}

#[test]
fn each_epoch_has_each_target_once_in_a_new_order() {
    let mut setup = Setup::new(1, 32);
    let documents = numbered(&mut setup, (0..300).map(|at| at * at % 47 + at % 50 / 49 * 100));
    let data = setup.open(&["all.jsonl"]);
    let rows = data.batches().unwrap();
    let epoch = |seed, number: u64| {
        let steps = number * rows + 1..=(number + 1) * rows;
        steps.map(|step| setup.unpack(&data.batch(seed, step).unwrap())).collect_vec()
    };
    let epochs = [epoch(1, 0), epoch(1, 1), epoch(2, 0), epoch(1, 1 << 40)];
    for rows in &epochs {
        let pieces = rows.iter().flatten().cloned().sorted().collect_vec();
        assert_eq!(pieces, setup.pieces_of(&data));
        assert_eq!(pairs(pieces.iter().map(|piece| &piece.tokens)), pairs(&documents));
        assert!(pieces.iter().all(|piece| piece.counted.len() == piece.tokens.len() - 1));
        for whole in documents.iter().filter(|tokens| (2..=33).contains(&tokens.len())) {
            assert!(pieces.iter().any(|piece| &piece.tokens == whole), "what fits is not cut");
        }
    }
    for (a, b) in epochs.iter().tuple_combinations() {
        assert!(a.iter().zip(b).filter(|(a, b)| a == b).count() < 5);
        assert!(a.iter().sorted().ne(b.iter().sorted()), "documents get other neighbours");
    }
    assert!(pairs(&documents).len() as f64 > 0.97 * 32.0 * rows as f64, "little is padding");
}

#[test]
fn a_batch_depends_on_the_seed_and_the_step_alone() {
    let batch = |steps: &[u64]| {
        let setup = Setup::new(2, 4);
        setup.write("text", "abcdefghijklmnopqrstuvwxyz");
        let data = setup.open(&["text"]);
        let batch = steps.iter().map(|&step| data.batch(7, step).unwrap()).collect_vec().pop();
        setup.unpack(&batch.unwrap()).iter().map(Piece::text).collect_vec()
    };
    assert_eq!(batch(&[1, 9, 2, 3]), batch(&[3]));
    // A run that is resumed by a later version must go on with the same batches.
    assert_eq!(batch(&[3]), ["efghi", "qrstu"]);
}

#[test]
fn a_corpus_smaller_than_a_batch_repeats() {
    let setup = Setup::new(3, 8);
    setup.write("tiny", "ab");
    assert_eq!(setup.unpack(&setup.open(&["tiny"]).batch(0, 5).unwrap()).len(), 3);
    assert_eq!(setup.texts(&["tiny"]), ["ab"]);
}

#[test]
fn weights_are_shares_of_the_rows() {
    let setup = Setup::new(100, 2);
    for (name, size) in [("a", 3), ("b", 900), ("c", 11), ("d", 31)] {
        setup.write(name, name.repeat(size));
    }
    let data = setup.open(&["a:2.5", "c", "b:1.5", "d"]);
    for step in [1, 2, 1_000_000] {
        let pieces = setup.unpack(&data.batch(3, step).unwrap());
        let rows = pieces.iter().counts_by(|piece| piece.tokens[0] as u8);
        assert_eq!(b"abcd".map(|name| rows[&name]), [50, 30, 5, 15]);
    }
    assert!(data.to_string().starts_with("50.0% "), "{data}");
    assert_eq!(setup.pieces_of(&data), setup.pieces(&["a", "b", "c", "d"]));
    for weight in ["0", "-1", "nan", "inf"] {
        setup.refuses(&[&format!("a:{weight}"), "b"], &["the weight of", "above 0"]);
    }
    setup.write("a:2", "colon");
    assert_eq!(Source::from(setup.path("a:2")).weight, None);
    assert_eq!(Source::from(setup.path("a:2:3")).path, setup.path("a:2"));
}

#[test]
fn held_out_documents_are_whole_and_apart() {
    let mut setup = Setup::new(4, 8);
    let documents = numbered(&mut setup, (0..50).map(|at| 2 + at % 20));
    for (share, count) in [(0.2, 10), (1e-9, 1), (0.9999, 49)] {
        let (training, held_out) = setup.open(&["all.jsonl"]).hold_out(share).unwrap();
        let [training, held_out] = [training, held_out]
            .map(|data| pairs(setup.pieces_of(&data).iter().map(|piece| &piece.tokens)));
        let (held, kept): (Vec<_>, Vec<_>) =
            documents.iter().partition(|ids| held_out.contains(&(ids[0], ids[1])));
        assert_eq!((held.len(), held_out, training), (count, pairs(held), pairs(kept)));
    }
    assert_says(setup.open(&["all.jsonl"]).hold_out(1.0), &["above 0 and below 1"]);
}

#[test]
fn of_a_single_document_the_end_is_held_out() {
    let setup = Setup::new(1, 16);
    setup.write("text", "abcdefghijk");
    let (training, held_out) = setup.open(&["text"]).hold_out(0.3).unwrap();
    let texts = [training, held_out].map(|data| setup.pieces_of(&data)[0].text());
    assert_eq!(texts, ["abcdefgh", "hijk"]);
    setup.write("one.jsonl", r#"{"prompt": "ask", "completion": "tell"}"#);
    assert_says(setup.open(&["one.jsonl"]).hold_out(0.5), &["one.jsonl has only one example"]);
}

#[test]
fn random_tokens_are_seeded_and_all_have_targets() {
    let setup = Setup::new(1, 4000);
    let (data, held_out) = setup.open(&["random"]).hold_out(0.1).unwrap();
    let batch = |seed, step| data.batch(seed, step).unwrap();
    let first = batch(0, 1);
    assert!(first.tokens.iter().copied().unique().sorted().eq(0..256));
    assert_eq!(setup.unpack(&first)[0].counted.len(), 4000);
    assert_eq!(first, batch(0, 1));
    let others = held_out.in_order().take(2).map(Result::unwrap);
    assert!(others.chain([first, batch(0, 2), batch(2, 1)]).map(|b| b.tokens).all_unique());
    assert!(held_out.is_endless());
    setup.refuses(&["text", "random"], &["`random` cannot be mixed"]);
}

#[test]
fn a_test_batch_has_several_documents_and_uneven_masks() {
    let batch = test_batch(Shape { rows: 4, seq: 32, vocab: 128 }, 3);
    assert!(batch.documents.chunks(32).all(|row| row[31] > 1));
    assert!(!batch.target_mask.chunks(32).map(|row| row.iter().sum::<f32>()).all_equal());
    assert_eq!([batch.targets[0], batch.targets[127]], [127, 0]);
    assert_eq!(test_batch(Shape { rows: 1, seq: 1, vocab: 128 }, 3).target_mask, [1.0]);
}
