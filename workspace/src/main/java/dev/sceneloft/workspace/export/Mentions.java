package dev.sceneloft.workspace.export;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.system.FolderPaths;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The texts in one file that may name other files. Comments, notes and nodes' names never do. */
final class Mentions {
  /** A comment, a string with the call that it is the first argument of, or a loading function. */
  private static final Pattern LUA =
      Pattern.compile(
          "--\\[(?<level>=*+)\\[(?s:.*?)]\\k<level>]|--[^\\n]*+"
              + "|(?:\\b(?<call>\\w++)\\s*+\\(?\\s*+)?"
              + "(?:(?<quote>[\"'])(?<text>(?:(?!\\k<quote>)[^\\\\\\n]|\\\\(?s:.))*+)\\k<quote>"
              + "|\\[(?<depth>=*+)\\[(?<long>(?s:.*?))]\\k<depth>])(?<more>\\s*+(?:\\.\\.|or\\b))?"
              + "|\\b(?<word>\\w++)");

  /** Functions whose argument is never handed on to one that loads a file. */
  private static final Set<String> LOOK_UPS =
      Set.of(
          "find",
          "findAll",
          "findTagged",
          "findScript",
          "findScripts",
          "search",
          "getscript",
          "scriptref",
          "log",
          "print",
          "warn");

  /** Each names a file if it is that file's whole path. */
  final Set<String> paths = new HashSet<>();

  /** The names that stand in calls which load a file. */
  final Set<Map.Entry<Loading, String>> loads = new HashSet<>();

  /** The kinds of call whose argument is only known when the game runs. */
  final Set<Loading> computed = EnumSet.noneOf(Loading.class);

  /** Strings and params, which may reach such a call in any script. */
  final Set<String> words = new HashSet<>();

  /** The beginnings of paths that a script puts together. */
  final Set<String> beginnings = new TreeSet<>();

  /** Each instance's prefab, with the uid that finds it when that path is gone. */
  final Set<Map.Entry<String, String>> uids = new HashSet<>();

  /** The ways in which Lua loads a file by a short name. */
  enum Loading {
    SCENE("scenes/", "load|preload"),
    PREFAB("prefabs/", "spawn|setGhost"),
    MODULE("scripts/", "require");

    private final String folder;
    private final Pattern functions;

    Loading(String folder, String functions) {
      this.folder = folder;
      this.functions = Pattern.compile(functions);
    }

    static @Nullable Loading by(String function) {
      return Arrays.stream(values())
          .filter(way -> way.functions.matcher(function).matches())
          .findFirst()
          .orElse(null);
    }
  }

  void addScene(SceneFile file) {
    texts(file.header(), paths::add);
    file.entries().forEach(entry -> addNode(entry.fields()));
  }

  void addScript(String source) {
    for (Matcher found = LUA.matcher(FolderPaths.composed(source)); found.find(); ) {
      String quoted = found.group("text");
      String text =
          quoted != null ? quoted.replaceAll("\\\\(\\p{Punct})", "$1") : found.group("long");
      if (text != null) {
        addString(requireNonNullElse(found.group("call"), ""), text, found.group("more") != null);
      } else if (found.group("word") != null) {
        Optional.ofNullable(Loading.by(found.group("word"))).ifPresent(computed::add);
      }
    }
  }

  private void addString(String call, String text, boolean hasTimeLeft) {
    Loading way = Loading.by(call);
    paths.add(text);
    if (way != null && !hasTimeLeft) {
      loads.add(Map.entry(way, text));
      return;
    }
    if (!LOOK_UPS.contains(call)) {
      words.add(text);
    }
    if (way != null) {
      computed.add(way);
      beginnings.add(way.folder + text);
    }
    if ((hasTimeLeft || text.contains("%")) && text.contains("/")) {
      beginnings.add(SceneFile.withoutScheme(text).replaceFirst("(?s)%.*", ""));
    }
  }

  private void addNode(Fields node) {
    String prefab = node.text(Keys.PREFAB);
    String uid = node.text(Keys.PREFAB_UID);
    if (prefab != null) {
      paths.add(prefab);
    }
    if (prefab != null && uid != null) {
      uids.add(Map.entry(prefab, uid));
    }
    texts(node.fields(Keys.COMPONENTS), paths::add);
    node.fields(Keys.SCRIPTS)
        .forEach((script, settings) -> {
          if (settings instanceof Fields) {
            paths.add(script);
            texts(settings, paths::add);
            texts(settings, words::add);
          }
        });
    Fields overrides = node.fields(Keys.OVERRIDES);
    overrides.keys().forEach(part -> addNode(overrides.fields(part)));
  }

  private static void texts(Value value, Consumer<String> found) {
    switch (value) {
      case Value.Text(String text) -> found.accept(FolderPaths.composed(text));
      case Value.Seq(List<Value> items) -> items.forEach(item -> texts(item, found));
      case Fields fields -> fields.forEach((_, nested) -> texts(nested, found));
      default -> {}
    }
  }
}
