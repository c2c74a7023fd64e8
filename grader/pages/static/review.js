// The keyboard and the saving. Everything else on the page is plain links and forms.

const $ = (selector) => document.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

const TYPING_PAUSE_MS = 1000;

const panel = $("#panel");
const marks = $("#marks");
const comment = $("#comment");
const lines = $$("#marks fieldset");

// Saving. Requests go one at a time, each naming the version that it replaces.

let queue = Promise.resolve();
let inFlight = 0;
let unsaved = null; // what the next request must say, besides the comment
let typingTimer;

function warn(message) {
  $("#alert").textContent = message;
  $("#alert").hidden = !message;
}

async function post(form, change) {
  const body = JSON.stringify({ version: +form.dataset.version, work: panel.dataset.work, ...change });
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(form.dataset.url, { method: "POST", headers, body })
    .then((response) => response.json())
    .catch(() => ({ error: panel.dataset.offline }));
  warn(reply.error ?? "");
  if (reply.error) return null;
  form.dataset.version = reply.version;
  return reply;
}

async function send() {
  if (!unsaved) return;
  const change = unsaved;
  unsaved = null;
  inFlight += 1;
  const reply = await post(marks, { ...change, comment: comment.value });
  inFlight -= 1;
  if (!reply) {
    unsaved = { ...change, ...unsaved };
    $("#status").textContent = "";
    return;
  }
  if (!unsaved) $("#status").textContent = panel.dataset.saved;
  $("#points").textContent = reply.points ?? "–";
  $("#done").textContent = $("#progress").value = reply.done;
  if (!reply.doubted) $$(".doubt").forEach((notice) => notice.remove());
  if (change.lines) $("#whole")?.remove();
}

function flush() {
  clearTimeout(typingTimer);
  return (queue = queue.then(send));
}

function note(change) {
  unsaved = { ...unsaved, ...change };
  $("#status").textContent = panel.dataset.saving;
}

function save(change = {}) {
  note(change);
  flush();
}

// Nothing leaves the page until the marks are saved.
async function leave(go) {
  await flush();
  if (!unsaved) go();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("nav a[href], #panel a[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  leave(() => location.assign(link.href));
});

addEventListener("beforeunload", (event) => {
  if (unsaved || inFlight) event.preventDefault();
});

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
  if (!choice) return warn(panel.dataset.tooMany);
  choice.checked = true;
  moveTo(index + 1);
  saveLines();
}

function scoreAll(isFull) {
  for (const line of lines) $$("input", line).forEach((input, at, all) => (input.checked = isFull && at === all.length - 1));
  last = null;
  moveTo(isFull ? lines.length : 0);
  saveLines();
}

function reuse(button) {
  if (!comment.value.includes(button.value)) {
    comment.value = [comment.value.trim(), button.value].filter(Boolean).join("\n");
    save();
  }
  button.blur();
}

if (marks) {
  moveTo(Math.max(lines.map(pointsOf).indexOf(null), 0));
  lines.forEach((line, index) => line.addEventListener("change", () => score(index, pointsOf(line))));
  $("#full").addEventListener("click", () => scoreAll(true));
  $("#clear").addEventListener("click", () => scoreAll(false));
  $$(".confirm").forEach((button) => button.addEventListener("click", () => save({ confirm: true })));
  $$("#earlier button").forEach((button) => button.addEventListener("click", () => reuse(button)));
  // Else Enter would press the button again instead of moving on.
  marks.addEventListener("click", (event) => event.target.closest("button")?.blur());
  marks.addEventListener("submit", (event) => event.preventDefault());
  comment.addEventListener("blur", flush);
  comment.addEventListener("input", () => {
    note({});
    clearTimeout(typingTimer);
    typingTimer = setTimeout(flush, TYPING_PAUSE_MS);
  });
}

// The override.

const override = $("#override");

function saveOverride(change) {
  leave(async () => (await post(override, change)) && location.reload());
}

override?.addEventListener("submit", (event) => {
  event.preventDefault();
  saveOverride({ points: +override.points.value, reason: override.reason.value });
});
$("#withdraw")?.addEventListener("click", () => saveOverride({ points: null }));

// The keys. An element with `data-key` is clicked by that key.

let previousKey = "";

function actionFor(key, focus) {
  const earlier = $$("#earlier button");
  if (/^\d$/.test(key)) {
    if (earlier.includes(focus)) return () => earlier[key - 1]?.click();
    if (key === "5" && previousKey === ".") return () => {}; // the end of "1.5"
    return () => score(current, +key);
  }
  if (key === "." && last !== null) return () => score(last, Math.floor(pointsOf(lines[last])) + 0.5);
  if (key === "." && marks) return () => score(current, 0.5);
  if (key === "ArrowDown" && marks) return () => moveTo(Math.min(current + 1, lines.length - 1));
  if (key === "ArrowUp" && marks) return () => moveTo(current - 1);
  if (key === "r") return () => earlier[0]?.focus();
  if (key === "o" && override) {
    return () => {
      $("#overriding").open = true;
      override.points.focus();
    };
  }
  if (key === "Enter" && focus.matches("a, button, summary")) return null;
  const target = $$("[data-key]").find((element) => element.dataset.key === key);
  return target && (() => (target.control ? target.control.focus() : target.click()));
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey) return;
  const focus = document.activeElement;
  const key = event.key.length === 1 ? event.key.toLowerCase().replace(",", ".") : event.key;
  const isChord = event.ctrlKey || event.metaKey;
  if (key === "Escape") return focus.blur();
  if (isChord && key === "Enter" && focus === comment) return $('[data-key="Enter"]').click();
  if (isChord || focus.matches("textarea, #override input")) return;
  const action = actionFor(key, focus);
  previousKey = key;
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
});
