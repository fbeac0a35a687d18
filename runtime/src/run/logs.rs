//! The files that grow as a run goes on.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::tensorboard::Scalars;
use super::{Error, Event, failed};

const METRICS: &str = "metrics.jsonl";
const UNDONE: &str = "metrics-undone.jsonl";
const EVENTS: &str = "events.jsonl";
const TENSORBOARD: &str = "tensorboard";

pub struct Logs {
    folder: PathBuf,
    metrics: File,
    scalars: Scalars,
}

impl Logs {
    /// Whatever is recorded after `step` is moved to a file of its own. So is all, at the start.
    pub fn open(folder: &Path, step: u64) -> Result<Self, Error> {
        let (path, board) = (folder.join(METRICS), folder.join(TENSORBOARD));
        let metrics = for_lines(&path).map_err(failed(&path))?;
        cut_after(step, &metrics, &folder.join(UNDONE)).map_err(failed(&path))?;
        let scalars = Scalars::create(&board, step + 1).map_err(failed(&board))?;
        Ok(Self { folder: folder.to_owned(), metrics, scalars })
    }

    pub fn record(
        &mut self,
        step: u64,
        record: &impl Serialize,
        loads: &[f32],
    ) -> Result<(), Error> {
        append(&self.metrics, record).map_err(failed(&self.folder.join(METRICS)))?;
        let fields = serde_json::json!(record);
        let fields = fields.as_object().into_iter().flatten().filter(|(name, _)| *name != "step");
        let figures = fields.filter(|(_, it)| !it.is_array());
        let figures =
            figures.map(|(name, it)| (name.clone(), it.as_f64().unwrap_or(f64::NAN) as f32));
        let loads = (0..).zip(loads).map(|(at, &it)| (format!("expert_load/{at}"), it));
        let scalars: Vec<_> = figures.chain(loads).collect();
        self.scalars.add(step, &scalars).map_err(failed(&self.folder.join(TENSORBOARD)))
    }
}

pub fn note(folder: &Path, event: &Event) -> Result<(), Error> {
    #[derive(Serialize)]
    struct Timed<'a> {
        #[serde(flatten)]
        event: &'a Event,
        time: f64,
    }
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
    let path = folder.join(EVENTS);
    for_lines(&path).and_then(|file| append(&file, &Timed { event, time })).map_err(failed(&path))
}

/// The step of the last checkpoint that the events tell of.
pub fn last_saved(folder: &Path) -> Option<u64> {
    #[derive(Deserialize)]
    struct Line {
        event: String,
        step: u64,
    }
    let lines = BufReader::new(File::open(folder.join(EVENTS)).ok()?).split(b'\n');
    let lines = lines.map_while(Result::ok).filter_map(|line| serde_json::from_slice(&line).ok());
    lines.filter(|line: &Line| line.event == "saved").last().map(|line| line.step)
}

/// Opens a file at the start of a new line, though a kill may have cut its last one short.
fn for_lines(path: &Path) -> io::Result<File> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut last = *b"\n";
    file.read_at(&mut last, file.metadata()?.len().saturating_sub(1))?;
    if last != *b"\n" {
        file.write_all(b"\n")?;
    }
    Ok(file)
}

/// In one unbuffered write, so that a reader sees whole lines as they come.
fn append(mut file: &File, line: &impl Serialize) -> io::Result<()> {
    file.write_all((serde_json::to_string(line)? + "\n").as_bytes())
}

fn cut_after(last: u64, mut metrics: &File, undone: &Path) -> io::Result<()> {
    #[derive(Deserialize)]
    struct Line {
        step: u64,
    }
    let (mut kept, mut read) = (0, 0);
    metrics.rewind()?;
    for line in BufReader::new(metrics).split(b'\n') {
        let line = line?;
        read += line.len() as u64 + 1;
        if serde_json::from_slice(&line).is_ok_and(|Line { step }| step <= last && last > 0) {
            kept = read;
        }
    }
    if kept < read {
        metrics.seek(SeekFrom::Start(kept))?;
        io::copy(&mut metrics, &mut for_lines(undone)?)?;
        metrics.set_len(kept)?;
    }
    Ok(())
}
