// Reads a typed number by the grammar in model/typed_numbers.py.
import { grammar } from "./settings.js";

const signed = (digits) => Number(digits.replace(/[−–]/, "-"));

function plain(text) {
  return grammar.spellings.flatMap((spelling) => {
    const parts = text.match(spelling)?.groups;
    if (!parts) return [];
    const digits = parts.whole.replace(/[, ]/g, "") + (parts.decimals ?? "");
    const power = signed(parts.exponent ?? "0") - (parts.decimals ?? "").length;
    const value = signed(`${parts.sign}${digits}e${power}`);
    return [{ value, unit: 10 ** power, digits: digits.replace(/^0+/, "").length }];
  });
}

/** Each thing that the text may mean, with the size of its last digit. 1,250 has two readings. */
export function readings(text) {
  const parts = text.match(grammar.wrapping)?.groups;
  if (!parts) return [];
  const divided = (top) => plain(parts.bottom).filter((bottom) => bottom.value)
    .map((bottom) => ({ value: top.value / bottom.value, unit: 0, digits: 0 }));
  const found = parts.bottom === undefined ? plain(parts.top) : plain(parts.top).flatMap(divided);
  return parts.percent ? found.map((r) => ({ ...r, value: r.value / 100, unit: r.unit / 100 })) : found;
}
