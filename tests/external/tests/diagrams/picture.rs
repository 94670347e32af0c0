//! What Graphviz or Mermaid really drew.

use fsm_core::Table;
use fsm_external_tests::pipe;
use serde_json::Value;
use std::process::Command;

#[derive(Debug)]
pub struct Picture {
    pub program: &'static str,
    nodes: Vec<Shown>,
    frames: Vec<Shown>,
    labels: Vec<String>,
}

#[derive(Debug)]
struct Shown {
    text: String,
    /// The least x and y, then the greatest.
    area: [f64; 4],
}

impl Picture {
    pub fn both(table: &Table) -> [Self; 2] {
        [Self::graphviz(table), Self::mermaid(table)]
    }

    fn graphviz(table: &Table) -> Self {
        let output = pipe(Command::new("dot").arg("-Tjson"), &table.dot().to_string());
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "Graphviz warned");
        let graph: Value = serde_json::from_slice(&output.stdout).unwrap();
        let text = |object: &Value| {
            let strokes = items(&object["_ldraw_"]).filter_map(|stroke| stroke["text"].as_str());
            squeezed(&strokes.collect::<String>())
        };
        let numbers = |list: &Value| -> Vec<f64> {
            list.as_str().unwrap().split(',').map(|number| number.parse().unwrap()).collect()
        };
        let (frames, nodes): (Vec<_>, Vec<_>) =
            items(&graph["objects"]).partition(|object| object.get("bb").is_some());
        let shown =
            |object, area: Vec<f64>| Shown { text: text(object), area: area.try_into().unwrap() };
        Self {
            program: "Graphviz",
            nodes: nodes.into_iter().map(|n| shown(n, numbers(&n["pos"]).repeat(2))).collect(),
            frames: frames.into_iter().map(|f| shown(f, numbers(&f["bb"]))).collect(),
            labels: items(&graph["edges"]).map(text).filter(|label| !label.is_empty()).collect(),
        }
    }

    fn mermaid(table: &Table) -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/mermaid/render.js");
        let output = pipe(Command::new("node").arg(script), &table.mermaid().to_string());
        let page: Value = serde_json::from_slice(&output.stdout).unwrap();
        let text = |text: &Value| squeezed(text.as_str().unwrap());
        let shown = |item: &Value| Shown {
            text: text(&item["text"]),
            area: serde_json::from_value(item["area"].clone()).unwrap(),
        };
        Self {
            program: "Mermaid",
            nodes: items(&page["nodes"]).map(shown).collect(),
            frames: items(&page["frames"]).map(shown).collect(),
            labels: items(&page["labels"]).map(text).collect(),
        }
    }

    /// The boxes with text in them are exactly these.
    #[track_caller]
    pub fn assert_boxes(&self, expected: &[impl AsRef<str>]) {
        self.assert_same("boxes", self.nodes.iter().map(|node| &node.text), expected);
    }

    #[track_caller]
    pub fn assert_frames(&self, expected: &[impl AsRef<str>]) {
        self.assert_same("frames", self.frames.iter().map(|frame| &frame.text), expected);
    }

    #[track_caller]
    pub fn assert_labels(&self, expected: &[impl AsRef<str>]) {
        self.assert_same("labels", self.labels.iter(), expected);
    }

    /// The frames that a box lies in, outermost first, are exactly these.
    #[track_caller]
    pub fn assert_nesting(&self, name: &str, expected: &[&str]) {
        let node = self.nodes.iter().find(|node| node.text == squeezed(name)).expect(name);
        let [left, top, right, bottom] = node.area;
        let surrounds = |frame: &&Shown| {
            let [x0, y0, x1, y1] = frame.area;
            x0 <= left && y0 <= top && right <= x1 && bottom <= y1
        };
        let mut around: Vec<&Shown> = self.frames.iter().filter(surrounds).collect();
        around.sort_by(|a, b| a.area[0].total_cmp(&b.area[0]));
        let around: Vec<&str> = around.iter().map(|frame| &*frame.text).collect();
        let expected: Vec<String> = expected.iter().map(|title| squeezed(title)).collect();
        assert_eq!(around, expected, "the frames round {name} in {}", self.program);
    }

    #[track_caller]
    fn assert_same<'a>(
        &self,
        what: &str,
        drawn: impl Iterator<Item = &'a String>,
        expected: &[impl AsRef<str>],
    ) {
        let mut surplus: Vec<&String> = drawn.filter(|text| !text.is_empty()).collect();
        let mut missing = Vec::new();
        for text in expected.iter().map(|text| squeezed(text.as_ref())) {
            match surplus.iter().position(|&drawn| *drawn == text) {
                Some(position) => _ = surplus.swap_remove(position),
                None => missing.push(text),
            }
        }
        let (program, agree) = (self.program, missing.is_empty() && surplus.is_empty());
        assert!(agree, "{program} lacks the {what} {missing:#?} and has instead {surplus:#?}");
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Both programs break lines where they please, so white space is not compared.
fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}
