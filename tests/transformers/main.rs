//! Import and export, judged by Hugging Face's Transformers.

#[allow(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../end_to_end/common.rs"]
mod common;

mod adapters;
mod bad_configs;
mod bad_weights;
mod chats;
mod export;
mod families;
mod files;
mod hub;
mod multimodal;
mod recurrent;
mod reference;
