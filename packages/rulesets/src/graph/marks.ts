// The marks of vertices, and graphs with them as text.
import { ParseError } from '@coalition-games/core';
import { checkText, everyPlayer, parseErrorAt } from '@coalition-games/core/internal/support';
import { playerSigns } from '../shared/built-in.js';
import { twoPlayerAliases } from '../shared/grid-text.js';
import type { Edges } from './board.js';
import { hasEdgesHead, readDimacs, readEdgeList, refuseBareEdgeList } from './edge-list.js';
import { type PlainGraph, readFamily } from './families.js';
import { fromNauty, fromSparse6, readHeadedNauty } from './nauty.js';
import { readGraph, writeGraph } from './text.js';

type Marked = [marks: number[], edges: Edges];

export class Marks {
  readonly greatest: number;
  private readonly signs: string;
  private readonly areSets: boolean;

  constructor(
    private readonly players: number,
    kind: 'none' | 'player' | 'players',
    private readonly hasLoops: boolean,
  ) {
    this.areSets = kind === 'players';
    this.signs = kind === 'none' ? '' : playerSigns(players, 'lr');
    this.greatest = this.areSets ? 2 ** players - 1 : this.signs.length;
  }

  renamed(mark: number, permutation: readonly number[]): number {
    if (!this.areSets) return mark && permutation[mark - 1]!;
    let image = 0;
    for (let k = 0; mark >> k !== 0; k++) image |= ((mark >> k) & 1) << (permutation[k]! - 1);
    return image;
  }

  read(text: string): Marked {
    checkText(text);
    const code = text.trim();
    if (code === '') return [[], []];
    const declared = hasEdgesHead(text)
      ? readEdgeList(text)
      : (readHeadedNauty(text) ?? readDimacs(text) ?? readFamily(text));
    if (declared) return this.unmarked(text, declared);
    if (this.players === 2 && this.signs !== '') refuseBareEdgeList(text);
    let walk: Marked;
    try {
      walk = this.readWalk(text);
    } catch (error) {
      const isOther = error instanceof ParseError && !this.isMarksAlone(code);
      const other = isOther ? (fromNauty(code) ?? readEdgeList(text)) : undefined;
      if (other) return this.unmarked(text, other);
      throw error;
    }
    if (!fromSparse6(code)) return walk;
    const expected = `"s6${code}" for a graph in sparse6, or ".${code}" for a vertex with a name`;
    throw parseErrorAt(text, text.indexOf(code), expected, `the ambiguous "${code}"`);
  }

  /** Such a text is more likely marked vertices with a slip in it, than a list of edges. */
  private isMarksAlone(code: string): boolean {
    const words = code.toLowerCase().split(/[\s,;]+/);
    const areMarks = words.every((word) => word.length === 1 && this.signs.includes(word));
    return (
      (areMarks && !/\d\s*[\r\n]/.test(code)) || (this.signs !== '' && /^[\d\s,;]+[-–−]/.test(code))
    );
  }

  private unmarked(text: string, { count, edges }: PlainGraph): Marked {
    if (this.hasLoops || edges.every(([a, b]) => a !== b))
      return [new Array<number>(count).fill(0), edges];
    const loop = /(?<![\p{L}\d_])([\p{L}\d_]+)[ \t,\-–−]+\1(?![\p{L}\d_])/u.exec(text);
    throw parseErrorAt(
      text,
      loop?.index ?? 0,
      'an edge between two different vertices',
      loop?.[0] ?? 'a loop',
    );
  }

  write(marks: readonly number[], edges: Edges): string {
    const textOf = (mark: number): string => {
      const named = everyPlayer(this.players).filter((p) =>
        this.areSets ? (mark >> (p - 1)) & 1 : mark === p,
      );
      const text = named.map((p) => this.signs.charAt(p - 1).toUpperCase()).join('');
      return text.length > 1 ? `[${text}]` : text || '.';
    };
    return writeGraph({ vertices: marks.map(textOf), edges: edges.map(([a, b]) => [a, b, '-']) });
  }

  private readWalk(text: string): Marked {
    const { signs, areSets } = this;
    const aliases = signs ? twoPlayerAliases(signs, ['l', 'r']) : {};
    const { vertices, edges } = readGraph(text, {
      edges: '-',
      vertices: `.${signs}`,
      aliases,
      hasSets: areSets,
    });
    const markOf = (typed: string): number =>
      Array.from(typed.replace('.', ''), (sign) => signs.indexOf(sign)).reduce(
        (mark, k) => mark | (areSets ? 1 << k : k + 1),
        0,
      );
    return [vertices.map(markOf), edges.map(([a, b]) => [a, b])];
  }
}
