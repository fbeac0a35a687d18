//! The rows of a Parquet file, as JSON records.

use std::cell::Cell;
use std::fs::File;
use std::iter::successors;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

use parquet::basic::ConvertedType;
use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::{Field, Row};
use parquet::schema::types::Type;
use serde_json::Value;

use super::{Item, Meter, Sink};
use crate::error::Place;
use crate::{Error, Result, Wanted};

/// Few, because a row may be a whole book.
const ROWS_AT_ONCE: usize = 64;

pub fn records(path: &Path, file: File, wanted: &Wanted, meter: Meter, sink: Sink) -> Result<()> {
    let size = file.metadata().map_err(Error::read(path))?.len();
    let reader = guarded(path, || SerializedFileReader::new(file))?;
    let metadata = reader.metadata().file_metadata();
    let (schema, count) = (metadata.schema(), metadata.num_rows());
    let mut columns = schema.get_fields().to_vec();
    columns.retain(|column| wanted.uses(column.name()));
    let names = || schema.get_fields().iter().map(|column| column.name());
    if !wanted.finds_text(|name| names().any(|column| column == name)) {
        return Err(Error::bad_file(path, wanted.lacks_text(names())));
    }
    let mut rows = guarded(path, || {
        let used = Type::group_type_builder(schema.name()).with_fields(columns).build()?;
        Ok(reader.get_row_iter(Some(used))?.with_batch_size(ROWS_AT_ONCE))
    })?;
    for number in 1.. {
        let Some(row) = guarded(path, || rows.next().transpose())? else { break };
        sink(Item::Record(object(&row, schema), Place::Record(number)))?;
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

/// A column of structs has every key that any row has, so a null one is left out.
fn object(row: &Row, ty: &Type) -> Result<Value, String> {
    let present = row.get_column_iter().filter(|(_, field)| !matches!(field, Field::Null));
    present.map(|(name, field)| Ok((name.clone(), value(field, member(ty, name))?))).collect()
}

/// `ty` may be that of a list or a map around the value.
fn value(field: &Field, ty: &Type) -> Result<Value, String> {
    let text = |text: &str| match is_json(ty) {
        true => super::json::parse(text.as_bytes()).map(|(value, _)| value),
        false => Ok(text.into()),
    };
    match field {
        Field::Null => Ok(Value::Null),
        Field::Str(string) => text(string),
        Field::Bytes(bytes) => text(bytes.as_utf8().map_err(|_| "the text is not UTF-8")?),
        Field::Group(row) => object(row, ty),
        Field::ListInternal(list) => list.elements().iter().map(|it| value(it, ty)).collect(),
        Field::MapInternal(map) => {
            let entry = |(key, field): &(Field, Field)| match key {
                Field::Str(key) => Ok((key.clone(), value(field, ty)?)),
                _ => Ok((key.to_string(), value(field, ty)?)),
            };
            map.entries().iter().map(entry).collect()
        }
        // Numbers and truth values print as JSON; dates become text.
        other => Ok(other.to_string().parse().unwrap_or_else(|_| other.to_string().into())),
    }
}

/// The last field of a list's or a map's type leads to that of its elements.
fn inner(ty: &Type) -> Option<&Type> {
    ty.is_group().then(|| ty.get_fields().last().map(|field| &**field)).flatten()
}

fn member<'a>(ty: &'a Type, name: &str) -> &'a Type {
    let groups = successors(Some(ty), |ty| inner(ty)).filter(|ty| ty.is_group());
    groups.flat_map(Type::get_fields).find(|field| field.name() == name).map_or(ty, |field| field)
}

fn is_json(ty: &Type) -> bool {
    let leaf = successors(Some(ty), |ty| inner(ty)).last().unwrap_or(ty);
    leaf.get_basic_info().converted_type() == ConvertedType::JSON
}
