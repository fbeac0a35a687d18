//! The rows of a Parquet file, as JSON records.

use std::cell::Cell;
use std::fs::File;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::{Field, Row};
use parquet::schema::types::Type;
use serde_json::Value;

use super::{Item, Meter, Sink};
use crate::error::Place;
use crate::{Error, Result, record};

/// Few, because a row may be a whole book.
const ROWS_AT_ONCE: usize = 64;

pub fn records(
    path: &Path,
    file: File,
    text_field: Option<&str>,
    meter: Meter,
    sink: Sink,
) -> Result<()> {
    let size = file.metadata().map_err(Error::read(path))?.len();
    let reader = guarded(path, || SerializedFileReader::new(file))?;
    let metadata = reader.metadata().file_metadata();
    let (schema, count) = (metadata.schema(), metadata.num_rows());
    let mut columns = schema.get_fields().to_vec();
    columns.retain(|column| record::uses(column.name(), text_field));
    let names = || schema.get_fields().iter().map(|column| column.name());
    if record::kind(|name| names().any(|column| column == name), text_field).is_none() {
        return Err(Error::bad_file(path, record::lacks_text(names(), text_field)));
    }
    let mut rows = guarded(path, || {
        let used = Type::group_type_builder(schema.name()).with_fields(columns).build()?;
        Ok(reader.get_row_iter(Some(used))?.with_batch_size(ROWS_AT_ONCE))
    })?;
    for number in 1.. {
        let Some(row) = guarded(path, || rows.next().transpose())? else { break };
        let place = Place::Record(number);
        let record = object(&row).map_err(|reason| Error::bad_record(path, place, reason))?;
        sink(Item::Record(record, place))?;
        meter((size as f64 * number as f64 / count as f64) as u64);
    }
    Ok(())
}

/// The library panics on some damaged files. That becomes an error, and prints nothing.
fn guarded<T>(path: &Path, read: impl FnOnce() -> Result<T, ParquetError>) -> Result<T> {
    thread_local!(static IS_GUARDED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
    IS_GUARDED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    IS_GUARDED.set(false);
    outcome
        .map_err(|_| Error::bad_file(path, "it is damaged"))?
        .map_err(|cause| Error::bad_file(path, cause))
}

fn object(row: &Row) -> Result<Value, String> {
    row.get_column_iter().map(|(name, field)| Ok((name.clone(), value(field)?))).collect()
}

fn value(field: &Field) -> Result<Value, String> {
    Ok(match field {
        Field::Null => Value::Null,
        Field::Str(text) => text.as_str().into(),
        Field::Bytes(bytes) => bytes.as_utf8().map_err(|_| "the text is not UTF-8")?.into(),
        Field::Group(row) => object(row)?,
        Field::ListInternal(list) => list.elements().iter().map(value).collect::<Result<_, _>>()?,
        Field::MapInternal(map) => {
            let entry = |(key, field): &(Field, Field)| match key {
                Field::Str(key) => Ok((key.clone(), value(field)?)),
                _ => Ok((key.to_string(), value(field)?)),
            };
            map.entries().iter().map(entry).collect::<Result<_, String>>()?
        }
        // Numbers and truth values print as JSON; dates become text.
        other => other.to_string().parse().unwrap_or_else(|_| other.to_string().into()),
    })
}
