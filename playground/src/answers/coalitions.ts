import { Answerer, type Thing } from '@coalition-games/calculator';
import { toSvg, toTikz } from '@coalition-games/core/draw';
import { playersIn } from '@coalition-games/core/internal/support';
import {
  coalition,
  type Coalition,
  coalitions,
  type Convention,
  type Game,
  parse,
} from '@coalition-games/nplayer';
import { distinguish } from '@coalition-games/nplayer/exact';
import type { Answer, Picture, Section, State } from '../protocol.js';
import { brief, cell, shortCell, membersOf, read, startersWon, unlessTooLarge } from './shared.js';

/** Past this, the table of all coalitions would fill the page. */
const PLAYERS_SIDE_BY_SIDE = 6;

/** Two games, and how play ends. */
interface Pair {
  readonly x: Game;
  readonly y: Game;
  readonly convention: Convention;
  readonly answerer: Answerer;
}

const askFor =
  (C: Coalition, { convention, answerer }: Pair) =>
  (name: string, ...args: Thing[]): Thing =>
    answerer.ask(name, args, { players: C.players, coalition: C, convention });

const winsFor = (C: Coalition, { convention, answerer }: Pair, x: Thing): string =>
  startersWon(answerer, x, { players: C.players, coalition: C, convention });

/** Joins and meets are Cincotti's, and elimination has no canonical forms. */
function resultsFor(C: Coalition, pair: Pair): Record<string, Thing> {
  const [ask, { x, y, convention }] = [askFor(C, pair), pair];
  if (convention === 'elimination') return {};
  return {
    'canonical x': ask('canonical', x),
    'canonical y': ask('canonical', y),
    ...(convention === 'stuck-loses' && { join: ask('join', x, y), meet: ask('meet', x, y) }),
  };
}

function sideBySide(pair: Pair): Section {
  const { x, y, convention } = pair;
  const title = 'All coalitions';
  if (x.players > PLAYERS_SIDE_BY_SIDE)
    return {
      title,
      note: `This table is for up to ${PLAYERS_SIDE_BY_SIDE} players. Tick some, to see one coalition at a time.`,
    };
  const rows = Array.from(coalitions(x.players), (C) => {
    const ask = askFor(C, pair);
    return {
      C: String(C),
      'x ? y': ask('compare', x, y),
      ...(convention === 'stuck-loses' && { exactly: ask('exact.compare', x, y) }),
      ...resultsFor(C, pair),
      'wins x': winsFor(C, pair, x),
      'wins y': winsFor(C, pair, y),
    };
  });
  return {
    title,
    table: [Object.keys(rows[0]!), ...rows.map((row) => Object.values(row).map(shortCell))],
    isPlain: true,
  };
}

function relationOf(comparison: Thing): string {
  return comparison === '||' ? 'x and y are incomparable' : `x ${brief(comparison)} y`;
}

function exactly(C: Coalition, pair: Pair): Section {
  const { x, y, convention } = pair;
  const title = `In the exact order, ${relationOf(askFor(C, pair)('exact.compare', x, y))}`;
  const rows = (
    [
      ['x', 'y', x, y],
      ['y', 'x', y, x],
    ] as const
  ).flatMap(([won, lost, a, b]) => {
    const found = distinguish(C, a, b, { convention });
    return found
      ? [[`${won} + g, but loses ${lost} + g`, cell(found.summand), String(found.firstPlayer)]]
      : [];
  });
  return rows.length === 0
    ? { title, note: 'No sum tells them apart.' }
    : { title, table: [['C wins', 'the distinguishing game g', 'starter'], ...rows] };
}

export function* coalitionAnswers(state: State): Generator<Answer> {
  const players = playersIn(state.x) ?? playersIn(state.y) ?? Number(state.n);
  const x = read(state, 'x', (text) => parse(text, players));
  const y = read(state, 'y', (text) => parse(text, players));
  const pair = { x, y, convention: state.ending as Convention, answerer: new Answerer() };
  const isPapers = pair.convention === 'stuck-loses';
  const members = membersOf(state.C, players);
  if (members.length === 0) {
    const hint = {
      title: 'No coalition',
      note: 'Tick one player or more, to see reasons and pictures.',
    };
    yield { players, sections: [hint, sideBySide(pair)] };
    return;
  }
  const C = coalition(players, members);
  const ask = askFor(C, pair);
  const results = Object.entries(resultsFor(C, pair));
  const graphs = [...Object.entries({ x, y }), ...results].flatMap(([caption, game]) =>
    unlessTooLarge<Picture[]>(
      () => [{ caption, svg: toSvg(game as Game), tikz: toTikz(game as Game) }],
      [],
    ),
  );
  const rows = (results.length > 0 ? results : Object.entries({ x, y })).map(([name, game]) => [
    name,
    cell(game),
    winsFor(C, pair, game),
  ]);
  const sections = [
    {
      title: `For C = ${String(C)}`,
      note:
        members.length === players && isPapers
          ? 'The coalition of everybody never wins.'
          : undefined,
      table: [['', 'game', 'C wins when these start'], ...rows],
    },
    {
      title: isPapers
        ? `In Cincotti's order, ${relationOf(ask('compare', x, y))}`
        : `The reasons, under ${pair.convention}`,
      text: [ask('explain', x, y), ask('explain', y, x)].map(brief).join('\n\n'),
    },
    unlessTooLarge(() => exactly(C, pair), {
      title: 'The exact order',
      note: 'These games are too large for it.',
    }),
    {
      title: 'Followers',
      pictures: graphs,
      note:
        graphs.length < 2 + results.length ? 'Graphs too large to draw are left out.' : undefined,
    },
  ];
  yield { players, sections, isPartial: true };
  yield { players, sections: [...sections, sideBySide(pair)] };
}
