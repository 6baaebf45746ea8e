// Switching the language loads the page anew. What the user had entered is carried over to it, in
// the browser's database, which unlike its other storage can hold files.

const TICKET = "crossline-kept";
const savers = new Map();

function inStore(act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(TICKET);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pages");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("pages", "readwrite");
      const request = act(transaction.objectStore("pages"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    };
  });
}

/** It is handed out once, and only to the tab that left it. */
async function takeKept() {
  const ticket = sessionStorage.getItem(TICKET);
  if (!ticket) return {};
  sessionStorage.removeItem(TICKET);
  return inStore((store) => {
    const request = store.get(ticket);
    store.delete(ticket);
    return request;
  });
}

const kept = takeKept().catch(() => ({}));

/** `restore` gets what `save` gave on the page before, if the language was switched there. */
export async function keepAcrossLanguages(name, save, restore) {
  const saved = (await kept)?.[name];
  if (saved) restore(saved);
  savers.set(name, save);
}

/** Fails if the browser stores nothing. */
export async function keepAll() {
  const page = Object.fromEntries([...savers].map(([name, save]) => [name, save()]));
  const ticket = String(Math.random());
  await inStore((store) => store.put(page, ticket));
  sessionStorage.setItem(TICKET, ticket);
}
