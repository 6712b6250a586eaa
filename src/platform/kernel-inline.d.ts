declare module '*/kernel.js?inline' {
  const kernel: () => typeof import('./kernel.js');
  export default kernel;
}
