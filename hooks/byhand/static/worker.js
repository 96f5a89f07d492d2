// Runs the engine's own Python under Pyodide, away from the page.
import { pyodide as home } from "./settings.js";
import { word } from "./words.js";

const sessions = new Map();
let starting;

async function start() {
  postMessage({ loaded: 0.05 });
  const engine = await (await fetch("engine.zip", { cache: "no-cache" })).arrayBuffer();
  const indexURL = new URL(home, import.meta.url).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  postMessage({ loaded: 0.2 });
  const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  postMessage({ loaded: 0.8 });
  pyodide.setStdin({ error: true });
  pyodide.unpackArchive(engine, "zip", { extractDir: "/engine" });
  pyodide.runPython("import sys; sys.path.insert(0, '/engine')");
  return pyodide.pyimport("byhand.engine.solver.session").Session;
}

onmessage = async ({ data: { id, bundle, request } }) => {
  let Session;
  try {
    Session = await (starting ??= start());
  } catch {
    return postMessage({ error: word("python-failed") });
  }
  try {
    postMessage({ started: true });
    if (!sessions.has(id)) sessions.set(id, Session(bundle));
    postMessage({ reply: sessions.get(id).ask(request) });
  } catch (error) {
    postMessage({ error: word("python-stopped", { error: String(error).trim().split("\n").at(-1) }) });
  }
};
