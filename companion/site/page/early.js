// Python is set loading before the rest of the page is.

export const python = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** What it said before the page could listen. */
export const unheard = [];
python.onmessage = ({ data }) => unheard.push(data);
python.onerror = () => python.onmessage({ data: { stopped: "broken" } });
