// The game and the statistics in storage. Nothing is cached, as another tab may write at any time.
import { load, save } from "../shared/storage";
import type { Game } from "./rules";
import { decodeGame, decodeStats, encode } from "./saves";
import { NO_STATS, type Stats } from "./stats";

export const loadGame = () => decodeGame(load("tenzies.game"));
export const saveGame = (game: Game) => save("tenzies.game", encode(game));
export const loadStats = () => decodeStats(load("tenzies.stats")) ?? NO_STATS;
export const saveStats = (stats: Stats) => save("tenzies.stats", encode(stats));
