// The timeline: a lane for each state of a machine and of its regions, and a cursor over them.

const MOST_NAMED_SUSPENDED = 5;
/** Browsers paint nothing on a canvas that is much taller. */
const TALLEST_CANVAS = 16384;
const REFUSAL_TINT = "#e5484d";

class Timeline {
  #scrubber = byId("scrubber");
  #lightLanes = spotlight("active");
  #run;
  /** For each type that has lanes, the label of each state's. */
  #stateLabels;
  /** The labels of the lanes for rejected and for dropped events, if the run has any. */
  #refusalLabels;

  constructor(goTo) {
    const scrub = (event) => {
      const { left, width } = this.#scrubber.getBoundingClientRect();
      goTo(this.#run.positionAt((event.clientX - left) / width));
    };
    this.#scrubber.addEventListener("pointerdown", (event) => {
      this.#scrubber.setPointerCapture(event.pointerId);
      scrub(event);
    });
    this.#scrubber.addEventListener("pointermove", (event) => {
      if (this.#scrubber.hasPointerCapture(event.pointerId)) scrub(event);
    });
    new ResizeObserver(() => this.#run && this.#paint()).observe(this.#scrubber);
  }

  show(run) {
    this.#run = run;
    const label = (kind, text) => html("span", { class: kind }, text);
    const types = run.types.filter((type) => type === run.machine.type || !hasTwin(run, type));
    this.#stateLabels = new Map(types.map((type) => [type, type.states.map(({ name }) => label("lane", name))]));
    const refusals = ["rejected", "dropped"].filter((word) => run.steps.some((step) => step.refusal === word));
    this.#refusalLabels = new Map(refusals.map((word) => [word, label("lane refusal", word)]));
    const sections = [...this.#stateLabels].flatMap(([type, labels]) =>
      type === run.machine.type ? labels : [label("lane-heading", type.name), ...labels],
    );
    byId("lanes").replaceChildren(...this.#refusalLabels.values(), ...sections);
    const marks = run.inTime
      ? [0, 1, 2, 3, 4].map((quarter) => formatTime(run.start + ((run.end - run.start) * quarter) / 4))
      : ["first step", "last step"];
    byId("axis").replaceChildren(...marks.map((mark) => html("span", {}, mark)));
    this.#scrubber.setAttribute("aria-valuemax", Math.max(run.steps.length, 1));
    this.#paint();
  }

  moveTo(position) {
    const run = this.#run;
    const step = run.steps[position];
    const count = `step ${formatCount(position + 1)} of ${formatCount(run.steps.length)}`;
    const caption = step ? [...this.#describe(step), ...this.#remarks(position).map((remark) => ` · ${remark}`)] : ["Its steps were dropped."];
    byId("step").replaceChildren(...caption);
    byId("position").textContent = !step ? "" : run.timed ? `${formatInstant(step.nanos)} · ${count}` : count;
    byId("cursor").hidden = !step;
    byId("cursor").style.left = `${run.fractionAt(position) * 100}%`;
    this.#scrubber.setAttribute("aria-valuenow", position + 1);
    this.#scrubber.setAttribute("aria-valuetext", `${byId("step").textContent}, ${byId("position").textContent}`);

    const labelOf = (type) => this.#stateLabels.get(type)?.[run.stateAt(type, position)];
    this.#lightLanes(step ? run.types.map(labelOf).filter(Boolean) : []);
    // Scrolling under a drag would move the lanes away from the pointer.
    if (step && !this.#scrubber.matches(":active")) {
      scrollWithin(byId("timeline"), labelOf(step.type) ?? labelOf(run.machine.type), byId("axis").offsetHeight);
    }
  }

  #describe(step) {
    const { type, source, target, row, transitioned, refusal, reason, event, changed, caption } = step;
    if (caption !== undefined) return [caption];
    const [from, to] = [type.states[source].name, type.states[target].name];
    const region = type === this.#run.machine.type ? "" : `${type.name}: `;
    if (refusal) {
      const verb = refusal === "rejected" ? "rejects" : "drops";
      return [`${region}${to} ${verb} `, html("code", { class: "refused" }, event), `: ${REASONS[reason]}`];
    }
    const { machine } = this.#run;
    const beforeReload = step === machine.steps[0] && acrossReload(machine, -1)?.steps.at(-1);
    if (row === null && beforeReload) {
      const was = beforeReload.type.states[beforeReload.target].name;
      const isGone = !type.states.some(({ name }) => name === was);
      return [isGone ? `Reloaded: ${was} is gone, so it restarts in ${to}` : `Reloaded in ${to}`];
    }
    if (row === null) return [region + (changed ? `${to} changes its fields` : `Found in ${to}`)];
    const { label, stack, targets } = type.rows[row];
    const way = stack ?? targets.find((target) => /^(deep_)?history\(/.test(target));
    const move = transitioned ? `${from} → ${to}` : `${to} stays`;
    return [`${region}${move} `, html("code", {}, way ? `${way} ${label}` : label)];
  }

  #remarks(position) {
    const run = this.#run;
    const [{ type }, step] = [run.machine, run.steps[position]];
    const state = type.states[run.stateAt(type, position)];
    const names = run.suspendedAt(position).map((state) => type.states[state].name);
    const shown = names.length > MOST_NAMED_SUSPENDED ? ["…", ...names.slice(-MOST_NAMED_SUSPENDED)] : names;
    return [
      step.isEarly && "as it is entered",
      !run.types.includes(step.type) && (state ? `starts ${type.name} in ${state.name}` : `stops ${type.name}`),
      position === run.steps.length - 1 && acrossReload(run.machine, 1) && "a reload follows",
      names.length > 0 && `suspended: ${shown.join(", ")}`,
    ].filter(Boolean);
  }

  /** Gathers the steps into pixels first, so that painting costs the same however many there are. */
  #paint() {
    const [run, canvas] = [this.#run, byId("strip")];
    const area = this.#scrubber.getBoundingClientRect();
    const width = (canvas.width = Math.ceil(area.width * devicePixelRatio));
    const height = (canvas.height = Math.min(Math.ceil(area.height * devicePixelRatio), TALLEST_CANVAS));
    const column = (position) => Math.min(Math.floor(run.fractionAt(position) * width), width - 1);
    const lane = (label, tint) => ({ label, tint, pixels: new Uint8Array(width + 1) });
    const states = [...this.#stateLabels].map(([type, labels]) => [type, labels.map((label, state) => lane(label, tintOf(state)))]);
    const refusals = new Map([...this.#refusalLabels].map(([word, label]) => [word, lane(label, REFUSAL_TINT)]));
    const markWidth = Math.ceil(3 * devicePixelRatio);
    run.steps.forEach((step, position) => {
      const start = column(position);
      const end = Math.max(column(position + 1), start + 1);
      for (const [type, lanes] of states) lanes[run.stateAt(type, position)]?.pixels.fill(1, start, end);
      const markStart = Math.max(Math.min(start, width - markWidth), 0);
      refusals.get(step.refusal)?.pixels.fill(1, markStart, Math.min(markStart + markWidth, width));
    });

    const context = canvas.getContext("2d");
    const scale = height / area.height;
    for (const { label, tint, pixels } of [...refusals.values(), ...states.flatMap(([, lanes]) => lanes)]) {
      const { top, height } = label.getBoundingClientRect();
      context.fillStyle = tint;
      for (let start = pixels.indexOf(1); start >= 0; ) {
        const end = pixels.indexOf(0, start);
        context.fillRect(start, (top - area.top + 2) * scale, end - start, (height - 4) * scale);
        start = pixels.indexOf(1, end);
      }
    }
  }
}

/** Whether two regions of a type can run at once. Their steps cannot be told apart. */
function hasTwin(run, type) {
  const holdsIt = (region) => region === type || region.inside.includes(type);
  return run.types.some((outer) => outer.states.some((state) => state.regions.filter(holdsIt).length > 1));
}
