package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What is typed to narrow the Hierarchy. Each word must be part of a node's name, or of one of its
 * tags, components or scripts; a prefix such as {@code tag:} says which.
 */
public final class NodeFilter implements Predicate<NodeData> {
  private static final Map<String, Function<NodeData, List<String>>> ASPECTS =
      Map.of(
          "name", node -> List.of(node.name()),
          "tag", node -> node.fields().texts(Keys.TAGS),
          "component", node -> node.components().keys(),
          "script", node -> node.scripts().keys().stream().map(Project::stem).toList());

  private final List<Predicate<NodeData>> terms;

  public NodeFilter(String text) {
    terms =
        Pattern.compile("\\s+")
            .splitAsStream(text.strip().toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .map(NodeFilter::term)
            .toList();
  }

  public boolean isEmpty() {
    return terms.isEmpty();
  }

  @Override
  public boolean test(NodeData node) {
    for (Predicate<NodeData> term : terms) {
      if (!term.test(node)) {
        return false;
      }
    }
    return true;
  }

  private static Predicate<NodeData> term(String word) {
    int colon = word.indexOf(':');
    Function<NodeData, List<String>> named =
        colon < 0 ? null : ASPECTS.get(word.substring(0, colon));
    List<Function<NodeData, List<String>>> aspects =
        named == null ? List.copyOf(ASPECTS.values()) : List.of(named);
    String part = named == null ? word : word.substring(colon + 1);
    return node -> {
      for (Function<NodeData, List<String>> aspect : aspects) {
        for (String text : aspect.apply(node)) {
          if (text.toLowerCase(Locale.ROOT).contains(part)) {
            return true;
          }
        }
      }
      return false;
    };
  }
}
