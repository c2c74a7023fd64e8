// The marking panel: the rubric, the comment, the override, and saving them.

import { $, $$, draft, hooks, post } from "./page.js";

const TYPING_PAUSE_MS = 1000;
const HOLD_EVERY_MS = 20000;

const panel = $("#panel");
const marks = $("#marks");
const comment = $("#comment");
const override = $("#override");
const lines = $$("#marks fieldset");

// Each part has its own message, so that saving one never wipes out a warning about another.
function warn(about, message = "") {
  Object.assign($(`#about-${about}`), { textContent: message, hidden: !message });
}

async function saveTo(form, change) {
  const reply = await post(form.dataset.url, { version: form.dataset.version, work: panel.dataset.work, ...change });
  warn(form.id, reply.error);
  if (reply.error) return null;
  form.dataset.version = reply.version;
  return reply;
}

// The written mark. Requests go one at a time, each naming the version that it replaces.

let queue = Promise.resolve();
let isSending = false;
let unsaved = null; // what the next request must say, besides the comment
let typed = comment?.value; // without what an input method is still composing
let savedComment = comment?.defaultValue;
let typingTimer;

async function send() {
  if (!unsaved) return;
  const [change, text] = [unsaved, typed];
  [unsaved, isSending] = [null, true];
  const reply = await saveTo(marks, { ...change, comment: text });
  isSending = false;
  if (!reply) {
    unsaved = { ...change, ...unsaved };
    $("#status").textContent = "";
    return;
  }
  savedComment = text;
  if (!unsaved) {
    draft.drop("comment");
    $("#status").textContent = panel.dataset.saved;
  }
  $("#points").textContent = reply.points ?? "–";
  $("#done").textContent = $("#progress").value = reply.done;
  // A notice keeps its room, so that the rubric stays under the pointer.
  if (!reply.doubted) $("#doubt")?.classList.add("gone");
  if (change.lines) $("#whole")?.classList.add("gone");
}

function flush() {
  clearTimeout(typingTimer);
  return (queue = queue.then(send));
}

function note(change = {}) {
  unsaved = { ...unsaved, ...change };
  $("#status").textContent = panel.dataset.saving;
}

function save(change) {
  note(change);
  flush();
}

function noteComment() {
  typed = comment.value;
  draft.keep("comment", { typed, savedComment });
  note();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(flush, TYPING_PAUSE_MS);
}

function restoreComment() {
  const kept = draft.read("comment");
  if (!kept || kept.typed.trim() === comment.value || kept.typed === kept.savedComment) return draft.drop("comment");
  const theirs = kept.savedComment.trim() === comment.value ? "" : comment.value;
  comment.value = typed = [theirs, kept.typed].filter(Boolean).join("\n");
  warn("marks", panel.dataset.restored);
  note();
}

// The rubric.

let current = 0; // the line that a digit scores; past the last once all are scored
let last = null; // the line that "." adds a half to

const pointsOf = (line) => (line.querySelector(":checked") ? +line.querySelector(":checked").value : null);
const saveLines = () => save({ lines: lines.map(pointsOf) });

function moveTo(index) {
  current = Math.max(0, Math.min(index, lines.length));
  lines.forEach((line, at) => line.classList.toggle("current", at === current));
}

function score(index, points) {
  if (!lines[index]) return;
  const choice = $$("input", lines[index]).find((input) => +input.value === points);
  last = choice ? index : null;
  warn("keys", choice ? "" : panel.dataset.tooMany.replace("#", points));
  if (!choice) return;
  choice.checked = true;
  moveTo(index + 1);
  saveLines();
}

function scoreAll(isFull) {
  for (const line of lines) $$("input", line).forEach((input, at, all) => (input.checked = isFull && at === all.length - 1));
  last = null;
  warn("keys");
  moveTo(isFull ? lines.length : 0);
  saveLines();
}

function reuse(button) {
  if (!button) return warn("keys", panel.dataset.noSuchComment);
  warn("keys");
  if (comment.value.includes(button.value)) return;
  comment.value = [comment.value.trim(), button.value].filter(Boolean).join("\n");
  noteComment();
  flush();
}

