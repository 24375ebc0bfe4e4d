// What a tab keeps while its visitor is on another page, or while the page loads anew.

import { loadForTab, parsed, saveForTab } from "../../scripts/shared/storage";
import { LONG_ABSENCE_MS } from "../picker/part";

export type Visit = [
  winner: string | undefined,
  /** The first card on screen, and how far down it is. */
  place: [id: string, top: number] | undefined,
  filters?: string,
  isPanelOpen?: boolean,
  focus?: string,
  /** Only the page's own reload sets this, if only to "". */
  press?: string,
  choices?: string,
];

export function saveVisit(visit: Visit): void {
  saveForTab("visit", JSON.stringify([Date.now(), ...visit]));
}

/** A reload by the visitor starts afresh, but for the reel and the place. A projector keeps all. */
export function loadVisit(): Visit | undefined {
  const saved = parsed(loadForTab("visit"));
  if (!Array.isArray(saved) || !(Date.now() - saved.shift() < LONG_ABSENCE_MS)) return;
  const [winner, place, , , , press, choices] = saved as Visit;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isAfresh = arrival?.type === "reload" && press === null && !loadForTab("present");
  return isAfresh ? [winner, place, "", false, "", "", choices] : (saved as Visit);
}
