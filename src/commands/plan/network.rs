//! `palmc plan --network`: the winner's traffic on a leaf-spine network.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use palmc_ir::hardware::{Cluster, Platform};
use palmc_network::{Card, Exchange, Fabric, Job, Routes};
use palmc_passes::devices_per_host;
use palmc_passes::time::{Flows, Pattern, flows};
use palmc_runtime::size_text;
use serde::Serialize;
use serde_json::{Value, json};

use super::counted;
use super::rows::Row;
use crate::Failure;
use crate::commands::prediction::seconds_text;
use crate::report::{Report, grouped};

const TABLE_FORMAT: u64 = 1;
/// Enough to name a million hosts.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Args)]
pub struct NetworkArgs {
    /// Also place the ranks and route their flows on the leaf-spine network of this TOML file
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Write the order of the hosts and the table of paths to this directory
    #[arg(long, value_name = "DIR", requires = "network")]
    routes: Option<PathBuf>,
}

/// What the simulation gave.
#[derive(Serialize)]
pub struct Traffic {
    hosts: usize,
    dead_links: usize,
    bytes_between_hosts: u64,
    spine_bytes: u64,
    spine_bytes_in_listed_order: u64,
    planned_seconds: f64,
    hashed_seconds: f64,
    collectives: Vec<Collective>,
}

#[derive(Serialize)]
struct Collective {
    pattern: &'static str,
    axes: Vec<String>,
    flows: usize,
    spine_flows: usize,
    most_on_a_link: usize,
    planned_seconds: f64,
    hashed_seconds: f64,
}

impl NetworkArgs {
    pub fn read(&self) -> Result<Option<Fabric>, Failure> {
        let read = |path: &PathBuf| {
            let hint = "docs/networks.md describes the file";
            read_fabric(path)
                .map_err(|why| Failure::new(format!("{}: {why}", path.display()), hint))
        };
        self.network.as_ref().map(read).transpose()
    }

    /// Plans and simulates the row's traffic, and writes the routes if they are asked for.
    pub fn route(&self, fabric: &Fabric, row: &Row) -> Result<Traffic, Failure> {
        let (plan, placement) = (&row.unit.plan, &row.judged.time.placement);
        let (chip, per_host) = (plan.cluster.chip, devices_per_host(&plan.cluster));
        check_has_domains(&plan.cluster)?;
        let (hosts, cards) = ((plan.mesh.devices() / per_host) as usize, chip.domain as usize);
        fabric.check_room(hosts, cards).map_err(Failure::of)?;

        let all = flows(&row.unit, placement, per_host)?;
        let card = |device: u64| Card {
            rank: (device / per_host) as usize,
            index: (device % per_host / chip.devices) as usize,
        };
        let exchange = |it: &Flows| Exchange {
            flows: it.pairs.iter().map(|pair| pair.map(card)).collect(),
            bytes: it.bytes,
        };
        let exchanges = all.iter().map(exchange).collect();
        let job = Job { hosts, cards, card_rate: chip.network_rate, exchanges };
        let routes = Routes::plan(fabric, &job).map_err(Failure::of)?;
        if let Some(folder) = &self.routes {
            write(folder, fabric, &routes).map_err(|error| {
                let message = format!("cannot write the routes to `{}`: {error}", folder.display());
                Failure::new(message, "give `--routes` a directory that you may write to")
            })?;
        }

        let simulate = |(flows, exchange): (&Flows, &Exchange)| {
            let found = routes.simulate(exchange);
            let seconds = |&slowdown: &f64| flows.seconds(chip, placement, slowdown);
            Collective {
                pattern: pattern_name(flows.pattern),
                axes: plan.mesh.names(&flows.axes),
                flows: flows.pairs.len(),
                spine_flows: found.crossing,
                most_on_a_link: found.most_on_a_link,
                planned_seconds: seconds(&found.planned_slowdown),
                hashed_seconds: found.hashed_slowdowns.iter().map(seconds).sum::<f64>()
                    / found.hashed_slowdowns.len() as f64,
            }
        };
        let collectives = all.iter().zip(&job.exchanges).map(simulate).collect_vec();
        let between_hosts: f64 = all.iter().map(|it| it.bytes * it.pairs.len() as f64).sum();
        Ok(Traffic {
            hosts,
            dead_links: fabric.dead_links(),
            bytes_between_hosts: between_hosts as u64,
            spine_bytes: routes.spine_bytes() as u64,
            spine_bytes_in_listed_order: routes.spine_bytes_in_listed_order() as u64,
            planned_seconds: collectives.iter().fold(0.0, |sum, it| sum + it.planned_seconds),
            hashed_seconds: collectives.iter().fold(0.0, |sum, it| sum + it.hashed_seconds),
            collectives,
        })
    }

