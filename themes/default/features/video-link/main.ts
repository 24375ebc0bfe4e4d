// "Watch how to play", by the winner and in the details. It is a link; nothing is embedded.
import { find, maybe, showIf } from "../../scripts/shared/dom";
import { type Game, part } from "../picker/part";

function point(link: Element | null, game: Game | undefined): void {
  link?.setAttribute("href", game?.facts.video ?? "");
  showIf(link, game?.facts.video);
}

part((picker) => {
  picker.on("winner", (game) => point(find("#video"), game));
  picker.on("details", (game) => point(maybe("#details-video"), game));
});
