//! Replaces the generated parts of a Markdown page, and leaves its prose alone.

use crate::tools;
use anyhow::{Context, Result};
use std::path::Path;

/// Puts each text between `<!-- name -->` and `<!-- /name -->`.
pub fn rewrite(path: &Path, parts: &[(&str, &str)]) -> Result<()> {
    let mut page = tools::read(path)?;
    for (name, text) in parts {
        page = replace(&page, name, text).with_context(|| {
            format!("{} lacks the lines <!-- {name} --> and <!-- /{name} -->", path.display())
        })?;
    }
    tools::write(path, &page)
}

fn replace(page: &str, name: &str, text: &str) -> Option<String> {
    let (open, close) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let (before, rest) = page.split_once(&open)?;
    let (_, after) = rest.split_once(&close)?;
    Some(format!("{before}{open}\n\n{text}\n{close}{after}"))
}

#[cfg(test)]
mod tests {
    use super::replace;

    #[test]
    fn only_the_marked_part_changes() {
        let page = replace("prose\n<!-- a -->old<!-- /a -->\nmore", "a", "new\n").unwrap();
        assert_eq!(page, "prose\n<!-- a -->\n\nnew\n\n<!-- /a -->\nmore");
        assert_eq!(replace(&page, "a", "new\n").as_ref(), Some(&page));
        assert_eq!(replace(&page, "b", "new\n"), None);
    }
}
