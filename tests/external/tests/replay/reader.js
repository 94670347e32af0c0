// Works the inspector's page as a user does, and reads back what it shows. `shown.rs` has the types.

const all = (selector) => [...document.querySelectorAll(selector)];
const one = (selector) => document.querySelector(selector);
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const stateOf = (part, name) => [part.closest("[data-type]").dataset.type, name.textContent];

function readStep() {
  const reason = one("#details .reason");
  const [second, , count] = one("#position").textContent.replaceAll(",", "").match(/\d+/g).map(Number);
  return {
    second,
    count,
    caption: one("#step").textContent,
    lit: all(".figure.active").map((figure) => stateOf(figure, figure.querySelector(".title"))),
    lanes: all(".lane.active").map((lane) => lane.textContent),
    event: one("#details .event")?.textContent,
    refusal: reason && `${reason.previousSibling.textContent} ${reason.textContent}`,
    fields: all("#details .fields").map((fields) => fields.textContent),
    rows: all("#details li").map((row) => ({
      ...row.dataset,
      text: row.querySelector("code").textContent,
      why: row.querySelector(".why").textContent,
    })),
  };
}

/** The steps that clicks on a state reach, until they come round or lead to another machine. */
function follow(figure, choose) {
  choose();
  const [chosen, reached] = [one("#machine").selectedIndex, new Map()];
  for (;;) {
    figure().dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const position = one("#scrubber").ariaValueNow;
    if (one("#machine").selectedIndex !== chosen || one("#message").textContent || reached.has(position)) break;
    reached.set(position, readStep().second);
  }
  return [...reached.values()];
}

window.readMachine = (type, name) => {
  const option = all(`optgroup[label=${type}] option`).find((option) => option.textContent.startsWith(`${name} ·`));
  if (!option) return null;
  const choose = () => {
    option.selected = true;
    one("#machine").dispatchEvent(new Event("change"));
  };
  choose();
  const listed = Number(option.textContent.match(/([\d,]+) steps?$/)[1].replaceAll(",", ""));
  const steps = Array.from({ length: listed }, () => [readStep(), press("ArrowRight")][0]);

  // A region is drawn once for each state that holds it, and one of those drawings is enough.
  const figures = () => all(".figure[data-state]");
  const places = new Map(figures().map((figure, at) => [stateOf(figure, figure.querySelector(".title")).join(), at]));
  const clicks = [...places].map(([state, at]) => [state.split(","), follow(() => figures()[at], choose)]);
  choose();
  one("#scope [value=one]").click();
  const amber = all(".caption.never").map((caption) => stateOf(caption, caption.querySelector("title")));
  return { steps, clicks, amber };
};
