// esbuild gathers the imported styles into console.css.
declare module '*.css';
