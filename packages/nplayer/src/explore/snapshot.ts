import { writtenOf } from '@coalition-games/core/internal/support';
import { hasCloneMethod } from 'fast-check';
import { isImmutable } from 'immutable';

function restorerOf(value: object): () => void {
  if (value instanceof Map || value instanceof Set) {
    const entries = [...(value as Map<unknown, unknown>).entries()];
    return () => {
      value.clear();
      for (const [key, item] of entries)
        if (value instanceof Map) value.set(key, item);
        else value.add(key);
    };
  }
  if (value instanceof Date) return value.setTime.bind(value, value.getTime());
  const [fields, { length }] = [{ ...value }, value as unknown[]];
  return () => {
    for (const key of Object.keys(value))
      if (!Object.hasOwn(fields, key)) Reflect.deleteProperty(value, key);
    for (const [key, field] of Object.entries(fields)) Reflect.set(value, key, field);
    if (Array.isArray(value)) Reflect.set(value, 'length', length);
  };
}

/**
 * Gives a function that undoes what a claim does to its arguments. They are used again, by other
 * cases and for shrinking, and copies would lose their identity. What fast-check clones needs none.
 */
export function snapshotOf(values: readonly unknown[]): () => void {
  const isMutable = (value: unknown): value is object =>
    typeof value === 'object' &&
    value !== null &&
    !writtenOf(value) &&
    !isImmutable(value) &&
    (Array.isArray(value) || !hasCloneMethod(value));
  const found = values.filter(isMutable);
  if (found.length === 0) return () => undefined;
  const objects = new Set(found);
  for (const value of objects) {
    const inner: unknown[] =
      value instanceof Map || value instanceof Set
        ? [...value.entries()].flat()
        : Object.values(value);
    for (const part of inner) if (isMutable(part)) objects.add(part);
  }
  const restorers = [...objects].filter((value) => !Object.isFrozen(value)).map(restorerOf);
  return () => {
    for (const restore of restorers) restore();
  };
}
