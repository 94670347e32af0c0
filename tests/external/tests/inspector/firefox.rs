//! The page works in a second browser.

use crate::charts::assert_text_fits;
use crate::controls::{assert_keys_work_on, two_doors_in};
use crate::machines::launch_recording;
use crate::viewport::assert_dragging_only_scrolls;

#[test]
fn the_page_opens_steps_and_drags_in_firefox() {
    let mut page = two_doors_in("firefox", "firefox-doors");
    assert!(page.evaluate("navigator.userAgent").as_str().unwrap().contains("Firefox"));
    for control in ["#machine", "#forward", "[name=scope]"] {
        assert_keys_work_on(&mut page, control);
    }
    assert_dragging_only_scrolls(&mut page);

    page.load("firefox-regions", &launch_recording().html());
    page.press(&["ArrowRight"]);
    assert_eq!(page.active_states(), ["Countdown", "Full", "Boarding"]);
    assert_eq!(page.fired_rows(), ["Filling: on 'f' => Full"]);
    assert_text_fits(&mut page);
    page.screenshot("firefox");
}
