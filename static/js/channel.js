// How the parts of a page tell each other things.

/** `on` takes several names, with spaces between them. */
export function newChannel() {
  const events = new EventTarget();
  const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
  function on(names, listener) {
    for (const name of names.split(" ")) events.addEventListener(name, ({ detail }) => listener(detail));
  }
  return { emit, on };
}
