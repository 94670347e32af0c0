// Connects keys and buttons to the inspector, and switches the theme.

function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (document.documentElement.dataset.theme = system.matches ? "dark" : "light");
  system.addEventListener("change", follow);
  byId("theme").addEventListener("click", toggleTheme);
  follow();
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
}

function connectControls(inspector) {
  const { viewport } = inspector;
  const buttons = {
    back: () => inspector.stepBy(-1),
    forward: () => inspector.stepBy(1),
    play: () => inspector.togglePlay(),
    "zoom-out": () => viewport.zoom(-1),
    "zoom-in": () => viewport.zoom(1),
    "zoom-fit": () => viewport.fit(),
  };
  for (const [id, act] of Object.entries(buttons)) byId(id).addEventListener("click", act);
  byId("machine").addEventListener("change", (event) => inspector.choose(event.target.selectedIndex));
  byId("scope").addEventListener("change", () => inspector.showTotals());

  const step = (direction) => (event) =>
    event.shiftKey ? inspector.seekTransition(direction) : inspector.stepBy(direction);
  const leap = (direction) => () => inspector.stepBy(direction * Math.ceil(inspector.run.steps.length / 10));
  const onScrubber = { ArrowDown: step(-1), ArrowUp: step(1) };
  const moves = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    PageDown: leap(-1),
    PageUp: leap(1),
    Home: () => inspector.goTo(0),
    End: () => inspector.goTo(Infinity),
  };
  const anywhere = {
    "[": () => inspector.choose(byId("machine").selectedIndex - 1),
    "]": () => inspector.choose(byId("machine").selectedIndex + 1),
    "-": buttons["zoom-out"],
    "+": buttons["zoom-in"],
    "=": buttons["zoom-in"],
    0: buttons["zoom-fit"],
    t: toggleTheme,
    T: toggleTheme,
    "?": () => byId("keys").togglePopover(),
  };

  /** A control keeps the keys that it has a use for. */
  function actionFor({ key, target }) {
    if (target.matches("select")) return "[]".includes(key) ? anywhere[key] : null;
    if (key === " ") return target.matches("button, input") ? null : buttons.play;
    if (target.matches("input, #viewport")) return anywhere[key];
    return anywhere[key] ?? moves[key] ?? (target.id === "scrubber" ? onScrubber[key] : null);
  }

  document.addEventListener("keydown", (event) => {
    // Many keyboards type brackets with AltGr, which some systems report as Ctrl and Alt.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const act = isShortcut ? null : actionFor(event);
    if (!act) return;
    event.preventDefault();
    act(event);
  });
}

