use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use palmc_data::{Batch, Data, Options, Result, Shape, Source, Tokenizer, Wanted};
use serde::Deserialize;
use tempfile::TempDir;

/// A folder of files, and the options with which they are opened.
pub struct Setup {
    folder: TempDir,
    pub tokenizer: Tokenizer,
    pub shape: Shape,
    pub wanted: Wanted,
}

impl Setup {
    pub fn new(rows: u64, seq: u64) -> Self {
        let (folder, shape) = (tempfile::tempdir().unwrap(), Shape { rows, seq, vocab: 256 });
        Self { folder, tokenizer: Tokenizer::bytes(), shape, wanted: Wanted::default() }
    }

    /// Fills the folder with a script from tests/reference.
    pub fn run(&self, script: &str) {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let output = Command::new(root.join("scripts/torch-python"))
            .args([root.join("tests/reference").join(script), self.path("")])
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let name = |entry: fs::DirEntry| format!("{folder}/{}", entry.file_name().display());
        fs::read_dir(self.path(folder)).unwrap().flatten().map(name).sorted().collect()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn write_texts(&self, name: &str, texts: impl IntoIterator<Item = String>) {
        let mut lines = texts.into_iter().map(|text| serde_json::json!({ "text": text }));
        self.write(name, lines.join("\n"));
    }

    /// A tokenizer of words between spaces, whose EOS is `end`.
    pub fn use_words(&mut self, vocab: serde_json::Value) {
        let tokenizer = serde_json::json!({
            "pre_tokenizer": { "type": "WhitespaceSplit" },
            "model": { "type": "WordLevel", "vocab": vocab, "unk_token": "?" },
        });
        self.write("words/tokenizer.json", tokenizer.to_string());
        self.write("words/tokenizer_config.json", r#"{"eos_token": {"content": "end"}}"#);
        self.reopen_words();
    }

    pub fn reopen_words(&mut self) {
        self.tokenizer = Tokenizer::open(&self.path("words")).unwrap();
    }

    pub fn try_open(&self, names: &[&str], progress: palmc_data::Progress) -> Result<Data> {
        let source =
            |&name: &&str| if name == "random" { name.into() } else { self.path(name).into() };
        let sources: &Vec<Source> = &names.iter().map(source).collect();
        let Self { tokenizer, shape, wanted, .. } = self;
        let (shape, cache) = (*shape, &self.path("cache"));
        let is_passed_over = |folder: &Path| folder.join("run.json").exists();
        Data::open(&Options { sources, tokenizer, shape, wanted, cache, is_passed_over }, progress)
    }

    #[track_caller]
    pub fn open(&self, names: &[&str]) -> Data {
        self.try_open(names, &|_, _| ()).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, names: &[&str], says: &[&str]) {
        assert_says(self.try_open(names, &|_, _| ()), says);
    }

    /// All the pieces of one pass over these sources, sorted.
    #[track_caller]
    pub fn pieces(&self, names: &[&str]) -> Vec<Piece> {
        self.pieces_of(&self.open(names))
    }

    pub fn pieces_of(&self, data: &Data) -> Vec<Piece> {
        data.in_order().flat_map(|batch| self.unpack(&batch.unwrap())).sorted().collect()
    }

    #[track_caller]
    pub fn texts(&self, names: &[&str]) -> Vec<String> {
        self.pieces(names).iter().map(Piece::text).collect()
    }

    /// Also checks what must hold of every batch.
    pub fn unpack(&self, batch: &Batch) -> Vec<Piece> {
        let Batch { tokens, targets, positions, documents, target_mask, .. } = batch;
        let (rows, seq) = (self.shape.rows as usize, self.shape.seq as usize);
        assert!([tokens, targets, positions, documents].iter().all(|all| all.len() == rows * seq));
        let mut pieces = Vec::new();
        for row in (0..rows).map(|row| (row * seq..(row + 1) * seq).collect_vec()) {
            for (number, run) in (1..).zip(row.chunk_by(|&a, &b| documents[a] == documents[b])) {
                let (first, last) = (run[0], run[run.len() - 1]);
                let counted = (first..=last).filter(|&at| target_mask[at] == 1.0);
                let counted = counted.map(|at| at - first + 1).collect_vec();
                if documents[first] == 0 {
                    assert!(counted.is_empty() && last == row[seq - 1]);
                    continue;
                }
                assert_eq!(documents[first], number);
                assert!(positions[first..=last].iter().copied().eq(0..run.len() as i32));
                assert_eq!(targets[first..last], tokens[first + 1..=last]);
                let tokens = [&tokens[first..=last], &[targets[last]]].concat();
                pieces.push(Piece { tokens, counted });
            }
        }
        pieces
    }
}

/// A document's share of a row.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub tokens: Vec<i32>,
    /// Which of the tokens are targets that count.
    pub counted: Vec<usize>,
}

impl Piece {
    /// For bytes. Those after the first that do not count are in upper case.
    pub fn text(&self) -> String {
        let show = |(at, &token): (usize, &i32)| match at == 0 || self.counted.contains(&at) {
            true => token as u8,
            false => (token as u8).to_ascii_uppercase(),
        };
        String::from_utf8_lossy(&self.tokens.iter().enumerate().map(show).collect_vec()).into()
    }
}

#[track_caller]
pub fn assert_says<T>(result: Result<T>, says: &[&str]) {
    let Err(error) = result else { panic!("accepted, and should say {says:?}") };
    let message = error.to_string();
    assert!(says.iter().all(|words| message.contains(words)), "{message:?} lacks {says:?}");
}
