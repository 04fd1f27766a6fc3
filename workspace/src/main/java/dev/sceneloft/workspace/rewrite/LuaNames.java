package dev.sceneloft.workspace.rewrite;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.system.FolderPaths;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The strings in Lua source that certainly name a file: whole paths, and those of loading calls.
 */
final class LuaNames {
  /** A plain string, and the call whose first argument it is. One that is joined to more is not. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?:\\b(?<call>require|spawn|scene\\.(?:load|unload|preload)|scriptref|findScripts?|getscript)\\s*+\\(?\\s*+)?"
              + "(?<quote>[\"'])(?<text>(?:(?!\\k<quote>)[^\\\\\\n]|\\\\.)*+)\\k<quote>(?<joined>\\s*\\.\\.)?");

  private LuaNames() {}

  static String follow(Project project, String source, PathMove move) {
    return NAME.matcher(source)
        .replaceAll(found -> {
          String text = FolderPaths.composed(found.group("text"));
          String next =
              found.group("joined") != null
                  ? text
                  : rename(project, requireNonNullElse(found.group("call"), ""), text, move);
          String spelt =
              next.equals(text)
                  ? found.group("text")
                  : next.replace(found.group("quote"), "\\" + found.group("quote"));
          return Matcher.quoteReplacement(
              source.substring(found.start(), found.start("text"))
                  + spelt
                  + source.substring(found.end("text"), found.end()));
        });
  }

  /** The text of each plain string in a line. */
  static Stream<String> strings(String line) {
    return NAME.matcher(line).results().map(found -> found.group("text"));
  }

  private static String rename(Project project, String call, String text, PathMove move) {
    if (PathMove.isFile(text) && !move.follow(text).equals(text)) {
      return move.follow(text);
    }
    try {
      return switch (call) {
        case "" -> text;
        case "require" -> respell(text, Project.modulePath(text), move, LuaNames::moduleName);
        case "spawn" ->
            respell(
                text,
                project.prefabPath(text),
                move,
                path ->
                    Project.stem(path).equals(text)
                        ? text
                        : path.replaceFirst("^prefabs/", "").replace(SceneFile.PREFAB_SUFFIX, ""));
        case "scene.load", "scene.unload", "scene.preload" ->
            respell(text, project.scenePath(text), move, Project::sceneName);
        default -> {
          List<String> kind =
              project.files(ScriptInfo.SUFFIX).stream()
                  .filter(path -> Project.stem(path).equals(text))
                  .toList();
          yield kind.size() == 1 ? respell(text, kind.getFirst(), move, Project::stem) : text;
        }
      };
    } catch (BadInput _) {
      // It names no file now, so there is nothing for it to follow.
      return text;
    }
  }

  private static String respell(
      String text, String path, PathMove move, UnaryOperator<String> nameOf) {
    return move.follow(path).equals(path) ? text : nameOf.apply(move.follow(path));
  }

  private static String moduleName(String path) {
    String bare = path.replaceFirst("\\.lua$", "");
    String inside =
        bare.startsWith("scripts/") ? bare.substring("scripts/".length()) : "../" + bare;
    // With no slash, a dot would be read as one.
    return inside.contains(".") && !inside.contains("/") ? "./" + inside : inside;
  }
}
