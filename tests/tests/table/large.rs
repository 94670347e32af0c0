//! A machine with more states than the derive puts in one function.

use crate::ms;
use fsm_core::{Machine, StateMachine};

macro_rules! ring {
    ($($state:ident => $next:ident,)*) => {
        #[derive(StateMachine)]
        #[fsm(event = bool, context = u32)]
        enum Ring {
            #[initial]
            $(
                #[enter(*ctx += 1)]
                #[on(true => $next)]
                #[after(1ms => $next)]
                $state,
            )*
            #[terminal]
            End,
        }
    };
}

ring! {
    S0 => S1, S1 => S2, S2 => S3, S3 => S4, S4 => S5, S5 => S6, S6 => S7,
    S7 => S8, S8 => S9, S9 => S10, S10 => S11, S11 => S12, S12 => S13, S13 => S14,
    S14 => S15, S15 => S16, S16 => S17, S17 => S18, S18 => S19, S19 => S20, S20 => S21,
    S21 => S22, S22 => S23, S23 => S24, S24 => S25, S25 => S26, S26 => S27, S27 => S28,
    S28 => S29, S29 => S30, S30 => S31, S31 => S32, S32 => S33, S33 => S34, S34 => S35,
    S35 => S36, S36 => S37, S37 => S38, S38 => S39, S39 => S40, S40 => S41, S41 => S42,
    S42 => S43, S43 => S44, S44 => S45, S45 => S46, S46 => S47, S47 => S48, S48 => S49,
    S49 => S50, S50 => S51, S51 => S52, S52 => S53, S53 => S54, S54 => S55, S55 => S56,
    S56 => S57, S57 => S58, S58 => S59, S59 => S60, S60 => S61, S61 => S62, S62 => S63,
    S63 => S64, S64 => S65, S65 => S66, S66 => S67, S67 => S68, S68 => S69, S69 => End,
}

#[test]
fn every_state_runs_its_own_rows() {
    for by_event in [true, false] {
        let mut entries = 0;
        let mut ring = Machine::<Ring>::start(&mut entries);
        for position in 1..=70 {
            assert!(ring.send(false, &mut entries).is_err());
            let step = if by_event {
                ring.send(true, &mut entries).unwrap()
            } else {
                ring.tick(ms(1), &mut entries)
            };
            assert_eq!(step.target() as usize, position);
        }
        assert!(
            ring.send(true, &mut entries).is_err()
                && ring.tick(ms(1), &mut entries).row().is_none()
        );
        assert_eq!(entries, 70);
    }
}
