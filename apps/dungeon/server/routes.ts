import type { RequestListener } from "node:http";
import { SEAT_PATH } from "@gridcade/game-dungeon/protocol";
import express, { type ErrorRequestHandler } from "express";
import type { Rooms } from "./rooms.js";

/** Express's own would show a visitor the stack, and print it for a mere bad range. It knows this by its four parameters. */
const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
  const { status = 500 } = error;
  if (status >= 500) console.error("A request failed:", error);
  if (response.headersSent) response.destroy();
  else response.sendStatus(status);
};

/** Answers every request: for a seat, or for a file of the page, which may be built again meanwhile. */
export function routes(page: string, rooms: Rooms): RequestListener {
  return express().disable("x-powered-by").all(`/${SEAT_PATH}`, rooms.answer).use(express.static(page), answerError);
}
