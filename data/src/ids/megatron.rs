//! Megatron's indexed dataset: ids in a `.bin`, and in an `.idx` where each document lies.
//!
//! After its header, an index lists each sequence's length (`i32`), then each one's offset in
//! bytes (`i64`), then the sequence with which each document starts (`i64`).

use std::fs::{self, File};
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::Path;

use super::{Ids, Integer};
use crate::cache::{Writer, from_bytes};
use crate::read::Meter;
use crate::{Error, Result};

/// With the format's version, which is 1.
const MAGIC: &[u8] = b"MMIDIDX\0\0\x01\0\0\0\0\0\0\0";
const HEADER_BYTES: u64 = MAGIC.len() as u64 + 1 + 8 + 8;

pub struct Dataset<'a> {
    pub ids: Ids,
    index: &'a Path,
    sequences: u64,
    starts: u64,
}

impl<'a> Dataset<'a> {
    pub fn open(bin: &Path, index: &'a Path) -> Result<Self> {
        let bad = |reason: &str| Error::bad_file(index, reason);
        let file = File::open(index).map_err(Error::read(index))?;
        let size = file.metadata().map_err(Error::read(index))?.len();
        let mut header = Vec::new();
        file.take(HEADER_BYTES).read_to_end(&mut header).map_err(Error::read(index))?;
        let Some([dtype, counts @ ..]) =
            header.strip_prefix(MAGIC).filter(|_| size >= HEADER_BYTES)
        else {
            return Err(bad(
                "it does not start as an index of Megatron's does (MMIDIDX, version 1)",
            ));
        };
        let (width, is_signed) = match dtype {
            1 => (1, false),
            2 => (1, true),
            3 => (2, true),
            4 => (4, true),
            5 => (8, true),
            8 => (2, false),
            _ => return Err(bad(&format!("its ids have the type {dtype}, which is no integer"))),
        };
        let [sequences, starts] = from_bytes(counts);
        if u128::from(sequences) * 12 + u128::from(starts) * 8 > (size - HEADER_BYTES).into() {
            return Err(bad("the file is cut short"));
        }
        let ids = Ids::plain(bin, Integer::little_endian(width, is_signed));
        Ok(Self { ids, index, sequences, starts })
    }

    pub fn index(&self, vocab: u64, meter: Meter, writer: &mut Writer) -> Result<()> {
        let (bin, width) = (&self.ids.path, self.ids.integer.width);
        let count = fs::metadata(bin).map_err(Error::read(bin))?.len() / width;
        let lengths = self.list::<4>(0)?;
        let offsets = self.list::<8>(self.sequences * 4)?;
        let mut starts = self.list::<8>(self.sequences * 12)?.take(self.starts as usize);
        let mut next_start = starts.next().transpose()?;
        let (mut lowest, mut highest) = (count, 0);
        let mut document = None::<Range<u64>>;
        for (sequence, (length, offset)) in (0..self.sequences).zip(lengths.zip(offsets)) {
            let (length, offset) = (length?, offset?);
            let span = offset / width..(offset / width).saturating_add(length);
            if offset % width != 0 || span.end > count {
                let bin = bin.display();
                let reason =
                    format!("sequence {sequence} is not within {bin}, which may be cut short");
                return Err(Error::bad_file(self.index, reason));
            }
            (lowest, highest) = (lowest.min(span.start), highest.max(span.end));
            // Some writers list no documents, and mean each sequence to be one.
            let mut is_start = self.starts < 2;
            while next_start.is_some_and(|start| start <= sequence) {
                (is_start, next_start) = (true, starts.next().transpose()?);
            }
            match &mut document {
                Some(document) if !is_start && document.end == span.start => {
                    document.end = span.end
                }
                _ => add(writer, document.replace(span))?,
            }
        }
        add(writer, document)?;
        writer.contents.ids = self.ids.scan(lowest..highest, vocab, meter)?;
        Ok(())
    }

    /// The numbers of `N` bytes that start this far after the header.
    fn list<const N: usize>(&self, offset: u64) -> Result<impl Iterator<Item = Result<u64>>> {
        let failed = Error::read(self.index);
        let mut file = BufReader::new(File::open(self.index).map_err(failed)?);
        file.seek(SeekFrom::Start(HEADER_BYTES + offset)).map_err(failed)?;
        Ok(std::iter::repeat_with(move || {
            let mut bytes = [0; 8];
            file.read_exact(&mut bytes[..N]).map_err(failed)?;
            Ok(u64::from_le_bytes(bytes))
        }))
    }
}

fn add(writer: &mut Writer, document: Option<Range<u64>>) -> Result<()> {
    document.map_or(Ok(()), |ids| writer.add_document(ids.start, ids.end - ids.start))
}
