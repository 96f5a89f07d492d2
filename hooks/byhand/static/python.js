// The page's end of the worker that runs Python. One worker serves every lesson.
import { word } from "./words.js";

const SECONDS = { edited: 10, usual: 40 }; // a lesson's own script is known to end
let worker = null;
let queue = Promise.resolve();

/**
 * Ask a lesson's session something. `onProgress` gets the share loaded, and null once it runs.
 * Gives null if the answer is no longer `wanted` when its turn comes.
 */
export function ask(id, bundle, request, onProgress, wanted) {
  const seconds = request.code ? SECONDS.edited : SECONDS.usual;
  const message = { id, bundle, request: JSON.stringify(request) };
  const answer = queue.then(() => (wanted() ? send(message, onProgress, seconds) : null));
  queue = answer.catch(() => {});
  return answer;
}

function send(message, onProgress, seconds) {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    let timer;
    const stop = (why) => {
      clearTimeout(timer);
      worker.terminate();
      worker = null;
      reject(new Error(why));
    };
    worker.onerror = () => stop(word("python-failed"));
    worker.onmessage = ({ data }) => {
      if ("loaded" in data) return onProgress(data.loaded);
      if ("error" in data) return stop(data.error);
      if ("started" in data) {
        timer = setTimeout(() => stop(word("timed-out", { seconds })), seconds * 1000);
        return onProgress(null);
      }
      clearTimeout(timer);
      resolve(JSON.parse(data.reply));
    };
    worker.postMessage(message);
  });
}
