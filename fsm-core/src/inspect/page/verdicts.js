// Works out what became of each row that applied in a step: it fired, it declined, or it was not
// reached. A machine tries rows in a fixed order and stops at the first that fires, so the row that
// fired decides all the others. The recording holds that order for each state.

const keywordOf = (row) => row.label.split(" ", 1)[0];

/** For each occasion, the list that orders its owners and the kinds of row that it tries. */
const EVENT = { owners: "eventOwners", keywords: ["on", "defer"] };
const TICK = { owners: "tickOwners", keywords: ["when", "after", "update", "every", "always"] };
const ALWAYS = { owners: "tickOwners", keywords: ["always"] };
const DONE = { owners: "eventOwners", keywords: ["done"] };

/** An `always` row may fire outside a tick, so only the other `always` rows are sure to have applied. */
const occasionOf = (row) => [EVENT, ALWAYS, DONE, TICK].find(({ keywords }) => keywords.includes(keywordOf(row)));

function rowsTried(type, state, { owners, keywords }) {
  type.rowsOfOwner ??= Map.groupBy(type.rows, (row) => row.ownerNumber);
  const rows = type.states[state][owners].flatMap((owner) => type.rowsOfOwner.get(owner) ?? []);
  return rows.filter((row) => keywords.includes(keywordOf(row)));
}

/**
 * Gives `{ type, row, verdict, why }` for each row, in the order that they are tried. Rows that are
 * plainly for other events are left out. It gives `null` for a recording that lacks the order.
 */
function judgeRows(run, position) {
  const step = run.steps[position];
  const { type, source, row, refusal, transitioned } = step;
  if (row === null && !refusal) return [];
  if (!type.states[source].eventOwners) return null;
  const occasion = refusal ? EVENT : occasionOf(type.rows[row]);
  const own = judgeOwnRows(step, occasion).map((judged) => ({ type, ...judged }));

  const stateOf = (type) => run.stateAt(type, position - 1);
  const running = (regions) =>
    regions.filter((region) => stateOf(region) !== null).flatMap((region) => [...running(region.states[stateOf(region)].regions), region]);
  // A region may get another event than its parent does, so all the rows of the other are listed.
  const all = (types, verdict, why) =>
    types.flatMap((type) => rowsTried(type, stateOf(type), occasion).map((row) => ({ type, row, verdict, why })));
  const regions = [...new Set(running(type.states[source].regions))];
  if (occasion === TICK && transitioned) {
    return [...own, ...all(regions, "not reached", "Its parent left the state first.")];
  }
  if (occasion !== EVENT) return own;
  const isAround = (outer) => stateOf(outer) !== null && running(outer.states[stateOf(outer)].regions).includes(type);
  const parents = refusal || step.isEarly ? [] : run.types.filter(isAround).reverse();
  const declined = all(regions, "declined", "The region did not take the event.");
  return [...declined, ...own, ...all(parents, "not reached", "A region took the event.")];
}

function judgeOwnRows(step, occasion) {
  const { type, source, reason } = step;
  const fired = type.rows[step.row];
  const events = occasion === EVENT ? possibleEvents(step) : [];
  const applies = (row) => events.length === 0 || row.events.length === 0 || row.events.some((name) => events.includes(name));
  const rows = rowsTried(type, source, occasion).filter(applies);

  // A `defer` that finds the queue full ends the search too. With regions, theirs may be the full one.
  const isDefer = (row) => reason === "QueueFull" && keywordOf(row) === "defer";
  const lastDefer = type.states[source].regions.length === 0 ? rows.findLastIndex(isDefer) : -1;
  const last = fired ? rows.indexOf(fired) : lastDefer >= 0 ? lastDefer : rows.length;
  const isSatisfied = (row) => row.satisfiedIn?.includes(source);
  return rows.map((row, index) => {
    if (row === fired) return { row, verdict: "fired", why: "" };
    if (index > last) return { row, verdict: "not reached", why: fired ? "An earlier row fired." : "An earlier row found the queue full." };
    const earlier = rows.slice(0, index);
    const causes = [
      ...(occasion === EVENT ? eventCauses(row, events, reason) : tickCauses(row)),
      isSatisfied(row) && "its target was already active",
      row.stack === "push" && reason !== "NoRow" && "the stack was full",
      row.stack === "pop" && reason !== "NoRow" && "the stack was empty",
      earlier.some(isDefer) && "an earlier row found the queue full",
      ["when", "always"].includes(keywordOf(row)) &&
        earlier.some((other) => other.ownerNumber === row.ownerNumber && isSatisfied(other)) &&
        "an earlier row's target was already active",
    ];
    const why = causes.filter(Boolean).join(", or ");
    return { row, verdict: "declined", why: why && `${why[0].toUpperCase()}${why.slice(1)}.` };
  });
}

/** The variants that a step's event can be, or none if that is not known. */
function possibleEvents({ type, row, event = "" }) {
  const ofRow = type.rows[row]?.events ?? [];
  // A literal, or the event of a file, is named by all of its text.
  const named = type.rows.some((row) => row.events.includes(event)) ? event : event.match(/^[\p{L}\p{N}_]+/u)?.[0];
  const isKnown = ofRow.length > 0 ? ofRow.includes(named) : type.rows.some((row) => row.events.includes(named));
  return isKnown ? [named] : ofRow;
}

/** A variant with nothing inside it but bindings, `_` and `..`, and then perhaps a guard. */
const BARE_VARIANT = /^\w+ [\w:]+ ?([({]( ?(?!true\b|false\b)([a-z_]\w*|\.\.),?)* ?[)}])?( if |$)/;

function eventCauses(row, events, reason) {
  if (reason === "NoRow") return ["its pattern did not match"];
  const isBare = BARE_VARIANT.test(row.label) || `${row.label} if `.startsWith(`on ${events[0]} if `);
  const matched = events.length === 1 && row.events.length === 1 && isBare;
  return [
    !matched && "its pattern did not match",
    row.guarded && "its guard was false",
    reason === "QueueFull" && keywordOf(row) === "defer" && "the queue was full",
  ];
}

function tickCauses(row) {
  const keyword = keywordOf(row);
  const isWork = keyword === "update" || keyword === "every";
  const isChoice = isWork || (row.targets.length > 1 && !row.stack);
  return [
    (keyword === "when" || (keyword === "always" && row.label !== keyword)) && "its condition was false",
    (keyword === "after" || keyword === "every") && "it was not due",
    row.guarded && "its guard was false",
    isChoice && keyword !== "done" && "it chose no state",
  ];
}
