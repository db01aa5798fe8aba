// Python's data folder lives in memory. This keeps it in the database: all that a tap changed, in one transaction.

import { disconnect, result, transaction } from "./database.js";

export const HOME = "/data";
// What Python works out again if it is lost.
const REMADE = `${HOME}/summaries`;
const BLOCK = 16384;

export class Overtaken extends Error {}

const blockCount = (bytes) => Math.ceil((bytes?.length ?? 0) / BLOCK);
const block = (bytes, index) => bytes.subarray(index * BLOCK, (index + 1) * BLOCK);

function isSame(first, second) {
  if (first.length !== second.length) return false;
  for (let at = 0; at < first.length; at += 1) if (first[at] !== second[at]) return false;
  return true;
}

export class Folder {
  /** By path, each file as the database has it: its bytes and its time. */
  #kept = new Map();
  /** By path, the files in memory that are known to be the same as those. */
  #seen = new Map();
  /** Each write leaves a new mark. A tab that finds another's has an old copy, and may not write. */
  #mark;

  constructor(files) {
    this.files = files;
  }

  async load() {
    const [paths, facts, blocks, mark, place] = await transaction("readonly", "relaxed", ({ files, blocks, notes }) =>
      Promise.all([files.getAllKeys(), files.getAll(), blocks.getAll(), notes.get("mark"), notes.get("place")].map(result)),
    );
    // Both stores are in the order of the paths.
    let next = 0;
    paths.forEach((path, n) => {
      const bytes = new Uint8Array(facts[n].size);
      for (let index = 0; index < blockCount(bytes); index += 1) bytes.set(blocks[next++], index * BLOCK);
      this.#kept.set(path, { bytes, time: facts[n].time });
    });
    this.#mark = mark;
    this.place = place ?? "";
    this.files.mkdirTree(HOME);
    this.restore();
  }

  *#walk(folder = HOME) {
    for (const name of this.files.readdir(folder).filter((name) => name !== "." && name !== "..")) {
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.files.stat(path);
      if (this.files.isDir(mode)) yield* this.#walk(path);
      // Between commits, a save's journal is empty.
      else if (size || !name.endsWith("-journal")) yield { path, time: +mtime, look: `${ino} ${size} ${+mtime}` };
    }
  }

  /** By path, what differs from the database; null for a file that has gone. */
  #changes() {
    const now = Date.now();
    const changes = new Map([...this.#kept.keys()].map((path) => [path, null]));
    for (const { path, time, look } of this.#walk()) {
      const kept = this.#kept.get(path);
      changes.delete(path);
      if (kept && this.#seen.get(path) === look) continue;
      this.#seen.delete(path);
      const bytes = this.files.readFile(path);
      if (!kept || !isSame(bytes, kept.bytes)) changes.set(path, { bytes, time });
      // A file that was written just now could be written again with the same time.
      else if (Math.abs(now - time) > 2000) this.#seen.set(path, look);
    }
    return changes;
  }

  /** Takes back all that was not stored. */
  restore() {
    for (const path of this.#changes().keys()) {
      const kept = this.#kept.get(path);
      if (!kept) this.files.unlink(path);
      else {
        this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.files.writeFile(path, kept.bytes);
        this.files.utime(path, kept.time, kept.time);
      }
    }
  }

  /** Returns once it is on the disk. `place` is where the next start begins. `onSent` hears when the disk has all that it needs. */
  async store(place, onSent) {
    const changes = this.#changes();
    if (!changes.size && place === this.place) return;
    const mark = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const write = () => transaction("readwrite", "strict", (stores) => this.#write(stores, changes, place, mark), onSent);
    try {
      // Safari drops the connection of a page that has slept.
      await write().catch(() => (disconnect(), write()));
    } catch (error) {
      // With no room left, one must still be able to go Home and copy a game out.
      if (error instanceof Overtaken || [...changes.keys()].some((path) => !path.startsWith(REMADE))) throw error;
      return;
    }
    for (const [path, file] of changes) file ? this.#kept.set(path, file) : this.#kept.delete(path);
    this.#mark = mark;
    this.place = place;
  }

  async #write({ files, blocks, notes }, changes, place, mark) {
    const found = await result(notes.get("mark"));
    if (found === mark) return;
    if (found && found !== this.#mark) throw new Overtaken();
    // With no mark the database is new, or the browser has emptied it under us.
    for (const [path, file] of found ? changes : new Map([...this.#kept, ...changes])) {
      const old = found && this.#kept.get(path)?.bytes;
      file ? files.put({ size: file.bytes.length, time: file.time }, path) : files.delete(path);
      for (let index = 0; index < Math.max(blockCount(file?.bytes), blockCount(old)); index += 1) {
        if (index >= blockCount(file?.bytes)) blocks.delete([path, index]);
        else if (!old || !isSame(block(file.bytes, index), block(old, index))) blocks.put(block(file.bytes, index).slice(), [path, index]);
      }
    }
    notes.put(mark, "mark");
    notes.put(place, "place");
  }
}
