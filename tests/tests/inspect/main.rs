//! The recorder, and the recording that it embeds in its page.

mod coverage;
mod history;
mod loaded;
mod memory;
mod recording;
mod stack;
mod values;

use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::Value;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Door {
    #[initial]
    #[on('o' => Open)]
    #[on('l' => Locked)]
    Shut,
    #[on('c' => Shut)]
    #[on('k' => {})]
    Open,
    #[on(key if key == 'u' => Shut)]
    Locked,
}

fn work_door(recorder: &Recorder, name: impl std::fmt::Display, letters: &str) {
    let mut door = Machine::<Door>::start(&mut ());
    for letter in letters.chars() {
        recorder.record(&name, door.send(letter, &mut ()).unwrap());
    }
}

fn embedded(recorder: &Recorder) -> Value {
    let html = recorder.html();
    let (_, rest) = html.split_once("id=\"recording\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}
