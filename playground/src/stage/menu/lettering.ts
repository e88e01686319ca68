import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { element } from '../element.js';
import { font, palette } from '../palette.js';

const [WIDTH, HEIGHT] = [1280, 256];

/** The page's outlined headings, for the headset: a mesh that is `width` metres wide, and the function that letters it. */
export function createLettering(width: number): { mesh: Mesh; write(text: string): void } {
  const canvas = element('canvas', { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false, fog: false });
  const mesh = new Mesh(new PlaneGeometry(width, (width * HEIGHT) / WIDTH), material);
  mesh.rotation.z = 0.04;
  return {
    mesh,
    write(text) {
      Object.assign(pen, { font: `900 156px ${font}`, textAlign: 'center', lineJoin: 'round', lineWidth: 26 });
      Object.assign(pen, { strokeStyle: palette.ink, fillStyle: palette.sun });
      pen.clearRect(0, 0, WIDTH, HEIGHT);
      for (const baseline of [170, 182]) pen.strokeText(text, WIDTH / 2, baseline, WIDTH - 40);
      pen.fillText(text, WIDTH / 2, 170, WIDTH - 40);
      map.needsUpdate = true;
    },
  };
}
