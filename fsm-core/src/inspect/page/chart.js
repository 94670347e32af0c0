// Paints a type's chart, as `diagram/` laid it out, and lights parts of it.

const LINE_HEIGHT = 15;
const REGION_TITLE_HEIGHT = 20;
const HEAD_LENGTH = 9;
/** The tints of frames add up, so frames deeper than this have none. */
const TINTED_DEPTH = 4;

const rectangle = ([x, y, width, height], attributes = {}) =>
  svg("rect", { x, y, width, height, ...attributes });
const inflated = ([x, y, width, height], by) => [x - by, y - by, width + 2 * by, height + 2 * by];
const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** A curve that runs upright through every point. */
function curveThrough(points) {
  const segments = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return `C${fromX} ${(fromY + y) / 2} ${x} ${(fromY + y) / 2} ${x} ${y}`;
  });
  return `M${points[0]}${segments.join("")}`;
}

/** The paths of an arrow in an early recording, which gives only the points that it passes. */
function pathsFromPoints(arrow, figures, effect) {
  const offsets = effect === "pop_all" ? [0, -HEAD_LENGTH] : [0];
  const { path, tip, angle } = courseOf(arrow, figures, offsets.length);
  return {
    wire: path,
    heads: offsets.map((x) => `M${x} 0l-${HEAD_LENGTH} -4.5v9z`).join(""),
    transform: `translate(${tip}) rotate(${angle})`,
    direct: arrow.points.length === 0 && arrow.from !== arrow.to,
  };
}

/** An arrow's path, with its tip and the angle there. */
function courseOf(arrow, figures, heads) {
  const [from, to] = [figures[arrow.from], figures[arrow.to]];
  if (from === to) {
    const [x, y] = [from.area[0] + from.area[2], centreOf(from.area)[1]];
    const path = `M${x} ${y - 10}h14a10 10 0 0 1 0 20h${HEAD_LENGTH - 14}`;
    return { path, tip: [x, y + 10], angle: 180 };
  }
  if (arrow.points.length === 0) {
    const [start, tip] = [borderTowards(from.area, to.area), borderTowards(to.area, from.area)];
    const angle = (Math.atan2(tip[1] - start[1], tip[0] - start[0]) * 180) / Math.PI;
    return { path: `M${start}L${tip}`, tip, angle };
  }
  const tip = arrow.points.at(-1);
  const down = Math.sign(tip[1] - arrow.points[0][1]);
  const neck = [tip[0], tip[1] - down * heads * HEAD_LENGTH];
  const beforeNeck = arrow.points.filter(([, y]) => (neck[1] - y) * down > 0);
  return { path: curveThrough([...beforeNeck, neck]), tip, angle: down * 90 };
}

/** Where a line from the middle of one area to the middle of another leaves the first. */
function borderTowards(area, other) {
  const [[x, y], [otherX, otherY]] = [centreOf(area), centreOf(other)];
  const share = Math.min(area[2] / Math.abs(otherX - x), area[3] / Math.abs(otherY - y)) / 2;
  return [x + (otherX - x) * share, y + (otherY - y) * share];
}

class ChartView {
  #states = [];
  #frames;
  #arrows;
  #captions = [];
  #lightPointed = spotlight("pointed");
  /** For each state, the views of its regions. */
  #regions = [];

