// The matrix of an elimination. Choosing a row shows on the board what that row means.
import { html } from "../dom.js";
import { currentPuzzle } from "../session.js";

/**
 * Numbers in groups of one board row, so that the eye can fold them back into the board.
 * @param {number[]} numbers
 * @param {number} column the one to single out, or -1
 */
function digits(numbers, column) {
  const { shape, columns, states } = currentPuzzle();
  const group = shape === "grid" ? columns : 5;
  const width = states > 10 ? String(states - 1).length + 1 : 1;
  const cell = html("td");
  numbers.forEach((number, index) => {
    const text = String(number).padStart(width);
    cell.append(index > 0 && index % group === 0 ? " " : "");
    cell.append(index === column ? html("mark", {}, text) : number ? html("b", {}, text) : text);
  });
  cell.normalize();
  return cell;
}

/**
 * @param {Matrix} matrix
 * @param {number} row
 */
export const rowName = (matrix, row) => (row === matrix.rows.length - 1 ? "Target" : `Row ${row}`);

/**
 * @param {Matrix} matrix
 * @param {(row: number) => Node | string} heading
 */
export function matrixTable(matrix, heading = (row) => rowName(matrix, row)) {
  const titles = ["Row", "Lights", "Presses"].map((text) => html("th", { scope: "col" }, text));
  const rows = matrix.rows.map(({ entries, made }, row) =>
    html(
      "tr",
      { class: row === matrix.pivot ? "pivot" : "" },
      html("th", { scope: "row" }, heading(row)),
      digits(entries, matrix.column),
      digits(made, -1),
    ),
  );
  return html(
    "table",
    { class: "matrix" },
    html("thead", {}, html("tr", {}, ...titles)),
    html("tbody", {}, ...rows.slice(0, -1)),
    html("tfoot", {}, ...rows.slice(-1)),
  );
}
