// One lesson's controls: redrawing it from the reader's data or code, and putting it back.
import { codeLines, copy, element, say } from "./dom.js";
import { Form } from "./form.js";
import { addressWith, linked } from "./links.js";
import { ask } from "./python.js";
import { word } from "./words.js";

const seed = () => Math.floor(Math.random() * 2 ** 31);

export class Lesson {
  run = null; // the reader's latest run; null while the page is as it was built
  code = null; // the reader's own version of naive.py
  story = true; // whether the data is still the example's, if dragged or drawn anew
  #turn = 0;

  constructor(root) {
    this.root = root;
    this.alone = root.matches(".bh-solver");
    const form = root.querySelector(".bh-form");
    this.form = form && new Form(form, root.dataset.anchor);
    this.source = root.querySelector('[data-listing="naive"] .bh-source');
    this.library = root.querySelector('[data-listing="library"] .bh-source');
    this.coloured = [this.source, this.library].flatMap((listing) => [...(listing?.children ?? [])]);
    this.output = root.querySelector("[data-output]");
    this.parts = [...root.querySelectorAll("[data-part]")];
    this.built = {
      parts: Object.fromEntries(this.parts.map((part) => [part.dataset.part, part.innerHTML])),
      code: this.source?.textContent ?? "",
      library: this.library?.textContent ?? "",
      output: this.output?.textContent ?? "",
      whole: true,
    };
    this.links = new Map([...root.querySelectorAll("[data-link]")].map((a) => [a.dataset.link, a]));
  }

