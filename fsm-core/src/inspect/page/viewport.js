// Zooms and scrolls the chart.

/** A chart opens no smaller than this, at which its 12 px labels are 11 px. */
const READABLE_SCALE = 11 / 12;
const ZOOM_STEP = 1.25;
/** A press that moves this many pixels is a drag, and no longer a click. */
const DRAG_DISTANCE = 4;
const SCROLL_STEP = 40;
const REVEAL_MARGIN = 24;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function boxAround(a, b) {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return new DOMRect(left, top, Math.max(a.right, b.right) - left, Math.max(a.bottom, b.bottom) - top);
}

class Viewport {
  #element = byId("viewport");
  #picture;
  #size;
  #scale = 1;
  #zoomedByUser = false;

  constructor() {
    new ResizeObserver(() => this.#fitReadably()).observe(this.#element.parentElement);
    this.#followDrags();
    this.#element.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(-event.deltaY / 100);
    });
  }

  show(view) {
    this.#size = view.type.chart.size;
    const attributes = { class: "chart", viewBox: `0 0 ${this.#size.join(" ")}`, role: "img" };
    this.#picture = svg("svg", { ...attributes, "aria-label": `Chart of ${view.type.name}` }, view.element);
    this.#element.replaceChildren(this.#picture);
    this.#zoomedByUser = false;
    this.#fitReadably();
  }

  zoom(steps) {
    this.#zoomedByUser = true;
    this.#setScale(clamp(this.#scale * ZOOM_STEP ** steps, Math.min(this.#fittingScale(), 0.2), 4));
  }

  fit() {
    this.#zoomedByUser = true;
    this.#setScale(this.#fittingScale());
  }

  scrollSideways(steps) {
    this.#element.scrollBy(steps * SCROLL_STEP, 0);
  }

  /** Scrolls the chart, and never the page, to the lit row. The active state shows too, if both fit. */
  reveal() {
    const row = this.#picture.querySelector(".caption.fired");
    // The outermost state is tried first, and then the one beside the row, which may be in a region.
    const states = [this.#picture.firstChild, row?.closest("[data-type]")].map((chart) => chart?.querySelector(":scope > .figure.active"));
    const [rowBox, ...stateBoxes] = [row, ...states].map((part) => part?.getBoundingClientRect());
    const fits = ({ width, height }) => width <= this.#element.clientWidth && height <= this.#element.clientHeight;
    const withRow = rowBox ? stateBoxes.filter(Boolean).map((box) => boxAround(box, rowBox)) : [];
    const wanted = withRow.find(fits) ?? rowBox ?? stateBoxes[0];
    if (wanted) this.#scrollTo(wanted);
  }

  /** Scrolls as little as it can. Of a box that is too large, it shows the top or the middle. */
  #scrollTo(wanted) {
    const shown = this.#element.getBoundingClientRect();
    const distance = (start, length, room, share) => {
      const spare = room - length;
      if (spare < 0) return start - spare * share;
      if (start >= 0 && start <= spare) return 0;
      const margin = Math.min(REVEAL_MARGIN, spare / 2);
      return start - clamp(start, margin, spare - margin);
    };
    const { clientWidth, clientHeight } = this.#element;
    this.#element.scrollBy(
      distance(wanted.left - shown.left, wanted.width, clientWidth, 0.5),
      distance(wanted.top - shown.top, wanted.height, clientHeight, 0),
    );
  }

  /** The mouse drags the chart from anywhere on it. A finger scrolls it without our help. */
  #followDrags() {
    const element = this.#element;
    let press = null;
    let hasDragged = false;
    element.addEventListener("pointerdown", ({ button, pointerType, target, offsetX, offsetY, x, y }) => {
      const isOnScrollbar = target === element && (offsetX >= element.clientWidth || offsetY >= element.clientHeight);
      const canDrag = button === 0 && pointerType === "mouse" && !isOnScrollbar;
      press = canDrag ? { x, y, left: element.scrollLeft, top: element.scrollTop } : null;
      hasDragged = false;
    });
    element.addEventListener("pointermove", ({ buttons, pointerId, x, y }) => {
      if (buttons !== 1) press = null;
      if (!press || (!hasDragged && Math.hypot(x - press.x, y - press.y) < DRAG_DISTANCE)) return;
      hasDragged = true;
      element.setPointerCapture(pointerId);
      element.scrollTo(press.left + press.x - x, press.top + press.y - y);
    });
    // The browser ends a drag with a click, which must not reach the state or row that was held.
    const swallowClick = (event) => {
      if (hasDragged) event.stopPropagation();
      hasDragged = false;
    };
    element.addEventListener("click", swallowClick, { capture: true });
  }

  #fittingScale() {
    const { offsetWidth, offsetHeight } = this.#element;
    return Math.min((offsetWidth - 8) / this.#size[0], (offsetHeight - 8) / this.#size[1], 1.25);
  }

  #fitReadably() {
    if (!this.#picture || this.#zoomedByUser) return;
    this.#setScale(Math.max(this.#fittingScale(), READABLE_SCALE));
    this.reveal();
  }

  /** Keeps the middle of the view where it is. */
  #setScale(scale) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#element;
    const growth = scale / this.#scale;
    this.#scale = scale;
    this.#picture.setAttribute("width", this.#size[0] * scale);
    this.#picture.setAttribute("height", this.#size[1] * scale);
    this.#element.scrollTo(
      (scrollLeft + clientWidth / 2) * growth - clientWidth / 2,
      (scrollTop + clientHeight / 2) * growth - clientHeight / 2,
    );
  }
}

