// Redraws figures with Vega, and lets the reader drag a point.
import { word } from "./words.js";

export const loadVega = () => import("./vendor/vega.js");

async function embed(spec, use) {
  await loadVega();
  const holder = document.createElement("div");
  const options = { renderer: "svg", actions: false, defaultStyle: false, tooltip: false, hover: false };
  const { view, finalize } = await globalThis.vegaEmbed(holder, structuredClone(spec), options);
  const result = use(holder, view);
  finalize();
  return result;
}

export const draw = (spec) =>
  embed(spec, (holder) => {
    const svg = holder.querySelector("svg").cloneNode(true);
    for (const part of [svg, ...svg.querySelectorAll("[role]")]) part.removeAttribute("role");
    return svg;
  }).catch(() => word("figure-failed"));

const dragLayer = (view) => (view.name === "drag" ? view : view.layer?.map(dragLayer).find(Boolean));

/** The axes hold still during a drag, or the point would slide from under the pointer. */
function withDomains(spec, domains) {
  const held = structuredClone(spec);
  const hold = (view) => {
    for (const [channel, domain] of Object.entries(domains)) {
      const encoding = view.encoding?.[channel];
      if (encoding?.field) encoding.scale = { domain, nice: false, zero: false };
    }
    view.layer?.forEach(hold);
  };
  if (dragLayer(held)) hold(held);
  return held;
}

/** The value under the pointer, rounded to a step that suits the axis. */
function snapped(scale, pixel) {
  const [low, high] = scale.domain();
  const power = Math.floor(Math.log10((high - low) / 20));
  const value = Math.max(low, Math.min(high, scale.invert(pixel)));
  return Number((Math.round(value / 10 ** power) * 10 ** power).toFixed(Math.max(0, -power)));
}

export async function drag(start, pointer, specs, lesson) {
  const point = start.target;
  const spec = specs[point.closest("[data-figure]").dataset.figure];
  const position = [...point.parentNode.children].indexOf(point);
  const toPlot = point.parentNode.getScreenCTM().inverse();
  const scales = await embed(spec, (_, view) => ({ x: view.scale("x"), y: view.scale("y") }));
  const domains = { x: scales.x.domain(), y: scales.y.domain() };
  const names = dragLayer(spec).usermeta.drag;
  const entries = lesson.run?.entries ?? {};
  let drawn = null;
  while (true) {
    const { latest, down } = pointer;
    const { x, y } = new DOMPoint(latest.clientX, latest.clientY).matrixTransform(toPlot);
    const to = [snapped(scales.x, x), snapped(scales.y, y)];
    if (latest !== start && (String(to) !== drawn || !down)) {
      drawn = String(to);
      const moves = names.map((name, n) => [name, position, to[n]]);
      const adjust = down ? (fresh) => withDomains(fresh, domains) : undefined;
      if (!(await lesson.redraw({ entries, moves }, { adjust }))) return;
    }
    if (!down) return;
    if (pointer.down && pointer.latest === latest) await new Promise((go) => (pointer.moved = go));
  }
}
