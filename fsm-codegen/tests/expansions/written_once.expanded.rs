const _: () = {
    use ::fsm_core::__private as __fsm;
    impl Crowd {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Crowd::A) | __fsm::None => {
                    Self::__fsm_exit_state0(ctx);
                }
                __fsm::Some(__state) => {}
            }
        }
        #[inline]
        fn __fsm_exit_members(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Senses,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Crowd::A) | __fsm::None => {
                    Self::__fsm_exit_state0(ctx);
                }
                __fsm::Some(__state) => {}
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Senses,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(CrowdTag::A);
            match __fsm::Indexed::__index(__source) {
                0 | 2..=11 => {}
                1 => {
                    __clocks.advance(&mut __m.words[0], __dt);
                }
                _ => {}
            }
            match __fsm::Indexed::__index(__source) {
                0..=11 => {
                    let mut __settled = false;
                    {
                        let __holds: __fsm::bool = ctx.hurt;
                        if __holds {
                            match __fsm::Indexed::__index(__source) {
                                0 => {
                                    __settled = true;
                                }
                                _ => {
                                    Self::__fsm_exit_members(__m, ctx);
                                    __m.state = __fsm::Some(Crowd::A);
                                    __m.clear_clocks(0, 0);
                                    return __fsm::moved(__source, CrowdTag::A, 0);
                                }
                            }
                        }
                    }
                    {
                        let __chosen: __fsm::Option<Pick> = { pick(ctx) };
                        if let __fsm::Some(__chosen) = __chosen {
                            match __chosen {
                                Pick::A => {
                                    match __fsm::Indexed::__index(__source) {
                                        0 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::A);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::A, 1);
                                        }
                                    }
                                }
                                Pick::B => {
                                    match __fsm::Indexed::__index(__source) {
                                        1 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::B);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::B, 1);
                                        }
                                    }
                                }
                                Pick::C => {
                                    match __fsm::Indexed::__index(__source) {
                                        2 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::C);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::C, 1);
                                        }
                                    }
                                }
                                Pick::D => {
                                    match __fsm::Indexed::__index(__source) {
                                        3 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::D);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::D, 1);
                                        }
                                    }
                                }
                                Pick::E => {
                                    match __fsm::Indexed::__index(__source) {
                                        4 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::E);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::E, 1);
                                        }
                                    }
                                }
                                Pick::F => {
                                    match __fsm::Indexed::__index(__source) {
                                        5 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::F);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::F, 1);
                                        }
                                    }
                                }
                                Pick::G => {
                                    match __fsm::Indexed::__index(__source) {
                                        6 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::G);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::G, 1);
                                        }
                                    }
                                }
                                Pick::H => {
                                    match __fsm::Indexed::__index(__source) {
                                        7 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::H);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::H, 1);
                                        }
                                    }
                                }
                                Pick::I => {
                                    match __fsm::Indexed::__index(__source) {
                                        8 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::I);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::I, 1);
                                        }
                                    }
                                }
                                Pick::J => {
                                    match __fsm::Indexed::__index(__source) {
                                        9 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::J);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::J, 1);
                                        }
                                    }
                                }
                                Pick::K => {
                                    match __fsm::Indexed::__index(__source) {
                                        10 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::K);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::K, 1);
                                        }
                                    }
                                }
                                Pick::L => {
                                    match __fsm::Indexed::__index(__source) {
                                        11 => {}
                                        _ => {
                                            Self::__fsm_exit_members(__m, ctx);
                                            __m.state = __fsm::Some(Crowd::L);
                                            __m.clear_clocks(0, 0);
                                            return __fsm::moved(__source, CrowdTag::L, 1);
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
                _ => {}
            }
            Self::__fsm_run_own_tick_rows(__m, __dt, __clocks, ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_own_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Senses,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Crowd::B) => {
                    {
                        let __period = 1000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Crowd::A);
                            __m.clear_clocks(0, 0);
                            return __fsm::moved(CrowdTag::B, CrowdTag::A, 2);
                        }
                    }
                    __fsm::idle(CrowdTag::B)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Senses) -> () {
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
            __ctx: &mut Senses,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
        #[inline]
        fn __fsm_exit_state0(__ctx: &mut Senses) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.leave();
                }
            }
            __fsm::HooksCannotReturn
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Senses> for Crowd {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Crowd as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> () {
            <Crowd>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> () {
            <Crowd>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Crowd as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Senses,
        ) -> __fsm::Step<Crowd> {
            <Crowd>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Senses> for Crowd {}
    #[automatically_derived]
    impl ::core::fmt::Debug for Pick {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                Pick::A => __f.debug_struct("A").finish(),
                Pick::B => __f.debug_struct("B").finish(),
                Pick::C => __f.debug_struct("C").finish(),
                Pick::D => __f.debug_struct("D").finish(),
                Pick::E => __f.debug_struct("E").finish(),
                Pick::F => __f.debug_struct("F").finish(),
                Pick::G => __f.debug_struct("G").finish(),
                Pick::H => __f.debug_struct("H").finish(),
                Pick::I => __f.debug_struct("I").finish(),
                Pick::J => __f.debug_struct("J").finish(),
                Pick::K => __f.debug_struct("K").finish(),
                Pick::L => __f.debug_struct("L").finish(),
            }
        }
    }
    #[doc(hidden)]
    impl __fsm::NamesState<Crowd> for __fsm::Option<Pick> {}
    #[doc(hidden)]
    impl __fsm::NamesState<Crowd> for Pick {}
    #[doc(hidden)]
    impl __fsm::NamesState<Crowd> for CrowdTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for CrowdTag {
        const __ALL: &'static [Self] = &[
            Self::A,
            Self::B,
            Self::C,
            Self::D,
            Self::E,
            Self::F,
            Self::G,
            Self::H,
            Self::I,
            Self::J,
            Self::K,
            Self::L,
        ];
        const __NAMES: &'static [&'static __fsm::str] = &[
            "A",
            "B",
            "C",
            "D",
            "E",
            "F",
            "G",
            "H",
            "I",
            "J",
            "K",
            "L",
        ];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for CrowdTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for CrowdTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Crowd {
        type Tag = CrowdTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 1];
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 12;
        type __Lengths = __fsm::Lengths<12, 0, 0, 3, 12, 12>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Crowd",
            initial: 0,
            texts: &[
                "A",
                "B",
                "C",
                "D",
                "E",
                "F",
                "G",
                "H",
                "I",
                "J",
                "K",
                "L",
                "Crowd",
                "ctx.hurt",
                "",
                "pick(ctx)",
                "1s",
            ],
            row_kinds: &[
                __fsm::RowKind::When,
                __fsm::RowKind::Update,
                __fsm::RowKind::After,
            ],
            node_kinds: &[__fsm::NodeKind::State, __fsm::NodeKind::Machine],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\0\0\x03\0\0\0\0\0\0\0\0\x04\0\0\0\0\0\0\0\0\x05\0\0\0\0\0\0\0\0\x06\0\0\0\0\0\0\0\0\x07\0\0\0\0\0\0\0\0\x08\0\0\0\0\0\0\0\0\t\0\0\0\0\0\0\0\0\n\0\0\0\0\0\0\0\0\x0B\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\r\0\0\x0E\0\0\x01\0\0\0\0\0\x0C\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x0F\0\0\x0E\0\0\x01\0\0\0\0\0\x0C\0\0\x0C\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\x10\0\0\x0E\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\x03\0\0\x03\0\0\0\0\0\x04\0\0\x04\0\0\0\0\0\x05\0\0\x05\0\0\0\0\0\x06\0\0\x06\0\0\0\0\0\x07\0\0\x07\0\0\0\0\0\x08\0\0\x08\0\0\0\0\0\t\0\0\t\0\0\0\0\0\n\0\0\n\0\0\0\0\0\x0B\0\0\x0B\0\0",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
            timers: &[
                &[],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(1000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 1s",
                        fingerprint: 3289118412u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        #[inline]
        fn __tag(&self) -> CrowdTag {
            match self {
                Crowd::A { .. } => CrowdTag::A,
                Crowd::B { .. } => CrowdTag::B,
                Crowd::C { .. } => CrowdTag::C,
                Crowd::D { .. } => CrowdTag::D,
                Crowd::E { .. } => CrowdTag::E,
                Crowd::F { .. } => CrowdTag::F,
                Crowd::G { .. } => CrowdTag::G,
                Crowd::H { .. } => CrowdTag::H,
                Crowd::I { .. } => CrowdTag::I,
                Crowd::J { .. } => CrowdTag::J,
                Crowd::K { .. } => CrowdTag::K,
                Crowd::L { .. } => CrowdTag::L,
            }
        }
        #[inline]
        fn __is_terminal(__tag: CrowdTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
        const __POLLING_STATES: &'static [__fsm::u8] = b"\xFF\x0F";
    }
    #[automatically_derived]
    impl __fsm::Start for Crowd {
        #[inline]
        fn __initial() -> Self {
            Crowd::A
        }
    }
};
///The states of `Crowd` that a choice can go to.
enum Pick {
    ///Go to `A`.
    A,
    ///Go to `B`.
    B,
    ///Go to `C`.
    C,
    ///Go to `D`.
    D,
    ///Go to `E`.
    E,
    ///Go to `F`.
    F,
    ///Go to `G`.
    G,
    ///Go to `H`.
    H,
    ///Go to `I`.
    I,
    ///Go to `J`.
    J,
    ///Go to `K`.
    K,
    ///Go to `L`.
    L,
}
/**The states of `Crowd`, without their fields.

| In | Row | Leads to |
|---|---|---|
| every state | `when ctx.hurt` | `A` |
|  | `update pick(ctx)` | `A` or `B` or `C` or `D` or `E` or `F` or `G` or `H` or `I` or `J` or `K` or `L` |
| `A` (initial) | | |
| `B` | `after 1s` | `A` |
| `C` | | |
| `D` | | |
| `E` | | |
| `F` | | |
| `G` | | |
| `H` | | |
| `I` | | |
| `J` | | |
| `K` | | |
| `L` | | |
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
enum CrowdTag {
    ///The state `A`.
    A,
    ///The state `B`.
    B,
    ///The state `C`.
    C,
    ///The state `D`.
    D,
    ///The state `E`.
    E,
    ///The state `F`.
    F,
    ///The state `G`.
    G,
    ///The state `H`.
    H,
    ///The state `I`.
    I,
    ///The state `J`.
    J,
    ///The state `K`.
    K,
    ///The state `L`.
    L,
}
