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
  const anywhere = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    PageDown: leap(-1),
    PageUp: leap(1),
    Home: () => inspector.goTo(0),
    End: () => inspector.goTo(Infinity),
    " ": (event) => event.repeat || inspector.togglePlay(),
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
  const onScrubber = { ArrowDown: step(-1), ArrowUp: step(1) };
  const onChartWithShift = { ArrowUp: () => viewport.scrollSideways(-1), ArrowDown: () => viewport.scrollSideways(1) };

  /** The manual's keys mean the same wherever the focus is. Controls keep Enter, Up and Down. */
  function actionFor(event) {
    const { key, target } = event;
    // Many keyboards type brackets with AltGr, which some systems report as Ctrl and Alt.
    if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return null;
    if (target.id === "scrubber") return anywhere[key] ?? onScrubber[key];
    if (target.id === "viewport" && event.shiftKey) return anywhere[key] ?? onChartWithShift[key];
    return anywhere[key];
  }

  document.addEventListener("keydown", (event) => {
    const act = actionFor(event);
    if (!act) return;
    event.preventDefault();
    act(event);
  });
  // A button takes Space when the key comes up.
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && actionFor(event)) event.preventDefault();
  });
}

