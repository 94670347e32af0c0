const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Key = Key;
    impl Screen {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_unwind(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            while __m.swap_with_top() {
                Self::__fsm_exit_members(__m, ctx);
                __m.discard_unwound();
            }
        }
        #[inline]
        fn __fsm_exit_machine(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Audio,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_exit_members(__m, ctx);
            Self::__fsm_unwind(__m, ctx);
            Self::__fsm_exit_machine(__m, ctx);
        }
        #[inline]
        fn __fsm_suspend_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Screen::Level { score: __f0 }) => {
                    Self::__fsm_suspend_state0(ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_wake_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Screen::Level { score: __f0 }) => {
                    Self::__fsm_wake_state0(ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_members(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Audio,
        ) -> () {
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
            __ctx: &mut Audio,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[inline]
        fn __fsm_suspend(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_suspend_all(__m, ctx);
        }
        #[inline]
        fn __fsm_wake(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Audio) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_wake_all(__m, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Audio,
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
            mut __event: Key,
            __ctx: &mut Audio,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Key>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(ScreenTag::Paused);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Screen::Level { score: __f0 }) => {
                        if __fsm::can_push(&__m.stack) {
                            match __event {
                                __Key::Escape => {
                                    Self::__fsm_suspend_all(__m, ctx);
                                    let __next = Screen::Paused;
                                    __m.push(__next);
                                    break '__moved 0;
                                }
                                _ => {}
                            }
                        } else {
                            match __event {
                                __Key::Escape if __cause.meet(__fsm::Cause::Stack) => {
                                    __fsm::impossible()
                                }
                                _ => {}
                            }
                        }
                    }
                    __fsm::Some(Screen::Paused) | __fsm::None => {
                        if __fsm::can_pop(&__m.stack) {
                            match __event {
                                __Key::Escape => {
                                    __m.pop();
                                    Self::__fsm_wake_all(__m, ctx);
                                    break '__moved 1;
                                }
                                _ => {}
                            }
                        } else {
                            match __event {
                                __Key::Escape if __cause.meet(__fsm::Cause::Stack) => {
                                    __fsm::impossible()
                                }
                                _ => {}
                            }
                        }
                        match __event {
                            __Key::Restart => {
                                Self::__fsm_unwind(__m, ctx);
                                __m.state = __fsm::Some(Screen::Level { score: 0 });
                                break '__moved 2;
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
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(ScreenTag::Paused), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Key,
            __ctx: &mut Audio,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Key>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_suspend_state0(__ctx: &mut Audio) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.pause();
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_wake_state0(__ctx: &mut Audio) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.resume();
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event(__event: Key) {
            match __event {
                __Key::Escape => {}
                __Key::Restart => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Audio> for Screen {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Screen as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Audio,
        ) -> () {
            <Screen>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Audio,
        ) -> () {
            <Screen>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Screen as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Audio,
        ) -> __fsm::Step<Screen> {
            <Screen>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
        #[inline]
        fn __suspend(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Audio,
        ) -> () {
            <Screen>::__fsm_suspend(__m, __ctx)
        }
        #[inline]
        fn __wake(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Screen as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Audio,
        ) -> () {
            <Screen>::__fsm_wake(__m, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Key, Audio> for Screen {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Key,
            __outbox: impl __fsm::Outbox<<Screen as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Audio,
        ) -> __fsm::Result<__fsm::Step<Screen>, __fsm::Rejected<Screen, Key>> {
            <Screen>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Audio> for Screen {}
    #[automatically_derived]
    impl __fsm::Handle<Key, Audio> for Screen {}
    #[doc(hidden)]
    impl __fsm::NamesState<Screen> for ScreenTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for ScreenTag {
        const __ALL: &'static [Self] = &[Self::Level, Self::Paused];
        const __NAMES: &'static [&'static __fsm::str] = &["Level", "Paused"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for ScreenTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for ScreenTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Screen {
        type Tag = ScreenTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = [__fsm::Option<__fsm::Memory<Self>>; __fsm::stack_size(2)];
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 3, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Screen",
            initial: 0,
            texts: &["Level", "Paused", "Escape", "", "Restart"],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[
                (0, __fsm::StackEffect::Push),
                (1, __fsm::StackEffect::Pop),
                (2, __fsm::StackEffect::PopAll),
            ],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x03\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x04\0\0\x03\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[
            "",
            "Escape",
            "Escape Restart",
        ];
        #[inline]
        fn __tag(&self) -> ScreenTag {
            match self {
                Screen::Level { .. } => ScreenTag::Level,
                Screen::Paused { .. } => ScreenTag::Paused,
            }
        }
        #[inline]
        fn __is_terminal(__tag: ScreenTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
};
/**The states of `Screen`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Level` (initial) | `on Escape` | `push(Paused)` |
| `Paused` | `on Escape` | `pop` |
|  | `on Restart` | `pop_all(Level)` |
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
enum ScreenTag {
    ///The state `Level`.
    Level,
    ///The state `Paused`.
    Paused,
}
