//! Cuts a document of any length into pieces that give the same tokens as the whole.
//!
//! A cut is sound if the tokens of the text just before it stay the same when more text follows.
//! The next piece is tokenised behind that same text, whose tokens are then dropped, so that a
//! tokenizer which puts a space at the start of a text puts none at a cut.

use std::io::{self, Read};

use crate::Tokenizer;

const PIECE_BYTES: usize = 1 << 16;
/// How much text is looked at on each side of a cut.
const CONTEXT_BYTES: usize = 128;
const TRIES: usize = 32;

pub struct Piece {
    pub bytes: Vec<u8>,
    /// This many bytes at the start belong to the piece before.
    pub context: usize,
    /// Of `bytes` in the whole text.
    pub offset: u64,
    pub is_first: bool,
    pub is_last: bool,
}

pub fn pieces(
    mut text: impl Read,
    tokenizer: &Tokenizer,
) -> impl Iterator<Item = io::Result<Piece>> {
    let mut next =
        Some(Piece { bytes: Vec::new(), context: 0, offset: 0, is_first: true, is_last: false });
    std::iter::from_fn(move || {
        let mut piece = next.take()?;
        match text.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut piece.bytes) {
            Err(cause) => return Some(Err(cause)),
            Ok(count) if count < PIECE_BYTES => piece.is_last = true,
            Ok(_) => {
                let (start, cut) = find_cut(&piece.bytes, tokenizer);
                let (bytes, offset) = (piece.bytes[start..].to_vec(), piece.offset + start as u64);
                next =
                    Some(Piece { bytes, context: cut - start, offset, is_first: false, ..piece });
                piece.bytes.truncate(cut);
            }
        }
        Some(Ok(piece))
    })
}

/// The start of the next piece's context, and the cut.
fn find_cut(bytes: &[u8], tokenizer: &Tokenizer) -> (usize, usize) {
    let is_boundary = |&at: &usize| bytes[at] & 0xc0 != 0x80 && &bytes[at - 1..=at] != b"\r\n";
    let boundary_near = |at: usize| (at - 4..=at).rfind(is_boundary).unwrap_or(at);
    let encode = |bytes| tokenizer.encode_bare(&String::from_utf8_lossy(bytes)).ok();
    let is_sound = |&cut: &usize| {
        let around = &bytes[boundary_near(cut - CONTEXT_BYTES)..cut + CONTEXT_BYTES];
        let before = &around[..around.len() - CONTEXT_BYTES];
        encode(around).zip(encode(before)).is_some_and(|(all, start)| all.starts_with(&start))
    };
    let last = bytes.len() - CONTEXT_BYTES;
    let places = || (last - PIECE_BYTES / 2..last).rev().filter(is_boundary);
    // At the end of a word, text beyond the context is least likely to matter.
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    let word_ends = places().filter(|&at| is_letter(bytes[at - 1]) && !is_letter(bytes[at]));
    match word_ends.take(TRIES).chain(places().take(TRIES)).find(is_sound) {
        Some(cut) => (boundary_near(cut - CONTEXT_BYTES), cut),
        None => (boundary_near(last), boundary_near(last)),
    }
}
