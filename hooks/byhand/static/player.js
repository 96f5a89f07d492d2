// Steps through a recorded run. It only shows what Python wrote down; it works nothing out.
import { button, codeLines, element } from "./dom.js";
import { word } from "./words.js";

export class Player {
  constructor(fold, lesson, recording) {
    Object.assign(this, { fold, lesson, list: fold.querySelector("[data-part]") });
    const part = (name, className, more) => element(name, { className, ...more });
    this.code = part("pre", "bh-source", { tabIndex: 0 });
    this.headline = part("p", "bh-headline", { role: "status" });
    this.detail = part("div", "bh-detail");
    this.variables = part("ul", "bh-writes bh-variables");
    this.printed = part("pre", "bh-printed");
    this.link = element("a", {}, word("step-link"));
    this.slider = element("input", {
      type: "range", min: 0, ariaLabel: word("step"), oninput: () => this.go(this.slider.valueAsNumber),
    });
    this.toggle = button(word("play"), () => (this.timer ? this.pause() : this.play()));
    const label = (text) => element("p", { className: "bh-label" }, text);
    this.root = element("div", { className: "bh-player", onkeydown: (event) => this.key(event) },
      element("div", { className: "bh-buttons" },
        button(word("back"), () => this.go(this.at - 1)),
        button(word("forward"), () => this.go(this.at + 1), "bh-main"),
        button(word("step-over"), () => this.over(1)), this.toggle, this.slider),
      element("div", { className: "bh-stage" }, this.code,
        element("div", { tabIndex: 0 }, this.headline, this.detail,
          label(word("variables")), this.variables, label(word("output")), this.printed)),
      element("p", { className: "bh-aside" },
        word("keys"), this.link));
    this.list.before(this.root, label(word("all-steps")));
    this.list.tabIndex = 0;
    this.list.onclick = ({ target }) => {
      const row = target.closest("tr[data-step]");
      if (row) this.reveal(row.dataset.step);
    };
    fold.classList.add("bh-playing");
    fold.addEventListener("toggle", () => this.pause());
    this.load(recording);
  }

  load({ files, steps }) {
    this.files = files;
    this.steps = steps;
    this.slider.max = steps.length - 1;
    this.file = null;
    for (const cell of this.list.querySelectorAll("tr[data-step] > th")) {
      const pass = cell.textContent;
      const ariaLabel = word("go-to-pass", { number: pass });
      cell.replaceChildren(element("button", { type: "button", ariaLabel }, pass));
    }
    this.go(0);
  }

  key(event) {
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) this.over(direction);
    else this.go(this.at + direction);
  }

  over(direction) {
    let to = this.at + direction;
    while (this.steps[to]?.depth > this.steps[this.at].depth) to += direction;
    this.go(to);
  }

  play() {
    if (this.at === this.steps.length - 1) this.go(0);
    this.toggle.textContent = word("pause");
    this.timer = setInterval(() => {
      this.#show(this.at + 1);
      if (this.at === this.steps.length - 1 || !this.root.isConnected) this.pause();
    }, 900);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.toggle.textContent = word("play");
  }

  reveal(number) {
    this.fold.open = true;
    this.go(this.steps.findIndex((step) => step.number === number));
    this.root.scrollIntoView({ block: "center" });
  }

  go(index) {
    this.pause();
    this.#show(index);
  }

  #show(index) {
    this.at = Math.max(0, Math.min(this.steps.length - 1, index));
    const step = this.steps[this.at];
    if (!step) return;
    this.slider.value = this.at;
    this.slider.setAttribute("aria-valuetext", word("step-number", step));
    this.link.href = this.lesson.address(`step-${step.number}`);
    const file = this.files[step.file];
    const headline = file.name === "naive.py" ? step.headline : word("in-file", { ...step, ...file });
    const number = element("span", { className: "bh-number" }, step.number);
    this.headline.replaceChildren(number, " ", headline);
    this.detail.innerHTML = step.detail;
    this.#showLine(file, step.line);
    this.#showState(step);
    for (const row of this.list.querySelectorAll("tr[data-step]")) {
      row.classList.toggle("bh-current", `${step.number}.`.startsWith(`${row.dataset.step}.`));
    }
  }

  #showLine(file, number) {
    if (this.file !== file) this.code.replaceChildren(...codeLines(file.text, this.lesson.coloured));
    this.file = file;
    this.code.querySelector(".bh-current")?.classList.remove("bh-current");
    const line = this.code.children[number - 1];
    line.classList.add("bh-current");
    this.code.scrollTop = line.offsetTop - this.code.clientHeight / 2;
  }

  #showState(current) {
    const variables = new Map();
    let output = "";
    for (const step of this.steps.slice(0, this.at + 1)) {
      output += step.output;
      if (step.scope !== current.scope) continue;
      for (const [name, html] of Object.entries(step.variables)) variables.set(name, html);
    }
    const rows = [...variables].filter(([, html]) => html !== null).map(([name, html]) =>
      element("li", { className: name in current.variables ? "bh-written" : "" },
        element("b", {}, name), " = ", element("span", { innerHTML: html })));
    this.variables.replaceChildren(...rows);
    this.printed.textContent = output || word("no-output");
  }
}
