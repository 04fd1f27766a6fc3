package dev.sceneloft.notices;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The notices for some jars: their paragraphs of {@code libraries.txt}, then each text once. */
public final class Notices {
  private static final String LIST =
      "notices/src/main/resources/dev/sceneloft/notices/libraries.txt";
  private static final Pattern LEGAL_FILE =
      Pattern.compile("(?i)(?!.*(\\.class|/)$).*(licen[sc]e|notice|copying|about\\.html).*");
  private static final String RULE = "\n\n" + "=".repeat(80) + "\n";
  private static final String INTRODUCTION =
      """
      This program includes the libraries below. Their licences follow the list. Where a licence
      speaks of "the above copyright notice", it means the lines of the library's entry. A Java
      runtime that comes with the program has its own notices, in its folder "legal".\
      """;

  private Notices() {}

  /** Takes the file to write, then paths of jars and of folders of jars. */
  public static void main(String[] arguments) throws IOException {
    List<Path> jars = new ArrayList<>();
    for (String path : List.of(arguments).subList(1, arguments.length)) {
      for (String place : path.split(File.pathSeparator, -1)) {
        try (Stream<Path> files = Files.walk(Path.of(place), 1)) {
          files.filter(file -> file.toString().endsWith(".jar")).forEach(jars::add);
        }
      }
    }
    Files.writeString(Path.of(arguments[0]), of(jars));
  }

  /** Refuses a jar that has no entry, or no licence. */
  static String of(Collection<Path> jars) throws IOException {
    List<Library> known = Library.listedIn(resource("libraries.txt"));
    Map<String, Set<String>> titlesByText = new LinkedHashMap<>();
    List<Library> shipped = new ArrayList<>();
    for (Path jar : jars.stream().sorted(Comparator.comparing(Notices::name)).toList()) {
      List<Library> inside = known.stream().filter(library -> library.isIn(name(jar))).toList();
      List<String> own = legalTexts(jar);
      boolean licensed =
          !inside.isEmpty()
              && (!own.isEmpty() || inside.stream().noneMatch(one -> one.licences().isEmpty()));
      if (!licensed && !name(jar).startsWith("sceneloft-")) {
        throw new IOException(jar + " ships with no licence notice. Add one to " + LIST);
      }
      shipped.addAll(inside);
      own.forEach(text ->
          titlesByText.computeIfAbsent(text, _ -> new TreeSet<>()).add("From " + name(jar)));
    }

    StringBuilder notices = new StringBuilder(INTRODUCTION);
    Set<String> licences = new TreeSet<>();
    List<String> names = jars.stream().map(Notices::name).sorted().toList();
    for (Library library : known.stream().filter(shipped::contains).toList()) {
      notices.append("\n\n").append(library.entry(names));
      licences.addAll(library.licences());
    }
    for (String licence : licences) {
      notices.append(RULE + licence + "\n\n" + resource("licences/" + licence + ".txt"));
    }
    titlesByText.forEach(
        (text, titles) -> notices.append(RULE + String.join("\n", titles) + "\n\n" + text));
    return notices + "\n";
  }

  private static String name(Path jar) {
    return String.valueOf(jar.getFileName());
  }

  private static List<String> legalTexts(Path jar) throws IOException {
    List<String> texts = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : zip.stream().sorted(Comparator.comparing(ZipEntry::getName)).toList()) {
        if (LEGAL_FILE.matcher(entry.getName()).matches()) {
          texts.add(read(zip.getInputStream(entry)));
        }
      }
    }
    return texts;
  }

  static String resource(String name) throws IOException {
    InputStream text = Notices.class.getResourceAsStream(name);
    if (text == null) {
      throw new IOException(name + " is missing beside " + LIST);
    }
    return read(text);
  }

  private static String read(InputStream text) throws IOException {
    try (text) {
      return new String(text.readAllBytes(), UTF_8).replace("\r\n", "\n").stripTrailing();
    }
  }
}