if (marks) {
  restoreComment();
  moveTo(Math.max(lines.map(pointsOf).indexOf(null), 0));
  lines.forEach((line, index) => line.addEventListener("change", () => score(index, pointsOf(line))));
  $("#full").addEventListener("click", () => scoreAll(true));
  $("#clear").addEventListener("click", () => scoreAll(false));
  $("#confirm")?.addEventListener("click", () => save({ confirm: true }));
  $$("#earlier button").forEach((button) => button.addEventListener("click", () => reuse(button)));
  marks.addEventListener("submit", (event) => event.preventDefault());
  comment.addEventListener("blur", flush);
  comment.addEventListener("input", (event) => event.isComposing || noteComment());
  comment.addEventListener("compositionend", noteComment);
}

// The override.

const overrideFields = [override.points, override.reason];
const isOverrideTyped = () => overrideFields.some((field) => field.value.trim() && field.value !== field.defaultValue);

function openOverride(field = override.points) {
  $("#overriding").open = true;
  field.focus();
  override.scrollIntoView({ block: "nearest" });
}

async function saveOverride(change = { points: override.points.value, reason: override.reason.value }) {
  if (!(await saveTo(override, change))) {
    openOverride(overrideFields.find((field) => !field.value.trim()));
    return false;
  }
  for (const field of overrideFields) field.defaultValue = field.value;
  draft.drop("override");
  return true;
}

async function saveOverrideAndShow(change) {
  await flush();
  if ((await saveOverride(change)) && !unsaved) location.reload();
}

draft.read("override")?.forEach((value, at) => (overrideFields[at].value = value));
if (isOverrideTyped()) $("#overriding").open = true;
override.addEventListener("input", () => draft.keep("override", overrideFields.map((field) => field.value)));
override.addEventListener("submit", (event) => {
  event.preventDefault();
  saveOverrideAndShow();
});
$("#withdraw")?.addEventListener("click", () => saveOverrideAndShow({ points: null }));

// Nothing leaves the page until all that was typed is saved.

hooks.mayLeave = async () => {
  await flush();
  return !unsaved && (!isOverrideTyped() || saveOverride());
};

addEventListener("beforeunload", (event) => {
  if (unsaved || isSending || isOverrideTyped()) event.preventDefault();
});

// While this page is open, "Next unmarked" sends other TAs to other answers.

const hold = (isOpen) => navigator.sendBeacon(panel.dataset.hold, JSON.stringify({ is_open: isOpen }));
setInterval(() => hold(true), HOLD_EVERY_MS);
addEventListener("pagehide", () => hold(false));

// The worked answer stays as the TA left it, from one student to the next.

const worked = $("#worked");

if (worked) {
  const place = `worked ${worked.dataset.assignment}`;
  const fold = () => document.body.classList.toggle("folded", sessionStorage.folded === "true");
  fold();
  if (+sessionStorage[place]) worked.scrollTop = +sessionStorage[place];
  worked.addEventListener("scroll", () => (sessionStorage[place] = worked.scrollTop));
  $("#fold").addEventListener("click", () => {
    sessionStorage.folded = sessionStorage.folded !== "true";
    fold();
  });
}

// The keys that mean something only here.

let previousKey = "";

hooks.actionFor = (key) => {
  const previous = previousKey;
  previousKey = key;
  $("#reuse")?.classList.toggle("choosing", key === "r");
  if (key === "o") return () => openOverride();
  if (!marks) return null;
  if (/^\d$/.test(key)) {
    if (previous === "r") return () => reuse($(`#earlier [data-number="${key}"]`));
    if (previous === "." && key === "5") return () => {}; // the end of "1.5"
    return () => score(current, +key);
  }
  if (key === "." && last !== null) return () => score(last, Math.floor(pointsOf(lines[last])) + 0.5);
  if (key === ".") return () => /^\d$/.test(previous) || score(current, 0.5); // not after a refused digit
  if (key === "ArrowDown" || key === "ArrowUp") {
    last = null;
    return () => moveTo(key === "ArrowUp" ? current - 1 : Math.min(current + 1, lines.length - 1));
  }
  if (key === "r") return () => $("#earlier") || reuse(null);
  if (key === "c") {
    return () => {
      comment.focus();
      comment.setSelectionRange(comment.value.length, comment.value.length);
    };
  }
  return null;
};
