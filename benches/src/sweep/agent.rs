//! What an agent is and does, whichever contender it is written in.

/// What an agent carries from state to state. Each tick ends with `ROUNDS` rounds of hashing.
#[derive(Clone, Copy, Hash)]
pub struct Body<const ROUNDS: u32> {
    pub place: u32,
    pub energy: u32,
    pub ticks_left: u32,
}

impl<const ROUNDS: u32> Body<ROUNDS> {
    /// A random member of a crowd that has run for a while.
    pub fn settled(dice: &mut fastrand::Rng) -> Self {
        // The lesser of two rolls is what such a crowd has left.
        let ticks_left = dice.u32(..39).min(dice.u32(..40));
        Self { place: dice.u32(..), energy: dice.u32(..), ticks_left }
    }

    #[inline]
    pub fn is_due(&self) -> bool {
        self.ticks_left == 0
    }

    /// The body as it enters its next state.
    #[inline]
    pub fn renewed(self) -> Self {
        let energy = (self.place ^ self.energy).wrapping_mul(0x9E37_79B9).wrapping_add(1);
        Self { energy, ticks_left: ((energy >> 16) * 39) >> 16, ..self }
    }

    #[inline]
    fn spend_tick(&mut self) {
        self.ticks_left -= 1;
        for _ in 0..ROUNDS {
            self.energy = (self.energy ^ (self.energy >> 15)).wrapping_mul(0x2C1B_3C6D);
        }
    }

    #[inline]
    pub fn rest(&mut self) {
        self.energy = self.energy.wrapping_add(3);
        self.spend_tick();
    }

    #[inline]
    pub fn walk(&mut self) {
        self.place = self.place.wrapping_add(1 + (self.energy & 3));
        self.spend_tick();
    }

    #[inline]
    pub fn hunt(&mut self) {
        self.place = self.place.wrapping_add(5);
        self.energy = self.energy.wrapping_sub(1);
        self.spend_tick();
    }

    #[inline]
    pub fn fight(&mut self) {
        self.energy ^= self.place >> 3;
        self.spend_tick();
    }

    #[inline]
    pub fn flee(&mut self) {
        self.place = self.place.wrapping_sub(self.energy >> 28);
        self.spend_tick();
    }
}

/// The states, in terms common to all contenders.
#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Mood {
    Rest,
    Walk,
    Hunt,
    Fight,
    Flee,
}

pub const MOODS: [Mood; 5] = [Mood::Rest, Mood::Walk, Mood::Hunt, Mood::Fight, Mood::Flee];

/// One contender's agent.
pub trait Agent<const ROUNDS: u32>: 'static {
    fn new(mood: Mood, body: Body<ROUNDS>) -> Self;
    fn advance(&mut self);
    fn view(&self) -> (Mood, Body<ROUNDS>);
}
