//! Runs one block. Each thread runs alone until it must wait for its warp or for the block.

use std::collections::VecDeque;

use crate::memory::{Global, Moment, Shared};
use crate::parse::{Instruction, Kernel, Op, SPECIAL};
use crate::{Counts, Fault, Launch, warp, warpgroup};

pub struct Thread {
    pub registers: Vec<u64>,
    next: usize,
    copies: Groups,
    /// Its finished writes to shared memory, until a fence.
    unpublished: Vec<(u64, usize)>,
    /// The first thread of a warp has those of all.
    products: Groups,
}

/// The addresses and sizes that unfinished work uses, by group. The last group is not committed.
struct Groups(VecDeque<Vec<(u64, usize)>>);

impl Groups {
    fn new() -> Self {
        Self(VecDeque::from([Vec::new()]))
    }

    fn open(&mut self) -> &mut Vec<(u64, usize)> {
        self.0.back_mut().expect("one group is open")
    }

    fn commit(&mut self) {
        self.0.push_back(Vec::new());
    }

    fn all_but(&mut self, latest: u64) -> impl Iterator<Item = (u64, usize)> {
        self.0.drain(..(self.0.len() - 1).saturating_sub(latest as usize)).flatten()
    }
}

impl Thread {
    pub fn address(&self, operand: &[usize]) -> u64 {
        self.registers[operand[0]].wrapping_add(self.registers[operand[1]])
    }
}

pub struct Block<'a, 'g> {
    kernel: &'a Kernel,
    threads: usize,
    number: u64,
    global: &'a mut Global<'g>,
    shared: Shared,
    counts: &'a mut Counts,
    barriers: u32,
}

impl<'a, 'g> Block<'a, 'g> {
    pub fn new(
        kernel: &'a Kernel,
        launch: &Launch,
        number: u64,
        global: &'a mut Global<'g>,
        counts: &'a mut Counts,
    ) -> Self {
        let (threads, shared) = (launch.threads, Shared::new(launch.shared_bytes));
        Self { kernel, threads, number, global, shared, counts, barriers: 0 }
    }

    pub fn run(mut self) -> Result<(), Fault> {
        let start = |number| {
            let mut registers = self.kernel.registers.clone();
            registers[..SPECIAL.len()].copy_from_slice(&[number as u64, self.number]);
            let (copies, products) = (Groups::new(), Groups::new());
            Thread { registers, next: 0, copies, unpublished: Vec::new(), products }
        };
        let mut threads: Vec<Thread> = (0..self.threads).map(start).collect();
        loop {
            for (first, warp) in (0..).step_by(warp::LANES).zip(threads.chunks_mut(warp::LANES)) {
                self.run_warp(first, warp)?;
            }
            if let Op::Return = self.meeting(&threads)?.op {
                let is_copying = threads
                    .iter()
                    .flat_map(|thread| &thread.copies.0)
                    .any(|group| !group.is_empty());
                return if is_copying { Err("it ends while it is copying".into()) } else { Ok(()) };
            }
            self.barriers += 1;
            threads.iter_mut().for_each(|thread| thread.next += 1);
        }
    }

    /// Up to a barrier, or the end.
    fn run_warp(&mut self, first: u32, warp: &mut [Thread]) -> Result<(), Fault> {
        loop {
            for (number, thread) in (first..).zip(&mut *warp) {
                let now = Moment { thread: number, barriers: self.barriers };
                while self.step(now, thread).map_err(|fault| self.at(thread, &fault))? {}
            }
            let instruction = self.meeting(warp)?;
            if matches!(instruction.op, Op::Barrier | Op::Return) {
                return Ok(());
            }
            let (shared, barriers) = (&mut self.shared, self.barriers);
            let outcome = if let Op::StartProduct = instruction.op {
                let placed = (first as usize / warp::LANES % 4, &mut *warp);
                warpgroup::multiply(&instruction.operands, placed, shared, barriers, self.counts)
                    .map(|runs| warp[0].products.open().extend(runs))
            } else {
                warp::run(instruction, warp, shared, barriers, self.counts)
            };
            outcome.map_err(|fault| self.at(&warp[0], &fault))?;
            warp.iter_mut().for_each(|thread| thread.next += 1);
        }
    }

