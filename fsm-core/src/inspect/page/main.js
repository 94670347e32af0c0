// Holds the chosen machine and step, and keeps the views in line with them.

const PLAY_INTERVAL_MS = 350;

class Inspector {
  viewport = new Viewport();
  #timeline = new Timeline((position) => this.goTo(position));
  #lightActive = spotlight("active");
  #lightSuspended = spotlight("suspended");
  #lightFired = spotlight("fired");
  #recording;
  #address;
  #machines;
  #chart;
  #totals;
  #position = 0;
  #player = null;

  #seek = {
    row: (type, row) => {
      const text = describeRow(type.rows[row]);
      const sameRow = (edition) => (edition === type ? row : edition.rows.findIndex((other) => describeRow(other) === text));
      const testsIn = (edition, row = sameRow(edition)) => [(run, step) => step.type === edition && step.row === row];
      const hasFired = type.totals?.rows[row] > 0;
      const none = hasFired ? "This row fired only in steps that were dropped." : "This row never fired in any machine.";
      this.#seekStep(type, testsIn, "This row did not fire in", none);
    },
    state: (type, state) => {
      const { name } = type.states[state];
      // No step enters the state in which a machine begins, so the next best is one that is in it.
      const testsIn = (edition, state = edition.states.findIndex((other) => other.name === name)) => [
        (run, _, position) => run.entersAt(edition, state, position),
        (run, _, position) => run.stateAt(edition, position) === state || run.stateAt(edition, position - 1) === state,
      ];
      const wasActive = type.totals?.steps[state] > 0 || type.totals?.nanos[state] > 0;
      const none = wasActive || this.#recording.droppedSteps > 0 ? `No step that was kept is in ${name}.` : `No machine was ever in ${name}.`;
      this.#seekStep(type, testsIn, `${name} was never active in`, none);
    },
  };

  constructor(recording) {
    this.#recording = recording;
    this.#address = new Address(recording.types);
    // A region is seen best inside its parent, so parents come first.
    const isRegion = (type) => type.outside.length > 0;
    const types = recording.types.filter((type) => type.totals).sort((a, b) => isRegion(a) - isRegion(b));
    const groups = types.map((type) => (type.machines.size ? [...type.machines.values()] : [standIn(type)]));
    this.#machines = groups.flat();
    const lengths = new Map(this.#machines.map((machine) => [machine, countSteps(machine)]));
    const option = (machine) => html("option", {}, machine.totals ? `${machine.name} · ${counted(lengths.get(machine), "step")}` : machine.name);
    byId("machine").append(...groups.map((group, at) => html("optgroup", { label: titleOf(types[at]) }, group.map(option))));

    const busiest = groups[0].reduce((best, next) => (lengths.get(next) > lengths.get(best) ? next : best));
    const followAddress = () => {
      const { name, machine = busiest, position = 0 } = this.#address.read() ?? {};
      const isMissing = name !== undefined && name !== machine.name;
      this.#show(machine, isMissing ? 0 : position);
      if (isMissing) say(`The recording has no machine called ${name}.`);
    };
    addEventListener("hashchange", followAddress);
    followAddress();
  }

  choose(index) {
    if (!this.#machines[index]) return;
    this.#show(this.#machines[index], 0);
    this.#remember();
  }

  showTotals() {
    const everyMachine = byId("scope").querySelector(":checked").value === "all";
    const totalsFor = (type) => totalsOf(type, everyMachine ? undefined : this.run.machine.name);
    this.#totals = new TotalsPanel(this.run, totalsFor, this.#seek);
    this.#chart.markUnfired(totalsFor);
    this.#light(this.#position);
  }

  goTo(wanted) {
    this.#light(wanted);
    this.#remember();
  }

  stepBy(distance) {
    const direction = Math.sign(distance);
    const next = this.run.steps[this.#position + direction] ? null : acrossReload(this.run.machine, direction);
    if (!next) return this.goTo(this.#position + distance);
    this.#show(next, direction > 0 ? 0 : Infinity);
    this.#remember();
  }

  seekTransition(direction) {
    const found = this.run.find(this.#position, direction, (step) => step.transitioned);
    if (found !== null && Math.sign(found - this.#position) === direction) this.goTo(found);
  }

  togglePlay() {
    const isAtEnd = () => this.#position >= this.run.steps.length - 1 && !acrossReload(this.run.machine, 1);
    if (this.#player === null) {
      if (isAtEnd()) this.goTo(0);
      this.#player = setInterval(() => (isAtEnd() ? this.togglePlay() : this.stepBy(1)), PLAY_INTERVAL_MS);
    } else {
      clearInterval(this.#player);
      this.#player = null;
    }
    byId("play").setAttribute("aria-pressed", this.#player !== null);
  }

  #show(machine, position) {
    const { type } = machine;
    byId("machine").selectedIndex = this.#machines.indexOf(machine);
    byId("machine").title = machine.name;
    byId("title").textContent = titleOf(type);
    byId("scope-all").textContent = `Every ${type.name}`;
    document.title = `${type.name} · ${machine.name}`;

    this.run = new Run(machine, this.#recording.nanos > 0);
    if (this.#chart?.type !== type) {
      this.#chart = new ChartView(type, this.#seek);
      this.viewport.show(this.#chart);
    }
    this.#timeline.show(this.run);
    this.#position = position;
    this.showTotals();
  }

  #light(wanted) {
    const { run } = this;
    const position = (this.#position = Math.max(Math.min(wanted, run.steps.length - 1), 0));
    const partsOf = (view, parts) => (run.steps.length > 0 ? view[parts](run, position) : []);
    const firedLines = partsOf(this.#totals, "firedParts");
    this.#lightActive([...partsOf(this.#chart, "activeParts"), ...partsOf(this.#totals, "activeParts")]);
    this.#lightSuspended(this.#chart.suspendedParts(run, position));
    this.#lightFired([...partsOf(this.#chart, "firedParts"), ...firedLines]);
    this.#timeline.moveTo(position);
    showDetails(run, position);
    say("");

    scrollWithin(byId("totals"), firedLines[0]);
    this.viewport.reveal();
  }

  #remember() {
    if (this.run.machine.totals) this.#address.write(this.run.machine, this.#position);
  }

  /** Goes to the next step that passes the best test that any does: in this machine, or else in another. */
  #seekStep(type, testsIn, notHere, nowhere) {
    const editionIn = (machine) => (type.editions.includes(machine.type) ? machine.type : type);
    const search = (run, from) =>
      testsIn(editionIn(run.machine)).reduce((found, test) => found ?? run.find(from, 1, (step, position) => test(run, step, position)), null);
    const here = search(this.run, this.#position);
    if (here !== null) return this.goTo(here);

    const current = this.run.machine;
    const others = this.#machines.filter((other) => other !== current && (type.editions.includes(other.type) || other.type.inside.includes(type)));
    for (const other of others.sort((a, b) => (b.type === current.type) - (a.type === current.type))) {
      const there = search(new Run(other, false), -1);
      if (there === null) continue;
      this.#show(other, there);
      this.#remember();
      if (editionIn(other) !== type) return say(`It happened only on the other side of a reload, so this is ${other.name} in ${titleOf(other.type)}.`);
      return say(current.steps.length < sum(current.totals?.rows ?? [1])
        ? `The steps that were kept of ${current.name} do not have it, so this is ${other.name}.`
        : `${notHere} ${current.name}, so this is ${other.name}.`);
    }
    say(nowhere);
  }
}

/** The length of a machine's timeline. Only one with regions or a parent needs a replay for that. */
function countSteps(machine) {
  const isAlone = machine.type.inside.length + machine.type.outside.length === 0;
  return (isAlone ? machine : new Run(machine, false)).steps.length;
}

/** Answers a click, until the next move. */
function say(text) {
  byId("message").textContent = text;
}

/** Keeps a type in the chooser, for its totals, when all its machines were dropped. */
const standIn = (type) => ({ name: "(dropped)", type, steps: [], totals: null });

function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = false;
}

function summarise({ types, machines, steps, nanos, droppedSteps }) {
  const totals = types.map((type) => type.totals).filter(Boolean);
  const droppedMachines = sum(totals.map((total) => total.droppedMachines));
  const distinct = machines.filter((machine) => !acrossReload(machine, -1));
  const parts = [counted(distinct.length, "machine"), counted(steps.length, "step")];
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
  if (!recording.types.some((type) => type.totals)) return notify("Nothing was recorded. Pass each step to Recorder::record.");
  summarise(recording);
  byId("inspector").hidden = false;
  connectControls(new Inspector(recording));
}

start();
