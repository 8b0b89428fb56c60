// Runs the editor's Preview, image and tag buttons without leaving the page.
const form = document.querySelector("#editor");
const { body, image, tags } = form.elements;
let unsaved = Boolean(document.querySelector("#problem .problem"));

async function ask(button, withBody = body.value) {
  const data = new FormData(form);
  data.set("do", button);
  data.set("body", withBody);
  if (button !== "image") data.delete("image");
  const reply = await fetch(form.action, { method: "POST", body: data });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (reply.ok && page.querySelector("#editor")) {
    document.querySelector("#problem").replaceChildren();
    return page;
  }
  throw new Error(reply.redirected ? "You are signed out. Sign in again in another tab." : page.querySelector(".problem, main p").textContent);
}

function complain(error) {
  const note = Object.assign(document.createElement("p"), { className: "note problem", role: "alert", textContent: error.message });
  document.querySelector("#problem").replaceChildren(note);
  note.scrollIntoView({ block: "nearest" });
}

function tagButton(name) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "badge", textContent: `+ ${name}` });
  button.addEventListener("click", () => {
    tags.value = [...tags.value.split(","), name].map((tag) => tag.trim()).filter(Boolean).join(", ");
    button.remove();
  });
  return button;
}

const helpers = {
  async preview() {
    document.querySelector("#preview").replaceChildren(...(await ask("preview")).querySelector("#preview").childNodes);
  },
  async image() {
    const embed = (await ask("image", "")).querySelector("textarea").value;
    body.setRangeText(`\n${embed}`, body.selectionEnd, body.selectionEnd, "end");
    image.value = "";
    unsaved = true;
    body.focus();
  },
  async tags() {
    const found = [...(await ask("tags")).querySelector("#suggested").children];
    document.querySelector("#suggested").replaceChildren(...found.map((item) => item.matches("[data-tag]") ? tagButton(item.textContent) : item));
  },
};

form.addEventListener("submit", (event) => {
  const helper = helpers[event.submitter?.value];
  if (!helper) return void (unsaved = false);
  event.preventDefault();
  helper().catch(complain);
});
image.addEventListener("change", () => image.value && helpers.image().catch(complain));
form.querySelector("button[value=image]").hidden = true;
form.addEventListener("input", () => { unsaved = true; });
addEventListener("beforeunload", (event) => { if (unsaved) event.preventDefault(); });
