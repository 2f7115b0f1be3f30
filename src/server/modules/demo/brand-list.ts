import type { FastifyRequest } from "fastify";
import { describeLanguage } from "../../../core/languages.ts";
import { inLanguage } from "../../../core/text.ts";
import {
  type Directory,
  hostOf,
  isLocalName,
  localHostOf,
  portSuffixOf,
  type Site,
} from "../../http/directory.ts";
import { BRAND_LIST_STYLE } from "./brand-list-style.ts";
import { brandLook } from "./brand-look.ts";

const escape = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** A forwarded name or a bare address has no subdomains, so there a cookie picks the brand. */
function linkTo(site: Site, request: FastifyRequest, directory: Directory): string {
  const { id, config } = site.brand;
  const at = (host: string) => `//${host}${portSuffixOf(request)}${config.basePath}`;
  if (isLocalName(hostOf(request))) return at(localHostOf(site));
  if (directory.owner(request)) return at(config.domains.site[0] ?? localHostOf(site));
  return `/demo/open/${encodeURIComponent(id)}`;
}

async function card(site: Site, href: string): Promise<string> {
  const { config } = site.brand;
  const { colours, logo, banner } = await brandLook(site.hosted);
  const name = escape(inLanguage(config.name, "EN"));
  const tagline = inLanguage(config.tagline, "EN");
  const languages = config.languages.supported.map((code) => describeLanguage(config, code).label);
  const facts = [...languages, config.currency.code, config.theme.mode === "dark" ? "Dark" : "Light"];
  return `<li class="brand" style="${escape(colours)}">
    <div class="bar">${logo ? `<img src="${escape(logo)}" alt="">` : `<b aria-hidden="true">${name}</b>`}</div>
    <div class="art">${banner ? `<img src="${escape(banner)}" alt="">` : ""}</div>
    <div class="body">
      <h2>${name}</h2>
      ${tagline ? `<p>${escape(tagline)}</p>` : ""}
      <ul class="facts">${facts.map((fact) => `<li>${escape(fact)}</li>`).join("")}</ul>
      <a href="${escape(href)}">Open ${name}</a>
    </div>
  </li>`;
}

export async function brandListPage(request: FastifyRequest, directory: Directory): Promise<string> {
  const cards = await Promise.all(
    directory.sites.map((site) => card(site, linkTo(site, request, directory))),
  );
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="robots" content="noindex">
  <title>Lobbysmith demo</title>
  <link rel="icon" href="data:,">
  <style>${BRAND_LIST_STYLE}</style>
</head>
<body>
  <header>
    <p class="product">Lobbysmith <span>Demo</span></p>
    <h1>Choose a lobby</h1>
    <p>Each one is a JSON file and a few pictures, on the same server. The games are invented and no money is real.</p>
  </header>
  <main>${cards.length > 0 ? `<ul class="brands">${cards.join("")}</ul>` : "<p>No brand has built yet. The terminal says why.</p>"}</main>
  <footer>Make your own with <code>npx lobbysmith new my-brand</code>. This list is always at <a href="/demo">/demo</a>.</footer>
</body>
</html>`;
}
