package dev.sceneloft.notices;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One paragraph of {@code libraries.txt}.
 *
 * @param jars the artifacts that hold it
 * @param licences the texts that it needs beside those in its jars
 */
record Library(String text, List<String> jars, List<String> licences) {
  private static final String JARS = "Jars:";
  private static final String LICENCE = "Licence:";

  static List<Library> listedIn(String list) {
    return Stream.of(list.replaceAll("(?m)^#.*\n", "").strip().split("\n{2,}", -1))
        .map(text -> new Library(text, words(text, JARS), words(text, LICENCE)))
        .toList();
  }

  private static List<String> words(String text, String key) {
    return text.lines()
        .filter(line -> line.startsWith(key))
        .flatMap(line -> Stream.of(line.substring(key.length()).strip().split("\\s+", -1)))
        .toList();
  }

  /** Its entry in the notices, with the jars that ship and where its licence is. */
  String entry(List<String> shipped) {
    return text.replaceAll("\n" + JARS + ".*", "")
        .replaceFirst(
            "(?m)$",
            Matcher.quoteReplacement(
                "\nIn: "
                    + String.join(", ", shipped.stream().filter(this::isIn).toList())
                    + (licences.isEmpty()
                        ? "\n" + LICENCE + " below, under the name of its jar"
                        : "")));
  }

  /** A jar's name may go on with a version, or with the classifier of a system's natives. */
  boolean isIn(String jar) {
    return jars.stream()
        .anyMatch(
            name -> jar.matches(Pattern.quote(name) + "(-(\\d|natives-|SpRelease).*)?\\.jar"));
  }
}
