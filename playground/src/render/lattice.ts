import { render, svg } from 'lit-html';
import type { Answer } from '../protocol.js';

/** Makes the games of a drawn lattice into buttons, and lights up the marked ones. */
export function withButtons(
  root: Element,
  marks: NonNullable<Answer['marks']>,
  pick: (index: number) => void,
): Element {
  for (const node of root.querySelectorAll<SVGGElement>('g[data-node]')) {
    const index = Number(node.dataset.node);
    const names = Object.keys(marks).filter((name) => marks[name]!.includes(index));
    // A label can be measured only once it is on the page.
    queueMicrotask(() => {
      const { x, y, width, height } = node.getBBox();
      const plate = svg`<rect x=${x - 5} y=${y - 3} width=${width + 10} height=${height + 6} rx="4" />`;
      render(plate, node as Element as HTMLElement, { renderBefore: node.firstChild });
    });
    node.classList.add('node', ...names);
    Object.assign(node, {
      id: `node${index}`,
      role: 'button',
      tabIndex: 0,
      ariaPressed: String(names.includes('picked')),
    });
    node.onclick = () => {
      pick(index);
    };
    node.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      pick(index);
    };
  }
  return root;
}
