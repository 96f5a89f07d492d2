// The fields of a lesson: which form is chosen, what they hold, and what Python made of it.
import { say } from "./dom.js";
import { drawGrid } from "./grid.js";
import { addressWith } from "./links.js";
import { word } from "./words.js";

const TABLE = "table:";
const MOST_BYTES = 1_000_000;

export class Form {
  layout = {}; // the reader's answers about their table

  constructor(element, anchor) {
    this.element = element;
    this.anchor = anchor;
    this.forms = [...element.querySelectorAll("[data-form]")];
    this.status = element.querySelector(".bh-status");
  }

  get position() {
    return this.forms.findIndex((form) => !form.hidden);
  }

  get fields() {
    return [...this.forms[this.position].querySelectorAll("[name]")];
  }

  get entries() {
    const given = this.fields.filter(({ name, value }) => name !== TABLE || value.trim());
    return Object.fromEntries(given.map(({ name, value }) => [name, value]));
  }

  get request() {
    return { form: this.position, entries: this.entries, layout: this.layout };
  }

  /** Show another form. The reader's table, and settings that they have changed, go with them. */
  choose(name) {
    const typed = this.fields.filter((field) => !field.matches("textarea") && isChanged(field));
    const table = this.fields.find(({ name, value }) =>
      name === this.source || (name === TABLE ? value : value.includes("\t")));
    const chosen = this.forms.find((form) => form.dataset.form === name) ?? this.forms[0];
    for (const form of this.forms) form.hidden = form !== chosen;
    for (const radio of this.element.querySelectorAll('[name="form:"]')) {
      radio.checked = radio.value === chosen.dataset.form;
    }
    this.fill(Object.fromEntries(typed.map(({ name, value }) => [name, value])));
    if (table) this.fill({ [TABLE]: table.value });
    this.layout = {};
  }

  get untouched() {
    return !this.fields.some(isChanged);
  }

  fill(entries) {
    for (const field of this.fields.filter(({ name }) => name in entries)) {
      field.value = entries[field.name];
      if (field.rows) field.rows = Math.min(8, Math.max(field.rows, field.value.split("\n").length));
      if (field.name === TABLE && field.value) field.closest("details").open = true;
    }
  }

  /** Take in a change to one control. Gives false if there is nothing new to work. */
  async changed(control) {
    if (control.name === "form:") this.choose(control.value);
    else if (control.dataset.key) this.#answer(control.dataset.key, control.value);
    else if (control.type === "file") return this.#open(control);
    else if (control.name === this.source || control.name === TABLE) this.layout = {};
    return true;
  }

  #answer(key, value) {
    // Columns are counted anew once the table is cut or turned in another way.
    const recut = key === "runs" || key === "commas";
    const { commas } = this.layout;
    this.layout = { ...(recut ? commas && { commas } : this.layout), [key]: value };
  }

  async #open(control) {
    const [file] = control.files;
    const note = control.closest(".bh-field").querySelector(".bh-error");
    if (!file) return false;
    try {
      if (file.size > MOST_BYTES) return say(note, word("file-size"));
      this.fill({ [TABLE]: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) });
    } catch {
      return say(note, word("not-text"));
    } finally {
      control.value = ""; // or choosing the same file again would do nothing
    }
    this.layout = {};
    return true;
  }

  dropTable() {
    this.fill({ [TABLE]: "" });
    this.layout = {};
  }

  /** Show each field's error or note, and the table as it was read. */
  annotate({ errors = {}, notes = {}, grid = null }) {
    const focused = document.activeElement?.dataset.key;
    this.grid?.remove();
    this.source = grid?.source;
    for (const field of this.fields) {
      const box = field.closest(".bh-field");
      const note = box.querySelector(".bh-error");
      const filled = Boolean(grid?.fills.includes(field.name)) && field.name !== grid.source;
      note.id ||= `${this.anchor}--note-${this.position}-${field.name}`;
      field.setAttribute("aria-describedby", note.id);
      field.setAttribute("aria-invalid", field.name in errors);
      field.hidden = filled;
      const aside = [filled && word("from-table"), notes[field.name]].filter(Boolean).join(" ");
      say(note, errors[field.name] ?? aside, field.name in errors ? "" : "bh-aside");
      if (field.name === grid?.source) box.after((this.grid = drawGrid(grid, field.name === TABLE)));
    }
    if (focused) this.grid?.querySelector(`[data-key="${focused}"]`)?.focus();
  }

  reset() {
    this.annotate({});
    this.element.reset();
    this.choose();
    this.annotate({});
  }

  /** An address that holds all that the fields do. */
  address() {
    const held = new URLSearchParams({ own: this.anchor });
    if (this.position) held.set("form", this.forms[this.position].dataset.form);
    for (const [name, text] of Object.entries(this.entries)) held.set(`own.${name}`, text);
    for (const [key, value] of Object.entries(this.layout)) held.set(`read.${key}`, value);
    return addressWith(held);
  }

  follow(link) {
    const under = (prefix) => Object.fromEntries([...link]
      .filter(([key]) => key.startsWith(prefix)).map(([key, text]) => [key.slice(prefix.length), text]));
    this.choose(link.get("form"));
    this.fill(under("own."));
    this.layout = under("read.");
  }
}

const isChanged = (field) =>
  field.options ? !field.selectedOptions[0]?.defaultSelected : field.value !== field.defaultValue;
