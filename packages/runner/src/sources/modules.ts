// How each language's files refer to each other. This reads patterns and parses nothing.
import { withoutComments } from "./java";
import type { ModuleRules } from "./language";

const findAll = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1]);

export const C_MODULES: ModuleRules = {
  hasMain: (text) => /(?<![\w.:>])main\s*\([^;{}]*\{/.test(withoutComments(text)),
  needsMain: true,
  listImports: (text) => findAll(text, /^[ \t]*#[ \t]*include[ \t]*"(?:\.*\/)*(.+?)"/gm),
  headers: /\.(h|hh|hpp|hxx)$/i,
  isCompiled: ({ hasMain, isImported }) => !hasMain && !isImported,
};

export const JAVA_MODULES: ModuleRules = {
  hasMain: (text) => /\bvoid\s+main\s*\(/.test(withoutComments(text)),
  needsMain: true,
  listImports(text) {
    const code = withoutComments(text);
    const own = findAll(code, /\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu);
    return findAll(code, /([\p{L}\d_$]+)/gu).filter((name) => !own.includes(name));
  },
  isCompiled: ({ hasMain, isImported }) => !hasMain || isImported,
};

const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+\.*(\S*)[ \t]+)?import[ \t]+(\([^()]*\)|[^#;\r\n]+)/gm;

export const PYTHON_MODULES: ModuleRules = {
  hasMain: (text) => /^if\b.*__name__.*__main__/m.test(text),
  listImports: (text) =>
    [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, names]) => {
      const named = findAll(names, /(?:^|[(,])\s*([\p{L}\d_.]+)/gu);
      const modules = from ? [from, ...named.map((name) => `${from}.${name}`)] : named;
      return modules.map((module) => module.replaceAll(".", "/"));
    }),
};

export const JAVASCRIPT_MODULES: ModuleRules = {
  hasMain: () => false,
  listImports: (text) => findAll(text, /\b(?:require|from|import)[\s(]*["'](?:\.+\/)+(.+?)["']/g),
};
