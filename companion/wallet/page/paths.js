// Where this page is among the prompts: a root, and the taps since. The server says what stands there.
// An input is meant for the form that was in sight when it was made. If that has closed by its turn, it is dropped.

import { amountOf, withKey } from "./amounts.js";
import { isBehind, pastOwnSteps, queue, refuse, send } from "./inputs.js";
import { callUntilAnswered } from "./link.js";
import { change, store } from "./store.js";

// Before the name of a tap that the banker made beside the prompt.
export const BESIDE = "beside:";

let forms = 0;

export const mainAnswer = (prompt) => prompt?.answers.flat().find(({ weight }) => weight === "primary");

function findChoice(within, name) {
  if (!within || typeof within !== "object") return undefined;
  if (within.name === name && "line" in within) return within;
  for (const part of Object.values(within)) {
    const found = findChoice(part, name);
    if (found) return found;
  }
}

class Place {
  /** `done` is called when an action closes the root. */
  constructor(root, done) {
    this.start = { root, taps: [] };
    Object.assign(this, { done, amount: "", text: "" });
    this.moveTo(this.start);
  }

  get prompt() {
    return this.shown?.prompt;
  }

  get isMistyped() {
    return this.amount !== "" && amountOf(this.amount) === null;
  }

  get isEmpty() {
    return !this.path.taps.length && !this.amount && !this.text;
  }

  /** How often Back can close something. */
  get depth() {
    const { base, depth = 0 } = this.shown ?? {};
    const isBegun = depth ? base.taps.length || base.typed.amount !== null || base.typed.text : !this.isEmpty;
    return depth + (isBegun ? 1 : 0);
  }

  /** The last prompt stays in sight until the next has come. */
  moveTo(path, isSteady = false) {
    Object.assign(this, { path, isSteady, isMoving: true });
  }

  /** Whether what is shown answers all that has been entered. */
  isCurrent() {
    this.keepUp();
    return this.shownFor === this.path && this.shown.revision >= store.awaited;
  }

  press(key) {
    this.type(() => (this.amount = withKey(this.amount, key, this.prompt.form.value)));
  }

  write(text) {
    // The field must not fall back while its text waits.
    const written = (this.written = { text, form: this.form });
    this.type(() => (this.text = text), () => this.written === written && (this.written = null));
  }

  get fieldText() {
    return this.written?.form === this.form ? this.written.text : this.text;
  }

  /** Typing waits for a tap before it, but never for other typing. */
  type(edit, then) {
    const { form } = this;
    const take = () => {
      then?.();
      if (this.isClosed || form !== this.form) return;
      edit();
      this.path = { ...this.path, typed: { amount: amountOf(this.amount), text: this.text } };
    };
    queue({ isReady: () => this.isClosed || !this.isMoving || this.isCurrent(), take });
  }

  /** Enter is the main answer to what was typed. */
  enter() {
    this.tap(true, (isSameForm) => isSameForm && (this.amount || this.text) && mainAnswer(this.prompt));
  }

  /** A `steady` choice, such as a player, belongs to the same form whatever it does to the title. */
  choose(seen, steady = false) {
    const { revision, level, prompt } = this.shown;
    const wasCurrent = !isBehind();
    const isTypedInto = prompt.field || prompt.form?.kind === "Amount";
    const followsTyping = isTypedInto && prompt.answers.flat().includes(seen);
    const meant = (isSameForm) => {
      if (!isSameForm && !(steady && !seen.line && level === this.shown.level)) return refuse(seen.line && store.words.movedOn);
      const now = followsTyping && seen === mainAnswer(prompt) ? mainAnswer(this.prompt) : findChoice(this.prompt, seen.name);
      const hasChanged = now?.line !== seen.line && revision !== this.shown.revision;
      if (now && (!hasChanged || followsTyping || seen.repeats)) return now;
      // A rival's bid must not turn "Bid 60" into "Bid 90".
      return now && wasCurrent ? seen : refuse(store.words.movedOn);
    };
    this.tap(Boolean(seen.line), meant, steady);
  }

  /** A tap on the banker's board or players does what the prompt says by its turn, or else opens their card. */
  point(name) {
    const { level, prompt } = this.shown;
    const seen = findChoice(prompt, name);
    const meant = () => {
      const now = findChoice(this.prompt, name);
      if (now) return !now.line || level === this.shown.level ? now : refuse(store.words.movedOn);
      if (!seen && !this.prompt?.modal) this.open(BESIDE + name);
    };
    this.tap(Boolean(seen?.line), meant, true);
  }

