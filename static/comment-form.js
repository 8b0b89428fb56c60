// Makes the comment form quicker: replies in place, a preview, and a draft that survives a reload.
const form = document.querySelector("#comment-form");
if (form) enhance(form);

function enhance(form) {
  const { text, parent } = form.elements;
  const replying = form.querySelector(".replying");
  const home = form.previousElementSibling;
  const draftKey = `draft:${location.pathname}`;

  function keepDraft(sent = false) {
    try {
      if (text.value) localStorage.setItem(draftKey, JSON.stringify({ text: text.value, parent: parent.value, sent }));
      else localStorage.removeItem(draftKey);
    } catch { /* Storage is off or full; the form works without it. */ }
  }

  function replyTo(id) {
    const comment = id && document.getElementById(`c${id}`);
    parent.value = comment ? id : "";
    replying.hidden = !comment;
    if (comment) replying.querySelector("bdi").textContent = comment.querySelector("bdi").textContent;
    (comment || home).after(form);
    home.hidden = Boolean(comment);
  }

  function restoreDraft() {
    const draft = JSON.parse(localStorage.getItem(draftKey));
    if (!draft) return;
    // Sending is not enough to drop it: only landing on one's own comment shows that it arrived.
    const landed = /^#c\d+$/.test(location.hash) && document.querySelector(`${location.hash} a[href$="/edit"]`);
    if (draft.sent && landed) {
      localStorage.removeItem(draftKey);
    } else if (!text.value) {
      text.value = draft.text;
      if (!parent.value) replyTo(draft.parent);
    }
  }

  async function preview(button) {
    const reply = await fetch(button.formAction, { method: "POST", body: new URLSearchParams(new FormData(form)) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    form.querySelector("#preview").replaceChildren(page.querySelector(".preview, .problem") ?? "The preview failed.");
  }

  document.querySelector("#comments").addEventListener("click", (event) => {
    const link = event.target.closest("[data-reply], .replying a");
    if (!link) return;
    event.preventDefault();
    replyTo(link.dataset.reply);
    keepDraft();
    text.focus();
  });
  text.addEventListener("input", () => keepDraft());
  form.addEventListener("submit", (event) => {
    if (!event.submitter?.hasAttribute("data-preview")) return keepDraft(true);
    event.preventDefault();
    preview(event.submitter).catch(() => { form.querySelector("#preview").textContent = "The blog cannot be reached."; });
  });
  try { restoreDraft(); } catch { /* As above. */ }
}
