// Reads what `export.rs` and `step_lists.rs` wrote.

const NEWEST_VERSION = 2;
const NUMBERS_IN_A_STEP = 6;

function readRecording(text) {
  const recording = JSON.parse(text);
  const { version, types, machines, details = [], fields = [], starts = [] } = recording;
  if (version !== 1 && version !== NEWEST_VERSION) {
    throw new Error(`it has format version ${version}, and this page reads versions 1 and ${NEWEST_VERSION}`);
  }
  for (const type of types) {
    type.machines = new Map();
    for (const state of type.states) state.regions = state.regions.map((region) => types[region]);
  }
  // The charts that reloads gave one file, oldest first. Any other type is alone in its list.
  for (const type of types) (type.editions = types[type.family]?.editions ?? []).push(type);
  for (const type of types) type.inside = typesWithin(type.states);
  for (const type of types) type.outside = types.filter((outer) => outer.inside.includes(type));
  for (const machine of machines) {
    machine.type = types[machine.type];
    machine.steps = [];
    machine.type.machines.set(machine.name, machine);
  }

  const steps = (recording.steps = readSteps(recording.steps, machines));
  for (const { step, ...more } of details) Object.assign(steps[step], more);
  for (const [step, machine, text] of fields) (steps[step].fields ??= new Map()).set(machines[machine].type, text);
  for (const [step, machine, state, earlySteps] of starts) {
    const region = machines[machine];
    (steps[step].starts ??= new Map()).set(region.type, state);
    const end = firstIndexWhere(region.steps.length, (index) => region.steps[index].order > step);
    for (const early of region.steps.slice(Math.max(end - earlySteps, 0), end)) early.isEarly = true;
  }
  return recording;
}

function readSteps(numbers, machines) {
  const steps = [];
  for (let at = 0, nanos = 0; at < numbers.length; at += NUMBERS_IN_A_STEP) {
    const machine = machines[numbers[at]];
    nanos += numbers[at + 1];
    const step = {
      order: steps.length,
      type: machine.type,
      nanos,
      source: numbers[at + 2],
      target: numbers[at + 3],
      row: numbers[at + 4] === 0 ? null : numbers[at + 4] - 1,
      transitioned: numbers[at + 5] === 1,
    };
    steps.push(step);
    machine.steps.push(step);
  }
  return steps;
}

/** The same agent in the nearest chart that a reload has replaced (-1) or brought (1). */
function acrossReload({ type, name }, direction) {
  const at = type.editions.indexOf(type);
  const others = direction > 0 ? type.editions.slice(at + 1) : type.editions.slice(0, at).reverse();
  return others.map((other) => other.machines.get(name)).find((machine) => machine?.steps.length > 0);
}

function titleOf(type) {
  const at = type.editions.indexOf(type);
  return type.editions.length === 1 ? type.name : `${type.name}, chart ${at + 1} of ${type.editions.length}`;
}

/** A binary search. The test must fail below some index, and pass from there on. */
function firstIndexWhere(count, test) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The types that run inside these states, at any depth, once for each place where they do. */
const regionsWithin = (states) =>
  states.flatMap((state) => state.regions).flatMap((type) => [type, ...regionsWithin(type.states)]);

/** The same types, once each. */
function typesWithin(states, found = new Set()) {
  for (const type of states.flatMap((state) => state.regions)) {
    if (found.has(type)) continue;
    found.add(type);
    typesWithin(type.states, found);
  }
  return [...found];
}

/** Where a row leads. Only a `push`, `pop` or `pop_all` has `stack`, which is that word. */
function describeOutcome({ targets, stack }) {
  const list = targets.join(" | ");
  return !stack ? list : stack === "pop" ? `pop to ${list}` : `${stack}(${list})`;
}

const describeRow = (row) => `${row.owner}: ${row.label}${row.targets.length ? ` => ${describeOutcome(row)}` : ""}`;

const REASONS = {
  NoRow: "no row matches it",
  Guard: "a guard is false",
  Stack: "the stack is full for a push, or empty for a pop",
  QueueFull: "the queue is full",
};
