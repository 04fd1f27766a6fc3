package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.assets.AssetBrowser;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu that narrows Assets to some kinds of file. */
final class KindFilter {
  private static final Icon ICON = new Icon("filter", "M2 3h12L9.5 8.5v4l-3 1.5V8.5z");

  final MenuButton button = Ui.menuButton("asset-kinds", "All", ICON, List.of());

  private final ExtensionPoint<AssetKind> kinds;
  private final AssetBrowser browser;
  private final Set<String> chosen = new HashSet<>();

  KindFilter(ExtensionPoint<AssetKind> kinds, AssetBrowser browser) {
    this.kinds = kinds;
    this.browser = browser;
    kinds.add(new AssetKind("Scenes", Icon.SCENE, path -> path.endsWith(SceneFile.SCENE_SUFFIX)));
    kinds.add(
        new AssetKind("Prefabs", Icon.PREFAB, path -> path.endsWith(SceneFile.PREFAB_SUFFIX)));
    kinds.add(new AssetKind("Scripts", Icon.SCRIPT, path -> path.endsWith(ScriptInfo.SUFFIX)));
    Ui.explained(button, "Show only some kinds of file, from this folder and all below it");
    Ui.follow(this::apply, kinds.changed);
  }

  void clear() {
    chosen.clear();
    apply();
  }

  private void apply() {
    List<AssetKind> named = kinds.all();
    List<AssetKind> all = new ArrayList<>(named);
    all.add(
        new AssetKind(
            "Other", Icon.FILE, path -> named.stream().noneMatch(kind -> kind.paths().test(path))));
    List<AssetKind> wanted = all.stream().filter(kind -> chosen.contains(kind.title())).toList();
    button.getItems().setAll(Ui.menuItem("All Kinds", this::clear), new SeparatorMenuItem());
    all.forEach(kind -> button.getItems().add(itemFor(kind)));
    button.setText(
        switch (wanted.size()) {
          case 0 -> "All";
          case 1 -> wanted.getFirst().title();
          default -> wanted.size() + " kinds";
        });
    Ui.mark(button, "filtering", !wanted.isEmpty());
    browser.showOnly(wanted.stream().map(AssetKind::paths).reduce(Predicate::or).orElse(null));
  }

  private MenuItem itemFor(AssetKind kind) {
    CheckMenuItem item = new CheckMenuItem(kind.title(), kind.icon().view());
    item.setSelected(chosen.contains(kind.title()));
    item.setOnAction(_ -> {
      if (!chosen.remove(kind.title())) {
        chosen.add(kind.title());
      }
      apply();
    });
    return item;
  }
}
