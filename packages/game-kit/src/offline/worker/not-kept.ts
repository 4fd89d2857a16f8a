const en = {
  title: "Not on this device yet",
  text: "This page has not been kept yet, and the site cannot be reached. Open it once with a network, and it will work without one.",
  retry: "Try again",
  home: "Front page",
};

const fr: typeof en = {
  title: "Pas encore sur cet appareil",
  text: "Cette page n’a pas encore été gardée, et le site est injoignable. Ouvrez-la une fois avec un réseau, et elle s’en passera ensuite.",
  retry: "Réessayer",
  home: "Accueil",
};

const STYLE = `:root { color-scheme: dark light; font: 1.1rem/1.4 system-ui, sans-serif }
body { max-width: 30rem; margin: 20vh auto 0; padding: 1rem }
a { display: inline-block; padding: 0.6rem 1.5rem 0.6rem 0 }`;

const UNAVAILABLE = { status: 503, statusText: "Not kept on this device, and not to be had from the site" };

export const fileNotKept = (): Response => new Response(null, UNAVAILABLE);

/** In place of the browser's own error. `home` is the address of the front page, where that is kept. */
export function pageNotKept(home: string | undefined): Response {
  const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "en" || tag === "fr");
  const t = language === "fr" ? fr : en;
  const html = `<!doctype html><html lang="${language ?? "en"}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${t.title}</title><style>${STYLE}</style>
<main><h1>${t.title}</h1><p>${t.text}</p><a href="">${t.retry}</a>${home ? `<a href="${home}">${t.home}</a>` : ""}</main>`;
  return new Response(html, { ...UNAVAILABLE, headers: { "Content-Type": "text/html" } });
}
