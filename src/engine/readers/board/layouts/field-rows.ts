// Rows from a spreadsheet or a table with borders, where a gap is an empty field.
import { hasBorder, type Line } from '../lines.js';
import type { Tableau } from '../splits/split.js';
import { endOf, isGap } from '../tokens.js';
import type { Columns } from './shapes.js';

/** The fields that the first cascade could be in. */
function findOrigins(rows: readonly Line[], { header, margin }: Tableau, count: number): number[] {
  const used = rows.flatMap(({ tokens }) => tokens.map(({ field }) => field));
  const earliest = Math.max(Math.max(...used) - count + 1, 0);
  const possible = Array.from({ length: Math.min(...used) - earliest + 1 }, (_, index) => earliest + index);
  const only = (...origins: number[]): number[] => {
    const left = possible.filter((origin) => origins.includes(origin));
    return left.length ? left : possible;
  };
  if (header?.length === count && header[1].field) return only(header[0].field);

  const [{ label, fields, text }] = rows;
  const start = label?.field ?? 0;
  // If every row is written to its end, the fields to spare are those of a label or of the borders.
  const hasOwnField = label && /[\t,;]/.test(text[endOf(label)]);
  if (!hasOwnField && rows.every((row) => row.fields === fields)) {
    const spare = fields - start - count;
    if (spare === 0 || (spare === 2 && rows.every(hasBorder)) || (spare === 1 && label))
      return only(start + Math.sign(spare));
    if (spare === 1) return only(0, 1);
  }
  // After "1: " a separator may end the label or an empty field, unless the table has marks for its gaps.
  const isOpen =
    /[:.)] +[^\t]/.test(text.slice(0, rows[0].tokens[0].offset)) &&
    !rows.some(({ tokens }) => tokens.some(isGap));
  if (label) return isOpen ? only(start, start + 1) : only(start + 1);
  return rows.every(hasBorder) ? only(0, 1) : only(margin.field, 0);
}

export function readFields(rows: readonly Line[], tableau: Tableau, count: number): Columns[] {
  if (rows.every(({ fields }) => fields === 1)) return [];
  const [{ tokens: first, label }] = rows;
  const { header } = tableau;
  const columnsFrom = (fields: readonly number[]): Columns =>
    rows.map(({ tokens }) => tokens.map(({ field }) => fields.indexOf(field)));
  // A full first row shows the columns, even if they are several tabs apart, unless a header puts them elsewhere.
  const isUnderHeader = header?.length === count && header[1].field > 0 && !label;
  if (first.length === count)
    return [columnsFrom((isUnderHeader ? header : first).map(({ field }) => field))];
  return findOrigins(rows, tableau, count).map((origin) =>
    columnsFrom(Array.from({ length: count }, (_, column) => origin + column)),
  );
}
