//! Finds the repository's Markdown files, and reads their links and headings.

use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = repository().join(path);
    let text = fs::read_to_string(&path);
    text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
}

/// The Markdown files in a folder and below it, leaving out what builds put there.
pub fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_string_lossy();
        if name.starts_with('.') || name == "target" || name == "node_modules" {
            continue;
        }
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if name.ends_with(".md") {
            pages.push(path);
        }
    }
    pages.sort();
    pages
}

pub struct Link {
    pub destination: String,
    pub is_inline: bool,
    pub is_image: bool,
    pub span: Range<usize>,
}

impl Link {
    /// The file, which is empty for the same page, and the anchor.
    pub fn parts(&self) -> (&str, Option<&str>) {
        match self.destination.split_once('#') {
            Some((file, anchor)) => (file, Some(anchor)),
            None => (&self.destination, None),
        }
    }
}

/// The links and images that are not URLs. In `[text][label]`, a label with no definition counts as
/// the destination.
pub fn relative_links(text: &str) -> Vec<Link> {
    let undefined = |link: BrokenLink| {
        let is_labelled = link.link_type == LinkType::Reference;
        is_labelled.then(|| (link.reference.to_string().into(), "".into()))
    };
    let parser =
        Parser::new_with_broken_link_callback(text, Options::ENABLE_TABLES, Some(undefined));
    let link = |(event, span): (Event, _)| {
        let is_image = matches!(event, Event::Start(Tag::Image { .. }));
        let Event::Start(
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
        ) = event
        else {
            return None;
        };
        let is_inline = link_type == LinkType::Inline;
        let link = Link { destination: dest_url.to_string(), is_inline, is_image, span };
        (!link.destination.contains(':')).then_some(link)
    };
    parser.into_offset_iter().filter_map(link).collect()
}

/// The anchor of each heading, as both GitHub and rustdoc spell it.
pub fn anchors(text: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut words = String::new();
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::Text(text) | Event::Code(text) => words.push_str(&text),
            Event::End(TagEnd::Heading(_)) => {
                let mut anchor = words.to_lowercase().replace(' ', "-");
                anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                anchors.push(anchor);
            }
            _ => {}
        }
    }
    anchors
}
