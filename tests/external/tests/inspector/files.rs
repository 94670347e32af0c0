//! Machines that were loaded from a file, and reloaded.

use crate::details::panel;
use crate::page::Page;
use fsm_core::dynamic::{Registry, Source};
use fsm_core::inspect::Recorder;
use std::time::Duration;

const FILE: &str = r#"
    version = 2
    initial = "Patrol"
    groups.Awake.members = ["Patrol", "Alert"]
    groups.Awake.transitions = [{ on = "loud noise", then = "Patrol" }]
    states.Patrol.transitions = [
        { on = "loud noise", if = "never", then = "Patrol" },
        { on = "loud noise", then = "Alert" },
    ]
    states.Alert.transitions = [{ after = "9s", then = "Patrol" }]
"#;

#[test]
fn an_agent_is_replayed_across_a_reload() {
    let registry = Registry::<fn(&mut (), Duration), fn(&mut ()) -> bool>::new();
    let registry = registry.decision("never", |_| false).event("loud noise");
    let (recorder, second) = (Recorder::new(), Duration::from_secs(1));
    let mut guard = registry.load(&Source::new("guard.toml", FILE)).unwrap();
    let (mut agent, noise) = (guard.start(&mut ()), guard.event("loud noise").unwrap());
    for _ in 0..3 {
        recorder.advance(second);
        guard.recorded(&recorder, "gate").send(&mut agent, noise, &mut ());
    }
    guard.reload(&Source::new("guard.toml", FILE.replace("Alert", "Wary"))).unwrap();
    recorder.advance(second);
    guard.recorded(&recorder, "gate").send(&mut agent, noise, &mut ());

    let mut page = Page::open("reloaded", &recorder.html());
    assert_eq!(page.text("#title"), "guard, chart 1 of 2");
    assert_eq!(page.text("#summary"), "1 machine · 6 steps · 4 s");
    page.press(&["ArrowRight"]);
    assert_eq!(page.active_states(), ["Alert"]);
    assert_eq!(page.texts(".frame.active"), ["Awake"]);
    assert_eq!(
        panel(&mut page),
        [
            "declined | Patrol: on loud noise if never => Patrol | Its guard was false.",
            "fired | Patrol: on loud noise => Alert",
            "not reached | Awake: on loud noise => Patrol | An earlier row fired.",
        ]
    );

    page.press(&["End"]);
    assert_eq!(page.text("#step"), "Patrol → Alert on loud noise · a reload follows");
    page.press(&["ArrowRight"]);
    assert!(page.text("#title").ends_with("chart 2 of 2"));
    assert_eq!(page.text("#step"), "Reloaded: Alert is gone, so it restarts in Patrol");
    page.press(&["ArrowRight"]);
    assert_eq!(page.active_states(), ["Wary"]);
    assert_eq!(page.texts(".unfired li"), guard.unfired(&recorder));
    page.screenshot("reloaded");

    // The group's row fired only before the reload.
    page.click(".caption[data-row='0']");
    assert_eq!(page.text("#step"), "Alert → Patrol on loud noise");
}
