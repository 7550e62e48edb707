/** Colours that stay apart for colour-blind readers (Okabe and Ito), one a player in turn. */
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'] as const;
export const INK = '#1c2430';
export const PAPER = '#ffffff';
export const FAINT = '#b8c0cc';

/** The colour of a move: its player's, or ink if several share it. Covers have no player. */
export function colourOf(players: readonly number[]): string {
  if (players.length === 0) return '#7a869a';
  return players.length > 1 ? INK : COLOURS[(players[0]! - 1) % COLOURS.length]!;
}
