//! Messages between devices, in one process or in two. Sending never waits.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle, Thread};
use std::time::Duration;
use std::{env, mem};

use super::Error;
use super::mpi::{self, Arriving, World};
use crate::health::Messages;
use crate::launch::Process;
use crate::pjrt::describe;

/// MPI has no wait that another thread can end, so it is polled: less often, the longer it is quiet.
const PAUSES: [Duration; 2] = [Duration::from_micros(20), Duration::from_millis(1)];

/// Before each message go its address and its length.
type Header = [u64; 4];
/// A process's last header.
const GOODBYE: Header = [u64::MAX; 4];

/// A process can join MPI only once.
static MAIL: OnceLock<Result<Mail, Error>> = OnceLock::new();

pub type Bytes = Arc<Vec<u8>>;

/// The messages of one address arrive in order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address {
    pub collective: u64,
    pub from: u64,
    pub to: u64,
}

pub struct Mail {
    rank: u32,
    inbox: Arc<Inbox>,
    outbox: Sender<Order>,
    courier: Mutex<Option<JoinHandle<()>>>,
}

enum Order {
    Send(u32, Address, Bytes),
    Leave,
}

#[derive(Default)]
struct Inbox(Mutex<Arrivals>);

#[derive(Default)]
struct Arrivals {
    messages: HashMap<Address, VecDeque<Bytes>>,
    waiting: HashMap<Address, Thread>,
    departed: HashSet<u32>,
    failure: Option<String>,
    /// By the other process's rank.
    counts: Vec<Messages>,
}

impl Mail {
    /// Waits for all processes.
    pub fn open(process: &Process) -> Result<&'static Self, Error> {
        MAIL.get_or_init(|| Self::start(process.clone())).as_ref().map_err(Error::clone)
    }

    fn start(process: Process) -> Result<Self, Error> {
        // Without it, MPI would start a job of one process.
        if env::var_os("PMIX_RANK").is_none() {
            return Err(Error::Launcher(process.count));
        }
        let ((outbox, orders), (report, joined)) = (channel(), channel());
        let (rank, inbox) = (process.rank, Arc::<Inbox>::default());
        inbox.lock().counts = vec![Messages::default(); process.count as usize];
        let shared = inbox.clone();
        let courier = thread::spawn(move || match join(&process) {
            Ok(world) => {
                let _ = report.send(Ok(()));
                carry(world, &orders, &shared);
            }
            Err(error) => drop(report.send(Err(error))),
        });
        joined.recv().expect("the courier reports")?;
        mpi::at_exit(leave);
        Ok(Self { rank, inbox, outbox, courier: Mutex::new(Some(courier)) })
    }

    /// `process` holds the device that it is for.
    pub fn send(&self, process: u32, address: Address, bytes: Bytes) {
        if process == self.rank {
            self.inbox.deliver(address, bytes);
        } else {
            // The courier is gone only while the process exits.
            let _ = self.outbox.send(Order::Send(process, address, bytes));
        }
    }

    /// Waits for the next message from a device of `process`.
    pub fn receive(&self, process: u32, address: Address) -> Result<Bytes, String> {
        loop {
            let mut arrivals = self.inbox.lock();
            arrivals.waiting.remove(&address);
            if let Some(bytes) = arrivals.messages.get_mut(&address).and_then(VecDeque::pop_front) {
                return Ok(bytes);
            }
            if let Some(failure) = &arrivals.failure {
                return Err(failure.clone());
            }
            if arrivals.departed.contains(&process) {
                return Err(format!("process {process} has left the job"));
            }
            arrivals.waiting.insert(address, thread::current());
            drop(arrivals);
            thread::park();
        }
    }

    /// Ends every wait, since a device that has failed sends no more.
    pub fn fail(&self, reason: &str) {
        let mut arrivals = self.inbox.lock();
        arrivals.failure.get_or_insert_with(|| reason.to_owned());
        arrivals.wake_all();
    }
}

