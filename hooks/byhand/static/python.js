// The page's end of the worker that runs Python. One worker serves every lesson.
import { word } from "./words.js";

const SECONDS = 10;
let worker = null;
let queue = Promise.resolve();

/** Ask a lesson's session something. `onProgress` gets the share loaded while Python starts. */
export function ask(id, bundle, request, onProgress) {
  const answer = queue.then(() => send({ id, bundle, request: JSON.stringify(request) }, onProgress));
  queue = answer.catch(() => {});
  return answer;
}

function send(message, onProgress) {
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
        const why = word("timed-out", { seconds: SECONDS });
        timer = setTimeout(() => stop(why), SECONDS * 1000);
        return;
      }
      clearTimeout(timer);
      resolve(JSON.parse(data.reply));
    };
    worker.postMessage(message);
  });
}
