//! The file that says what a checkpoint holds. A checkpoint exists once its index does.

use std::collections::BTreeMap;
use std::path::Component::Normal;
use std::path::Path;

use palmc_ir::manifest::Tensor;
use palmc_weights::Others;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::PIECE_ELEMENTS;
use crate::progress::Progress;
use crate::region::Region;
use crate::versioned::{self, Unreadable};

/// The latest. An index has the lowest that can say all of it.
const FORMAT: u64 = 2;
/// Far beyond any file, and far from an overflow.
const MOST_OFFSET: u64 = 1 << 60;

#[derive(Serialize, Deserialize)]
pub struct Index {
    pub progress: Progress,
    /// A [`Recipe`](crate::recipe::Recipe), which has a format of its own. The earliest have none.
    #[serde(default)]
    pub recipe: Option<Box<RawValue>>,
    pub params: BTreeMap<String, Declared>,
    pub optimizer_state: BTreeMap<String, Declared>,
    /// The parameters in its bases are not among `params`.
    #[serde(default)]
    pub others: Others,
    pub files: Vec<File>,
}

/// An f32 tensor.
#[derive(Serialize, Deserialize)]
pub struct Declared {
    pub dims: Vec<String>,
    pub shape: Vec<u64>,
}

/// A safetensors file.
#[derive(Serialize, Deserialize)]
pub struct File {
    /// From the folder of the index.
    pub name: String,
    pub pieces: Vec<Piece>,
}

/// A region of a tensor, row-major. Each element of a tensor is in one piece.
#[derive(Serialize, Deserialize)]
pub struct Piece {
    pub tensor: String,
    pub region: Region,
    /// Of its first byte in the file.
    pub offset: u64,
    pub crc32c: u32,
}

#[derive(Serialize, Deserialize)]
struct Sealed<'a> {
    format: u64,
    /// Of the text of `checkpoint`.
    crc32c: u32,
    #[serde(borrow)]
    checkpoint: &'a RawValue,
}

pub fn declared<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> BTreeMap<String, Declared> {
    let entry = |Tensor { path, dims, shape, .. }: &Tensor| {
        (path.clone(), Declared { dims: dims.clone(), shape: shape.clone() })
    };
    tensors.into_iter().map(entry).collect()
}

impl Index {
    pub fn to_json(&self) -> serde_json::Result<Vec<u8>> {
        let checkpoint = &serde_json::value::to_raw_value(self)?;
        let crc32c = crc32c::crc32c(checkpoint.get().as_bytes());
        serde_json::to_vec(&Sealed { format: self.others.format(), crc32c, checkpoint })
    }

    pub fn from_json(json: &[u8]) -> Result<Self, Unreadable> {
        let Sealed { crc32c, checkpoint, .. } = versioned::parse(json, FORMAT)?;
        if crc32c != crc32c::crc32c(checkpoint.get().as_bytes()) {
            return Err(Unreadable::Damaged("it does not match its checksum".to_owned()));
        }
        let index: Self = serde_json::from_str(checkpoint.get())?;
        index.check().map(|()| index).map_err(Unreadable::Damaged)
    }

    pub fn tensors(&self) -> impl Iterator<Item = (&String, &Declared)> {
        self.params.iter().chain(&self.optimizer_state)
    }

    /// The checksum shows only that it is as it was written, by whatever wrote it.
    fn check(&self) -> Result<(), String> {
        if !self.progress.is_possible() {
            return Err("no run can have made its progress".to_owned());
        }
        let is_inside = |name| Path::new(name).components().all(|it| matches!(it, Normal(_)));
        if let Some(File { name, .. }) = self.files.iter().find(|it| !is_inside(&it.name)) {
            return Err(format!("`{name}` lies outside its folder"));
        }
        let mut held: BTreeMap<_, _> =
            self.tensors().map(|(path, tensor)| (path, (&tensor.shape, (0, 0)))).collect();
        for Piece { tensor, region, offset, .. } in self.files.iter().flat_map(|it| &it.pieces) {
            let is_bounded = region.elements() <= PIECE_ELEMENTS && *offset <= MOST_OFFSET;
            match held.get_mut(tensor) {
                Some((shape, (elements, moment))) if is_bounded && region.lies_in(shape) => {
                    *elements += region.elements();
                    *moment = region.moment().wrapping_add(*moment);
                }
                _ => return Err(format!("a piece of `{tensor}` lies outside it or its file")),
            }
        }
        let sums = |whole: Region| (whole.elements(), whole.moment());
        match held.iter().find(|(_, (shape, found))| *found != sums(Region::whole(shape))) {
            Some((path, _)) => Err(format!("the pieces of `{path}` do not make it whole")),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_checksum_does_not_excuse_an_impossible_index() {
        let path = "../tests/formats/1/run/checkpoints/step-00000004/index.json";
        let text = std::fs::read_to_string(path).unwrap();
        let text = serde_json::from_str::<Sealed>(&text).unwrap().checkpoint.get();
        let check = |text: &str| serde_json::from_str::<Index>(text).unwrap().check();
        assert_eq!(check(text), Ok(()));
        for (old, new, says) in [
            ("[10,1,10]", "[9,1,10]", "do not make it whole"),
            (r#""offset":5024"#, r#""offset":18446744073709551615"#, "outside it or its file"),
            (r#""name":""#, r#""name":"../"#, "outside its folder"),
            (r#""step":4"#, r#""step":18446744073709551615"#, "its progress"),
            (r#""high":0"#, r#""high":9"#, "its progress"),
        ] {
            let error = check(&text.replacen(old, new, 1)).unwrap_err();
            assert!(error.contains(says), "{new}: {error}");
        }
    }
}
