//! Global and shared memory, which check every access.

use std::ops::Range;

use crate::Fault;

const BUFFER_BITS: u32 = 40;

pub fn start_of_buffer(number: u64) -> u64 {
    (number + 1) << BUFFER_BITS
}

pub struct Global<'a> {
    inputs: &'a [&'a [u8]],
    /// Each result, and which of its bytes are written.
    outputs: Vec<(&'a mut [u8], Vec<bool>)>,
}

impl<'a> Global<'a> {
    pub fn new(inputs: &'a [&'a [u8]], outputs: &'a mut [&mut [u8]]) -> Self {
        let outputs = outputs.iter_mut().map(|bytes| (vec![false; bytes.len()], &mut **bytes));
        Self { inputs, outputs: outputs.map(|(written, bytes)| (bytes, written)).collect() }
    }

    pub fn read(&self, address: u64, bytes: usize) -> Result<&[u8], Fault> {
        let (buffer, offset) = locate(address);
        let input = self.inputs.get(buffer).ok_or("it reads outside the operands")?;
        Ok(&input[range(offset, bytes, input.len())?])
    }

    pub fn write(&mut self, address: u64, bytes: &[u8]) -> Result<(), Fault> {
        let (buffer, offset) = locate(address);
        let output = self.outputs.get_mut(buffer.wrapping_sub(self.inputs.len()));
        let (output, written) = output.ok_or("it writes outside the results")?;
        let range = range(offset, bytes.len(), output.len())?;
        if written[range.clone()].contains(&true) {
            return Err("it writes a result a second time".into());
        }
        written[range.clone()].fill(true);
        output[range].copy_from_slice(bytes);
        Ok(())
    }

    pub fn check_written(&self) -> Result<(), Fault> {
        match self.outputs.iter().position(|(_, written)| written.contains(&false)) {
            Some(number) => Err(format!("a part of result {number} is never written")),
            None => Ok(()),
        }
    }
}

fn locate(address: u64) -> (usize, u64) {
    (((address >> BUFFER_BITS) as usize).wrapping_sub(1), address % (1 << BUFFER_BITS))
}

fn range(offset: u64, bytes: usize, size: usize) -> Result<Range<usize>, Fault> {
    let offset = offset as usize;
    match () {
        () if offset + bytes > size => Err(format!("byte {offset} is beyond a buffer of {size}")),
        () if !offset.is_multiple_of(bytes) => {
            Err(format!("{bytes} bytes at {offset} are misaligned"))
        }
        () => Ok(offset..offset + bytes),
    }
}

/// A thread, and how many barriers it had passed. Only a barrier orders two threads' accesses.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub thread: u32,
    pub barriers: u32,
}

/// Stands for several threads.
pub const MANY: u32 = u32::MAX;

/// What has happened to two bytes.
#[derive(Clone, Copy, Default)]
struct History {
    write: Option<Moment>,
    read: Option<Moment>,
    is_being_copied: bool,
    /// Whether the thread that wrote them has passed a fence since.
    is_published: bool,
    /// The unfinished products that read them.
    loans: u16,
}

pub struct Shared {
    bytes: Vec<u8>,
    histories: Vec<History>,
    /// The barriers before the latest fence, which showed `wgmma` all that was written before them.
    fenced: u32,
}

impl Moment {
    fn races_with(self, earlier: Option<Self>) -> bool {
        earlier.is_some_and(|it| {
            it.barriers == self.barriers && (it.thread != self.thread || it.thread == MANY)
        })
    }
}

impl Shared {
    pub fn new(size: usize) -> Self {
        Self {
            bytes: vec![0; size],
            histories: vec![History::default(); size.div_ceil(2)],
            fenced: 0,
        }
    }

    pub fn read(&mut self, now: Moment, address: u64, bytes: usize) -> Result<&[u8], Fault> {
        let (range, histories) = self.locate(address, bytes)?;
        for history in histories {
            if history.is_being_copied || now.races_with(history.write) {
                return Err("a race: it reads what another thread or a copy is writing".into());
            }
            history.write.ok_or("it reads shared memory that was never written")?;
            let thread = if now.races_with(history.read) { MANY } else { now.thread };
            history.read = Some(Moment { thread, ..now });
        }
        Ok(&self.bytes[range])
    }

    /// A copy's bytes may not be used until [`Self::finish_copy`].
    pub fn write(
        &mut self,
        now: Moment,
        address: u64,
        bytes: &[u8],
        is_copy: bool,
    ) -> Result<(), Fault> {
        let range = self.locate(address, bytes.len())?.0;
        // Several threads may store the same thing.
        let is_repeated = self.bytes[range.clone()] == *bytes && !is_copy;
        for history in self.locate(address, bytes.len())?.1 {
            let overwrites = now.races_with(history.write) && !is_repeated;
            let is_busy = history.is_being_copied || history.loans > 0;
            if is_busy || overwrites || now.races_with(history.read) {
                return Err("a race: it writes what another thread or a copy is using".into());
            }
            *history = History { write: Some(now), is_being_copied: is_copy, ..History::default() };
        }
        self.bytes[range].copy_from_slice(bytes);
        Ok(())
    }

    pub fn finish_copy(&mut self, now: Moment, address: u64, bytes: usize) -> Result<(), Fault> {
        self.locate(address, bytes)?.1.fill(History { write: Some(now), ..History::default() });
        Ok(())
    }

    /// `writes` are the thread's own finished ones.
    pub fn publish(&mut self, now: Moment, writes: Vec<(u64, usize)>) -> Result<(), Fault> {
        self.fenced = now.barriers;
        for (address, bytes) in writes {
            self.locate(address, bytes)?.1.iter_mut().for_each(|it| it.is_published = true);
        }
        Ok(())
    }

    /// A read by `wgmma`, which goes on until [`Self::take_back`].
    pub fn lend(&mut self, now: Moment, address: u64, bytes: usize) -> Result<&[u8], Fault> {
        let fenced = self.fenced;
        for history in self.locate(address, bytes)?.1 {
            if !history.is_published && history.write.is_some_and(|it| it.barriers >= fenced) {
                return Err("a race: no fence follows the write of what it reads".into());
            }
            history.loans += 1;
        }
        self.read(now, address, bytes)
    }

    pub fn take_back(&mut self, now: Moment, address: u64, bytes: usize) -> Result<(), Fault> {
        for history in self.locate(address, bytes)?.1 {
            history.loans -= 1;
            history.read = Some(Moment { thread: MANY, ..now });
        }
        Ok(())
    }

    /// An address in shared memory has 32 bits.
    fn locate(
        &mut self,
        address: u64,
        bytes: usize,
    ) -> Result<(Range<usize>, &mut [History]), Fault> {
        let range = range(u64::from(address as u32), bytes, self.bytes.len())?;
        Ok((range.clone(), &mut self.histories[range.start / 2..range.end.div_ceil(2)]))
    }
}
