// What it means to move a token: the referee puts it there, and a player makes the game's own move.

import { call } from "../api.js";
import { notify, tell } from "../dialogs.js";
import { sentence } from "../dom.js";
import { member } from "../panels/status.js";
import { send, store } from "../store.js";
import { chooseInTurn } from "../turns.js";

// A question about a cell is about this piece's move if it is put to the piece, and aims no other action.
const asksWhere = ({ yours, type, aim, for: sheet }, piece) =>
  yours && type?.kind === "cell" && (aim ? aim.of === piece.handle && aim.name === piece.move : sheet === piece.handle);

// While a question is open nothing can be put anywhere, so then the referee's drag is the game's move too.
export const isPut = (piece) => piece.puttable && !store.state.question;
const isUp = (piece) => store.state.fights.some(({ acting }) => String(acting) === piece.handle);
export const hasOwnMove = (piece) => Boolean(piece.move && piece.cells.length && isUp(piece));
export const mayMove = (piece) => piece.puttable || Boolean(piece.move);

async function put(piece, cell) {
  const { name } = member(piece.handle),
    couldMove = hasOwnMove(piece);
  tell(await send("put", { of: piece.handle, cell }));
  if (couldMove) notify(`${sentence(name)} is put there outside the rules. For its own move, Undo and press Move.`);
}

export async function move(piece, cell, byHand = isPut(piece)) {
  if (byHand) return put(piece, cell);
  const where = cell.join(", ");
  if (await chooseInTurn(piece.handle, piece.handle, piece.move, where)) return;
  const { question } = store.state;
  if (question && asksWhere(question, piece)) {
    const listed = question.type.choices?.find((each) => String(each.cell?.slice(0, 2)) === String(cell));
    return send("answer", { question: question.id, value: listed?.value ?? where });
  }
  if (question) throw new Error(question.yours ? "it cannot move just now" : `the table is waiting for ${question.by}`);
  const { params } = await call("form", { of: piece.handle, name: piece.move });
  tell(await send("act", { of: piece.handle, name: piece.move, arguments: { [params[0].id]: where } }));
}
