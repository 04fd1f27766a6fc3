package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.scene.NodeTable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives new nodes names that their siblings do not have: Crate, Crate 2, Crate 3. */
final class SiblingNames {
  private static final Pattern NUMBERED = Pattern.compile("(.*) \\d{1,9}");

  private final NodeTable tree;
  private final Map<Integer, Set<String>> taken = new HashMap<>();
  private final Map<String, Integer> lastNumbers = new HashMap<>();

  SiblingNames(NodeTable tree) {
    this.tree = tree;
  }

  String claim(int parent, String wanted) {
    Set<String> names =
        taken.computeIfAbsent(
            parent,
            _ ->
                tree.children(parent)
                    .mapToObj(child -> tree.data(child).name())
                    .collect(Collectors.toCollection(HashSet::new)));
    Matcher numbered = NUMBERED.matcher(wanted);
    String stem = numbered.matches() ? numbered.group(1) : wanted;
    String name = wanted;
    while (!names.add(name)) {
      name = stem + " " + lastNumbers.merge(parent + "/" + stem, 2, (last, _) -> last + 1);
    }
    return name;
  }
}
