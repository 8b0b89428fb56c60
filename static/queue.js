// Keys, selection and decisions without a reload. Every button also works as a plain form.
const form = document.querySelector("#decide");
const list = document.querySelector("#list");
const toast = document.querySelector("#toast");
const keysHelp = document.querySelector("#keys");
const undoable = [];
// Requests go one at a time, in the order of the keys, however fast those come.
let pending = Promise.resolve();
let waiting = 0;
let stale = false;
let wantedId = null;

const rows = () => [...list.querySelectorAll(".row")].filter((row) => !row.closest("#certain:not([open])"));
const current = () => list.querySelector(".row.current");
const box = (row) => row.querySelector("input[name=selected]");
const selected = () => [...list.querySelectorAll(".row")].filter((row) => box(row).checked);

function moveTo(row, scroll = true) {
  current()?.classList.remove("current");
  row?.classList.add("current");
  if (!scroll) return;
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
}

function step(by) {
  const shown = rows();
  const next = shown[shown.indexOf(current()) + by];
  const folded = list.querySelector("#certain:not([open])");
  if (next) moveTo(next);
  else if (by > 0 && folded) {
    folded.open = true;
    moveTo(folded.querySelector(".row"));
  }
}

function say(message) {
  toast.hidden = false;
  toast.querySelector("span").textContent = message;
  toast.querySelector("button").hidden = !undoable.length;
}

function showSelection() {
  const all = list.querySelector(".select-all");
  if (!all) return;
  const count = selected().length;
  all.querySelector("span").textContent = count ? `${count} selected` : "Select all";
  all.querySelector("input").checked = count > 0;
}

function selectAll(on) {
  for (const row of on ? rows() : selected()) box(row).checked = on;
  showSelection();
}

function prepare(rowId) {
  for (const control of list.querySelectorAll(".select-all, [data-keys]")) control.hidden = false;
  const wanted = rowId && list.querySelector(`#c${rowId}`);
  if (wanted?.closest("#certain")) wanted.closest("#certain").open = true;
  moveTo(wanted || rows()[0], Boolean(wanted));
  showSelection();
}

async function refresh() {
  const reply = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#list");
  // A decision made while this was on its way would reappear; its own turn will refresh again.
  if (!fresh || waiting > 1) return;
  const wasOpen = list.querySelector("#certain")?.open && rows().length > 0;
  const [ticked, at] = [selected().map((row) => row.id), wantedId ?? current()?.dataset.id];
  list.replaceChildren(...fresh.childNodes);
  if (wasOpen) list.querySelector("#certain")?.setAttribute("open", "");
  for (const id of ticked) list.querySelector(`#${id} input`)?.click();
  [stale, wantedId] = [false, null];
  prepare(at);
}

async function send(address, fields) {
  const body = new URLSearchParams(fields);
  body.set("csrf_token", form.elements.csrf_token.value);
  if (form.elements.spot_check) body.set("spot_check", "1");
  const reply = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } })
    .catch(() => { throw new Error("The blog cannot be reached."); });
  if (reply.redirected) throw new Error("You are signed out. Reload the page to sign in.");
  const answer = await reply.json();
  if (answer.error) throw new Error(answer.error.message);
  for (const [status, count] of Object.entries(answer.counts)) {
    document.querySelector(`[data-count=${status}]`).textContent = count.toLocaleString("en");
  }
  return answer;
}

function enqueue(task, onFailure = () => {}) {
  waiting += 1;
  pending = pending
    .then(task)
    .catch((error) => { onFailure(); say(`Not saved. ${error.message}`); })
    .then(() => (waiting === 1 && (stale || !rows().length) ? refresh() : null))
    .catch(() => {})
    .finally(() => { list.ariaBusy = String((waiting -= 1) > 0); });
  list.ariaBusy = "true";
}

// The rows leave at once, and come back if the server does not confirm.
function decide(act, leaving) {
  const shown = rows();
  const after = shown.slice(shown.indexOf(current())).find((row) => !leaving.includes(row));
  const places = leaving.map((row) => {
    const place = document.createComment("");
    row.classList.remove("current");
    row.replaceWith(place);
    return place;
  });
  moveTo(after ?? rows().at(-1));
  showSelection();
  enqueue(async () => {
    const answer = await send(form.action, { act });
    if (answer.undo) undoable.push(answer.undo);
    // Offers name comments, so they are out of date once any of those has been decided.
    stale ||= answer.overtaken > 0 || !leaving.length || Boolean(list.querySelector("[data-offer]"))
      || places.some((place) => place.parentElement?.closest("#certain"));
    say(answer.message);
  }, () => places.forEach((place, at) => place.replaceWith(leaving[at])));
}

function decideSelection(action) {
  const chosen = selected();
  if (chosen.length) decide(`${action} ${chosen.map((row) => box(row).value).join(",")}`, chosen);
}

function undo() {
  let address;
  enqueue(async () => {
    address = undoable.pop();
    if (!address) return say("Nothing to undo here. Older decisions can be undone in the log.");
    const answer = await send(address, {});
    [stale, wantedId] = [true, answer.changed[0]];
    say(answer.message);
  });
}

function press(action) {
  if (selected().length) decideSelection(action);
  else current()?.querySelector(`[data-action=${action}]`)?.click();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.closest(".bulk")) return decideSelection(button.value);
  const row = button.closest(".row");
  if (row) moveTo(row, false);
  decide(button.value, row ? [row] : button.matches(".clear-all") ? [...list.querySelectorAll("#certain .row")] : []);
});
list.addEventListener("click", (event) => {
  if (event.target.closest("[data-keys]")) keysHelp.showModal();
  const row = event.target.closest(".row");
  if (row) moveTo(row, false);
});
list.addEventListener("change", (event) => event.target.closest(".select-all") ? selectAll(event.target.checked) : showSelection());
// Enter on a tick box would press the form's first button, which belongs to some other comment.
list.addEventListener("keydown", (event) => { if (event.key === "Enter" && event.target.matches("input")) event.preventDefault(); });
toast.querySelector("button").addEventListener("click", undo);
addEventListener("beforeunload", (event) => { if (waiting) event.preventDefault(); });

const keys = {
  j: () => step(1),
  k: () => step(-1),
  a: () => press("approve"),
  s: () => press("spam"),
  d: () => press("delete"),
  x: () => current() && box(current()).click(),
  "*": () => selectAll(!selected().length),
  S: () => list.querySelector(".clear-all")?.click(),
  o: () => current()?.querySelector("details").toggleAttribute("open"),
  u: undo,
  "/": () => document.querySelector("input[type=search]")?.focus(),
  "?": () => keysHelp.showModal(),
};
document.addEventListener("keydown", (event) => {
  // By Shift and not by the letter's case, so that Caps Lock cannot turn one spam into all of them.
  const key = event.key.toLowerCase() === "s" && event.shiftKey ? "S" : event.key.toLowerCase();
  const typing = event.target.matches("input:not([type=checkbox]), textarea");
  if (!Object.hasOwn(keys, key) || typing || keysHelp.open || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat || "jk".includes(key)) keys[key]();
});
prepare();
