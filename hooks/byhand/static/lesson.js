// One lesson's controls: redrawing it from the reader's data or code, and putting it back.
import { codeLines, copy, element, say } from "./dom.js";
import { ask } from "./python.js";
import { word } from "./words.js";

const seed = () => Math.floor(Math.random() * 2 ** 31);

export class Lesson {
  run = null; // the reader's latest run; null while the page is as it was built
  code = null; // the reader's own version of naive.py
  #turn = 0;

  constructor(root) {
    this.root = root;
    this.form = root.querySelector(".bh-own form");
    this.fields = [...root.querySelectorAll(".bh-own textarea")];
    this.source = root.querySelector("[data-listing] .bh-source");
    this.coloured = [...(this.source?.children ?? [])];
    this.output = root.querySelector("[data-output]");
    this.parts = [...root.querySelectorAll("[data-part]")];
    this.built = {
      parts: Object.fromEntries(this.parts.map((part) => [part.dataset.part, part.innerHTML])),
      code: this.source?.textContent ?? "",
      output: this.output?.textContent ?? "",
    };
    this.links = new Map([...root.querySelectorAll("[data-link]")].map((a) => [a.dataset.link, a]));
  }

  get status() {
    return this.form.querySelector(".bh-status");
  }

  get entries() {
    return Object.fromEntries(this.fields.map((field) => [field.name, field.value]));
  }

  async bundle() {
    const path = this.root.dataset.lesson.split("/").map(encodeURIComponent).join("/");
    this.fetched ??= fetch(new URL(`lessons/${path}.json`, import.meta.url), { cache: "no-cache" })
      .then(async (response) => {
        const text = await response.text();
        return { text, ...JSON.parse(text) };
      })
      .catch(() => {
        this.fetched = null;
        throw new Error(word("lesson-failed"));
      });
    return this.fetched;
  }

  /** Ask Python, showing progress or a failure in `status`. Gives null if it failed. */
  async ask(request, status) {
    const loading = (value) => {
      const bar = element("progress", { value, ariaLabel: word("loading") });
      status.replaceChildren(bar, word("loading-size"));
    };
    try {
      const reply = await ask(this.root.dataset.lesson, (await this.bundle()).text, request, loading);
      status.replaceChildren();
      return reply;
    } catch (error) {
      say(status, error.message, "bh-wrong");
      return null;
    }
  }

  /** Run, then swap every part at once, so that old and new numbers are never side by side. */
  async redraw(request, { status = this.status, keepFields = false, adjust } = {}) {
    const turn = ++this.#turn;
    const figures = this.root.querySelector(".bh-plot") && import("./figures.js");
    figures?.then((module) => module.loadVega()).catch(() => {});
    const run = await this.ask({ action: "run", code: this.code, ...request }, status);
    if (!run || turn !== this.#turn) return null;
    this.#annotate(run, keepFields);
    if (run.errors || run.failure) {
      const why = run.failure && this.#explain(run.failure, request.code);
      say(status, word("last-run", { why: why ?? word("check-values") }), "bh-wrong");
      return run;
    }
    const drawn = await Promise.all(Object.entries(run.figures).map(async ([index, spec]) =>
      [index, await (await figures)?.draw(adjust?.(spec) ?? spec)]));
    if (turn !== this.#turn) return null;
    this.#show(run);
    for (const [index, svg] of drawn) {
      this.root.querySelector(`[data-figure="${index}"]`)?.replaceChildren(svg);
    }
    if (!keepFields) for (const f of this.fields) this.#fill(f, run.entries[f.name] ?? f.value);
    say(status, word(run.result ? "result" : "no-result", run));
    return run;
  }

  #explain({ exception, message, line, declined }, edited) {
    if (declined && !edited) return word("declined", { message });
    const error = [exception, message].filter(Boolean).join(": ");
    return `${line ? word("at-line", { error, line }) : error}.`;
  }

  #annotate(run, typed) {
    for (const field of this.fields) {
      const error = run.errors?.[field.name];
      const read = run.entries?.[field.name];
      const note = field.closest(".bh-field").querySelector(".bh-error");
      note.id ||= `${this.root.dataset.anchor}--note-${field.name}`;
      field.setAttribute("aria-describedby", note.id);
      field.setAttribute("aria-invalid", Boolean(error));
      const reworded = typed && read && read !== field.value.trim();
      const echo = reworded ? word("read-as", { text: read.replaceAll("\n", " / ").slice(0, 200) }) : "";
      say(note, error ?? echo, error ? "" : "bh-aside");
    }
  }

