// Films the simulated player at Rooftop Rescue for the README: npx tsx scripts/game-animation.ts [FILE]
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { withTab } from '../test/support/browser/index.js';

const viewport = { width: 640, height: 380 };
/** Seconds into the game at which the film starts, and its length. */
const START = 56;
const SECONDS = 6;
const FRAME_SECONDS = 0.06;
/** The palette's last entry, which lets the frame before show through. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const GAME_ONLY = `
  :root { --bar: 0px !important; }
  body *:not(.view, .view *, .overlay, .rescue-hud, .rescue-hud .card, .rescue-hud .card *) { display: none !important; }`;

function film(): Promise<Uint8Array[]> {
  return withTab('playground', { path: '?scene=rescue&autoplay', headset: false, viewport }, async (tab) => {
    await tab.until(() => document.body.dataset.state === 'ready');
    await tab.page.addStyleTag({ content: GAME_ONLY });
    // Page animations run on the wall clock, which a film made frame by frame does not follow.
    await tab.page.emulateMedia({ reducedMotion: 'reduce' });
    await tab.page.evaluate(() => dispatchEvent(new Event('resize')));
    await tab.run(START, 10);
    const frames: Uint8Array[] = [];
    while (frames.length < SECONDS / FRAME_SECONDS) {
      // A screenshot takes a sixtieth of a second of its own.
      await tab.run(0, 1 / (FRAME_SECONDS - 1 / 60));
      frames.push(new Uint8Array(PNG.sync.read(await tab.screenshot()).data));
    }
    return frames;
  });
}

/** Stores only the pixels that change, which with a still camera are few. */
function encode(frames: Uint8Array[]): Uint8Array {
  const sample = new Uint8Array(Buffer.concat(frames.filter((_, index) => index % 8 === 0)));
  const colors = gifenc.quantize(sample, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);
  // All at once, because the colour that gifenc picks for a shade depends on the pixels that it has seen before.
  const indices = gifenc.applyPalette(new Uint8Array(Buffer.concat(frames)), colors);
  const size = viewport.width * viewport.height;
  const gif = gifenc.GIFEncoder();
  for (let start = 0; start < indices.length; start += size) {
    const pixels = indices.slice(start, start + size);
    const changes = pixels.map((index, i) => (index === indices[start - size + i] ? UNCHANGED : index));
    gif.writeFrame(changes, viewport.width, viewport.height, {
      palette: start === 0 ? palette : undefined,
      delay: FRAME_SECONDS * 1000,
      transparent: start > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }
  gif.finish();
  return gif.bytes();
}

const file = process.argv[2] ?? fileURLToPath(new URL('../docs/images/rescue.gif', import.meta.url));
const bytes = encode(await film());
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, bytes);
console.log(`Wrote ${file} (${(bytes.length / 1e6).toFixed(2)} MB).`);
