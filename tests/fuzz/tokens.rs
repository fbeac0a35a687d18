//! NumPy arrays, and Megatron's indexed datasets.

use std::path::Path;

use palmc_data::{Data, Options, Shape, Tokenizer};

use crate::Case;
use crate::mutate::Mutator;
use crate::search::Search;

const SHAPE: Shape = Shape { rows: 2, seq: 6, vocab: 50 };

#[test]
fn token_files_are_refused_or_give_valid_batches() {
    let originals = vec![
        npy(1, "'|u1', 'fortran_order': False, 'shape': (48,)", 1),
        npy(1, "'<i4', 'fortran_order': False, 'shape': (8, 6)", 4),
        npy(2, "'<u2', 'fortran_order': True, 'shape': (12, 4)", 2),
        npy(3, "'<i8', 'fortran_order': False, 'shape': (48,)", 8),
        megatron(8, 2, &[0, 1, 3, 4]),
        megatron(4, 4, &[0]),
    ];
    let words = "True False None u1 i2 u8 f4 O V0 U9 descr shape -1 1.5 1j 0x10 () [] {}";
    let mutator = Mutator { words, binary: 0.6 };
    Search { name: "tokens", rounds: 1000, originals, mutator }
        .run(|folder| read(folder).map_err(|error| error.to_string()));
}

fn read(folder: &Path) -> palmc_data::Result<()> {
    let (sources, tokenizer) = (&[folder.join("ids").into()], &Tokenizer::bytes());
    let cache = &folder.join("cache");
    let options = Options {
        sources,
        tokenizer,
        shape: SHAPE,
        wanted: &Default::default(),
        cache,
        is_passed_over: |_| false,
    };
    let read_all = |data: &Data| {
        // What opens must not fail in the middle of a run.
        for batch in data.in_order().chain([data.batch(1, 1000)]).map(Result::unwrap) {
            assert_eq!(batch.tokens.len() as u64, SHAPE.rows * SHAPE.seq);
            assert!(batch.tokens.iter().all(|&id| (0..SHAPE.vocab as i32).contains(&id)));
        }
    };
    let data = Data::open(&options, &|_, _| ())?;
    read_all(&data);
    let (training, held_out) = data.hold_out(0.3)?;
    [training, held_out].iter().for_each(read_all);
    Ok(())
}

fn ids(width: usize) -> Vec<u8> {
    (0..48u64).flat_map(|id| id.to_le_bytes().into_iter().take(width)).collect()
}

fn npy(version: u8, header: &str, width: usize) -> Case {
    let header = format!("{:119}\n", format!("{{'descr': {header}}}"));
    let length = &120u32.to_le_bytes()[..if version == 1 { 2 } else { 4 }];
    let file = [b"\x93NUMPY", &[version, 0][..], length, header.as_bytes(), &ids(width)].concat();
    vec![("ids/a.npy".into(), file)]
}

fn megatron(dtype: u8, width: usize, starts: &[u64]) -> Case {
    let numbers = |all: &[u64]| all.iter().flat_map(|it| it.to_le_bytes()).collect();
    let index: [Vec<u8>; 5] = [
        [&b"MMIDIDX\0\0\x01\0\0\0\0\0\0\0"[..], &[dtype]].concat(),
        numbers(&[4, starts.len() as u64]),
        [20i32, 1, 7, 20].map(i32::to_le_bytes).concat(),
        numbers(&[0, 20, 21, 28].map(|first| first * width as u64)),
        numbers(starts),
    ];
    vec![("ids/a.idx".into(), index.concat()), ("ids/a.bin".into(), ids(width))]
}
