// The edits that workbenches keep in this browser until the server has them.

const NAME = /^crossline:([0-9a-f-]{36}):/;

export const nameInStorage = (layer, key) => `crossline:${layer}:${key}`;

/** For each layer's uuid its edits, in the order in which they were made. */
export function unsentEdits() {
  const found = new Map();
  for (const name of Object.keys(localStorage)) {
    const layer = name.match(NAME)?.[1];
    const entry = layer && JSON.parse(localStorage.getItem(name));
    if (entry) found.set(layer, [...(found.get(layer) ?? []), entry]);
  }
  for (const entries of found.values()) {
    entries.sort((one, two) => one.chain - two.chain || one.position - two.position);
  }
  return found;
}
