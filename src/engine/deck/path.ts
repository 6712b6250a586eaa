/** What each number after a path command is: along x, along y, a radius, an arc's sweep, or none of these. */
const OPERANDS: Record<string, string> = { h: 'x', v: 'y', a: 'rr--sxy' };

/**
 * Scales path data about the origin; a negative factor mirrors it. It is done to the numbers because every SVG
 * transform on the table adds to the cost of every frame.
 */
export function scalePath(path: string, x: number, y: number): string {
  let operands = '';
  let count = 0;
  return path.replace(/[a-z]|-?[\d.]+/gi, (token) => {
    if (isNaN(+token)) {
      operands = OPERANDS[token.toLowerCase()] ?? 'xy';
      count = 0;
      return token;
    }
    const operand = operands[count++ % operands.length];
    if (operand === 's') return x * y < 0 ? `${1 - +token}` : token;
    if (operand === '-') return token;
    const factor = operand === 'x' ? x : operand === 'y' ? y : Math.abs(x);
    return ` ${Math.round(+token * factor * 100) / 100}`;
  });
}

export const mirrorPath = (path: string): string => scalePath(path, -1, 1);
