/** More symmetries than this cost more than they save. */
const MOST = 48;
/** The pairs of vertices that the search may compare. */
const EFFORT = 2 ** 22;

/**
 * Some automorphisms of a directed graph with coloured vertices, other than the identity, by plain
 * backtracking. Vertices are mapped breadth first, so that a neighbour's image leaves few choices.
 */
export function automorphisms(
  colours: readonly string[],
  hasEdge: (a: number, b: number) => boolean,
): Int32Array[] {
  const vertices = [...colours.keys()];
  const neighbours = vertices.map((a) => vertices.filter((b) => hasEdge(a, b) || hasEdge(b, a)));
  const parents = new Map<number, number | undefined>();
  for (const root of vertices) {
    if (parents.has(root)) continue;
    const component = new Map<number, number | undefined>([[root, undefined]]);
    for (const a of component.keys())
      for (const b of neighbours[a]!) if (!component.has(b)) component.set(b, a);
    for (const [vertex, parent] of component) parents.set(vertex, parent);
  }
  const order = [...parents.keys()];
  const images = new Int32Array(order.length);
  const isTaken = new Uint8Array(order.length);
  const found: Int32Array[] = [];
  let effort = EFFORT;

  const suits = (a: number, image: number, mapped: number): boolean => {
    if (
      isTaken[image] ||
      colours[a] !== colours[image] ||
      neighbours[a]!.length !== neighbours[image]!.length
    )
      return false;
    for (let k = mapped - 1; k >= 0; k--, effort--) {
      const b = order[k]!;
      if (
        hasEdge(a, b) !== hasEdge(image, images[b]!) ||
        hasEdge(b, a) !== hasEdge(images[b]!, image)
      )
        return false;
    }
    return true;
  };
  const extend = (mapped: number): void => {
    const a = order[mapped];
    if (a === undefined) {
      if (images.some((image, vertex) => image !== vertex)) found.push(images.slice());
      return;
    }
    const parent = parents.get(a);
    for (const image of parent === undefined ? vertices : neighbours[images[parent]!]!) {
      if (--effort < 0 || found.length >= MOST) return;
      if (!suits(a, image, mapped)) continue;
      isTaken[(images[a] = image)] = 1;
      extend(mapped + 1);
      isTaken[image] = 0;
    }
  };
  extend(0);
  return found;
}
