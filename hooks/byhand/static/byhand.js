// The only script that a page loads at first. The rest comes when a control is used.
import { linked, method } from "./links.js";
import { showProgress } from "./progress.js";

const fontSettled = () => document.documentElement.classList.add("bh-font");
document.fonts.load('1em "byhand maths"').then(fontSettled, fontSettled);

// A custom element starts itself whenever it enters the page, so instant navigation needs no hook.
class LessonElement extends HTMLElement {
  #lesson;

  connectedCallback() {
    this.listening = new AbortController();
    const { signal } = this.listening;
    showProgress(this);
    const resized = new ResizeObserver(() => this.#letKeysScroll());
    resized.observe(this);
    signal.onabort = () => resized.disconnect();
    document.fonts.ready.then(() => this.#letKeysScroll());
    if (method() && this.querySelector(".bh-chooser")) this.#becomeSolver(method());
    if (!this.dataset.lesson) return;
    const on = (type, handler, options) =>
      this.addEventListener(type, handler, { signal, ...options });
    on("click", ({ target }) => {
      const button = target.closest("[data-do]");
      if (button) this.#use((lesson) => lesson[button.dataset.do](button));
    });
    on("submit", (event) => {
      event.preventDefault();
      this.#use((lesson) => lesson.submit(event.target));
    });
    on("input", ({ target }) => {
      if (target.closest(".bh-form")) this.#use((lesson) => lesson.typed(target));
    });
    // What is typed or pasted takes the example's place, and is not added to it.
    on("click", ({ target }) => {
      const untouched = target.matches(".bh-form :is(textarea, [type=text])") && target.value === target.defaultValue;
      if (untouched && this.entered === target && target.selectionStart === target.selectionEnd) target.select();
      this.entered = null;
    });
    on("focusin", ({ target }) => {
      this.entered = target;
      if (target.matches(".bh-form textarea") && target.value === target.defaultValue) target.select();
    });
    on("keydown", (event) => {
      const oneLine = event.target.matches(".bh-form textarea:not([data-lines])");
      if (event.key !== "Enter" || event.shiftKey || !oneLine) return;
      event.preventDefault();
      event.target.form.requestSubmit();
    });
    const opened = ({ target }) => {
      if (target.matches(".bh-replay[open]")) this.#use((lesson) => lesson.player());
    };
    on("toggle", opened, { capture: true });
    const grabbed = (event) => event.target.closest(".drag_marks path");
    on("touchstart", (event) => grabbed(event) && event.preventDefault(), { passive: false });
    on("pointerdown", (event) => {
      if (!grabbed(event) || event.button) return;
      event.preventDefault();
      this.setPointerCapture(event.pointerId);
      const pointer = { latest: event, down: true, moved() {} };
      const held = new AbortController();
      const follow = (move) => { pointer.latest = move; pointer.moved(); };
      const release = () => { pointer.down = false; held.abort(); pointer.moved(); };
      on("pointermove", follow, { signal: held.signal });
      for (const end of ["pointerup", "pointercancel"]) on(end, release, { signal: held.signal });
      this.#use((lesson) => lesson.drag(event, pointer));
    });
    addEventListener("hashchange", () => this.#followStep(), { signal });
    if (this.matches(".bh-solver")) this.#use((lesson) => lesson.illustrate());
    if (linked().get("own") === this.dataset.anchor) {
      this.#use((lesson) => lesson.followLink()).then(() => this.#followStep());
    } else {
      this.#followStep();
    }
  }

  disconnectedCallback() {
    this.listening.abort();
  }

  /** Where each solver cannot have a page, the chooser's page shows the one that its address names. */
  async #becomeSolver(id) {
    if (!this.querySelector(`[href$="?method=${CSS.escape(encodeURI(id))}"]`)) return;
    const response = await fetch(new URL(`lessons/${encodeURI(id)}.solver`, import.meta.url));
    if (!response.ok) return;
    const page = this.parentNode;
    for (const part of page.children) part.style.display = "none";
    page.insertAdjacentHTML("afterbegin", await response.text());
    document.title = page.querySelector("h1").textContent;
  }

  /** Maths that is wider than the screen scrolls, so the keyboard must be able to reach it. */
  #letKeysScroll() {
    const boxes = [...this.querySelectorAll(".bh-work, .bh-display, p:has(math)")];
    for (const box of boxes.filter((box) => box.scrollWidth > box.clientWidth)) box.tabIndex = 0;
  }

  #followStep() {
    const prefix = `#${encodeURIComponent(this.dataset.anchor)}--step-`;
    if (!location.hash.startsWith(prefix)) return;
    const number = location.hash.slice(prefix.length);
    this.#use(async (lesson) => (await lesson.player())?.reveal(number));
  }

  async #use(action) {
    this.#lesson ??= import("./lesson.js").then(({ Lesson }) => new Lesson(this));
    return action(await this.#lesson);
  }
}

if (!customElements.get("bh-lesson")) customElements.define("bh-lesson", LessonElement);
