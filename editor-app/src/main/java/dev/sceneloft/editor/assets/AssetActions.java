package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Navigator;
import dev.sceneloft.editor.toolkit.NewScriptDialog;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.files.AssetUsages;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.placing.Props;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done to a file or folder, and the questions that go with that. */
public final class AssetActions {
  private static final int MAX_NAMED = 6;

  private final Dialogs dialogs;

  private final Assets assets;
  private final AssetEdits assetEdits;
  private final AssetUsages usages;
  private final Props props;
  private final Navigator navigator;
  private final NewScriptDialog newScript;
  private final Supplier<Placement> dropPoint;
  private final AssetDrops assetDrops;
  private final Icons icons;

  public AssetActions(
      Dialogs dialogs,
      Assets assets,
      AssetEdits assetEdits,
      AssetUsages usages,
      Props props,
      Navigator navigator,
      NewScriptDialog newScript,
      Supplier<Placement> dropPoint,
      AssetDrops assetDrops,
      Icons icons) {
    this.icons = icons;
    this.assetDrops = assetDrops;
    this.dialogs = dialogs;

    this.assets = assets;
    this.assetEdits = assetEdits;
    this.usages = usages;
    this.props = props;
    this.navigator = navigator;
    this.newScript = newScript;
    this.dropPoint = dropPoint;
  }

  MenuItem[] newItems(Supplier<String> folder) {
    return new MenuItem[] {
      Ui.menuItem(
          "New Folder…",
          () ->
              dialogs.prompt(
                  "New Folder",
                  "The folder's path in the project.",
                  Ids.join(folder.get(), "folder"),
                  "Create",
                  assetEdits::createFolder)),
      Ui.menuItem(
          "New Scene…",
          () -> promptForScene("Scene", orElse(folder.get(), "scenes"), SceneFile.SCENE_SUFFIX)),
      Ui.menuItem(
          "New Prefab…",
          () ->
              promptForScene(
                  "Prefab", orElse(folder.get(), Prefabs.FOLDER), SceneFile.PREFAB_SUFFIX)),
      Ui.menuItem("New Material…", () -> promptForMaterial(folder.get())),
      Ui.menuItem(
          "New Script…",
          () -> newScript.ask(orElse(folder.get(), NewScriptDialog.FOLDER), "script", this::open))
    };
  }

  MenuItem[] menuFor(Asset asset, Node anchor) {
    List<MenuItem> items = new ArrayList<>();
    String path = asset.path();
    if (!asset.isFolder() && (SceneFile.isNamedBy(path) || path.endsWith(ScriptInfo.SUFFIX))) {
      items.add(Ui.menuItem("Open", () -> open(path)));
    }
    if (!asset.isFolder()) {
      items.add(Ui.menuItem("Open in External Editor", () -> navigator.openExternally(path, 0)));
      assetDrops
          .presetFor(path)
          .ifPresent(kind ->
              items.add(
                  Ui.menuItem(kind.menuTitle(), () -> props.addAs(kind, path, dropPoint.get()))));
    }
    if (!asset.isFolder() && Prefabs.canPlace(path)) {
      items.add(
          Ui.menuItem("Add to Scene", () -> props.add(List.of(path), dropPoint.get(), () -> {})));
      items.add(
          Ui.menuItem(
              "New Variant…",
              () ->
                  dialogs.prompt(
                      "New Variant",
                      "Its name. A variant is a prefab that follows this one, except where it overrides it.",
                      Project.stem(path) + " variant",
                      "Create",
                      name -> assetEdits.createVariant(path, name, this::open))));
    }
    if (!asset.equals(Asset.ROOT)) {
      items.addAll(
          List.of(
              Ui.menuItem("Used By…", () -> showUsages(path, anchor)),
              Ui.menuItem("Rename…", () -> rename(asset)),
              Ui.menuItem("Move to…", () -> pickFolder(path, anchor)),
              Ui.menuItem("Delete", () -> delete(asset)),
              new SeparatorMenuItem()));
    }
    items.addAll(List.of(newItems(asset::folder)));
    return items.toArray(MenuItem[]::new);
  }

  void open(String path) {
    navigator.open(path, 0);
  }

  void rename(Asset asset) {
    String path = asset.path();
    String name = Ids.last(path);
    String suffix = asset.isFolder() ? "" : name.substring(Project.stem(name).length());
    dialogs.prompt(
        "Rename " + name,
        "The new name. References follow, in closed scenes too.",
        name.substring(0, name.length() - suffix.length()),
        "Rename",
        typed ->
            assetEdits.move(
                path, Ids.join(Ids.owner(path), typed.endsWith(suffix) ? typed : typed + suffix)));
  }

  private void pickFolder(String path, Node anchor) {
    Picker.show(
        anchor,
        "Move " + Ids.last(path) + " to",
        "No folder matches.",
        () ->
            Stream.concat(Stream.of(""), assets.folders().stream())
                .filter(folder -> canMove(path, folder))
                .map(folder ->
                    new Picker.Choice(
                        Icon.FOLDER,
                        orElse(folder, "The project's folder"),
                        () -> move(path, folder))));
  }

  static boolean canMove(String path, String folder) {
    return !folder.equals(Ids.owner(path)) && !Ids.isWithin(folder, path);
  }

  void move(String path, String folder) {
    assetEdits.move(path, Ids.join(folder, Ids.last(path)));
  }

  /** Asks first only if something still uses it. */
  void delete(Asset asset) {
    Runnable trash = () -> assetEdits.trash(asset.path());
    usages.find(
        asset.path(),
        uses -> {
          if (uses.isEmpty()) {
            trash.run();
          } else {
            dialogs.ask(
                "Delete " + asset.path() + "?",
                "It is used by:\n"
                    + uses.stream()
                        .map(Message::file)
                        .distinct()
                        .limit(MAX_NAMED)
                        .collect(Collectors.joining("\n"))
                    + "\n\nIt goes to the project's trash, and Undo brings it back.",
                new Dialogs.Answer("Delete", trash));
          }
        });
  }

  private void showUsages(String path, Node anchor) {
    usages.find(
        path,
        uses ->
            Picker.show(
                anchor,
                "Uses of " + Ids.last(path),
                "Nothing uses it.",
                () ->
                    uses.stream()
                        .map(use ->
                            new Picker.Choice(
                                icons.ofFile(use.file()),
                                use.place(),
                                use::text,
                                () -> navigator.visit(use)))));
  }

  private void promptForScene(String kind, String folder, String suffix) {
    promptForName(kind, folder, name -> assetEdits.createScene(folder, name, suffix, this::open));
  }

  void promptForMaterial(String folder) {
    String into = orElse(folder, "materials");
    promptForName("Material", into, name -> assetEdits.createMaterial(into, name, this::open));
  }

  private void promptForName(String kind, String folder, Consumer<String> create) {
    dialogs.prompt("New " + kind, "Its name. It goes into " + folder + ".", kind, "Create", create);
  }

  private static String orElse(String folder, String usual) {
    return folder.isEmpty() ? usual : folder;
  }
}
