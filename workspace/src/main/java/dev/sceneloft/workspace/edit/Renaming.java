package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives several nodes one name, with numbers. */
public final class Renaming {
  private static final Pattern NUMBERED = Pattern.compile("(.*[ _.-])(\\d{1,9})");

  private Renaming() {}

  /**
   * One node gets the name as it is. Several count up in tree order, from 1 or from a number that
   * ends the name, and pass over the names of their other siblings.
   */
  public static Edit of(Selection nodes, String typed) {
    String name = typed.strip();
    if (nodes.size() == 1 || name.isEmpty()) {
      return TreeEdits.rename(nodes.lead(), name);
    }
    Matcher numbered = NUMBERED.matcher(name);
    String stem = numbered.matches() ? numbered.group(1) : name + " ";
    String first = numbered.matches() ? numbered.group(2) : "1";
    return draft -> {
      NodeTable tree = draft.tree();
      Map<Integer, Set<String>> taken = new HashMap<>();
      Map<Integer, String> names = new LinkedHashMap<>();
      long number = Long.parseLong(first);
      for (int slot : nodes.inTreeOrder(tree)) {
        Set<String> siblings =
            taken.computeIfAbsent(tree.parent(slot), parent -> namesLeft(tree, parent, nodes));
        String next;
        do {
          String digits = Long.toString(number++);
          next = stem + "0".repeat(Math.max(0, first.length() - digits.length())) + digits;
        } while (siblings.contains(next));
        names.put(slot, next);
      }
      return TreeEdits.rename(names).writeTo(draft);
    };
  }

  /** What an empty name field says for several nodes. */
  public static String prompt(Selection nodes) {
    return String.format(Locale.ROOT, "Name and number %,d nodes", nodes.size());
  }

  private static Set<String> namesLeft(NodeTable tree, int parent, Selection renamed) {
    return parent == NodeTable.NONE
        ? Set.of()
        : tree.children(parent)
            .filter(child -> !renamed.contains(child))
            .mapToObj(child -> tree.data(child).name())
            .collect(Collectors.toSet());
  }
}
