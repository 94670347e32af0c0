use super::*;

fn keys(held: &str) -> Keys {
    let [left, right, jump, fire] = ['<', '>', 'J', 'F'].map(|key| held.contains(key));
    Keys { left, right, jump, fire }
}

fn scene(state: Cat, held: &str) -> (Machine<Cat>, Body) {
    let mut body = Body { keys: keys(held), ..Body::default() };
    (Machine::start_in(state, &mut body), body)
}

#[test]
fn each_state_takes_its_first_target_whose_condition_holds() {
    for (state, held, next) in [
        (Cat::Idle, ">JF", CatTag::Jump),
        (Cat::Idle, ">F", CatTag::Fire),
        (Cat::Idle, ">", CatTag::Run),
        (Cat::Idle, "<>", CatTag::Idle),
        (Cat::Run, "J", CatTag::Jump),
        (Cat::Run, "", CatTag::Idle),
        (Cat::Fire, ">J", CatTag::Jump),
        (Cat::Fire, "<", CatTag::Run),
        (Cat::Fire, "", CatTag::Fire),
    ] {
        let (mut cat, mut body) = scene(state, held);
        let step = cat.tick(FRAME, &mut body);
        assert_eq!(step.target(), next, "{} with `{held}`", step.source());
    }
}

#[test]
fn all_the_sources_of_a_target_share_one_condition() {
    for row in Cat::TABLE.rows() {
        let target = row.targets()[0].name().to_lowercase();
        assert_eq!(row.trigger(), format!("ctx.can_{target}()"));
    }
}

#[test]
fn the_update_runs_only_if_no_condition_holds() {
    for (held, x) in [(">", 1.0), ("<", -1.0), (">J", 0.0)] {
        let (mut cat, mut body) = scene(Cat::Run, held);
        cat.tick(Duration::from_millis(250), &mut body);
        assert_eq!(body.x, x, "with `{held}`");
    }
}

#[test]
fn it_cannot_fire_while_running() {
    let (mut cat, mut body) = scene(Cat::Run, ">F");
    assert!((0..20).all(|_| !cat.tick(FRAME, &mut body).transitioned()));
    assert_eq!(body.sounds, [Sound::Patter]);
}

#[test]
fn it_fires_once_and_idles_when_the_recoil_is_over() {
    let (mut cat, mut body) = scene(Cat::Fire, "");
    assert_eq!((0..20).position(|_| cat.tick(FRAME, &mut body).transitioned()), Some(6));
    assert_eq!(body.sounds, [Sound::Pew, Sound::Purr]);
}

#[test]
fn it_cannot_act_until_it_lands() {
    for (held, next, sound) in
        [("JF", CatTag::Idle, Sound::Purr), (">JF", CatTag::Run, Sound::Patter)]
    {
        let (mut cat, mut body) = scene(Cat::Jump, "");
        body.keys = keys(held);
        let in_the_air = |_: &u32| {
            assert!(!cat.tick(FRAME, &mut body).transitioned());
            body.flight.is_some()
        };
        assert!((10..20).contains(&(0..100).take_while(in_the_air).count()));
        assert_eq!(cat.tick(FRAME, &mut body).target(), next);
        assert_eq!((body.x, body.sounds), (0.0, vec![Sound::Boing, Sound::Thud, sound]));
    }
}

#[test]
fn a_respawn_runs_the_enter_hook_and_no_exit_hook() {
    let (mut cat, mut body) = scene(Cat::Jump, ">");
    cat.tick(FRAME, &mut body);
    respawn(&mut cat, &mut body);
    assert_eq!((cat.tag(), body.x, body.flight.is_none()), (CatTag::Idle, 0.0, true));
    assert_eq!(body.sounds, [Sound::Boing, Sound::Purr]);
}

#[test]
fn the_story_is_seeded_and_shows_every_state_and_a_respawn() {
    let story = play(SEED).join("\n");
    assert_eq!(story, play(SEED).join("\n"));
    for news in ["-> Idle", "-> Run", "-> Jump", "-> Fire", "Jump off the edge"] {
        assert!(story.contains(news), "no `{news}` in\n{story}");
    }
}
