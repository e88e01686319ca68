import { Pane } from 'tweakpane';
import { element } from '../../stage/element.js';
import { isShown, type Section } from '../controls.js';
import { theme } from '../theme.js';
import { addPageControl } from './page-controls.js';
import './page-panel.css';

export interface PagePanel {
  /** The section on view, if the panel is open. */
  readonly showing: Section | undefined;
  open(section: Section): void;
  refresh(): void;
}

/** A control that goes away hands the focus to a button that has come in its place, or else to its section. */
function passFocus(appeared: HTMLElement[], section: HTMLElement): void {
  (appeared.map((row) => row.querySelector('button')).find(Boolean) ?? section).focus({ preventScroll: true });
}

function createSectionView(section: Section, help: HTMLElement): { body: HTMLElement; refresh(): void } {
  const body = element('div', { className: 'labs-section', tabIndex: -1 });
  const pane = new Pane({ container: body });
  const rows = section.controls.map((control) => {
    const view = addPageControl(pane, control);
    for (const event of ['pointerenter', 'focusin']) {
      view.element.addEventListener(event, () => {
        help.textContent = control.help ?? section.help;
      });
    }
    return { control, view };
  });
  return {
    body,
    refresh() {
      const focused = rows.find(({ view }) => view.element.contains(document.activeElement));
      const appeared: HTMLElement[] = [];
      for (const { control, view } of rows) {
        const hidden = !isShown(control);
        if (view.element.hidden && !hidden) appeared.push(view.element);
        if (view.element.hidden !== hidden) view.element.hidden = hidden;
        if (!hidden) view.refresh();
      }
      if (focused?.view.element.hidden) passFocus(appeared, body);
      // What takes the place of everything, as a question does, has to be read from its beginning.
      if (appeared.length === rows.filter(({ view }) => !view.element.hidden).length) body.parentElement?.scroll(0, 0);
    },
  };
}

/** `status` is a few words for the button, such as "recording", that matter while the panel is closed. */
export function createPagePanel(parent: HTMLElement, sections: Section[], status: () => string): PagePanel {
  const root = element('div', { className: 'labs' });
  const toggle = element('button', { className: 'labs-toggle' }, 'Labs');
  const panel = element('aside', { className: 'labs-panel' });
  const tabs = element('nav', { className: 'labs-tabs' });
  const scroller = element('div', { className: 'labs-scroller' });
  const help = element('p', { className: 'labs-help' });
  const views = new Map<Section, ReturnType<typeof createSectionView>>();
  let current = sections[0];

  function refresh(): void {
    if (toggle.dataset.status !== status()) toggle.dataset.status = status();
    if (!panel.hidden) views.get(current)?.refresh();
  }

  function open(section: Section): void {
    current = section;
    const view = views.get(section) ?? createSectionView(section, help);
    views.set(section, view);
    scroller.replaceChildren(view.body);
    scroller.scrollTop = 0;
    help.textContent = section.help;
    for (const [index, tab] of [...tabs.children].entries()) tab.ariaPressed = String(sections[index] === section);
    show(true);
    refresh();
  }

  function show(shown: boolean): void {
    toggle.ariaExpanded = String(shown);
    if (panel.hidden !== shown) return;
    panel.hidden = !shown;
    // That changes the size of the scene's canvas.
    if (root.isConnected) dispatchEvent(new Event('resize'));
  }

  for (const section of sections) {
    tabs.appendChild(element('button', {}, section.title)).addEventListener('click', () => open(section));
  }
  for (const [name, color] of Object.entries(theme)) root.style.setProperty(`--labs-${name}`, color);
  toggle.ariaLabel = panel.ariaLabel = 'Labs';
  toggle.addEventListener('click', () => (panel.hidden ? open(current) : show(false)));
  for (const event of ['click', 'change']) panel.addEventListener(event, refresh);
  root.addEventListener('keydown', (event) => {
    if (panel.hidden) return;
    // Keys typed here are not the scene's.
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    show(false);
    toggle.focus();
  });
  show(false);
  panel.append(tabs, scroller, help);
  root.append(toggle, panel, element('div', { className: 'labs-drop' }));
  parent.append(root);

  return {
    get showing() {
      return panel.hidden ? undefined : current;
    },
    open,
    refresh,
  };
}
