use crate::page::{anchors, pages_in, read, relative_links, repository};

#[test]
fn every_relative_link_and_anchor_resolves() {
    let mut checked = 0;
    let mut broken = Vec::new();
    for page in pages_in(repository()) {
        for link in relative_links(&read(&page)) {
            let (file, anchor) = link.parts();
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading = |anchor| anchors(&read(&target)).iter().any(|it| it == anchor);
            if !(target.exists() && anchor.is_none_or(is_heading)) {
                broken.push(format!("{}: {}", page.display(), link.destination));
            }
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} links were found");
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn every_page_is_in_the_contents_and_in_rustdoc() {
    let contents = relative_links(&read("fsm-core/guide/README.md"));
    let modules = read("fsm-core/src/guide.rs");
    let pages = pages_in(&repository().join("fsm-core/guide"));
    for page in pages.iter().filter(|page| !page.ends_with("README.md")) {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(contents.iter().any(|link| link.destination == name), "the contents lack {name}");
        assert!(modules.contains(&format!("\"{name}\"")), "fsm-core/src/guide.rs lacks {name}");
    }
}

/// A registry shows the README by itself, with no files around it.
#[test]
fn packaged_readmes_have_no_relative_links() {
    let crates = repository().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let packaged: Vec<_> = crates
        .filter(|folder| folder.join("LICENSE-MIT").exists() && folder.join("README.md").exists())
        .collect();
    assert!(packaged.contains(&repository().join("fsm-core")));
    for folder in packaged {
        let links = relative_links(&read(folder.join("README.md")));
        assert!(links.is_empty(), "{} links to {}", folder.display(), links[0].destination);
    }
}
