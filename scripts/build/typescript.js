import esbuild from 'rollup-plugin-esbuild';

/** Strips types without checking them, which is tsc's job and takes ten times as long. */
export const typescript = () => esbuild({ include: /\.ts$/, target: 'es2022' });
