use super::*;

struct Scene {
    hero: Machine<Hero>,
    body: Body,
}

impl Scene {
    fn new(state: Hero, mut body: Body) -> Self {
        Self { hero: Machine::start_in(state, &mut body), body }
    }

    fn standing() -> Self {
        Self::new(Hero::Idle, Body { x: LEDGE_END + 0.5, ..Body::default() })
    }

    fn falling(x: f32, y: f32) -> Self {
        Self::new(Hero::Fall, Body { x, y, has_dash: true, ..Body::default() })
    }

    fn wait(&mut self, millis: u64) -> HeroTag {
        self.hero.advance(Duration::from_millis(millis), &mut self.body).target()
    }

    fn press(&mut self, button: Button) -> HeroTag {
        self.hero.send(button, &mut self.body).unwrap().target()
    }

    /// Plays frames until the state changes, and gives the new one.
    fn next_state(&mut self) -> HeroTag {
        let mut steps = (0..500).map(|_| self.hero.advance(FRAME, &mut self.body));
        steps.find(|step| step.transitioned()).expect("the state changes").target()
    }
}

#[test]
fn a_jump_rises_falls_and_lands() {
    let mut scene = Scene::standing();
    assert_eq!(scene.press(Button::Jump), HeroTag::Jump);
    assert_eq!(scene.next_state(), HeroTag::Fall);
    assert!(scene.body.y > 1.5);
    assert_eq!((scene.next_state(), scene.body.y), (HeroTag::Idle, 0.0));
}

#[test]
fn a_jump_works_for_100_ms_after_running_off_a_ledge() {
    for (late, state) in [(0, HeroTag::Jump), (99, HeroTag::Jump), (100, HeroTag::Fall)] {
        let mut scene =
            Scene::new(Hero::Run, Body { y: LEDGE_HEIGHT, stick: 1.0, ..Body::default() });
        assert_eq!(scene.next_state(), HeroTag::Coyote);
        scene.wait(late);
        assert_eq!(scene.press(Button::Jump), state, "{late} ms late");
    }
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    let mut scene = Scene::standing();
    scene.press(Button::Jump);
    scene.wait(20);
    let speed = scene.body.vy;
    scene.press(Button::Jump);
    assert_eq!((scene.body.vy, scene.next_state()), (speed, HeroTag::Fall));
    assert_eq!(scene.press(Button::Jump), HeroTag::Fall);
}

#[test]
fn a_press_less_than_120_ms_before_landing_jumps_as_it_lands() {
    for (early, state) in [(1, HeroTag::Jump), (119, HeroTag::Jump), (120, HeroTag::Idle)] {
        let mut scene = Scene::falling(5.0, 50.0);
        assert_eq!(scene.press(Button::Jump), HeroTag::Fall);
        scene.wait(early);
        scene.body.y = 0.0;
        assert_eq!(scene.wait(0), state, "{early} ms early");
    }
}

#[test]
fn a_press_that_runs_out_does_not_disturb_the_fall() {
    let [mut pressed, mut untouched] = [(); 2].map(|()| Scene::falling(5.0, 50.0));
    pressed.press(Button::Jump);
    for _ in 0..10 {
        assert_eq!(pressed.wait(20), untouched.wait(20));
        assert_eq!((pressed.body.y, pressed.body.vy), (untouched.body.y, untouched.body.vy));
    }
}

#[test]
fn one_press_gives_one_jump() {
    let mut scene = Scene::standing();
    scene.press(Button::Jump);
    scene.body.vy = 0.0;
    assert_eq!(scene.wait(1), HeroTag::Idle);
}

#[test]
fn a_jump_waits_for_the_minimum_time_of_a_dash() {
    let mut scene = Scene::standing();
    scene.press(Button::Dash);
    scene.wait(20);
    assert_eq!(scene.press(Button::Jump), HeroTag::Dash);
    assert_eq!((scene.wait(79), scene.wait(1)), (HeroTag::Dash, HeroTag::Jump));
}

#[test]
fn a_dash_in_the_air_is_level_and_there_is_one_until_landing() {
    let mut scene = Scene::falling(4.0, 3.0);
    scene.press(Button::Dash);
    assert_eq!((scene.wait(199), scene.wait(1)), (HeroTag::Dash, HeroTag::Fall));
    assert!((scene.body.x - 6.4).abs() < 0.01 && scene.body.y == 3.0);
    assert!(scene.hero.send(Button::Dash, &mut scene.body).is_err());
    assert_eq!((scene.next_state(), scene.press(Button::Dash)), (HeroTag::Idle, HeroTag::Dash));
}

#[test]
fn pushing_against_the_wall_slows_a_fall() {
    let mut scene = Scene::falling(WALL, 5.0);
    scene.body.stick = 1.0;
    assert_eq!((scene.next_state(), scene.wait(500)), (HeroTag::WallSlide, HeroTag::WallSlide));
    assert_eq!(scene.body.vy, -SLIDE_SPEED);
    scene.body.stick = 0.0;
    assert_eq!(scene.next_state(), HeroTag::Fall);
}

#[test]
fn a_jump_from_the_wall_kicks_away_from_it() {
    let mut scene =
        Scene::new(Hero::WallSlide, Body { x: WALL, y: 3.0, stick: 1.0, ..Body::default() });
    assert_eq!((scene.press(Button::Jump), scene.body.clip), (HeroTag::Jump, Clip::Kick));
    scene.wait(20);
    assert!(scene.body.x < WALL && scene.body.y > 3.0);
}

#[test]
fn the_clip_for_standing_still_depends_on_the_state_before() {
    let mut scene = Scene::standing();
    assert_eq!(scene.body.clip, Clip::Stand);

    scene.press(Button::Dash);
    assert_eq!((scene.next_state(), scene.body.clip), (HeroTag::Idle, Clip::Skid));

    scene.press(Button::Jump);
    assert_eq!((scene.body.clip, scene.next_state()), (Clip::Leap, HeroTag::Fall));
    assert_eq!((scene.next_state(), scene.body.clip), (HeroTag::Idle, Clip::Land));
}

#[test]
fn the_story_shows_every_state() {
    let story = play().join("\n");
    for state in Hero::TABLE.states() {
        let column = format!("  {:9}  ", state.name());
        assert!(story.contains(&column), "no `{}` in\n{story}", state.name());
    }
}
