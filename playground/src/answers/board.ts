import { GameError, type SearchOptions } from '@coalition-games/core';
import { rulesOf, type Sum, summand } from '@coalition-games/core/internal/search';
import { coalition, type Convention } from '@coalition-games/nplayer';
import {
  isWonBy,
  parsePreferences,
  podiumRule,
  ruleFor,
} from '@coalition-games/nplayer/internal/judge';
import { findGame } from '@coalition-games/rulesets';
import { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import type { Answer, Choice, Move, Section, State } from '../protocol.js';
import { Match } from './match.js';
import { membersOf, numbers, read } from './shared.js';
import { winners } from './winners.js';

/** Longer boards are named by the cells that change. */
const LONGEST_LABEL = 60;

function changedPlaces(before: string, after: string): number[] {
  const places: number[] = [];
  for (let k = 0; before.length === after.length && k < before.length; k++)
    if (before[k] !== after[k]) places.push(k);
  return places;
}

function nameOfPlace(text: string, place: number): string {
  const layers = text.slice(0, place).split('||');
  const rows = layers.at(-1)!.split('|');
  return `${text.includes('||') ? `layer ${layers.length} ` : ''}row ${rows.length} column ${rows.at(-1)!.length + 1}`;
}

export function* boardAnswers(state: State, search: SearchOptions): Generator<Answer> {
  const game = findGame(state.game)!;
  const players = Number(state.players);
  const rules = game.rulesFor(players);
  const grid = game.grid?.(players);
  const judge = new ConwayJudge(search);
  const textOf = ([only]: Sum): string => rules.format(only!.position);
  const start = [
    summand(
      rulesOf('play', rules),
      read(state, 'board', (text) => rules.parse(text)),
    ),
  ];
  const members = membersOf(state.side, players);
  const isProper = members.length > 0 && members.length < players;
  const C = coalition(players, isProper ? members : [1]);
  const isPodium = state.convention === 'podium';
  const preferences = !isPodium
    ? 0
    : read(state, 'preferences', (text) => {
        const given = parsePreferences(text.trim() || '0');
        podiumRule('preferences', players, given);
        return given;
      });

  function* withWinners(sections: Section[], position: Sum): Generator<Answer> {
    let answer = { players, sections };
    yield { ...answer, isPartial: true };
    for (const table of winners(game, C, textOf(position), judge, preferences)) {
      answer = { players, sections: [...sections, table] };
      yield { ...answer, isPartial: true };
    }
    yield answer;
  }

  if (state.mode === 'edit') {
    const text = textOf(start);
    const note = grid ? undefined : 'This game has no grid; type its position.';
    yield* withWinners(
      [
        {
          title: 'The position at the start',
          note,
          grid: grid && { ...grid, text, isEditable: true },
        },
      ],
      start,
    );
    return;
  }

  const rule = isPodium
    ? podiumRule('preferences', players, preferences)
    : ruleFor('play', C, state.convention as Convention);
  const match = new Match(judge, rule, start, Math.min(Number(state.first), players));
  const after = (choices: number[]): Partial<State> => ({ played: choices.join() });
  const history = (): number[] => match.played.map(({ choice }) => choice);
  const labelOf = (before: string, text: string): string => {
    const places = grid && text.length > LONGEST_LABEL ? changedPlaces(before, text) : [];
    return places.length > 0 && places.length < 6
      ? places.map((place) => nameOfPlace(text, place)).join(', ')
      : text || '(nothing)';
  };
  const ending = (): string =>
    isPodium
      ? `player ${match.result} counts as the last to move`
      : isWonBy(C, match.result)
        ? 'your side wins'
        : 'the solver wins';
  const who = [
    isProper ? '' : 'Tick some players but not all.',
    `You are ${[...C.members].map((p) => [`player ${p}`, game.wayOf?.(p, players)].filter(Boolean).join(', who ')).join(', and ')}.`,
    grid ? 'Click the cells of a move. A second click on one ends the move, or lets go.' : '',
  ].join(' ');

  /** `winning` says for each move whether it wins, once that is known. */
  const sectionsFor = (winning?: boolean[]): Section[] => {
    const { mover, played } = match;
    const text = textOf(match.position);
    const isUsers = C.members.has(mover) && match.moves.length > 0;
    const moves = (isUsers ? match.moves.map(textOf) : []).map((next, k): Move => ({
      text: next,
      label: labelOf(text, next),
      places: grid ? changedPlaces(text, next) : [],
      fields: after([...history(), k]),
      wins: winning?.[k],
    }));
    const own = played.findLastIndex((move) => C.members.has(move.mover));
    const choices: Choice[] = [
      ...(winning && isUsers
        ? [
            {
              label: 'Let the solver move',
              fields: after([...history(), match.bestChoice(game.hasCycles)]),
            },
          ]
        : []),
      ...(own >= 0
        ? [
            { label: 'Undo', fields: after(history().slice(0, own)) },
            { label: 'Start again', fields: after([]) },
          ]
        : []),
    ];
    const steps = played.map(({ mover: player, before, position }) => ({
      player,
      before: textOf(before),
      text: textOf(position),
    }));
    const last = steps
      .slice(-players)
      .map((step) => ({ player: step.player, places: changedPlaces(step.before, step.text) }));
    const verdict = isPodium
      ? `The lit moves are best for player ${mover}.`
      : winning?.includes(true)
        ? 'The lit moves win for your side.'
        : 'No move wins for your side.';
    const board: Section = {
      title:
        match.moves.length > 0
          ? `Player ${mover} to move${isUsers ? '' : ': the solver is thinking'}`
          : `Player ${mover} is stuck: ${ending()}`,
      note: who.trim(),
      text: grid ? undefined : text || '(nothing is left)',
      grid: grid && { ...grid, text, last, moves: isUsers ? moves : undefined },
      choices,
    };
    const listed = {
      title: 'Moves',
      note: `Pick one of the ${moves.length} to play it. ${winning ? verdict : ''}`,
      moves: moves.toSorted((a, b) => Number(b.wins) - Number(a.wins) || 0),
      signs: grid?.signs,
    };
    const soFar = {
      title: 'So far',
      steps: steps.map(({ player, before, text: next }) => ({
        player,
        label: labelOf(before, next),
      })),
    };
    return [board, ...(isUsers ? [listed] : []), ...(steps.length > 0 ? [soFar] : [])];
  };

  for (const [k, choice] of numbers(state.played).entries()) {
    if (choice < match.moves.length) match.play(choice);
    else {
      yield { players, sections: sectionsFor(), isPartial: true };
      throw new GameError(
        `Move ${k + 1} of this game cannot be played, so the board is as it was before that.`,
      );
    }
  }
  yield { players, sections: sectionsFor(), isPartial: true };
  while (match.moves.length > 0 && !C.members.has(match.mover)) {
    match.play(match.bestChoice(game.hasCycles));
    yield { players, sections: sectionsFor(), isPartial: true };
  }
  yield* withWinners(sectionsFor(match.areGood()), match.position);
}
