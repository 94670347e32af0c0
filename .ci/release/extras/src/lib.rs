//! Runs the examples of the released reference and doc comments. `.ci/released` writes the pages.

#[cfg(doctest)]
#[doc = include_str!("../../docs/attributes.md")]
mod attributes {}

#[cfg(doctest)]
#[doc = include_str!("../doc-comments.md")]
mod doc_comments {}
