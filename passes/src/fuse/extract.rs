//! Picks the cheapest program in the e-graph.
//!
//! egg's extractor prices a tree, so it charges a wide matmul once for each of its parts and never
//! picks it. This one prices the DAG, and moves all the classes that read a node at once.

use std::collections::{BTreeMap, BTreeSet};

use egg::{Id, Language};
use itertools::Itertools;

use super::candidates::Candidates;
use super::egraph::{Node, Saturated};
use super::{FusionKind, Group};

/// What a matmul costs besides its arithmetic, in its launch and its collectives, as a share of
/// the arithmetic of all matmuls. Only its sign decides anything but ties.
const OVERHEAD: f64 = 1e-6;

type Choice<'a> = BTreeMap<Id, &'a Node>;

pub fn cheapest(saturated: &Saturated, candidates: &Candidates) -> Vec<Group> {
    let graph = &saturated.graph;
    let unfused = |node: &&Node| match node {
        Node::Part(..) => false,
        Node::Sum(sum, terms) => terms.len() == candidates.sums[*sum].terms.len(),
        _ => true,
    };
    let mut choice: Choice =
        graph.classes().filter_map(|class| Some((class.id, class.iter().find(unfused)?))).collect();
    // A move takes every part of one wide matmul, or another form of one sum.
    let mut moves: BTreeMap<&[Id], Choice> = BTreeMap::new();
    for class in graph.classes() {
        for node in class.iter().filter(|node| !unfused(node)) {
            moves.entry(node.children()).or_default().insert(class.id, node);
        }
    }
    let mut cost = price(saturated, candidates, &choice);
    for change in moves.into_values().sorted_by_key(|change| std::cmp::Reverse(change.len())) {
        let mut changed = choice.clone();
        changed.extend(change);
        let changed_cost = price(saturated, candidates, &changed);
        if changed_cost < cost {
            (choice, cost) = (changed, changed_cost);
        }
    }
    let nodes = reachable(saturated, &choice);
    let groups = nodes.iter().flat_map(|node| match node {
        Node::Wide(members, _) => {
            vec![Group { kind: FusionKind::SharedInput, members: members.clone(), sum: None }]
        }
        Node::Sum(sum, terms) => (terms.iter())
            .filter_map(|term| match choice[term] {
                Node::Deep(members, _) => Some(members.clone()),
                _ => None,
            })
            .map(|members| Group { kind: FusionKind::SummedResults, members, sum: Some(*sum) })
            .collect(),
        _ => vec![],
    });
    groups.sorted_by_key(|group| group.members[0]).collect()
}

fn reachable<'a>(saturated: &Saturated, choice: &Choice<'a>) -> Vec<&'a Node> {
    let (mut seen, mut waiting) = (BTreeSet::new(), saturated.roots.clone());
    while let Some(class) = waiting.pop() {
        if seen.insert(class) {
            waiting.extend(choice[&class].children());
        }
    }
    seen.into_iter().map(|class| choice[&class]).collect()
}

fn price(saturated: &Saturated, candidates: &Candidates, choice: &Choice) -> f64 {
    let launches = reachable(saturated, choice).into_iter().filter_map(|node| match node {
        Node::Matmul(matmul, _) => Some(std::slice::from_ref(matmul)),
        Node::Wide(members, _) | Node::Deep(members, _) => Some(members.as_slice()),
        _ => None,
    });
    let launches = launches.collect_vec();
    // A weight is stored in one place only.
    if !launches.iter().copied().flatten().all_unique() {
        return f64::INFINITY;
    }
    let flops: f64 =
        launches.iter().copied().flatten().map(|&at| candidates.matmuls[at].flops).sum();
    flops * (1.0 + OVERHEAD * launches.len() as f64)
}
