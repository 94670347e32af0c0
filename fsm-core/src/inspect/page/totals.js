// The side panel: time in each state, how often each row fired, and the rows that never did.

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const largest = (amounts) => amounts.reduce((most, amount) => Math.max(most, amount), 0);
const percent = (part, whole) => (whole === 0 ? 0 : (part / whole) * 100);
const bar = (part, whole) => html("span", { class: "bar", style: `--share: ${percent(part, whole)}%` });

/** The totals of a type, or of one machine of it. They are missing if the recorder may have lost them. */
function totalsOf(type, name) {
  const recorded = name === undefined ? type.totals : type.machines.get(name)?.totals;
  if (recorded || type.totals?.droppedMachines > 0 || type.totals?.recordsTurnedAway > 0) return recorded;
  const zeros = (items) => items.map(() => 0);
  return { rows: zeros(type.rows), steps: zeros(type.states), nanos: zeros(type.states), isUnrecorded: true };
}

class TotalsPanel {
  /** For each type, the lines of its states and of its rows. */
  #lines = new Map();

  constructor(run, totalsFor, seek) {
    this.seek = seek;
    const sections = run.types.map((type) => {
      const totals = totalsFor(type);
      const heading = type === run.machine.type ? [] : html("h2", { class: "region" }, `Region ${type.name}`);
      const body = totals ? this.#describe(type, totals, run.timed) : html("p", { class: "remark" }, "The recorder had no room for it.");
      return html("section", { "data-type": type.name }, heading, body);
    });
    byId("totals").replaceChildren(...sections);
  }

  activeParts(run, position) {
    const types = run.types.filter((type) => !hasTwin(run, type));
    return types.map((type) => this.#lines.get(type)?.states[run.stateAt(type, position)]).filter(Boolean);
  }

  firedParts(run, position) {
    const { type, row } = run.steps[position];
    return [this.#lines.get(type)?.rows[row]].filter(Boolean);
  }

  #describe(type, totals, timed) {
    const states = this.#stateLines(type, timed ? totals.nanos : totals.steps, timed ? formatTime : formatCount);
    const rows = this.#rowLines(type, totals.rows);
    this.#lines.set(type, { states, rows });
    const underOwners = type.rows.flatMap(({ owner }, row) =>
      owner === type.rows[row - 1]?.owner ? [rows[row]] : [html("h3", {}, owner), rows[row]],
    );
    const occupancy = totals.isUnrecorded
      ? [html("p", { class: "remark" }, "None of its steps was recorded, so it is taken to be in its initial state.")]
      : [html("h2", {}, timed ? "Time in each state" : "Steps in each state"), ...states];
    return [
      ...occupancy,
      html("h2", {}, "Coverage"),
      ...describeCoverage(type, totals.rows),
      html("h2", {}, "Times each row fired"),
      ...underOwners,
    ];
  }

  #stateLines(type, amounts, format) {
    const [most, total] = [largest(amounts), sum(amounts)];
    return type.states.map(({ name }, state) => {
      const line = html(
        "button",
        { class: "total state-total", style: `--tint: ${tintOf(state)}` },
        html("code", {}, name),
        bar(amounts[state], most),
        html("span", { class: "amount" }, format(amounts[state])),
        html("span", { class: "share" }, `${Math.round(percent(amounts[state], total))}%`),
      );
      line.addEventListener("click", () => this.seek.state(type, state));
      return line;
    });
  }

  #rowLines(type, counts) {
    const most = largest(counts);
    return type.rows.map(({ label }, row) => {
      const outcome = describeOutcome(type.rows[row]);
      const leads = outcome ? html("span", { class: "leads" }, ` →\u00a0${outcome}`) : [];
      const line = html(
        "button",
        { class: counts[row] ? "total row-total" : "total row-total never" },
        html("code", {}, html("span", { class: "label" }, label), leads),
        bar(counts[row], most),
        html("span", { class: "amount" }, counts[row] ? formatCount(counts[row]) : "never"),
      );
      line.addEventListener("click", () => this.seek.row(type, row));
      return line;
    });
  }
}

function describeCoverage({ rows }, counts) {
  const unfired = rows.filter((_, row) => counts[row] === 0);
  if (unfired.length === 0) return [html("p", { class: "coverage" }, "Every row fired.")];
  return [
    html("p", { class: "coverage short" }, `${unfired.length} of ${counted(rows.length, "row")} never fired:`),
    html("ul", { class: "unfired" }, unfired.map((row) => html("li", {}, describeRow(row)))),
  ];
}
