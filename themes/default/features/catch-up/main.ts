// When the picker takes up a new version of the site while it is in use, which `keepFresh` avoids.
import { LONG_ABSENCE_MS, part, REBUILT } from "../picker/part";

part((picker) => {
  let isStale = false;
  let hiddenAt = Infinity;
  /** Back from a long absence, and not used since. */
  let isBack = false;
  /** A link to a game that this copy does not list. A newer one may. */
  let earlyLink = "";

  function catchUp(): void {
    if (!isStale || picker.isSpinning || !(isBack || earlyLink)) return;
    if (earlyLink) history.replaceState(null, "", `#${earlyLink}`);
    picker.putBack();
    location.reload();
  }

  picker.on("link", (link) => {
    earlyLink = link.has("game") && !picker.target ? `${link}` : "";
    catchUp();
  });
  for (const use of ["click", "input"]) {
    addEventListener(
      use,
      (event) => {
        const button = (event.target as Element).closest("#draw,#three");
        earlyLink = "";
        isBack = false;
        // A draw must be made from the list as it is now.
        if (!isStale || !button || picker.isSpinning) return;
        event.stopPropagation();
        dispatchEvent(new CustomEvent(REBUILT, { detail: button.id }));
        location.reload();
      },
      true,
    );
  }
  // An installed app may never be closed, and an old winner would hold updates back for good.
  addEventListener("visibilitychange", () => {
    isBack = !document.hidden && Date.now() - hiddenAt > LONG_ABSENCE_MS;
    hiddenAt = document.hidden ? Date.now() : Infinity;
    catchUp();
  });
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    isStale = !document.getElementById(data);
    catchUp();
  });
});