  get status() {
    return this.form.status;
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
  async ask(request, status, wanted = () => true) {
    const loading = (value) => {
      if (value === null) return say(status, word("working"));
      const bar = element("progress", { value, ariaLabel: word("loading") });
      status.replaceChildren(bar, word("loading-size"));
    };
    try {
      const reply = await ask(this.root.dataset.lesson, (await this.bundle()).text, request, loading, wanted);
      if (wanted()) status.replaceChildren();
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
    const { code, story, alone } = this;
    const asked = { action: "run", form: this.form?.position ?? 0, code, story: story && !alone, replay: !alone, ...request };
    say(status, word("working"));
    const run = await this.ask(asked, status, () => turn === this.#turn);
    if (!run || turn !== this.#turn) return null;
    if (run.errors || run.failure) {
      this.form?.annotate(run);
      const why = run.failure && (asked.code ? this.#explain(run.failure) : run.refusal);
      say(status, word("last-run", { why: why ?? word("check-values") }), "bh-wrong");
      return run;
    }
    const drawn = await this.#draw(run.figures, adjust);
    if (turn !== this.#turn) return null;
    if (!keepFields) this.form?.dropTable();
    if (!keepFields) this.form?.fill(run.entries);
    this.form?.annotate(run);
    this.#show(run);
    this.#place(drawn);
    this.story = asked.story;
    if (alone) history.replaceState(history.state, "", this.form.address());
    say(status, word(run.result ? "worked" : "no-result"));
    if (keepFields && this.form.untouched) status.append(` ${word("untouched")}`);
    // A screen reader is told the answer, which others see beside this.
    const answer = this.root.querySelector(".bh-answer")?.innerText ?? "";
    if (keepFields) status.append(element("span", { className: "bh-unseen" }, ` ${answer}`));
    return run;
  }

  #draw(specs, adjust) {
    return Promise.all(Object.entries(specs).map(async ([index, spec]) =>
      [index, await (await import("./figures.js")).draw(adjust?.(spec) ?? spec)]));
  }

  #place(drawn) {
    for (const [index, svg] of drawn) {
      this.root.querySelector(`[data-figure="${index}"]`)?.replaceChildren(svg);
    }
  }

  async #figures() {
    const { figures, neutral } = await this.bundle();
    return this.run?.figures ?? ((this.alone && neutral) || figures);
  }

  /** A solver's page is built without its figures. */
  async illustrate() {
    if (!this.root.querySelector(".bh-plot")) return;
    const drawn = await this.#draw(await this.#figures());
    if (!this.run) this.#place(drawn);
  }

  #explain({ exception, message, line }) {
    const error = [exception, message].filter(Boolean).join(": ");
    return `${line ? word("at-line", { error, line }) : error}.`;
  }

  #show(run) {
    this.run = run === this.built ? null : run;
    this.root.classList.toggle("bh-changed", Boolean(this.run));
    this.root.classList.remove("bh-behind");
    for (const part of this.parts) {
      const name = part.dataset.part;
      const left = !run.whole && !(name in run.parts) && name.startsWith("prose");
      if (left) part.dataset.example = word("example");
      else delete part.dataset.example;
      const open = [...part.querySelectorAll("details")].map((fold) => fold.open);
      this.setHtml(part, run.parts[name] ?? this.built.parts[name]);
      part.querySelectorAll("details").forEach((fold, n) => (fold.open = open[n] ?? false));
    }
    this.source?.replaceChildren(...codeLines(run.code, this.coloured));
    this.library?.replaceChildren(...codeLines(run.library, this.coloured));
    this.output?.replaceChildren(run.output.trimEnd());
    if (this.code) this.code = run.code;
    this.editor?.show(run.code);
    this.root.classList.toggle("bh-unreplayed", run.player === null);
    if (run.player !== null) this.playing?.then(async (player) => player?.load(await this.#steps()));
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
    const url = this.form && (this.run || part === "by-hand") ? this.form.address() : addressWith();
    if (!url.hash && !this.alone) url.hash = `${this.root.dataset.anchor}--${part}`;
    return url.href;
  }

  followLink() {
    if (!this.form) return null;
    this.form.follow(linked());
    const fold = this.form.element.closest("details");
    if (fold) fold.open = true;
    if (fold && location.hash.startsWith("#entries=")) fold.scrollIntoView();
    return this.#work();
  }

  async typed(control) {
    clearTimeout(this.typing);
    if (!(await this.form.changed(control))) return;
    if (control.name === "form:") {
      this.code = null; // an edit belongs to one form's script
      this.editor?.close();
    }
    this.#turn++;
    this.root.classList.add("bh-behind");
    this.typing = setTimeout(() => this.#work(), control.matches("textarea, [type=text]") ? 500 : 0);
  }

  #work() {
    clearTimeout(this.typing);
    this.root.classList.add("bh-behind");
    return this.redraw({ ...this.form.request, story: false }, { keepFields: true });
  }

  async submit(form) {
    if (form !== this.form?.element) return (await import("./practice.js")).check(form, this);
    const run = await this.#work();
    const next = run?.errors ? form.querySelector('[aria-invalid="true"]:not([hidden] *)') : this.root.querySelector(".bh-answer");
    if (run && !run.failure) next?.scrollIntoView({ block: run.errors ? "center" : "nearest" });
  }

  async drag(event, pointer) {
    return (await import("./figures.js")).drag(event, pointer, await this.#figures(), this);
  }

  // Each of these answers the button whose data-do has its name.

  example() {
    clearTimeout(this.typing);
    return this.redraw({ action: "example", seed: seed(), story: !this.alone });
  }

  reset() {
    clearTimeout(this.typing);
    this.#turn++;
    this.code = null;
    this.story = true;
    this.form?.reset();
    this.editor?.close();
    this.#show(this.built);
    if (this.alone) this.illustrate();
    if (this.form) say(this.status, word("restored"));
    if (linked().has("own")) history.replaceState(history.state, "", addressWith());
  }

  unfold(control) {
    control.closest(".bh-scroll").focus({ preventScroll: true });
    control.closest("tr").replaceWith(control.nextElementSibling.content);
  }

  dropTable() {
    this.form.dropTable();
    return this.#work();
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
