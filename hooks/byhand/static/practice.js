// Marks practice answers. The right answers and the known slips come from a run of Python.
import { element, say } from "./dom.js";
import { readings } from "./numbers.js";
import { markSolved } from "./progress.js";
import { word } from "./words.js";

const gap = ({ value }, target) => Math.abs(value - target);
const equals = (reading, target) => gap(reading, target) <= 1e-9 * Math.abs(target) + 1e-13;
const roundsTo = (reading, target) => gap(reading, target) <= reading.unit * 0.500001;

function matches(reading, target) {
  const fine = reading.digits >= 3 || (reading.digits === 2 && reading.unit < 0.011);
  // Rounding along the way moves the last digit of an answer that does not come out exactly.
  const drifted = !equals({ value: Number(target.toFixed(3)) }, target)
    && reading.digits >= 3 && gap(reading, target) <= Math.abs(target) / 1000;
  return equals(reading, target) || (fine && roundsTo(reading, target)) || drifted;
}

export function judge(typed, { answer, slips }) {
  if (!typed.trim()) return ["blank", word("blank")];
  const meant = readings(typed.replace(/^\s*[=≈~]/, ""));
  if (!meant.length) return ["wrong", word("not-a-number")];
  const nearest = (target) => Math.min(...meant.map((reading) => gap(reading, target)));
  const slip = slips.find(([value]) =>
    meant.some((reading) => matches(reading, value)) && nearest(value) < nearest(answer) - 1e-12);
  const right = meant.some((r) => matches(r, answer) && (!slip || roundsTo(r, answer)));
  if (right) return ["right", word("right")];
  if (slip) return ["wrong", word("slip", { title: slip[1] })];
  if (meant.some((r) => roundsTo(r, answer))) return ["close", word("close")];
  if (meant.some((r) => matches(r, -answer))) return ["wrong", word("sign")];
  return ["wrong", word("wrong")];
}

export function check(form, lesson) {
  const questions = JSON.parse(form.dataset.questions);
  const verdicts = [...form.querySelectorAll(".bh-field")].map((field, n) => {
    const [verdict, message] = judge(field.querySelector("input").value, questions[n]);
    say(field.querySelector(".bh-verdict"), message, `bh-${verdict}`);
    return verdict;
  });
  const solved = verdicts.every((verdict) => verdict === "right");
  say(form.querySelector(".bh-status"), solved ? word("solved") : "", "bh-right");
  if (solved) markSolved(lesson.root.dataset.lesson);
}

export async function another(form, lesson, seed) {
  const card = form.closest(".bh-practice");
  const status = form.querySelector(".bh-status");
  const made = await lesson.ask({ action: "exercise", index: Number(card.dataset.practice), seed }, status);
  if (!made) return;
  if (made.failure || made.faults.length) return say(status, word("no-problem"));
  form.reset();
  form.dataset.questions = JSON.stringify(made.questions);
  lesson.setHtml(card.querySelector(".bh-problem"), made.question);
  lesson.setHtml(card.querySelector(".bh-solution"), made.solution);
  card.querySelector("details").open = false;
  card.querySelector(".bh-key").replaceChildren(...made.questions.map(({ label, shown }) =>
    element("li", { innerHTML: `${label}: <b>${shown}</b>` })));
  form.querySelectorAll(".bh-field").forEach((field, n) => {
    field.querySelector("span").innerHTML = made.questions[n].label;
    field.querySelector(".bh-verdict").replaceChildren();
  });
  say(status, word("new-problem"));
}
