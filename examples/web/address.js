// What the address asks for, as in ?mission=ambush&side=legion&enemy=hard&seed=7&language=fr

const address = new URLSearchParams(location.search);
const CHOICES = { side: ["berets", "legion", "both"], setup: ["drawn", "hand"] };

const isGiven = (name) => address.has(name) && (CHOICES[name]?.includes(address.get(name)) ?? true);
const given = ["mission", "side", "enemy", "setup", "seed", "rules"].filter(isGiven);

/** The options of the game that it names, and the name of a rules file as `rules`. */
export const linked = Object.fromEntries(given.map((name) => [name, address.get(name)]));

/** The same as text, to tell a reload from a new link. It is empty if no game is named. */
export const link = String(new URLSearchParams(linked));

export const linkedLanguage = address.get("language");

/** Milliseconds between the computer's moves. At 0 they are all shown at once. */
export const pace = Number(address.get("pace") ?? 220) || 0;

/** Once the player has picked a language, a reload must not bring the address's back. */
export function forgetLinkedLanguage() {
  address.delete("language");
  history.replaceState(null, "", address.size ? `?${address}` : location.pathname);
}
