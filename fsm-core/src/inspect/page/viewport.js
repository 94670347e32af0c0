// Zooms and scrolls the chart.

/** A chart opens no smaller than this, since its text would be unreadable. */
const READABLE_SCALE = 0.6;
const ZOOM_STEP = 1.25;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

class Viewport {
  #element = byId("viewport");
  #picture;
  #size;
  #scale = 1;
  #zoomedByUser = false;

  constructor() {
    new ResizeObserver(() => this.#fitReadably()).observe(this.#element.parentElement);
    this.#element.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && event.pointerType === "mouse") {
        this.#element.scrollBy(-event.movementX, -event.movementY);
      }
    });
    // With the focus here the arrow keys would scroll, which nobody expects after a click.
    this.#element.addEventListener("mousedown", (event) => {
      event.preventDefault();
      byId("scrubber").focus({ preventScroll: true, focusVisible: false });
    });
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

  /** Scrolls the chart, and never the page, to a part that is out of sight. */
  reveal(part) {
    const [shown, wanted] = [this.#element, part].map((element) => element.getBoundingClientRect());
    const distance = (start, end) =>
      wanted[start] >= shown[start] && wanted[end] <= shown[end]
        ? 0
        : (wanted[start] + wanted[end] - shown[start] - shown[end]) / 2;
    this.#element.scrollBy(distance("left", "right"), distance("top", "bottom"));
  }

  #fittingScale() {
    const { offsetWidth, offsetHeight } = this.#element;
    return Math.min((offsetWidth - 8) / this.#size[0], (offsetHeight - 8) / this.#size[1], 1.25);
  }

  #fitReadably() {
    if (this.#picture && !this.#zoomedByUser) this.#setScale(Math.max(this.#fittingScale(), READABLE_SCALE));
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

