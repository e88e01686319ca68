import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { font, palette } from './palette.js';

export interface LabelOptions {
  /** The height of a line, in metres. */
  size?: number;
  color?: string;
  /** `transparent` for bare letters. */
  background?: string;
  /** Longer lines wrap at this many characters. */
  columns?: number;
  /** Whether the first line is a heading, with smaller lines under it. */
  heading?: boolean;
}

export interface Label extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  setText(text: string): void;
}

const LINE = 64;
const PADDING = { x: 30, y: 14 };

function wrap(line: string, columns: number): string[] {
  return (line.match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, 'g')) ?? ['']).map((s) => s.trim());
}

/** Text on a rounded card that faces +Z and is as large as its text needs. */
export function createLabel(text: string, options: LabelOptions = {}): Label {
  const { size = 0.05, color = palette.ink, background = palette.cream, columns = 44, heading = false } = options;
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  map.anisotropy = 4;
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false, toneMapped: false, fog: false });
  const mesh = new Mesh(new PlaneGeometry(), material);
  let shown: string | undefined;

  function setText(next: string): void {
    if (next === shown) return;
    shown = next;
    const lines = next.split('\n').flatMap((paragraph, index) => {
      const small = heading && index > 0;
      const style = { height: small ? LINE * 0.78 : LINE, font: `${small ? '500 38' : '700 48'}px ${font}` };
      return wrap(paragraph, columns).map((words) => ({ words, ...style }));
    });
    const widths = lines.map((line) => {
      pen.font = line.font;
      return pen.measureText(line.words).width;
    });
    canvas.width = Math.ceil(Math.max(...widths)) + 2 * PADDING.x;
    canvas.height = Math.ceil(lines.reduce((sum, line) => sum + line.height, 2 * PADDING.y));
    pen.fillStyle = background;
    pen.roundRect(2, 2, canvas.width - 4, canvas.height - 4, 28);
    pen.fill();
    pen.fillStyle = color;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    let top = PADDING.y + 2;
    for (const line of lines) {
      pen.font = line.font;
      pen.fillText(line.words, canvas.width / 2, top + line.height / 2);
      top += line.height;
    }
    // A texture keeps the size it was first uploaded with.
    map.dispose();
    map.needsUpdate = true;
    mesh.geometry.dispose();
    mesh.geometry = new PlaneGeometry((canvas.width * size) / LINE, (canvas.height * size) / LINE);
  }

  setText(text);
  return Object.assign(mesh, { setText });
}
