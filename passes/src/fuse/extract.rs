//! Picks the cheapest program in the e-graph.
//!
//! egg's extractor prices a tree, so it charges a wide matmul once for each of its parts and never
//! picks it. This one prices the DAG, and moves all the classes that read a node at once.

use std::collections::{BTreeMap, BTreeSet};

use egg::{EClass, Id, Language};
use itertools::Itertools;

use super::candidates::Candidates;
use super::egraph::{Node, Saturated};
use super::{FusionKind, Group};

/// What a matmul costs besides its arithmetic, in its launch and its collectives, as a share of
/// the arithmetic of all matmuls. Only its sign decides anything but ties.
const OVERHEAD: f64 = 1e-6;

type Choice<'a> = BTreeMap<Id, &'a Node>;

pub fn cheapest(saturated: &Saturated, candidates: &Candidates) -> Vec<Group> {
    let groups = islands(saturated).into_iter().flat_map(|it| cheapest_in(&it, candidates));
    groups.sorted_by_key(|group| group.members[0]).collect()
}

/// Classes that are joined to no others. A choice in one island changes no price in another, so
/// time grows only in proportion to the number of layers.
struct Island<'a> {
    classes: Vec<&'a EClass<Node, ()>>,
    roots: Vec<Id>,
}

fn islands(Saturated { graph, roots }: &Saturated) -> Vec<Island<'_>> {
    let (is_root, mut seen) = (BTreeSet::from_iter(roots), BTreeSet::new());
    let island = |&root: &Id| {
        let (mut classes, mut waiting) = (Vec::new(), vec![root]);
        while let Some(id) = waiting.pop() {
            if seen.insert(id) {
                let class = *classes.push_mut(&graph[id]);
                let children = class.iter().flat_map(|node| node.children().iter().copied());
                waiting.extend(children.chain(class.parents()).map(|id| graph.find(id)));
            }
        }
        let roots =
            classes.iter().map(|class| class.id).filter(|id| is_root.contains(id)).collect();
        Island { classes, roots }
    };
    roots.iter().map(island).collect()
}

fn cheapest_in(island: &Island, candidates: &Candidates) -> Vec<Group> {
    let classes = || island.classes.iter();
    let unfused = |node: &&Node| match node {
        Node::Part(..) => false,
        Node::Sum(sum, terms) => terms.len() == candidates.sums[*sum].terms.len(),
        _ => true,
    };
    let mut choice: Choice =
        classes().filter_map(|class| Some((class.id, class.iter().find(unfused)?))).collect();
    // A move takes every part of one wide matmul, or another form of one sum.
    let mut moves: BTreeMap<&[Id], Choice> = BTreeMap::new();
    for class in classes() {
        for node in class.iter().filter(|node| !unfused(node)) {
            moves.entry(node.children()).or_default().insert(class.id, node);
        }
    }
    let mut cost = price(island, candidates, &choice);
    for change in moves.into_values().sorted_by_key(|change| std::cmp::Reverse(change.len())) {
        let mut changed = choice.clone();
        changed.extend(change);
        let changed_cost = price(island, candidates, &changed);
        if changed_cost < cost {
            (choice, cost) = (changed, changed_cost);
        }
    }
    let nodes = reachable(island, &choice);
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
    groups.collect()
}

fn reachable<'a>(island: &Island, choice: &Choice<'a>) -> Vec<&'a Node> {
    let (mut seen, mut waiting) = (BTreeSet::new(), island.roots.clone());
    while let Some(class) = waiting.pop() {
        if seen.insert(class) {
            waiting.extend(choice[&class].children());
        }
    }
    seen.into_iter().map(|class| choice[&class]).collect()
}

fn price(island: &Island, candidates: &Candidates, choice: &Choice) -> f64 {
    let launches = reachable(island, choice).into_iter().filter_map(|node| match node {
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
