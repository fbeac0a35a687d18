//! The e-graph of a function's matmuls and sums, and the rules that offer fused forms of them.

use std::collections::HashMap;
use std::time::Duration;

use egg::{
    Applier, EGraph, Id, Language, PatternAst, Rewrite, Runner, SearchMatches, Searcher, Subst,
    Symbol, Var,
};
use itertools::Itertools;
use palmc_ir::Value;

use super::candidates::{Candidates, Joint, Key, Term};

/// Fused matmuls are not matched again, so one round finds everything and the next sees that.
const ROUNDS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Node {
    /// A value that fusion does not look into.
    Opaque(Value),
    /// `[input]`. The number is an index into [`Candidates::matmuls`].
    Matmul(usize, [Id; 1]),
    /// `[input]`: the matmul of one input with these matmuls' weights, joined.
    Wide(Vec<usize>, [Id; 1]),
    /// `[wide]`: one matmul's part of a wide one's result.
    Part(usize, [Id; 1]),
    /// `inputs`: the matmul of joined inputs with these matmuls' weights, joined.
    Deep(Vec<usize>, Vec<Id>),
    /// `terms`. The number is an index into [`Candidates::sums`].
    Sum(usize, Vec<Id>),
}

pub struct Saturated {
    pub graph: EGraph<Node, ()>,
    /// The classes whose values the rest of the function reads.
    pub roots: Vec<Id>,
}

pub fn saturate(candidates: &Candidates) -> Saturated {
    let mut graph = EGraph::default();
    let matmuls = (candidates.matmuls.iter().enumerate())
        .map(|(index, matmul)| {
            let input = graph.add(Node::Opaque(matmul.input));
            graph.add(Node::Matmul(index, [input]))
        })
        .collect_vec();
    let mut roots: Vec<Option<Id>> = matmuls.iter().copied().map(Some).collect();
    for (index, sum) in candidates.sums.iter().enumerate() {
        let terms = sum.terms.iter().map(|term| match *term {
            Term::Matmul(matmul) => roots[matmul].take().unwrap_or(matmuls[matmul]),
            Term::Other(value) => graph.add(Node::Opaque(value)),
        });
        let sum = Node::Sum(index, terms.collect());
        roots.push(Some(graph.add(sum)));
    }
    let matmuls = || candidates.matmuls.iter();
    let rules = [
        rule("share-input", keys(matmuls().map(|matmul| &matmul.widen)), share_input),
        rule("sum-results", keys(matmuls().map(|matmul| &matmul.deepen)), sum_results),
    ];
    // A limit in time or size would make the output depend on the machine.
    let runner = Runner::<Node, ()>::default()
        .with_egraph(graph)
        .with_scheduler(egg::SimpleScheduler)
        .with_iter_limit(ROUNDS)
        .with_node_limit(usize::MAX)
        .with_time_limit(Duration::MAX)
        .run(&rules);
    let roots = roots.into_iter().flatten().map(|root| runner.egraph.find(root)).collect();
    Saturated { graph: runner.egraph, roots }
}

/// For each matmul, a number that it shares with those that it could join.
type Keys = Vec<Option<usize>>;

fn keys<'a>(joints: impl Iterator<Item = &'a Option<Joint>>) -> Keys {
    let mut numbers: HashMap<&Key, usize> = HashMap::new();
    let number = |joint: &'a Option<Joint>| {
        let next = numbers.len();
        Some(*numbers.entry(&joint.as_ref()?.key).or_insert(next))
    };
    joints.map(number).collect()
}

/// `x @ a, x @ b, ..  =  part(0, x @ [a, b, ..]), part(1, x @ [a, b, ..]), ..`
fn share_input(graph: &mut EGraph<Node, ()>, keys: &Keys, input: Id) -> Vec<(Id, Id)> {
    let readers = graph[input].parents().map(|reader| graph.find(reader)).collect_vec();
    let mut equal = Vec::new();
    for group in joinable(graph, keys, &readers) {
        let wide = graph.add(Node::Wide(group.iter().map(|member| member.0).collect(), [input]));
        let part = |&(matmul, class, _): &Member| (class, graph.add(Node::Part(matmul, [wide])));
        equal.extend(group.iter().map(part));
    }
    equal
}