    pub fn describe(&self, traffic: &Traffic, report: &mut Report) {
        let hosts = counted(traffic.hosts as u64, "host", "hosts");
        let dead = counted(traffic.dead_links as u64, "dead link", "dead links");
        report.paragraph(format!("Plan 1 on the network, with {hosts} and {dead}:\n"));
        let [all, planned, listed] =
            [traffic.bytes_between_hosts, traffic.spine_bytes, traffic.spine_bytes_in_listed_order]
                .map(size_text);
        report.lines(
            "traffic",
            [
                format!("{all} a step between hosts, of which {planned} passes the spines"),
                format!("{listed} would with the ranks in the file's order"),
            ],
        );
        let [planned, hashed] = [traffic.planned_seconds, traffic.hashed_seconds].map(seconds_text);
        let times = format!("{planned} a step on planned paths, {hashed} on hashed ones");
        report.line("simulated", format!("{times}: all collectives, hidden or not"));
        report.lines("wrote", self.routes.iter().map(|folder| folder.display()));
        let header =
            ["collectives", "over", "flows", "by spines", "on a link", "planned", "hashed"];
        report.table(header, traffic.collectives.iter().map(Collective::cells));
        report.key("network", traffic);
    }
}

impl Collective {
    fn cells(&self) -> [String; 7] {
        let [flows, crossing, most] =
            [self.flows, self.spine_flows, self.most_on_a_link].map(|it| grouped(it as u64));
        let [planned, hashed] = [self.planned_seconds, self.hashed_seconds].map(seconds_text);
        [self.pattern.to_owned(), self.axes.join(","), flows, crossing, most, planned, hashed]
    }
}

fn pattern_name(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::Offload => "offload",
        Pattern::Fetch => "fetch",
        Pattern::Gather => "gather or scatter",
        Pattern::AllReduce => "all-reduce",
        Pattern::AllToAll => "all-to-all",
        Pattern::Shift(_) => "shift",
    }
}

fn read_fabric(path: &Path) -> Result<Fabric, String> {
    let text = palmc_ir::read_text(path, MOST_BYTES as usize)
        .map_err(|cause| format!("cannot read it: {cause}"))?;
    if text.len() as u64 > MOST_BYTES {
        return Err(format!("it is longer than {}, which is the limit", size_text(MOST_BYTES)));
    }
    text.parse()
}

fn check_has_domains(cluster: &Cluster) -> Result<(), Failure> {
    let message = || format!("`--network` is for hosts of GPUs, and {cluster} has none");
    let refusal = || Failure::new(message(), "name a cluster such as `h100:512`");
    let has_domains = cluster.chip.rank() == 1 && cluster.chip.platform != Platform::Cpu;
    has_domains.then_some(()).ok_or_else(refusal)
}

fn write(folder: &Path, fabric: &Fabric, routes: &Routes) -> io::Result<()> {
    let name = |rank: usize| fabric.name(routes.hosts[rank]);
    let paths = routes.paths.iter().map(|(&flow, path)| {
        let leaves = routes.leaves(flow);
        let [from, to] = [0, 1].map(|end| -> Value {
            let (Card { rank, index }, leaf) = (flow[end], &fabric.leaves[leaves[end]]);
            json!({"host": name(rank), "card": index, "leaf": leaf, "link": path.links[end]})
        });
        json!({"from": from, "spine": fabric.spines[path.spine], "to": to})
    });
    let paths = paths.format(",\n");
    let table = format!("{{\"format\":{TABLE_FORMAT},\"paths\":[\n{paths}\n]}}\n");
    fs::create_dir_all(folder)?;
    fs::write(folder.join("hosts.txt"), (0..routes.hosts.len()).map(name).join("\n") + "\n")?;
    fs::write(folder.join("paths.json"), table)
}
