// Editing naive.py in the page.
import { button, element } from "./dom.js";
import { word } from "./words.js";

export class Editor {
  constructor(lesson) {
    this.lesson = lesson;
    this.area = element("textarea", {
      className: "bh-editor", ariaLabel: "naive.py", spellcheck: false, wrap: "off",
      autocapitalize: "off",
    });
    this.area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run();
    });
    this.status = element("p", { className: "bh-status", role: "status" });
    this.buttons = element("div", { className: "bh-buttons" },
      button(word("run"), () => this.run(), "bh-main"),
      button(word("reset"), () => {
        lesson.reset();
        lesson.root.querySelector('[data-do="edit"]').focus();
      }));
    this.show(lesson.source.textContent);
    lesson.source.hidden = true;
    lesson.source.after(this.area, this.buttons, this.status);
  }

  focus() {
    this.area.focus();
  }

  show(code) {
    if (this.area.value !== code) this.area.value = code;
    this.area.rows = code.split("\n").length + 1;
  }

  async run() {
    const code = this.area.value;
    const run = await this.lesson.redraw({ code }, { status: this.status });
    if (run && !run.failure) this.lesson.code = code;
    if (!run?.failure?.line) return;
    const lines = code.split("\n");
    const start = lines.slice(0, run.failure.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    this.area.focus();
    this.area.setSelectionRange(start, start + (lines[run.failure.line - 1]?.length ?? 0));
  }

  close() {
    for (const part of [this.area, this.buttons, this.status]) part.remove();
    this.lesson.source.hidden = false;
    this.lesson.editor = null;
  }
}
