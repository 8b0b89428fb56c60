// Moves the progress bar of each job on the page, and shows the result when one ends.
"use strict";

for (const shown of document.querySelectorAll("[data-job]:not([data-watched])")) {
  shown.dataset.watched = "";
  const poll = async () => {
    try {
      const job = await (await fetch(shown.dataset.job, { headers: { Accept: "application/json" } })).json();
      if (job.open === false) return location.reload();
      shown.querySelector("progress").value = job.progress;
      if (job.step) shown.querySelector("[role=status]").textContent = job.step;
      setTimeout(poll, 400);
    } catch {
      // The server may be restarting; the job outlives that.
      setTimeout(poll, 3000);
    }
  };
  poll();
}
