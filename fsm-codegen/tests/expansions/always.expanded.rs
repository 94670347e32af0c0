const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Input = Input;
    impl Player {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_suspend_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_wake_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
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
            mut __overshoot: &mut __fsm::u64,
            __ctx: &mut Body,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Player::Landing) => {
                    {
                        let __holds: __fsm::bool = ctx.wants_jump;
                        if __holds {
                            __m.state = __fsm::Some(Player::Falling);
                            return __fsm::moved(
                                PlayerTag::Landing,
                                PlayerTag::Falling,
                                1,
                            );
                        }
                    }
                    {
                        if true {
                            __m.state = __fsm::Some(Player::Standing);
                            return __fsm::moved(
                                PlayerTag::Landing,
                                PlayerTag::Standing,
                                2,
                            );
                        }
                    }
                    __fsm::idle(PlayerTag::Landing)
                }
                __fsm::Some(Player::Standing) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = 1000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Player::Landing);
                            __m.clear_clocks(0, 1);
                            *__overshoot = __carry;
                            return __fsm::moved(
                                PlayerTag::Standing,
                                PlayerTag::Landing,
                                3,
                            );
                        }
                    }
                    __fsm::idle(PlayerTag::Standing)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_run_always_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __carry: __fsm::u64,
            __ctx: &mut Body,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Player::Landing) => {
                    {
                        let __holds: __fsm::bool = ctx.wants_jump;
                        if __holds {
                            __m.state = __fsm::Some(Player::Falling);
                            return __fsm::moved(
                                PlayerTag::Landing,
                                PlayerTag::Falling,
                                1,
                            );
                        }
                    }
                    {
                        if true {
                            __m.state = __fsm::Some(Player::Standing);
                            __m.words[0] = __carry;
                            return __fsm::moved(
                                PlayerTag::Landing,
                                PlayerTag::Standing,
                                2,
                            );
                        }
                    }
                    __fsm::idle(PlayerTag::Landing)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_run_to_completion(
            mut __m: &mut __fsm::Store<Self>,
            mut __call: __fsm::Completion<Self>,
            __ctx: &mut Body,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            loop {
                let __step = '__next: {
                    if let __fsm::Some(__carry) = __call
                        .try_always(::core::matches!(__m.index(), 1), &mut __m.marks[0])
                    {
                        let __step = Self::__fsm_run_always_rows(__m, __carry, ctx);
                        if __fsm::fired(__step) {
                            __call.count_always();
                            break '__next __step;
                        }
                    }
                    return __call.finish_with_backlog(__m);
                };
                __call.record(__step);
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_start(__m.tag()),
                ctx,
            );
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[inline]
        fn __fsm_suspend(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_suspend_all(__m, ctx);
        }
        #[inline]
        fn __fsm_wake(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Body) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_wake_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_wake(__m.tag()),
                ctx,
            );
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Body,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let mut __overshoot = 0;
            let __step = Self::__fsm_run_tick_rows(
                __m,
                __dt,
                __clocks,
                &mut __overshoot,
                ctx,
            );
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_tick(__step).carrying(__overshoot),
                ctx,
            )
        }
        #[inline]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Input,
            __ctx: &mut Body,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(PlayerTag::Falling);
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Player::Falling) | __fsm::None => {
                        match __event {
                            __Input::Land => {
                                __m.state = __fsm::Some(Player::Landing);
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
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(PlayerTag::Falling), __row))
        }
        #[inline]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Input,
            __ctx: &mut Body,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = match Self::__fsm_match_event(__m, __event, ctx) {
                __fsm::Ok(__step) => __step,
                __fsm::Err(__rejected) => return __fsm::Err(__rejected),
            };
            __fsm::Ok({
                Self::__fsm_run_to_completion(
                    __m,
                    __fsm::Completion::after_send(__step),
                    ctx,
                )
            })
        }
        fn __fsm_some_row_must_name_each_event(__event: Input) {
            match __event {
                __Input::Land => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Body> for Player {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Player as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Body,
        ) -> () {
            <Player>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Body,
        ) -> () {
            <Player>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Player as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Body,
        ) -> __fsm::Step<Player> {
            <Player>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
        #[inline]
        fn __suspend(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Body,
        ) -> () {
            <Player>::__fsm_suspend(__m, __ctx)
        }
        #[inline]
        fn __wake(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Player as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Body,
        ) -> () {
            <Player>::__fsm_wake(__m, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Input, Body> for Player {
        #[inline]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Input,
            __outbox: impl __fsm::Outbox<<Player as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Body,
        ) -> __fsm::Result<__fsm::Step<Player>, __fsm::Rejected<Player, Input>> {
            <Player>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Body> for Player {}
    #[automatically_derived]
    impl __fsm::Handle<Input, Body> for Player {}
    #[doc(hidden)]
    impl __fsm::NamesState<Player> for PlayerTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for PlayerTag {
        const __ALL: &'static [Self] = &[Self::Falling, Self::Landing, Self::Standing];
        const __NAMES: &'static [&'static __fsm::str] = &[
            "Falling",
            "Landing",
            "Standing",
        ];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for PlayerTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for PlayerTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Player {
        type Tag = PlayerTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 1];
        type __Marks = [__fsm::Mark; 1];
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 0, 0, 4, 0, 3>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Player",
            initial: 0,
            texts: &[
                "Falling",
                "Landing",
                "Standing",
                "Land",
                "",
                "ctx.wants_jump",
                "1s",
            ],
            row_kinds: &[
                __fsm::RowKind::On,
                __fsm::RowKind::Always,
                __fsm::RowKind::After,
            ],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x03\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\x05\0\0\x04\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x04\0\0\x04\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\x02\0\0\x06\0\0\x04\0\0\0\0\0\x02\0\0\x02\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0",
            timers: &[
                &[],
                &[],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(1000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 1s",
                        fingerprint: 1811853052u32,
                    },
                ],
            ],
            machine: __fsm::Some(
                &__fsm::Block::new(
                    __fsm::None,
                    [0, 0],
                    [0, 1],
                    &[
                        __fsm::Timer {
                            period: __fsm::Period::Fixed(0),
                            progress: __fsm::Progress::Backlog(0),
                            name: "backlog",
                            fingerprint: 0u32,
                        },
                    ],
                ),
            ),
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Land"];
        #[inline]
        fn __tag(&self) -> PlayerTag {
            match self {
                Player::Falling { .. } => PlayerTag::Falling,
                Player::Landing { .. } => PlayerTag::Landing,
                Player::Standing { .. } => PlayerTag::Standing,
            }
        }
        #[inline]
        fn __is_terminal(__tag: PlayerTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
        const __POLLING_STATES: &'static [__fsm::u8] = b"\x02";
        #[inline]
        fn __is_transient(__tag: PlayerTag) -> __fsm::bool {
            ::core::matches!(__fsm::Indexed::__index(__tag), 1)
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Player {
        #[inline]
        fn __initial() -> Self {
            Player::Falling
        }
    }
};
/**The states of `Player`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Falling` (initial) | `on Land` | `Landing` |
| `Landing` | `always ctx.wants_jump` | `Falling` |
|  | `always` | `Standing` |
| `Standing` | `after 1s` | `Landing` |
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
enum PlayerTag {
    ///The state `Falling`.
    Falling,
    ///The state `Landing`.
    Landing,
    ///The state `Standing`.
    Standing,
}
