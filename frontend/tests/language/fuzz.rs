//! Mutates working programs. Each result must be refused with an error, or give valid IR.

use itertools::Itertools;

use crate::docs;
use crate::support::{palm_files, try_compile};

const ROUNDS: u64 = 500;

const WORDS: &str = "0 1 2 0.5 inf none true x step position batch seq embed vocab layer dims \
    index range uniform size sum max where outer broadcast rename split merge cut join i32 f32 dot";
const SYMBOLS: &str = "+ - * / // % ** @ < == , : = ( ) [ ] { } ; \" é . []";

/// Splits text into words and single characters.
fn pieces(text: &str) -> Vec<String> {
    let code = text.lines().map(|line| line.split('#').next().unwrap_or_default()).join("\n");
    let characters = code.chars().collect_vec();
    let runs = characters.chunk_by(|a, b| is_word(*a) && is_word(*b));
    runs.map(|run| run.iter().collect()).collect()
}

fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn mutate(pieces: &mut [String], rng: &mut fastrand::Rng) {
    let words = pieces.iter().positions(|piece| piece.starts_with(is_word)).collect_vec();
    let [word, other] = [(); 2].map(|()| *rng.choice(&words).unwrap());
    let anywhere = rng.usize(..pieces.len());
    let mut pick = |list: &'static str| rng.choice(list.split(' ').collect_vec()).unwrap();
    let (new_word, symbol) = (pick(WORDS), pick(SYMBOLS));
    match rng.u8(..8) {
        0 => pieces[anywhere].clear(),
        1 => pieces[anywhere] = symbol.to_owned(),
        2 => pieces[word] = format!("{} {symbol} {new_word}", pieces[word]),
        3 => pieces[word] = format!("{new_word}({})", pieces[word]),
        4 | 5 => pieces[word] = new_word.to_owned(),
        _ => pieces[word] = pieces[other].clone(),
    }
}

#[test]
fn mutants_are_refused_or_valid() {
    let examples = palm_files("../examples").into_iter().map(|(_, text)| text);
    let originals = examples.chain(docs::programs().map(str::to_owned));
    let originals = originals.filter(|text| try_compile(text).is_ok()).map(|t| pieces(&t));
    let originals = originals.collect_vec();
    let accepted = (0..ROUNDS).filter(|&seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut mutant = rng.choice(&originals).unwrap().clone();
        (0..rng.u8(1..3)).for_each(|_| mutate(&mut mutant, &mut rng));
        let text = mutant.concat();
        let outcome = std::panic::catch_unwind(|| try_compile(&text).is_ok());
        outcome.unwrap_or_else(|_| panic!("seed {seed} gave:\n{text}"))
    });
    assert!(accepted.count() as u64 > ROUNDS / 100, "too few mutants reach the verifier");
}
