//! Holds the Markdown pages to each other, to rustdoc, and to what the library prints.

mod guide;
mod links;
mod page;
mod readme;
