const buttonOf = ({ target }: Event) => (target as Element).closest('button');

/** The second click of a double click must not press a button that the first has put under the pointer. */
export function ignoreStrayClicks(page: HTMLElement): void {
  let pressed: Element | null = null;
  const isStray = (event: MouseEvent): boolean => event.detail > 1 && pressed !== null && buttonOf(event) !== pressed;

  // The focus stays where the first click has left it.
  page.addEventListener('mousedown', (event) => isStray(event) && event.preventDefault(), { capture: true });
  page.addEventListener(
    'click',
    (event) => {
      if (isStray(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.isTrusted) pressed = buttonOf(event);
    },
    { capture: true },
  );
}
