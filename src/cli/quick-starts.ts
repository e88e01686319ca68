/** Each engine's quick start is the folder of that name in `examples`. These are the packages that it imports. */
export const QUICK_STARTS = {
  three: ['three', '@dimforge/rapier3d-compat'],
  react: ['three', 'react', 'react-dom', '@react-three/fiber', '@react-three/rapier', '@react-three/xr'],
  babylon: ['@babylonjs/core', '@babylonjs/havok'],
  aframe: ['aframe', '@dimforge/rapier3d-compat'],
} as const;

export type Engine = keyof typeof QUICK_STARTS;

/** A-Frame asks for this package from GitHub, which not every network can reach. Its builds already include it. */
export const OVERRIDES: Partial<Record<Engine, Record<string, string>>> = { aframe: { 'three-bmfont-text': '3.0.1' } };

/** What an editor needs to check a quick start that is written in TypeScript. */
export const TYPE_PACKAGES: Partial<Record<Engine, string[]>> = {
  three: ['typescript', '@types/three'],
  react: ['typescript', '@types/three', '@types/react', '@types/react-dom'],
  babylon: ['typescript'],
};

export const TSCONFIG = {
  compilerOptions: {
    target: 'esnext',
    module: 'preserve',
    jsx: 'react-jsx',
    types: ['vite/client'],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
};
