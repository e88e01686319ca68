/**
 * Settles if the browser offers to keep the player in VR after a move from another scene. The offer comes once, as the
 * page loads, so main.ts imports this before anything heavy.
 */
export const granted = new Promise<unknown>((resolve) => navigator.xr?.addEventListener('sessiongranted', resolve));
