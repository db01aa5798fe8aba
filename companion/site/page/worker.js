// Where Python runs. One request at a time: it is answered, its files are stored, and only then does the page hear.

import { writeNote } from "./database.js";
import { Folder, HOME, Overtaken } from "./folder.js";
import { startPython } from "./runtime.js";

const INBOX = "/tmp/inbox";
const QUIET_MS = 250;

let site, folder, files;
let isStopped = false;
let quietTimer;
// The screen that the next start is to paint at once.
let unkept;

function stop(why, error) {
  if (error) console.error(error);
  isStopped = true;
  postMessage({ stopped: why });
}

async function start() {
  let told = 0;
  const onShare = (share) => share - told > 0.02 && postMessage({ progress: 0.7 * (told = share) });
  const python = await startPython({ BANKER_HOME: HOME, LANGUAGE: navigator.languages.join(":") }, onShare);
  postMessage({ progress: 0.85 });
  folder = new Folder((files = python.FS));
  try {
    await folder.load();
  } catch (error) {
    return stop("noStorage", error);
  }
  site = python.pyimport("companion.site.host").Site(folder.place);
  python.runPython("gc.freeze(); gc.enable()");
  await tell({});
  setInterval(() => inTurn(tick), 1000);
}

async function tell(message) {
  // It needs no room, so a game can be copied out of a full device.
  const path = site.take_download();
  const download = path && { name: path.split("/").pop(), bytes: files.readFile(path) };
  if (path) files.unlink(path);
  // The screen is made while the disk is busy. A file that making it writes, such as a summary, goes with the next.
  let storing;
  await new Promise((goOn) => (storing = folder.store(site.place, goOn)).then(goOn, goOn));
  let screen = site.news();
  try {
    await storing;
  } catch (error) {
    if (error instanceof Overtaken) return stop("elsewhere");
    // A second of the clock that was not kept has shown nothing.
    if (!screen && !message.id) return folder.restore();
    site.let_go();
    folder.restore();
    message.reply = site.come_back(folder.place, error?.name === "QuotaExceededError");
    screen = site.news();
  }
  if (screen || message.id) postMessage({ ...message, screen, download });
  if (screen && site.starts_here) unkept = screen;
  if (screen) whenQuiet();
}

/** What can wait until the page has drawn. */
function whenQuiet() {
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => {
    if (unkept && !isStopped) writeNote("screen", { version: import.meta.url, screen: unkept }).catch(() => {});
    unkept = undefined;
    inTurn(() => (site.do_chores(), tell({})));
  }, QUIET_MS);
}

function tick() {
  if (site.tick()) return tell({});
}

async function answer({ id, path, body, file }) {
  if (!file) return tell({ id, reply: site.answer(path, body) });
  const kept = `${INBOX}/${file.name.replaceAll("/", "_")}`;
  files.mkdirTree(INBOX);
  // One byte more than any file may have is enough to be refused for its size.
  const bytes = await file.slice(0, site.most_bytes + 1).arrayBuffer().catch(() => null);
  if (bytes) files.writeFile(kept, new Uint8Array(bytes), { canOwn: true });
  const reply = site.bring_in(kept);
  if (bytes) files.unlink(kept);
  return tell({ id, reply });
}

let turns = Promise.resolve();

function inTurn(work) {
  turns = turns.then(() => isStopped || work()).catch((error) => stop("broken", error));
}

inTurn(start);
onmessage = ({ data }) => inTurn(() => answer(data));

// The tab that was opened last has the game.
const tabs = new BroadcastChannel("tabletop-banker");
tabs.onmessage = () => isStopped || stop("elsewhere");
tabs.postMessage("here");
