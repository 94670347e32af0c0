// The panel for the chosen step: its event, its values and fields, and what became of each row.

function showDetails(run, position) {
  const step = run.steps[position];
  byId("details").replaceChildren(...(step ? [...describeValues(run, position), ...describeVerdicts(run, position)] : []));
}

function describeValues(run, position) {
  const { type: own, event, refusal, reason, values = [] } = run.steps[position];
  const line = (kind, label, text) => [html("dt", {}, label), html("dd", { class: kind }, text)];
  const fields = (kind, type, when, { text, position: recordedAt }, expectedAt) => {
    const label = type === run.machine.type ? when : `${type.name} ${when.toLowerCase()}`;
    return line(kind, recordedAt === expectedAt ? label : `At step ${formatCount(recordedAt + 1)}`, text);
  };
  const lines = [
    event !== undefined && line("event", "Event", event),
    refusal && line("reason", refusal === "rejected" ? "Rejected" : "Dropped", REASONS[reason]),
    ...values.map((value) => line("value", "Value", value)),
    ...run.types.flatMap((type) => {
      const [before, after] = [run.fieldsAt(type, position - 1), run.fieldsAt(type, position)];
      const hasChanged = before && before.text !== after?.text && (type === own || after);
      return [
        hasChanged && fields("fields-before", type, "Before", before, position - 1),
        after && fields("fields", type, "After", after, position),
      ];
    }),
  ].filter(Boolean);
  return lines.length > 0 ? [html("h2", {}, "Values"), html("dl", {}, ...lines)] : [];
}

function describeVerdicts(run, position) {
  const judged = judgeRows(run, position);
  const heading = html("h2", {}, "Rows, in the order tried");
  if (judged === null) return [heading, html("p", {}, "This recording is too old to tell.")];
  if (judged.length === 0) {
    return [heading, html("p", {}, run.steps[position].refusal ? "No row here is for this event." : "No row fired in this step.")];
  }
  const item = ({ type, row, verdict, why }) =>
    html(
      "li",
      { "data-verdict": verdict, "data-machine": type.name },
      html("span", { class: "verdict" }, verdict),
      html("code", {}, describeRow(row)),
      html("span", { class: "why" }, why),
    );
  return [heading, html("ol", {}, judged.map(item))];
}
