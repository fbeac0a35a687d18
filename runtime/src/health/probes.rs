//! Small compiled programs that time each process and each link apart from the others.

use std::time::Instant;

use itertools::Itertools;
use palmc_ir::DType;

use super::record::Probe;
use crate::Error;
use crate::backend::Devices;
use crate::exchange::Exchanger;
use crate::pjrt::{self, DeviceBuffer, Executable};
use crate::single_op::{self, CHANNEL};

/// The shortest counts, since whatever else runs on a host only adds time.
const TRIES: usize = 3;
/// A larger job tries one partner for each bit of a rank.
const ALL_PAIRS_UP_TO: u32 = 16;
/// The matrix's rows repeat, so that the host can know the whole product cheaply.
const PERIOD: usize = 31;

/// The side of the matrix, how often it is multiplied, and the floats that a device sends.
struct Sizes(usize, usize, usize);
const ON_CPUS: Sizes = Sizes(768, 1, 1 << 17);
const ON_ACCELERATORS: Sizes = Sizes(4096, 64, 1 << 24);

pub struct Probes<'a> {
    devices: &'a Devices,
    sizes: Sizes,
    matmul: Executable,
    known: KnownProduct,
    /// As in [`Probe`]. A device that has erred once stays wrong.
    wrong: Vec<u64>,
    rounds: Vec<Round>,
}

/// All processes are in pairs, whose devices swap arrays.
struct Round {
    /// One may have none.
    partner: Option<u32>,
    /// Brings the two into step, so that neither times the other's lateness.
    greeting: Executable,
    transfer: Executable,
}

impl<'a> Probes<'a> {
    /// All processes must call this and [`Self::run`] together.
    pub fn new(exchanger: &'a Exchanger, is_cpu: bool) -> Result<Self, Error> {
        let (devices, process) = (exchanger.devices(), exchanger.process());
        let sizes @ Sizes(side, _, floats) = if is_cpu { ON_CPUS } else { ON_ACCELERATORS };
        let holders = exchanger.holders()?;
        let held = (0..holders.len()).into_group_map_by(|&device| holders[device]);
        let compile = |text: String| devices.compile(&text, holders.len());
        let round = |distance: u32| {
            let partner = |rank| Some(rank ^ distance).filter(|&other| other < process.count);
            let pairs = (0..process.count)
                .flat_map(|rank| held[&rank].iter().zip(&held[&partner(rank).unwrap_or(rank)]));
            let pairs = pairs.map(|(&from, &to)| [from, to]).collect_vec();
            let swap = |floats| compile(swap(holders.len(), floats, &pairs));
            let (greeting, transfer) = (swap(1)?, swap(floats)?);
            Ok::<_, pjrt::Error>(Round { partner: partner(process.rank), greeting, transfer })
        };
        let rounds = distances(process.count).map(round).try_collect()?;
        let (matmul, known) = (compile(matmul(holders.len(), side))?, KnownProduct::new(side));
        let wrong = vec![0; devices.client.devices().len()];
        Ok(Self { devices, sizes, matmul, known, wrong, rounds })
    }

    pub fn run(&mut self) -> Result<Probe, Error> {
        let Sizes(_, repeats, floats) = self.sizes;
        let (word, load) = (self.upload(1, &[0.0])?, self.upload(1, &vec![0.0; floats])?);
        let mut probe = Probe { bytes: (4 * floats * load.len()) as u64, ..Probe::default() };
        for Round { partner, greeting, transfer } in &mut self.rounds {
            let mut shortest = f64::INFINITY;
            for _ in 0..TRIES {
                time(greeting, &word, 1)?;
                shortest = shortest.min(time(transfer, &load, 1)?.0);
            }
            probe.delays.extend(partner.map(|partner| (partner, shortest)));
        }

        let matmul_seconds = self.multiply(TRIES, repeats)?;
        Ok(Probe { matmul_seconds, wrong: self.wrong.clone(), ..probe })
    }

    /// Takes one matmul, and no other process.
    pub fn computes_wrongly(&mut self) -> Result<bool, Error> {
        self.multiply(1, 1)?;
        Ok(self.wrong.iter().any(|&count| count > 0))
    }

    /// Counts what is wrong in the products, and gives the seconds of the shortest try.
    fn multiply(&mut self, tries: usize, repeats: usize) -> Result<f64, Error> {
        let Sizes(side, ..) = self.sizes;
        let (matrix, mut shortest) = (self.upload(side, &self.known.matrix())?, f64::INFINITY);
        for _ in 0..tries {
            let (seconds, products) = time(&mut self.matmul, &matrix, repeats)?;
            shortest = shortest.min(seconds);
            for (wrong, product) in self.wrong.iter_mut().zip(products) {
                let product = bytemuck::pod_collect_to_vec(&product.download()?.wait()?);
                *wrong = self.known.wrong_in(&product).max(*wrong);
            }
        }
        Ok(shortest)
    }

