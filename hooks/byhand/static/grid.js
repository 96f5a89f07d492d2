// Shows a pasted table back, with a menu for each thing that the reader can change in its reading.
import { element } from "./dom.js";
import { word } from "./words.js";

function menu({ key, options, value }, ariaLabel = null) {
  const offered = value ? options : [["", word("choose")], ...options];
  const made = element("select", { ariaLabel, ariaInvalid: String(!value) },
    ...offered.map(([answer, words]) => new Option(words, answer, false, answer === value)));
  made.dataset.key = key;
  return made;
}

export function drawGrid({ choices, roles, headings, first, between, last, totals }, removable) {
  const row = (cells, name = "td", out = false) => element("tr", {}, ...cells.map((cell, n) =>
    element(out || !cell ? "td" : name, { className: out || roles[n].value === "-" ? "bh-out" : "" }, cell)));
  const menus = roles.map((role) => element("td", {}, menu(role, word("role", { name: role.label }))));
  const gap = element("tr", {}, element("td", { colSpan: roles.length, className: "bh-more" }, between));
  const table = element("table", { className: "bh-table", ariaLabel: word("grid") },
    element("thead", {}, element("tr", {}, ...menus), ...(headings.some(Boolean) ? [row(headings, "th")] : [])),
    element("tbody", {}, ...first.map((cells) => row(cells)), ...(between ? [gap] : []),
      ...last.map((cells) => row(cells)), ...totals.map((cells) => row(cells, "td", true))));
  const remove = element("button", { type: "button" }, word("no-table"));
  remove.dataset.do = "dropTable";
  return element("div", { className: "bh-sheet" },
    element("div", { className: "bh-scroll", tabIndex: 0 }, table),
    element("div", { className: "bh-buttons" },
      ...choices.map((choice) => element("label", {}, `${choice.label} `, menu(choice))),
      ...(removable ? [remove] : [])));
}
