//! Picks the name for "did you mean".

use alloc::{vec, vec::Vec};

/// Longer names get no suggestion: comparing two costs the product of their lengths.
const LONGEST_NAME: usize = 64;

/// The candidate that `typed` is most likely a typo for, ignoring letter case. Ties go to the first.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    if typed.len() > LONGEST_NAME {
        return None;
    }
    let tolerance = (typed.len() + 1) / 3;
    let (mut best, mut distance_to_beat) = (None, tolerance + 1);
    for candidate in candidates {
        let folded = fold(candidate);
        if folded.len().abs_diff(typed.len()) <= tolerance {
            let distance = edit_distance(&typed, &folded);
            if distance < distance_to_beat {
                (best, distance_to_beat) = (Some(candidate), distance);
            }
        }
    }
    best
}

/// A name's letters in lower case, up to just past the longest that counts.
fn fold(name: &str) -> Vec<char> {
    name.chars().flat_map(char::to_lowercase).take(LONGEST_NAME + 1).collect()
}

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
fn edit_distance(from: &[char], to: &[char]) -> usize {
    let width = to.len() + 1;
    let mut cost = vec![0; (from.len() + 1) * width];
    for i in 0..from.len() + 1 {
        for j in 0..width {
            let at = i * width + j;
            cost[at] = if i == 0 || j == 0 {
                i + j
            } else {
                let changed = cost[at - width - 1] + usize::from(from[i - 1] != to[j - 1]);
                let best = changed.min(cost[at - width] + 1).min(cost[at - 1] + 1);
                let swapped =
                    i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
                if swapped { best.min(cost[at - 2 * width - 2] + 1) } else { best }
            };
        }
    }
    cost[cost.len() - 1]
}