    fn upload(&self, rows: usize, values: &[f32]) -> pjrt::Result<Vec<DeviceBuffer>> {
        let shape = [rows as u64, (values.len() / rows) as u64];
        let devices = self.devices.client.devices().iter();
        devices.map(|it| it.upload(DType::F32, &shape, bytemuck::cast_slice(values))).collect()
    }
}

/// In a round, a rank's partner differs from it in these bits.
fn distances(processes: u32) -> impl Iterator<Item = u32> {
    (1..processes.next_power_of_two())
        .filter(move |distance| processes <= ALL_PAIRS_UP_TO || distance.is_power_of_two())
}

/// The seconds of so many runs, and each device's last result.
fn time(
    program: &mut Executable,
    inputs: &[DeviceBuffer],
    repeats: usize,
) -> pjrt::Result<(f64, Vec<DeviceBuffer>)> {
    let arguments = inputs.iter().map(|input| vec![input]).collect_vec();
    let (start, mut results) = (Instant::now(), Vec::new());
    for _ in 0..repeats {
        results = program.execute(&arguments)?.into_iter().flatten().collect();
    }
    results.iter().try_for_each(DeviceBuffer::wait)?;
    Ok((start.elapsed().as_secs_f64(), results))
}

/// A matrix times its transpose. Small whole numbers make it exact in any format and any order.
struct KnownProduct {
    rows: Vec<Vec<f32>>,
    products: Vec<Vec<f32>>,
}

impl KnownProduct {
    fn new(side: usize) -> Self {
        let element = |at: usize| (crc32c::crc32c(&at.to_le_bytes()) % 15) as f32 - 7.0;
        let row = |row: usize| (row * side..(row + 1) * side).map(element).collect_vec();
        let rows = (0..PERIOD).map(row).collect_vec();
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum();
        let products = rows.iter().map(|a| rows.iter().map(|b| dot(a, b)).collect()).collect();
        Self { rows, products }
    }

    fn matrix(&self) -> Vec<f32> {
        self.rows.iter().map(Vec::as_slice).cycle().take(self.rows[0].len()).collect_vec().concat()
    }

    fn wrong_in(&self, product: &[f32]) -> u64 {
        let rows = product.chunks(self.rows[0].len()).zip(self.products.iter().cycle());
        let wrong = rows.map(|(row, known)| {
            let stretches = row.chunks(PERIOD).filter(|&found| *found != known[..found.len()]);
            stretches.flat_map(|found| found.iter().zip(known)).filter(|(a, b)| a != b).count()
        });
        wrong.sum::<usize>() as u64
    }
}

/// A host that has lost a device leaves one of its partner's in no pair.
fn swap(devices: usize, floats: usize, pairs: &[[usize; 2]]) -> String {
    let options = format!("{CHANNEL}, source_target_pairs = #pairs");
    let op = format!(r#""stablehlo.collective_permute"(%own) <{{{options}}}>"#);
    let module = single_op::module(devices, "f32", [[1, floats]; 2], &op);
    format!("#pairs = dense<{pairs:?}> : tensor<{}x2xi64>\n{module}", pairs.len())
}

fn matmul(devices: usize, side: usize) -> String {
    let op = "stablehlo.dot_general %own, %own, contracting_dims = [1] x [1]";
    single_op::module(devices, "f32", [[side, side]; 2], op)
}

#[cfg(test)]
mod tests {
    use palmc_ir::hardware::Platform;

    use super::*;
    use crate::pjrt::{Client, Plugin};

    /// As on an accelerator, XLA's own collective does the swap.
    #[test]
    fn xla_swaps_and_finds_the_known_product_and_one_flipped_bit_is_seen() {
        let path = crate::backend::install(Platform::Cpu).unwrap();
        let client = Client::cpu(Plugin::load(Platform::Cpu, &path).unwrap(), 3).unwrap();
        let run = |text: String, shape: [u64; 2], inputs: [&[f32]; 3]| -> Vec<Vec<f32>> {
            let inputs = client.devices().iter().zip(inputs).map(|(device, values)| {
                device.upload(DType::F32, &shape, bytemuck::cast_slice(values)).unwrap()
            });
            let program = &mut client.compile(&text, 3).unwrap();
            let results = time(program, &inputs.collect_vec(), 2).unwrap().1;
            let read = |it: &DeviceBuffer| it.download().unwrap().wait().unwrap();
            results.iter().map(|it| bytemuck::pod_collect_to_vec(&read(it))).collect()
        };
        let swapped = run(swap(3, 1, &[[0, 2], [2, 0]]), [1, 1], [&[5.0], &[6.0], &[7.0]]);
        assert_eq!(swapped, [[7.0], [0.0], [5.0]]);

        let known = KnownProduct::new(100);
        let mut product = run(matmul(3, 100), [100, 100], [&known.matrix(); 3]).remove(2);
        assert_eq!(known.wrong_in(&product), 0);
        product[9999] = f32::from_bits(product[9999].to_bits() ^ 1);
        assert_eq!(known.wrong_in(&product), 1);
    }
}
