//! Scalars in an event file, which TensorBoard reads.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use prost::Message;

pub struct Scalars(File);

impl Scalars {
    /// Starts a new file in `folder`. It replaces what those before it hold from the step `first` on.
    pub fn create(folder: &Path, first: u64) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        // TensorBoard reads a folder's files in the order of their names.
        let now = now();
        let name = format!("events.out.tfevents.{}.{:09}.palmc", now.as_secs(), now.subsec_nanos());
        let mut events = Self(File::create_new(folder.join(name))?);
        events
            .write(Event { file_version: Some("brain.Event:2".to_owned()), ..Event::default() })?;
        let session = Some(SessionLog { status: START });
        events.write(Event { step: first, session, ..Event::default() })?;
        Ok(events)
    }

    pub fn add(&mut self, step: u64, scalars: &[(impl ToString, f32)]) -> io::Result<()> {
        let value =
            |(tag, value): &(_, f32)| Value { tag: ToString::to_string(tag), scalar: Some(*value) };
        let summary = Some(Summary { values: scalars.iter().map(value).collect() });
        self.write(Event { step, summary, ..Event::default() })
    }

    /// As a TFRecord, in one unbuffered write, so that a reader sees it at once.
    fn write(&mut self, event: Event) -> io::Result<()> {
        let event = Event { wall_time: now().as_secs_f64(), ..event }.encode_to_vec();
        let length = (event.len() as u64).to_le_bytes();
        self.0.write_all(&[&length[..], &checksum(&length), &event, &checksum(&event)].concat())
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// TFRecord's masked CRC-32C.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32c::crc32c(bytes).rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes()
}

/// The part of TensorFlow's `event.proto` and `summary.proto` that scalars need.
#[derive(Message)]
struct Event {
    #[prost(double, tag = 1)]
    wall_time: f64,
    #[prost(uint64, tag = 2)]
    step: u64,
    #[prost(string, optional, tag = 3)]
    file_version: Option<String>,
    #[prost(message, optional, tag = 5)]
    summary: Option<Summary>,
    #[prost(message, optional, tag = 7)]
    session: Option<SessionLog>,
}

#[derive(Message)]
struct SessionLog {
    #[prost(int32, tag = 1)]
    status: i32,
}

const START: i32 = 1;

#[derive(Message)]
struct Summary {
    #[prost(message, repeated, tag = 1)]
    values: Vec<Value>,
}

#[derive(Message)]
struct Value {
    #[prost(string, tag = 1)]
    tag: String,
    /// Optional, so that a zero is written too.
    #[prost(float, optional, tag = 2)]
    scalar: Option<f32>,
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use super::Scalars;

    /// Prints each scalar that TensorBoard's own reader finds in a folder.
    const READER: &str = "
import sys, time
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
events = EventAccumulator(sys.argv[1]).Reload()
for tag in events.Tags()['scalars']:
    for event in events.Scalars(tag):
        assert abs(event.wall_time - time.time()) < 86400
        print(tag, event.step, event.value)
";

    #[test]
    fn tensorboard_reads_scalars_as_they_are_written_and_drops_undone_ones() {
        let folder = tempfile::tempdir().unwrap();
        let mut first = Scalars::create(folder.path(), 1).unwrap();
        first.add(1, &[("loss", 2.5), ("eval/é", 0.0)]).unwrap();
        first.add(2, &[("loss", 9.0)]).unwrap();
        let mut resumed = Scalars::create(folder.path(), 2).unwrap();
        resumed.add(1 << 33, &[("loss", f32::INFINITY)]).unwrap();

        let python = Path::new(env!("CARGO_MANIFEST_DIR")).join("../scripts/torch-python");
        let output = Command::new(python).args(["-c", READER]).arg(folder.path()).output().unwrap();
        let [said, complaints] = [output.stdout, output.stderr].map(String::from_utf8);
        assert_eq!(
            said.unwrap(),
            "loss 1 2.5\nloss 8589934592 inf\neval/é 1 0.0\n",
            "{complaints:?}"
        );
    }
}