  /** `seek` has `row(type, row)` and `state(type, state)`, for clicks. */
  constructor(type, seek) {
    this.type = type;
    this.seek = seek;
    const { frames, arrows, figures } = type.chart;
    this.#frames = frames.map((area, group) => this.#paintFrame(area, type.groups[group]));
    this.#arrows = arrows.map((arrow) => ({ ...arrow, element: this.#paintArrow(arrow) }));
    this.element = svg(
      "g",
      { "data-type": type.name },
      this.#frames,
      this.#arrows.map((arrow) => arrow.element),
      figures.map((figure, position) => this.#paintFigure(figure, position)),
      arrows.flatMap((arrow) => arrow.captions).map((caption) => this.#paintCaption(caption)),
    );
  }

  /** The active state and the frames round it, and the same for its regions. */
  activeParts(run, position) {
    const state = run.stateAt(this.type, position);
    if (state === null) return [];
    const parts = [this.#states[state]];
    const { states, groups } = this.type;
    for (let group = states[state].group; group !== null; group = groups[group].group) {
      parts.push(this.#frames[group]);
    }
    // The steps of two regions of one type cannot be told apart.
    const inside = regionsWithin([states[state]]);
    const isOnly = ({ type }) => inside.indexOf(type) === inside.lastIndexOf(type);
    const regions = this.#regions[state].filter(isOnly);
    return [...parts, ...regions.flatMap((region) => region.activeParts(run, position))];
  }

  suspendedParts(run, position) {
    return [...new Set(run.suspendedAt(position))].map((state) => this.#states[state]);
  }

  /** The caption and arrows of a step's row. Of a choice, only the branch that was taken. */
  firedParts(run, position) {
    const step = run.steps[position];
    if (step.type !== this.type) {
      const regions = this.#regions[run.stateAt(this.type, position)] ?? [];
      return regions.flatMap((region) => region.firedParts(run, position));
    }
    if (step.row === null) return [];
    const { figures } = this.type.chart;
    const isTaken = ({ from, to }) =>
      figures[from].shape !== "choice" || (step.transitioned && figures[to].state === step.target);
    const arrows = this.#arrows.filter((arrow) => arrow.rows.includes(step.row) && isTaken(arrow));
    return [this.#captions[step.row], ...arrows.map((arrow) => arrow.element)];
  }

  markUnfired(totalsOf) {
    const totals = totalsOf(this.type);
    const never = (row) => totals?.rows[row] === 0;
    this.#captions.forEach((caption, row) => caption.classList.toggle("never", never(row)));
    for (const { element, rows } of this.#arrows) {
      element.classList.toggle("never", rows.length > 0 && rows.every(never));
    }
    for (const region of this.#regions.flat()) region.markUnfired(totalsOf);
  }

  #paintFrame(area, { name, group }) {
    let depth = 1;
    for (let outer = group; outer !== null; outer = this.type.groups[outer].group) depth++;
    const heading = svg("text", { class: "heading", x: area[0] + 10, y: area[1] + 15 }, name);
    return svg("g", { class: depth > TINTED_DEPTH ? "frame deep" : "frame" }, rectangle(area, { rx: 12 }), heading);
  }

  #paintArrow(arrow) {
    // An arrow that rows of several kinds share is plain, and only its captions tell them apart.
    const [stack, ...others] = new Set(arrow.rows.map((row) => this.type.rows[row].stack));
    const effect = others.length === 0 ? stack : undefined;
    const paths = arrow.wire ? arrow : pathsFromPoints(arrow, this.type.chart.figures, effect);
    const { wire, heads, direct, transform = "" } = paths;
    return svg(
      "g",
      { class: ["arrow", direct && "direct", effect].filter(Boolean).join(" ") },
      svg("path", { class: "wire", d: wire }),
      svg("path", { class: "head", d: heads, transform }),
    );
  }

  #paintCaption({ row, lines, area: [x, y, width, height] }) {
    const texts = lines.map((line, index) => {
      const keyword = index === 0 ? line.split(" ")[0] : "";
      const parts = [svg("tspan", { class: "keyword" }, keyword), line.slice(keyword.length)];
      return svg("text", { x: x + 8, y: y + 16 + index * LINE_HEIGHT }, parts);
    });
    const caption = svg(
      "g",
      { class: this.type.rows[row].stack ? "caption stack" : "caption", "data-row": row },
      svg("title", {}, describeRow(this.type.rows[row])),
      rectangle([x, y + 1, width, height - 2], { rx: 6 }),
      texts,
    );
    onClick(caption, () => this.seek.row(this.type, row));
    this.#pointOut(caption, ({ rows }) => rows.includes(row));
    return (this.#captions[row] = caption);
  }

  /** Among many arrows, those of the row or figure under the pointer stand out. */
  #pointOut(part, isItsOwn) {
    part.addEventListener("pointerover", (event) => {
      event.stopPropagation();
      this.#lightPointed(this.#arrows.filter(isItsOwn).map(({ element }) => element));
    });
    part.addEventListener("pointerout", () => this.#lightPointed([]));
  }

  #paintFigure({ shape, state, title, area, captions, regions, lines = [] }, position) {
    const [x, y] = centreOf(area);
    const [reach, radius] = [area[2] / 2, area[3] / 2];
    const figure = svg("g", { class: `figure ${shape}` });
    this.#pointOut(figure, ({ from, to }) => from === position || to === position);
    if (shape === "choice") {
      const d = `M${x} ${y - radius}L${x + reach} ${y}L${x} ${y + radius}L${x - reach} ${y}z`;
      figure.append(svg("path", { class: "body", d }));
    } else {
      const isRound = shape === "start" || shape === "history";
      figure.append(rectangle(area, { class: "body", rx: isRound ? radius : 11 }));
    }
    if (shape === "terminal") figure.append(rectangle(inflated(area, -4), { class: "ring", rx: 7 }));
    if (title) figure.append(svg("text", { class: "title", x, y: Math.min(y, area[1] + 19) + 5 }, title));
    const lineAt = (line, index) => svg("text", { class: "line", x, y: area[1] + 44 + index * LINE_HEIGHT }, line);
    figure.append(...lines.map(lineAt), ...captions.map((caption) => this.#paintCaption(caption)));
    if (state === null) return figure;

    figure.dataset.state = state;
    figure.style.setProperty("--tint", tintOf(state));
    onClick(figure, () => this.seek.state(this.type, state));
    const views = this.type.states[state].regions.map((type) => new ChartView(type, this.seek));
    figure.append(...regions.map((region, index) => paintRegion(region, views[index])));
    this.#regions[state] = views;
    return (this.#states[state] = figure);
  }
}

function paintRegion({ title, area }, view) {
  const [x, y, width] = area;
  const left = x + (width - view.type.chart.size[0]) / 2;
  view.element.setAttribute("transform", `translate(${left} ${y + REGION_TITLE_HEIGHT})`);
  const heading = svg("text", { class: "heading", x: x + 10, y: y + 18 }, title);
  return svg("g", { class: "inset" }, rectangle(inflated(area, -2), { rx: 7 }), heading, view.element);
}

function onClick(element, act) {
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    act();
  });
}

