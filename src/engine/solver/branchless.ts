// For whole numbers. Math.min compiles to a jump, and on card data the processor guesses it wrong half the time.

export const min = (a: number, b: number): number => b + ((a -= b) & (a >> 31));

export const atLeastZero = (a: number): number => a & ~(a >> 31);
