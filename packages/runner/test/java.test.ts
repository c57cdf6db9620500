import { expect, it } from "vitest";
import { placeJava } from "../src/sources/java";

it.each([
  ["class Main { public static void main(String[] a) {} }", "Main.java", "Main"],
  [
    "package a.b ;\nclass Pair {}\npublic final class Sol { static public void main (String[] a) {} }",
    "Sol.java",
    "a.b.Sol",
  ],
  [
    "// public class No {\n/* package x; */ public class Util { String s = \"}class X{\"; char c = '{'; Object k = Util.class; }\nclass Run { public static void main(String... a) {} }",
    "Util.java",
    "Run",
  ],
  ["class A { public static class B { public static void main(String[] a) {} } }", "A.java", "A$B"],
  [
    "public class 풀이 { record P(int x) {} public static void main(String[] a) {} }",
    "풀이.java",
    "풀이",
  ],
])("finds Java's names in %j", (text, fileName, main) => {
  expect(placeJava(text)).toMatchObject({ fileName, main });
});