  #fill(field, text) {
    field.value = text;
    field.rows = Math.min(8, Math.max(field.rows, text.split("\n").length));
  }

  #show(run) {
    this.run = run === this.built ? null : run;
    this.root.classList.toggle("bh-changed", Boolean(this.run));
    for (const part of this.parts) {
      if (!(part.dataset.part in run.parts)) continue;
      const open = [...part.querySelectorAll("details")].map((fold) => fold.open);
      this.setHtml(part, run.parts[part.dataset.part]);
      part.querySelectorAll("details").forEach((fold, n) => (fold.open = open[n] ?? false));
    }
    this.source?.replaceChildren(...codeLines(run.code, this.coloured));
    this.output?.replaceChildren(run.output.trimEnd());
    if (this.code) this.code = run.code;
    this.editor?.show(run.code);
    this.playing?.then(async (player) => player?.load(await this.#steps()));
  }

  /** Only the builder knows where each lesson lives, so links take their targets from the page. */
  setHtml(target, html) {
    target.innerHTML = html;
    for (const link of target.querySelectorAll('a[href^="lesson:"]')) {
      const id = link.getAttribute("href").slice(7);
      const known = this.links.get(id);
      link.textContent ||= known?.textContent ?? id;
      if (known) link.href = known.href;
      else link.removeAttribute("href");
    }
  }

  async #steps() {
    return this.run?.player ?? (await this.bundle()).player;
  }

  async player() {
    const fold = this.root.querySelector(".bh-replay");
    this.playing ??= Promise.all([import("./player.js"), this.#steps()]).then(
      ([{ Player }, steps]) => new Player(fold, this, steps),
      () => (this.playing = null), // the list of steps still stands
    );
    return fold && this.playing;
  }

  address(part) {
    const url = new URL(location.pathname, location.href);
    if (this.run) {
      url.searchParams.set("own", this.root.dataset.anchor);
      for (const [name, text] of Object.entries(this.run.entries)) {
        url.searchParams.set(`own.${name}`, text);
      }
    }
    url.hash = `${this.root.dataset.anchor}--${part}`;
    return url.href;
  }

  followLink() {
    if (!this.form) return null;
    const given = new URLSearchParams(location.search);
    for (const field of this.fields) this.#fill(field, given.get(`own.${field.name}`) ?? field.value);
    this.form.closest("details").open = true;
    return this.submit(this.form);
  }

  typed() {
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.submit(this.form), 500);
  }

  async submit(form) {
    if (form !== this.form) return (await import("./practice.js")).check(form, this);
    clearTimeout(this.typing);
    return this.redraw({ entries: this.entries }, { keepFields: true });
  }

  async drag(event, pointer) {
    const specs = this.run?.figures ?? (await this.bundle()).figures;
    return (await import("./figures.js")).drag(event, pointer, specs, this);
  }

  // Each of these answers the button whose data-do has its name.

  example() {
    clearTimeout(this.typing);
    return this.redraw({ action: "example", seed: seed() });
  }

  reset() {
    clearTimeout(this.typing);
    this.#turn++;
    this.code = null;
    this.form?.reset();
    this.#annotate({});
    this.editor?.close();
    this.#show(this.built);
    if (this.form) say(this.status, word("restored"));
    if (location.search.includes("own=")) history.replaceState(history.state, "", location.pathname);
  }

  share(control) {
    return copy(control, this.address("by-hand"));
  }

  copy(control) {
    const listing = control.closest(".bh-listing");
    const editing = listing.querySelector(".bh-editor");
    return copy(control, editing?.value ?? listing.querySelector(".bh-source").textContent);
  }

  async edit() {
    const { Editor } = await import("./editor.js");
    (this.editor ??= new Editor(this)).focus();
  }

  async another(control) {
    return (await import("./practice.js")).another(control.form, this, seed());
  }
}
