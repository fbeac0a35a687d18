//! Checkpoints in SeaweedFS, an S3 server, on a network that has only loopback.
//!
//! It also answers the client for `gs://`, since Google's XML API follows S3's. It knows neither
//! Google's credentials nor its conditions on a write.

use std::process::{Command, Stdio};

use serde_json::json;

use super::namespaces::Namespaces;
use super::sharing::Place;
use super::{MODEL, Running, event_steps, losses, weights};
use crate::common::{Scratch, assert_contains, command, fails, run, succeeds};

const SECRET: &str = "a-secret-that-no-log-may-hold";
const KEYS: [(&str, &str); 2] =
    [("AWS_ACCESS_KEY_ID", "tester"), ("AWS_SECRET_ACCESS_KEY", SECRET)];

struct Server {
    process: Running,
    inside: Namespaces,
    endpoint: String,
}

impl Server {
    /// Only one for each scheme may run at a time: its ports also name its sockets in `/tmp`.
    fn start(scratch: &Scratch, scheme: &str) -> Self {
        // The private network cannot fetch the backend.
        succeeds("setup cpu");
        let first_port = if scheme == "s3" { 8000 } else { 8010 };
        let weed = run(&mut Command::new("scripts/weed"));
        assert_eq!(weed.status, Some(0), "{}", weed.stderr);
        let weed = || Command::new(weed.stdout.trim());
        let inside = Namespaces::new("ip link set lo up");
        let folder = scratch.path("server");
        std::fs::create_dir(&folder).unwrap();
        let mut server = weed();
        server.args(["server", "-s3", "-ip=127.0.0.1", "-master.telemetry=false"]);
        server.args(["-master.peers=none", "-master.volumeSizeLimitMB=64", "-volume.max=50"]);
        server.args(["-volume.minFreeSpace=0", &format!("-dir={folder}")]);
        for (part, port) in ["master", "s3", "volume", "filer"].into_iter().zip(first_port..) {
            server.arg(format!("-{part}.port={port}"));
        }
        match scheme {
            "s3" => server.envs(KEYS),
            _ => server.arg("-s3.iam=false").envs(KEYS.map(|(name, _)| (name, ""))),
        };
        let mut process = Running::start(inside.enter(&server).stderr(Stdio::null()));
        let create = scratch.write("create", "s3.bucket.create -name runs\ns3.bucket.list\n");
        process.runs_until(|| {
            let master = format!("-master=127.0.0.1:{first_port}");
            let mut shell = inside.enter(weed().args(["shell", &master]));
            run(shell.stdin(std::fs::File::open(&create).unwrap())).stdout.contains("runs\tsize")
        });
        let endpoint = format!("http://127.0.0.1:{}", first_port + 1);
        let mut server = Self { process, inside, endpoint };
        let probe = format!("train {MODEL} --cluster cpu:1 --data random --steps 1");
        let probe =
            format!("{probe} --checkpoints {scheme}://runs/probe -o {}", scratch.path("probe"));
        let mut probe = server.palmc(&probe);
        server.process.runs_until(|| run(&mut probe).status == Some(0));
        server
    }

    fn palmc(&self, arguments: &str) -> Command {
        let mut palmc = self.inside.enter(&command(arguments));
        palmc.envs(KEYS).env("AWS_ENDPOINT_URL", &self.endpoint).env("NO_PROXY", "*");
        // With this key the client asks nobody for a token. `GOOGLE_SKIP_SIGNATURE` is not enough: a
        // write would still ask a metadata server.
        let key = json!({
            "gcs_base_url": self.endpoint, "disable_oauth": true,
            "client_email": "", "private_key": "", "private_key_id": "",
        });
        palmc.env("GOOGLE_SERVICE_ACCOUNT_KEY", key.to_string());
        palmc.env("GOOGLE_BASE_URL", &self.endpoint);
        palmc
    }

    /// Returns all that it printed.
    #[track_caller]
    fn exits(&self, status: i32, arguments: &str) -> String {
        let outcome = run(&mut self.palmc(arguments));
        assert_eq!(outcome.status, Some(status), "{}", outcome.stderr);
        outcome.stdout + &outcome.stderr
    }
}

#[test]
fn checkpoints_are_kept_in_s3() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, "s3");
    round_trip_through_a_server_that_stops_for_a_while(&server);
    let palmc = |arguments: &str| server.palmc(arguments);
    let place = |name: &str| Place { location: format!("s3://runs/{name}"), palmc: &palmc };
    place("moved").serves_one_run_wherever_its_directory_goes();
    place("together").goes_to_one_of_the_jobs_that_start_together();
    place("asleep").is_safe_from_a_job_that_wakes_up();
}

#[test]
fn checkpoints_are_saved_removed_and_loaded_through_googles_client() {
    let scratch = Scratch::new();
    let (server, location) = (Server::start(&scratch, "gs"), "gs://runs/a/b".to_owned());
    let first = format!("eval {MODEL} --data random --from {location}/step-00000005");
    Place { location, palmc: &|it| server.palmc(it) }.is_safe_from_a_job_that_wakes_up();
    assert_contains(&server.exits(1, &first), "it is missing");
}

fn round_trip_through_a_server_that_stops_for_a_while(server: &Server) {
    let scratch = Scratch::new();
    let [local, first, second] = ["local", "first", "second"].map(|name| scratch.path(name));
    let train = format!("train {MODEL} --mesh fsdp=2 --data random --set retries=0 --save-every 5");
    let remote = format!("{train} --checkpoints s3://runs/a/b");

    // Its claim lapses while the server is away.
    let endless = format!("{remote} --steps 1000000 --patience 2 -o {first}");
    let mut job = Running::start(&mut server.palmc(&endless));
    job.runs_until(|| event_steps(&first, "saved").len() >= 3);
    server.process.signal("STOP");
    let saved = event_steps(&first, "saved").pop().unwrap();
    job.runs_until(|| event_steps(&first, "slow_save").last() > Some(&saved));
    job.signal("TERM");
    server.process.signal("CONT");
    assert_eq!((job.status(), event_steps(&first, "save_failed")), (Some(1), vec![]));

    // A new host has nothing but the bucket.
    let steps = losses(&first).len();
    std::fs::remove_dir_all(&first).unwrap();
    let said = server.exits(0, &format!("{remote} --steps {} -o {second}", steps + 7));
    assert_contains(&said, &format!("after step {steps}, from s3://runs/a/b/step-{steps:08}"));
    succeeds(&format!("{train} --steps {} -o {local}", steps + 7));
    assert!(weights(&second) == weights(&local));

    let evaluate = |step| format!("eval {MODEL} --data random --from s3://runs/a/b/step-{step:08}");
    let expected = succeeds(&format!("eval {local} --data random"));
    assert_contains(&server.exits(0, &evaluate(steps + 7)), &expected);
    assert_contains(&server.exits(1, &evaluate(5)), "it is missing");

    let mut stranger = server.palmc(&format!("{remote} -o {}", scratch.path("third")));
    let refusal = run(stranger.env("AWS_ACCESS_KEY_ID", "a-stranger")).stderr;
    assert_contains(&refusal, "cannot open s3://runs/a/b");
    assert!(!refusal.contains(SECRET) && !refusal.contains("a-stranger"), "{refusal}");
}

#[test]
fn an_address_with_a_secret_is_refused_and_not_repeated() {
    for flag in ["--checkpoints", "--from"] {
        let message =
            fails(1, &format!("train {MODEL} --data random {flag} s3://me:{SECRET}@runs/a"));
        assert_contains(&message, "belong in the environment");
        assert!(!message.contains(SECRET));
    }
}