impl Inbox {
    fn lock(&self) -> MutexGuard<'_, Arrivals> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, sender: u32, header: Header, bytes: Vec<u8>) {
        let mut arrivals = self.lock();
        if header == GOODBYE {
            arrivals.departed.insert(sender);
            return arrivals.wake_all();
        }
        arrivals.counts[sender as usize].received += 1;
        drop(arrivals);
        let [collective, from, to, _] = header;
        self.deliver(Address { collective, from, to }, Arc::new(bytes));
    }

    fn deliver(&self, address: Address, bytes: Bytes) {
        let mut arrivals = self.lock();
        arrivals.messages.entry(address).or_default().push_back(bytes);
        arrivals.waiting.remove(&address).inspect(|thread| thread.unpark());
    }
}

impl Arrivals {
    fn wake_all(&mut self) {
        mem::take(&mut self.waiting).values().for_each(Thread::unpark);
    }
}

/// How many this process has sent to each other one and had from it, and whether a device waits for
/// one. Empty without MPI.
pub fn messages() -> (Vec<Messages>, bool) {
    let mail = MAIL.get().and_then(|mail| mail.as_ref().ok());
    let arrivals = mail.map(|mail| mail.inbox.lock());
    arrivals.map(|it| (it.counts.clone(), !it.waiting.is_empty())).unwrap_or_default()
}

fn join(process: &Process) -> Result<World, Error> {
    let world = World::join().map_err(|error| Error::Library(describe(error)))?;
    match world.rank_and_size() {
        found if found == (process.rank, process.count) => Ok(world),
        (rank, count) => Err(Error::Place { process: process.clone(), rank, count }),
    }
}

/// Makes all of the process's MPI calls, until every process has said goodbye.
fn carry(mut world: World, orders: &Receiver<Order>, inbox: &Inbox) {
    let (rank, count) = world.rank_and_size();
    let bytes_of = |header: Header| Arc::new(bytemuck::bytes_of(&header).to_vec());
    let [shortest, longest] = PAUSES;
    let (mut pause, mut has_left) = (shortest, false);
    let mut arriving = HashMap::<u32, VecDeque<(Header, Arriving)>>::new();
    while world.is_sending() || inbox.lock().departed.len() < count as usize {
        let first = orders.recv_timeout(pause).ok();
        pause = longest.min(pause + pause / 4);
        for order in first.into_iter().chain(orders.try_iter()) {
            pause = shortest;
            match order {
                _ if has_left => {}
                Order::Send(process, Address { collective, from, to }, bytes) => {
                    world.send(process, bytes_of([collective, from, to, bytes.len() as u64]));
                    world.send(process, bytes);
                    inbox.lock().counts[process as usize].sent += 1;
                }
                Order::Leave => {
                    has_left = true;
                    inbox.lock().departed.insert(rank);
                    for other in (0..count).filter(|&other| other != rank) {
                        world.send(other, bytes_of(GOODBYE));
                    }
                }
            }
        }
        while let Some(process) = world.sender() {
            pause = shortest;
            let header: Header = bytemuck::cast(world.receive::<{ size_of::<Header>() }>(process));
            let length = if header == GOODBYE { 0 } else { header[3] as usize };
            let body = world.begin_receive(process, length);
            arriving.entry(process).or_default().push_back((header, body));
        }
        for (&process, queue) in &mut arriving {
            while let Some(bytes) = queue.front_mut().and_then(|(_, body)| world.arrived(body)) {
                pause = shortest;
                inbox.take(process, queue.pop_front().expect("it has a front").0, bytes);
            }
        }
    }
    world.leave();
}

/// The goodbye fails whoever still needs this process, so that none hangs. It then waits for all,
/// because `mpirun` kills the rest as soon as one exits with a failure, though they may be saving.
extern "C" fn leave() {
    let Some(Ok(mail)) = MAIL.get() else { return };
    let _ = mail.outbox.send(Order::Leave);
    if let Some(courier) = mail.courier.lock().unwrap_or_else(PoisonError::into_inner).take() {
        let _ = courier.join();
    }
}