    /// The instruction at which all these threads wait.
    fn meeting(&self, threads: &[Thread]) -> Result<&'a Instruction, Fault> {
        let waits_at = |thread: &Thread| &self.kernel.instructions[thread.next];
        let has_ended = |thread: &Thread| matches!(waits_at(thread).op, Op::Return);
        match threads.iter().all(|thread| thread.next == threads[0].next)
            || threads.iter().all(has_ended)
        {
            true => Ok(waits_at(&threads[0])),
            false => Err(self.at(&threads[0], "other threads wait elsewhere")),
        }
    }

    fn at(&self, thread: &Thread, fault: &str) -> Fault {
        format!("at `{}`, {fault}", self.kernel.instructions[thread.next].text)
    }

    /// False if the thread must wait.
    fn step(&mut self, now: Moment, thread: &mut Thread) -> Result<bool, Fault> {
        let Instruction { guard, op, operands, .. } = &self.kernel.instructions[thread.next];
        let registers = &thread.registers;
        match *op {
            _ if guard
                .is_some_and(|(predicate, wanted)| (registers[predicate] & 1 == 1) != wanted) => {}
            Op::Compute(ref function) => {
                let inputs =
                    [1, 2, 3, 4].map(|at| operands.get(at).map_or(0, |it| registers[it[0]]));
                thread.registers[operands[0][0]] = function(inputs);
            }
            Op::Regroup(bits) => {
                let parts = operands[1].iter().rev().map(|&part| registers[part]);
                let whole =
                    parts.reduce(|high, low| high << bits | low & ((1 << bits) - 1)).unwrap_or(0);
                operands[0]
                    .iter()
                    .enumerate()
                    .for_each(|(at, &part)| thread.registers[part] = whole >> (at * bits));
            }
            Op::Load { bytes, is_shared, is_signed } => {
                let (address, size) = (thread.address(&operands[1]), bytes * operands[0].len());
                self.count(is_shared, size);
                let loaded = if is_shared {
                    self.shared.read(now, address, size)
                } else {
                    self.global.read(address, size)
                };
                for (&register, part) in operands[0].iter().zip(loaded?.chunks(bytes)) {
                    let mut word = [if is_signed && part[bytes - 1] >= 0x80 { 0xff } else { 0 }; 8];
                    word[..bytes].copy_from_slice(part);
                    thread.registers[register] = u64::from_le_bytes(word);
                }
            }
            Op::Store { bytes, is_shared } => {
                let parts = operands[1]
                    .iter()
                    .flat_map(|&it| registers[it].to_le_bytes().into_iter().take(bytes));
                let (address, stored) = (thread.address(&operands[0]), parts.collect::<Vec<u8>>());
                self.count(is_shared, stored.len());
                if is_shared {
                    thread.unpublished.push((address, stored.len()));
                    self.shared.write(now, address, &stored, false)
                } else {
                    self.global.write(address, &stored)
                }?;
            }
            Op::Copy => {
                let [size, real] =
                    [2, operands.len() - 1].map(|at| registers[operands[at][0]] as u32 as usize);
                let (to, mut copied) = (thread.address(&operands[0]), vec![0; size]);
                if real > 0 {
                    copied[..real].copy_from_slice(
                        &self.global.read(thread.address(&operands[1]), size)?[..real],
                    );
                }
                self.count(false, real);
                self.shared.write(now, to, &copied, true)?;
                thread.copies.open().push((to, size));
            }
            Op::CommitCopies => thread.copies.commit(),
            Op::WaitForCopies => {
                for (address, size) in thread.copies.all_but(registers[operands[0][0]]) {
                    self.shared.finish_copy(now, address, size)?;
                    thread.unpublished.push((address, size));
                }
            }
            Op::PublishCopies => {
                self.shared.publish(now, std::mem::take(&mut thread.unpublished))?
            }
            Op::CommitProducts => thread.products.commit(),
            Op::WaitForProducts => {
                for (address, size) in thread.products.all_but(registers[operands[0][0]]) {
                    self.shared.take_back(now, address, size)?;
                }
            }
            Op::Fence => {}
            Op::Jump(target) => {
                thread.next = target;
                return Ok(true);
            }
            _ => return Ok(false),
        }
        thread.next += 1;
        Ok(true)
    }

    fn count(&mut self, is_shared: bool, bytes: usize) {
        match (is_shared, bytes) {
            (true, _) => {}
            (_, 16..) => self.counts.wide_bytes += bytes as u64,
            _ => self.counts.narrow_bytes += bytes as u64,
        }
    }
}
