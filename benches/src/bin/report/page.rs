//! Replaces one section's generated parts of the page, and leaves the rest alone.

use crate::tools;
use anyhow::{Context, Result};
use harness::{Findings, Goal, markdown};

const PAGE: &str = "docs/performance.md";

pub struct Page(String);

impl Page {
    pub fn read() -> Result<Self> {
        tools::read(&tools::workspace().join(PAGE)).map(Self)
    }

    /// Writes the page, and these files beside it.
    pub fn write(&self, files: &[(String, String)]) -> Result<()> {
        let path = tools::workspace().join(PAGE);
        files.iter().try_for_each(|(name, text)| tools::write(&path.with_file_name(name), text))?;
        tools::write(&path, &self.0)
    }

    pub fn fill(&mut self, section: &str, findings: &Findings) -> Result<()> {
        findings.blocks.iter().try_for_each(|(name, text)| self.replace_block(name, text))?;
        self.replace_goals(section, &findings.goals)
    }

    /// Puts the text between `<!-- name -->` and `<!-- /name -->`.
    pub fn replace_block(&mut self, name: &str, text: &str) -> Result<()> {
        let range = self.block(name)?;
        self.0.replace_range(range, &format!("\n\n{text}\n"));
        Ok(())
    }

    /// Each row ends with a comment that names its section. New rows go where the old ones were.
    fn replace_goals(&mut self, section: &str, goals: &[Goal]) -> Result<()> {
        let ending = format!(" <!-- goal of {section} --> |");
        let table = self.0[self.block("goals")?].trim();
        let mut rows: Vec<_> = table.lines().skip(2).map(|row| format!("{row}\n")).collect();
        let place = rows.iter().position(|row| row.contains(&ending)).unwrap_or(rows.len());
        rows.retain(|row| !row.contains(&ending));
        let new = goals.iter().map(|goal| format!("| {}{ending}\n", goal.cells().join(" | ")));
        rows.splice(place..place, new);
        self.replace_block("goals", &(markdown(&Goal::HEADER, []) + &rows.concat()))
    }

    fn block(&self, name: &str) -> Result<std::ops::Range<usize>> {
        let (open, close) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
        let range = || {
            let start = self.0.find(&open)? + open.len();
            Some(start..start + self.0[start..].find(&close)?)
        };
        range().with_context(|| format!("{PAGE} lacks the lines {open} and {close}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use harness::Verdict;

    fn findings(works: &[&str]) -> Findings {
        let mut findings = Findings::default();
        works.iter().for_each(|work| findings.goal(work, "fast", "2×", Verdict::Met));
        findings
    }

    #[test]
    fn only_the_marked_block_changes() {
        let mut page = Page("prose\n<!-- a -->old<!-- /a -->\nmore".to_owned());
        for _ in 0..2 {
            page.replace_block("a", "new\n").unwrap();
            assert_eq!(page.0, "prose\n<!-- a -->\n\nnew\n\n<!-- /a -->\nmore");
        }
        assert!(page.replace_block("b", "new\n").unwrap_err().to_string().contains("<!-- /b -->"));
    }

    #[test]
    fn a_section_replaces_only_its_own_goals_and_keeps_its_place() {
        let mut page = Page("<!-- goals --><!-- /goals -->".to_owned());
        page.fill("first", &findings(&["old", "older"])).unwrap();
        page.fill("second", &findings(&["other"])).unwrap();
        page.fill("first", &findings(&["new"])).unwrap();
        let rows: Vec<_> = page.0.lines().filter(|line| line.contains("fast")).collect();
        let expected = [
            "| new | fast | 2× | met <!-- goal of first --> |",
            "| other | fast | 2× | met <!-- goal of second --> |",
        ];
        assert_eq!(rows, expected);
    }
}
