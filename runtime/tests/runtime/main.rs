//! Everything but the TPU compiler, which has a process to itself.

mod backend;
mod directory;
mod model;
mod pjrt;
mod session;
mod stablehlo;
mod train;

/// The message of an error.
fn refusal<T, E: ToString>(result: Result<T, E>) -> String {
    result.err().expect("this should be refused").to_string()
}

#[track_caller]
fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "`{part}` is not in: {message}");
    }
}
