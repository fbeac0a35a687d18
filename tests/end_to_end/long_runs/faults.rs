//! Kills, damage and full disks.

use std::fs;
use std::process::Command;

use super::namespaces::Namespaces;
use super::{MODEL, checkpoint, copy, event_steps, kept, losses, shard, weights};
use crate::common::{Scratch, assert_contains, command, fails, json, run, succeeds};

fn change(path: impl AsRef<std::path::Path>, edit: impl Fn(&mut Vec<u8>)) {
    let mut bytes = fs::read(&path).unwrap();
    edit(&mut bytes);
    fs::write(path, bytes).unwrap();
}

fn replace(path: &str, old: &str, new: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert_contains(&text, old);
    fs::write(path, text.replacen(old, new, 1)).unwrap();
}

#[test]
fn a_few_kills_change_nothing() {
    let mut soak = Command::new("bench/soak");
    soak.args(["--kills", "4", "--palmc", env!("CARGO_BIN_EXE_palmc")]);
    let outcome = run(soak.envs(command("").get_envs().map(|(name, it)| (name, it.unwrap()))));
    assert_eq!(outcome.status, Some(0), "{}{}", outcome.stdout, outcome.stderr);
    assert_contains(&outcome.stdout, "4 kills");
}

#[test]
fn a_damaged_checkpoint_is_named_and_the_one_before_is_used() {
    let scratch = Scratch::new();
    let [whole, saved] = ["whole", "saved"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} --mesh fsdp=2 --data random --save-every 4");
    succeeds(&format!("{train} --steps 8 -o {saved}"));
    succeeds(&format!("{train} --steps 10 -o {whole}"));
    let index = |run: &str| format!("{}/index.json", checkpoint(run, 8));
    type Damage<'a> = &'a dyn Fn(&str);
    let damages: [(&str, Damage); 5] = [
        ("it is cut short", &|run| change(shard(run, 8), |bytes| bytes.truncate(bytes.len() / 2))),
        ("does not match its checksum", &|run| {
            change(shard(run, 8), |it| *it.last_mut().unwrap() ^= 1)
        }),
        ("it is missing", &|run| fs::remove_file(shard(run, 8)).unwrap()),
        ("index.json is damaged: EOF", &|run| change(index(run), Vec::clear)),
        ("index.json is damaged: it does not", &|run| replace(&index(run), "row\":96", "row\":97")),
    ];
    for (number, (words, damage)) in damages.into_iter().enumerate() {
        let path = scratch.path(&number.to_string());
        copy(&saved, &path);
        damage(&path);
        let outcome = run(&mut command(&format!("{train} --steps 10 -o {path}")));
        for words in [words, &checkpoint(&path, 8), "Resuming after step 4"] {
            assert_contains(&outcome.stderr, words);
        }
        assert!(weights(&path) == weights(&whole) && losses(&path) == losses(&whole));
        assert_eq!(event_steps(&path, "damaged"), [8]);
    }

    replace(&index(&saved), "\"format\":1", "\"format\":3");
    assert_contains(&fails(1, &format!("{train} -o {saved}")), "format 3, from a newer palmc");
    change(index(&saved), Vec::clear);
    change(shard(&saved, 4), Vec::clear);
    assert_contains(&fails(1, &format!("{train} -o {saved}")), "every checkpoint in");
    assert_eq!((kept(&saved), losses(&saved).len()), (vec![4, 8], 8));
    replace(&format!("{saved}/run.json"), "\"format\": 1", "\"format\": 2");
    assert_contains(&fails(1, &format!("{train} -o {saved}")), "format 2, from a newer palmc");
}

#[test]
fn a_full_disk_is_reported_and_leaves_the_last_checkpoint_whole() {
    let scratch = Scratch::new();
    let [disk, path, rescued] = ["disk", "run", "rescued"].map(|name| scratch.path(name));
    fs::create_dir(&disk).unwrap();
    // A checkpoint takes 940 kB.
    let inside = Namespaces::new(&format!("mount -t tmpfs -o size=1500k tmpfs {disk}"));
    let train = format!("train {MODEL} --set hidden=1000 --cluster cpu:1 --data random -o {path}");
    let arguments = format!("{train} --checkpoints {disk} --save-every 2 --steps 50");
    let outcome = run(&mut inside.enter(&command(&arguments)));
    for words in
        ["warning: step 4 was not saved", "No space left", "step 8 was not saved, so the run"]
    {
        assert_contains(&outcome.stderr, words);
    }
    assert_eq!((outcome.status, event_steps(&path, "save_failed")), (Some(1), vec![4, 6, 8]));

    let rescue = run(&mut inside.enter(Command::new("cp").args(["-r", &disk, &rescued])));
    assert_eq!(rescue.status, Some(0));
    assert_eq!(json(&format!("{train} --checkpoints {rescued} --steps 3"))["resumed_after"], 2);
}
