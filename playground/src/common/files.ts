import { element } from '../stage/element.js';

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  element('a', { href, download: file.name }).click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFile(use: (file: File) => void): void {
  const input = element('input', { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && use(input.files[0]));
  input.click();
}

/**
 * Takes a file dropped anywhere on the page, unless an earlier caller accepts it. The root element has `data-dropping`
 * while one hovers.
 */
export function onFileDropped(use: (file: File) => void, accepts: (file: File) => boolean = () => true): void {
  const hint = (shown: boolean) => document.documentElement.toggleAttribute('data-dropping', shown);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hint(true);
  });
  addEventListener('dragleave', () => hint(false));
  addEventListener('drop', (event) => {
    hint(false);
    const file = event.dataTransfer?.files[0];
    if (!file || !accepts(file)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    use(file);
  });
}
