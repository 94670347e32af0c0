//! Decides whether some patterns match every value that another does.
//!
//! It never claims so wrongly. It knows no types, so it misses cases such as every variant of a
//! nested enum being listed, which the compiler then reports as an unreachable pattern.

use crate::model::{Shape, TUPLE};

/// The problem is exponential at worst, and the macro must not hang.
const STEP_LIMIT: usize = 20_000;

/// One pattern for each value still to be looked at, the next one last.
type Stack<'a> = Vec<&'a Shape>;

pub fn covers(earlier: &[&Shape], later: &Shape) -> bool {
    let rows = earlier.iter().map(|&shape| vec![shape]).collect::<Vec<_>>();
    Search { steps_left: STEP_LIMIT }.covers(rows, vec![later])
}

struct Search {
    steps_left: usize,
}

impl Search {
    fn covers<'a>(&mut self, rows: Vec<Stack<'a>>, mut query: Stack<'a>) -> bool {
        if rows.is_empty() || self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        let Some(head) = query.pop() else { return true };
        if let Shape::Or(alternatives) = head {
            return alternatives
                .iter()
                .all(|next| self.covers(rows.clone(), [&query[..], &[next]].concat()));
        }
        let mut heads = Vec::new();
        for row in rows {
            split_head(row, &mut heads);
        }
        let has = |wanted: &str| {
            heads
                .iter()
                .any(|row| matches!(row.0, Shape::Constructor { name, .. } if name == wanted))
        };
        match head {
            Shape::Range(low, high) => self.covers_range(&heads, *low, *high, &query),
            Shape::Constructor { name, fields } => {
                self.covers_constructor(&heads, name, fields, &query)
            }
            _ if has(TUPLE) => self.covers_constructor(&heads, TUPLE, &[], &query),
            _ if has("true") && has("false") => ["true", "false"]
                .iter()
                .all(|value| self.covers_constructor(&heads, value, &[], &query)),
            _ => self.covers(rows_where(&heads, &|_| false), query),
        }
    }

    /// Each piece between the earlier rows' bounds is matched by the same rows throughout.
    fn covers_range<'a>(
        &mut self,
        heads: &[(&'a Shape, Stack<'a>)],
        low: i128,
        high: i128,
        query: &Stack<'a>,
    ) -> bool {
        let mut piece_starts = vec![low];
        for (head, _) in heads {
            let Shape::Range(start, end) = head else { continue };
            for at in &[*start, end.saturating_add(1)] {
                if (low..=high).contains(at) && !piece_starts.contains(at) {
                    piece_starts.push(*at);
                }
            }
        }
        piece_starts.iter().all(|&value| {
            let holds = |head: &Shape| matches!(head, Shape::Range(start, end) if (*start..=*end).contains(&value));
            self.covers(rows_where(heads, &holds), query.clone())
        })
    }

    fn covers_constructor<'a>(
        &mut self,
        heads: &[(&'a Shape, Stack<'a>)],
        wanted: &str,
        wanted_fields: &'a [(String, Shape)],
        query: &Stack<'a>,
    ) -> bool {
        let matching = heads.iter().filter_map(|(head, rest)| match head {
            Shape::Any => Some((&[][..], rest)),
            Shape::Constructor { name, fields } if name == wanted => Some((&fields[..], rest)),
            _ => None,
        });
        let matching = matching.collect::<Vec<_>>();
        let mut keys: Vec<&String> = Vec::new();
        let mut note_keys = |fields: &'a [(String, Shape)]| {
            for (key, _) in fields {
                if !keys.contains(&key) {
                    keys.push(key);
                }
            }
        };
        for (fields, _) in &matching {
            note_keys(fields);
        }
        note_keys(wanted_fields);
        let widen = |fields: &'a [(String, Shape)], rest: &Stack<'a>| {
            let mut shapes = rest.clone();
            for &key in &keys {
                let field = fields.iter().find(|field| field.0 == *key);
                shapes.push(field.map_or(&Shape::Any, |field| &field.1));
            }
            shapes
        };
        let rows = matching.iter().map(|(fields, rest)| widen(fields, rest)).collect::<Vec<_>>();
        self.covers(rows, widen(wanted_fields, query))
    }
}

/// Takes the next pattern off a row, giving one row for each of its alternatives.
fn split_head<'a>(mut row: Stack<'a>, heads: &mut Vec<(&'a Shape, Stack<'a>)>) {
    match row.pop() {
        Some(Shape::Or(alternatives)) => {
            for next in alternatives {
                split_head([&row[..], &[next]].concat(), heads);
            }
        }
        Some(head) => heads.push((head, row)),
        None => {}
    }
}

fn rows_where<'a>(
    heads: &[(&Shape, Stack<'a>)],
    matches: &dyn Fn(&Shape) -> bool,
) -> Vec<Stack<'a>> {
    let kept = heads.iter().filter(|(head, _)| matches!(head, Shape::Any) || matches(head));
    kept.map(|(_, rest)| rest.clone()).collect()
}
