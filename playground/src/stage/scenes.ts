export interface SceneEntry {
  /** The value of `?scene=`, and the scene's folder. */
  name: 'rescue' | 'escape' | 'catch' | 'range' | 'workbench' | 'studio' | 'check';
  title: string;
  /** For the top bar. */
  short: string;
  /** It keeps the library's own settings, whatever the visitor has saved. */
  withoutLabs?: boolean;
}

export const scenes: readonly SceneEntry[] = [
  { name: 'rescue', title: 'Rooftop Rescue', short: 'Rescue' },
  { name: 'escape', title: 'Tinker’s Keep', short: 'Escape' },
  { name: 'catch', title: 'Catch with friends', short: 'Catch' },
  { name: 'range', title: 'Throwing range', short: 'Range' },
  { name: 'workbench', title: 'Workbench', short: 'Workbench' },
  { name: 'studio', title: 'Hand studio', short: 'Studio' },
  { name: 'check', title: 'Headset check', short: 'Check', withoutLabs: true },
];
