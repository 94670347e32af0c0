// Replays one machine, with the regions that were recorded under its name.

/** Where one type stood. Index 0 is before the first step, and index n + 1 is after step n. */
class Column {
  states = [];
  /** Whether each step entered the state. */
  entries = [];
  /** The fields as they were last recorded in that state: `{ text, position }`. */
  fields = [];
  /** The suspended states, as linked lists so that they share places: `{ state, below }`. */
  stacks = [];

  state = null;
  isEntered = false;
  latestFields = null;
  top = null;
  /** The index from which `state` is only presumed, since no step has borne it out. */
  presumedFrom = null;

  reset(state) {
    Object.assign(this, { state, isEntered: state !== null, latestFields: null, top: null, presumedFrom: null });
  }

  presume(state, from) {
    this.reset(state);
    this.presumedFrom = from;
    this.states.fill(state, from);
    // If it began at an earlier step, that is the one that entered it.
    if (from < this.entries.length) [this.entries[from], this.isEntered] = [state !== null, false];
  }

  write() {
    this.states.push(this.state);
    this.entries.push(this.isEntered);
    this.fields.push(this.latestFields);
    this.stacks.push(this.top);
    this.isEntered = false;
  }
}

/** A machine's own steps, those of its regions, and those with which a parent starts or stops it. */
class Run {
  steps = [];
  #columns = new Map();
  /** Whether the step in hand has started or stopped the machine. */
  #isAffected = false;

  constructor(machine, timed) {
    const { type, name } = machine;
    this.machine = machine;
    this.timed = timed;
    this.types = [type, ...type.inside];
    const recorded = (types) => types.map((type) => type.machines.get(name)).filter(Boolean);
    const [parents, parts] = [recorded(type.outside), recorded(this.types)];

    const tops = [...parents, machine].filter((part) => !parents.some((outer) => outer.type.inside.includes(part.type)));
    for (const top of tops) this.#begin(top.type, top.steps[0]?.source ?? null);
    this.#write();
    const family = [...parents, ...parts].flatMap((part) => part.steps);
    for (const step of family.sort((a, b) => a.order - b.order)) this.#take(step);

    // The timeline is in time if any passed, and otherwise in steps.
    const [first, last] = [this.steps[0]?.nanos, Math.max(this.steps.at(-1)?.nanos, ...parts.map((part) => part.end))];
    this.inTime = last > first;
    [this.start, this.end] = this.inTime ? [first, last] : [0, Math.max(this.steps.length, 1)];
  }

  /** The state of the machine or of a region after a step, if it runs and that is known. */
  stateAt(type, position) {
    return this.#columns.get(type)?.states[position + 1] ?? null;
  }

  entersAt(type, state, position) {
    return this.stateAt(type, position) === state && this.#column(type).entries[position + 1];
  }

  /** The fields that were last recorded, unless the state has been left since. */
  fieldsAt(type, position) {
    return this.#column(type).fields[position + 1] ?? null;
  }

  /** The machine's suspended states after a step, from the bottom up, as far as its steps tell. */
  suspendedAt(position) {
    const states = [];
    for (let place = this.#column(this.machine.type).stacks[position + 1]; place; place = place.below) {
      states.push(place.state);
    }
    return states.reverse();
  }

  /** Where a step stands on the timeline, from 0 to 1. */
  fractionAt(position) {
    if (position >= this.steps.length) return 1;
    const place = this.inTime ? this.steps[position].nanos : position;
    return (place - this.start) / (this.end - this.start);
  }

  /** The last step at or before a place on the timeline. */
  positionAt(fraction) {
    return Math.max(firstIndexWhere(this.steps.length, (position) => this.fractionAt(position) > fraction) - 1, 0);
  }

  /** The nearest step in a direction that passes a test, going round at the ends, or else `null`. */
  find(from, direction, test) {
    const count = this.steps.length;
    for (let distance = 1; distance <= count; distance++) {
      const position = (from + direction * distance + count) % count;
      if (test(this.steps[position], position)) return position;
    }
    return null;
  }

  #column(type) {
    if (!this.#columns.has(type)) this.#columns.set(type, new Column());
    return this.#columns.get(type);
  }

  #write() {
    for (const type of this.types) this.#column(type).write();
  }

  /** Places a machine as it was before the first step. */
  #begin(type, state) {
    this.#column(type).presume(state, 0);
    for (const region of type.states[state]?.regions ?? []) {
      const { steps, totals } = region.machines.get(this.machine.name) ?? { steps: [], totals: { rows: [] } };
      const hasLostSteps = sum(totals.rows) > steps.filter((step) => step.row !== null).length;
      this.#begin(region, hasLostSteps ? null : region.initial);
    }
  }

  #take(step) {
    const { type, source, target, transitioned } = step;
    const column = this.#column(type);
    this.#isAffected = this.types.includes(type);
    if (column.state !== source) this.#correct(step);
    column.presumedFrom = null;
    if (transitioned) {
      this.#stop(type.states[source].regions);
      Object.assign(column, { state: target, isEntered: true, latestFields: null, top: stackAfter(step, column.top) });
      this.#start(type.states[target].regions, step, this.steps.length + 1);
    }
    // A machine that is first found in a state has no other step that enters it.
    column.isEntered ||= step === type.machines.get(this.machine.name).steps[0] && step.row === null;
    if (!this.#isAffected) return;
    for (const [type, text] of step.fields ?? []) this.#column(type).latestFields = { text, position: this.steps.length };
    this.steps.push(step);
    this.#write();
  }

  /** Takes a step that does not begin where the machine was thought to be. */
  #correct(step) {
    const { type, source, row, isEarly } = step;
    const column = this.#column(type);
    const [were, are] = [type.states[column.state]?.regions ?? [], type.states[source].regions];
    const from = isEarly ? null : column.presumedFrom;
    const wasForced = row === null && column.state !== null && column.presumedFrom === null;
    if (from === null) {
      column.reset(source);
      column.isEntered = row === null;
    } else {
      column.presume(source, from);
    }
    this.#stop(were.filter((region) => wasForced || !are.includes(region)), from);
    this.#start(are.filter((region) => this.#column(region).state === null), wasForced ? step : {}, from ?? this.steps.length + 1);
  }

  /** With `from`, they are now known not to have run since that index. */
  #stop(regions, from = null) {
    for (const region of regions) {
      const column = this.#column(region);
      this.#stop(region.states[column.state]?.regions ?? [], from);
      column.reset(null);
      if (from !== null) column.states.fill(null, from);
      this.#isAffected ||= region === this.machine.type;
    }
  }

  #start(regions, step, from) {
    for (const region of regions) {
      const state = step.starts?.get(region) ?? region.initial;
      this.#column(region).presume(state, from);
      this.#isAffected ||= region === this.machine.type;
      this.#start(region.states[state].regions, step, from);
    }
  }
}

function stackAfter({ type, source, target, row }, top) {
  const effect = type.rows[row]?.stack;
  if (effect === "push") return { state: source, below: top };
  if (effect === "pop") return top?.state === target ? top.below : null;
  return effect === "pop_all" ? null : top;
}
