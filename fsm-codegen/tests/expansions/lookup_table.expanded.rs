const _: () = {
    use machines::__private as __fsm;
    impl Lexer {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut (),
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut (),
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: u8,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(Place::Start);
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Lexer::Start) | __fsm::None => {
                        match __event {
                            b'+' | b'-' => {
                                __m.state = __fsm::Some(Lexer::Sign);
                                break '__moved 1;
                            }
                            _ => {}
                        }
                        match __event {
                            _ => {
                                __m.state = __fsm::Some(Lexer::Start);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Lexer::Sign) => {
                        match __event {
                            b'0'..=b'9' => {
                                __m.state = __fsm::Some(Lexer::Number);
                                break '__moved 2;
                            }
                            _ => {}
                        }
                        match __event {
                            _ => {
                                __m.state = __fsm::Some(Lexer::Start);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Lexer::Number) => {
                        match __event {
                            b'0'..=b'9' => {
                                {
                                    if true {
                                        {};
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 3));
                            }
                            _ => {}
                        }
                        match __event {
                            _ => {
                                __m.state = __fsm::Some(Lexer::Start);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected(__source, __event);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(Place::Start), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_look_up(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: u8,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let ctx = __ctx;
            let _ = &ctx;
            __fsm::send_by_table(__m, Self::__fsm_class(&__event), __event)
        }
        #[inline]
        fn __fsm_class(__event: &u8) -> __fsm::usize {
            __fsm::class_of::<Self, 3, 7>(*__event as __fsm::i64)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: u8,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_look_up(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_feed(
            mut __m: &mut __fsm::Store<Self>,
            mut __events: &[u8],
            mut __clone: impl ::core::ops::Fn(&u8) -> u8,
            __ctx: &mut (),
        ) -> __fsm::usize {
            let ctx = __ctx;
            let _ = &ctx;
            __fsm::feed_bytes_by_table(__m, __events)
        }
        fn __fsm_state0_must_take_each_event(__event: u8) {
            match __event {
                b'+' => {}
                b'-' => {}
                _ => {}
                _ if false => {}
            }
        }
        fn __fsm_state1_must_take_each_event(__event: u8) {
            match __event {
                b'0'..=b'9' => {}
                _ => {}
                _ if false => {}
            }
        }
        fn __fsm_state2_must_take_each_event(__event: u8) {
            match __event {
                b'0'..=b'9' => {}
                _ => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<()> for Lexer {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Lexer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> () {
            <Lexer>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> () {
            <Lexer>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Lexer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::Step<Lexer> {
            <Lexer>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<u8, ()> for Lexer {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: u8,
            __outbox: impl __fsm::Outbox<<Lexer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Lexer>, __fsm::Rejected<Lexer, u8>> {
            <Lexer>::__fsm_send(__m, __event, __ctx)
        }
        #[inline]
        fn __feed(
            __m: &mut __fsm::Store<Self>,
            __events: &[u8],
            __clone: impl ::core::ops::Fn(&u8) -> u8,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::usize {
            <Lexer>::__fsm_feed(__m, __events, __clone, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<()> for Lexer {}
    #[automatically_derived]
    impl __fsm::Handle<u8, ()> for Lexer {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Lookup<3, 7> for Lexer {
        const __NEXT: &'static [[__fsm::u8; 3]; 7] = &[
            *b"\0\0\0",
            *b"\x01\0\0",
            *b"\0\0\0",
            *b"\x01\0\0",
            *b"\0\0\0",
            *b"\0\x02\x02",
            *b"\0\0\0",
        ];
        const __OUTCOMES: &'static [[__fsm::u8; 3]; 7] = &[
            *b"\x03\x03\x03",
            *b"\x03\x03\x03",
            *b"\x03\x03\x03",
            *b"\x03\x03\x03",
            *b"\x03\x03\x03",
            *b"\x03\x03\x01",
            *b"\x03\x03\x03",
        ];
        const __ROW_NUMBERS: &'static [[__fsm::u16; 3]; 7] = &[
            [0, 0, 0],
            [1, 0, 0],
            [0, 0, 0],
            [1, 0, 0],
            [0, 0, 0],
            [0, 2, 3],
            [0, 0, 0],
        ];
        const __BOUNDS: &'static [__fsm::i64] = &[43, 44, 45, 46, 48, 58];
        #[inline]
        fn __state_at(__index: __fsm::usize) -> Self {
            match __index {
                0 => Lexer::Start,
                1 => Lexer::Sign,
                2 => Lexer::Number,
                _ => __fsm::impossible(),
            }
        }
    }
    #[doc(hidden)]
    impl __fsm::NamesState<Lexer> for Place {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for Place {
        const __ALL: &'static [Self] = &[Self::Start, Self::Sign, Self::Number];
        const __NAMES: &'static [&'static __fsm::str] = &["Start", "Sign", "Number"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for Place {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for Place {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Lexer {
        type Tag = Place;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 0, 0, 4, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Lexer",
            initial: 0,
            texts: &[
                "Start",
                "Sign",
                "Number",
                "Lexer",
                "_",
                "",
                "b'+' | b'-'",
                "b'0'..=b'9'",
            ],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State, __fsm::NodeKind::Machine],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x04\0\0\x05\0\0\x01\0\0\0\0\0\x03\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x06\0\0\x05\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x07\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\x07\0\0\x05\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[];
        #[inline]
        fn __tag(&self) -> Place {
            match self {
                Lexer::Start { .. } => Place::Start,
                Lexer::Sign { .. } => Place::Sign,
                Lexer::Number { .. } => Place::Number,
            }
        }
        #[inline]
        fn __is_terminal(__tag: Place) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Lexer {
        #[inline]
        fn __initial() -> Self {
            Lexer::Start
        }
    }
};
/**The states of `Lexer`, without their fields.

| In | Row | Leads to |
|---|---|---|
| every state | `on _` | `Start` |
| `Start` (initial) | <code>on b&#39;&#43;&#39; &#124; b&#39;&#45;&#39;</code> | `Sign` |
| `Sign` | <code>on b&#39;0&#39;&#46;&#46;&#61;b&#39;9&#39;</code> | `Number` |
| `Number` | <code>on b&#39;0&#39;&#46;&#46;&#61;b&#39;9&#39;</code> | stays |
*/
#[non_exhaustive]
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::cmp::PartialEq,
    ::core::cmp::Eq,
    ::core::cmp::PartialOrd,
    ::core::cmp::Ord,
    ::core::hash::Hash,
)]
pub enum Place {
    ///The state `Start`.
    Start,
    ///The state `Sign`.
    Sign,
    ///The state `Number`.
    Number,
}
