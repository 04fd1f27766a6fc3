package dev.sceneloft.workspace.reference;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.script.ApiEntry;
import dev.sceneloft.runtime.script.LuaApi;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A name that a script editor can complete or explain: one of the API, or of the script's own. */
public record Suggestion(String name, boolean isCall, String usage, String help) {
  private static final Pattern DEFAULTS =
      Pattern.compile("(?s)\\bdefaults\\s*=\\s*\\{(.*?)(?:\\n}|}\\s*\\n(?=\\S)|\\z)");
  private static final Pattern PARAM =
      Pattern.compile(
          "(?m)(?:^|,)\\s*(\\w+)\\s*=(?:[^,\\n]|,(?!\\s*\\w+\\s*=))*?(?:--+\\s*(.*)|(?=,\\s*\\w+\\s*=)|$)");
  private static final String PARAMS = "params.";

  /** The names that may follow {@code typed}, such as {@code "input.pre"}, in some source. */
  public static List<Suggestion> completing(LuaApi api, String typed, String source) {
    if (typed.startsWith(PARAMS)) {
      return DEFAULTS
          .matcher(source)
          .results()
          .limit(1)
          .flatMap(block -> PARAM.matcher(block.group(1)).results())
          .map(param ->
              new Suggestion(
                  param.group(1),
                  false,
                  PARAMS + param.group(1),
                  requireNonNullElse(param.group(2), "One of this script's defaults.")))
          .filter(param -> param.usage().startsWith(typed))
          .toList();
    }
    return Stream.concat(
            api.completions(typed).stream()
                .map(entry ->
                    new Suggestion(
                        entry.name(),
                        entry.form() != ApiEntry.Form.FIELD,
                        entry.usage() + (entry.type().isEmpty() ? "" : ": " + entry.type()),
                        entry.help())),
            api.sections().stream()
                .filter(section ->
                    !section.isType()
                        && !section.name().isEmpty()
                        && section.name().startsWith(typed))
                .map(section ->
                    new Suggestion(section.name(), false, section.name(), section.help())))
        .toList();
  }

  /** What a whole name, such as {@code "node:lookAt"}, means. */
  public static Optional<Suggestion> explaining(LuaApi api, String name, String source) {
    String last = name.replaceFirst(".*[.:]", "");
    return completing(api, name, source).stream()
        .filter(found -> found.name().equals(last))
        .findFirst();
  }
}
