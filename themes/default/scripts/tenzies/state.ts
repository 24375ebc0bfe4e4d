// All that changes during a visit. `main` makes one, and hands it to the functions that need it.
import type { Feedback } from "./feedback";
import type { Game } from "./rules";
import type { Tray } from "./tray";

export interface State {
  game: Game;
  tray: Tray;
  feedback: Feedback;
  /** When the clock's running stretch began; absent while it stands still. */
  since?: number;
  /** The timer that ends a roll; absent or 0 while the dice lie still. */
  rolling?: number;
  /** The timer for the clock's next second. */
  ticking?: number;
}
