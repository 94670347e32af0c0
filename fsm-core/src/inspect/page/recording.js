// Reads what `export.rs` wrote, and replays one machine.

const FORMAT_VERSION = 1;
const NUMBERS_IN_A_STEP = 6;

function readRecording(text) {
  const recording = JSON.parse(text);
  if (recording.version !== FORMAT_VERSION) {
    throw new Error(`it has format version ${recording.version}, and this page reads version ${FORMAT_VERSION}`);
  }
  const { types, machines, steps } = recording;
  for (const type of types) {
    type.machines = new Map();
    for (const state of type.states) state.regions = state.regions.map((region) => types[region]);
  }
  for (const machine of machines) {
    machine.type = types[machine.type];
    machine.steps = [];
    machine.type.machines.set(machine.name, machine);
  }
  for (let at = 0, nanos = 0; at < steps.length; at += NUMBERS_IN_A_STEP) {
    const { type, steps: own } = machines[steps[at]];
    nanos += steps[at + 1];
    own.push({
      order: at,
      type,
      nanos,
      source: steps[at + 2],
      target: steps[at + 3],
      row: steps[at + 4] === 0 ? null : steps[at + 4] - 1,
      transitioned: steps[at + 5] === 1,
    });
  }
  return recording;
}

/** The types that run inside these states, at any depth, once for each place where they do. */
const regionsWithin = (states) =>
  states.flatMap((state) => state.regions).flatMap((type) => [type, ...regionsWithin(type.states)]);

/** Where a row leads. Only a `push`, `pop` or `pop_all` has `stack`, which is that word. */
function describeOutcome({ targets, stack }) {
  const list = targets.join(" | ");
  return !stack ? list : stack === "pop" ? `pop to ${list}` : `${stack}(${list})`;
}

const describeRow = (row) => `${row.owner}: ${row.label}${row.targets.length ? ` => ${describeOutcome(row)}` : ""}`;

/** A machine's steps, with those of the regions that were recorded under its name. */
class Run {
  #states = new Map();
  #stacks;

  constructor(machine, timed) {
    this.machine = machine;
    this.timed = timed;
    this.types = [...new Set([machine.type, ...regionsWithin(machine.type.states)])];
    const parts = this.types.map((type) => type.machines.get(machine.name)).filter(Boolean);
    this.steps = parts.flatMap((part) => part.steps).sort((a, b) => a.order - b.order);
    for (const part of parts) this.#states.set(part.type, this.#replay(part));
    this.#stacks = this.#replayStack();

    // The timeline is in time if any passed, and otherwise in steps.
    const [first, last] = [this.steps[0]?.nanos, Math.max(...parts.map((part) => part.end))];
    this.inTime = last > first;
    [this.start, this.end] = this.inTime ? [first, last] : [0, Math.max(this.steps.length, 1)];
  }

  /** The state of the machine or of a region after a step, if it is known. */
  stateAt(type, position) {
    const state = this.#states.get(type)?.[position];
    return state >= 0 ? state : null;
  }

  /** The machine's suspended states after a step, from the bottom up, as far as its steps tell. */
  suspendedAt(position) {
    const states = [];
    for (let place = this.#stacks[position]; place; place = place.below) states.push(place.state);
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
    let [low, high] = [0, this.steps.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.fractionAt(middle) <= fraction) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The nearest step in a direction that passes a test, going round at the ends. */
  find(from, direction, test) {
    const count = this.steps.length;
    for (let distance = 1; distance <= count; distance++) {
      const position = (from + direction * distance + count) % count;
      if (test(this.steps[position])) return position;
    }
    return from;
  }

  /** The top of the stack after each step. The stacks are linked lists, so that they share places. */
  #replayStack() {
    let [top, state] = [null, null];
    return this.steps.map(({ type, source, target, row }) => {
      if (type !== this.machine.type) return top;
      // No recorded row led here, so what is beneath is no longer known.
      if (source !== state) top = null;
      state = target;
      const effect = type.rows[row]?.stack;
      if (effect === "push") top = { state: source, below: top };
      if (effect === "pop") top = top?.state === target ? top.below : null;
      if (effect === "pop_all") top = null;
      return top;
    });
  }

  #replay({ type, steps }) {
    const restarts = (state) => regionsWithin([state]).includes(type);
    const restarting = new Set(this.types.flatMap((outer) => outer.states).filter(restarts));
    const isRestart = (step) => step.transitioned && restarting.has(step.type.states[step.target]);
    // A region may be restored or passed in, so its next step tells best where it began.
    const beginning = (position) => {
      for (let later = position + 1; later < this.steps.length; later++) {
        const step = this.steps[later];
        if (step.type === type) return step.source;
        if (isRestart(step)) break;
      }
      return type.initial;
    };
    let state = steps[0]?.source ?? -1;
    return Int32Array.from(this.steps, (step, position) => {
      if (step.type === type) state = step.target;
      else if (isRestart(step)) state = beginning(position);
      return state;
    });
  }
}

