mod cache;
mod formats;
mod ids;
mod packing;
mod records;
mod support;
mod transformers;
