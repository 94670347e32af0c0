//! The stand-alone SVG image, as a browser reads it.

use crate::machines::{Launch, Sentry};
use crate::page::Page;
use crate::screens::Screen;
use fsm_core::inspect::svg;
use fsm_core::{StateMachine, Table};
use serde_json::json;
use std::fs;
use std::path::Path;

#[derive(StateMachine)]
#[fsm(event = char, context = String)]
enum Markup {
    #[initial]
    #[on('<' if ctx == "</text><script>&amp;]]>" => 脚本)]
    Body,
    #[on('&' => Body)]
    脚本,
}

fn show(page: &mut Page, table: &'static Table) {
    let name = format!("image-{}", table.name());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("inspector/{name}.svg"));
    fs::write(&path, svg(table)).unwrap();
    page.call(json!(["open", path]));
    assert_eq!(page.texts("parsererror, script"), [""; 0]);
    let rows = page.texts("g > title");
    for row in table.rows() {
        assert!(rows.contains(&row.to_string()), "{row}");
    }
    page.screenshot(&name);
}

#[test]
fn an_image_has_every_row_and_region_and_keeps_text_as_text() {
    let mut page = Page::open("image", "");
    show(&mut page, Sentry::TABLE);
    assert_eq!(page.texts(".heading"), ["Awake", "Combat"]);
    assert_eq!(page.evaluate("getComputedStyle(document.querySelector('.wire')).fill"), "none");

    show(&mut page, Screen::TABLE);
    assert_eq!(page.texts(".line"), ["Title, Level, Paused", "or Options"]);

    show(&mut page, Launch::TABLE);
    assert_eq!(page.texts(".heading"), ["fuel: Fuel", "crew: Crew"]);
    assert_eq!(page.texts("[transform] .title"), ["Filling", "Full", "Boarding", "Seated"]);

    show(&mut page, Markup::TABLE);
    assert!(page.texts(".row").concat().contains("</text><script>&amp;]]>"));
}
