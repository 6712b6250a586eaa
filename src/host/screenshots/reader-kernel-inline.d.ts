// Made by scripts/build/inline-function.js.
declare module '*/reader-kernel.js?inline' {
  /** Runs the module, and returns its exports. */
  const kernel: () => typeof import('./reader-kernel.js');
  export default kernel;
  /** The code of that function, which refers to nothing outside itself. */
  export const source: string;
}
