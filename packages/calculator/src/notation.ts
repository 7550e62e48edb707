// Conway's notation as all front ends read it, with cycles.
import type { Names } from '@coalition-games/core';
import { LOOPY_WORD, readValues } from '@coalition-games/twoplayer/internal/calculator';
import type { AnyValue } from './things/position.js';

/** Reads a text that may hold definitions alone. */
export function readDefinitions(
  text: string,
  names: Names<AnyValue>,
): ReturnType<typeof readValues> {
  return readValues(text, names, false);
}

export function readValue(text: string, names: Names<AnyValue> = []): AnyValue {
  return readValues(text, names, true).result!;
}

export function isLoopyWord(word: string): boolean {
  LOOPY_WORD.lastIndex = 0;
  return LOOPY_WORD.exec(word)?.[0] === word;
}
