// Runs in the head, so that the page is first painted as it will stay.
import { root } from "../../scripts/shared/dom";
import { loadForTab } from "../../scripts/shared/storage";

root.toggleAttribute(
  "data-present",
  /present(=|%3D)yes/i.test(location.href) || !!loadForTab("present"),
);
