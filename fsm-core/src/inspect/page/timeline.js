// The timeline: a lane for each state, painted once for each machine, and a cursor over it.

const MOST_NAMED_LANES = 12;
const MOST_NAMED_SUSPENDED = 5;

class Timeline {
  #scrubber = byId("scrubber");
  #run;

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
    const { states } = run.machine.type;
    const named = states.length <= MOST_NAMED_LANES ? states : [];
    byId("lanes").replaceChildren(...named.map(({ name }) => html("span", {}, name)));
    const marks = run.inTime
      ? [0, 1, 2, 3, 4].map((quarter) => formatTime(run.start + ((run.end - run.start) * quarter) / 4))
      : ["first step", "last step"];
    byId("axis").replaceChildren(...marks.map((mark) => html("span", {}, mark)));
    this.#scrubber.setAttribute("aria-valuemax", Math.max(run.steps.length, 1));
    this.#paint();
  }

  moveTo(position) {
    const { steps, timed } = this.#run;
    const step = steps[position];
    const count = `step ${formatCount(position + 1)} of ${formatCount(steps.length)}`;
    byId("step").replaceChildren(...(step ? [...this.#describe(step), ...this.#describeStack(position)] : ["Its steps were dropped."]));
    byId("position").textContent = !step ? "" : timed ? `${formatInstant(step.nanos)} · ${count}` : count;
    byId("cursor").hidden = !step;
    byId("cursor").style.left = `${this.#run.fractionAt(position) * 100}%`;
    this.#scrubber.setAttribute("aria-valuenow", position + 1);
    this.#scrubber.setAttribute("aria-valuetext", `${byId("step").textContent}, ${byId("position").textContent}`);
  }

  #describe({ type, source, target, row, transitioned }) {
    const [from, to] = [type.states[source].name, type.states[target].name];
    const region = type === this.#run.machine.type ? "" : `${type.name}: `;
    const move = transitioned ? `${from} → ${to}` : row === null ? `Found in ${to}` : `${to} stays`;
    if (row === null) return [region + move];
    const { label, stack } = type.rows[row];
    return [`${region}${move} `, html("code", {}, stack ? `${stack} ${label}` : label)];
  }

  #describeStack(position) {
    const { states } = this.#run.machine.type;
    const names = this.#run.suspendedAt(position).map((state) => states[state].name);
    if (names.length === 0) return [];
    const shown = names.length > MOST_NAMED_SUSPENDED ? ["…", ...names.slice(-MOST_NAMED_SUSPENDED)] : names;
    return [` · suspended: ${shown.join(", ")}`];
  }

  /** Gathers the steps into pixels first, so that painting costs the same however many there are. */
  #paint() {
    const [run, canvas] = [this.#run, byId("strip")];
    const { type } = run.machine;
    const width = (canvas.width = Math.ceil(this.#scrubber.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.ceil(this.#scrubber.clientHeight * devicePixelRatio));
    const column = (position) => Math.min(Math.floor(run.fractionAt(position) * width), width - 1);
    const lanes = type.states.map(() => new Uint8Array(width + 1));
    for (let position = 0; position < run.steps.length; position++) {
      const start = column(position);
      lanes[run.stateAt(type, position)]?.fill(1, start, Math.max(column(position + 1), start + 1));
    }

    const context = canvas.getContext("2d");
    const pitch = height / lanes.length;
    const gap = Math.floor(pitch / 7);
    lanes.forEach((lane, state) => {
      context.fillStyle = tintOf(state);
      for (let start = lane.indexOf(1); start >= 0; ) {
        const end = lane.indexOf(0, start);
        context.fillRect(start, state * pitch + gap, end - start, Math.max(pitch - 2 * gap, 1));
        start = lane.indexOf(1, end);
      }
    });
  }
}