  /** `meant` gives the choice, once every input before it has been answered. */
  tap(acts, meant, steady = false) {
    const { form, shown } = this;
    const take = () => {
      const choice = !this.isClosed && meant(form === this.form);
      if (!choice) return;
      const refusal = (choice.line || choice.refusal) && this.isMistyped ? store.words.wholeNumber : choice.refusal;
      if (refusal) return refuse(refusal);
      if (choice.line) return this.act(choice, pastOwnSteps(shown.revision));
      this.moveTo(onward(this.path, choice.name, this.shown.revision), steady);
    };
    queue({ acts, isReady: () => this.isClosed || this.isCurrent(), take });
  }

  async act({ name, line, after, leads_on, opens, is_detour }, revision) {
    const { path, shown } = this;
    this.isActing = true;
    const answer = await send({ line, revision, path, choice: name });
    this.isActing = false;
    if (!answer || is_detour) return;
    this.waiting = null;
    if (answer.offer) store.offered[answer.offer] = path;
    // What was picked in the question itself was for this action.
    if (leads_on && !opens && !shown.depth && path.root === "question") this.moveTo(this.start);
    else if (leads_on) this.moveTo(onward(path, name, shown.revision));
    else if (after === "stay") this.moveTo({ ...path, typed: null });
    else if (after === "back" && shown.back) this.moveTo(shown.back);
    else if (path.taps.some((tap) => tap.name.startsWith(BESIDE))) this.moveTo(shown.base);
    else if (!this.done) this.moveTo(this.start);
    else {
      this.isClosed = true;
      this.done(this);
    }
  }

  /** What the banker opens beside the prompt is a detour: the question keeps what was entered. */
  open(name) {
    // A form that is being filled in waits beneath History.
    const form = this.shown.depth && this.prompt?.modal && !this.prompt.preview ? this.path : null;
    this.waiting = name === `${BESIDE}history` ? (this.waiting ?? form) : null;
    this.moveTo(onward(this.shown.base, name, this.shown.revision));
  }

  chooseBeside({ name, line, repeats, leads_on = !line }) {
    const { revision } = store.view;
    const open = () => this.open(name);
    const act = async () => {
      const answer = await send({ line, revision: repeats ? pastOwnSteps(revision) : revision, path: this.start, choice: name });
      if (answer && leads_on) open();
    };
    queue({ acts: Boolean(line), isReady: () => !leads_on || this.isCurrent(), take: line ? act : open });
  }

  /** Back and Close are meant for whatever is open by then. */
  leave(to) {
    queue({ isReady: () => this.isClosed || !this.isMoving || this.isCurrent(), take: () => this.moveTo(to()) });
  }

  goBack() {
    this.leave(() => (this.shown?.depth === 1 && this.takeWaiting()) || (this.shown?.back ?? this.start));
  }

  close() {
    this.leave(() => this.takeWaiting() ?? this.shown.base);
  }

  takeWaiting() {
    const { waiting } = this;
    this.waiting = null;
    return waiting;
  }

  /** Asks for the prompt if the path or the game has changed, one request at a time. */
  keepUp() {
    const { path } = this;
    const { view, awaited } = store;
    if (!view || this.isClosed) return;
    if (path.root === "question" && !path.taps.length && (this.isMoving ? !path.typed : this.isEmpty)) {
      if (view.revision >= awaited) this.arrive(view.asked);
    } else if (!this.isAsking && !this.isActing && (this.shownFor !== path || this.shownAt !== view || this.shown.revision < awaited)) {
      this.isAsking = true;
      store.asking += 1;
      callUntilAnswered("/api/prompt", path).then(({ status, body }) => {
        this.isAsking = false;
        store.asking -= 1;
        // The answer for a path that has been left is of no use.
        if (this.path === path) status === 200 ? this.arrive(body, view) : this.fail(body.refused);
        change();
      });
    }
  }

  arrive(shown, view) {
    const isRenamed = shown.prompt?.title !== this.prompt?.title && !(this.isMoving && this.isSteady);
    const isNew = shown.level !== this.shown?.level || isRenamed;
    if (isNew) this.form = forms += 1;
    const { amount, text } = shown.path.typed;
    // "1." is no amount yet, and stays as it is being typed.
    if (this.isMoving || isNew || amount !== amountOf(this.amount)) this.amount = String(amount ?? "");
    if (shown.is_cut) refuse();
    Object.assign(this, { shown, text, path: shown.path, shownFor: shown.path, shownAt: view, isMoving: false });
  }

  fail(why) {
    this.isClosed = this.path === this.start;
    this.moveTo(this.start);
    refuse(why);
  }
}

function onward(path, name, revision) {
  return { ...path, taps: [...path.taps, { name, revision, typed: path.typed }], typed: null };
}

/** The place that is open from this root, or an empty one. */
export function visit(root, done) {
  const place = (store.places[root] ??= new Place(root, done));
  place.keepUp();
  return place;
}
