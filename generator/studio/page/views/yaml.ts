// The catalogue as text, with its problems by line.
import type { Problem } from "../answers";
import type { App, View } from "../app";
import { button, element, fill, find, setAttributes, whenChanged } from "../dom";
import { language, t } from "../words";

export function yamlView(app: App): View {
  const area = find<HTMLTextAreaElement>("#yaml");
  const gutter = find("#line-numbers");
  area.addEventListener("input", () => {
    const line = area.value.slice(0, area.selectionStart).split("\n").length;
    app.timeline.retype(area.value, `line ${line}`);
  });
  area.addEventListener("scroll", () => {
    gutter.scrollTop = area.scrollTop;
  });

  function goTo(line: number): void {
    app.show("yaml");
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    const lineHeight = Number.parseFloat(getComputedStyle(area).lineHeight);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTo(0, line * lineHeight - area.clientHeight / 2);
  }

  const showText = whenChanged((text: string) => {
    if (area.value !== text) area.value = text;
    showNumbers(text.split("\n").length);
  });
  const showNumbers = whenChanged((count: number) => {
    gutter.textContent = Array.from({ length: count }, (_, at) => at + 1).join("\n");
  });
  const entry = ({ line, severity, message, hint }: Problem) =>
    element(
      "p",
      { class: `problem ${severity}` },
      line !== null &&
        button({ class: "link" }, () => goTo(line), t("yaml.line", { line: `${line}` })),
      element("span", { lang: "en" }, ` ${message} ${hint}`),
    );
  const showProblems = whenChanged((problems: Problem[], _language: string) => {
    fill(find("#yaml-problems"), ...problems.map(entry));
    setAttributes(area, { "aria-invalid": app.builder.errors.length > 0 && "true" });
  });

  return {
    update() {
      if (app.tab !== "yaml") return;
      // Typing into a text that is about to change would lose the forms' last edits.
      area.readOnly = app.timeline.step.edits.length > 0;
      showText(app.timeline.step.text);
      showProblems(app.builder.problems, language());
    },
    reveal([what, line]) {
      if (what === "line") goTo(Number(line));
      return what === "line";
    },
  };
}
