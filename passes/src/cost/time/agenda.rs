//! Which of a body's tasks starts next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Way;

/// When a result is there, and the way that it comes, if it is a transfer's.
pub type Arrival = (f64, Option<Way>);

pub struct Item<'a> {
    /// Earlier items.
    pub needs: &'a [usize],
    /// Otherwise it starts as soon as it can.
    pub needs_device: bool,
    /// How long those that need it wait for the links.
    pub transfer_seconds: f64,
}

/// The bits of a positive float keep its order.
type Rank = (u64, Reverse<usize>);

pub struct Agenda {
    entries: Vec<Entry>,
    /// An item is in one of these once all that it needs has started.
    transfers: BinaryHeap<Rank>,
    awaiting_operands: BinaryHeap<(Reverse<u64>, Rank)>,
    awaiting_device: BinaryHeap<Rank>,
    /// The latest of all results so far.
    pub last: Arrival,
}

#[derive(Default)]
struct Entry {
    needs_device: bool,
    users: Vec<usize>,
    unstarted_needs: usize,
    ready: Arrival,
    /// The seconds of the longest chain of transfers that starts with it or waits for it.
    urgency: f64,
}

impl Agenda {
    pub fn new(items: &[Item]) -> Self {
        let mut entries: Vec<Entry> = items.iter().map(|_| Entry::default()).collect();
        for (at, item) in items.iter().enumerate().rev() {
            let entry = &mut entries[at];
            (entry.needs_device, entry.unstarted_needs) = (item.needs_device, item.needs.len());
            entry.urgency += item.transfer_seconds;
            let urgency = entry.urgency;
            for &need in item.needs {
                entries[need].users.push(at);
                entries[need].urgency = entries[need].urgency.max(urgency);
            }
        }
        let (transfers, awaiting_operands, awaiting_device, last) = Default::default();
        let mut agenda = Self { entries, transfers, awaiting_operands, awaiting_device, last };
        (0..items.len()).filter(|&at| items[at].needs.is_empty()).for_each(|at| agenda.release(at));
        agenda
    }

    /// With the arrival of its last operand. The device is free from `now`.
    pub fn next(&mut self, now: f64) -> Option<(usize, Arrival)> {
        while let Some(&(Reverse(ready), rank)) = self.awaiting_operands.peek()
            && ready <= now.to_bits()
        {
            self.awaiting_operands.pop();
            self.awaiting_device.push(rank);
        }
        let (_, Reverse(at)) = (self.transfers.pop())
            .or_else(|| self.awaiting_device.pop())
            .or_else(|| self.awaiting_operands.pop().map(|(_, rank)| rank))?;
        Some((at, self.entries[at].ready))
    }

    pub fn started(&mut self, at: usize, result: Arrival) {
        let later = |other: Arrival| if result.0 > other.0 { result } else { other };
        self.last = later(self.last);
        for user in std::mem::take(&mut self.entries[at].users) {
            let entry = &mut self.entries[user];
            (entry.ready, entry.unstarted_needs) = (later(entry.ready), entry.unstarted_needs - 1);
            if entry.unstarted_needs == 0 {
                self.release(user);
            }
        }
    }

    fn release(&mut self, at: usize) {
        let Entry { needs_device, ready, urgency, .. } = self.entries[at];
        let rank = (urgency.to_bits(), Reverse(at));
        match needs_device {
            true => self.awaiting_operands.push((Reverse(ready.0.to_bits()), rank)),
            false => self.transfers.push(rank),
        }
    }
}
