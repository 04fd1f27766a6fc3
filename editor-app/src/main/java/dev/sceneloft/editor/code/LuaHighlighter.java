package dev.sceneloft.editor.code;

import dev.sceneloft.runtime.script.ApiEntry;
import dev.sceneloft.runtime.script.LuaApi;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Finds the style classes of Lua source. */
final class LuaHighlighter {
  private static final List<String> CLASSES =
      List.of("comment", "string", "keyword", "numeral", "builtin");
  private final Pattern tokens;

  LuaHighlighter(LuaApi api) {
    tokens =
        Pattern.compile(
            String.join(
                "|",
                "(?<comment>--\\[(?<level>=*)\\[(?s:.*?)(?:]\\k<level>]|\\z)|--.*)",
                "(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?|\\[(?<depth>=*)\\[(?s:.*?)(?:]\\k<depth>]|\\z))",
                "\\b(?<keyword>and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)\\b",
                "\\b(?<numeral>\\d[\\w.]*)",
                "(?<![.:])\\b(?<builtin>node|params|defaults|time|dt|" + apiNames(api) + ")\\b"));
  }

  StyleSpans<Collection<String>> of(String source) {
    StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
    Matcher token = tokens.matcher(source);
    int end = 0;
    while (token.find()) {
      spans.add(List.of(), token.start() - end);
      spans.add(
          CLASSES.stream().filter(name -> token.group(name) != null).toList(),
          token.end() - token.start());
      end = token.end();
    }
    return spans.add(List.of(), source.length() - end).create();
  }

  private static String apiNames(LuaApi api) {
    return api.sections().stream()
        .filter(section -> !section.isType())
        .flatMap(section ->
            section.name().isEmpty()
                ? section.entries().stream().map(ApiEntry::name)
                : Stream.of(section.name()))
        .collect(Collectors.joining("|"));
  }
}