/// `p @ a + q @ b + .. + rest  =  [p, q, ..] @ [a, b, ..] + rest`
fn sum_results(graph: &mut EGraph<Node, ()>, keys: &Keys, class: Id) -> Vec<(Id, Id)> {
    let mut equal = Vec::new();
    for node in graph[class].nodes.clone() {
        let Node::Sum(sum, mut terms) = node else { continue };
        for group in joinable(graph, keys, &terms) {
            let (matmuls, classes, inputs): (_, Vec<Id>, _) = group.into_iter().multiunzip();
            terms.retain(|term| !classes.contains(term));
            terms.push(graph.add(Node::Deep(matmuls, inputs)));
            equal.push((class, graph.add(Node::Sum(sum, terms.clone()))));
        }
    }
    equal
}

/// A matmul's index, its class and its input.
type Member = (usize, Id, Id);

/// The largest sets of two or more matmuls, among these classes, that have equal keys.
fn joinable(graph: &EGraph<Node, ()>, keys: &Keys, classes: &[Id]) -> Vec<Vec<Member>> {
    let members = classes.iter().flat_map(|&class| {
        graph[class].iter().filter_map(move |node| match *node {
            Node::Matmul(matmul, [input]) => Some((keys[matmul]?, (matmul, class, input))),
            _ => None,
        })
    });
    let groups = members.sorted().dedup().into_group_map().into_values();
    groups.filter(|group| group.len() > 1).sorted().collect()
}

type Find = fn(&mut EGraph<Node, ()>, &Keys, Id) -> Vec<(Id, Id)>;

/// A rule that looks at one class and returns pairs of equal classes. Patterns have a fixed
/// number of operands, and fusing pair by pair would offer every subset in every order.
#[derive(Clone)]
struct Variadic {
    keys: Keys,
    find: Find,
}

fn rule(name: &str, keys: Keys, find: Find) -> Rewrite<Node, ()> {
    let rule = Variadic { keys, find };
    Rewrite::new(name, rule.clone(), rule).expect("the rule has no variables to leave unbound")
}

impl Searcher<Node, ()> for Variadic {
    fn search_eclass_with_limit(
        &self,
        _: &EGraph<Node, ()>,
        eclass: Id,
        _: usize,
    ) -> Option<SearchMatches<'_, Node>> {
        Some(SearchMatches { eclass, substs: vec![Subst::default()], ast: None })
    }

    fn vars(&self) -> Vec<Var> {
        Vec::new()
    }
}

impl Applier<Node, ()> for Variadic {
    fn apply_one(
        &self,
        graph: &mut EGraph<Node, ()>,
        class: Id,
        _: &Subst,
        _: Option<&PatternAst<Node>>,
        _: Symbol,
    ) -> Vec<Id> {
        let equal = (self.find)(graph, &self.keys, class);
        equal.into_iter().filter(|&(old, new)| graph.union(old, new)).map(|(old, _)| old).collect()
    }
}

impl Language for Node {
    type Discriminant = std::mem::Discriminant<Self>;

    fn discriminant(&self) -> Self::Discriminant {
        std::mem::discriminant(self)
    }

    fn matches(&self, other: &Self) -> bool {
        let erased = |node: &Self| node.clone().map_children(|_| Id::from(0));
        erased(self) == erased(other)
    }

    fn children(&self) -> &[Id] {
        match self {
            Self::Opaque(_) => &[],
            Self::Matmul(_, child) | Self::Wide(_, child) | Self::Part(_, child) => child,
            Self::Deep(_, children) | Self::Sum(_, children) => children,
        }
    }

    fn children_mut(&mut self) -> &mut [Id] {
        match self {
            Self::Opaque(_) => &mut [],
            Self::Matmul(_, child) | Self::Wide(_, child) | Self::Part(_, child) => child,
            Self::Deep(_, children) | Self::Sum(_, children) => children,
        }
    }
}
