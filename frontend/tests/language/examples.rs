use crate::support::example;

#[test]
fn parameter_counts_are_the_published_ones() {
    let norms = |layers: u64, width: u64| (layers + 1) * width;
    for (name, count) in [
        ("palm-8b", 8_631_877_632 + norms(32, 4096)),
        ("palm-62b", 62_495_129_600 + norms(64, 8192)),
        ("palm-540b", 540_354_281_472 + norms(118, 18432)),
        ("llama-3.1-8b", 8_030_261_248),
    ] {
        assert_eq!(example(name, &[]).program.param_count(), count, "{name}");
    }
}

#[test]
fn every_example_compiles() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "palm") {
            let name = path.file_stem().unwrap().to_str().unwrap();
            assert!(example(name, &[]).program.param_count() > 0, "{name}");
        }
    }
}
