// Small helpers for building and changing the page.
import { word } from "./words.js";

export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export const button = (text, onclick, className = "") =>
  element("button", { type: "button", onclick, className }, text);

export function say(status, text, className = "") {
  status.replaceChildren(element("span", { className }, text));
}

export async function copy(control, text) {
  const label = (control.dataset.label ??= control.textContent);
  try {
    await navigator.clipboard.writeText(text);
    control.textContent = word("copied");
    setTimeout(() => (control.textContent = label), 1500);
  } catch {
    prompt(word("copy-this"), text); // there is no clipboard on a page served without HTTPS
  }
}

/** Numbered lines of code. A line that the page already shows keeps its colours. */
export function codeLines(text, coloured) {
  const known = new Map(coloured.map((line) => [line.textContent, line]));
  return text.trimEnd().split("\n").map((line) =>
    known.get(`${line}\n`)?.cloneNode(true) ?? element("span", {}, `${line}\n`));
}
