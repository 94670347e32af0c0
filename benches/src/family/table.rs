//! A machine with no actions as an expert would write it: one load for each event, and no branch.

/// Makes `ByTable` in a generated module, from its `State` and `next`.
macro_rules! table_by_hand {
    ($event:ty, $($state:ident)+) => {
        use crate::events::Event;

        const STATES: &[State] = &[$(State::$state),+];
        const COLUMNS: &[$event] = <$event>::COLUMNS;

        /// The next state and whether the event is taken, by column and then by state.
        static TABLE: [[(State, bool); STATES.len()]; COLUMNS.len()] = {
            let (mut table, mut cell) = ([[(State::S0, false); STATES.len()]; COLUMNS.len()], 0);
            while cell < STATES.len() * COLUMNS.len() {
                let (column, state) = (cell / STATES.len(), cell % STATES.len());
                table[column][state] = match next(STATES[state], COLUMNS[column], &mut ()) {
                    Some(target) => (target, true),
                    None => (STATES[state], false),
                };
                cell += 1;
            }
            table
        };

        written_by_hand!(ByTable, $event, (), |this, event| {
            let (target, is_taken) = TABLE[event.column()][this.0 as usize];
            this.0 = target;
            if is_taken { Ok(target) } else { Err((target, event)) }
        });
    };
}
