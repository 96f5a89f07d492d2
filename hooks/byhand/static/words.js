// The interface's words, from the catalogue that Python uses.
import { words } from "./settings.js";

export const word = (key, values = {}) =>
  words[`browser.${key}`].replace(/\{(\w+)\}/g, (_, name) => values[name]);
