// `node build.js FOLDER` puts the pages, their scripts and the wasm there. `scripts/web` has made `generated` first.

import { createHash } from "node:crypto";
import { appendFileSync, copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [site] = process.argv.slice(2);
const PATTERNS = "../levels/patterns";

const wasm = gzipSync(readFileSync("generated/starlash_bg.wasm"), { level: 9 });
// Named by its content, so that no cache pairs it with another build's scripts. Some hosts would unzip a `.gz`.
const url = `starlash-${createHash("sha256").update(wasm).digest("hex").slice(0, 10)}.wasm.gzip`;
writeFileSync(join(site, url), wasm);

const examples = readdirSync(PATTERNS).map((file) => [
  parse(file).name,
  readFileSync(join(PATTERNS, file), "utf8"),
]);
examples.push(["stage", readFileSync("../assets/starter/stage.xml", "utf8").replace("{name}", "My stage")]);

const { metafile } = await build({
  entryPoints: [
    ...["game", "lab"].flatMap((out) => [
      { in: `src/${out}/main.ts`, out },
      { in: `pages/${out}.css`, out },
    ]),
    ...["helper", "mixer", "speaker"].map((out) => ({ in: `src/workers/${out}.ts`, out })),
  ],
  define: {
    WASM: JSON.stringify({ url, size: wasm.length }),
    EXAMPLES: JSON.stringify(Object.fromEntries(examples)),
  },
  outdir: site,
  bundle: true,
  external: ["*.otf"],
  minify: true,
  metafile: true,
  target: "es2022",
});

for (const [from, to] of [
  ["pages/index.html", "index.html"],
  ["pages/lab.html", "lab.html"],
  ["../assets/sprites/ui/logo.svg", "logo.svg"],
  ["../assets/sprites/ui/app-icon.svg", "icon.svg"],
]) {
  copyFileSync(from, join(site, to));
}

const bundled = Object.keys(metafile.inputs).map(
  (file) => /^node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1],
);
for (const name of new Set(bundled.filter(Boolean))) {
  const { version, license } = JSON.parse(readFileSync(`node_modules/${name}/package.json`));
  cpSync(`node_modules/${name}/LICENSE`, join(site, "licences", name, "LICENSE"));
  appendFileSync(join(site, "licences/INDEX.txt"), `${name}-${version}  ${license}\n`);
}
