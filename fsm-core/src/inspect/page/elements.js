// Builds elements and formats numbers. Text goes in as text nodes, and never as markup.

const byId = (id) => document.getElementById(id);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}

const html = (name, attributes = {}, ...children) =>
  build(document.createElement(name), attributes, children);

const svg = (name, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

/** The golden angle keeps the hues of neighbouring states far apart. */
const tintOf = (state) => `oklch(0.69 0.15 ${(245 + state * 137.5) % 360})`;

const numberFormat = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const formatCount = numberFormat.format;
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Each unit's name and size, and how many of it there must be for it to be used. */
const TIME_UNITS = [["h", 3600e9, 2], ["min", 60e9, 10], ["s", 1e9, 1], ["ms", 1e6, 1], ["µs", 1e3, 1], ["ns", 1, 1]];

function formatTime(nanos) {
  const [unit, size] = TIME_UNITS.find(([, size, least]) => nanos >= size * least) ?? ["s", 1];
  return `${numberFormat.format(nanos / size)} ${unit}`;
}

/** Keeps to seconds, so that steps late in a long recording still differ. */
const formatInstant = (nanos) => (nanos < 1e9 ? formatTime(nanos) : `${(Math.round(nanos / 1e6) / 1e3).toLocaleString("en")} s`);

/** Gives a function that moves a class to the elements that it is passed, from the last ones. */
function spotlight(className) {
  let lit = [];
  return (elements) => {
    for (const element of lit) element.classList.remove(className);
    lit = elements;
    for (const element of lit) element.classList.add(className);
  };
}

/** Scrolls a panel, and never the page, by as little as shows an element above the panel's footer. */
function scrollWithin(panel, element, footerHeight = 0) {
  if (!element) return;
  const [shown, wanted] = [panel, element].map((each) => each.getBoundingClientRect());
  const [above, below] = [wanted.top - shown.top, wanted.bottom - (shown.bottom - footerHeight)];
  panel.scrollTop += above < 0 ? Math.floor(above) : Math.max(Math.ceil(below), 0);
}
