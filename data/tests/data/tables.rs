use crate::support::Setup;

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let setup = Setup::new(1, 32);
    for (name, table) in [
        ("clean.csv", "id,text\n1,\"a, \"\"b\"\"\nc\"\n2,de\n"),
        ("excel.CSV", "\u{feff}Id;Text;\r\n1;\"a, \"\"b\"\"\r\nc\";\r\n;;\r\n\r\n2;de;"),
        ("quoted.tsv", " text \tid\n\"a, \"\"b\"\"\nc\"\t1\nde\t2\n"),
        ("single.csv", "\"text\"\r\"a, \"\"b\"\"\nc\"\rde\r"),
    ] {
        setup.write(&format!("all/{name}"), table);
        assert_eq!(setup.texts(&[&format!("all/{name}")]), ["a, \"b\"\nc", "de"], "{name}");
    }
    let summary = setup.open(&["all"]).summaries().remove(0);
    assert_eq!((summary.documents, summary.remarks().len()), (8, 0));
    setup.write("typed.csv", "id, text\n1, ab\n2, \"c \"\"d\"\"\"\n3,  e\n");
    assert_eq!(setup.texts(&["typed.csv"]), [" e", "ab", "c \"d\""]);
    setup.write("pairs.csv", "prompt,completion\n12,3\n");
    assert_eq!(setup.pieces(&["pairs.csv"])[0].counted, [2]);
}

#[test]
fn a_stray_quote_loses_no_text_in_silence() {
    let setup = Setup::new(1, 32);
    setup.write("bare.tsv", "id\ttext\n1\t\"hi\" he said\n2\t\"open\n3\tlast\n");
    assert_eq!(setup.texts(&["bare.tsv"]), ["\"hi\" he said", "\"open", "last"]);
    setup.write("inches.tsv", "id\ttext\n1\t\"open\n2\t27\"\n");
    assert_eq!(setup.texts(&["inches.tsv"]), ["\"open", "27\""]);
    setup.write("stray.csv", "id,text\n1,ab\n2,\"hi\" he said\n3,cd\n4,e,f\n5,gh\n");
    assert_eq!(setup.texts(&["stray.csv"]), ["ab", "cd", "gh"]);
    let cases = setup.open(&["stray.csv"]).summaries().remove(0).notes.skipped.first;
    assert!(cases[0].contains("line 3: a cell that starts with a quote"), "{cases:?}");
    assert!(cases[1].ends_with("line 5: the row has 3 cells, and the first row 2"), "{cases:?}");
    setup.write("open.csv", "id,text\n1,ab\n2,\"cd\n3,ef\n4,gh\n");
    setup.refuses(&["open.csv"], &["open.csv, line 3: ", "3 of 4 records"]);
}

#[test]
fn columns_that_are_unknown_or_ambiguous_are_shown() {
    let mut setup = Setup::new(1, 32);
    setup.write("twice.csv", "text,Text\nab,cd\n");
    setup.refuses(&["twice.csv"], &["two of its columns are called `text`"]);
    setup.write("all/other.csv", "id;Body\n1;ab\n");
    for name in ["all", "all/other.csv"] {
        setup.refuses(&[name], &["other.csv", "found `id`, `body`"]);
    }
    setup.wanted.text_field = Some("Body".into());
    assert_eq!(setup.texts(&["all"]), ["ab"]);
}
