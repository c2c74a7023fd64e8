// What every page of the app shares: its keys, its small forms and the picture viewer.

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

// "Next unmarked" serves an answer under its own address. A reload must stay on that answer.
const canonical = $("link[rel=canonical]");
if (canonical) history.replaceState(null, "", canonical.href);

// The marking page replaces these.
export const hooks = {
  actionFor: (_key) => null,
  mayLeave: async () => true,
};

export function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  return fetch(url, { method: "POST", headers, body: JSON.stringify(body) })
    .then((response) => response.json())
    .catch(() => ({ error: document.body.dataset.offline }));
}

// What is typed and not yet saved outlives a reload.
export const draft = {
  key: (name) => `${location.pathname} ${name}`,
  read: (name) => JSON.parse(sessionStorage.getItem(draft.key(name))),
  keep: (name, value) => sessionStorage.setItem(draft.key(name), JSON.stringify(value)),
  drop: (name) => sessionStorage.removeItem(draft.key(name)),
};

document.addEventListener("click", async (event) => {
  // Else the next Enter would press the same link or button again.
  const control = event.target.closest("a, button, summary");
  if (event.detail) control?.blur();
  const link = event.target.closest("a[href]:not([target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (await hooks.mayLeave()) location.assign(link.href);
});

// A click in a PDF would take the keyboard with it. Its own tab is there for searching it.
addEventListener("blur", () =>
  setTimeout(() => {
    if (!document.activeElement.matches("iframe")) return;
    document.activeElement.blur();
    window.focus();
  }),
);

// A form that answers a question or explains a wrong answer.

for (const form of $$("form.decision")) {
  const fields = () => Object.fromEntries(new FormData(form));
  const name = form.dataset.url.split("?")[0];
  for (const [field, value] of Object.entries(draft.read(name) ?? {})) form.elements[field].value = value;
  form.addEventListener("input", () => draft.keep(name, fields()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.classList.contains("busy")) return;
    form.classList.add("busy");
    const reply = await post(form.dataset.url, fields());
    if (!reply.error) {
      draft.drop(name);
      return location.reload();
    }
    form.classList.remove("busy");
    Object.assign(form.querySelector("[role=alert]"), { textContent: reply.error, hidden: false });
    form.querySelector("[role=alert]").scrollIntoView({ block: "nearest" });
  });
}

// The picture viewer.

const viewer = $("#viewer");
const MAX_ZOOM = 8;
let view = { zoom: 1, turns: 0 };

function show(change) {
  const { zoom, turns } = (view = { ...view, ...change });
  const [frame, picture] = [$("#frame"), $("#frame img")];
  const ratio = picture.naturalWidth / picture.naturalHeight || 1;
  const width = zoom * frame.parentElement.clientWidth;
  const height = turns % 2 ? width * ratio : width / ratio;
  Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
  Object.assign(picture.style, { width: `${turns % 2 ? height : width}px`, rotate: `${90 * turns}deg` });
}

if (viewer) {
  document.addEventListener("click", (event) => {
    if (!event.target.matches(".sheet img")) return;
    $("#frame img").src = event.target.src;
    viewer.showModal();
    document.activeElement.blur();
    show({ zoom: 1, turns: 0 });
  });
  $("#frame img").addEventListener("load", () => show({}));
  $("#larger").addEventListener("click", () => show({ zoom: Math.min(view.zoom * 1.4, MAX_ZOOM) }));
  $("#smaller").addEventListener("click", () => show({ zoom: Math.max(view.zoom / 1.4, 1 / MAX_ZOOM) }));
  $("#turn").addEventListener("click", () => show({ turns: view.turns + 1 }));
  $("#close").addEventListener("click", () => viewer.close());
}

// The keys. An element with `data-key` is clicked by that key.

const SAME_KEY = { ",": ".", "。": ".", "=": "+" };

function keyOf(event) {
  // An input method hides the character, but not which key was pressed.
  const place = event.code.replace(/^(Key|Digit|Numpad)/, "").replace(/Period|Decimal/, ".");
  const key = (event.key === "Process" ? place : event.key).normalize("NFKC");
  return key.length === 1 ? (SAME_KEY[key] ?? key.toLowerCase()) : key;
}

function clicking(key, within) {
  const target = $$("[data-key]", within).find((element) => element.dataset.key === key);
  return target?.checkVisibility() && (() => target.click());
}

document.addEventListener("keydown", (event) => {
  const focus = document.activeElement;
  const isTyping = focus.matches("textarea, select, input:not([type=radio])");
  // Safari ends a composition just before the key that ends it, and gives that key code 229.
  if (event.altKey || (isTyping && (event.isComposing || event.keyCode === 229))) return;
  const key = keyOf(event);
  const isChord = event.ctrlKey || event.metaKey;
  if (key === "Escape" && isTyping) return focus.blur();
  if (isChord && key === "Enter") {
    return focus.form?.matches(".decision") ? focus.form.requestSubmit() : $('[data-key="Enter"]')?.click();
  }
  if (isChord || isTyping || (key === "Enter" && focus.matches("a, button, summary"))) return;
  const action = viewer?.open ? clicking(key, viewer) : hooks.actionFor(key) || clicking(key, document);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
});
