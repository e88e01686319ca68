export interface SceneEntry {
  /** The value of `?scene=`, and the scene's folder. */
  name: 'rescue' | 'escape' | 'catch' | 'range' | 'workbench' | 'studio';
  title: string;
  /** For the top bar. */
  short: string;
}

export const scenes: readonly SceneEntry[] = [
  { name: 'rescue', title: 'Rooftop Rescue', short: 'Rescue' },
  { name: 'escape', title: 'Tinker’s Keep', short: 'Escape' },
  { name: 'catch', title: 'Catch with friends', short: 'Catch' },
  { name: 'range', title: 'Throwing range', short: 'Range' },
  { name: 'workbench', title: 'Workbench', short: 'Workbench' },
  { name: 'studio', title: 'Hand studio', short: 'Studio' },
];
