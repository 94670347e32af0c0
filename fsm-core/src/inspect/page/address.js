// Keeps the chosen machine and step in the URL, so that reloading or sharing it comes back to them.

/** Browsers refuse a page that changes its URL much more often than this. */
const ADDRESS_INTERVAL_MS = 320;

class Address {
  #types;
  #wanted = null;
  #timer = null;

  constructor(types) {
    this.#types = types;
  }

  /** The machine and position in the URL, if it has any. `machine` is missing if the recording lacks it. */
  read() {
    const parts = new URLSearchParams(location.hash.slice(1));
    if (!parts.has("machine")) return null;
    const [type, name] = [this.#types.find((type) => this.#keyOf(type) === parts.get("type")), parts.get("machine")];
    return { name, machine: type?.machines.get(name), position: (Number.parseInt(parts.get("step")) || 1) - 1 };
  }

  write({ type, name }, position) {
    this.#wanted = `#${new URLSearchParams({ type: this.#keyOf(type), machine: name, step: position + 1 })}`;
    if (this.#timer === null) this.#flush();
  }

  #flush() {
    this.#timer = null;
    if (this.#wanted === null) return;
    history.replaceState(null, "", this.#wanted);
    this.#wanted = null;
    this.#timer = setTimeout(() => this.#flush(), ADDRESS_INTERVAL_MS);
  }

  /** Types from different modules may share a name, so the later ones get a number. */
  #keyOf(type) {
    const earlier = this.#types.filter((other) => other.name === type.name).indexOf(type);
    return earlier === 0 ? type.name : `${type.name}-${earlier + 1}`;
  }
}
