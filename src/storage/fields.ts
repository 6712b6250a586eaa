// Checks for values that come from storage or a file, and so may be anything.

export type Check = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
/** Any instant that `Date` can show, since a device's clock can be set to anything. */
export const isTime: Check = (value) => Number.isInteger(value) && Math.abs(value as number) <= 8e15;
export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
/** Ids become parts of keys. */
export const isId: Check = (value) => typeof value === 'string' && /^[\w.:-]{1,64}$/.test(value);

export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && [...value].every(check);

export const hasFields =
  <T>(checks: Record<keyof T, Check>) =>
  (value: unknown): value is T =>
    isObject(value) && Object.entries<Check>(checks).every(([field, check]) => check(value[field]));

/** For each field: its check, and what stands in for a bad or missing value. Without that, the field is vital. */
export type Shape<T> = { readonly [Field in keyof T]: readonly [check: Check, fallback?: T[Field]] };

/** A shape with no vital field, which any value can be read as. */
export type LenientShape<T> = { readonly [Field in keyof T]: readonly [check: Check, fallback: T[Field]] };

/** Told the name of each field that was bad, or vital and missing. */
export type OnFault = (field: string) => void;

/** Copies the fields of a shape, in its order. Returns nothing if a vital one is bad. */
export function readShape<T>(shape: LenientShape<T>, value: unknown, onFault: OnFault): T;
export function readShape<T>(shape: Shape<T>, value: unknown, onFault: OnFault): T | undefined;
export function readShape<T>(shape: Shape<T>, value: unknown, onFault: OnFault): T | undefined {
  const given = isObject(value) ? value : {};
  const result: Record<string, unknown> = {};
  for (const field in shape) {
    const [check, fallback] = shape[field];
    const isGood = check(given[field]);
    if (!isGood && (field in given || fallback === undefined)) onFault(field);
    if (!isGood && fallback === undefined) return;
    result[field] = isGood ? given[field] : fallback;
  }
  return result as T;
}

/** An arbitrary order that is the same on every device. */
export function byJson(a: unknown, b: unknown): number {
  const [first, second] = [JSON.stringify(a ?? null), JSON.stringify(b ?? null)];
  return Number(first > second) - Number(first < second);
}

/** Whether two values would be stored alike. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || (!a === !b && !byJson(a, b));
