//! The events that every contender takes, and the trace that its hooks write.

#[derive(Clone, Copy)]
pub enum Button {
    Power,
    Wake,
    Sleep,
    Play,
    Record,
    Stop,
}

/// A digest of the hooks that have run, in their order. The last of them tells the state.
#[derive(Clone, Default, Hash)]
pub struct Trace(u64);

#[derive(Clone, Copy)]
pub enum Place {
    Off,
    On,
    Standby,
    Awake,
    Menu,
    Playback,
    Playing,
    Paused,
    Recording,
    Armed,
    Capturing,
}

impl Trace {
    #[inline]
    pub fn enter(&mut self, place: Place) {
        self.0 = self.0.rotate_left(7).wrapping_add(place as u64 + 1);
    }

    #[inline]
    pub fn exit(&mut self, place: Place) {
        self.0 ^= 0x100 << place as u64;
    }
}
