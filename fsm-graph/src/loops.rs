//! Finds the loops of states that nothing leaves.

use crate::Graph;
use alloc::{vec, vec::Vec};

impl Graph {
    /// Every strongly connected component that has a move and no way out, by first member.
    pub(crate) fn closed_loops(&self) -> Vec<Vec<usize>> {
        let sources = self.sources();
        let mut component = vec![None; self.states.len()];
        let mut is_closed = vec![false; self.states.len()];
        // Kosaraju's algorithm: in this order, a backward flood stays inside one component.
        for root in self.finishing_order().into_iter().rev() {
            if component[root].is_some() {
                continue;
            }
            component[root] = Some(root);
            let mut members = vec![root];
            let mut visited = 0;
            while let Some(&member) = members.get(visited) {
                visited += 1;
                for &source in &sources[member] {
                    if component[source].is_none() {
                        component[source] = Some(root);
                        members.push(source);
                    }
                }
            }
            let stays_inside = |&member: &usize| {
                self.states[member].edges.iter().all(|edge| component[edge.target] == Some(root))
            };
            is_closed[root] =
                members.iter().all(stays_inside) && !self.states[root].edges.is_empty();
        }
        let mut loops: Vec<Vec<usize>> = Vec::new();
        let mut positions = vec![None; self.states.len()];
        for (state, &root) in component.iter().enumerate() {
            let Some(root) = root.filter(|&root| is_closed[root]) else { continue };
            match positions[root] {
                None => {
                    positions[root] = Some(loops.len());
                    loops.push(vec![state]);
                }
                Some(position) => loops[position].push(state),
            }
        }
        loops
    }

    /// Depth-first post-order, with its own stack so that a long chain cannot overflow ours.
    fn finishing_order(&self) -> Vec<usize> {
        let mut seen = vec![false; self.states.len()];
        let mut order = Vec::with_capacity(self.states.len());
        for root in 0..self.states.len() {
            if core::mem::replace(&mut seen[root], true) {
                continue;
            }
            let mut stack = vec![(root, self.states[root].edges.iter())];
            while let Some((state, edges)) = stack.last_mut() {
                if let Some(edge) = edges.find(|edge| !seen[edge.target]) {
                    seen[edge.target] = true;
                    stack.push((edge.target, self.states[edge.target].edges.iter()));
                } else {
                    order.push(*state);
                    stack.pop();
                }
            }
        }
        order
    }
}
