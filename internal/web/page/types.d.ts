// The shapes that the page's modules share. Nothing here reaches the browser.

import type { operations } from "./contract.js";
import type { Child } from "./core/dom.js";

type Json<Response> = Response extends { content: { "application/json": infer Body } } ? Body : never;
type Responses<Operation extends keyof operations> = operations[Operation]["responses"];

/** What an operation answers when it works, for the replies whose schema has no name. */
export type Reply<Operation extends keyof operations> = Json<
  Responses<Operation>[keyof Responses<Operation> & (200 | 201)]
>;

export interface Route {
  params: Record<string, string>;
  query: URLSearchParams;
  /** Aborts when the screen is left. */
  signal: AbortSignal;
}

/** Describes what to show for the state as it is now. It runs often, and changes nothing. */
export type View = () => Child;

/** Loads what a screen needs, makes its state, and gives its view. */
export type Screen = (route: Route) => Promise<View>;
