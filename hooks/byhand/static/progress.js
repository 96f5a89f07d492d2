// Solved practice, kept in this browser. One key for each lesson, so no write can lose another.
const site = new URL("../../", import.meta.url).pathname;
const key = (id) => `byhand:solved:${site}:${id}`;

function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // the reader has turned storage off
  }
}

export const markSolved = (id) => withStorage((storage) => storage.setItem(key(id), "1"));

export async function showProgress(root) {
  const items = [...root.querySelectorAll("[data-solvable]")];
  const solved = items.filter((item) => withStorage((s) => s.getItem(key(item.dataset.solvable))));
  if (!solved.length) return;
  const [{ element }, { word }] = await Promise.all([import("./dom.js"), import("./words.js")]);
  for (const item of solved.filter((item) => !item.querySelector(".bh-solved"))) {
    item.append(" ", element("span", { className: "bh-solved" }, word("tick")));
  }
  root.querySelector(".bh-progress").textContent = word("progress", { count: solved.length });
}
