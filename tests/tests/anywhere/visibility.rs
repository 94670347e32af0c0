//! Generated types are as visible as the enum.

macro_rules! machine {
    ($name:ident, $choice:ident, $($visibility:tt)*) => {
        #[derive(fsm_core::StateMachine)]
        #[fsm(event = crate::visibility::Event, context = Private, typestate)]
        $($visibility)* enum $name {
            #[initial]
            #[on(Go => Some($choice::End { n: *n }) -> enum $choice { End })]
            Start { n: u8 },
            #[terminal]
            End { n: u8 },
        }
    };
}

pub enum Event {
    Go,
}

pub mod outer {
    pub mod inner {
        #[derive(Default)]
        pub(crate) struct Private;

        machine!(Public, PublicChoice, pub);
        machine!(Crate, CrateChoice, pub(crate));
        machine!(Parent, ParentChoice, pub(super));
        machine!(Path, PathChoice, pub(in crate::visibility));
        machine!(Own, OwnChoice, pub(in crate::visibility::outer::inner));
        machine!(Hidden, HiddenChoice,);

        #[test]
        fn private_types_work_in_their_module() {
            assert!(matches!(
                OwnStart::new(1, &mut Private).go(&mut Private),
                OwnStartOnGo::End(OwnEnd { n: 1, .. })
            ));
            assert_eq!(HiddenStart::new(2, &mut Private).n, 2);
        }
    }

    #[test]
    fn the_parent_sees_pub_super() {
        assert_eq!(inner::ParentStart::new(3, &mut inner::Private).n, 3);
        assert_eq!(inner::ParentTag::End.to_string(), "End");
    }
}

#[test]
fn wider_visibilities_reach_further() {
    use outer::inner::*;
    assert!(matches!(
        PathStart::new(4, &mut Private).go(&mut Private),
        PathStartOnGo::End(PathEnd { n: 4, .. })
    ));
    assert_eq!(
        format!("{:?} {:?}", CrateChoice::End { n: 5 }, PublicTag::Start),
        "End { n: 5 } Start"
    );
}
