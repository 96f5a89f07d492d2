// Where a copied link keeps the reader's entries.
const MOST_IN_A_QUERY = 4000; // servers refuse long addresses, but never see a fragment

const parameter = (text, name) => new URLSearchParams(text.slice(1)).get(name);

/** The solver that the chooser's page is to show, where each cannot have a page. */
export const method = () => parameter(location.search, "method");

export const linked = () => new URLSearchParams(parameter(location.hash, "entries") ?? location.search);

/** This page's address, holding these entries or none. */
export function addressWith(entries = "") {
  const url = new URL(location.pathname, location.href);
  if (String(entries).length <= MOST_IN_A_QUERY) url.search = entries;
  else url.hash = new URLSearchParams({ entries }); // encoded again, since themes decode it to find an id
  if (method()) url.searchParams.set("method", method());
  return url;
}
