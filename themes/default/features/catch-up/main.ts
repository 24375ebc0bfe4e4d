// When the picker takes up a new version of the site while it is in use, which `keepFresh` avoids.
import { LONG_ABSENCE_MS, part, REBUILT } from "../picker/part";

/** Following a link makes the page look for a new version. One that comes later is another's. */
const LOOKING_MS = 60_000;

part((picker) => {
  let isStale = false;
  let hiddenAt = Infinity;
  /** Back from a long absence, and not used since. */
  let isBack = false;
  /** The link that was followed, until the page is used or left. A newer list answers it again. */
  let link = "";
  let followedAt = 0;

  function catchUp(): void {
    const isLinkOpen = link && Date.now() - followedAt < LOOKING_MS;
    if (!isStale || !(isLinkOpen || (isBack && !picker.isSpinning))) return;
    if (isLinkOpen) history.replaceState(null, "", `#${link}`);
    picker.putBack();
    location.reload();
  }

  picker.on("link", (keys) => {
    link = `${keys}`;
    followedAt = Date.now();
    catchUp();
  });
  for (const use of ["click", "input"]) {
    addEventListener(
      use,
      (event) => {
        const button = (event.target as Element).closest("#draw,#three");
        link = "";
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
    if (document.hidden) link = "";
    isBack = !document.hidden && Date.now() - hiddenAt > LONG_ABSENCE_MS;
    hiddenAt = document.hidden ? Date.now() : Infinity;
    catchUp();
  });
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    isStale = !document.getElementById(data);
    catchUp();
  });
});
