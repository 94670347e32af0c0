const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Input = Input;
    impl Turnstile {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut u32) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut u32) -> () {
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
            __ctx: &mut u32,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Turnstile::Unlocked) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = 5000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Turnstile::Locked);
                            __m.clear_clocks(0, 0);
                            return __fsm::moved(
                                TurnstileTag::Unlocked,
                                TurnstileTag::Locked,
                                2,
                            );
                        }
                    }
                    __fsm::idle(TurnstileTag::Unlocked)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut u32) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut u32) -> () {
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
            __ctx: &mut u32,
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
            mut __event: Input,
            __ctx: &mut u32,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(TurnstileTag::Locked);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Turnstile::Locked) | __fsm::None => {
                        match __event {
                            __Input::Coin(cents) if cents >= 50 => {
                                __m.state = __fsm::Some({
                                    *ctx += cents;
                                    Turnstile::Unlocked
                                });
                                break '__moved 0;
                            }
                            __Input::Coin(_) if __cause.meet(__fsm::Cause::Guard) => {
                                __fsm::impossible()
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Turnstile::Unlocked) => {
                        match __event {
                            __Input::Push => {
                                __m.state = __fsm::Some(Turnstile::Locked);
                                __m.clear_clocks(0, 0);
                                break '__moved 1;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected_for(__source, __event, __cause);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(TurnstileTag::Locked), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Input,
            __ctx: &mut u32,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, ctx)
        }
        fn __fsm_some_row_must_name_each_event(__event: Input) {
            match __event {
                __Input::Coin(..) => {}
                __Input::Push => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<u32> for Turnstile {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Turnstile as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut u32,
        ) -> () {
            <Turnstile>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut u32,
        ) -> () {
            <Turnstile>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Turnstile as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut u32,
        ) -> __fsm::Step<Turnstile> {
            <Turnstile>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Input, u32> for Turnstile {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Input,
            __outbox: impl __fsm::Outbox<<Turnstile as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut u32,
        ) -> __fsm::Result<__fsm::Step<Turnstile>, __fsm::Rejected<Turnstile, Input>> {
            <Turnstile>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<u32> for Turnstile {}
    #[automatically_derived]
    impl __fsm::Handle<Input, u32> for Turnstile {}
    #[doc(hidden)]
    impl __fsm::NamesState<Turnstile> for TurnstileTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for TurnstileTag {
        const __ALL: &'static [Self] = &[Self::Locked, Self::Unlocked];
        const __NAMES: &'static [&'static __fsm::str] = &["Locked", "Unlocked"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for TurnstileTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for TurnstileTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Turnstile {
        type Tag = TurnstileTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 1];
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 3, 0, 2>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Turnstile",
            initial: 0,
            texts: &[
                "Locked",
                "Unlocked",
                "Coin(cents)",
                "cents >= 50",
                "Push",
                "",
                "5s",
            ],
            row_kinds: &[__fsm::RowKind::On, __fsm::RowKind::After],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x04\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x06\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0",
            timers: &[
                &[],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(5000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 5s",
                        fingerprint: 1080712883u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Coin", "Push"];
        #[inline]
        fn __tag(&self) -> TurnstileTag {
            match self {
                Turnstile::Locked { .. } => TurnstileTag::Locked,
                Turnstile::Unlocked { .. } => TurnstileTag::Unlocked,
            }
        }
        #[inline]
        fn __is_terminal(__tag: TurnstileTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Turnstile {
        #[inline]
        fn __initial() -> Self {
            Turnstile::Locked
        }
    }
};
/**The states of `Turnstile`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Locked` (initial) | <code>on Coin&#40;cents&#41; if cents &#62;&#61; 50</code> | `Unlocked` |
| `Unlocked` | `on Push` | `Locked` |
|  | `after 5s` | `Locked` |
*/
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::cmp::PartialEq,
    ::core::cmp::Eq,
    ::core::cmp::PartialOrd,
    ::core::cmp::Ord,
    ::core::hash::Hash,
)]
enum TurnstileTag {
    ///The state `Locked`.
    Locked,
    ///The state `Unlocked`.
    Unlocked,
}
