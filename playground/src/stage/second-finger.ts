/** A browser makes no click of a tap while another finger is down, as one is for as long as it holds something. */
export function clickOnSecondFinger(layer: HTMLElement): void {
  layer.addEventListener('touchend', (event) => {
    const [{ clientX, clientY }] = event.changedTouches;
    const button = document.elementFromPoint(clientX, clientY)?.closest('button');
    if (event.touches.length === 0 || !button?.contains(event.target as Node)) return;
    if (event.cancelable) event.preventDefault();
    button.click();
  });
}
