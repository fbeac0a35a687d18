//! PTX text to instructions. Every operand becomes a register, constants included.

use std::collections::HashMap;

use crate::Fault;
use crate::arithmetic::{self, Function};

/// Every thread has these first.
pub const SPECIAL: [&str; 2] = ["%tid.x", "%ctaid.x"];
/// What a register holds before it is written: a NaN, or a wild index.
const UNDEFINED: u64 = 0x7ff8_dead_7fc0_dead;

pub struct Kernel {
    pub(crate) instructions: Vec<Instruction>,
    /// Each register's first value.
    pub(crate) registers: Vec<u64>,
}

pub struct Instruction {
    pub text: String,
    /// It runs only if this predicate has this value.
    pub guard: Option<(usize, bool)>,
    pub op: Op,
    /// A list for each operand. An address is a base and an offset.
    pub operands: Vec<Vec<usize>>,
}

pub enum Op {
    Compute(Function),
    /// A `mov` between one register and several of so many bits.
    Regroup(usize),
    /// Each has the bytes of one register's part.
    Load {
        bytes: usize,
        is_shared: bool,
        is_signed: bool,
    },
    Store {
        bytes: usize,
        is_shared: bool,
    },
    Copy,
    CommitCopies,
    WaitForCopies,
    Jump(usize),
    Return,
    Barrier,
    Shuffle {
        is_butterfly: bool,
    },
    Ballot,
    LoadMatrices {
        transposed: bool,
    },
    MultiplyMatrices,
    PublishCopies,
    StartProduct,
    CommitProducts,
    WaitForProducts,
    /// It orders only what the emulator does in order anyway.
    Fence,
}

impl std::str::FromStr for Kernel {
    type Err = Fault;

    fn from_str(ptx: &str) -> Result<Self, Fault> {
        let entry = ptx.split_once(".entry").and_then(|(_, entry)| entry.split_once('{'));
        let body = entry.ok_or("no kernel")?.1;
        let lines = body.lines().map(|line| line.split("//").next().unwrap_or_default().trim());
        let lines =
            lines.take_while(|line| !line.starts_with(".section") && !line.starts_with(".file"));
        let body = lines.filter(|line| !line.starts_with(".loc")).collect::<Vec<_>>().join(" ");

        let (mut labels, mut statements) = (HashMap::new(), Vec::new());
        for mut statement in body.split(';') {
            loop {
                statement = statement.trim_start_matches([' ', '\t', '{', '}']);
                let Some((label, rest)) =
                    statement.split_once(':').filter(|_| statement.starts_with('$'))
                else {
                    break;
                };
                labels.insert(label, statements.len());
                statement = rest;
            }
            if !statement.is_empty() && !statement.starts_with('.') {
                statements.push(statement);
            }
        }
        let mut registers = Registers::default();
        SPECIAL.iter().for_each(|name| _ = registers.find(name));
        let instructions = statements.iter().map(|text| {
            instruction(text, &labels, &mut registers)
                .ok_or_else(|| format!("`{text}` is not emulated"))
        });
        Ok(Self {
            instructions: instructions.collect::<Result<_, _>>()?,
            registers: registers.values,
        })
    }
}

fn instruction(
    text: &str,
    labels: &HashMap<&str, usize>,
    registers: &mut Registers,
) -> Option<Instruction> {
    let (mut name, mut rest) = first_word(text);
    let mut guard = None;
    if let Some(predicate) = name.strip_prefix('@') {
        guard =
            Some((registers.find(predicate.trim_start_matches('!')), !predicate.starts_with('!')));
        (name, rest) = first_word(rest);
    }
    let operands = operands(rest, registers);
    let words: Vec<&str> = name.split('.').collect();
    let (is_shared, bits) = (name.contains(".shared"), arithmetic::bits(words[words.len() - 1]));
    let op = match words[..] {
        ["mov", _] if operands.iter().any(|list| list.len() > 1) => {
            Op::Regroup(bits? as usize / operands[0].len().max(operands[1].len()))
        }
        ["ld", "param" | "param::entry", _] => Op::Compute(Box::new(|x| x[0])),
        ["ld", "global" | "shared", .., ty] => {
            Op::Load { bytes: bits? as usize / 8, is_shared, is_signed: ty.starts_with('s') }
        }
        ["st", "global" | "shared", ..] => Op::Store { bytes: bits? as usize / 8, is_shared },
        ["cp", "async", "cg" | "ca", "shared", "global"] => Op::Copy,
        ["cp", "async", "commit_group"] => Op::CommitCopies,
        ["cp", "async", "wait_group"] => Op::WaitForCopies,
        ["bra"] | ["bra", "uni"] => Op::Jump(*labels.get(rest)?),
        ["ret"] => Op::Return,
        ["bar", "sync"] => Op::Barrier,
        ["shfl", "sync", mode @ ("bfly" | "idx"), "b32"] => {
            Op::Shuffle { is_butterfly: mode == "bfly" }
        }
        ["vote", "sync", "ballot", "b32"] => Op::Ballot,
        ["ldmatrix", "sync", "aligned", "m8n8", ..] => {
            Op::LoadMatrices { transposed: words.contains(&"trans") }
        }
        ["mma", "sync", "aligned", "m16n8k16", "row", "col", "f32", "bf16", "bf16", "f32"] => {
            Op::MultiplyMatrices
        }
        ["fence", "proxy", "async", "shared::cta"] => Op::PublishCopies,
        ["wgmma", "mma_async", "sync", "aligned", _, "f32", "bf16", "bf16"] => Op::StartProduct,
        ["wgmma", "commit_group", ..] => Op::CommitProducts,
        ["wgmma", "wait_group", ..] => Op::WaitForProducts,
        ["wgmma", "fence", ..] | ["griddepcontrol", _] => Op::Fence,
        _ => Op::Compute(arithmetic::function(&words)?),
    };
    Some(Instruction {
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        guard,
        op,
        operands,
    })
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn operands(mut text: &str, registers: &mut Registers) -> Vec<Vec<usize>> {
    let mut operands = Vec::new();
    while !text.is_empty() {
        let end = match text.as_bytes()[0] {
            b'{' => '}',
            b'[' => ']',
            _ => ',',
        };
        let (operand, rest) = text.split_once(end).unwrap_or((text, ""));
        let mut names: Vec<&str> =
            operand.trim_start_matches(['{', '[']).split([',', '+']).collect();
        if end == ']' {
            names.resize(2, "0");
        }
        operands.push(names.iter().map(|name| registers.find(name.trim())).collect());
        text = rest.trim_start_matches([',', ' ', '\t']);
    }
    operands
}

#[derive(Default)]
struct Registers {
    by_name: HashMap<String, usize>,
    values: Vec<u64>,
}

impl Registers {
    fn find(&mut self, name: &str) -> usize {
        *self.by_name.entry(name.to_owned()).or_insert_with(|| {
            self.values.push(first_value(name).unwrap_or(UNDEFINED));
            self.values.len() - 1
        })
    }
}

fn first_value(name: &str) -> Option<u64> {
    if let Some((_, number)) = name.rsplit_once("_param_") {
        return number.parse().ok().map(crate::memory::start_of_buffer);
    }
    match name.strip_prefix("0f").or(name.strip_prefix("0x")) {
        Some(digits) => u64::from_str_radix(digits.trim_end_matches('U'), 16).ok(),
        // Any other word names the block's shared memory.
        None if name.starts_with(char::is_alphabetic) => Some(0),
        None => name.parse::<i64>().ok().map(|number| number as u64),
    }
}
