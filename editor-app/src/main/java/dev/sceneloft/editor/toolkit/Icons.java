package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.extension.Registration;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The icons of components, nodes and files, as plugins have registered them. */
public final class Icons {
  public final Signal changed = new Signal();

  private final ExtensionPoint<Rule<String>> components = new ExtensionPoint<>();
  private final ExtensionPoint<Rule<Fields>> nodes = new ExtensionPoint<>();
  private final ExtensionPoint<Rule<String>> files = new ExtensionPoint<>();

  /** Gives an icon, or null to leave that to the next rule. */
  @FunctionalInterface
  public interface Rule<T> {
    @Nullable Icon iconOf(T subject);
  }

  public Icons() {
    List.of(components, nodes, files).forEach(rules -> rules.changed.listen(changed::fire));
    addForFiles(path -> path.endsWith(SceneFile.SCENE_SUFFIX), Icon.SCENE);
    addForFiles(path -> path.endsWith(SceneFile.PREFAB_SUFFIX), Icon.PREFAB);
    addForFiles(path -> path.endsWith(ScriptInfo.SUFFIX), Icon.SCRIPT);
  }

  public Registration addForComponent(String type, Icon icon) {
    return components.add(name -> name.equals(type) ? icon : null);
  }

  /** A rule over a node's components. With none that applies, a node has its first one's icon. */
  public Registration addForNodes(Rule<Fields> rule) {
    return nodes.add(rule);
  }

  public Registration addForFiles(Predicate<String> paths, Icon icon) {
    return files.add(path -> paths.test(path) ? icon : null);
  }

  public Icon ofComponent(String type) {
    return requireNonNullElse(first(components, type), Icon.COMPONENT);
  }

  public Icon ofNode(NodeData node) {
    return node.instance() != null ? Icon.PREFAB : ofNodeWith(node.components());
  }

  public Icon ofFile(String path) {
    return requireNonNullElse(first(files, path), Icon.FILE);
  }

  Icon ofNodeWith(Fields stored) {
    Icon icon = first(nodes, stored);
    return icon != null ? icon : stored.isEmpty() ? Icon.NODE : ofComponent(stored.key(0));
  }

  private static <T> @Nullable Icon first(ExtensionPoint<Rule<T>> rules, T subject) {
    for (Rule<T> rule : rules.all()) {
      Icon icon = rule.iconOf(subject);
      if (icon != null) {
        return icon;
      }
    }
    return null;
  }
}
