import type { Game } from '@coalition-games/core';
import { freshNames, writtenOf } from '@coalition-games/core/internal/support';
import type { Graph } from './graph.js';

/** A vertex goes by its text if that is short and has no cycle, and else by a name. */
export function labelsOf(
  graph: Graph,
  forms: readonly (Game | undefined)[],
): { text: string; isName: boolean }[] {
  const names = freshNames(new Set());
  return graph.map((_, vertex) => {
    const form = forms[vertex];
    const text =
      form && form.birthday < 9
        ? writtenOf(form)!.within(form, { compact: vertex > 0 }, 24)
        : undefined;
    return text === undefined || text.includes(';')
      ? { text: names.next().value, isName: true }
      : { text, isName: false };
  });
}

export function writeGraph(graph: Graph, forms: readonly (Game | undefined)[]): string {
  const labels = labelsOf(graph, forms);
  const tupleOf = (vertex: number): string =>
    `{${graph[vertex]!.map((options) => options.map((next) => labels[next]!.text).join()).join('|')}}`;
  return (
    labels
      .map(({ text, isName }, vertex) => (isName ? `${text} = ${tupleOf(vertex)}; ` : ''))
      .join('') + labels[0]!.text
  );
}
