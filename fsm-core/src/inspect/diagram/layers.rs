//! This module puts a flat graph in layers, with few crossings. It is the only one that knows which
//! library does that. `docs/architecture.md` says why it is this one.

use super::geometry::ARROW_SPACING;
use dagre_dgl_rs::{EdgeLabel, Graph, GraphLabel, NodeLabel};
use std::string::ToString;
use std::vec::Vec;

const NODE_SPACING: f64 = 26.0;

/// An edge of a graph with no cycles.
pub(super) struct Link {
    pub(super) upper: usize,
    pub(super) lower: usize,
    pub(super) label_width: f64,
    /// Whether it is drawn. One that is not only keeps its ends in order, and may be long.
    pub(super) is_drawn: bool,
}

/// The middle of something in a layer. Layers count from 0 at the top.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) layer: usize,
    pub(super) x: f64,
}

pub(super) struct Chain {
    /// Where a link crosses each layer between its ends. There is at least one such layer.
    pub(super) spots: Vec<Spot>,
    /// The layer in which there is room for its label, if it has one.
    pub(super) label_layer: Option<usize>,
    pub(super) label_width: f64,
}

pub(super) struct Layers {
    pub(super) nodes: Vec<Spot>,
    pub(super) chains: Vec<Chain>,
}

/// Places nodes of these widths. Nothing in a layer is within [`ARROW_SPACING`] of anything else.
pub(super) fn arrange(widths: &[f64], links: &[Link]) -> Layers {
    let mut dagre = Graph::multigraph_compound();
    dagre.set_graph(GraphLabel {
        nodesep: Some(NODE_SPACING),
        edgesep: Some(ARROW_SPACING),
        // One alignment gives fewer bends than the default blend of four, whose ties are broken
        // differently on each run.
        align: Some("UL".into()),
        ..GraphLabel::default()
    });
    // Whole widths keep dagre's sums exact, and so the same in any order.
    // Heights only tell the layers apart, since the caller spaces them.
    for (node, width) in widths.iter().map(|width| width.ceil()).enumerate() {
        dagre.set_node(&node.to_string(), NodeLabel { width, height: 1.0, ..NodeLabel::default() });
    }
    let ids = |position: usize| {
        [links[position].upper, links[position].lower, position].map(|id| id.to_string())
    };
    // Dagre settles ties in the order given, so this keeps opposite arrows side by side.
    let mut by_ends: Vec<_> = links.iter().enumerate().collect();
    by_ends.sort_by_key(|(_, link)| (link.upper, link.lower));
    for (position, link) in by_ends {
        let label = EdgeLabel {
            width: Some(link.label_width.ceil()),
            height: Some(1.0),
            labelpos: Some("c".into()),
            weight: Some(if link.is_drawn { 4.0 } else { 1.0 }),
            ..EdgeLabel::default()
        };
        let [upper, lower, name] = ids(position);
        dagre.set_edge(&upper, &lower, label, Some(&name));
    }
    dagre_dgl_rs::layout(&mut dagre);

    let nodes = (0..widths.len()).map(|node| dagre.node(&node.to_string()));
    let nodes: Vec<_> = nodes.map(|node| (node.x.unwrap_or(0.0), node.y.unwrap_or(0.0))).collect();
    let edges = (0..links.len()).map(ids).map(|[upper, lower, name]| {
        let edge = dagre.edge_label_named(&upper, &lower, &name).expect("dagre keeps its edges");
        // The first and last points lie on the nodes.
        let points = edge.points.as_deref().unwrap_or_default();
        let inner = points.iter().take(points.len().saturating_sub(1)).skip(1);
        (inner.map(|point| (point.x, point.y)).collect::<Vec<_>>(), edge.y)
    });
    let edges: Vec<_> = edges.collect();

    let points = nodes.iter().chain(edges.iter().flat_map(|(points, _)| points));
    let mut levels: Vec<_> = points.map(|&(_, y)| y.round() as i64).collect();
    levels.sort_unstable();
    levels.dedup();
    let layer_at = |y: f64| levels.partition_point(|&level| level < y.round() as i64);
    let spot = |&(x, y): &(f64, f64)| Spot { layer: layer_at(y), x };
    let chains = edges.iter().zip(links).map(|((points, label), link)| Chain {
        spots: points.iter().map(spot).collect(),
        label_layer: label.filter(|_| link.label_width > 0.0).map(layer_at),
        label_width: link.label_width,
    });
    Layers { nodes: nodes.iter().map(spot).collect(), chains: chains.collect() }
}
