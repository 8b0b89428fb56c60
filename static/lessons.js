// One request searches only so many lessons. This goes on until the page is full or none is left.
const list = document.getElementById("lessons");
const onward = document.getElementById("onward");

let older = onward.querySelector("[rel=next]");
const searching = older && list.querySelectorAll(".lesson").length < list.dataset.pageSize;
if (searching) {
  const status = Object.assign(document.createElement("p"), { className: "empty", role: "status" });
  status.textContent = "Looking through older lessons…";
  onward.querySelector(".empty")?.remove();
  onward.prepend(status);
  while (older && list.querySelectorAll(".lesson").length < list.dataset.pageSize) {
    const reply = await fetch(older.href).catch(() => null);
    const page = reply?.ok && new DOMParser().parseFromString(await reply.text(), "text/html");
    // On any failure the link stays, and shows the cause when it is followed.
    if (!page || !page.getElementById("onward")) break;
    list.append(...page.querySelectorAll(".lesson"));
    const next = page.querySelector("#onward [rel=next]");
    older.replaceWith(next ?? "");
    older = next;
  }
  if (older || list.querySelector(".lesson")) status.remove();
  else status.textContent = "No lesson matches.";
}
