//! Keeps the guide readable both as files and as part of `fsm-core`'s rustdoc.
//!
//! A link to another file needs a different destination in each. So it is written as
//! `[text][time.md#sleeping]`, and that label is defined twice: at the foot of the page, and in
//! `rustdoc-links.txt`. Rustdoc reads that file before the page, and in Markdown the first definition wins.
//!
//! Write ordinary links, and run this test with `UPDATE_EXPECT=1` to have all of that done for you.

use crate::page::{Link, pages_in, read, relative_links, repository};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const FOOTER: &str = "\n<!-- Generated from the links above, by tests/tests/manual/guide.rs. -->\n";

fn links_to_files(text: &str) -> Vec<Link> {
    relative_links(text).into_iter().filter(|link| !link.parts().0.is_empty()).collect()
}

/// The page with a label in place of each destination, and their definitions at its foot.
fn with_labels(page: &str) -> String {
    let mut text = page.split(FOOTER).next().unwrap().to_owned();
    let mut definitions = BTreeSet::new();
    for Link { destination, is_inline, span, .. } in links_to_files(&text) {
        if is_inline {
            // Only the brackets change, so the later spans stay right.
            let parentheses = span.end - destination.len() - 2..span.end;
            assert_eq!(text[parentheses.clone()], format!("({destination})"));
            text.replace_range(parentheses, &format!("[{destination}]"));
        }
        definitions.insert(format!("[{destination}]: {destination}\n"));
    }
    if definitions.is_empty() {
        return text;
    }
    format!("{text}{FOOTER}\n{}", String::from_iter(definitions))
}

fn definition_for_rustdoc(link: &Link) -> String {
    let (file, anchor) = link.parts();
    let anchor = anchor.map_or(String::new(), |anchor| format!("#{anchor}"));
    let destination = match file.strip_prefix("../../") {
        // Rustdoc copies no images. A browser shows the description of an empty one.
        _ if link.is_image => "data:image/png,".to_owned(),
        Some(path) => format!("crate::guide#in-the-repository \"{path} in the repository\""),
        None if file == "README.md" => format!("crate::guide{anchor}"),
        None => format!("crate::guide::{}{anchor}", file.trim_end_matches(".md").replace('-', "_")),
    };
    format!("[{}]: {destination}\n", link.destination)
}

fn expect(path: &Path, expected: &str) {
    if std::env::var_os("UPDATE_EXPECT").is_some() && read(path) != expected {
        fs::write(path, expected).unwrap();
    }
    assert!(
        read(path) == expected,
        "{} is stale; run `UPDATE_EXPECT=1 cargo test -p fsm-tests --test manual guide`",
        path.display()
    );
}

#[test]
fn every_link_is_defined_for_the_repository_and_for_rustdoc() {
    let mut for_rustdoc = BTreeSet::new();
    for page in pages_in(&repository().join("fsm-core/guide")) {
        let text = with_labels(&read(&page));
        expect(&page, &text);
        for_rustdoc.extend(links_to_files(&text).iter().map(definition_for_rustdoc));
    }
    expect(&repository().join("fsm-core/guide/rustdoc-links.txt"), &String::from_iter(for_rustdoc));
}
