//! The signals that ask a command to stop.

use std::{fs, thread};

use palmc_runtime::exit_at_once;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use crate::Failure;
use crate::commands::note;

/// Calls `handle`, on a thread of its own, at each Ctrl-C, SIGTERM and hangup. A hangup stays ignored
/// if the command was started so, as by `nohup`.
pub fn on_stop(mut handle: impl FnMut() + Send + 'static) -> Result<(), Failure> {
    let heeded = [SIGINT, SIGTERM].into_iter().chain(Some(SIGHUP).filter(|&it| !is_ignored(it)));
    let mut signals = Signals::new(heeded).map_err(Failure::of)?;
    thread::spawn(move || signals.forever().for_each(|_| handle()));
    Ok(())
}

/// Makes a signal end the command at once, without what an import or an export has written so far.
pub fn abandon_outputs_on_stop() -> Result<(), Failure> {
    on_stop(|| {
        palmc_hub::abandon_outputs();
        end_at_once()
    })
}

pub fn end_at_once() -> ! {
    note("error: stopped by a signal");
    exit_at_once()
}

fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
