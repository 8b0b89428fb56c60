// Previews the threshold as the slider moves, and scores a trial text without leaving the page.
"use strict";

const tuning = document.querySelector("[data-previews]");
const previews = JSON.parse(tuning.dataset.previews);

tuning.elements.percent.addEventListener("input", ({ target: { value } }) => {
  tuning.querySelector("[data-percent]").textContent = value;
  tuning.querySelectorAll("[data-preview]").forEach((shown, place) => {
    shown.textContent = previews[value][place].toLocaleString("en");
  });
  tuning.querySelector(".cut")?.setAttribute("x", `${value}%`);
  tuning.querySelector(".cut rect")?.setAttribute("width", `${100 - value}%`);
  const unsaved = tuning.querySelector("[data-unsaved]");
  unsaved.hidden = unsaved.dataset.unsaved === value;
});

const trial = document.querySelector("[data-try]");
trial.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    const reply = await fetch(trial.action, { method: "POST", body: new FormData(trial) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    document.getElementById("verdict").replaceChildren(...page.getElementById("verdict").childNodes);
  } catch {
    // Signed out, perhaps. The plain form leads to a page that says so.
    trial.submit();
  }
});
