// What has been released: tests/surface/javascript.txt. Additions pass, and any other change fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The items of a list in source code. A comma inside a default's brackets parts none. */
function items(list) {
    const bare = list.replaceAll(/\/\*\*.*?\*\/ \((.*?)\)/g, "$1");
    return bare
        .split(/,(?![^[]*\])/)
        .map((it) => it.trim())
        .filter(Boolean);
}

/** Each export, each parameter with its place and default, and each option with its default. */
async function* surface() {
    const { name: packageName, exports } = JSON.parse(read("package.json"));
    for (const [path, { types }] of Object.entries(exports).filter(([, it]) => it.types)) {
        const entry = packageName + path.slice(1);
        for (const [, name] of read(types).matchAll(/^export type (\w+)/gm)) {
            yield `${entry}: type ${name}`;
        }
        for (const [name, value] of Object.entries(await import(entry))) {
            if (typeof value !== "function") {
                yield `${entry}: ${name} = ${value}`;
                continue;
            }
            const [, parameters] = String(value).match(/\((.*?)\) \{\n/s);
            yield* items(parameters).map((it, place) => `${entry}: ${name}(${place}: ${it})`);
        }
    }
    for (const [, options] of read("js/src/grid.js").matchAll(/const \{([^}]*)\} = options;/g)) {
        yield* items(options).map((it) => `${packageName}: NoiseOptions.${it}`);
    }
}

test("nothing released is gone or changed", async () => {
    const released = read("tests/surface/javascript.txt").match(/^[^#\n].*/gm);
    const gone = new Set(released);
    assert.ok(gone.has("samebits: pcg(0: x)"));
    for await (const item of surface()) gone.delete(item);
    assert.deepEqual([...gone], []);
});
