// Holds the chosen machine and step, and keeps the views in line with them.

const PLAY_INTERVAL_MS = 350;

class Inspector {
  viewport = new Viewport();
  #timeline = new Timeline((position) => this.goTo(position));
  #lightActive = spotlight("active");
  #lightSuspended = spotlight("suspended");
  #lightFired = spotlight("fired");
  #recording;
  #machines;
  #chart;
  #totals;
  #position = 0;
  #player = null;

  #seek = {
    row: (type, row) => this.#seekStep(1, (step) => step.type === type && step.row === row),
    state: (type, state) =>
      this.#seekStep(1, (step) => step.type === type && step.target === state && (step.transitioned || step.row === null)),
  };

  constructor(recording) {
    this.#recording = recording;
    // A region is seen best inside its parent, so parents come first.
    const regions = new Set(recording.types.flatMap((type) => regionsWithin(type.states)));
    const types = recording.types.filter((type) => type.totals).sort((a, b) => regions.has(a) - regions.has(b));
    const groups = types.map((type) => (type.machines.size ? [...type.machines.values()] : [standIn(type)]));
    this.#machines = groups.flat();
    const option = ({ name, totals }) => html("option", {}, totals ? `${name} · ${counted(sum(totals.rows), "step")}` : name);
    byId("machine").append(...groups.map((group, at) => html("optgroup", { label: types[at].name }, group.map(option))));
    const busiest = groups[0].reduce((best, next) => (next.steps.length > best.steps.length ? next : best));
    this.choose(this.#machines.indexOf(busiest));
  }

  choose(index) {
    const machine = this.#machines[index];
    if (!machine) return;
    const { type } = machine;
    byId("machine").selectedIndex = index;
    byId("title").textContent = type.name;
    byId("scope-all").textContent = `Every ${type.name}`;
    document.title = `${type.name} · ${machine.name}`;

    this.run = new Run(machine, this.#recording.nanos > 0);
    if (this.#chart?.type !== type) {
      this.#chart = new ChartView(type, this.#seek);
      this.viewport.show(this.#chart);
    }
    this.#timeline.show(this.run);
    this.#position = 0;
    this.showTotals();
  }

  showTotals() {
    const everyMachine = byId("scope").querySelector(":checked").value === "all";
    const totalsOf = (type) => (everyMachine ? type : type.machines.get(this.run.machine.name))?.totals;
    this.#totals = new TotalsPanel(this.run, totalsOf, this.#seek);
    this.#chart.markUnfired(totalsOf);
    this.goTo(this.#position);
  }

  goTo(wanted) {
    const { run } = this;
    const position = (this.#position = Math.max(Math.min(wanted, run.steps.length - 1), 0));
    const views = run.steps.length > 0 ? [this.#chart, this.#totals] : [];
    const active = views.flatMap((view) => view.activeParts(run, position));
    this.#lightActive(active);
    this.#lightSuspended(this.#chart.suspendedParts(run, position));
    this.#lightFired(views.flatMap((view) => view.firedParts(run, position)));
    this.#timeline.moveTo(position);
    const innermost = active.findLast((part) => part.matches(".figure"));
    if (innermost) this.viewport.reveal(innermost);
  }

  stepBy(distance) {
    this.goTo(this.#position + distance);
  }

  seekTransition(direction) {
    const found = this.run.find(this.#position, direction, (step) => step.transitioned);
    if (Math.sign(found - this.#position) === direction) this.goTo(found);
  }

  togglePlay() {
    const isAtEnd = () => this.#position >= this.run.steps.length - 1;
    if (this.#player === null) {
      if (isAtEnd()) this.goTo(0);
      this.#player = setInterval(() => (isAtEnd() ? this.togglePlay() : this.stepBy(1)), PLAY_INTERVAL_MS);
    } else {
      clearInterval(this.#player);
      this.#player = null;
    }
    byId("play").setAttribute("aria-pressed", this.#player !== null);
  }

  #seekStep(direction, test) {
    this.goTo(this.run.find(this.#position, direction, test));
  }
}

/** Keeps a type in the chooser, for its totals, when all its machines were dropped. */
const standIn = (type) => ({ name: "(dropped)", type, steps: [], totals: null });

function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = false;
}

function summarise({ types, machines, nanos, droppedSteps }) {
  const totals = types.map((type) => type.totals).filter(Boolean);
  const droppedMachines = sum(totals.map((total) => total.droppedMachines));
  const steps = sum(totals.map((total) => sum(total.rows)));
  const parts = [counted(machines.length, "machine"), counted(steps, "step")];
  byId("summary").textContent = [...parts, ...(nanos > 0 ? [formatTime(nanos)] : [])].join(" · ");

  const turnedAway = sum(totals.map((total) => total.recordsTurnedAway));
  const losses = [[droppedSteps, "step"], [droppedMachines, "quiet machine"]].filter(([count]) => count > 0);
  if (losses.length > 0 || turnedAway > 0) {
    const lost = losses.map(([count, noun]) => counted(count, noun)).join(" and ");
    const sentences = [
      `The recorder reached its memory limit${lost && `, and dropped ${lost}`}.`,
      turnedAway > 0 && `It turned away ${counted(turnedAway, "record")} of machines that did not fit.`,
      "The row counts for each type are complete.",
      nanos > 0 && turnedAway + droppedMachines > 0 && "Times cover only the machines that it held, while it held them.",
    ];
    notify(sentences.filter(Boolean).join(" "));
  }
}

function start() {
  followTheme();
  let recording;
  try {
    recording = readRecording(byId("recording").textContent);
  } catch (error) {
    return notify(`The recording cannot be read: ${error.message}.`);
  }
  if (recording.types.length === 0) return notify("Nothing was recorded. Pass each step to Recorder::record.");
  summarise(recording);
  byId("inspector").hidden = false;
  connectControls(new Inspector(recording));
}

start();
