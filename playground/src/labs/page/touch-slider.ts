/** In CSS pixels: how far a finger goes sideways before it counts as sliding. */
const SLOP = 10;

/**
 * Lets a finger scroll the panel from a slider's row. Tweakpane would set the slider at the first touch, so it hears
 * of none. A tap still reaches it as a click, and a sideways drag goes to `slide`, with the share of the track.
 */
export function slideOnlySideways(row: HTMLElement, slide: (share: number) => void): void {
  for (const name of ['touchstart', 'touchmove', 'touchend']) {
    row.addEventListener(name, (event) => event.stopPropagation(), { capture: true, passive: true });
  }
  const track = row.querySelector('.tp-sldv_t') as HTMLElement;
  let start = { x: 0, y: 0 };
  let sliding = false;
  track.addEventListener('pointerdown', ({ x, y }) => {
    start = { x, y };
    sliding = false;
  });
  track.addEventListener('pointermove', ({ pointerType, x, y }) => {
    if (pointerType !== 'touch') return;
    sliding ||= Math.abs(x - start.x) > Math.max(SLOP, Math.abs(y - start.y));
    const { left, width } = track.getBoundingClientRect();
    if (sliding) slide((x - left) / width);
  });
}
