/** Each engine's quick start is the folder of that name in `examples`. These are the packages that it imports. */
export const QUICK_STARTS = {
  three: ['three', '@dimforge/rapier3d-compat'],
  react: ['three', 'react', 'react-dom', '@react-three/fiber', '@react-three/rapier', '@react-three/xr'],
  babylon: ['@babylonjs/core', '@babylonjs/havok'],
} as const;

export type Engine = keyof typeof QUICK_STARTS;
