// The winner's link to the table page, which sets the timer there.
import { find } from "../../scripts/shared/dom";
import { shortestTime } from "../filters/amounts";
import { part } from "../picker/part";

part((picker) => {
  picker.on("winner", (game) => {
    const minutes = shortestTime(game?.facts);
    find<HTMLAnchorElement>("#table").hash = minutes ? `minutes=${minutes}` : "";
  });
});
