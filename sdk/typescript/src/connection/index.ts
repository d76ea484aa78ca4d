/** The network alone, in plain JSON. Built as connection.js, which imports nothing. */
export { Connection } from "./connection.js";
export type { Message, Reviver, Settings, Status } from "./connection.js";
export type { HomeFollower, LobbyFollower, MatchFollower, TournamentFollower, Versioned } from "./followers.js";
export { newKey } from "./http.js";
export type { How } from "./http.js";
export { Refusal } from "./refusal.js";
export type { Timing } from "./timing.js";
