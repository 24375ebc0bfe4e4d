// Wires the studio. docs/architecture.md has the map.
import { App } from "./app";
import { addIcons } from "./icons";
import { DraftStorage, rememberedLanguage } from "./storage";
import { bringView } from "./views/bring";
import { consentView } from "./views/consent";
import { downloadsView } from "./views/downloads";
import { earlierView } from "./views/earlier";
import { focusView } from "./views/focus";
import { GamesView } from "./views/games";
import { lookView, onlineView } from "./views/look";
import { previewView } from "./views/preview";
import { reportView } from "./views/report";
import { shellView } from "./views/shell";
import { statusView } from "./views/status";
import { TileDialog } from "./views/tile-dialog";
import { yamlView } from "./views/yaml";
import { speak } from "./words";

async function main(): Promise<void> {
  speak([rememberedLanguage(), ...navigator.languages]);
  addIcons();
  const storage = new DraftStorage();
  const app = new App(storage, await storage.open());
  const tiles = new TileDialog(app);
  app.views.push(
    shellView(app),
    consentView(app), // it closes before the others move the focus
    bringView(app),
    earlierView(app),
    reportView(app),
    new GamesView(app, tiles),
    lookView(app, tiles),
    onlineView(app),
    yamlView(app),
    tiles,
    previewView(app),
    statusView(app),
    downloadsView(app),
    focusView(), // after all that may move the focus
  );
  app.update();
  await app.start();
}

main();
