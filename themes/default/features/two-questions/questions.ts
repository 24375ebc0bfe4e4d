// "How many?" and "How long?" above the reel. Each stands for an input of the panel.
import { findAll, maybe } from "../../scripts/shared/dom";
import type { Picker } from "../picker/part";

export function wireQuestions(picker: Picker): void {
  for (const answer of findAll<HTMLInputElement>("[data-sets]")) {
    const input = maybe<HTMLInputElement>(`#${answer.dataset.sets}`);
    if (!input) {
      answer.closest("label")?.remove(); // a theme's own panel has no such filter
      continue;
    }
    input.value ||= answer.value; // typed before the script had arrived
    answer.addEventListener("input", () => {
      input.value = answer.value;
      picker.refilter();
    });
    answer.addEventListener("keydown", ({ key }) => {
      if (key !== "Enter") return;
      answer.blur(); // which puts a phone's keyboard away
      picker.draw();
    });
    picker.on("refresh", () => {
      answer.value = input.value;
    });
  }
}
